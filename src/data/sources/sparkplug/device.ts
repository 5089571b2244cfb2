import { now } from '../../../core/clock.js';
import { Invalid } from '../../../core/convert.js';
import { quote } from '../../../core/problem.js';
import { QUALITIES, type Value } from '../../../core/reading.js';
import { didYouMean } from '../../../core/suggest.js';
import { message, MessageError } from '../../../i18n/message.js';
import { toQuality } from '../../connection/device-quality.js';
import type { QualityCodes } from '../../connection/quality-codes.js';
import type { MessageInfo } from '../../protocol.js';
import type { Measurement } from '../../tags/tag-spec.js';
import { isNumeric, TEMPLATE, valueOf, wireValue } from './datatypes.js';
import type { Metric, Payload, WireValue } from './payload.js';

/** Each member's name includes its instance's name, so a very long name could fill the memory. */
const MAX_INSTANCE_NAME_LENGTH = 1000;

/** A value of a metric, with what is known about it. */
export interface MetricSample {
  readonly name: string;
  readonly value: unknown;
  readonly info: MessageInfo;
}

/** A metric as the birth message (NBIRTH or DBIRTH) described it, with its latest value. */
interface KnownMetric {
  /** For a member of a template, `Instance/Member`. */
  readonly name: string;
  readonly birth: Metric;
  readonly instance: KnownMetric | undefined;
  readonly measurement: Measurement;
  /** The members of a template instance. */
  readonly members: KnownMetric[] | undefined;
  latest?: MetricSample;
  arrived?: number;
}

/** The time and the quality that a template instance gives to all of its members. */
interface Inherited {
  readonly time: number | undefined;
  readonly quality?: unknown;
}

const NO_MEASUREMENT: Measurement = {};

export const noSuchMetric = (name: string): Error =>
  new MessageError(message('The device has no metric {name}.', { name: quote(name) }));

const nameIn = (instance: KnownMetric | undefined, name: string) =>
  instance ? `${instance.name}/${name}` : name;

/** The metrics of one device, or of the edge node itself, from one birth to the next. */
export class Device {
  /** True from a new birth of the edge node until the device's own new birth. */
  awaitsBirth = false;
  readonly #byName = new Map<string, KnownMetric>();
  /** An alias is unique only within its instance, since some nodes restart the numbering for each instance. */
  readonly #byAlias = new Map<KnownMetric | undefined, Map<number, KnownMetric>>();

  constructor(
    birth: Payload,
    readonly codes: QualityCodes,
  ) {
    for (const metric of birth.metrics) this.#addMetric(metric, undefined);
    this.update(birth);
  }

  /** Applies the values of a message. `isComplete` is false if the message has a metric that the birth did not have. */
  update({ metrics, timestamp }: Payload): { samples: MetricSample[]; isComplete: boolean } {
    const samples: MetricSample[] = [];
    const isComplete = this.#applyMetrics(metrics, undefined, { time: timestamp }, samples);
    return { samples, isComplete };
  }

  /** A metric's latest value, and when the value arrived. */
  current(name: string): MetricSample & { arrived?: number | undefined } {
    const known = this.#byName.get(name);
    if (known?.latest) return { ...known.latest, arrived: known.arrived };
    const value = known && !known.members ? null : this.#whyNoValue(name);
    return { name, value, info: { measurement: known?.measurement ?? NO_MEASUREMENT } };
  }

  /** Builds the metric of a command. For a member of a template, that is its instance with only this member. */
  command(name: string, value: Value): Metric {
    let known = this.#byName.get(name);
    if (!known || known.members) throw noSuchMetric(name);
    let content: Metric = { datatype: known.birth.datatype, ...wireValue(value, known.birth) };
    for (; known.instance; known = known.instance) {
      const { version, reference } = known.instance.birth.template!;
      const metrics = [{ ...content, name: known.birth.name }];
      content = { datatype: TEMPLATE, template: { version, reference, metrics } };
    }
    const { alias } = known.birth;
    // An alias beyond 53 bits is not known exactly, and an alias from before a rebirth may have changed.
    const byAlias = Number.isSafeInteger(alias) && !this.awaitsBirth;
    return { ...content, ...(byAlias ? { alias } : { name: known.name }) };
  }

