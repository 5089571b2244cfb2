import { type CSSResultGroup, type ReactiveController, unsafeCSS } from 'lit';
import { FORCED_COLORS } from '../../markup/stage/stage-styles.js';
import { FONT } from '../../nodes/tokens.js';
import { forgetComputedColors, PageStyle, PROBE_STYLES } from '../../render/page/page-style.js';
import { watchPrinting } from '../../render/page/printing.js';
import type { HtmlInstrumentElement } from './html-instrument-element.js';

/** Gives the page's colours and font to a host that paints its own canvas, and calls back when they change. */
export class ThemeController implements ReactiveController {
  /** Add these to the host's styles. */
  static readonly styles: CSSResultGroup = unsafeCSS(`
    .probes { position: absolute; contain: strict; ${PROBE_STYLES.replace(/^div \{([^}]*)\}/, '$1;')} }
    ${FORCED_COLORS}`);

  /** Put this hidden element in the host's template. Its CSS transitions reveal a change of theme. */
  readonly probes = Object.assign(document.createElement('div'), { className: 'probes' });
  readonly #host: HtmlInstrumentElement;
  readonly #onChange: () => void;
  #style: PageStyle | undefined;
  #stopWatchingPrinting: (() => void) | undefined;

  constructor(host: HtmlInstrumentElement, onChange = () => host.requestUpdate()) {
    this.#host = host;
    this.#onChange = onChange;
    host.addController(this);
  }

  hostConnected(): void {
    const checkTheme = () => {
      forgetComputedColors();
      if (this.#style?.changed()) this.#onChange();
    };
    this.#style = new PageStyle(this.probes, checkTheme);
    this.#stopWatchingPrinting = watchPrinting({ changed: checkTheme });
  }

  hostDisconnected(): void {
    this.#stopWatchingPrinting?.();
    this.#style?.dispose();
    this.#style = undefined;
  }

  /** Resolves a CSS colour, which may use tokens, to a colour that a canvas accepts. */
  color(css: string): string {
    return this.#style?.resolve('color', css, this.#host.instrument) ?? '';
  }

  get fontFamily(): string {
    return this.#style?.resolve('font-family', FONT, this.#host.instrument) ?? '';
  }
}
