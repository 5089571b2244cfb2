import { html, type TemplateResult } from 'lit';

/** A search field over a list. */
export class SearchField {
  text = '';

  constructor(
    readonly label: string,
    readonly onChange: () => void,
  ) {}

  matches(rowText: string): boolean {
    return rowText.toLowerCase().includes(this.text.trim().toLowerCase());
  }

  render(): TemplateResult {
    return html`<input
      class="grow"
      type="search"
      aria-label=${this.label}
      placeholder=${this.label}
      .value=${this.text}
      @input=${this.#onInput}
    />`;
  }

  readonly #onInput = ({ target }: Event): void => {
    this.text = (target as HTMLInputElement).value;
    this.onChange();
  };
}
