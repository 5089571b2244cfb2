import { deflateSync, gzipSync } from 'node:zlib';
import tahu from 'sparkplug-payload';
import { startDevice } from './support.js';

const { encodePayload, decodePayload } = tahu.get('spBv1.0');
const COMPRESS = { GZIP: gzipSync, DEFLATE: deflateSync };

export function encode(payload, algorithm) {
  const plain = Buffer.from(encodePayload({ timestamp: Date.now(), ...payload }));
  if (!algorithm) return plain;
  const metrics = [{ name: 'algorithm', type: 'String', value: algorithm }];
  const body = COMPRESS[algorithm](plain);
  return Buffer.from(encodePayload({ uuid: 'SPBV1.0_COMPRESSED', metrics, body }));
}

export const bdSeq = (value) => ({ name: 'bdSeq', type: 'UInt64', value });
export const quality = (value) => ({ Quality: { type: 'Int32', value } });

/** An instance of a user-defined type, or a part of one. */
export const instance = (name, metrics, more) => ({
  name,
  type: 'Template',
  value: { isDefinition: false, templateRef: 'Motor', metrics },
  ...more,
});

/** An edge node with one device, speaking through Eclipse Tahu's encoder. */
export async function startNode(broker, metrics, options = {}) {
  const { session = 7, ids = ['plant', 'edge', 'pump'], own = [], compression } = options;
  const topic = (type, name = ids[2]) =>
    `spBv1.0/${ids[0]}/${type}/${ids[1]}${type.startsWith('D') ? `/${name}` : ''}`;
  const will = { topic: topic('NDEATH'), payload: encode({ metrics: [bdSeq(session)] }) };
  const device = await startDevice(broker, { listen: [topic('NCMD'), topic('DCMD')], will });
  const node = {
    ...device,
    topic,
    deaf: false,
    seq: 0,
    rebirths: 0,
    written: [],
    /** Numbers a message now, and gives a function that sends it. */
    prepare(type, list = [], name) {
      const payload = encode({ seq: node.seq++ % 256, metrics: list }, compression);
      return () => device.say(topic(type, name), payload);
    },
    send: (...message) => node.prepare(...message)(),
    async birth() {
      node.seq = 0;
      const uptime = { name: 'Uptime', type: 'Int32', value: 5 };
      await node.send('NBIRTH', [bdSeq(session), uptime, ...own]);
      await node.send('DBIRTH', metrics);
    },
  };
  device.client.on('message', (name, payload) => {
    if (!name.startsWith('spBv1.0')) return;
    const [metric] = decodePayload(payload).metrics;
    if (metric.name !== 'Node Control/Rebirth' || metric.value !== true)
      return node.written.push(metric);
    node.rebirths++;
    if (!node.deaf) void node.birth().catch(() => {});
  });
  await node.birth();
  return node;
}
