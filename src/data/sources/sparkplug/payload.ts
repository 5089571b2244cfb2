import { Decompress } from 'fflate';
import { PbfReader, PbfWriter } from 'pbf';
import { Invalid } from '../../../core/convert.js';
import { OverLimit } from '../../connection/received-message.js';

/** The numbers of the fields that can hold a metric's value. */
export const FIELD = { int: 10, long: 11, float: 12, double: 13, boolean: 14, string: 15 } as const;
/** A property's fields are in the same order as a metric's, starting at this field number. */
const FIRST_PROPERTY_FIELD = 3;
const TEMPLATE_FIELD = 18;

const MAX_PAYLOAD_SIZE = 16 * 2 ** 20;
const MAX_METRICS = 500_000;
const MAX_TEMPLATE_DEPTH = 32;
const TOO_LARGE = new OverLimit('a Sparkplug message is larger than 16 MB, and was not read.');
const TOO_MANY_METRICS = new OverLimit(`a Sparkplug message has more than ${MAX_METRICS} metrics.`);
const TOO_DEEP = new OverLimit(
  `Sparkplug templates are nested more than ${MAX_TEMPLATE_DEPTH} deep.`,
);
const UNREADABLE = new Invalid('it sent something that is no Sparkplug B payload.');

const COMPRESSED = 'SPBV1.0_COMPRESSED';
/** This much input inflates to at most 4 MB, so the size limit is never exceeded by much. */
const INFLATE_STEP = 4096;
/**
 * A valid stream gives output at least every 64 kB. The library would collect data after the stream's end
 * in quadratic time.
 */
const MAX_UNUSED_INPUT = 2 ** 17;

/** A value as it is encoded. Its datatype says what `value` means. */
export interface WireValue {
  datatype?: number;
  isNull?: boolean;
  /** Which field had the value. */
  field?: number;
  value?: number | boolean | string;
}

export interface Metric extends WireValue {
  name?: string;
  alias?: number;
  timestamp?: number;
  historical?: boolean;
  /** By name, in lower case. */
  properties?: Map<string, WireValue>;
  template?: Template;
}

/** An instance or the definition of a user-defined type. */
export interface Template {
  version?: string;
  /** The name of an instance's definition. */
  reference?: string;
  isDefinition?: boolean;
  metrics: Metric[];
}

export interface Payload {
  timestamp?: number;
  seq?: number;
  metrics: Metric[];
  /** Why the metrics could not be read. `seq` may still be known. */
  fault?: Invalid;
}

/** Reads a Sparkplug B payload, which may be compressed. */
export function decodePayload(bytes: Uint8Array): Payload {
  const payload: Payload = { metrics: [] };
  try {
    let body = bytes;
    const compressed = readEnvelope(bytes, payload);
    if (compressed) {
      body = inflate(compressed);
      if (readEnvelope(body, payload)) throw new RangeError('The payload is compressed twice.');
    }
    if (body.length > MAX_PAYLOAD_SIZE) throw new LimitError(TOO_LARGE);
    payload.metrics = new MetricReader(body).metrics();
  } catch (error) {
    const cause = bytes.length > MAX_PAYLOAD_SIZE ? TOO_LARGE : UNREADABLE;
    payload.fault = error instanceof LimitError ? error.limit : cause;
  }
  return payload;
}

class LimitError extends Error {
  constructor(readonly limit: OverLimit) {
    super(limit.reason);
  }
}

/** Reads the time and `seq`, and skips the metrics. Returns the body if the payload is compressed. */
function readEnvelope(bytes: Uint8Array, payload: Payload): Uint8Array | undefined {
  const reader = new PbfReader(bytes);
  const { timestamp, seq, uuid, body } = reader.readFields<{
    timestamp?: number;
    seq?: number;
    uuid?: string;
    body?: Uint8Array;
  }>((field, envelope) => {
    if (field === 1) envelope.timestamp = reader.readVarint();
    else if (field === 3) envelope.seq = reader.readVarint();
    else if (field === 4) envelope.uuid = reader.readString();
    else if (field === 5) envelope.body = reader.readBytes();
  }, {});
  if (reader.pos !== bytes.length) throw new RangeError('The payload is cut short.');
  payload.timestamp = timestamp ?? payload.timestamp;
  payload.seq = seq ?? payload.seq;
  return uuid === COMPRESSED ? (body ?? new Uint8Array()) : undefined;
}

