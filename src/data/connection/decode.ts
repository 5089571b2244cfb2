import { now } from '../../core/clock.js';
import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import { type Quality, type Value, worst } from '../../core/reading.js';
import { type ReceivedMessage } from './received-message.js';
import { asScalar, type NamedState } from '../tags/states.js';
import { tagValue, needsNoConversion } from './conversion.js';
import { qualityFinder, toQuality, toTime, VALUE_FIELD } from './device-quality.js';
import {
  valueAt,
  isContainer,
  isFilter,
  type Path,
  select,
  sharedSteps,
  type PathMatch,
} from './path.js';
import { pathsOf, type PayloadPaths } from './payload-paths.js';
import { type Position, positionsIn } from './position-check.js';
import { type QualityCodes, qualityCodesOf } from './quality-codes.js';
import type { Settings } from './settings.js';

/** A live message with an older timestamp is a replay, or comes from a device with a wrong clock. */
const MAX_TIMESTAMP_AGE = 300_000;
const MAX_SAMPLES = 10_000;
const UNPAIRED_LISTS = new Invalid('the lists of values and qualities have different lengths.');
const TOO_MANY_SAMPLES = new Invalid(
  `a message holds more than ${MAX_SAMPLES} samples of the tag.`,
);

/** What a message says about one tag. A sample with no value only lowers the quality. */
export interface Sample {
  readonly value: Value | Invalid | null | undefined;
  readonly quality: Quality;
  readonly time?: number | undefined;
  /** The field before conversion. A tag may read only one bit of the field. */
  readonly raw?: unknown;
  /** Why the sample is uncertain, if the cause is known. */
  readonly cause?: string;
  /** If the message has a later sample: by how many milliseconds this sample is older than the newest. */
  readonly earlierBy?: number | undefined;
}

/** Finds one tag's values, with their quality and time, in messages. */
export class Decoder {
  readonly paths: PayloadPaths;
  readonly positions: readonly Position[];
  readonly #codes: QualityCodes | undefined;
  /** Finds the quality for a tag that has no quality-path. */
  readonly #findQuality: ((pathMatch: PathMatch) => unknown) | undefined;
  /**
   * How many steps the quality's path and the time's path share with the value's path. Both paths continue from
   * the last shared step, so each sample has its own quality and time.
   */
  readonly #qualityDepth: number;
  readonly #timeDepth: number;
  readonly #needsNoConversion: boolean;

