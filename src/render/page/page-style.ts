import { systemClock } from '../../core/clock.js';
import { LONGEST_CSS, replaceVariables } from '../../core/css-text.js';
import type { SceneNode } from '../../core/node.js';
import { FONT, PALETTE, pageColor, type Token, token } from '../../nodes/tokens.js';

type Property = 'color' | 'font-family' | 'font-weight';
type Resolved = Record<Property, Map<string, string>>;

const DEFAULTS = new Map<string, string>([
  ['--cgi-font', 'system-ui, sans-serif'],
  ...Object.entries(PALETTE).map(
    ([name, [light, dark]]) => [`--cgi-${name}`, `light-dark(${light}, ${dark})`] as const,
  ),
]);

const TOKENS = Object.keys(PALETTE) as Token[];
const TOKEN_VARIABLES = TOKENS.map((name) => `--cgi-${name}`);
const TOKEN_NAMES = new Map(TOKENS.map((name) => [token(name), name]));

/**
 * Declarations whose values change with the theme. The shadow has every colour token, and the outline offset
 * becomes invalid, and so changes, when the page sets a font.
 */
export const THEME_PROBE = `forced-color-adjust: none; outline-offset: var(--cgi-font, 1px);
  text-shadow: ${TOKENS.map((name) => `0 0 ${pageColor(name)}`).join()}`;

/** For the `div` that holds the probes, and is itself the probe for the theme. */
export const PROBE_STYLES = `div { visibility: hidden; ${THEME_PROBE};
  transition: text-shadow 1ms, color 1ms, outline-offset 1ms }
i { transition: color 1ms, font-weight 1ms }
b { position: absolute; font-size: 100px; font-weight: 400 }
b::before { content: '07Wi' }`;

/** The tokens as they apply to an element. Elements with the same values have the same palette. */
export interface Palette {
  readonly id: string;
  readonly colors: Readonly<Record<Token, string>>;
  /** Undefined if the page has set `--cgi-font`, which then needs a probe of its own. */
  readonly defaultFont: string | undefined;
  /** A token that the page has set to an invalid colour. */
  readonly invalid: string | undefined;
}

