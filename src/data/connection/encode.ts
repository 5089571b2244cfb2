import { quote } from '../../core/problem.js';
import type { Value } from '../../core/reading.js';
import { nearest } from '../../core/suggest.js';
import { message } from '../../i18n/message.js';
import type { Command } from '../protocol.js';
import { Unwritable } from './conversion.js';
import { itemOf } from './payload-paths.js';
import type { Settings } from './settings.js';

const FIELDS = ['$value', '$tag', '$item', '$id', '$expires'];
const FIELD = /\$[a-z]+/gi;
// A string that never ends is one token too, or each quote in it would start a new search.
const STRING_OR_FIELD = /"(?:[^"\\]|\\.)*"?|\$[a-z]+/gi;

type Fields = Record<string, Value | undefined>;

/** `crypto.randomUUID` is missing on plain HTTP, which many plants use. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

export function commandFor(tag: string, topic: string, value: Value, settings: Settings): Command {
  const { writeExpiry, writeFormat, writeTemplate } = settings;
  let stamp: Pick<Command, 'id' | 'expires'> | undefined;
  // By the wall clock, which is the one that the device shares.
  if (writeExpiry) stamp = { id: randomId(), expires: Date.now() + writeExpiry };
  else if (writeTemplate?.includes('$id')) stamp = { id: randomId() };
  const format = writeFormat ?? (writeTemplate || stamp ? 'json' : 'text');
  const fields = {
    $value: value,
    $tag: tag,
    $item: itemOf(settings),
    $id: stamp?.id,
    $expires: stamp?.expires,
  };
  let payload;
  if (format === 'text') payload = fillText(writeTemplate ?? '$value', fields);
  else if (writeTemplate) payload = fillJson(writeTemplate, fields);
  else payload = JSON.stringify({ value, ...stamp });
  return { topic, value, payload, format, ...stamp };
}

/** Plain text has no escapes, so typed text with a template's own separator would add a part to the command. */
export function textRefusal(
  value: Value,
  { writeFormat, writeTemplate, states }: Settings,
): Unwritable | undefined {
  if (writeFormat !== 'text' || !writeTemplate || states || typeof value !== 'string') return;
  const separators = writeTemplate.replace(FIELD, '').match(/[,;:=|&"']/g) ?? [];
  // At the end of a command, text may have spaces.
  const spaces = /\$value\s/.test(writeTemplate) ? [' '] : [];
  const found = [...separators, ...spaces, '\n', '\r'].find((separator) =>
    value.includes(separator),
  );
  if (!found) return undefined;
  return new Unwritable(
    message("The command's text cannot hold {character}.", { character: quote(found) }),
  );
}

/** Says what is wrong with the form of a tag's commands, if anything. */
export function formMistake({
  writeTemplate,
  writeExpiry,
  writeFormat,
}: Settings): string | undefined {
  if (!writeTemplate) {
    return writeExpiry && writeFormat === 'text'
      ? 'plain text has no room for write-expiry. Use JSON, or a write-template with $expires.'
      : undefined;
  }
  const used = new Set(writeTemplate.match(FIELD));
  // Other words after a $ may be the device's own, as in $PSET.
  const misspelt = [...used].find((word) => !FIELDS.includes(word) && nearest(word, FIELDS));
  if (misspelt) return `write-template: ${quote(misspelt)} is not one of ${FIELDS.join(', ')}.`;
  if (!used.has('$value')) return 'write-template: put $value where the value goes.';
  if (!!writeExpiry !== used.has('$expires'))
    return 'write-template: $expires and write-expiry go together.';
  if (writeFormat === 'text') return undefined;
  try {
    // Not numbers, which would pass in 1$value and send another than the operator chose.
    const fields = { $value: true, $tag: '', $item: '', $id: '', $expires: true };
    JSON.parse(fillJson(writeTemplate, fields));
    // After a backslash, the first letter of a value would be read as an escape.
    JSON.parse(fillJson(writeTemplate, { ...fields, $value: 'x', $tag: 'x', $item: 'x' }));
    return undefined;
  } catch {
    return 'write-template: it is not JSON. Write one like {"speed": $value}, or add write-format="text".';
  }
}

function fillText(template: string, fields: Fields, escape = (text: string) => text): string {
  return template.replace(FIELD, (word) =>
    FIELDS.includes(word) ? escape(`${fields[word]}`) : word,
  );
}

/** A field is a whole JSON value, or inside quotes it is escaped text. So no text can break out of it. */
function fillJson(template: string, fields: Fields): string {
  return template.replace(STRING_OR_FIELD, (token) => {
    if (FIELDS.includes(token)) return JSON.stringify(fields[token]);
    return fillText(token, fields, (text) => JSON.stringify(text).slice(1, -1));
  });
}
