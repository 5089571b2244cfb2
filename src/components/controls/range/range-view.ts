import { html, type TemplateResult } from 'lit';
import { now, Timer } from '../../../core/clock.js';
import { Invalid } from '../../../core/convert.js';
import { DASHES } from '../../../core/drive.js';
import { type Reading, readingOf, type Value } from '../../../core/reading.js';
import { hasModifier } from '../../../markup/input/key-meaning.js';
import { shareOfBox } from '../../../markup/input/corners.js';
import type { Point } from '../../../nodes/box.js';
import { qualityStatus, rangeStatus } from '../../../nodes/status.js';
import type { Remark } from '../../../kit/commands/wording.js';
import type { Control, RangeProps } from '../../../kit/control/control.js';
import { ControlView } from '../../../kit/control/control-view.js';
import { KEY_STEPS, RUN_PAUSE } from '../../../kit/control/keys.js';
import { Steps, stepsOf } from '../../../kit/control/steps.js';
import { Dragging } from './dragging.js';
import { Pacer } from './pacer.js';

export const RANGE_STYLES = `
.number { font-size: 16px; font-weight: 600; white-space: nowrap }
:host(:is(:state(stale), :state(uncertain))) .number { color: var(--_muted) }
.body { position: relative; border-radius: 8px; cursor: pointer; touch-action: pan-y pinch-zoom }
.body:focus-visible { outline-offset: -2px }
.frame, .frame > s { position: absolute }
.frame > s { left: 0; top: 0 }
.frame > s:nth-of-type(2) { left: 100% }
.frame > s:nth-of-type(3) { top: 100% }
.thumb { position: absolute; display: grid; place-items: center; width: 44px; height: 44px; margin: -22px }
.thumb::before { content: ''; box-sizing: border-box; width: 26px; height: 26px; border: 2px solid var(--_value); border-radius: 50%; background: var(--_surface) }
.thumb.apart::before { border-style: dashed }
:host(:is(:state(stale), :state(uncertain))) .thumb:not(.apart)::before { border-color: var(--_line) }`;

