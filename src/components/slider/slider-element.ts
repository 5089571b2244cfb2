import { html, nothing, type TemplateResult } from 'lit';
import { textDirectionOf } from '../../kit/control/keys.js';
import { RangeElement } from '../../kit/control/range-element.js';
import type { Point } from '../../nodes/box.js';
import { sliderStyles } from './styles.js';

/** The style that places an element between two fractions of the range. */
const styleBetween = (from: number, to = from) =>
  `--from: ${100 * Math.min(from, to)}%; --length: ${100 * Math.abs(to - from)}%`;

/**
 * Sets a number along a line, with one write on release.
 *
 * @tag cgi-slider
 * @cssstate vertical - The slider is vertical.
 * @csspart label - The label.
 * @csspart value - The number.
 * @csspart track - The whole range.
 * @csspart fill - The part up to the confirmed value.
 * @csspart thumb - The handle.
 * @csspart status - The status line.
 */
export class SliderElement extends RangeElement.with({
  properties: {
    vertical: {
      type: 'boolean',
      description: 'Makes the slider vertical, with `min` at the bottom.',
    },
  },
}) {
  static override styles = [RangeElement.styles, sliderStyles];

  protected override get rightArrowDirection(): number {
    return this.props.vertical ? 1 : textDirectionOf(this);
  }

  protected override get cssStates(): Record<string, boolean> {
    return { vertical: this.props.vertical };
  }

  protected override fractionAt({ x, y }: Point): number {
    if (this.props.vertical) return 1 - y;
    return this.rightArrowDirection > 0 ? x : 1 - x;
  }

  protected override isScroll(dx: number, dy: number, isOnThumb: boolean): boolean {
    return this.props.vertical ? !isOnThumb : Math.abs(dy) > Math.abs(dx);
  }

  protected override render(): TemplateResult {
    const { steps } = this;
    const limits = [steps.fractionOf(steps.low), steps.fractionOf(steps.high)];
    const drawing = html`<span class="track" part="track"></span>
      <span class="forbidden" .style=${styleBetween(0, Math.min(...limits))}></span>
      <span class="forbidden" .style=${styleBetween(Math.max(...limits), 1)}></span>
      ${this.#renderFill()}${this.#renderThumb()}${this.#renderTick()}`;
    return html`<div class="head">
        ${this.renderLabel()}
        <span class="number" part="value" aria-hidden="true">${this.valueText}</span>
      </div>
      ${this.renderRange(this.props.vertical ? 'vertical' : 'horizontal', drawing)}`;
  }

  #renderFill(): TemplateResult | typeof nothing {
    if (this.filledValue === undefined) return nothing;
    const style = styleBetween(0, this.steps.fractionOf(this.filledValue));
    return html`<span class="fill" part="fill" .style=${style}></span>`;
  }

  #renderThumb(): TemplateResult | typeof nothing {
    if (this.thumbValue === undefined) return nothing;
    const style = styleBetween(this.steps.fractionOf(this.thumbValue));
    const thumbClass = this.isThumbRequested ? 'requested' : '';
    return html`<span class="thumb ${thumbClass}" part="thumb" .style=${style}></span>`;
  }

  /** Marks the confirmed value while the thumb is elsewhere. */
  #renderTick(): TemplateResult | typeof nothing {
    if (this.filledValue === undefined || !this.isThumbRequested) return nothing;
    const style = styleBetween(this.steps.fractionOf(this.filledValue));
    return html`<span class="tick" .style=${style}></span>`;
  }
}
