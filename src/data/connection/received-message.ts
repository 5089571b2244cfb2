import { now } from '../../core/clock.js';
import { Invalid, isLongInteger } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import type { MessageInfo } from '../protocol.js';
import { type Filter, ListIndexes } from './path.js';

export const MAX_MESSAGE_SIZE = 2 ** 20;

/** The reason for a message that exceeds one of the documented limits. */
export class OverLimit extends Invalid {}

export const TOO_LARGE = new OverLimit('a message is larger than 1 MB, and was not read.');

const decoder = new TextDecoder('utf-8', { fatal: true });
let lastOrder = 0;

/** A payload that has arrived. However many tags read it, it is parsed once. */
export class ReceivedMessage {
  readonly arrived: number;
  /** A sequence number. Two messages can have the same arrival time. */
  readonly order = ++lastOrder;
  /** The trimmed text, a value that arrived already parsed, or an `Invalid`. */
  readonly content: unknown;
  /** True if the message cannot be distinguished from another screen's command. */
  mayBeCommand = false;
  /** True if the message repeats the value of some tag. A device that sends only changes never does that. */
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
    this.#indexes ??= new ListIndexes();
    return this.#indexes;
  }

  /** Whether the message passes a `match`. An unreadable message passes, since it may have been meant for any tag. */
  passes(match: Filter): boolean {
    const { json } = this;
    return json === null || json instanceof Invalid || match.test(json);
  }

  /** Frees the parsed JSON after delivery. Tags and caches keep the message, and its text takes far less memory. */
  dropParsed(): void {
    this.#json = undefined;
    this.#indexes = undefined;
  }

  get json(): unknown {
    const { content } = this;
    if (typeof content !== 'string') return content;
    try {
      this.#json ??= content ? parseExactly(content) : null;
    } catch {
      this.#json = new Invalid(`${quote(content)} is not JSON.`);
    }
    return this.#json;
  }
}

// An unterminated string is one token too. Otherwise each quote in it would start a new search, in quadratic time.
const TOKEN = /"(?:[^"\\]|\\.)*"?|-?\d[\d.eE+-]*|[+-]?\b(nan(?:\(\w*\))?|inf(?:inity)?|ovf)/gi;
/** Replaces a word such as `nan` in JSON text, so that the text can be parsed. */
const NOT_FINITE = '\0not finite';

/**
 * Parses JSON. An integer beyond 2^53 becomes text, which keeps all of its digits. A word that firmware
 * prints for a failed reading, such as a bare `nan`, becomes NaN.
 */
function parseExactly(json: string): unknown {
  try {
    if (!/(?<![\d.])\d{16}/.test(json)) return JSON.parse(json);
  } catch {
    // Parsing is tried again below, with such words replaced.
  }
  let hasNonFinite = false;
  const repaired = json.replace(TOKEN, (token, word?: string) => {
    if (!word) return isLongInteger(token) ? `"${token}"` : token;
    hasNonFinite = true;
    return JSON.stringify(NOT_FINITE);
  });
  const revive = (_: string, value: unknown) => (value === NOT_FINITE ? NaN : value);
  return JSON.parse(repaired, hasNonFinite ? revive : undefined);
}

/** Equal for JSON with the same fields, whatever their values. */
function shapeOf(json: unknown, depth = 8): string {
  if (!json || typeof json !== 'object' || !depth) return '';
  let shape = '{';
  for (const key in json) shape += `${key}${shapeOf(json[key as keyof object], depth - 1)},`;
  return `${shape}}`;
}

export const latestOrder = (): number => lastOrder;

function contentOf(payload: unknown): unknown {
  if (typeof payload !== 'string' && !(payload instanceof Uint8Array)) return payload;
  if (payload.length > MAX_MESSAGE_SIZE) return TOO_LARGE;
  try {
    return unpadded(typeof payload === 'string' ? payload : decoder.decode(payload));
  } catch {
    return new Invalid('the payload is not UTF-8 text.');
  }
}

/** Trims white space, and the NUL characters with which PLCs fill fixed-length strings. */
export function unpadded(text: string): string {
  let end = text.length;
  while (end && text.charCodeAt(end - 1) <= 32 && /[\s\0]/.test(text[end - 1]!)) end--;
  return text.slice(0, end).trim();
}
