import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Point } from '../../../nodes/box.js';
import { RADIANS } from '../../../nodes/polar.js';
import type { Knob } from '../../../kit/control/control.js';
import { RANGE_STYLES, RangeView } from './range-view.js';

const SWEEP = 270;
/** In hundredths of the frame. Near the centre, a small move would be a large turn. */
const RADIUS = 50;
const DEAD_RADIUS = 25;

const STYLES = `${RANGE_STYLES}
:host { width: 148px }
.label, .status { text-align: center }
.body { flex: none; width: 100%; aspect-ratio: 1; container-type: inline-size }
.frame { inset: 18px }
.thumb { touch-action: none }
svg.dial { position: absolute; width: 100%; height: 100%; overflow: visible; fill: none; stroke-width: 6; stroke-linecap: round }
path { vector-effect: non-scaling-stroke }
.track { stroke: var(--_track) }
.edge { stroke: var(--_line); stroke-width: 7.5 }
.fill { stroke: var(--_value) }
.tick { stroke: var(--_ink); stroke-width: 3 }
:host(:is(:state(stale), :state(uncertain))) .fill { stroke: var(--_line); stroke-dasharray: 3; stroke-linecap: butt }
.number { position: absolute; inset: 0; display: grid; place-items: center; font-size: min(14cqw, (150cqw - 72px) / var(--letters)) }`;

function pointAt(share: number, radius = RADIUS): Point {
  const angle = (share - 0.5) * SWEEP * RADIANS;
  return { x: 50 + radius * Math.sin(angle), y: 50 - radius * Math.cos(angle) };
}

const at = (share: number, radius?: number) => Object.values(pointAt(share, radius)).join(' ');
const arcTo = (share: number) =>
  `M${at(0)}A${RADIUS} ${RADIUS} 0 ${+(share * SWEEP > 180)} 1 ${at(share)}`;

export class KnobView extends RangeView<Knob> {
  protected readonly styles = STYLES;
  protected readonly rightwards = 1;

  protected shareAt({ x, y }: Point, previous: number | undefined): number | undefined {
    const [dx, dy] = [100 * x - 50, 100 * y - 50];
    if (Math.hypot(dx, dy) < DEAD_RADIUS) return undefined;
    const share = 0.5 + Math.atan2(dx, -dy) / RADIANS / SWEEP;
    if (previous === undefined) return Math.abs(share - 0.5) > 0.56 ? undefined : share;
    // Turned on past an end, it stays there, and does not jump to the other.
    const turn = 360 / SWEEP;
    return share + turn * Math.round((previous - share) / turn);
  }

  protected scrolls(dx: number, dy: number, onThumb: boolean): boolean {
    return !onThumb && Math.abs(dy) > Math.abs(dx);
  }

  protected template(): TemplateResult {
    const { steps, confirmed, position, apart, number } = this;
    const value = this.alone ? position : confirmed;
    const reached = value === undefined ? undefined : steps.share(value);
    const thumb = position === undefined ? undefined : pointAt(steps.share(position));
    const drawing = html`<svg class="dial" viewBox="0 0 100 100" aria-hidden="true">
        <path class="edge" d=${arcTo(1)} />
        <path class="track" part="track" d=${arcTo(1)} />
        ${reached === undefined ? nothing : svg`<path class="fill" part="fill" d=${arcTo(reached)} />`}
        ${reached === undefined || !apart ? nothing : svg`<path class="tick" d="M${at(reached, 41)}L${at(reached, 59)}" />`}
      </svg>
      <span class="number" part="value" .style=${`--letters: ${number.length}`}>${number}</span>
      ${thumb ? html`<span class="thumb ${apart ? 'apart' : ''}" part="thumb" .style=${`left: ${thumb.x}%; top: ${thumb.y}%`}></span>` : nothing}`;
    return html`${this.label}${this.slider('horizontal', drawing)}`;
  }
}
