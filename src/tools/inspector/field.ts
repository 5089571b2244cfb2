import { html, nothing, type TemplateResult } from 'lit';
import { attributeName, isReference, type PropertyMeta } from '../../core/property.js';
import { valueText } from './names.js';

type Input = HTMLInputElement | HTMLSelectElement;

interface FieldOptions {
  /** The value, written as in an attribute. */
  readonly text?: string | undefined;
  /** Shown below the field. */
  readonly note?: unknown;
  readonly disabled?: boolean;
  readonly onChange?: (text: string | undefined) => void;
}

/** The value of a field, written as in an attribute. */
export function attributeValueOf(input: Input): string | undefined {
  if (input.type === 'checkbox') return input.checked ? '' : undefined;
  return input.value || undefined;
}

/** A labelled checkbox, menu or text field, depending on the property's type. */
export function renderField(
  name: string,
  meta: PropertyMeta,
  options: FieldOptions = {},
): TemplateResult {
  const { note, onChange } = options;
  const changed = ({ target }: Event) => onChange?.(attributeValueOf(target as Input));
  return html`<div class="field" title=${meta.description ?? nothing} @change=${changed}>
    <label
      ><span class="truncate">${attributeName(name)}</span
      >${renderInput(name, meta, options)}</label
    >
    ${note}
  </div>`;
}

function renderInput(
  name: string,
  meta: PropertyMeta,
  { text, disabled }: FieldOptions,
): TemplateResult {
  const normalized = text?.trim().toLowerCase();
  const defaultText = valueText(meta.default);
  if (meta.type === 'boolean')
    return html`<input
      type="checkbox"
      name=${name}
      ?disabled=${disabled}
      .checked=${(normalized ?? 'false') !== 'false'}
    />`;
  if (meta.values) {
    return html`<select name=${name} ?disabled=${disabled}>
      <option value="" .selected=${!normalized}>${defaultText && `(${defaultText})`}</option>
      ${meta.values.map((value) => html`<option .selected=${value.toLowerCase() === normalized}>${value}</option>`)}
    </select>`;
  }
  const hint = isReference(meta) ? '#id' : defaultText;
  return html`<input
    name=${name}
    ?disabled=${disabled}
    autocomplete="off"
    spellcheck="false"
    placeholder=${meta.required ? 'required' : hint}
    .value=${text ?? ''}
  />`;
}
