import type { ReactiveElement } from 'lit';
import { localize } from '../../i18n/message.js';

/** What a form needs to know about a control. */
interface FormState {
  readonly value: string | null;
  readonly isDisabled: boolean;
  /** True if the control is `required` and empty. */
  readonly isMissing: boolean;
  /** What is wrong with the operator's input. */
  readonly error: string | undefined;
}

/** Connects a control to its form and its `<label>` elements, through `ElementInternals`. */
export class FormController {
  readonly internals: ElementInternals;
  readonly #host: ReactiveElement;

  constructor(host: ReactiveElement) {
    this.#host = host;
    this.internals = host.attachInternals();
  }

  /** The text of all the control's `<label>` elements. */
  get labelText(): string {
    return [...this.internals.labels].map((label) => label.textContent?.trim()).join(' ');
  }

  /** A disabled control submits no value, and is always valid. */
  update({ value, isDisabled, isMissing, error }: FormState, lang: string | undefined): void {
    const { internals } = this;
    internals.setFormValue(isDisabled ? null : value);
    if (isDisabled || !(error || isMissing)) return internals.setValidity({});
    const field = this.#host.shadowRoot!.querySelector<HTMLElement>('input, [tabindex="0"]');
    const flags = error ? { badInput: true } : { valueMissing: true };
    internals.setValidity(flags, error || localize('Give this a value.', lang), field ?? undefined);
  }
}
