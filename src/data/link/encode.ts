import { quote } from '../../core/problem.js';
import type { Value } from '../../core/reading.js';
import type { Command } from '../protocol.js';
import { asScalar } from '../scalar.js';
import type { NamedState } from '../states.js';
import { toRaw } from './scaling.js';
import type { Settings } from './settings.js';

// A string that never ends is one token too, or each quote in it would start a new search.
const TOKEN = /"(?:[^"\\]|\\.)*"?|\$\w+/g;
const FIELDS = ['$value', '$tag', '$id', '$expires'];

/** `crypto.randomUUID` is missing on plain HTTP, which many plants use. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

/** What the device should get for a value of the tag. */
export function deviceValue(
  value: Value,
  settings: Settings,
  states?: readonly NamedState[],
): Value {
  if (states) return asScalar(states.find(({ name }) => name === value)!.code);
  if (typeof value === 'boolean') {
    return asScalar((value ? settings.writeTrue : settings.writeFalse) ?? `${value}`);
  }
  return typeof value === 'number' && settings.rawMin !== undefined
    ? toRaw(value, settings)
    : value;
}

export function commandFor(tag: string, topic: string, value: Value, settings: Settings): Command {
  const { writeExpiry, writeFormat, writeTemplate } = settings;
  // By the wall clock, which is the one that the device shares.
  const stamp = writeExpiry ? { id: randomId(), expires: Date.now() + writeExpiry } : undefined;
  const json = writeTemplate
    ? fill(writeTemplate, { $value: value, $tag: tag, $id: stamp?.id, $expires: stamp?.expires })
    : JSON.stringify({ value, ...stamp });
  const isJson = writeFormat ? writeFormat === 'json' : writeTemplate || stamp;
  return { topic, value, payload: isJson ? json : `${value}`, ...stamp };
}

/** Says what is wrong with the form of a tag's commands, if anything. */
export function formMistake({
  writeTemplate,
  writeExpiry,
  writeFormat,
}: Settings): string | undefined {
  if (writeExpiry && writeFormat === 'text')
    return 'plain text has no room for write-expiry. Use JSON.';
  if (!writeTemplate || writeFormat === 'text') return undefined;
  const used = [...writeTemplate.matchAll(TOKEN)].map(([token]) => unquoted(token));
  const stranger = used.find((token) => /\$[a-z]/i.test(token) && !FIELDS.includes(token));
  if (stranger) return `write-template: ${quote(stranger)} is not one of ${FIELDS.join(', ')}.`;
  if (!used.includes('$value')) return 'write-template: put $value where the value goes.';
  if (
    writeExpiry ? !used.includes('$expires') : used.some((token) => /^\$(id|expires)$/.test(token))
  ) {
    return 'write-template: $expires and write-expiry go together, and $id needs both.';
  }
  try {
    // Not numbers, which would pass in 1$value and send another than the operator chose.
    JSON.parse(fill(writeTemplate, { $value: true, $tag: '', $id: '', $expires: true }));
    return undefined;
  } catch {
    return 'write-template: it is not JSON. Write one like {"speed": $value}.';
  }
}

const unquoted = (token: string) => token.replace(/^"|"$/g, '');

/** A field stands for a whole JSON value, in quotes or not, so that no text can break out of it. */
const fill = (template: string, fields: Record<string, Value | undefined>): string =>
  template.replace(TOKEN, (token) =>
    FIELDS.includes(unquoted(token)) ? JSON.stringify(fields[unquoted(token)]) : token,
  );