  #addMetric(birth: Metric, instance: KnownMetric | undefined): void {
    const { alias, template } = birth;
    const name = nameIn(instance, birth.name ?? '');
    const members = template && [];
    const known = { name, birth, instance, members, measurement: measurementOf(birth) };
    instance?.members!.push(known);
    if (birth.name !== undefined) this.#byName.set(name, known);
    if (alias !== undefined) {
      const aliases = this.#byAlias.get(instance) ?? new Map<number, KnownMetric>();
      this.#byAlias.set(instance, aliases.set(alias, known));
    }
    // A definition has default values, which are not readings.
    if (!template || template.isDefinition || name.length > MAX_INSTANCE_NAME_LENGTH) return;
    for (const member of template.metrics) this.#addMetric(member, known);
  }

  #applyMetrics(
    metrics: readonly Metric[],
    instance: KnownMetric | undefined,
    inherited: Inherited,
    samples: MetricSample[],
  ): boolean {
    let isComplete = true;
    for (const metric of metrics) {
      if (metric.historical) continue;
      const known = metric.name
        ? this.#byName.get(nameIn(instance, metric.name))
        : this.#byAlias.get(instance)?.get(metric.alias!);
      if (!known || !this.#applyMetric(known, metric, inherited, samples)) isComplete = false;
    }
    return isComplete;
  }

  #applyMetric(
    known: KnownMetric,
    metric: Metric,
    outer: Inherited,
    samples: MetricSample[],
  ): boolean {
    const time = metric.timestamp ?? outer.time;
    const ownQuality = qualityOf(metric);
    const isOuterWorse =
      outer.quality !== undefined && this.#severityOf(outer.quality) > this.#severityOf(ownQuality);
    const reportedQuality = isOuterWorse ? outer.quality : ownQuality;
    if (!known.members) {
      const value = valueOf(metric, known.birth.datatype);
      samples.push(this.#record(known, value, time, reportedQuality));
      return true;
    }
    if (!known.members.length) return true;
    const members = metric.template?.metrics ?? [];
    // A null or a bad quality of the whole instance also applies to the members that are left out.
    if (metric.isNull || this.#severityOf(reportedQuality) > 0)
      this.#applyToMembers(known, !!metric.isNull, { time, quality: reportedQuality }, samples);
    return this.#applyMetrics(members, known, { time, quality: reportedQuality }, samples);
  }

  #applyToMembers(
    instance: KnownMetric,
    isNull: boolean,
    inherited: Inherited,
    samples: MetricSample[],
  ) {
    for (const member of instance.members!) {
      const value = isNull ? null : (member.latest?.value ?? null);
      if (member.members) this.#applyToMembers(member, isNull, inherited, samples);
      else samples.push(this.#record(member, value, inherited.time, inherited.quality));
    }
  }

  #record(known: KnownMetric, value: unknown, time: number | undefined, reportedQuality: unknown) {
    const { name, measurement } = known;
    const quality = toQuality(reportedQuality, this.codes);
    const isBad = quality instanceof Invalid;
    const info = { quality: isBad ? 'bad' : quality, time, typed: true, measurement } as const;
    known.arrived = now();
    known.latest = { name, value: isBad ? quality : value, info };
    return known.latest;
  }

  /** 0 for a good quality, and more for a worse quality. */
  #severityOf(reportedQuality: unknown): number {
    const quality = toQuality(reportedQuality, this.codes);
    return QUALITIES.indexOf(quality instanceof Invalid ? 'bad' : quality);
  }

  #whyNoValue(name: string): Invalid {
    const known = this.#byName.get(name);
    if (!known) {
      const hint = didYouMean(name, this.#byName.keys());
      return new Invalid(`the birth message has no metric ${quote(name)}.${hint}`);
    }
    const member = known.members?.[0]?.name;
    const hint = member ? ` Name one of its members, such as ${quote(member)}.` : '';
    return new Invalid(`the metric ${quote(name)} is a template, and not a single value.${hint}`);
  }
}

function qualityOf({ properties }: Metric): unknown {
  const property = properties?.get('quality');
  // A property with no value means 0, which protobuf leaves out.
  return property && (property.value ?? 0);
}

const propertyValue = (property: WireValue | undefined) =>
  property && valueOf(property, property.datatype);

/**
 * Reads the unit and range by Ignition's property names. Ignition omits an end of the range that has its
 * default, 0 or 100.
 */
function measurementOf({ properties, datatype }: Metric): Measurement {
  if (!properties || !isNumeric(datatype)) return NO_MEASUREMENT;
  const [unit, low, high] = [
    properties.get('engunit') ?? properties.get('unit') ?? properties.get('units'),
    properties.get('englow'),
    properties.get('enghigh'),
  ].map(propertyValue);
  const [min, max] = [Number(low ?? 0), Number(high ?? 100)];
  const hasRange = (low ?? high ?? null) !== null && min < max && Number.isFinite(max - min);
  return {
    ...(typeof unit === 'string' && unit.trim() && { unit: unit.trim().slice(0, 40) }),
    ...(hasRange && { min, max }),
  };
}
