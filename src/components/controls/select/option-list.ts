import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyedList } from '../../../kit/panel/keyed-list.js';
import type { Moves } from '../../../kit/panel/keys.js';
import { choiceAfter } from '../../../kit/control/keys.js';
import type { Option } from './options.js';

/** What options need of their select. */
interface Chooser {
  confirmed(): Option | undefined;
  requested(): Option | undefined;
  blocked(): boolean;
  choose(option: Option): void;
}

/** The options of a select, in any variant, and the one that the keyboard is on. */
export class OptionList {
  options: readonly Option[] = [];
  /** Where the operator has put the keyboard. Until then, it is on the confirmed one. */
  marked: number | undefined;

  constructor(readonly select: Chooser) {}

  get current(): number {
    const index = this.marked ?? this.options.indexOf(this.select.confirmed()!);
    return Math.max(0, Math.min(index, this.options.length - 1));
  }

  /** The mark stays on its value. */
  replace(options: readonly Option[]): void {
    const marked = this.options[this.marked ?? -1];
    this.options = options;
    if (marked) this.marked = options.findIndex(({ value }) => value === marked.value);
  }

  choose(index = this.current): void {
    const option = this.options[index];
    if (option) this.select.choose(option);
  }

  /** Takes a key if it leads to an option, and gives that one's index. */
  follow(event: KeyboardEvent, moves?: Moves): number | undefined {
    const labels = this.options.map(({ label }) => label);
    const index = choiceAfter(event, this.current, labels, moves);
    if (index !== undefined) event.preventDefault();
    return index;
  }

  template(role: 'radio' | 'option'): unknown {
    const { current, select } = this;
    const [confirmed, requested] = [select.confirmed(), select.requested()];
    const radio = role === 'radio';
    const row = (option: Option, index: number): TemplateResult => {
      const classes = {
        option: true,
        confirmed: option === confirmed,
        requested: option === requested,
        active: index === current && !radio,
      };
      return html`<div
        id="option-${index}"
        class=${classMap(classes)}
        part="option"
        role=${role}
        tabindex=${radio ? (index === current ? 0 : -1) : nothing}
        aria-checked=${radio ? classes.confirmed : nothing}
        aria-selected=${radio ? nothing : classes.confirmed}
        aria-disabled=${option.disabled || select.blocked()}
        @focus=${() => (this.marked = index)}
        @click=${() => select.choose(option)}
      >
        ${option.label}
      </div>`;
    };
    return keyedList(this.options, ({ value }) => value, row);
  }
}
