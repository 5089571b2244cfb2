import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { now, Timer } from '../../core/clock.js';
import { Invalid } from '../../core/convert.js';
import { DASHES } from '../../core/property-writer.js';
import type { Value } from '../../core/reading.js';
import { formatNumber } from '../../i18n/format-number.js';
import { message } from '../../i18n/message.js';
import { FieldElement } from '../../kit/control/field-element.js';
import { STEP_PAUSE, stepsOfKey } from '../../kit/control/keys.js';
import { decimalMark, parseNumber } from '../../kit/control/parse-number.js';
import { numberProperties } from '../../kit/control/steps.js';
import { clamp } from '../../kit/geometry.js';
import { type KeyLayout, keypadLayout } from '../../kit/keyboard/layouts.js';
import { numberStyles } from './styles.js';

/**
 * A field for a number, with steppers. The typed text is a draft until the operator presses Enter.
 *
 * @tag cgi-number
 * @fires {CustomEvent<{ value: string }>} cgi-enter-edit - The field has gained focus.
 * @fires {CustomEvent<{ value: string }>} cgi-exit-edit - The field has lost focus.
 * @cssstate draft - The field shows a draft.
 * @csspart label - The label.
 * @csspart field - The text field.
 * @csspart stepper - The buttons that step.
 * @csspart popup - The keypad.
 * @csspart status - The status line.
 */
