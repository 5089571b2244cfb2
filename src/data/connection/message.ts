import { now } from '../../core/clock.js';
import { Invalid, isLongInteger } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import type { MessageInfo } from '../protocol.js';
import { type Filter, ListIndexes } from './path.js';

export const MAX_MESSAGE = 2 ** 20;

/** Why a message was not read, when that is one of the stated limits. */
export class OverLimit extends Invalid {}

export const TOO_LARGE = new OverLimit('a message is larger than 1 MB, and was not read.');

const decoder = new TextDecoder('utf-8', { fatal: true });
let count = 0;

/** A payload that has arrived. However many tags read it, it is parsed once. */
export class ReceivedMessage {
  readonly arrived: number;
  /** Tells which of two came first, which a clock can't always. */
  readonly order = ++count;
  /** Text without its padding, a value that came parsed, or why there is neither. */
  readonly content: unknown;
  /** True if it can't be told from a command that another screen has sent. */
  mayBeCommand = false;
  /** True if it has repeated the value of some tag, which a device that sends only changes does not. */
  repeatsValue = false;
  #json: unknown;
  #indexes: ListIndexes | undefined;

  constructor(
    payload: unknown,
    readonly info: MessageInfo = {},
  ) {
    this.arrived = info.arrived ?? now();
    this.content = contentOf(payload);
  }

  /** Equal for messages with the same fields, and empty for a plain value. */
  get shape(): string {
    const { content } = this;
    return typeof content !== 'string' || /^[{[]/.test(content) ? shapeOf(this.json) : '';
  }

  get indexes(): ListIndexes {
    return (this.#indexes ??= new ListIndexes());
  }

  /** Whether it passes a `match`. One that can't be read does, since it may have been for anyone. */
  passes(match: Filter): boolean {
    const { json } = this;
    return json === null || json instanceof Invalid || match.test(json);
  }

  /** Called once it is delivered. Tags and backlogs keep it, and its text takes far less memory. */
  dropParsed(): void {
    this.#json = undefined;
    this.#indexes = undefined;
  }

  get json(): unknown {
    const { content } = this;
    if (typeof content !== 'string') return content;
    try {
      return (this.#json ??= content ? parseExactly(content) : null);
    } catch {
      return (this.#json = new Invalid(`${quote(content)} is not JSON.`));
    }
  }
}

// A string that never ends is one token too, or each quote in it would start a new search.
const TOKEN = /"(?:[^"\\]|\\.)*"?|-?\d[\d.eE+-]*|[+-]?\b(nan(?:\(\w*\))?|inf(?:inity)?|ovf)/gi;
/** Stands in JSON text for a word that is no finite number. */
const NOT_FINITE = '\0not finite';

/**
 * A whole number past 2^53 comes out as text, which keeps all of its digits. What firmware prints for a
 * failed reading, such as a bare `nan`, is no JSON, and comes out as NaN.
 */
function parseExactly(json: string): unknown {
  try {
    if (!/(?<![\d.])\d{16}/.test(json)) return JSON.parse(json);
  } catch {
    // It is tried again below, with the words replaced.
  }
  let hasWords = false;
  const mended = json.replace(TOKEN, (token, word?: string) => {
    if (!word) return isLongInteger(token) ? `"${token}"` : token;
    hasWords = true;
    return JSON.stringify(NOT_FINITE);
  });
  const revive = (_: string, value: unknown) => (value === NOT_FINITE ? NaN : value);
  return JSON.parse(mended, hasWords ? revive : undefined);
}

/** Equal for JSON with the same fields, whatever their values. */
function shapeOf(json: unknown, depth = 8): string {
  if (!json || typeof json !== 'object' || !depth) return '';
  let shape = '{';
  for (const key in json) shape += `${key}${shapeOf(json[key as keyof object], depth - 1)},`;
  return `${shape}}`;
}

export const latestOrder = (): number => count;

function contentOf(payload: unknown): unknown {
  if (typeof payload !== 'string' && !(payload instanceof Uint8Array)) return payload;
  if (payload.length > MAX_MESSAGE) return TOO_LARGE;
  try {
    return unpadded(typeof payload === 'string' ? payload : decoder.decode(payload));
  } catch {
    return new Invalid('the payload is not UTF-8 text.');
  }
}

/** PLCs fill fixed-length strings with NUL. */
export function unpadded(text: string): string {
  let end = text.length;
  while (end && text.charCodeAt(end - 1) <= 32 && /[\s\0]/.test(text[end - 1]!)) end--;
  return text.slice(0, end).trim();
}