/** What a slider and a knob share: a drag or a run of keys makes a draft, and its end one command. */
export abstract class RangeView<N extends Control<RangeProps>> extends ControlView<N> {
  protected override steps = new Steps(this.node.props, undefined, false);
  /** The confirmed value when the gesture began, in the unit of the data. */
  #start: number | undefined;
  readonly #pacer = new Pacer((value) => void this.send(value));
  readonly #pause = new Timer(() => this.#finish());
  readonly #dragging = new Dragging({
    shareAt: (event, previous) =>
      this.shareAt(shareOfBox([...this.root.querySelectorAll('s')], event), previous),
    thumbShare: () => this.steps.share(this.position!),
    scrolls: (dx, dy, onThumb) => this.scrolls(dx, dy, onThumb),
    begin: () => this.#begin(),
    moveTo: (share) => {
      const { min, max } = this.steps;
      this.#moveTo(this.steps.snap(min + share * (max - min)));
    },
    finish: () => this.#finish(),
    interrupt: () => this.interrupt(),
  });

  /** The share of the range at a point of the frame, or nothing where it takes no press. */
  protected abstract shareAt(point: Point, previous: number | undefined): number | undefined;
  /** Whether a finger that has moved so is one that the browser is about to take for scrolling. */
  protected abstract scrolls(dx: number, dy: number, onThumb: boolean): boolean;
  /** Which way ArrowRight goes along the range. */
  protected abstract get rightwards(): number;

  protected convert(reading: Reading): Reading {
    const unset = this.alone && this.node.props.value === undefined;
    return unset ? readingOf(this.steps.snap(this.steps.min)) : this.steps.read(reading);
  }

  protected words(value: Value): string {
    return this.steps.text(value as number, this.node.lang);
  }

  protected override configure(): void {
    this.adopt(stepsOf(this.node, this.bound, false));
  }

  /** Live mode has begun to move the machine, and so ends where the operator has. */
  override interrupt(): void {
    const moving =
      this.#pacer.sent !== undefined && this.element.isConnected && this.gestures.onItsDevice;
    if (moving && !this.block) this.#finish();
    super.interrupt();
  }

  protected override abandon(): void {
    this.#dragging.drop();
    this.#start = undefined;
    this.#pause.stop();
    this.#pacer.reset();
  }

  protected get confirmed(): number | undefined {
    return (this.reading.value as number | null) ?? undefined;
  }

  /** Where the thumb is: at the operator's wish, for as long as there is one. */
  protected get position(): number | undefined {
    return (this.draft ?? this.requested ?? this.confirmed) as number | undefined;
  }

  protected get apart(): boolean {
    return !this.alone && (this.draft ?? this.requested) !== undefined;
  }

  /** The confirmed number stays while a draft is made, unless there is no other truth than the draft. */
  protected get number(): string {
    const value = this.alone ? this.position : this.confirmed;
    return value === undefined ? DASHES : this.words(value);
  }

  protected override get remarks() {
    if (this.draft === undefined || this.alone) return super.remarks;
    const wish: Remark = { words: this.say(`Set to ${this.words(this.draft)}`), color: 'value' };
    // It takes the place of a pending command.
    return [wish, ...super.remarks.filter(({ color }) => color !== 'value')];
  }

  /** The part that takes pointers and keys, around a drawing. Pointers are placed by its `.frame`. */
  protected slider(orientation: string, drawing: TemplateResult): TemplateResult {
    const { low, high } = this.steps;
    const { reading } = this;
    const value = (this.draft ?? this.confirmed) as number | undefined;
    const doubts =
      this.draft === undefined
        ? [qualityStatus({ ...reading, arrived: undefined }), rangeStatus(reading)]
        : [];
    const text = [
      value !== undefined && this.words(value),
      ...doubts.map((doubt) => doubt && this.say(doubt.words)),
    ];
    return html`<div
      class="body drawn"
      role="slider"
      tabindex="0"
      aria-label=${this.name}
      aria-describedby="status"
      aria-disabled=${!!this.block}
      aria-orientation=${orientation}
      aria-valuemin=${low}
      aria-valuemax=${high}
      aria-valuenow=${Math.min(high, Math.max(low, value ?? low))}
      aria-valuetext=${text.filter(Boolean).join(', ')}
      @pointerdown=${this.#dragging}
      @pointermove=${this.#dragging}
      @pointerup=${this.#dragging}
      @pointercancel=${this.#dragging}
      @lostpointercapture=${this.#dragging}
      @contextmenu=${(event: Event) => this.#dragging.underWay && event.preventDefault()}
      @keydown=${this.#onKey}
      @keyup=${() => this.#inRun && this.#pause.start(now() + RUN_PAUSE)}
      @blur=${() => this.afterBlur(() => this.#onBlur())}
    >
      <div class="frame"><s></s><s></s><s></s>${drawing}</div>
    </div>`;
  }

  get #inRun(): boolean {
    return !this.#dragging.underWay && this.draft !== undefined;
  }

  #begin(): boolean {
    if (this.draft === undefined) this.#start = (this.value as number | null) ?? undefined;
    this.#pause.stop();
    return this.gestures.begin('range');
  }

  #moveTo(value: number): void {
    const { live, liveInterval } = this.node.props;
    this.preview(value);
    if (live && !this.block && this.draft === value) this.#pacer.offer(value, liveInterval);
  }

  #onBlur(): void {
    if (this.#inRun) this.#finish();
    else if (this.#dragging.underWay) this.interrupt();
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const action = hasModifier(event) ? undefined : this.#actionFor(event.key);
    if (!action) return;
    event.preventDefault();
    action();
  };

  #actionFor(key: string): (() => void) | undefined {
    const { min, max } = this.steps;
    if (key === 'Enter' && this.#inRun) return () => this.#finish();
    if (key === 'Escape' && (this.#inRun || this.#dragging.underWay)) return () => this.#undo();
    const end = { Home: min, End: max }[key];
    if (end !== undefined) return () => this.#runTo(this.steps.snap(end));
    const count =
      { ArrowRight: this.rightwards, ArrowLeft: -this.rightwards }[key] ?? KEY_STEPS[key];
    return count && min !== max ? () => this.#step(count * Math.sign(max - min)) : undefined;
  }

  #step(count: number): void {
    if (this.#dragging.underWay) return;
    const from = this.position ?? this.#lastSent;
    if (from === undefined)
      return this.announce(this.say('There is no value to step from. Press Home or End.'));
    const to = this.steps.move(from, count, this.confirmed);
    if (to instanceof Invalid) this.commands.refuse(this.bound.target, from, to.reason);
    else if (to !== from || this.#inRun) this.#runTo(to);
  }

  #runTo(value: number): void {
    if (!this.#dragging.underWay && this.#begin()) this.#moveTo(value);
  }

  /** For a tag that is only ever written. */
  get #lastSent(): number | undefined {
    const { status, value } = this.commands.request ?? {};
    return status === 'sent' ? this.shown(value as number) : undefined;
  }

  #finish(): void {
    const value = this.draft;
    const { sent } = this.#pacer;
    this.abandon();
    if (value !== undefined && (sent !== undefined || !this.isAlready(value)))
      this.commit(value, { alreadySent: sent === value });
    this.draft = undefined;
    this.gestures.end('range');
  }

  /** What live mode has already written is written back. */
  #undo(): void {
    const start = this.#start;
    const { sent } = this.#pacer;
    if (start !== undefined && sent !== undefined && sent !== this.shown(start))
      this.sendStored(start);
    this.cancel();
  }
}
