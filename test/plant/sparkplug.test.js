import { describe, it } from 'node:test';
import { expect } from 'chai';
import tahu from 'sparkplug-payload';
import { eventually, openStation, startBroker, startDevice } from './support.js';

const { encodePayload, decodePayload } = tahu.get('spBv1.0');
const encode = (payload) => Buffer.from(encodePayload({ timestamp: Date.now(), ...payload }));
const topic = (type) => `spBv1.0/plant/${type}/edge${type.startsWith('D') ? '/pump' : ''}`;
const bdSeq = (value) => ({ name: 'bdSeq', type: 'UInt64', value });
const quality = (value) => ({ Quality: { type: 'Int32', value } });
const SPEED = { name: 'Motor/Speed', alias: 1, type: 'Float', value: 40.1 };
const TAG = '<cgi-tag name="speed" metric="Motor/Speed" write-metric="Motor/Speed"></cgi-tag>';

/** An edge node with one device, speaking through Eclipse Tahu's encoder. */
async function startNode(broker, metrics, { deaf = false, session = 7 } = {}) {
  const will = { topic: topic('NDEATH'), payload: encode({ metrics: [bdSeq(session)] }) };
  const device = await startDevice(broker, { listen: [topic('NCMD'), topic('DCMD')], will });
  const node = {
    ...device,
    deaf,
    seq: 0,
    rebirths: 0,
    written: [],
    send: (type, list = []) =>
      device.say(topic(type), encode({ seq: node.seq++ % 256, metrics: list })),
    async birth() {
      node.seq = 0;
      await node.send('NBIRTH', [bdSeq(session), { name: 'Uptime', type: 'Int32', value: 5 }]);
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

async function plant(tags = TAG, metrics = [SPEED], attributes = '') {
  const broker = await startBroker();
  const node = await startNode(broker, metrics);
  const station = await openStation(
    broker,
    `<cgi-source type="sparkplug" url="URL" group="plant" node="edge" ${attributes}>
       <cgi-tag name="Uptime"></cgi-tag><cgi-tag-group device="pump">${tags}</cgi-tag-group></cgi-source>`,
  );
  if (!attributes.includes('no-rebirth')) await station.is('online');
  return { broker, node, station };
}

const messageOf = (station, name) =>
  station.page.evaluate((tag) => window.station.tags.get(tag).message, name);

describe('a Sparkplug B source', { timeout: 300_000 }, () => {
  it('asks once for births, follows aliases through a wrap of the sequence, and takes silence calmly', async () => {
    const { node, station } = await plant();
    expect([await station.reading('speed'), await station.reading('Uptime')]).to.deep.equal([
      '40.1 good',
      '5 good',
    ]);
    await Promise.all(
      Array.from({ length: 300 }, (_, value) =>
        node.send('DDATA', [{ alias: 1, type: 'Float', value }]),
      ),
    );
    await station.shows('speed', '299 good');
    await station.advance(120_000);
    expect([await station.reading('speed'), node.rebirths]).to.deep.equal(['299 good', 1]);
  });

  const SCALARS = [
    ['Int8', -128],
    ['Int16', -2],
    ['Int32', -(2 ** 31)],
    ['Int64', -(2 ** 40)],
    ['UInt8', 255],
    ['UInt16', 65535],
    ['UInt32', 2 ** 31 - 1],
    ['UInt64', 2 ** 53 - 1],
    ['Float', 0.25],
    ['Double', 0.1],
    ['Boolean', true],
    ['String', 'Grüße <b>'],
    ['Text', 'Hand'],
    ['UUID', 'a-b'],
    ['DateTime', 1.7e12],
  ];

  it('reads and writes every scalar type', async () => {
    const metrics = SCALARS.map(([type, value]) => ({ name: type, type, value }));
    const tags = SCALARS.map(
      ([type]) => `<cgi-tag name="${type}" write-metric="${type}" no-feedback></cgi-tag>`,
    );
    const { node, station } = await plant(tags.join(''), metrics);
    for (const [type, value] of SCALARS) {
      expect(await station.reading(type)).to.equal(`${value} good`);
      expect(await station.write(type, value)).to.deep.equal({ status: 'sent' });
    }
    await eventually(() =>
      expect(node.written.map(({ name, type, value }) => [name, type, `${value}`])).to.deep.equal(
        SCALARS.map(([type, value]) => [type, type, `${value}`]),
      ),
    );
    for (const [type, value] of [
      ['Int8', 128],
      ['UInt8', -1],
      ['Int16', 1.5],
      ['Boolean', 'maybe'],
      ['Float', 1e39],
    ]) {
      expect(await station.write(type, value)).to.include({ status: 'refused' });
    }
  });

  it('reads quality, with 0 as bad, and null as no data, and skips history', async () => {
    const { node, station } = await plant();
    for (const [metric, shown] of [
      [{ value: 1, properties: quality(0) }, 'null bad'],
      [{ value: 2, properties: quality(192) }, '2 good'],
      [{ value: 3, properties: quality(500) }, '3 stale'],
      [{ value: null }, 'null no-data'],
    ]) {
      await node.send('DDATA', [
        { alias: 1, type: 'Float', ...metric },
        { alias: 1, type: 'Float', value: 99, isHistorical: true },
      ]);
      await station.shows('speed', shown);
    }
    expect((await station.history('speed')).join()).not.to.include('99');
  });

  it('says why a metric that is missing, or no scalar, is bad', async () => {
    const tags =
      '<cgi-tag name="Motor/Sped"></cgi-tag><cgi-tag name="Blob"></cgi-tag><cgi-tag name="Huge"></cgi-tag>';
    const more = [
      { name: 'Blob', type: 'Bytes', value: Buffer.from('x') },
      { name: 'Huge', type: 'UInt64', value: 2 ** 60 },
    ];
    const { station } = await plant(tags, [SPEED, ...more]);
    expect(await messageOf(station, 'Motor/Sped')).to.include('Did you mean "Motor/Speed"?');
    expect(await messageOf(station, 'Blob')).to.include('no single number');
    expect(await messageOf(station, 'Huge')).to.include('too large');
  });

  it('commands by alias, and is confirmed by data', async () => {
    const { node, station } = await plant();
    await station.begin('speed', 55.3);
    await eventually(() => expect(node.written).to.have.length(1));
    const [{ name, alias, value }] = node.written;
    expect([name, Number(alias), value]).to.deep.equal([undefined, 1, Math.fround(55.3)]);
    await station.sync();
    expect(await station.audit()).to.deep.equal([]);
    await node.send('DDATA', [{ alias: 1, type: 'Float', value }]);
    await eventually(async () =>
      expect((await station.audit())[0]).to.include({ status: 'confirmed' }),
    );
  });

  it('makes a dead device stale and refusing, and a dead node all of it', async () => {
    const { node, station } = await plant();
    await node.send('DDEATH');
    await station.shows('speed', '40.1 stale');
    expect(await station.reading('Uptime')).to.equal('5 good');
    expect((await station.write('speed', 1)).reason).to.include('death certificate');
    await node.send('DBIRTH', [{ ...SPEED, alias: 9, value: 3 }]);
    await node.send('DDATA', [{ alias: 9, type: 'Float', value: 4 }]);
    await station.shows('speed', '4 good');
    node.die();
    await station.shows('speed', '4 stale');
    expect([await station.reading('Uptime'), node.written]).to.deep.equal(['5 stale', []]);
  });

  it('ignores the will of an earlier session', async () => {
    const { node, station } = await plant();
    await node.say(topic('NDEATH'), encode({ metrics: [bdSeq(6)] }));
    await node.send('DDATA', [{ alias: 1, type: 'Float', value: 2 }]);
    await station.shows('speed', '2 good');
    expect(await station.history('speed')).to.deep.equal(['40.1 good', '2 good']);
  });

  for (const [what, spoil] of Object.entries({
    'a gap in the sequence': (node) => (
      node.seq++,
      node.send('DDATA', [{ alias: 1, type: 'Float', value: 2 }])
    ),
    garbage: (node) => node.say(topic('DDATA'), Buffer.from([0x12, 0x7f, 0x0a, 0xff])),
    'an oversized payload': (node) =>
      node.send('DDATA', [{ name: 'x', type: 'String', value: 'x'.repeat(2 ** 20) }]),
  })) {
    it(`is stale after ${what}, and asks for a rebirth, ever less often`, async () => {
      const { node, station } = await plant();
      await station.advance(20_000);
      node.deaf = true;
      await spoil(node);
      await node.hurry();
      await station.shows('speed', '40.1 stale');
      await eventually(() => expect(node.rebirths).to.equal(2));
      await station.advance(34_000);
      await node.sync();
      expect(node.rebirths).to.equal(4);
      node.deaf = false;
      await station.advance(1000);
      await station.shows('speed', '40.1 good');
      expect(await station.history('speed')).not.to.include('2 good');
      const codes = (await station.takeErrors()).map(({ code }) => code);
      expect(codes).to.deep.equal(what.includes('oversized') ? ['limit'] : []);
    });
  }

  it('does not flicker when a second station asks for births, and serves a late tag', async () => {
    const { broker, node, station } = await plant();
    const other = await openStation(
      broker,
      `<cgi-source type="sparkplug" url="URL" readonly group="plant" node="edge" device="pump">${TAG}</cgi-source>`,
    );
    await other.shows('speed', '40.1 good');
    await station.sync();
    await station.advance(5000);
    await station.add('<cgi-tag name="bdSeq"></cgi-tag>', undefined, 'cgi-source');
    await station.shows('bdSeq', '7 good');
    expect([await station.history('speed'), node.rebirths]).to.deep.equal([['40.1 good'], 2]);
  });

  it('takes a device for dead that is not born again with its node', async () => {
    const { node, station } = await plant();
    node.seq = 0;
    await node.send('NBIRTH', [bdSeq(7), { name: 'Uptime', type: 'Int32', value: 0 }]);
    await station.shows('Uptime', '0 good');
    await station.advance(2000);
    expect(await station.reading('speed')).to.equal('40.1 stale');
  });

  it('is stale while the broker is away, and asks for births when it is back', async () => {
    const { broker, station } = await plant();
    await broker.stop();
    await station.shows('speed', '40.1 stale');
    await broker.start();
    await startNode(broker, [{ ...SPEED, value: 1 }], { session: 8 });
    await station.reconnects();
    await station.shows('speed', '1 good');
  });

  it('publishes nothing with no-rebirth', async () => {
    const { node, station } = await plant(TAG, [SPEED], 'no-rebirth');
    await node.send('DDATA', [{ alias: 1, type: 'Float', value: 2 }]);
    await station.sync();
    expect(await station.reading('speed')).to.equal('null no-data');
    await node.birth();
    await station.shows('speed', '40.1 good');
    expect(node.rebirths).to.equal(0);
  });
});
