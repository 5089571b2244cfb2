import { now } from '../../core/clock.js';
import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import { type Quality, type Value, worst } from '../../core/reading.js';
import { asScalar } from '../scalar.js';
import type { NamedState } from '../tags/states.js';
import { tagValue, takesNumbersAsSent } from './conversion.js';
import { qualityFinder, toQuality, toTime, VALUE_FIELD } from './device-quality.js';
import type { ReceivedMessage } from './message.js';
import {
  follow,
  isContainer,
  isFilter,
  type Path,
  select,
  sharedSteps,
  type Trail,
} from './path.js';
import { type PayloadPaths, pathsOf } from './payload-paths.js';
import { type Position, positionsIn } from './position-check.js';
import { type QualityCodes, qualityCodesOf } from './quality-codes.js';
import type { Settings } from './settings.js';

/** A live message with an older time is a replay, or its device has a wrong clock. */
const OLDEST_TIME = 300_000;
const MOST_SAMPLES = 10_000;
const UNPAIRED = new Invalid('its samples and their qualities are not equally many.');
const TOO_MANY = new Invalid(`a message holds more than ${MOST_SAMPLES} samples of it.`);

/** What a message says about one tag. With no value, it tells only of a doubt. */
export interface Sample {
  readonly value: Value | Invalid | null | undefined;
  readonly quality: Quality;
  readonly time?: number | undefined;
  /** The field as it came, of which a tag may read only one bit. */
  readonly raw?: unknown;
  /** Why it is uncertain, when that is known. */
  readonly cause?: string;
  /** If the message has a later sample: by how many milliseconds this one is older than the newest. */
  readonly earlierBy?: number | undefined;
}

/** Finds one tag's values, with their quality and time, in messages. */
export class Decoder {
  readonly paths: PayloadPaths;
  readonly positions: readonly Position[];
  readonly #codes: QualityCodes | undefined;
  /** For a tag that names no place for its quality. */
  readonly #findQuality: ((trail: Trail) => unknown) | undefined;
  /** How many steps these paths share with the value's. They go on from there, so each sample gets its own. */
  readonly #qualityDepth: number;
  readonly #timeDepth: number;
  readonly #isPlain: boolean;

  constructor(
    readonly settings: Settings,
    readonly states: readonly NamedState[] | undefined,
    /** The field to read if there is no path, and yet the payload is an object. */
    readonly field: Path | undefined,
  ) {
    this.paths = pathsOf(settings);
    this.positions = positionsIn(this.paths, settings);
    this.#codes = qualityCodesOf(settings.qualityCodes);
    const { valuePath = [] } = this;
    const { quality = [], time = [] } = this.paths;
    if (valuePath.length && !settings.qualityPath)
      this.#findQuality = qualityFinder(valuePath, this.#codes);
    this.#qualityDepth = sharedSteps(quality, valuePath);
    this.#timeDepth = sharedSteps(time, valuePath);
    this.#isPlain = takesNumbersAsSent(settings);
  }

  /** Where in a JSON payload the value is. */
  get valuePath(): Path | undefined {
    return this.paths.value ?? this.field;
  }

  matches(message: ReceivedMessage): boolean {
    const { match } = this.paths;
    return !match || message.passes(match);
  }

