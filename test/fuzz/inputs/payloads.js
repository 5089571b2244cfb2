import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import tahu from 'sparkplug-payload';
import { many } from './expand.js';
import { deepJson, json, topic } from './grammars.js';
import { joined, listOf, number, oneOf, spoilt, weighted } from './text.js';

const NEARLY_A_MEGABYTE = 900_000;

const asHex = (bytes) => ({ hex: Buffer.from(bytes).toString('hex') });

/** Bytes that are changed, added, dropped, or cut short. */
function damaged(samples) {
  const put = oneOf(
    [],
    [0],
    [0xff],
    [0x80],
    [0x12],
    [0xff, 0xff, 0xff, 0xff, 0x0f],
    Array(10).fill(0xff),
  );
  const slip = fc.tuple(fc.nat(999), oneOf(0, 1, 1, 999), put);
  return fc.tuple(samples, fc.array(slip, { maxLength: 2 })).map(([sample, slips]) => {
    const bytes = [...sample];
    for (const [at, length, added] of slips)
      bytes.splice(at % (bytes.length + 1), length, ...added);
    return asHex(bytes);
  });
}

const anyForm = (samples) =>
  weighted(
    [20, spoilt(samples, NEARLY_A_MEGABYTE)],
    [4, damaged(samples.map((text) => Buffer.from(text)))],
    [1, fc.uint8Array().map(asHex)],
  );

const value = weighted([40, json], [1, deepJson]);

export const payload = anyForm(
  fc.oneof(
    value,
    number,
    oneOf('ON', '0b101', 'Off\0\0'),
    joined`{"a":${value},"q":${value},"t":${value}}`,
    joined`[${listOf(joined`{"id":${json},"a":${oneOf(1, 'nan', '-Infinity')},"t":${json}}`, ',', 3)}]`,
  ),
);

const message = joined`{${listOf(
  fc.oneof(
    joined`"topic":"${topic}","payload":${value}`,
    joined`"${oneOf('topic', 'type', 'quality', 'time', 'retained', 'message')}":${value}`,
    oneOf('"type":"error","message":"No."', '"type":"pong"'),
  ),
  ',',
  3,
)}}`;

/** What a WebSocket or an event stream carries. */
export const frame = anyForm(fc.oneof(message, joined`[${listOf(message, ',', 3)}]`));

const { encodePayload } = tahu.get('spBv1.0');
const typed = (types, values) => fc.record({ type: oneOf(...types.split(' ')), value: values });
const scalarMetric = fc
  .tuple(
    fc.record({
      name: oneOf('speed', 'bdSeq', '__proto__'),
      alias: fc.nat(2),
      isHistorical: oneOf(false, false, true),
    }),
    fc.oneof(
      typed('Int8 Int16 Int32 UInt8 UInt32 Int64 UInt64 DateTime', fc.integer()),
      typed('Float Double', fc.double()),
      typed('Boolean', fc.boolean()),
      typed('String Text', fc.string()),
      typed('Bytes', fc.uint8Array()),
    ),
    oneOf(
      {},
      ...[0, 192, 500].map((value) => ({ properties: { Quality: { type: 'Int32', value } } })),
      {
        properties: {
          engUnit: { type: 'String', value: 'bar' },
          engHigh: { type: 'Double', value: 9 },
        },
      },
    ),
  )
  .map((parts) => Object.assign({}, ...parts));

const { metric } = fc.letrec((tie) => ({
  metric: fc.oneof(
    { maxDepth: 2 },
    scalarMetric,
    fc
      .tuple(scalarMetric, fc.array(tie('metric'), { maxLength: 2 }), oneOf(false, false, true))
      .map(([own, metrics, isDefinition]) => ({
        ...own,
        type: 'Template',
        value: { metrics, isDefinition, templateRef: 'Motor' },
      })),
  ),
}));

export const compressed = (body, compress = gzipSync) =>
  encodePayload({ uuid: 'SPBV1.0_COMPRESSED', body: compress(body) });

const packings = oneOf(undefined, undefined, 'gzip', 'deflate');
const packed = (bytes, packing) =>
  packing ? compressed(bytes, packing === 'gzip' ? gzipSync : deflateSync) : bytes;

const sparkplugMessage = (types, seq) =>
  fc.record({
    type: oneOf(...types),
    payload: weighted(
      [
        60,
        damaged(
          fc
            .tuple(fc.array(metric, { maxLength: 3 }), packings)
            .map(([metrics, packing]) =>
              packed(encodePayload({ timestamp: 1, seq, metrics }), packing),
            ),
        ),
      ],
      // Empty metrics by the hundred thousand, and one with a name of 100,000 letters.
      [1, oneOf({ hex: many('1200', 200_000) }, { hex: `12a48d060aa08d06${many('61', 100_000)}` })],
    ),
  });

/** A node's birth, and what follows it in sequence. */
export const sparkplugMessages = fc.tuple(
  sparkplugMessage(['NBIRTH'], 0),
  sparkplugMessage(['DBIRTH', 'NDATA'], 1),
  sparkplugMessage(['DDATA', 'NDATA', 'DDEATH', 'NDEATH'], 2),
);
