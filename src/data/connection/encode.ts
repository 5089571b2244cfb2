import type { Cancel } from '../../core/clock.js';
import { quote } from '../../core/problem.js';
import type { Value } from '../../core/reading.js';
import { nearest } from '../../core/suggest.js';
import { message } from '../../i18n/message.js';
import type { Command } from '../protocol.js';
import { Unwritable } from './conversion.js';
import { ReceivedMessage } from './received-message.js';
import { itemOf } from './payload-paths.js';
import type { Settings } from './settings.js';

const PLACEHOLDERS = ['$value', '$tag', '$item', '$id', '$expires'];
const PLACEHOLDER = /\$[a-z]+/gi;
// An unterminated string is one token too. Otherwise each quote in it would start a new search, in quadratic time.
const STRING_OR_PLACEHOLDER = /"(?:[^"\\]|\\.)*"?|\$[a-z]+/gi;

type PlaceholderValues = Record<string, Value | undefined>;

/** `crypto.randomUUID` is missing on plain HTTP, which many plants use. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

/** @param isJson True if the value is the text of a JSON object, which a JSON payload then holds as an object. */
export function commandFor(
  tag: string,
  topic: string,
  value: Value,
  settings: Settings,
  isJson = false,
): Command {
  const { writeExpiry, writeFormat, writeTemplate } = settings;
  let idAndExpiry: Pick<Command, 'id' | 'expires'> | undefined;
  // The wall clock is used, since the device compares the expiry with its own clock.
  if (writeExpiry) idAndExpiry = { id: randomId(), expires: Date.now() + writeExpiry };
  else if (writeTemplate?.includes('$id')) idAndExpiry = { id: randomId() };
  const format = writeFormat ?? (writeTemplate || idAndExpiry || isJson ? 'json' : 'text');
  const content: unknown = isJson ? JSON.parse(`${value}`) : value;
  const values = {
    $value: value,
    $tag: tag,
    $item: itemOf(settings),
    $id: idAndExpiry?.id,
    $expires: idAndExpiry?.expires,
  };
  let payload;
  if (format === 'text') payload = fillText(writeTemplate ?? '$value', values);
  else if (writeTemplate) payload = fillJson(writeTemplate, values, content);
  else if (writeFormat || idAndExpiry) payload = JSON.stringify({ value: content, ...idAndExpiry });
  else payload = `${value}`;
  return { topic, value, payload, format, ...idAndExpiry };
}

/**
 * Refuses text that holds one of the template's separators. Plain text has no escapes, so a separator would add
 * a field to the command.
 */
export function textRefusal(
  value: Value,
  { writeFormat, writeTemplate, states }: Settings,
): Unwritable | undefined {
  if (writeFormat !== 'text' || !writeTemplate || states || typeof value !== 'string') return;
  const separators = writeTemplate.replace(PLACEHOLDER, '').match(/[,;:=|&"']/g) ?? [];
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

/** Returns the mistake in the format of a tag's commands, if there is one. */
export function commandFormatMistake({
  writeTemplate,
  writeExpiry,
  writeFormat,
}: Settings): string | undefined {
  if (!writeTemplate) {
    return writeExpiry && writeFormat === 'text'
      ? 'plain text has no room for write-expiry. Use JSON, or a write-template with $expires.'
      : undefined;
  }
  const used = new Set(writeTemplate.match(PLACEHOLDER));
  // Other words after a $ may be the device's own, as in $PSET.
  const misspelt = [...used].find(
    (word) => !PLACEHOLDERS.includes(word) && nearest(word, PLACEHOLDERS),
  );
  if (misspelt)
    return `write-template: ${quote(misspelt)} is not one of ${PLACEHOLDERS.join(', ')}.`;
  if (!used.has('$value')) return 'write-template: put $value where the value goes.';
  if (!!writeExpiry !== used.has('$expires'))
    return 'write-template: $expires and write-expiry go together. Use both, or neither.';
  if (writeFormat === 'text') return undefined;
  try {
    // The test values are not numbers. A number would be valid in 1$value, which sends another value than the
    // operator chose.
    const values = { $value: true, $tag: '', $item: '', $id: '', $expires: true };
    JSON.parse(fillJson(writeTemplate, values));
    // After a backslash, the first letter of a value would be read as an escape.
    JSON.parse(fillJson(writeTemplate, { ...values, $value: 'x', $tag: 'x', $item: 'x' }));
    return undefined;
  } catch {
    return 'write-template: the template is not JSON. Write one like {"speed": $value}, or add write-format="text".';
  }
}

function fillText(
  template: string,
  values: PlaceholderValues,
  escape = (text: string) => text,
): string {
  return template.replace(PLACEHOLDER, (word) =>
    PLACEHOLDERS.includes(word) ? escape(`${values[word]}`) : word,
  );
}

/**
 * A placeholder becomes a whole JSON value or, inside quotes, escaped text. So no text can change the structure
 * of the JSON.
 */
function fillJson(
  template: string,
  values: PlaceholderValues,
  content: unknown = values.$value,
): string {
  return template.replace(STRING_OR_PLACEHOLDER, (token) => {
    if (token === '$value') return JSON.stringify(content);
    if (PLACEHOLDERS.includes(token)) return JSON.stringify(values[token]);
    return fillText(token, values, (text) => JSON.stringify(text).slice(1, -1));
  });
}

/** The topics that this page's tags write to. Other screens with the same tags write to them too. */
export class CommandTopics {
  readonly #writers = new Map<string, Set<Settings>>();

  add(topic: string, settings: Settings): Cancel {
    const writers = this.#writers.get(topic) ?? new Set();
    this.#writers.set(topic, writers.add(settings));
    return () => {
      if (writers.delete(settings) && !writers.size) this.#writers.delete(topic);
    };
  }

  /**
   * Whether a message has the same fields as a command to its topic. A message with other fields comes
   * from the device.
   */
  mayBeCommand(topic: string, message: ReceivedMessage): boolean {
    const writers = this.#writers.get(topic);
    if (!writers) return false;
    return [...writers].some(
      (settings) =>
        new ReceivedMessage(commandFor('', topic, 0, settings).payload).shape === message.shape,
    );
  }
}
