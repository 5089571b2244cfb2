import { isLongInteger } from '../core/convert.js';
import type { Value } from '../core/reading.js';

const JSON_SCALAR = /^(-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?|true|false)$/;

/** The number or boolean that text spells, or else the text. A number that would be rounded stays text. */
export const asScalar = (text: string): Value =>
  JSON_SCALAR.test(text) && !isLongInteger(text) ? (JSON.parse(text) as Value) : text;
