import { PbfReader, PbfWriter } from 'pbf';

/** The numbers of the fields that can hold a metric's value. */
export const FIELD = { int: 10, long: 11, float: 12, double: 13, boolean: 14, string: 15 } as const;

/** A metric as it is on the wire. Its datatype says what `value` means. */
export interface Metric {
  name?: string;
  alias?: number;
  timestamp?: number;
  datatype?: number;
  historical?: boolean;
  isNull?: boolean;
  quality?: number;
  /** Which field had the value. */
  field?: number;
  value?: number | boolean | string;
}

export interface Payload {
  timestamp?: number;
  seq?: number;
  metrics: Metric[];
}

/** Reads the parts of a Sparkplug B payload that scalar metrics need. Throws if it is not one. */
export function decodePayload(bytes: Uint8Array): Payload {
  const reader = new PbfReader(bytes);
  const payload = reader.readFields<Payload>(
    (field, result) => {
      if (field === 1) result.timestamp = reader.readVarint();
      else if (field === 2) result.metrics.push(readNested(reader, readMetric, {}));
      else if (field === 3) result.seq = reader.readVarint();
    },
    { metrics: [] },
  );
  if (reader.pos !== bytes.length) throw new RangeError('The payload is cut short.');
  return payload;
}

/** The library trusts lengths, and would read on past the end of a message that is cut short. */
function within(reader: PbfReader): Uint8Array {
  const bytes = reader.readBytes();
  if (reader.type !== 2 || reader.pos > reader.length)
    throw new RangeError('A field is cut short.');
  return bytes;
}

function readNested<T>(
  reader: PbfReader,
  read: (field: number, result: T, from: PbfReader) => void,
  result: T,
): T {
  const inner = new PbfReader(within(reader));
  inner.readFields(read, result);
  if (inner.pos !== inner.length) throw new RangeError('A field is cut short.');
  return result;
}

const decoder = new TextDecoder();
const readText = (reader: PbfReader) => decoder.decode(within(reader));

function readMetric(field: number, metric: Metric, reader: PbfReader): void {
  if (field === 1) metric.name = readText(reader);
  else if (field === 2) metric.alias = reader.readVarint();
  else if (field === 3) metric.timestamp = reader.readVarint();
  else if (field === 4) metric.datatype = reader.readVarint();
  else if (field === 5) metric.historical = reader.readBoolean();
  else if (field === 7) metric.isNull = reader.readBoolean();
  else if (field === 9) metric.quality = readQuality(reader);
  else if (field >= FIELD.int && field <= FIELD.string) {
    metric.field = field;
    metric.value = readValue(field, reader);
  }
}

function readValue(field: number, reader: PbfReader): number | boolean | string {
  if (field === FIELD.float) return reader.readFloat();
  if (field === FIELD.double) return reader.readDouble();
  if (field === FIELD.boolean) return reader.readBoolean();
  return field === FIELD.string ? readText(reader) : reader.readVarint(true);
}

/** A property set is a list of keys, and a list of values in the same order. */
function readQuality(reader: PbfReader): number | undefined {
  const [keys, values] = [[] as string[], [] as number[]];
  const readCode = (field: number, code: number[], from: PbfReader) => {
    if (field === 3 || field === 4) code[0] = from.readVarint(true);
  };
  readNested(
    reader,
    (field, _, from) => {
      if (field === 1) keys.push(readText(from).toLowerCase());
      else if (field === 2) values.push(readNested(from, readCode, [0])[0]!);
    },
    undefined,
  );
  return values[keys.indexOf('quality')];
}

/** A command of one metric. */
export function encodeCommand(metric: Metric, timestamp: number): Uint8Array {
  const writer = new PbfWriter();
  writer.writeVarintField(1, timestamp);
  writer.writeMessage(2, writeMetric, { ...metric, timestamp });
  return writer.finish();
}

function writeMetric(
  { name, alias, timestamp, datatype, field, value }: Metric,
  writer: PbfWriter,
): void {
  if (name !== undefined) writer.writeStringField(1, name);
  if (alias !== undefined) writer.writeVarintField(2, alias);
  writer.writeVarintField(3, timestamp!);
  writer.writeVarintField(4, datatype!);
  if (field === FIELD.string) writer.writeStringField(field, value as string);
  else if (field === FIELD.float) writer.writeFloatField(field, value as number);
  else if (field === FIELD.double) writer.writeDoubleField(field, value as number);
  else writer.writeVarintField(field!, Number(value));
}