  /** The tag's samples, oldest first. There are none in a message that is about other tags. */
  read(message: ReceivedMessage): Sample[] {
    if (!this.matches(message)) return [];
    const path = this.#pathIn(message);
    const { quality, time } = this.paths;
    const trails = path
      ? select(message.json, path, message.indexes)
      : [quality || time ? [message.json] : []];
    const qualities = quality && fieldsBeside(trails, quality, this.#qualityDepth, message);
    const times = time && fieldsBeside(trails, time, this.#timeDepth, message);
    const samples: Sample[] = [];
    for (let i = 0; i < trails.length; i++) {
      const trail = trails[i]!;
      const found = path ? trail.at(-1) : this.#wholeValue(message);
      const stated = qualities ? qualities[i] : this.#findQuality?.(trail);
      const sample = this.#sample(found, stated, toTime(times?.[i]), message);
      if (sample) samples.push(sample);
      if (samples.length > MOST_SAMPLES) return [{ value: TOO_MANY, quality: 'bad' }];
    }
    return samples.length > 1 ? inOrder(samples) : samples;
  }

  #pathIn(message: ReceivedMessage): Path | undefined {
    if (this.paths.value) return this.paths.value;
    if (!this.field || message.info.typed) return undefined;
    // On a group's topic, a lone value is nobody's. Only bits share one.
    return this.settings.bit === undefined || isContainer(message.json) ? this.field : undefined;
  }

  #wholeValue(message: ReceivedMessage): unknown {
    const { content, info } = message;
    if (info.typed || typeof content !== 'string') return content;
    const { type, radix } = this.settings;
    if (type === 'string' && content === 'null') return content;
    if (!/^(["{[]|null$)/.test(content))
      return type === 'string' || this.states || radix ? content : asScalar(content);
    const { json } = message;
    return type === 'string' && typeof json === 'object' ? content : json;
  }

  #sample(
    found: unknown,
    stated: unknown,
    ownTime: number | undefined,
    message: ReceivedMessage,
  ): Sample | undefined {
    const { info } = message;
    const time = ownTime ?? info.time;
    if (found instanceof Invalid)
      return message.mayBeCommand ? undefined : { value: found, quality: 'bad', time };
    if (found === undefined && stated === undefined && !info.quality) return undefined;
    const hasQuality = this.paths.quality || stated !== undefined;
    const own = hasQuality ? toQuality(stated, this.#codes) : 'good';
    if (own instanceof Invalid) return { value: own, quality: 'bad', time };
    if (info.reason) return { value: new Invalid(info.reason), quality: 'bad', time };
    const quality = worst(own, info.quality ?? 'good');
    if (found === undefined)
      return quality === 'good' ? undefined : { value: undefined, quality, time };
    const value = this.#convert(found);
    const cause = time === undefined ? undefined : this.#doubtOfTime(time, message);
    return cause
      ? { value, raw: found, quality: worst(quality, 'uncertain'), time, cause }
      : { value, raw: found, quality, time };
  }

  #doubtOfTime(time: number, { info, arrived }: ReceivedMessage): string | undefined {
    if (info.retained || info.isSnapshot) return undefined;
    // By the wall clock, which is the one that the device shares.
    const age = Date.now() - (now() - arrived) - time;
    if (age <= OLDEST_TIME || age <= (this.settings.staleAfter ?? 0)) return undefined;
    const minutes = Math.round(age / 60_000);
    const words = minutes < 120 ? `${minutes} min` : `${Math.round(minutes / 60)} h`;
    return `its time was ${words} old when it arrived. Check the clocks of the device and of this computer.`;
  }

  #convert(found: unknown): Sample['value'] {
    if (found === null) return null;
    if (this.#isPlain && Number.isFinite(found)) return found as number;
    if (typeof found !== 'object') return tagValue(found as Value, this.settings, this.states);
    const fields = Object.keys(found);
    const field = fields.find((name) => VALUE_FIELD.test(name)) ?? fields[0] ?? 'value';
    return new Invalid(
      `it is ${quote(found)}, and no single value. Lead its path on to ${quote(field)}, or another field.`,
    );
  }
}

/** For each sample, what lies at the path of its quality or its time. `depth` is how many steps that shares with the value's. */
function fieldsBeside(
  trails: Trail[],
  path: Path,
  depth: number,
  message: ReceivedMessage,
): unknown[] {
  const { indexes } = message;
  if (trails.length === 1 || !path.some((step, i) => i >= depth && isFilter(step)))
    return trails.map((trail) => follow(trail[depth], path, indexes, depth));
  // It has a filter of its own, as in `qualities[*]` beside `values[*]`, so the two go together by their order.
  const fields = select(message.json, path, indexes).map((trail) => trail.at(-1));
  if (fields.length === trails.length) return fields;
  return trails.map(() => (fields.length === 1 ? fields[0] : UNPAIRED));
}

/** By their times, since some gateways put the newest first. A doubt with no time counts as the newest. */
function inOrder(samples: Sample[]): Sample[] {
  const areTimed = samples.every(({ time, quality }) => time !== undefined || quality !== 'good');
  const latest = samples.reduce((most, { time = 0 }) => Math.max(most, time), 0);
  const timeOf = ({ time = latest }: Sample) => time;
  if (areTimed) samples.sort((a, b) => timeOf(a) - timeOf(b));
  const newest = samples.findLastIndex(({ value }) => value !== undefined);
  return samples.map((sample, i) =>
    i < newest
      ? { ...sample, earlierBy: areTimed ? timeOf(samples[newest]!) - timeOf(sample) : 0 }
      : sample,
  );
}