  constructor(
    readonly settings: Settings,
    readonly states: readonly NamedState[] | undefined,
    /** The field to read when the payload is an object and the tag has no path. */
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
    this.#needsNoConversion = needsNoConversion(settings);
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
    const pathMatches = path
      ? select(message.json, path, message.indexes)
      : [quality || time ? [message.json] : []];
    const qualities = quality && fieldsBeside(pathMatches, quality, this.#qualityDepth, message);
    const times = time && fieldsBeside(pathMatches, time, this.#timeDepth, message);
    const samples: Sample[] = [];
    for (let i = 0; i < pathMatches.length; i++) {
      const pathMatch = pathMatches[i]!;
      const rawValue = path ? pathMatch.at(-1) : this.#wholeValue(message);
      const reportedQuality = qualities ? qualities[i] : this.#findQuality?.(pathMatch);
      const sample = this.#createSample(rawValue, reportedQuality, toTime(times?.[i]), message);
      if (sample) samples.push(sample);
      if (samples.length > MAX_SAMPLES) return [{ value: TOO_MANY_SAMPLES, quality: 'bad' }];
    }
    return samples.length > 1 ? sortByTime(samples) : samples;
  }

  #pathIn(message: ReceivedMessage): Path | undefined {
    if (this.paths.value) return this.paths.value;
    if (!this.field || message.info.typed) return undefined;
    // On a group's topic, a plain value belongs to no single tag. Only tags that read bits can share a plain value.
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

  #createSample(
    rawValue: unknown,
    reportedQuality: unknown,
    ownTime: number | undefined,
    message: ReceivedMessage,
  ): Sample | undefined {
    const { info } = message;
    const time = ownTime ?? info.time;
    if (rawValue instanceof Invalid)
      return message.mayBeCommand ? undefined : { value: rawValue, quality: 'bad', time };
    if (rawValue === undefined && reportedQuality === undefined && !info.quality) return undefined;
    const hasQuality = this.paths.quality || reportedQuality !== undefined;
    const ownQuality = hasQuality ? toQuality(reportedQuality, this.#codes) : 'good';
    if (ownQuality instanceof Invalid) return { value: ownQuality, quality: 'bad', time };
    if (info.reason) return { value: new Invalid(info.reason), quality: 'bad', time };
    const quality = worst(ownQuality, info.quality ?? 'good');
    if (rawValue === undefined)
      return quality === 'good' ? undefined : { value: undefined, quality, time };
    const value = this.#convert(rawValue);
    const cause = time === undefined ? undefined : this.#timeProblem(time, message);
    return cause
      ? { value, raw: rawValue, quality: worst(quality, 'uncertain'), time, cause }
      : { value, raw: rawValue, quality, time };
  }

  #timeProblem(time: number, { info, arrived }: ReceivedMessage): string | undefined {
    if (info.retained || info.isSnapshot) return undefined;
    // The wall clock is used, since the device's timestamp is in wall-clock time.
    const age = Date.now() - (now() - arrived) - time;
    if (age <= MAX_TIMESTAMP_AGE || age <= (this.settings.staleAfter ?? 0)) return undefined;
    const minutes = Math.round(age / 60_000);
    const ageText = minutes < 120 ? `${minutes} min` : `${Math.round(minutes / 60)} h`;
    return `the value's timestamp was ${ageText} old on arrival. Check the clocks of the device and of this computer.`;
  }

  #convert(rawValue: unknown): Sample['value'] {
    if (rawValue === null) return null;
    if (this.#needsNoConversion && Number.isFinite(rawValue)) return rawValue as number;
    if (typeof rawValue !== 'object')
      return tagValue(rawValue as Value, this.settings, this.states);
    const fields = Object.keys(rawValue);
    const field = fields.find((name) => VALUE_FIELD.test(name)) ?? fields[0] ?? 'value';
    return new Invalid(
      `the payload is ${quote(rawValue)}, which is not a single value. Add ${quote(field)}, or another field, to the path.`,
    );
  }
}

/**
 * For each sample, the field at the path of its quality or its time. `depth` is how many steps that path shares
 * with the value's path.
 */
function fieldsBeside(
  pathMatches: PathMatch[],
  path: Path,
  depth: number,
  message: ReceivedMessage,
): unknown[] {
  const { indexes } = message;
  if (pathMatches.length === 1 || !path.some((step, i) => i >= depth && isFilter(step)))
    return pathMatches.map((pathMatch) => valueAt(pathMatch[depth], path, indexes, depth));
  // The path has its own filter, as in `qualities[*]` beside `values[*]`, so the two lists are paired by position.
  const fields = select(message.json, path, indexes).map((pathMatch) => pathMatch.at(-1));
  if (fields.length === pathMatches.length) return fields;
  return pathMatches.map(() => (fields.length === 1 ? fields[0] : UNPAIRED_LISTS));
}

/**
 * Sorts by time, since some gateways put the newest sample first. A sample with a bad quality and no time
 * counts as the newest.
 */
function sortByTime(samples: Sample[]): Sample[] {
  const allHaveTimes = samples.every(
    ({ time, quality }) => time !== undefined || quality !== 'good',
  );
  const latest = samples.reduce((max, { time = 0 }) => Math.max(max, time), 0);
  const timeOf = ({ time = latest }: Sample) => time;
  if (allHaveTimes) samples.sort((a, b) => timeOf(a) - timeOf(b));
  const newest = samples.findLastIndex(({ value }) => value !== undefined);
  return samples.map((sample, i) =>
    i < newest
      ? { ...sample, earlierBy: allHaveTimes ? timeOf(samples[newest]!) - timeOf(sample) : 0 }
      : sample,
  );
}
