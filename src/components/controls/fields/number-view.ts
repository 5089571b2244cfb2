import { html, nothing, type TemplateResult } from 'lit';
import { now, Timer } from '../../../core/clock.js';
import { Invalid } from '../../../core/convert.js';
import { DASHES } from '../../../core/drive.js';
import { formatNumber } from '../../../i18n/format-number.js';
import type { Reading, Value } from '../../../core/reading.js';
import { hasModifier } from '../../../markup/input/key-meaning.js';
import type { NumberField } from '../../../kit/control/control.js';
import { KEY_STEPS, RUN_PAUSE } from '../../../kit/control/keys.js';
import { showBeside } from '../../../kit/panel/popup.js';
import { Steps, stepsOf } from '../../../kit/control/steps.js';
import { FIELD_STYLES, FieldView } from './field-view.js';
import { afterKey, keypad, KEYPAD_STYLES } from './keypad.js';
import { decimalMark, readNumber, ungrouped } from './read-number.js';

const STYLES = `${FIELD_STYLES}${KEYPAD_STYLES}
:host { min-width: min-content }
.body { display: flex; flex-wrap: wrap; gap: 4px }
.field { min-width: min-content; direction: ltr; white-space: nowrap }
.body > button { flex: none; padding: 0; font-size: 20px }
input { font-weight: 600; text-align: end }`;

export class NumberView extends FieldView<NumberField> {
  protected readonly styles = STYLES;
  protected override steps = new Steps(this.node.props, undefined, true);
  #keypadOpen = false;
  readonly #pause = new Timer(() => this.#finishRun());

  protected convert(reading: Reading): Reading {
    return this.steps.read(reading);
  }

  protected words(value: Value): string {
    return typeof value === 'number' ? this.steps.text(value, this.node.lang) : `${value}`;
  }

  protected textOf(value: Value): string {
    const { lang } = this.node;
    return value === '' ? '' : ungrouped(this.steps.digits(value as number, lang), lang);
  }

  protected check(text: string): Value | Invalid {
    if (this.alone && !text.trim()) return '';
    const steps = this.steps;
    const value = readNumber(text, this.node.lang, steps.unit);
    if (value instanceof Invalid) return value;
    if (value < steps.low || value > steps.high) return new Invalid(`${this.say(this.#limits)}.`);
    if (steps.hides(value)) return new Invalid(`Use fewer decimals, as in ${this.words(value)}.`);
    const offStep = this.node.props.step && steps.snap(value) !== value;
    return offStep ? new Invalid(`The nearest step is ${this.words(steps.snap(value))}.`) : value;
  }

  protected override configure(): void {
    this.adopt(stepsOf(this.node, this.bound, true));
  }

