import { Invalid, toNumber } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import { type Quality, type Value, worst } from '../../core/reading.js';
import { asScalar } from '../scalar.js';
import { type NamedState, stateName } from '../states.js';
import { toQuality, toTime } from './device-quality.js';
import { type Message, unpadded } from './message.js';
import { follow, type Path, toPath } from './path.js';
import { fromRaw } from './scaling.js';
import type { Settings } from './settings.js';

/** What a message says about one tag. With no value, it tells only of a doubt. */
export interface Sample {
  readonly value: Value | Invalid | null | undefined;
  readonly quality: Quality;
  readonly time?: number | undefined;
}

/** Finds one tag's value, quality and time in messages. */
export class Decoder {
  readonly #path: Path | undefined;
  readonly #qualityPath: Path | undefined;
  readonly #timePath: Path | undefined;

  constructor(
    readonly settings: Settings,
    readonly states: readonly NamedState[] | undefined,
    /** The field to read if there is no path, and yet the payload is an object. */
    readonly field: Path | undefined,
  ) {
    [this.#path, this.#qualityPath, this.#timePath] = [
      settings.path,
      settings.qualityPath,
      settings.timePath,
    ].map((text) => (text ? (toPath(text) as Path) : undefined));
  }

  /** Gives nothing for a message that is about other tags. */
  read(message: Message): Sample | undefined {
    const found = this.#find(message);
    if (found instanceof Invalid) return { value: found, quality: 'bad' };
    const { info } = message;
    const stated = this.#qualityPath && follow(message.json, this.#qualityPath);
    if (found === undefined && stated === undefined && !info.quality) return undefined;
    const time = (this.#timePath && toTime(follow(message.json, this.#timePath))) ?? info.time;
    const own = this.#qualityPath ? toQuality(stated, this.settings.qualityCodes) : 'good';
    if (own instanceof Invalid) return { value: own, quality: 'bad', time };
    if (info.reason) return { value: new Invalid(info.reason), quality: 'bad', time };
    const quality = worst(own, info.quality ?? 'good');
    if (found !== undefined) return { value: this.#convert(found), quality, time };
    return quality === 'good' ? undefined : { value: undefined, quality };
  }

  #find(message: Message): unknown {
    if (this.#path) return follow(message.json, this.#path);
    const { content, info } = message;
    const { type, bit } = this.settings;
    if (info.typed) return content;
    // On a group's topic, a lone value is nobody's. Only bits share one.
    if (this.field && bit === undefined) return follow(message.json, this.field);
    if (type === 'string' && content === 'null') return content;
    if (typeof content === 'string' && !/^(["{[]|null$)/.test(content)) {
      return type === 'string' || this.states ? content : content ? asScalar(content) : null;
    }
    const { json } = message;
    if (typeof json !== 'object' || !json) return json;
    if (this.field && !(json instanceof Invalid)) return follow(json, this.field);
    const isText = type === 'string' && typeof content === 'string';
    return isText ? content : json;
  }

  #convert(found: unknown): Sample['value'] {
    if (found === null) return null;
    if (typeof found === 'object') {
      const [first = 'value'] = Object.keys(found);
      const field = Object.hasOwn(found, 'value') ? 'value' : first;
      return new Invalid(
        `it is ${quote(found)}, and no single value. Lead its path on to ${quote(field)}, or another field.`,
      );
    }
    const { settings, states } = this;
    const value = typeof found === 'string' ? unpadded(found) : (found as Value);
    if (value === '' && settings.type !== 'string') return null;
    if (states) return stateName(states, value, 'code');
    if (settings.bit !== undefined) return bitOf(value, settings.bit);
    if (settings.rawMin === undefined) return value;
    const raw = toNumber(value);
    return raw instanceof Invalid ? raw : fromRaw(raw, settings);
  }
}

function bitOf(value: Value, bit: number): boolean | Invalid {
  const word = /^0(x[\da-f]+|b[01]+)$/i.test(`${value}`) ? Number(value) : toNumber(value);
  if (!Number.isSafeInteger(word)) return new Invalid(`${quote(value)} is not a whole number.`);
  return !!((BigInt(word as number) >> BigInt(bit)) & 1n);
}
