import { type CSSResultGroup, type CSSResultOrNative, LitElement } from 'lit';
import { request } from '../../core/loop.js';
import { adoptStyles } from '../../markup/styles.js';

/**
 * A `LitElement` that renders in the library's frame loop instead of in a microtask. A flood of changes
 * then costs one render for each frame, and `settled()` waits for that render.
 */
export class WidgetElement extends LitElement {
  declare static styles: CSSResultGroup;

  /** Resolves the promise that Lit is waiting for, and so also `updateComplete`. */
  #finishUpdate: (() => void) | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    // On every connection, because a move to another document drops the style sheets.
    this.adoptStyles();
    this.requestUpdate();
  }

  override requestUpdate(...change: Parameters<LitElement['requestUpdate']>): void {
    super.requestUpdate(...change);
    // Lit also calls this from its constructor, before there is anything to render into.
    if (this.renderRoot && this.isUpdatePending) request('draw', this.#draw);
  }

  /** Renders at once, and requests no frame. */
  protected updateNow(): void {
    super.requestUpdate();
    this.#draw();
  }

  /** @internal Gives the shadow root the static styles and `extraStyles`, and no other styles. */
  protected adoptStyles(...extraStyles: string[]): void {
    const { elementStyles } = this.constructor as typeof WidgetElement;
    adoptStyles(this.renderRoot as ShadowRoot, ...elementStyles.map(cssTextOf), ...extraStyles);
  }

  protected override createRenderRoot(): ShadowRoot {
    const { shadowRootOptions } = this.constructor as typeof WidgetElement;
    return this.shadowRoot ?? this.attachShadow(shadowRootOptions);
  }

  protected override scheduleUpdate(): Promise<void> | undefined {
    if (!this.isUpdatePending) return undefined;
    return new Promise((resolve) => {
      this.#finishUpdate = resolve;
    });
  }

  readonly #draw = (): void => {
    try {
      this.performUpdate();
    } catch (error) {
      // The other elements of this frame must still be drawn.
      reportError(error);
    }
    this.#finishUpdate?.();
    this.#finishUpdate = undefined;
  };
}

const cssTextOf = (styles: CSSResultOrNative): string =>
  'cssText' in styles ? styles.cssText : [...styles.cssRules].map((rule) => rule.cssText).join('');
