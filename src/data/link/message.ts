import { now } from '../../core/clock.js';
import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import type { MessageInfo } from '../protocol.js';

export const MAX_MESSAGE = 2 ** 20;
export const TOO_LARGE = new Invalid('a message is larger than 1 MB, and was not read.');

const decoder = new TextDecoder('utf-8', { fatal: true });
let count = 0;

/** A payload that has arrived. However many tags read it, it is parsed once. */
export class Message {
  readonly arrived: number;
  /** Tells which of two came first, which a clock can't always. */
  readonly order = ++count;
  /** Text without its padding, a value that came parsed, or why there is neither. */
  readonly content: unknown;
  #json: unknown;

  constructor(
    payload: unknown,
    readonly info: MessageInfo = {},
  ) {
    this.arrived = info.arrived ?? now();
    this.content = contentOf(payload);
  }

  get json(): unknown {
    const { content } = this;
    if (typeof content !== 'string') return content;
    try {
      return (this.#json ??= content ? (JSON.parse(content) as unknown) : null);
    } catch {
      return (this.#json = new Invalid(`${quote(content)} is not JSON.`));
    }
  }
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
