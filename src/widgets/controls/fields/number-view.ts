import { html, nothing, type TemplateResult } from 'lit';
import { now, Timer } from '../../../core/clock.js';
import { Invalid } from '../../../core/convert.js';
import { DASHES } from '../../../core/drive.js';
import { formatNumber } from '../../../core/format-number.js';
import { asNumber, type Reading, type Value, withRange } from '../../../core/reading.js';
import type { NumberField } from '../control.js';
import { showBeside } from '../shared/popup.js';
import { KEY_STEPS, RUN_PAUSE, Steps } from '../shared/steps.js';
import { FIELD_STYLES, FieldView } from './field-view.js';
import { afterKey, keypad, KEYPAD_STYLES } from './keypad.js';
import { decimalMark, readNumber, ungrouped } from './read-number.js';

const STYLES = `${FIELD_STYLES}${KEYPAD_STYLES}
.body { display: flex; gap: 4px }
.body > button { flex: none; padding: 0; font-size: 20px }
input { font-weight: 600; text-align: end }`;

export class NumberView extends FieldView<NumberField> {
  protected readonly styles = STYLES;
  #steps = new Steps(this.node.props, undefined, true);
  #keypadOpen = false;
  /** The value when a run of steps began. */
  #start: number | undefined;
  readonly #pause = new Timer(() => this.#finishRun());

  protected convert(reading: Reading): Reading {
    return withRange(asNumber(reading), this.#steps.min, this.#steps.max);
  }

  protected words(value: Value): string {
    return typeof value === 'number' ? this.#steps.text(value, this.node.lang) : `${value}`;
  }

  protected textOf(value: Value): string {
    const { lang } = this.node;
    return value === '' ? '' : ungrouped(this.#steps.digits(value as number, lang), lang);
  }

  protected check(text: string): Value | Invalid {
    if (this.alone && !text.trim()) return '';
    const steps = this.#steps;
    const value = readNumber(text, this.node.lang, steps.unit);
    if (value instanceof Invalid) return value;
    if (value < steps.low || value > steps.high) return new Invalid(`${this.#limits}.`);
    const offStep = this.node.props.step && steps.snap(value) !== value;
    return offStep ? new Invalid(`The nearest step is ${this.words(steps.snap(value))}.`) : value;
  }

  protected override configure(): void {
    this.#steps = new Steps(this.node.props, this.bound.spec, true);
    const message = this.#steps.mistake;
    this.node.flag('(range)', message ? { code: 'bad-value', message } : undefined);
  }

  protected override abandon(): void {
    super.abandon();
    this.#pause.stop();
    this.#keypadOpen = false;
  }

  protected template(): TemplateResult {
    const { low, high, unit } = this.#steps;
    const { keypad: hasKeypad, label, required } = this.node.props;
    const value = this.draft ?? this.reading.value;
    const known = typeof value === 'number';
    const stepper = (steps: number, name: string, symbol: string) =>
      html`<button
        type="button"
        tabindex="-1"
        part="stepper"
        aria-label="${name} ${label}"
        aria-disabled=${!!this.block}
        @mousedown=${(event: Event) => event.preventDefault()}
        @click=${() => this.#onStepper(steps)}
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
            @blur=${() => this.onBlur()}
            @click=${this.#openKeypad}
            @keydown=${(event: KeyboardEvent) => this.onKey(event)}
            @keyup=${() => this.#inRun && this.#pause.start(now() + RUN_PAUSE)}
          />
          <span class="muted" aria-hidden="true">${unit}</span>
        </div>
        ${stepper(-1, 'Decrease', '−')} ${stepper(1, 'Increase', '+')}
      </div>
      ${this.#keypadOpen ? keypad(decimalMark(this.node.lang), this.#limits, this.#onKeypad) : nothing}`;
  }

  protected override rendered(): void {
    super.rendered();
    showBeside(this.find('[popover]'), this.element);
  }

  protected override type(text: string): void {
    this.#pause.stop();
    super.type(text);
  }

  protected override submit(): boolean {
    if (this.#inRun) this.#finishRun();
    const done = super.submit();
    this.end(...(done ? ['run', 'keypad'] : []));
    this.#keypadOpen &&= !done;
    return done;
  }

  protected override onBlur(): void {
    if (this.#inRun && this.element.isConnected) this.#finishRun();
    this.#keypadOpen = false;
    super.onBlur();
    this.end('keypad');
  }

  protected override onKey(event: KeyboardEvent): void {
    const steps = KEY_STEPS[event.key];
    if (steps && !event.ctrlKey && !event.altKey && !event.metaKey) {
      event.preventDefault();
      this.#step(steps);
    } else if (event.key === 'Escape' && this.#keypadOpen) {
      event.preventDefault();
      this.interrupt();
    } else super.onKey(event);
  }

  get #inRun(): boolean {
    return this.typed === undefined && this.draft !== undefined;
  }

  get #limits(): string {
    const { low, high, unit } = this.#steps;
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
        : readNumber(this.typed, this.node.lang, this.#steps.unit);
    const from =
      typed ?? this.draft ?? this.requested ?? this.reading.value ?? (this.alone ? 0 : undefined);
    if (typeof from !== 'number')
      return this.announce((this.error = 'There is no value to step from. Type one.'));
    const to = this.#steps.move(from, steps);
    if (typed !== undefined) return this.type(this.textOf(to));
    this.#pause.stop();
    if (!this.#inRun) this.#start = from;
    this.error = undefined;
    if (to !== from && this.begin('run')) this.preview(to);
  }

  #onStepper(steps: number): void {
    this.#step(steps);
    if (this.#inRun) this.#pause.start(now() + RUN_PAUSE);
  }

  #finishRun(): void {
    const { draft } = this;
    this.#pause.stop();
    if (draft !== undefined && draft !== this.#start) this.commit(draft);
    this.draft = undefined;
    this.end('run');
  }

  readonly #openKeypad = (): void => {
    this.#keypadOpen = this.node.props.keypad && this.begin('keypad');
    this.update();
  };

  /** The first key replaces the value, as on a calculator. */
  readonly #onKeypad = (key: string): void => {
    if (key === 'Enter') this.submit();
    else if (key === 'Cancel') this.interrupt();
    else
      this.type(afterKey(this.typed ?? (key === '±' || key === '⌫' ? this.input.value : ''), key));
  };
}