  /** The steps were taken, and only waited for more. */
  override interrupt(): void {
    if (this.#pause.running && !this.block && this.gestures.onItsDevice) this.#finishRun();
    super.interrupt();
  }

  protected override abandon(): void {
    super.abandon();
    this.#pause.stop();
    this.#keypadOpen = false;
  }

  protected template(): TemplateResult {
    const { low, high, unit } = this.steps;
    const { keypad: hasKeypad, label, required } = this.node.props;
    const value = this.draft ?? this.reading.value;
    const known = typeof value === 'number';
    const stepper = (steps: number, name: string, symbol: string) =>
      html`<button
        type="button"
        tabindex="-1"
        part="stepper"
        aria-label=${this.say(`${name} ${label}`.trim())}
        aria-disabled=${!!this.block}
        @mousedown=${(event: Event) => event.preventDefault()}
        @blur=${() => this.afterBlur(() => this.#inRun && this.#finishRun())}
        @click=${({ target }: Event) => this.#onStepper(steps, target as HTMLElement)}
      >
        ${symbol}
      </button>`;
    return html`${this.label}
      <div class="body">
        <div class="field" part="field">
          <input
            role="spinbutton"
            autocomplete="off"
            inputmode=${hasKeypad ? 'none' : low < 0 ? 'text' : 'decimal'}
            aria-label=${this.name}
            aria-describedby="status"
            aria-disabled=${!!this.block}
            aria-required=${required}
            aria-invalid=${!!this.error}
            aria-valuemin=${Number.isFinite(low) ? low : nothing}
            aria-valuemax=${Number.isFinite(high) ? high : nothing}
            aria-valuenow=${known ? value : nothing}
            aria-valuetext=${known ? this.words(value) : nothing}
            placeholder=${this.alone ? nothing : DASHES}
            ?readonly=${this.block?.state === 'disabled'}
            @input=${this.onInput}
            @focus=${this.onFocus}
            @blur=${() => this.afterBlur(() => this.onBlur())}
            @click=${this.#openKeypad}
            @keydown=${(event: KeyboardEvent) => this.onKey(event)}
            @keyup=${() => this.#inRun && this.#pause.start(now() + RUN_PAUSE)}
          />
          <span class="muted" aria-hidden="true">${unit}</span>
        </div>
        ${stepper(-1, 'Decrease', '−')} ${stepper(1, 'Increase', '+')}
      </div>
      ${this.#keypadOpen ? keypad(decimalMark(this.node.lang), this.say(this.#limits), this.#onKeypad, this.say) : nothing}`;
  }

  protected override rendered(): void {
    super.rendered();
    // A number that is cut short is another number.
    this.input.style.minWidth = `${Math.min(24, Math.max(3, this.input.value.length + 0.5))}ch`;
    showBeside(this.find('[popover]'), this.element);
  }

  protected override type(text: string): void {
    this.#pause.stop();
    super.type(text);
  }

  protected override submit(): boolean {
    if (this.#inRun) this.#finishRun();
    if (!super.submit()) return false;
    this.#keypadOpen = false;
    this.gestures.end('run', 'keypad');
    return true;
  }

  protected override onBlur(): void {
    if (this.#inRun) this.#finishRun();
    this.#keypadOpen = false;
    super.onBlur();
    this.gestures.end('keypad');
  }

  protected override onKey(event: KeyboardEvent): void {
    const steps = KEY_STEPS[event.key];
    if (steps && !hasModifier(event)) {
      event.preventDefault();
      this.#step(steps);
    } else if (event.key === 'Escape' && this.#keypadOpen) {
      event.preventDefault();
      this.cancel();
    } else super.onKey(event);
  }

  get #inRun(): boolean {
    return this.typed === undefined && this.draft !== undefined;
  }

  get #limits(): string {
    const { low, high, unit } = this.steps;
    const [from, to] = [low, high].map(
      (limit) => Number.isFinite(limit) && formatNumber(limit, 'plain', this.node.lang),
    );
    const words =
      from && to ? `From ${from} to ${to}` : from ? `At least ${from}` : to ? `At most ${to}` : '';
    return words && `${words} ${unit}`.trim();
  }

  /** In a typed draft it only changes that. Otherwise it is part of a run, which sends by itself. */
  #step(steps: number): void {
    const typed =
      this.typed === undefined
        ? undefined
        : readNumber(this.typed, this.node.lang, this.steps.unit);
    const from =
      typed ?? this.draft ?? this.requested ?? this.reading.value ?? (this.alone ? 0 : undefined);
    if (typeof from !== 'number')
      return this.commands.refuse(this.bound.target, '', 'There is no value to step from.');
    const to = this.steps.move(from, steps, this.reading.value);
    if (to instanceof Invalid) return this.commands.refuse(this.bound.target, '', to.reason);
    if (typed !== undefined) return this.type(this.textOf(to));
    this.#pause.stop();
    this.error = undefined;
    if (to !== from && this.gestures.begin('run')) this.preview(to);
  }

  #onStepper(steps: number, stepper: HTMLElement): void {
    // So that going on to another control ends the run first. The field would open a keyboard.
    if (!this.root.activeElement) stepper.focus({ preventScroll: true });
    this.#step(steps);
    if (this.#inRun) this.#pause.start(now() + RUN_PAUSE);
  }

  #finishRun(): void {
    const { draft } = this;
    this.#pause.stop();
    if (draft !== undefined && !this.isAlready(draft)) this.commit(draft);
    this.draft = undefined;
    this.gestures.end('run');
  }

  readonly #openKeypad = (): void => {
    this.#keypadOpen = this.node.props.keypad && this.gestures.begin('keypad');
    this.update();
  };

  readonly #onKeypad = (key: string): void => {
    if (key === 'Enter') this.submit();
    else if (key === 'Cancel') this.cancel();
    else this.type(afterKey(key, this.typed, this.input.value));
  };
}
