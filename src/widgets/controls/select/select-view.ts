import { html, nothing, type TemplateResult } from 'lit';
import { Invalid } from '../../../core/convert.js';
import { quote } from '../../../core/problem.js';
import { convertReading, type Reading, readingOf, type Value } from '../../../core/reading.js';
import { DASHES } from '../../../core/drive.js';
import { keyedList } from '../../panel/keyed-list.js';
import type { ControlBinding } from '../control-element.js';
import type { Select } from '../control.js';
import { chooses, classes, indexAfter, isRightToLeft } from '../shared/choices.js';
import { ControlView } from '../shared/control-view.js';
import { showBeside } from '../shared/popup.js';
import { remarkOnState } from '../shared/remarks.js';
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
.dropdown { justify-content: space-between; border: 1px solid var(--_line); border-radius: 6px; background: var(--_surface); font-weight: 600 }
.dropdown::after { content: ''; flex: none; width: 8px; height: 8px; margin-top: -4px; border: solid; border-width: 0 2px 2px 0; rotate: 45deg }
:host(:state(pending)) .dropdown { border: 1px dashed var(--_value) }
[popover] { min-width: 176px; padding: 4px }`;

export class SelectView extends ControlView<Select> {
  protected readonly styles = STYLES;
  #options: readonly Option[] = [];
  #madeFrom: unknown[] = [];
  /** The one that the keyboard is on. */
  #active: number | undefined;
  #open = false;
  #revealed: Element | null = null;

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
      this.#options.find(({ selected }) => selected);
    if (preset) return readingOf(preset.value);
    return convertReading(
      reading,
      (value) =>
        optionFor(this.#options, value)?.value ??
        (this.bound.spec?.states ? value : new Invalid(`${quote(value)} is none of its options.`)),
    );
  }

  protected words(value: Value): string {
    return optionFor(this.#options, value)?.label ?? `${value}`;
  }

  protected override get remarks() {
    const { reading } = this;
    if (reading.value === null || this.#confirmed) return super.remarks;
    return [...super.remarks, remarkOnState(reading, this.words(reading.value), this.say)];
  }

  protected override configure(): void {
    const [{ options }, { spec }] = [this.node.props, this.bound];
    const sources = [options, spec, this.say('Off'), this.say('On')];
    if (sources.every((source, i) => source === this.#madeFrom[i])) return;
    this.#madeFrom = sources;
    const made = optionsOf(
      options,
      this.element.querySelectorAll('option'),
      spec?.fault ? undefined : spec,
      this.say,
    );
    const marked = this.#options[this.#active ?? -1]?.value;
    this.#options = made instanceof Invalid ? [] : made;
    if (marked !== undefined)
      this.#active = this.#options.findIndex(({ value }) => value === marked);
    this.node.flag(
      '(options)',
      made instanceof Invalid ? { code: 'bad-value', message: made.reason } : undefined,
    );
  }

  protected override abandon(): void {
    this.#open = false;
  }

  protected template(): TemplateResult {
    const { variant } = this.node.props;
    if (variant === 'dropdown') return html`${this.label}${this.#dropdown()}`;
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
        ${this.#all('radio')}
      </div>`;
  }

  protected override rendered(): void {
    showBeside(this.find('[popover]'), this.find('.body')!);
    const active = this.find('.active');
    // Feedback must not scroll the options away from under the operator.
    if (active !== this.#revealed) active?.scrollIntoView({ block: 'nearest' });
    this.#revealed = active;
  }

  get #confirmed(): Option | undefined {
    const { value, quality } = this.reading;
    return quality === 'stale' ? undefined : optionFor(this.#options, value);
  }

  get #current(): number {
    const index = this.#active ?? this.#options.indexOf(this.#confirmed!);
    return Math.max(0, Math.min(index, this.#options.length - 1));
  }

  #all(role: 'radio' | 'option') {
    return keyedList(
      this.#options,
      ({ value }) => value,
      (option, index) => this.#option(option, index, role),
    );
  }

  #option(option: Option, index: number, role: 'radio' | 'option'): TemplateResult {
    const confirmed = option === this.#confirmed;
    const active = index === this.#current;
    const radio = role === 'radio';
    return html`<div
      id="option-${index}"
      class=${classes({ option, confirmed, active: active && !radio, requested: option === optionFor(this.#options, this.requested) })}
      part="option"
      role=${role}
      tabindex=${radio ? (active ? 0 : -1) : nothing}
      aria-checked=${radio ? confirmed : nothing}
      aria-selected=${radio ? nothing : confirmed}
      aria-disabled=${!!(option.disabled || this.block)}
      @focus=${() => (this.#active = index)}
      @click=${() => this.#choose(option)}
    >
      ${option.label}
    </div>`;
  }

  #dropdown(): TemplateResult {
    const open = this.#open;
    return html`<div
        class="body option dropdown"
        part="button"
        role="combobox"
        tabindex="0"
        aria-label=${this.name}
        aria-describedby="status"
        aria-disabled=${!!this.block}
        aria-expanded=${open}
        aria-controls=${open ? 'options' : nothing}
        aria-activedescendant=${open ? `option-${this.#current}` : nothing}
        @click=${() => this.#setOpen(!open)}
        @keydown=${this.#onDropdownKey}
        @blur=${() => this.#setOpen(false)}
      >
        ${this.#confirmed?.label ?? DASHES}
      </div>
      ${
        open
          ? html`<div
              id="options"
              popover="manual"
              part="popup"
              role="listbox"
              aria-label=${this.name}
              @mousedown=${(event: Event) => event.preventDefault()}
            >
              ${this.#all('option')}
            </div>`
          : nothing
      }`;
  }

  #setOpen(open: boolean): void {
    this.#active = undefined;
    this.#open = open && this.gestures.begin('open');
    // Feedback must not move the mark while the operator is about to press Enter.
    if (this.#open) this.#active = this.#current;
    if (this.#open) this.update();
    else this.gestures.end('open');
  }

  /** The confirmed one can be chosen again, which is how Stop overtakes a pending Start. */
  #choose(option: Option | undefined): void {
    if (!option || option.disabled || !this.gestures.begin('choice')) return;
    if (!this.alone || option !== this.#confirmed) this.commit(option.value);
    if (this.#open) this.#setOpen(false);
    this.gestures.end('choice');
  }

  #indexAfter(
    event: KeyboardEvent,
    options?: Parameters<typeof indexAfter>[3],
  ): number | undefined {
    const index = indexAfter(
      event,
      this.#current,
      this.#options.map(({ label }) => label),
      options,
    );
    if (index !== undefined) event.preventDefault();
    return index;
  }

  /** With a tag, arrows only move focus: the way from Hand to Auto must not command Off. */
  readonly #onRadioKey = (event: KeyboardEvent): void => {
    if (chooses(event)) return this.#choose(this.#options[this.#current]);
    const index = this.#indexAfter(event, {
      wraps: true,
      sideways: isRightToLeft(this.element) ? -1 : 1,
    });
    if (index === undefined) return;
    this.find(`#option-${index}`)?.focus();
    if (this.alone) this.#choose(this.#options[index]);
    this.update();
  };

  readonly #onLeave = ({ relatedTarget }: FocusEvent): void => {
    if (!this.root.contains(relatedTarget as Node)) this.#active = undefined;
    this.update();
  };

  readonly #onDropdownKey = (event: KeyboardEvent): void => {
    if (event.key === 'Escape' && this.#open) {
      event.preventDefault();
      return this.#setOpen(false);
    }
    if (chooses(event))
      return this.#open ? this.#choose(this.#options[this.#current]) : this.#setOpen(true);
    const index = this.#indexAfter(event);
    const wasOpen = this.#open;
    if (!wasOpen && (index !== undefined || event.key === 'ArrowDown')) this.#setOpen(true);
    if (index !== undefined && (wasOpen || !event.key.startsWith('Arrow'))) this.#active = index;
    this.update();
  };
}
