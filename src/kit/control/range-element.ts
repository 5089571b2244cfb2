import { type CSSResultGroup, html, type TemplateResult } from 'lit';
import { now, Timer } from '../../core/clock.js';
import { Invalid } from '../../core/convert.js';
import { DASHES } from '../../core/property-writer.js';
import { type Reading, readingOf } from '../../core/reading.js';
import { message } from '../../i18n/message.js';
import { pointInBox } from '../../markup/input/corners.js';
import { DragController } from '../../markup/input/drag-controller.js';
import { hasModifier } from '../../markup/input/key-meaning.js';
import { isMultiTouch } from '../../markup/input/taps.js';
import type { Point } from '../../nodes/box.js';
import { qualityStatus, rangeStatus } from '../../nodes/status.js';
import type { StatusMessage } from '../commands/command-status.js';
import { clamp } from '../geometry.js';
import { ControlElement } from './control-element.js';
import { STEP_PAUSE, stepsOfKey } from './keys.js';
import { RateLimiter } from './rate-limiter.js';
import { numberProperties } from './steps.js';
import { rangeStyles } from './styles.js';

/** The state of a drag. Both numbers are fractions of the range. */
interface DragState {
  /** The distance from the pointer to the thumb, if the pointer went down on the thumb. */
  readonly thumbOffset: number | undefined;
  fraction: number;
  hasMoved: boolean;
}

/**
 * The base class of sliders and knobs. A drag or a series of keys makes a draft, and the end of that gesture sends
 * one command. A subclass draws the range, and says which point of the drawing means which value.
 */
