import { html, nothing, svg, type TemplateResult } from 'lit';
import { RangeElement } from '../../kit/control/range-element.js';
import type { Point } from '../../nodes/box.js';
import { knobStyles } from './styles.js';

/** The angle from min to max, in radians. */
const SWEEP = 1.5 * Math.PI;
/** In percent of the drawing's width. */
const RADIUS = 50;
/** A press nearer to the centre is ignored, since a small movement there would be a large turn. */
const DEAD_RADIUS = 25;
/** A press may lie this fraction of the range beyond an end. */
const END_MARGIN = 0.06;

function pointAt(fraction: number, radius = RADIUS): Point {
  const angle = (fraction - 0.5) * SWEEP;
  return { x: 50 + radius * Math.sin(angle), y: 50 - radius * Math.cos(angle) };
}

function coordinatesAt(fraction: number, radius?: number): string {
  const { x, y } = pointAt(fraction, radius);
  return `${x} ${y}`;
}

function arcTo(fraction: number): string {
  const largeArc = fraction * SWEEP > Math.PI ? 1 : 0;
  return `M${coordinatesAt(0)}A${RADIUS} ${RADIUS} 0 ${largeArc} 1 ${coordinatesAt(fraction)}`;
}

/**
 * Sets a number by turning, with one write on release.
 *
 * @tag cgi-knob
 * @csspart label - The label.
 * @csspart value - The number.
 * @csspart track - The whole range.
 * @csspart fill - The part up to the confirmed value.
 * @csspart thumb - The handle.
 * @csspart status - The status line.
 */
export class KnobElement extends RangeElement {
  static override styles = [RangeElement.styles, knobStyles];

  protected override fractionAt({ x, y }: Point, previous: number | undefined): number | undefined {
    const [dx, dy] = [100 * x - 50, 100 * y - 50];
    if (Math.hypot(dx, dy) < DEAD_RADIUS) return undefined;
    const fraction = 0.5 + Math.atan2(dx, -dy) / SWEEP;
    if (previous === undefined)
      return fraction < -END_MARGIN || fraction > 1 + END_MARGIN ? undefined : fraction;
    // A knob that is turned past one end stays there, and does not jump to the other end.
    const fullTurn = (2 * Math.PI) / SWEEP;
    return fraction + fullTurn * Math.round((previous - fraction) / fullTurn);
  }

  protected override isScroll(dx: number, dy: number, isOnThumb: boolean): boolean {
    return !isOnThumb && Math.abs(dy) > Math.abs(dx);
  }

  protected override render(): TemplateResult {
    const { valueText } = this;
    const drawing = html`<svg class="dial" viewBox="0 0 100 100" aria-hidden="true">
        <path class="edge" d=${arcTo(1)} />
        <path class="track" part="track" d=${arcTo(1)} />
        ${this.#renderFill()}
      </svg>
      <span class="number" part="value" .style=${`--letters: ${valueText.length}`}
        >${valueText}</span
      >
      ${this.#renderThumb()}`;
    return html`${this.renderLabel()}${this.renderRange('horizontal', drawing)}`;
  }

  /** While the thumb is elsewhere, a tick marks the end of the fill. */
  #renderFill(): TemplateResult | typeof nothing {
    if (this.filledValue === undefined) return nothing;
    const fraction = this.steps.fractionOf(this.filledValue);
    const tick = `M${coordinatesAt(fraction, 41)}L${coordinatesAt(fraction, 59)}`;
    return svg`<path class="fill" part="fill" d=${arcTo(fraction)} />
      ${this.isThumbRequested ? svg`<path class="tick" d=${tick} />` : nothing}`;
  }

  #renderThumb(): TemplateResult | typeof nothing {
    if (this.thumbValue === undefined) return nothing;
    const { x, y } = pointAt(this.steps.fractionOf(this.thumbValue));
    const thumbClass = this.isThumbRequested ? 'requested' : '';
    return html`<span
      class="thumb ${thumbClass}"
      part="thumb"
      .style=${`left: ${x}%; top: ${y}%`}
    ></span>`;
  }
}
