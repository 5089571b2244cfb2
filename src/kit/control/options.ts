import { Invalid, toBoolean } from '../../core/convert.js';
import type { Reading, Value } from '../../core/reading.js';
import { asScalar, isSame, toStates } from '../../data/tags/states.js';
import type { TagSpec } from '../../data/tags/tag-spec.js';
import { localize, message } from '../../i18n/message.js';
import type { StatusMessage } from '../commands/command-status.js';

export interface Option {
  /** In the type of the tag. */
  readonly value: Value;
  readonly label: string;
  readonly disabled?: boolean;
  readonly selected?: boolean;
}

/** Each option is rendered as an element, whether it is in view or not. */
const MAX_OPTIONS = 1000;

/** Reads the choices of a control from an `options` attribute, else from `<option>` elements, else from its tag. */
export function optionsOf(
  attribute: string | undefined,
  elements: Iterable<Pick<HTMLOptionElement, 'value' | 'label' | 'disabled' | 'defaultSelected'>>,
  tag: TagSpec | undefined,
  lang: string | undefined,
): Option[] | Invalid {
  const listed = attribute ? toStates(attribute) : [];
  if (listed instanceof Invalid) return new Invalid(`options: ${listed.reason}`);
  const children = [...elements].map(({ value, label, disabled, defaultSelected }) => ({
    code: value,
    name: label,
    disabled,
    selected: defaultSelected,
  }));
  const own: { code: string; name: string }[] = listed.length ? listed : children;
  if ((own.length || (tag?.states?.length ?? 0)) > MAX_OPTIONS)
    return new Invalid(`it has more than ${MAX_OPTIONS} options. Use a <cgi-list>.`);
  if (!own.length && tag?.type === 'boolean')
    return [
      { value: false, label: localize('Off', lang) },
      { value: true, label: localize('On', lang) },
    ];
  if (!own.length) return tag?.states?.map(({ name }) => ({ value: name, label: name })) ?? [];
  const options = [];
  for (const { code, name, ...flags } of own) {
    const value =
      tag?.convert?.(code) ??
      (tag?.type === 'boolean' ? toBoolean(code) : tag?.type === 'string' ? code : asScalar(code));
    if (value instanceof Invalid) return new Invalid(`options: ${value.reason}`);
    options.push({ value, label: name, ...flags });
  }
  return options;
}

/** Finds the option that has a value, ignoring case and the spelling of numbers. */
export const optionFor = (
  options: readonly Option[],
  value: Value | null | undefined,
): Option | undefined =>
  value === null || value === undefined
    ? undefined
    : (options.find((option) => option.value === value) ??
      options.find((option) => isSame(`${option.value}`, value)));

/** Names a value for which no choice is marked, because it is stale or is none of the choices. */
export function unmarkedValueMessage(
  { quality }: Reading,
  valueText: string,
  lang: string | undefined,
): StatusMessage {
  const words = message(quality === 'stale' ? 'Was {value}' : 'Is {value}', { value: valueText });
  return { words: localize(words, lang), color: 'ink' };
}
