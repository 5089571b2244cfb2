import { systemClock } from '../../core/clock.js';
import { LONGEST_CSS, replaceVariables } from '../../core/css-text.js';
import type { SceneNode } from '../../core/node.js';
import { PALETTE } from '../../nodes/tokens.js';

type Property = 'color' | 'font-family' | 'font-weight';
type Resolved = Record<Property, Map<string, string>>;

const DEFAULTS = new Map<string, string>([
  ['--cgi-font', 'system-ui, sans-serif'],
  ...Object.entries(PALETTE).map(
    ([name, [light, dark]]) => [`--cgi-${name}`, `light-dark(${light}, ${dark})`] as const,
  ),
]);

/** For the shelf, a `div`, and the probes on it. */
export const PROBE_STYLES = `div { visibility: hidden; forced-color-adjust: none }
i { transition: color 1ms, font-weight 1ms }
b { position: absolute; font-size: 100px; font-weight: 400 }
b::before { content: '07Wi' }`;

const LITERAL_COLOR = /^(#|(rgb|hsl)a?\([\d\s.,%/]*\)$)/i;

/** Colours with their variables filled in, as the browser computed them. Shared by all scenes. */
const computed = new Map<string, string>();

export function forgetComputedColors(): void {
  computed.clear();
}

/**
 * Gives a canvas the page's CSS values. It learns of changes without polling: each value has a
 * hidden probe, whose transition fires when the value changes, and whose size does when a font does.
 */
export class PageStyle {
  readonly #resolved = new Map<Element, Resolved>();
  readonly #probes = new Map<string, HTMLElement>();
  readonly #fontWidths = new Map<HTMLElement, number>();
  readonly #resolver = document.createElement('u');
  readonly #sizes: ResizeObserver;

  /** @param shelf A hidden element for the probes, which inherits the scene's CSS. */
  constructor(
    readonly shelf: HTMLElement,
    onSuspicion: () => void,
  ) {
    shelf.replaceChildren(this.#resolver);
    shelf.ontransitionrun = onSuspicion;
    this.#sizes = new ResizeObserver(onSuspicion);
  }

  /** The value as it applies to a node's element, or an empty string if it is invalid. */
  resolve(property: Property, css: string, node: SceneNode): string {
    if (css.length > LONGEST_CSS) return '';
    if (property === 'color' && LITERAL_COLOR.test(css))
      return CSS.supports('color', css) ? css : '';
    const host = node.surroundings;
    const element = host && 'element' in host ? (host.element as Element) : this.shelf;
    let resolved = this.#resolved.get(element);
    if (!resolved) {
      resolved = { color: new Map(), 'font-family': new Map(), 'font-weight': new Map() };
      this.#resolved.set(element, resolved);
    }
    let value = resolved[property].get(css);
    if (value === undefined) {
      resolved[property].set(css, (value = this.#compute(property, css, element)));
      this.#watch(property, css);
    }
    return value;
  }

  /** Whether any value is different now. */
  changed(): boolean {
    for (const [element, resolved] of this.#resolved) {
      if (!element.isConnected) {
        this.#resolved.delete(element);
        continue;
      }
      for (const [property, values] of Object.entries(resolved)) {
        for (const [css, value] of values) {
          if (this.#compute(property as Property, css, element) === value) continue;
          this.#resolved.clear();
          return true;
        }
      }
    }
    return false;
  }

  /** Whether a font of the same name has other glyphs now. */
  fontArrived(): boolean {
    let arrived = false;
    for (const [probe, before] of this.#fontWidths) {
      const width = probe.offsetWidth;
      if (width) this.#fontWidths.set(probe, width);
      arrived ||= !!width && !!before && width !== before;
    }
    return arrived;
  }

  /** Starts afresh, and says so, if it holds far more than this many nodes can be using. */
  outgrew(nodes: number): boolean {
    if (this.#probes.size + this.#resolved.size < 256 + 8 * nodes) return false;
    this.dispose();
    this.shelf.append(this.#resolver);
    return true;
  }

  dispose(): void {
    this.#sizes.disconnect();
    this.shelf.replaceChildren();
    for (const map of [this.#resolved, this.#probes, this.#fontWidths]) map.clear();
  }

  #compute(property: Property, css: string, element: Element): string {
    const style = getComputedStyle(element);
    const fillIn = (text: string): string =>
      replaceVariables(text, (name, fallback) => {
        const value = style.getPropertyValue(name) || DEFAULTS.get(name) || fillIn(fallback);
        // With no value, all of it must be invalid.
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
    let color = computed.get(key);
    if (color === undefined) {
      const resolver = this.#resolver;
      // An invalid colour would otherwise leave the last one in place.
      resolver.style.color = '';
      resolver.style.color = filled;
      resolver.style.colorScheme = style.colorScheme;
      color = resolver.style.color && getComputedStyle(resolver).color;
      if (computed.size > 1000) computed.clear();
      computed.set(key, color);
    }
    return color;
  }

  #watch(property: Property, css: string): void {
    const key = `${property} ${css}`;
    if (this.#probes.has(key) || (property === 'font-weight' && !css.includes('('))) return;
    const probe = document.createElement(property === 'font-family' ? 'b' : 'i');
    const withDefaults = (text: string): string =>
      replaceVariables(text, (name, fallback) => {
        const otherwise = DEFAULTS.get(name) ?? withDefaults(fallback);
        return otherwise ? `var(${name}, ${otherwise})` : `var(${name})`;
      });
    probe.style.setProperty(property, withDefaults(css));
    this.#probes.set(key, probe);
    // Later, so that the probes of all scenes cost one pass of style and layout between them.
    queueMicrotask(() => {
      if (this.#probes.get(key) !== probe) return;
      this.shelf.append(probe);
      queueMicrotask(() => this.#arm(property, probe));
    });
  }

  /** Reading a probe gives it the state from which a change will be seen. */
  #arm(property: Property, probe: HTMLElement): void {
    if (property !== 'font-family') return void getComputedStyle(probe).color;
    this.#fontWidths.set(probe, probe.offsetWidth);
    // Observing from within another observer's callback would raise an error.
    systemClock.after(0, () => probe.isConnected && this.#sizes.observe(probe));
  }
}