export abstract class RangeElement extends ControlElement.with({
  range: 'bounded',
  properties: {
    ...numberProperties,
    live: {
      type: 'boolean',
      description: 'Writes while the thumb moves, and not only on release.',
    },
    liveInterval: {
      type: 'duration',
      default: 200,
      min: 20,
      description: 'With `live`, the shortest time between two writes.',
    },
  },
}) {
  static override styles: CSSResultGroup = rangeStyles;

  /** The value when the gesture began, in the unit of the tag. */
  #startValue: number | undefined;
  #dragState: DragState | undefined;
  readonly #liveWrites = new RateLimiter((value) => void this.send(this.toTagUnit(value)));
  readonly #keyPause = new Timer(() => this.#finishGesture());
  readonly #drag = new DragController({
    start: (event) => this.#onPointerDown(event),
    accepts: (dx, dy, { pointerType }) =>
      pointerType !== 'touch' || !this.isScroll(dx, dy, this.#dragState?.thumbOffset !== undefined),
    move: (event) => this.#moveToPointer(event),
    end: (event, isTap) => this.#onPointerUp(event, isTap),
    cancel: () => this.interrupt(),
  });

  /**
   * The fraction of the range at a point of the drawing, or nothing where the drawing takes no press.
   * @param point Both x and y are fractions of the drawing's size, from 0 to 1.
   * @param previous The last result in this drag.
   */
  protected abstract fractionAt(point: Point, previous: number | undefined): number | undefined;

  /** Whether the browser is about to scroll the page for a finger that has moved by so many pixels. */
  protected abstract isScroll(dx: number, dy: number, isOnThumb: boolean): boolean;

  /** 1 if the right arrow key moves towards `max`, and -1 if it moves towards `min`. */
  protected get rightArrowDirection(): number {
    return 1;
  }

  /** Where the thumb is: at the draft, else at the requested value, else at the confirmed value. */
  protected get thumbValue(): number | undefined {
    return (this.draft ?? this.requested ?? this.#confirmedValue) as number | undefined;
  }

  /** The value that the fill and the number show. With a tag, this is always the confirmed value. */
  protected get filledValue(): number | undefined {
    return this.isUnbound ? this.thumbValue : this.#confirmedValue;
  }

  /** True while the thumb shows a value that is not confirmed. */
  protected get isThumbRequested(): boolean {
    return !this.isUnbound && (this.draft ?? this.requested) !== undefined;
  }

  protected get valueText(): string {
    const { filledValue } = this;
    return filledValue === undefined ? DASHES : this.formatValue(filledValue);
  }

  /** Renders the element that takes pointers and keys. The drawing lies in its `.frame`, and has a `.thumb`. */
  protected renderRange(
    orientation: 'horizontal' | 'vertical',
    drawing: TemplateResult,
  ): TemplateResult {
    const { low, high } = this.steps;
    const value = (this.draft ?? this.#confirmedValue) as number | undefined;
    return html`<div
      class="body drawn"
      role="slider"
      tabindex="0"
      aria-orientation=${orientation}
      aria-valuemin=${low}
      aria-valuemax=${high}
      aria-valuenow=${clamp(value ?? low, low, high)}
      aria-valuetext=${this.#ariaValueText(value)}
      @pointerdown=${this.#drag}
      @keydown=${this.#onKeyDown}
      @keyup=${this.#onKeyUp}
      @blur=${this.#onBlur}
    >
      <div class="frame corners"><s></s><s></s><s></s>${drawing}</div>
    </div>`;
  }

  protected override convert(reading: Reading): Reading {
    const isUnset = this.isUnbound && this.props.value === undefined;
    return isUnset ? readingOf(this.steps.snap(this.steps.min)) : super.convert(reading);
  }

  protected override statusMessages(standard: StatusMessage[]): StatusMessage[] {
    if (this.draft === undefined || this.isUnbound) return standard;
    const words = this.localize(message('Set to {value}', { value: this.formatValue(this.draft) }));
    const withoutSending = standard.filter(({ color }) => color !== 'value');
    return [{ words, color: 'value' }, ...withoutSending];
  }

  /** In live mode the machine has begun to move, so the gesture ends at the operator's last value. */
  protected override interrupt(): void {
    const hasSent = this.#liveWrites.lastSent !== undefined;
    if (hasSent && this.isConnected && this.gestures.hasSameCommandTarget && !this.restriction)
      this.#finishGesture();
    super.interrupt();
  }

  protected override resetInput(): void {
    this.#drag.stop();
    this.#dragState = undefined;
    this.#startValue = undefined;
    this.#keyPause.stop();
    this.#liveWrites.reset();
  }

  get #confirmedValue(): number | undefined {
    return (this.confirmed.value as number | null) ?? undefined;
  }

  get #hasKeyDraft(): boolean {
    return !this.#dragState && this.draft !== undefined;
  }

  #ariaValueText(value: number | undefined): string {
    const { confirmed, draft } = this;
    const words = value === undefined ? [] : [this.formatValue(value)];
    const statuses = [qualityStatus({ ...confirmed, arrived: undefined }), rangeStatus(confirmed)];
    if (draft === undefined) {
      for (const status of statuses) if (status) words.push(this.localize(status.words));
    }
    return words.join(', ');
  }

  #beginGesture(): boolean {
    if (this.draft === undefined) this.#startValue = this.toTagUnit(this.#confirmedValue);
    this.#keyPause.stop();
    return this.gestures.begin('range');
  }

  #moveTo(value: number): void {
    const { live, liveInterval } = this.props;
    this.preview(value);
    // A listener of `input` may have ended the gesture.
    if (live && !this.holdsEdits && !this.restriction && this.draft === value)
      this.#liveWrites.write(value, liveInterval);
  }

  #finishGesture(): void {
    const { draft } = this;
    const { lastSent } = this.#liveWrites;
    this.resetInput();
    if (draft !== undefined && (lastSent !== undefined || !this.isConfirmedAt(draft)))
      this.commit(draft, { alreadySent: lastSent === draft });
    else this.clearDraft();
    this.gestures.end('range');
  }

  /** If live mode has already written a value, the value from before the gesture is written back. */
  #undo(): void {
    const startValue = this.#startValue;
    const { lastSent } = this.#liveWrites;
    if (
      startValue !== undefined &&
      lastSent !== undefined &&
      lastSent !== this.toDisplayUnit(startValue)
    )
      this.send(startValue);
    this.cancel();
  }

  #fractionUnder(event: PointerEvent, previous?: number): number | undefined {
    return this.fractionAt(pointInBox([...this.renderRoot.querySelectorAll('s')], event), previous);
  }

  #onPointerDown(event: PointerEvent): boolean {
    const fraction = this.#fractionUnder(event);
    if (fraction === undefined || !this.#beginGesture()) return false;
    const isOnThumb = !!(event.target as Element).closest('.thumb');
    const thumbOffset = isOnThumb ? this.steps.fractionOf(this.thumbValue!) - fraction : undefined;
    this.#dragState = { thumbOffset, fraction, hasMoved: false };
    (event.currentTarget as HTMLElement).focus({ preventScroll: true });
    // A touch may still become a scroll of the page, so it does not move the thumb yet.
    if (!isOnThumb && event.pointerType !== 'touch') this.#moveToPointer(event);
    return !!this.#dragState;
  }

  #moveToPointer(event: PointerEvent): void {
    const dragState = this.#dragState;
    if (!dragState) return;
    const { min, max } = this.steps;
    dragState.hasMoved = true;
    dragState.fraction = this.#fractionUnder(event, dragState.fraction) ?? dragState.fraction;
    this.#moveTo(
      this.steps.snap(min + (dragState.fraction + (dragState.thumbOffset ?? 0)) * (max - min)),
    );
  }

  #onPointerUp(event: PointerEvent, isTap: boolean): void {
    const { hasMoved, thumbOffset } = this.#dragState!;
    const isTapOnTrack = isTap && thumbOffset === undefined && !isMultiTouch(event);
    if (hasMoved || isTapOnTrack) this.#moveToPointer(event);
    this.#finishGesture();
  }

  #onBlur(): void {
    this.afterBlur(() => {
      if (this.#hasKeyDraft) this.#finishGesture();
      else if (this.#dragState) this.interrupt();
    });
  }

  #onKeyUp(): void {
    if (this.#hasKeyDraft) this.#keyPause.start(now() + STEP_PAUSE);
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (hasModifier(event)) return;
    const { key } = event;
    const { min, max } = this.steps;
    const endValue = { Home: min, End: max }[key];
    const horizontalStep = { ArrowRight: 1, ArrowLeft: -1 }[key];
    const count = horizontalStep ? horizontalStep * this.rightArrowDirection : stepsOfKey(event);
    if (key === 'Enter' && this.#hasKeyDraft) this.#finishGesture();
    else if (key === 'Escape' && (this.#hasKeyDraft || this.#dragState)) this.#undo();
    else if (endValue !== undefined) this.#moveByKey(this.steps.snap(endValue));
    else if (count && min !== max) this.#step(count * Math.sign(max - min));
    else return;
    event.preventDefault();
  }

  #step(count: number): void {
    if (this.#dragState) return;
    const from = this.thumbValue ?? this.#sentValue;
    if (from === undefined)
      return this.announce(this.localize('There is no value to step from. Press Home or End.'));
    const to = this.steps.move(from, count, this.#confirmedValue);
    if (to instanceof Invalid) this.commands.refuse(to.reason);
    else if (to !== from || this.#hasKeyDraft) this.#moveByKey(to);
  }

  #moveByKey(value: number): void {
    if (!this.#dragState && this.#beginGesture()) this.#moveTo(value);
  }

  /** The last value that was sent to a tag with no feedback. */
  get #sentValue(): number | undefined {
    const { status, value } = this.commands.shown ?? {};
    return status === 'sent' ? this.toDisplayUnit(value as number) : undefined;
  }
}
