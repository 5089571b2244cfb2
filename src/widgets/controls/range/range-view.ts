import { html, type TemplateResult } from 'lit';
import { now, Timer } from '../../../core/clock.js';
import { DASHES } from '../../../core/drive.js';
import { type Reading, readingOf, type Value } from '../../../core/reading.js';
import { shareOfBox } from '../../../elements/input/corners.js';
import type { Point } from '../../../nodes/box.js';
import { qualityStatus, rangeStatus } from '../../../nodes/status.js';
import type { Control, RangeProps } from '../control.js';
import { ControlView } from '../shared/control-view.js';
import { KEY_STEPS, RUN_PAUSE, Steps, stepsOf } from '../shared/steps.js';
import { isCrowded } from '../shared/taps.js';
import { Pacer } from './pacer.js';

/** In CSS pixels. Until a finger has moved this far, it may be the start of a scroll. */
const SLOP = 12;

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

interface Drag {
  readonly pointerId: number;
  readonly from: Point;
  /** From the pointer to the thumb that it took hold of, as a share of the range. */
  readonly offset: number | undefined;
  share: number;
  moved: boolean;
}

/** What a slider and a knob share: a drag or a run of keys makes a draft, and its end one command. */
export abstract class RangeView<N extends Control<RangeProps>> extends ControlView<N> {
  protected override steps = new Steps(this.node.props, undefined, false);
  #drag: Drag | undefined;
  /** The confirmed value when the gesture began, in the unit of the data. */
  #start: number | undefined;
  readonly #pacer = new Pacer((value) => void this.send(value));
  readonly #pause = new Timer(() => this.#finish());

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
    this.#drag = this.#start = undefined;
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
    const wish = this.draft !== undefined &&
      !this.alone && {
        words: this.say(`Set to ${this.words(this.draft)}`),
        color: 'value' as const,
      };
    return wish ? [wish, ...super.remarks.filter(({ color }) => color !== 'value')] : super.remarks;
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
      @pointerdown=${this.#onDown}
      @pointermove=${this.#onMove}
      @pointerup=${this.#onUp}
      @pointercancel=${this.#onCancel}
      @lostpointercapture=${this.#onCancel}
      @contextmenu=${(event: Event) => this.#drag && event.preventDefault()}
      @keydown=${this.#onKey}
      @keyup=${() => this.#inRun && this.#pause.start(now() + RUN_PAUSE)}
      @blur=${() => this.afterBlur(() => (this.#inRun ? this.#finish() : this.#drag && this.interrupt()))}
    >
      <div class="frame"><s></s><s></s><s></s>${drawing}</div>
    </div>`;
  }

  get #inRun(): boolean {
    return !this.#drag && this.draft !== undefined;
  }

  #shareOf(event: PointerEvent, previous?: number): number | undefined {
    return this.shareAt(shareOfBox([...this.root.querySelectorAll('s')], event), previous);
  }

  #begin(): boolean {
    if (this.draft === undefined) this.#start = (this.value as number | null) ?? undefined;
    this.#pause.stop();
    return this.gestures.begin('range');
  }

  readonly #onDown = (event: PointerEvent): void => {
    const { pointerId, clientX: x, clientY: y, target, currentTarget } = event;
    const share = this.#shareOf(event);
    if (event.button !== 0 || this.#drag || share === undefined || !this.#begin()) return;
    const onThumb = (target as Element).closest('.thumb');
    const offset = onThumb ? this.steps.share(this.position!) - share : undefined;
    this.#drag = { pointerId, from: { x, y }, offset, share, moved: false };
    (currentTarget as HTMLElement).focus({ preventScroll: true });
    if (event.isTrusted) (currentTarget as Element).setPointerCapture(pointerId);
    if (!onThumb && event.pointerType !== 'touch') this.#follow(event);
  };

  readonly #onMove = (event: PointerEvent): void => {
    const drag = this.#drag;
    if (drag?.pointerId !== event.pointerId) return;
    // With another button held, letting go of the primary one is only a move.
    if (!(event.buttons & 1)) return this.#onUp(event);
    const distance = Math.hypot(event.clientX - drag.from.x, event.clientY - drag.from.y);
    const scrolls =
      event.pointerType === 'touch' &&
      this.scrolls(
        event.clientX - drag.from.x,
        event.clientY - drag.from.y,
        drag.offset !== undefined,
      );
    if (drag.moved || (distance >= (event.pointerType === 'touch' ? SLOP : 2) && !scrolls))
      this.#follow(event);
  };

  readonly #onUp = (event: PointerEvent): void => {
    const drag = this.#drag;
    if (drag?.pointerId !== event.pointerId) return;
    const tapped =
      drag.offset === undefined &&
      !(event.pointerType === 'touch' && isCrowded(event)) &&
      Math.hypot(event.clientX - drag.from.x, event.clientY - drag.from.y) < SLOP;
    if (drag.moved || tapped) this.#follow(event);
    this.#finish();
  };

  readonly #onCancel = ({ type, pointerId, target, currentTarget }: PointerEvent): void => {
    // A finger's own capture passes from the thumb to this, which is no loss.
    if (
      this.#drag?.pointerId === pointerId &&
      (type === 'pointercancel' || target === currentTarget)
    )
      this.interrupt();
  };

  #follow(event: PointerEvent): void {
    const drag = this.#drag!;
    const { min, max } = this.steps;
    drag.moved = true;
    drag.share = this.#shareOf(event, drag.share) ?? drag.share;
    this.#moveTo(this.steps.snap(min + (drag.share + (drag.offset ?? 0)) * (max - min)));
  }

  #moveTo(value: number): void {
    const { live, liveInterval } = this.node.props;
    this.preview(value);
    if (live && !this.block && this.draft === value) this.#pacer.offer(value, liveInterval);
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const { key, ctrlKey, altKey, metaKey } = event;
    const { min, max } = this.steps;
    const steps =
      ({ ArrowRight: this.rightwards, ArrowLeft: -this.rightwards }[key] ?? KEY_STEPS[key] ?? 0) *
      Math.sign(max - min);
    const end = { Home: min, End: max }[key];
    const ends =
      (key === 'Escape' && (this.#drag ?? this.#inRun)) || (key === 'Enter' && this.#inRun);
    if (ctrlKey || altKey || metaKey || !(ends || steps || end !== undefined)) return;
    event.preventDefault();
    if (ends) return key === 'Enter' ? this.#finish() : this.#undo();
    const from = this.position ?? this.#lastSent;
    if (this.#drag) return;
    if (end === undefined && from === undefined)
      return this.announce(this.say('There is no value to step from. Press Home or End.'));
    const to = end === undefined ? this.steps.move(from!, steps) : this.steps.snap(end);
    if ((to !== from || end !== undefined || this.#inRun) && this.#begin()) this.#moveTo(to);
  };

  /** For a tag that is only ever written. */
  get #lastSent(): number | undefined {
    const { status, value } = this.commander.request ?? {};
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
      void this.sendStored(start);
    this.cancel();
  }
}