export class NumberElement extends FieldElement.with({
  range: 'open',
  properties: {
    ...numberProperties,
    keypad: {
      type: 'boolean',
      alias: 'keyboard',
      description: 'Opens a keypad when the field is touched, for a screen with no keyboard.',
    },
  },
}) {
  static override styles = [FieldElement.styles, numberStyles];

  /** Sends the draft of a series of steps, once the operator has paused. */
  readonly #stepPause = new Timer(() => this.#finishSteps());

  protected override get keyLayout(): KeyLayout {
    const separators = this.steps.time?.separators ?? [decimalMark(this.language)];
    return keypadLayout(separators, this.#limitsText);
  }

  /** Leaves out the thousands separators, so that the text can be edited. */
  protected override toText(value: Value): string {
    if (typeof value !== 'number') return '';
    const { language } = this;
    const keepDecimalMark = (mark: string) => (mark === decimalMark(language) ? mark : '');
    const digits = this.steps.digits(value, language);
    if (this.steps.time) return digits;
    return digits.replace(/(?<=\p{Nd})[^\p{Nd}E](?=\p{Nd})/gu, keepDecimalMark);
  }

  protected override parse(text: string): Value | Invalid {
    if (this.isUnbound && !text.trim()) return '';
    const { steps } = this;
    const value = this.#parseText(text);
    if (value instanceof Invalid) return value;
    const suggest = (id: string, suggestion: number) =>
      new Invalid(this.localize(message(id, { value: this.formatValue(suggestion) })));
    if (value < steps.low || value > steps.high) return new Invalid(`${this.#limitsText}.`);
    if (steps.hasTooManyDecimals(value))
      return suggest('Use fewer decimals, as in {value}.', value);
    const isOffStep = this.props.step && steps.snap(value) !== value;
    return isOffStep ? suggest('The nearest step is {value}.', steps.snap(value)) : value;
  }

  /** Each press of + or − is a finished action, so an interruption sends the stepped value at once, and does not drop it. */
  protected override interrupt(): void {
    if (this.#stepPause.running && !this.restriction && this.gestures.hasSameCommandTarget)
      this.#finishSteps();
    super.interrupt();
  }

  protected override resetInput(): void {
    super.resetInput();
    this.#stepPause.stop();
  }

  protected override setTypedText(text: string): void {
    this.#stepPause.stop();
    super.setTypedText(text);
  }

  protected override submit(): boolean {
    this.#finishSteps();
    return super.submit();
  }

  protected override leave(): void {
    this.#finishSteps();
    super.leave();
  }

  protected override handleKey(event: KeyboardEvent): void {
    const count = stepsOfKey(event);
    if (!count) return super.handleKey(event);
    this.#step(count);
    event.preventDefault();
  }

  protected override render(): TemplateResult {
    const { low, high, unit, time } = this.steps;
    const value = this.draft ?? this.held ?? this.confirmed.value;
    const isKnown = typeof value === 'number';
    // A phone's decimal keyboard has no minus sign and no colon.
    const keyboard = low < 0 || time ? 'text' : 'decimal';
    return html`${this.renderLabel()}
      <div class="body">
        <div class="field" part="field">
          <input
            role="spinbutton"
            autocomplete="off"
            inputmode=${this.props.keypad ? 'none' : keyboard}
            aria-invalid=${!!this.inputError}
            aria-valuemin=${Number.isFinite(low) ? low : nothing}
            aria-valuemax=${Number.isFinite(high) ? high : nothing}
            aria-valuenow=${isKnown ? value : nothing}
            aria-valuetext=${isKnown ? this.formatValue(value) : nothing}
            placeholder=${this.isUnbound ? nothing : DASHES}
            @click=${this.#onFieldClick}
            @keyup=${this.#waitForMoreSteps}
          />
          <span class="muted" aria-hidden="true">${unit}</span>
        </div>
        ${this.#renderStepper(-1)} ${this.#renderStepper(1)}
      </div>`;
  }

  protected override updated(changes: PropertyValues): void {
    super.updated(changes);
    // A truncated number would look like a different number.
    this.input.style.minWidth = `${clamp(this.input.value.length + 0.5, 3, 24)}ch`;
  }

  #parseText(text: string): number | Invalid {
    const { time, unit } = this.steps;
    if (!time) return parseNumber(text, this.language, unit);
    const { value } = this.confirmed;
    const parsed = time.parse(text, typeof value === 'number' ? value : undefined);
    return (
      parsed ??
      new Invalid(this.localize(message('Write it as {format}.', { format: time.pattern })))
    );
  }

  #renderStepper(count: 1 | -1): TemplateResult {
    const label = this.labelOf();
    const name = label
      ? message(count > 0 ? 'Increase {label}' : 'Decrease {label}', { label })
      : message(count > 0 ? 'Increase' : 'Decrease');
    return html`<button
      type="button"
      tabindex="-1"
      part="stepper"
      aria-label=${this.localize(name)}
      aria-disabled=${!!this.restriction}
      @mousedown=${(event: Event) => event.preventDefault()}
      @blur=${() => this.afterBlur(() => this.#finishSteps())}
      @click=${({ target }: Event) => this.#onStepperClick(count, target as HTMLElement)}
    >
      ${count > 0 ? '+' : '−'}
    </button>`;
  }

  get #hasStepDraft(): boolean {
    return this.typedText === undefined && this.draft !== undefined;
  }

  get #limitsText(): string {
    const { low, high, unit, time } = this.steps;
    const digits = (limit: number) =>
      time?.format(limit, this.language) ?? formatNumber(limit, 'plain', this.language);
    const withUnit = (limit: number) => `${digits(limit)} ${unit}`.trim();
    const [hasLow, hasHigh] = [Number.isFinite(low), Number.isFinite(high)];
    if (hasLow && hasHigh) {
      const limits = { low: digits(low), high: withUnit(high) };
      return this.localize(message('From {low} to {high}', limits));
    }
    if (hasLow) return this.localize(message('At least {low}', { low: withUnit(low) }));
    return hasHigh ? this.localize(message('At most {high}', { high: withUnit(high) })) : '';
  }

  /** A step changes typed text, which still needs Enter. With no typed text, the steps are sent after a pause. */
  #step(count: number): void {
    const { typedText, confirmed, steps } = this;
    const typed = typedText === undefined ? undefined : this.#parseText(typedText);
    const current = this.draft ?? this.requested ?? confirmed.value;
    const from = typed ?? current ?? (this.isUnbound ? 0 : undefined);
    if (typeof from !== 'number') return this.commands.refuse('There is no value to step from.');
    const to = steps.move(from, count, confirmed.value);
    if (to instanceof Invalid) return this.commands.refuse(to.reason);
    if (typed !== undefined) return this.setTypedText(this.toText(to));
    this.#stepPause.stop();
    if (to !== from) this.preview(to);
  }

  #onStepperClick(count: number, stepper: HTMLElement): void {
    // Focus the stepper, so that a move to another control sends the steps first. Focusing the field would open a
    // keyboard.
    if (!this.shadowRoot!.activeElement) stepper.focus({ preventScroll: true });
    this.#step(count);
    this.#waitForMoreSteps();
  }

  #waitForMoreSteps(): void {
    if (this.#hasStepDraft) this.#stepPause.start(now() + STEP_PAUSE);
  }

  #finishSteps(): void {
    if (!this.#hasStepDraft) return;
    this.#stepPause.stop();
    if (this.isConfirmedAt(this.draft!)) this.clearDraft();
    else this.commit(this.draft!);
  }

  /** The first digit of the keypad replaces the shown value, as on a calculator. */
  #onFieldClick(): void {
    if (this.props.keypad) this.showKeyboard();
    if (this.input.inputMode === 'none' && this.typedText === undefined) this.input.select();
  }
}
