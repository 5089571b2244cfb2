import { Invalid, toBoolean } from '../../../core/convert.js';
import type { Value } from '../../../core/reading.js';
import { asScalar } from '../../../data/scalar.js';
import { isSame, toStates } from '../../../data/tags/states.js';
import type { TagSpec } from '../../../data/tags/tag-spec.js';
import type { Say } from '../../../kit/panel/say.js';

export interface Option {
  /** In the tag's own terms. */
  readonly value: Value;
  readonly label: string;
  readonly disabled?: boolean;
  readonly selected?: boolean;
}

/** Each is an element, whether it is in view or not. */
const MOST_OPTIONS = 1000;

/** The choices that an attribute, `<option>` children or a tag's type give, whichever comes first. */
export function optionsOf(
  attribute: string | undefined,
  elements: Iterable<Pick<HTMLOptionElement, 'value' | 'label' | 'disabled' | 'defaultSelected'>>,
  tag: TagSpec | undefined,
  say: Say,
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
  if ((own.length || (tag?.states?.length ?? 0)) > MOST_OPTIONS)
    return new Invalid(`it has more than ${MOST_OPTIONS} options. Use a <cgi-list>.`);
  if (!own.length && tag?.type === 'boolean')
    return [
      { value: false, label: say('Off') },
      { value: true, label: say('On') },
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

export const optionFor = (
  options: readonly Option[],
  value: Value | null | undefined,
): Option | undefined =>
  value === null || value === undefined
    ? undefined
    : (options.find((option) => option.value === value) ??
      options.find((option) => isSame(`${option.value}`, value)));
