import { html, type TemplateResult } from 'lit';
import { Invalid } from '../../../core/convert.js';
import { quote } from '../../../core/problem.js';
import { convertReading, type Reading, readingOf, type Value } from '../../../core/reading.js';
import type { ControlBinding } from '../../../kit/control/control-element.js';
import type { Select } from '../../../kit/control/control.js';
import { ControlView } from '../../../kit/control/control-view.js';
import { chooses, rightwardsIn } from '../../../kit/control/keys.js';
import { remarkOnState } from '../../../kit/control/remarks.js';
import { Dropdown, DROPDOWN_STYLES } from './dropdown.js';
import { OptionList } from './option-list.js';
import { type Option, optionFor, optionsOf } from './options.js';

const STYLES = `
:host { min-width: min(176px, 100%) }
.body { touch-action: manipulation }
.segments { display: flex; flex-wrap: wrap; gap: 2px; padding: 2px; border: 1px solid var(--_line); border-radius: 8px; background: var(--_surface) }
.segments .option { flex: 1 1 auto; justify-content: center; min-width: 64px; font-weight: 600; text-align: center }
.radio .option { padding: 0 8px; background: none; color: inherit }
.radio .option::before { content: ''; flex: none; box-sizing: border-box; width: 22px; height: 22px; border: 2px solid var(--_line); border-radius: 50% }
.radio .confirmed::before { border-color: var(--_value); background: var(--_value); box-shadow: inset 0 0 0 3px var(--_surface) }
.radio .option.requested { outline-color: var(--_value) }
.option[role='radio']:focus-visible { box-shadow: 0 0 0 2px var(--_surface), 0 0 0 4px var(--_value); z-index: 1 }
.option[role='radio']:focus-visible:not(.requested) { outline: none }
${DROPDOWN_STYLES}`;

export class SelectView extends ControlView<Select> {
  protected readonly styles = STYLES;
  readonly #list = new OptionList({
    confirmed: () => this.#confirmed,
    requested: () => this.#optionFor(this.requested),
    blocked: () => !!this.block,
    choose: (option) => this.#choose(option),
  });
  readonly #dropdown = new Dropdown(this.#list, this.gestures, () => this.update());
  #madeFrom: unknown[] = [];

  constructor(binding: ControlBinding<Select>) {
    super(binding);
    const all = {
      childList: true,
      subtree: true,
      characterData: true,
      attributeFilter: ['value', 'label', 'disabled', 'selected'],
    };
    new MutationObserver(() => {
      this.#madeFrom = [];
      this.node.onChange?.();
    }).observe(this.element, all);
  }

  protected convert(reading: Reading): Reading {
    const preset =
      this.alone &&
      this.node.props.value === undefined &&
      this.#list.options.find(({ selected }) => selected);
    if (preset) return readingOf(preset.value);
    return convertReading(
      reading,
      (value) =>
        this.#optionFor(value)?.value ??
        (this.bound.spec?.states ? value : new Invalid(`${quote(value)} is none of its options.`)),
    );
  }

  protected words(value: Value): string {
    return this.#optionFor(value)?.label ?? `${value}`;
  }

  protected override get remarks() {
    const { reading } = this;
    if (reading.value === null || this.#confirmed) return super.remarks;
    return [...super.remarks, remarkOnState(reading, this.words(reading.value), this.say)];
  }

  protected override configure(): void {
    const { options } = this.node.props;
    const { spec } = this.bound;
    const sources = [options, spec, this.say('Off'), this.say('On')];
    if (sources.every((source, i) => source === this.#madeFrom[i])) return;
    this.#madeFrom = sources;
    const made = optionsOf(
      options,
      this.element.querySelectorAll('option'),
      spec?.fault ? undefined : spec,
      this.say,
    );
    this.#list.replace(made instanceof Invalid ? [] : made);
    this.node.flag(
      '(options)',
      made instanceof Invalid ? { code: 'bad-value', message: made.reason } : undefined,
    );
  }

  protected override abandon(): void {
    this.#dropdown.open = false;
  }

  protected template(): TemplateResult {
    const { variant } = this.node.props;
    if (variant === 'dropdown') return html`${this.label}${this.#dropdown.template(this.name)}`;
    return html`${this.label}
      <div
        class="body ${variant}"
        role="radiogroup"
        aria-label=${this.name}
        aria-describedby="status"
        aria-disabled=${!!this.block}
        @keydown=${this.#onRadioKey}
        @focusout=${this.#onLeave}
      >
        ${this.#list.template('radio')}
      </div>`;
  }

  protected override rendered(): void {
    this.#dropdown.rendered(this.root);
  }

  get #confirmed(): Option | undefined {
    const { value, quality } = this.reading;
    return quality === 'stale' ? undefined : this.#optionFor(value);
  }

  #optionFor(value: Value | null | undefined): Option | undefined {
    return optionFor(this.#list.options, value);
  }

  /** The confirmed one can be chosen again, which is how Stop overtakes a pending Start. */
  #choose(option: Option): void {
    if (option.disabled || !this.gestures.begin('choice')) return;
    if (!this.alone || option !== this.#confirmed) this.commit(option.value);
    if (this.#dropdown.open) this.#dropdown.toggle(false);
    this.gestures.end('choice');
  }

  /** With a tag, arrows only move focus: the way from Hand to Auto must not command Off. */
  readonly #onRadioKey = (event: KeyboardEvent): void => {
    if (chooses(event)) return this.#list.choose();
    const index = this.#list.follow(event, { wraps: true, sideways: rightwardsIn(this.element) });
    if (index === undefined) return;
    this.find(`#option-${index}`)?.focus();
    if (this.alone) this.#list.choose(index);
    this.update();
  };

  readonly #onLeave = ({ relatedTarget }: FocusEvent): void => {
    if (!this.root.contains(relatedTarget as Node)) this.#list.marked = undefined;
    this.update();
  };
}