const LITERAL_COLOR = /^(#|(rgb|hsl)a?\([\d\s.,%/]*\)$)/i;

/** Colours with their variables filled in, as the browser computed them. Shared by all scenes. */
const computedColors = new Map<string, string>();
/** The key holds the CSS text that the page has set for each token. */
const palettes = new Map<string, Palette>();

export function forgetComputedColors(): void {
  computedColors.clear();
  palettes.clear();
}

/**
 * Resolves the page's CSS values for a canvas, and detects changes without polling. Each value has a
 * hidden element, its probe. The probe's transition fires when the value changes, and the probe's size
 * changes when a font loads.
 */
export class PageStyle {
  readonly #resolved = new Map<Element, Resolved>();
  readonly #palettes = new Map<Element, Palette>();
  readonly #probes = new Map<string, HTMLElement>();
  readonly #fontWidths = new Map<HTMLElement, number>();
  #resizeObserver: ResizeObserver | undefined;

  /** @param probeHost A hidden element for the probes, which inherits the scene's CSS. */
  constructor(
    readonly probeHost: HTMLElement,
    readonly onPossibleChange: () => void,
  ) {
    probeHost.ontransitionrun = onPossibleChange;
  }

  /** The value as it applies to a node's element, or an empty string if it is invalid. */
  resolve(property: Property, css: string, node: SceneNode): string {
    if (css.length > LONGEST_CSS) return '';
    if (property === 'color' && LITERAL_COLOR.test(css))
      return CSS.supports('color', css) ? css : '';
    if (property === 'font-weight' && /^[1-9]00$/.test(css)) return css;
    const element = this.#elementOf(node);
    const defaultFont =
      property === 'font-family' && css === FONT && this.#palettes.get(element)?.defaultFont;
    if (defaultFont) return defaultFont;
    const name = property === 'color' && TOKEN_NAMES.get(css);
    const palette = name && this.#palettes.get(element);
    if (palette && !palette.invalid) return palette.colors[name];
    let resolved = this.#resolved.get(element);
    if (!resolved) {
      resolved = { color: new Map(), 'font-family': new Map(), 'font-weight': new Map() };
      this.#resolved.set(element, resolved);
    }
    let value = resolved[property].get(css);
    if (value === undefined) {
      value = this.#compute(property, css, element);
      resolved[property].set(css, value);
      this.#watch(property, css);
    }
    return value;
  }

  palette(node: SceneNode): Palette {
    const element = this.#elementOf(node);
    let palette = this.#palettes.get(element);
    if (!palette) {
      palette = this.#readPalette(element);
      this.#palettes.set(element, palette);
    }
    return palette;
  }

  /** Whether any value is different now. */
  changed(): boolean {
    if (!this.#paletteChanged() && !this.#valueChanged()) return false;
    this.#palettes.clear();
    this.#resolved.clear();
    return true;
  }

  #paletteChanged(): boolean {
    for (const [element, { id }] of this.#palettes) {
      if (!element.isConnected) this.#palettes.delete(element);
      else if (this.#readPalette(element).id !== id) return true;
    }
    return false;
  }

  #valueChanged(): boolean {
    for (const [element, resolved] of this.#resolved) {
      if (!element.isConnected) {
        this.#resolved.delete(element);
        continue;
      }
      for (const [property, values] of Object.entries(resolved)) {
        for (const [css, value] of values) {
          if (this.#compute(property as Property, css, element) !== value) return true;
        }
      }
    }
    return false;
  }

  /** Whether a web font has loaded, which shows as a change in the width of a probe. */
  fontArrived(): boolean {
    let arrived = false;
    for (const [probe, before] of this.#fontWidths) {
      const width = probe.offsetWidth;
      if (width) this.#fontWidths.set(probe, width);
      arrived ||= !!width && !!before && width !== before;
    }
    return arrived;
  }

  /**
   * Clears the caches if they are far larger than this number of nodes needs. Returns whether they
   * were cleared.
   */
  clearIfOversized(nodes: number): boolean {
    if (this.#probes.size + this.#resolved.size + this.#palettes.size < 256 + 8 * nodes)
      return false;
    this.dispose();
    return true;
  }

  dispose(): void {
    this.#resizeObserver?.disconnect();
    this.probeHost.replaceChildren();
    for (const map of [this.#resolved, this.#palettes, this.#probes, this.#fontWidths]) map.clear();
  }

  #elementOf({ nearestHost: host }: SceneNode): Element {
    return host && 'element' in host ? (host.element as Element) : this.probeHost;
  }

  #readPalette(element: Element): Palette {
    const style = getComputedStyle(element);
    const tokenText = TOKEN_VARIABLES.map((name) => style.getPropertyValue(name)).join(';');
    const hasOwnFont = !!style.getPropertyValue('--cgi-font');
    const key = `${hasOwnFont} ${style.colorScheme} ${/currentcolor|inherit|unset/i.test(tokenText) && style.color} ${tokenText}`;
    let palette = palettes.get(key);
    if (!palette) {
      const values = TOKENS.map((name) => this.#compute('color', token(name), element));
      const entries = TOKENS.map((name, i) => [name, values[i] || 'transparent']);
      const invalid = TOKENS.find((_, i) => !values[i]);
      palette = {
        id: `${hasOwnFont} ${values.join()}`,
        defaultFont: hasOwnFont ? undefined : DEFAULTS.get('--cgi-font'),
        colors: Object.fromEntries(entries) as Palette['colors'],
        invalid: invalid && token(invalid),
      };
      if (palettes.size > 1000) palettes.clear();
      palettes.set(key, palette);
    }
    return palette;
  }

  #compute(property: Property, css: string, element: Element): string {
    const style = getComputedStyle(element);
    const fillIn = (text: string): string =>
      replaceVariables(text, (name, fallback) => {
        const value = style.getPropertyValue(name) || DEFAULTS.get(name) || fillIn(fallback);
        // A variable with no value makes the whole text invalid.
        return value || '!';
      });
    const filled = fillIn(css).replace(/currentcolor|^(inherit|unset)$/gi, () =>
      style.getPropertyValue(property),
    );
    // A canvas takes only the shorthand, and keeps its last font if that is invalid.
    const font = property === 'font-weight' ? `${filled} 1px a` : `1px ${filled}`;
    if (property !== 'color')
      return CSS.supports(property, filled) && CSS.supports('font', font) ? filled : '';
    const key = `${style.colorScheme} ${filled}`;
    let color = computedColors.get(key);
    if (color === undefined) {
      const sample = document.createElement('u');
      sample.style.color = filled;
      sample.style.colorScheme = style.colorScheme;
      this.probeHost.append(sample);
      color = sample.style.color && getComputedStyle(sample).color;
      sample.remove();
      if (computedColors.size > 1000) computedColors.clear();
      computedColors.set(key, color);
    }
    return color;
  }

  #watch(property: Property, css: string): void {
    const key = `${property} ${css}`;
    if (this.#probes.has(key) || TOKEN_NAMES.has(css)) return;
    if (property === 'font-weight' && !css.includes('(')) return;
    const probe = document.createElement(property === 'font-family' ? 'b' : 'i');
    const withDefaults = (text: string): string =>
      replaceVariables(text, (name, fallback) => {
        const defaultValue = DEFAULTS.get(name) ?? withDefaults(fallback);
        return defaultValue ? `var(${name}, ${defaultValue})` : `var(${name})`;
      });
    probe.style.setProperty(property, withDefaults(css));
    this.#probes.set(key, probe);
    // The probe is added later, so that the probes of all scenes share one pass of style and layout.
    queueMicrotask(() => {
      if (this.#probes.get(key) !== probe) return;
      this.probeHost.append(probe);
      queueMicrotask(() => this.#activateProbe(property, probe));
    });
  }

  /** Reads a probe once, which gives its transition a value to start from. */
  #activateProbe(property: Property, probe: HTMLElement): void {
    if (property !== 'font-family') return void getComputedStyle(probe).color;
    this.#fontWidths.set(probe, probe.offsetWidth);
    // Observing from within another observer's callback would raise an error.
    systemClock.after(0, () => {
      if (!probe.isConnected) return;
      this.#resizeObserver ??= new ResizeObserver(this.onPossibleChange);
      this.#resizeObserver.observe(probe);
    });
  }
}
