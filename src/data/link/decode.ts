import { now } from '../../core/clock.js';
import { Invalid, toNumber } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import { type Quality, type Value, worst } from '../../core/reading.js';
import { asScalar } from '../scalar.js';
import { type NamedState, stateName } from '../states.js';
import { qualityFinder, toQuality, toTime } from './device-quality.js';
import { type Message, unpadded } from './message.js';
import { follow, type Path, toPath } from './path.js';
import { fromRaw } from './scaling.js';
import type { Settings } from './settings.js';

/** A live message with an older time is a replay, or its device has a wrong clock. */
const OLDEST_TIME = 300_000;

/** What a message says about one tag. With no value, it tells only of a doubt. */
export interface Sample {
  readonly value: Value | Invalid | null | undefined;
  readonly quality: Quality;
  readonly time?: number | undefined;
  /** The field as it came, of which a tag may read only one bit. */
  readonly raw?: unknown;
  /** Why it is uncertain, when that is known. */
  readonly cause?: string;
}

/** Finds one tag's value, quality and time in messages. */
export class Decoder {
  readonly #path: Path | undefined;
  readonly #qualityPath: Path | undefined;
  /** For a tag that names no place for its quality. */
  readonly #findQuality: ((json: unknown) => unknown) | undefined;
  readonly #timePath: Path | undefined;

  constructor(
    readonly settings: Settings,
    readonly states: readonly NamedState[] | undefined,
    /** The field to read if there is no path, and yet the payload is an object. */
    readonly field: Path | undefined,
  ) {
    const { qualityPath } = settings;
    const findsQuality = qualityPath === undefined;
    [this.#path, this.#qualityPath, this.#timePath] = [
      settings.path,
      findsQuality ? undefined : qualityPath.replace(/^none$/i, ''),
      settings.timePath,
    ].map((text) => (text ? (toPath(text) as Path) : undefined));
    const { valuePath } = this;
    this.#findQuality = findsQuality && valuePath ? qualityFinder(valuePath) : undefined;
  }

  /** Where in a JSON payload the value is. */
  get valuePath(): Path | undefined {
    return this.#path ?? this.field;
  }

  /** Gives nothing for a message that is about other tags. */
  read(message: Message): Sample | undefined {
    const found = this.#find(message);
    if (found instanceof Invalid)
      return message.mayBeCommand ? undefined : { value: found, quality: 'bad' };
    const { info } = message;
    const stated = this.#qualityPath
      ? follow(message.json, this.#qualityPath)
      : this.#findQuality?.(message.json);
    if (found === undefined && stated === undefined && !info.quality) return undefined;
    const time = (this.#timePath && toTime(follow(message.json, this.#timePath))) ?? info.time;
    const hasQuality = this.#qualityPath || stated !== undefined;
    const own = hasQuality ? toQuality(stated, this.settings.qualityCodes) : 'good';
    if (own instanceof Invalid) return { value: own, quality: 'bad', time };
    if (info.reason) return { value: new Invalid(info.reason), quality: 'bad', time };
    const quality = worst(own, info.quality ?? 'good');
    if (found === undefined) return quality === 'good' ? undefined : { value: undefined, quality };
    const value = this.#convert(found);
    const cause = time === undefined ? undefined : this.#doubtOfTime(time, message);
    return cause
      ? { value, raw: found, quality: worst(quality, 'uncertain'), time, cause }
      : { value, raw: found, quality, time };
  }

  #doubtOfTime(time: number, { info, arrived }: Message): string | undefined {
    if (info.retained || info.isSnapshot) return undefined;
    // By the wall clock, which is the one that the device shares.
    const age = Date.now() - (now() - arrived) - time;
    if (age <= Math.max(OLDEST_TIME, this.settings.staleAfter ?? 0)) return undefined;
    const minutes = Math.round(age / 60_000);
    const words = minutes < 120 ? `${minutes} min` : `${Math.round(minutes / 60)} h`;
    return `its time was ${words} old when it arrived. Check the clocks of the device and of this computer.`;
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
  // Digits go straight into a BigInt, so that a 64-bit word keeps its low bits.
  const isDigits =
    typeof value === 'string' && /^(-?\d{1,20}|0x[\da-f]{1,16}|0b[01]{1,64})$/i.test(value);
  const word = isDigits ? value : toNumber(value);
  if (!isDigits && !Number.isSafeInteger(word))
    return new Invalid(`${quote(value)} is not a whole number.`);
  return !!((BigInt(word as number | string) >> BigInt(bit)) & 1n);
}