/** The library distinguishes GZIP from DEFLATE by their headers. */
function inflate(compressed: Uint8Array): Uint8Array {
  const parts: Uint8Array[] = [];
  let size = 0;
  let unusedInput = 0;
  const stream = new Decompress((part) => {
    size += part.length;
    if (part.length) unusedInput = 0;
    if (size > MAX_PAYLOAD_SIZE) throw new LimitError(TOO_LARGE);
    parts.push(part);
  });
  if (compressed.length > MAX_PAYLOAD_SIZE) throw new LimitError(TOO_LARGE);
  for (let start = 0; start < compressed.length; start += INFLATE_STEP) {
    const end = start + INFLATE_STEP;
    unusedInput += INFLATE_STEP;
    if (unusedInput > MAX_UNUSED_INPUT) throw new RangeError('The body goes on after its end.');
    stream.push(compressed.subarray(start, end), end >= compressed.length);
  }
  if (!size) throw new RangeError('The body is empty.');
  const whole = new Uint8Array(size);
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

/** Reads the metrics of one payload. Throws if they are damaged. */
class MetricReader {
  readonly #reader: PbfReader;
  #count = 0;
  #depth = 0;

  constructor(bytes: Uint8Array) {
    this.#reader = new PbfReader(bytes);
  }

  metrics(): Metric[] {
    return this.#reader.readFields<Metric[]>((field, metrics) => {
      if (field === 2) metrics.push(this.#metric());
    }, []);
  }

  #metric(): Metric {
    this.#count++;
    if (this.#count > MAX_METRICS) throw new LimitError(TOO_MANY_METRICS);
    return this.#nested(this.#readMetricField, {});
  }

  readonly #readMetricField = (field: number, metric: Metric): void => {
    const reader = this.#reader;
    if (field === 1) metric.name = this.#text();
    else if (field === 2) metric.alias = reader.readVarint();
    else if (field === 3) metric.timestamp = reader.readVarint();
    else if (field === 4) metric.datatype = reader.readVarint();
    else if (field === 5) metric.historical = reader.readBoolean();
    else if (field === 7) metric.isNull = reader.readBoolean();
    else if (field === 9) metric.properties = this.#properties();
    else if (field === TEMPLATE_FIELD) metric.template = this.#template();
    else this.#readValue(field, metric);
  };

  #readValue(field: number, target: WireValue): void {
    const reader = this.#reader;
    if (field < FIELD.int || field > FIELD.string) return;
    target.field = field;
    if (field === FIELD.float) target.value = reader.readFloat();
    else if (field === FIELD.double) target.value = reader.readDouble();
    else if (field === FIELD.boolean) target.value = reader.readBoolean();
    else target.value = field === FIELD.string ? this.#text() : reader.readVarint(true);
  }

  #template(): Template {
    this.#depth++;
    if (this.#depth > MAX_TEMPLATE_DEPTH) throw new LimitError(TOO_DEEP);
    const template = this.#nested<Template>(
      (field, result) => {
        if (field === 1) result.version = this.#text();
        else if (field === 2) result.metrics.push(this.#metric());
        else if (field === 4) result.reference = this.#text();
        else if (field === 5) result.isDefinition = this.#reader.readBoolean();
      },
      { metrics: [] },
    );
    this.#depth--;
    return template;
  }

  /** A property set is a list of keys, and a list of values in the same order. */
  #properties(): Map<string, WireValue> {
    const keys: string[] = [];
    const values: WireValue[] = [];
    this.#nested((field) => {
      if (field === 1) keys.push(this.#text().toLowerCase());
      else if (field === 2) values.push(this.#nested(this.#readPropertyField, {}));
    }, undefined);
    return new Map(keys.map((key, i) => [key, values[i] ?? {}]));
  }

  readonly #readPropertyField = (field: number, property: WireValue): void => {
    if (field === 1) property.datatype = this.#reader.readVarint();
    else if (field === 2) property.isNull = this.#reader.readBoolean();
    else this.#readValue(field - FIRST_PROPERTY_FIELD + FIELD.int, property);
  };

  /** The library trusts lengths, and would read on past the end of a message that is cut short. */
  #nested<T>(read: (field: number, result: T) => void, result: T): T {
    const reader = this.#reader;
    const end = this.#endOfField();
    reader.readFields(read, result, end);
    if (reader.pos !== end) throw new RangeError('A field is cut short.');
    return result;
  }

  #text(): string {
    const start = this.#reader.pos;
    this.#endOfField();
    this.#reader.pos = start;
    return this.#reader.readString();
  }

  #endOfField(): number {
    const reader = this.#reader;
    const end = reader.readVarint() + reader.pos;
    if (reader.type !== 2 || end > reader.length) throw new RangeError('A field is cut short.');
    return end;
  }
}

/** Encodes a command with one metric. */
export function encodeCommand(metric: Metric, timestamp: number): Uint8Array {
  const writeMetric = (current: Metric, writer: PbfWriter) => {
    const { name, alias, datatype, template } = current;
    if (name !== undefined) writer.writeStringField(1, name);
    if (alias !== undefined) writer.writeVarintField(2, alias);
    writer.writeVarintField(3, timestamp);
    writer.writeVarintField(4, datatype!);
    if (template) writer.writeMessage(TEMPLATE_FIELD, writeTemplate, template);
    else writeValue(current, writer);
  };
  const writeTemplate = ({ version, metrics, reference }: Template, writer: PbfWriter) => {
    if (version !== undefined) writer.writeStringField(1, version);
    for (const member of metrics) writer.writeMessage(2, writeMetric, member);
    if (reference !== undefined) writer.writeStringField(4, reference);
    writer.writeBooleanField(5, false);
  };
  const writer = new PbfWriter();
  writer.writeVarintField(1, timestamp);
  writer.writeMessage(2, writeMetric, metric);
  return writer.finish();
}

function writeValue({ field, value }: WireValue, writer: PbfWriter): void {
  if (field === FIELD.string) writer.writeStringField(field, value as string);
  else if (field === FIELD.float) writer.writeFloatField(field, value as number);
  else if (field === FIELD.double) writer.writeDoubleField(field, value as number);
  else writer.writeVarintField(field!, Number(value));
}
