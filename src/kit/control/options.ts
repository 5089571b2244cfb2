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
  const fromAttribute = attribute ? toStates(attribute) : [];
  if (fromAttribute instanceof Invalid) return new Invalid(`options: ${fromAttribute.reason}`);
  const fromElements = [...elements].map(({ value, label, disabled, defaultSelected }) => ({
    code: value,
    name: label,
    disabled,
    selected: defaultSelected,
  }));
  const ownOptions: { code: string; name: string }[] = fromAttribute.length
    ? fromAttribute
    : fromElements;
  if ((ownOptions.length || (tag?.states?.length ?? 0)) > MAX_OPTIONS)
    return new Invalid(`the control has more than ${MAX_OPTIONS} options. Use a <cgi-list>.`);
  if (!ownOptions.length && tag?.type === 'boolean')
    return [
      { value: false, label: localize('Off', lang) },
      { value: true, label: localize('On', lang) },
    ];
  if (!ownOptions.length)
    return tag?.states?.map(({ name }) => ({ value: name, label: name })) ?? [];
  const options = [];
  for (const { code, name, ...flags } of ownOptions) {
    const value = toTagType(code, tag);
    if (value instanceof Invalid) return new Invalid(`options: ${value.reason}`);
    options.push({ value, label: name, ...flags });
  }
  return options;
}

function toTagType(code: string, tag: TagSpec | undefined): Value | Invalid {
  const converted = tag?.convert?.(code);
  if (converted !== undefined && converted !== null) return converted;
  if (tag?.type === 'boolean') return toBoolean(code);
  return tag?.type === 'string' ? code : asScalar(code);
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

/** The status message for a value that has no highlighted option, because the value is stale or matches no option. */
export function unmarkedValueMessage(
  { quality }: Reading,
  valueText: string,
  lang: string | undefined,
): StatusMessage {
  const words = message(quality === 'stale' ? 'Was {value}' : 'Is {value}', { value: valueText });
  return { words: localize(words, lang), color: 'ink' };
}
