import { html, nothing, type TemplateResult } from 'lit';
import type { Point } from '../../../nodes/box.js';
import type { Slider } from '../../../kit/control/control.js';
import { rightwardsIn } from '../../../kit/control/keys.js';
import { RANGE_STYLES, RangeView } from './range-view.js';

const STYLES = `${RANGE_STYLES}
:host { width: 260px }
:host(:state(vertical)) { width: 112px; height: 260px }
.head { display: flex; gap: 0 12px; justify-content: space-between; align-items: baseline }
.head .label { padding: 0 }
.body { flex: 1 0 44px }
.frame { inset: calc(50% - 0.5px) 22px }
.track, .barred, .fill, .tick { position: absolute; border-radius: 3px }
.track, .barred, .fill { top: -3px; height: 6px; inset-inline-start: var(--from, 0); width: var(--length, 100%) }
.track { background: var(--_track); box-shadow: inset 0 0 0 1px var(--_line) }
.fill { background: var(--_value) }
.barred { top: 9px; height: 3px; background: var(--_line) }
.tick { top: -11px; width: 3px; height: 22px; margin-inline: -1.5px; background: var(--_ink) }
.tick, .thumb { inset-inline-start: var(--from) }
:host(:is(:state(stale), :state(uncertain))) .fill { background: repeating-linear-gradient(45deg, var(--_line) 0 3px, var(--_track) 0 6px) }
:host(:state(vertical)) .head { flex-direction: column; align-items: center; text-align: center }
:host(:state(vertical)) .status { text-align: center }
:host(:state(vertical)) .body { width: 56px; margin: auto }
:host(:state(vertical)) .frame { inset: 22px calc(50% - 0.5px) }
:host(:state(vertical)) :is(.track, .barred, .fill) { inset: auto auto var(--from, 0) -3px; width: 6px; height: var(--length, 100%) }
:host(:state(vertical)) .barred { left: 9px; width: 3px }
:host(:state(vertical)) .tick { inset: auto auto var(--from) -11px; width: 22px; height: 3px; margin: -1.5px 0 }
:host(:state(vertical)) .thumb { inset: auto auto var(--from) 0; touch-action: none }`;

const span = (from: number, to = from) =>
  `--from: ${100 * Math.min(from, to)}%; --length: ${100 * Math.abs(to - from)}%`;

export class SliderView extends RangeView<Slider> {
  protected readonly styles = STYLES;

  protected get rightwards(): number {
    return this.node.props.vertical ? 1 : rightwardsIn(this.element);
  }

  protected override get states() {
    return [...super.states, this.node.props.vertical && 'vertical'];
  }

  protected shareAt({ x, y }: Point): number {
    if (this.node.props.vertical) return 1 - y;
    return this.rightwards > 0 ? x : 1 - x;
  }

  protected scrolls(dx: number, dy: number, onThumb: boolean): boolean {
    return this.node.props.vertical ? !onThumb : Math.abs(dy) > Math.abs(dx);
  }

  protected template(): TemplateResult {
    const { steps, confirmed, position, apart } = this;
    const limits = [steps.share(steps.low), steps.share(steps.high)];
    const reached = confirmed === undefined ? undefined : steps.share(confirmed);
    const filled = this.alone && position !== undefined ? steps.share(position) : reached;
    const drawing = html`<span class="track" part="track"></span>
      <span class="barred" .style=${span(0, Math.min(...limits))}></span>
      <span class="barred" .style=${span(Math.max(...limits), 1)}></span>
      ${filled === undefined ? nothing : html`<span class="fill" part="fill" .style=${span(0, filled)}></span>`}
      ${position === undefined ? nothing : html`<span class="thumb ${apart ? 'apart' : ''}" part="thumb" .style=${span(steps.share(position))}></span>`}
      ${reached === undefined || !apart ? nothing : html`<span class="tick" .style=${span(reached)}></span>`}`;
    return html`<div class="head">
        ${this.label}<span class="number" part="value" aria-hidden="true">${this.number}</span>
      </div>
      ${this.slider(this.node.props.vertical ? 'vertical' : 'horizontal', drawing)}`;
  }
}
