import { type Invalid, toBoolean } from '../../../core/convert.js';
import type { TagSpec } from '../../../data/tag-spec.js';

/** Whether a tag's value is on. A state goes by its code, as true and false do when they are written. */
export function toOnOff(value: unknown, spec: TagSpec | undefined): boolean | Invalid {
  const byCode = toBoolean(spec?.states?.find(({ name }) => name === value)?.code);
  return typeof byCode === 'boolean' ? byCode : toBoolean(value);
}
