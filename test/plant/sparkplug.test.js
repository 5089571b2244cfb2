import { describe, it } from 'node:test';
import { expect } from 'chai';
import { MOSQUITTO } from './brokers.js';
import { bdSeq, encode, instance, quality, startNode } from './edge-node.js';
import { eventually, openStation, startBroker } from './support.js';

const SPEED = { name: 'Motor/Speed', alias: 1, type: 'Float', value: 40.1 };
const TAG = '<cgi-tag name="speed" metric="Motor/Speed" write-metric="Motor/Speed"></cgi-tag>';
const speed = (value, more) => [{ alias: 1, type: 'Float', value, ...more }];

async function plant(tags = TAG, metrics = [SPEED], attributes = '', options = {}) {
  const broker = await startBroker(options.broker);
  const node = await startNode(broker, metrics, options);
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
      [{ value: 4, properties: quality(200) }, '4 good'],
      [{ value: 5, properties: quality(-2147483132) }, 'null bad'],
      [{ value: 6, properties: quality(201) }, '6 good'],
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
    expect(await messageOf(station, 'Blob')).to.include('not a single number');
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
    await node.say(node.topic('NDEATH'), encode({ metrics: [bdSeq(6)] }));
    await node.send('DDATA', [{ alias: 1, type: 'Float', value: 2 }]);
    await station.shows('speed', '2 good');
    expect(await station.history('speed')).to.deep.equal(['40.1 good', '2 good']);
  });

  for (const [what, spoil] of Object.entries({
    'a gap in the sequence': (node) => (node.seq++, node.send('DDATA', speed(2))),
    garbage: (node) => node.say(node.topic('DDATA'), Buffer.from([0x12, 0x7f, 0x0a, 0xff])),
    'an oversized payload': (node) => {
      const metrics = [{ name: 'x', type: 'String', value: 'x'.repeat(2 ** 24) }];
      return node.say(node.topic('DDATA'), encode({ seq: node.seq++, metrics }, 'GZIP'));
    },
  })) {
    it(`is stale after ${what}, and asks for a rebirth, ever less often`, async () => {
      const { node, station } = await plant();
      await station.advance(20_000);
      node.deaf = true;
      await spoil(node);
      await node.hurry();
      await station.sync();
      await station.advance(2000);
      await station.shows('speed', '40.1 stale');
      // Each wait is 5, 10 and 20 s, and up to 3 s more.
      const asked = [];
      for (const time of [3000, 8000, 13_000, 10_000]) {
        await station.advance(time);
        await node.sync();
        asked.push(node.rebirths);
      }
      expect(asked).to.deep.equal([2, 3, 4, 4]);
      node.deaf = false;
      for (let left = 13; left && node.rebirths === 4; left--) await station.advance(1000);
      await station.shows('speed', '40.1 good');
      expect(await station.history('speed')).not.to.include('2 good');
      const codes = (await station.takeErrors()).map(({ code }) => code);
      expect(codes).to.deep.equal(what.includes('oversized') ? ['limit'] : []);
    });
  }

  it('keeps its wait between requests through a reconnect', async () => {
    const { node, station } = await plant();
    for (let drop = 0; drop < 2; drop++) {
      station.cable.drop();
      await station.is('offline');
      await station.reconnects('connecting');
    }
    await node.sync();
    expect(node.rebirths).to.equal(1);
    await station.advance(8000);
    await station.is('online');
  });

  it('lets at most 3 of 20 screens ask after one gap', async () => {
    const broker = await startBroker();
    const node = await startNode(broker, [SPEED]);
    const names = Array.from({ length: 20 }, (_, i) => `s${i}`);
    const screens = names.map(
      (
        name,
      ) => `<cgi-source type="sparkplug" url="URL" link-timeout="never" group="plant" node="edge" device="pump">
        <cgi-tag name="${name}" metric="Motor/Speed"></cgi-tag></cgi-source>`,
    );
    node.deaf = true;
    const station = await openStation(broker, screens.join(''));
    const allShow = async (text) => {
      for (const name of names) await station.shows(name, text);
    };
    await eventually(() => expect(node.rebirths).to.equal(20));
    await node.birth();
    await allShow('40.1 good');
    await station.advance(20_000);
    await station.page.evaluate(() => {
      let seed = 7;
      Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
    });
    node.seq++;
    await node.send('DDATA', speed(2));
    // The node is slow to answer, so only each other's requests can hold the screens back.
    for (let time = 0; time < 6000; time += 100) {
      await node.sync();
      await station.sync();
      await station.advance(100);
    }
    await allShow('40.1 stale');
    expect(node.rebirths - 20).to.be.within(1, 3);
    await node.birth();
    await allShow('40.1 good');
  });

  it('puts messages in order that come up to 2 s late, births too', async () => {
    const { node, station } = await plant();
    const [first, second, third] = [1, 2, 3].map((value) => node.prepare('DDATA', speed(value)));
    await third();
    await second();
    await station.sync();
    await station.advance(1900);
    await first();
    await station.shows('speed', '3 good');
    node.seq = 0;
    const births = [
      node.prepare('NBIRTH', [bdSeq(7)]),
      node.prepare('DBIRTH', [{ ...SPEED, value: 4 }]),
    ];
    for (const send of births.reverse()) await send();
    await station.shows('speed', '4 good');
    await station.advance(20_000);
    await node.sync();
    expect([await station.history('speed'), node.rebirths]).to.deep.equal([
      ['40.1 good', '1 good', '2 good', '3 good', '4 good'],
      1,
    ]);
  });

  for (const compression of ['GZIP', 'DEFLATE']) {
    it(`inflates ${compression}`, async () => {
      const { node, station } = await plant(TAG, [SPEED], '', { compression });
      await node.send('DDATA', speed(2));
      await station.shows('speed', '2 good');
      expect(await station.history('speed')).to.deep.equal(['40.1 good', '2 good']);
    });
  }

  it('takes a birth of 10 MB, and no birth of a device that it does not watch makes a tag stale', async () => {
    const many = Array.from({ length: 100_000 }, (_, i) => ({
      name: `${'Area/'.repeat(18)}Tag${i}`,
      type: 'Int32',
      value: i,
    }));
    const last = `<cgi-tag name="last" device="big" metric="${many.at(-1).name}"></cgi-tag>`;
    const { node, station } = await plant();
    const birth = encode({ seq: node.seq++, metrics: many });
    expect(birth.length).to.be.above(10e6);
    await node.say(node.topic('DBIRTH', 'big'), birth);
    const huge = [{ name: 'x', type: 'String', value: 'x'.repeat(2 ** 25) }];
    await node.say(
      node.topic('DBIRTH', 'huge'),
      encode({ seq: node.seq++, metrics: huge }, 'GZIP'),
    );
    await node.send('DDATA', speed(2));
    await eventually(async () => {
      await node.hurry();
      expect(await station.reading('speed')).to.equal('2 good');
    });
    await station.add(last, undefined, 'cgi-source');
    await station.shows('last', '99999 good');
    await station.advance(10_000);
    expect([await station.history('speed'), node.rebirths]).to.deep.equal([
      ['40.1 good', '2 good'],
      1,
    ]);
  });

  it('waits for its device for as long as other births keep coming', async () => {
    const { node, station } = await plant();
    node.seq = 0;
    await node.send('NBIRTH', [bdSeq(7)]);
    for (const name of ['a', 'b', 'c']) {
      await node.send('DBIRTH', [], name);
      await station.sync();
      await station.advance(1500);
    }
    await node.send('DBIRTH', [{ ...SPEED, value: 2 }]);
    await station.shows('speed', '2 good');
    expect(await station.history('speed')).to.deep.equal(['40.1 good', '2 good']);
  });

  it('reads and commands the members of templates, also nested ones', async () => {
    const member = (name, value, more) => ({ name, type: 'Int16', value, ...more });
    const pump = (name, alias, value) =>
      instance(
        name,
        [member('Speed', value, { alias: 1 }), instance('Seal', [member('Leak', -value)])],
        { alias },
      );
    const definition = {
      name: 'Motor',
      type: 'Template',
      value: { isDefinition: true, metrics: [member('Speed', 0)] },
    };
    const tags = ['P1/Speed', 'P2/Speed', 'P2/Seal/Leak', 'P1'].map(
      (name) => `<cgi-tag name="${name}" write-metric="${name}"></cgi-tag>`,
    );
    const { node, station } = await plant(
      tags.join(''),
      [pump('P1', 1, 10), pump('P2', 2, 20)],
      '',
      { own: [definition] },
    );
    await station.shows('P2/Seal/Leak', '-20 good');
    expect(await messageOf(station, 'P1')).to.include('such as "P1/Speed"');
    await node.send('DDATA', [
      instance(undefined, [member(undefined, 21, { alias: 1 })], { alias: 2 }),
    ]);
    await station.shows('P2/Speed', '21 good');
    expect(await station.reading('P1/Speed')).to.equal('10 good');

    await station.begin('P2/Seal/Leak', -3);
    await eventually(() => expect(node.written).to.have.length(1));
    const [{ alias, value }] = node.written;
    const [seal, ...others] = value.metrics;
    expect([Number(alias), value.templateRef, value.isDefinition, others]).to.deep.equal([
      2,
      'Motor',
      false,
      [],
    ]);
    expect([seal.name, seal.value.metrics.length]).to.deep.equal(['Seal', 1]);
    expect(seal.value.metrics[0]).to.include(member('Leak', -3));
    await node.send('DDATA', node.written);
    await eventually(async () =>
      expect((await station.audit())[0]).to.include({ status: 'confirmed' }),
    );

    const failed = member('Speed', 99, { properties: quality(0) });
    await node.send('DDATA', [instance('P2', [failed], { properties: quality(256) })]);
    await station.shows('P2/Speed', 'null bad');
    await node.send('DDATA', [instance('P2', [], { properties: quality(500) })]);
    await station.shows('P2/Seal/Leak', '-3 stale');
    expect([await station.reading('P1/Speed'), node.rebirths]).to.deep.equal(['10 good', 1]);
  });

  it('raises an alarm on a value that Ignition calls uncertain', async () => {
    const { node, station } = await plant(TAG.replace('name', 'high-alarm="90" name'));
    await node.send('DDATA', speed(120, { properties: quality(1073742084) }));
    await station.shows('speed', '120 uncertain');
    const state = () => window.station.alarms.get('speed:high-alarm').state;
    expect(await station.page.evaluate(state)).to.equal('unacknowledged');
  });

  it("takes unit and range from a metric's properties, where the tag gives none", async () => {
    const properties = {
      engUnit: { type: 'String', value: 'bar' },
      engLow: { type: 'Int32', value: -1 },
      engHigh: { type: 'Double', value: 60 },
    };
    const tags = [
      'name="speed" write-metric="Motor/Speed"',
      'name="own" min="0" max="50" unit="psi"',
      'name="shown" display-unit="kPa"',
      'name="scaled" raw-min="0" raw-max="100" min="0" max="1"',
    ].map((attributes) => `<cgi-tag metric="Motor/Speed" ${attributes}></cgi-tag>`);
    const gauges = ['speed', 'own', 'shown', 'scaled'].map(
      (name) => `<cgi-gauge label="${name}" tag="${name}"></cgi-gauge>`,
    );
    const broker = await startBroker();
    const node = await startNode(broker, [{ ...SPEED, value: 40, properties }]);
    node.deaf = true;
    const station = await openStation(
      broker,
      `<cgi-source type="sparkplug" url="URL" group="plant" node="edge" device="pump">${tags.join('')}</cgi-source>${gauges.join('')}
       <cgi-slider label="Set" tag="speed" display-unit="kPa"></cgi-slider>`,
    );
    await station.text('cgi-gauge[tag=own]');
    await node.birth();
    await station.shows('speed', '40 good');
    await station.text('cgi-gauge[tag=own]');
    const meters = await station.page
      .getByRole('meter')
      .evaluateAll((all) =>
        all.map(
          (meter) =>
            `${meter.ariaValueMin} ${meter.ariaValueMax} ${meter.ariaValueText.replace(/^[\d.,]+ ?/, '')}`,
        ),
      );
    expect(meters).to.deep.equal(['-1 60 bar', '0 50 psi', '-100 6000 kPa', '0 1 ']);
    expect(await station.text('cgi-slider')).to.match(/4,?000 ?kPa/);
    expect(await station.write('speed', 61)).to.include({ status: 'refused' });
  });

  it('gets births from a broker on which a/# does not match a', { skip: MOSQUITTO }, async () => {
    // As on AWS IoT.
    const authorizeSubscribe = (_, request, done) =>
      done(null, Object.assign(request, { topic: request.topic.replace(/#$/, '+/#') }));
    const { station } = await plant(TAG, [SPEED], '', {
      broker: { hooks: { authorizeSubscribe } },
    });
    expect(await station.reading('Uptime')).to.equal('5 good');
  });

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
    await station.reconnects('connecting');
    await station.advance(8000);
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
