import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { Invalid } from '../../core/convert.js';
import { DASHES } from '../../core/property-writer.js';
import { quote } from '../../core/problem.js';
import { convertReading, type Reading, readingOf, type Value } from '../../core/reading.js';
import type { StatusMessage } from '../../kit/commands/command-status.js';
import { ControlElement } from '../../kit/control/control-element.js';
import { choiceAfterKey, takeActivationKey, textDirectionOf } from '../../kit/control/keys.js';
import {
  type Option,
  optionFor,
  optionsOf,
  unmarkedValueMessage,
} from '../../kit/control/options.js';
import { keyedList } from '../../kit/panel/keyed-list.js';
import { PopupController } from '../../kit/panel/popup.js';
import { selectStyles } from './styles.js';

const OPTION_CHANGES = {
  childList: true,
  subtree: true,
  characterData: true,
  attributeFilter: ['value', 'label', 'disabled', 'selected'],
};

/**
 * Picks one of a few states, as segments, radio buttons or a drop-down. The confirmed state is highlighted.
 *
 * @tag cgi-select
 * @csspart label - The label.
 * @csspart option - One choice.
 * @csspart button - The closed drop-down.
 * @csspart popup - The open drop-down.
 * @csspart status - The status line.
 */
export class SelectElement extends ControlElement.with({
  properties: {
    options: {
      type: 'string',
      description:
        "The choices, such as `Hand, Auto` or `0: Stop; 1: Run`. By default, the `<option>` children or the tag's states.",
    },
    variant: {
      type: 'enum',
      values: ['segments', 'radio', 'dropdown'],
      default: 'segments',
      description: 'How the choices are shown.',
    },
    required: {
      type: 'boolean',
      description: 'The form cannot be submitted while nothing is chosen.',
    },
  },
}) {
  static override styles = selectStyles;

  #choices: readonly Option[] = [];
  /** The inputs from which `#choices` was read, so that the choices are not read again for each reading. */
  #choiceInputs: unknown[] = [];
  /** The option that the operator has moved the keyboard to. */
  #keyboardIndex: number | undefined;
  #isOpen = false;
  /** The option of the open drop-down that was last scrolled into view. */
  #scrolledTo: Element | null = null;

  constructor() {
    super();
    new PopupController(this, () => this.renderRoot.querySelector('.body')!);
    new MutationObserver(() => {
      this.#choiceInputs = [];
      this.node.invalidate();
    }).observe(this, OPTION_CHANGES);
  }

  protected override convert(reading: Reading): Reading {
    const isUnset = this.isUnbound && this.props.value === undefined;
    const preset = isUnset && this.#choices.find(({ selected }) => selected);
    if (preset) return readingOf(preset.value);
    return convertReading(reading, (value) => {
      const option = optionFor(this.#choices, value);
      if (option) return option.value;
      return this.tagSpec?.states
        ? value
        : new Invalid(`${quote(value)} is not one of the options.`);
    });
  }

  protected override formatValue(value: Value): string {
    const option = optionFor(this.#choices, value);
    return option ? this.translateLabel(option.label) : super.formatValue(value);
  }

  protected override offers(value: Value): boolean {
    const option = optionFor(this.#choices, value);
    return !!option && !option.disabled;
  }

  protected override statusMessages(standard: StatusMessage[]): StatusMessage[] {
    const { confirmed } = this;
    const isMarked = this.#confirmedOption && !this.#heldOption;
    if (confirmed.value === null || isMarked) return standard;
    const text = this.formatValue(confirmed.value);
    return [...standard, unmarkedValueMessage(confirmed, text, this.language)];
  }

  protected override configure(): void {
    const { tagSpec, language } = this;
    const { options } = this.props;
    const inputs = [options, tagSpec, this.localize('Off'), this.localize('On')];
    if (inputs.every((input, i) => input === this.#choiceInputs[i])) return;
    this.#choiceInputs = inputs;
    const spec = tagSpec?.fault ? undefined : tagSpec;
    const choices = optionsOf(options, this.querySelectorAll('option'), spec, language);
    const keyboardOption = this.#choices[this.#keyboardIndex ?? -1];
    this.#choices = choices instanceof Invalid ? [] : choices;
    // The keyboard stays on the same value.
    if (keyboardOption)
      this.#keyboardIndex = this.#choices.findIndex(({ value }) => value === keyboardOption.value);
    this.setMistake(choices instanceof Invalid ? choices.reason : undefined);
  }

  protected override resetInput(): void {
    this.#isOpen = false;
  }

  protected override render(): TemplateResult {
    const isDropdown = this.props.variant === 'dropdown';
    return html`${this.renderLabel()}${isDropdown ? this.#renderDropdown() : this.#renderGroup()}`;
  }

  protected override updated(): void {
    const active = this.renderRoot.querySelector('.active');
    // Feedback must not scroll the options away from under the operator.
    if (active !== this.#scrolledTo) active?.scrollIntoView({ block: 'nearest' });
    this.#scrolledTo = active;
  }

  #renderGroup(): TemplateResult {
    return html`<div
      class="body ${this.props.variant}"
      role="radiogroup"
      @keydown=${this.#onGroupKey}
      @focusout=${this.#onGroupFocusOut}
    >
      ${this.#renderOptions('radio')}
    </div>`;
  }

  #renderDropdown(): TemplateResult {
    const isOpen = this.#isOpen;
    const popup = () =>
      html`<div
        id="options"
        popover="manual"
        part="popup"
        role="listbox"
        aria-label=${this.accessibleName || nothing}
        @mousedown=${(event: Event) => event.preventDefault()}
      >
        ${this.#renderOptions('option')}
      </div>`;
    return html`<div
        class="body option dropdown"
        part="button"
        role="combobox"
        tabindex="0"
        aria-expanded=${isOpen}
        aria-controls=${isOpen ? 'options' : nothing}
        aria-activedescendant=${isOpen ? `option-${this.#activeIndex}` : nothing}
        @click=${() => this.#setOpen(!this.#isOpen)}
        @keydown=${this.#onDropdownKey}
        @blur=${() => this.#setOpen(false)}
      >
        ${this.translateLabel((this.#heldOption ?? this.#confirmedOption)?.label ?? DASHES)}
      </div>
      ${isOpen ? popup() : nothing}`;
  }

  #renderOptions(role: 'radio' | 'option'): unknown {
    const activeIndex = this.#activeIndex;
    const confirmed = this.#confirmedOption;
    const requested = optionFor(this.#choices, this.requested);
    const isRadio = role === 'radio';
    const renderOption = (option: Option, index: number): TemplateResult => {
      const classes = {
        option: true,
        confirmed: option === confirmed,
        requested: option === requested,
        active: index === activeIndex && !isRadio,
      };
      const tabIndex = index === activeIndex ? 0 : -1;
      return html`<div
        id="option-${index}"
        class=${classMap(classes)}
        part="option"
        role=${role}
        tabindex=${isRadio ? tabIndex : nothing}
        aria-checked=${isRadio ? classes.confirmed : nothing}
        aria-selected=${isRadio ? nothing : classes.confirmed}
        aria-disabled=${option.disabled || !!this.restriction}
        @focus=${() => {
          this.#keyboardIndex = index;
        }}
        @click=${() => this.#choose(option)}
      >
        ${this.translateLabel(option.label)}
      </div>`;
    };
    return keyedList(this.#choices, ({ value }) => value, renderOption);
  }

  /** A closed drop-down shows a recipe's edit in place of the confirmed option, as a field does. */
  get #heldOption(): Option | undefined {
    return this.props.variant === 'dropdown' ? optionFor(this.#choices, this.held) : undefined;
  }

  get #confirmedOption(): Option | undefined {
    const { value, quality } = this.confirmed;
    return quality === 'stale' ? undefined : optionFor(this.#choices, value);
  }

  /** The option that the keyboard is on. By default, the confirmed option. */
  get #activeIndex(): number {
    const index = this.#keyboardIndex ?? this.#choices.indexOf(this.#confirmedOption!);
    return Math.max(0, Math.min(index, this.#choices.length - 1));
  }

  /** The confirmed option can be chosen again, so that Stop can override a pending Start. */
  #choose(option: Option | undefined): void {
    if (!option || option.disabled || !this.gestures.begin('choice')) return;
    if (!this.isUnbound || option !== this.#confirmedOption) this.commit(option.value);
    if (this.#isOpen) this.#setOpen(false);
    this.gestures.end('choice');
  }

  /** An open drop-down is one gesture. */
  #setOpen(isOpen: boolean): void {
    this.#keyboardIndex = undefined;
    this.#isOpen = isOpen && this.gestures.begin('dropdown');
    if (!this.#isOpen) return this.gestures.end('dropdown');
    // Feedback must not move the highlight while the operator is about to press Enter.
    this.#keyboardIndex = this.#activeIndex;
    this.requestUpdate();
  }

  /** If a key moves to an option, prevents the key's default action and returns the index of that option. */
  #indexAfter(event: KeyboardEvent, moves?: { wraps: true; sideways: number }): number | undefined {
    const labels = this.#choices.map(({ label }) => this.translateLabel(label));
    const index = choiceAfterKey(event, this.#activeIndex, labels, moves);
    if (index !== undefined) event.preventDefault();
    return index;
  }

  /** With a tag, arrows only move the focus, so that moving from Hand past Off to Auto does not command Off. */
  #onGroupKey(event: KeyboardEvent): void {
    if (takeActivationKey(event)) return this.#choose(this.#choices[this.#activeIndex]);
    const index = this.#indexAfter(event, { wraps: true, sideways: textDirectionOf(this) });
    if (index === undefined) return;
    this.renderRoot.querySelector<HTMLElement>(`#option-${index}`)?.focus();
    if (this.isUnbound) this.#choose(this.#choices[index]);
    this.requestUpdate();
  }

  #onGroupFocusOut({ relatedTarget }: FocusEvent): void {
    if (!this.renderRoot.contains(relatedTarget as Node)) this.#keyboardIndex = undefined;
    this.requestUpdate();
  }

  #onDropdownKey(event: KeyboardEvent): void {
    const wasOpen = this.#isOpen;
    if (event.key === 'Escape' && wasOpen) {
      event.preventDefault();
      return this.#setOpen(false);
    }
    if (takeActivationKey(event))
      return wasOpen ? this.#choose(this.#choices[this.#activeIndex]) : this.#setOpen(true);
    const index = this.#indexAfter(event);
    if (!wasOpen && (index !== undefined || event.key === 'ArrowDown')) this.#setOpen(true);
    // The arrow that opens the drop-down does not move the highlight.
    if (index !== undefined && (wasOpen || !event.key.startsWith('Arrow')))
      this.#keyboardIndex = index;
    this.#scrolledTo = null;
    this.requestUpdate();
  }
}
