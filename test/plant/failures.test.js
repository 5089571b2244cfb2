import { describe, it } from 'node:test';
import { expect } from 'chai';
import { MOSQUITTO } from './brokers.js';
import { eventually, openStation, startBroker, startDevice } from './support.js';

const SPEED =
  '<cgi-tag name="speed" topic="p1/speed" write-topic="p1/speed/set" min="0" max="100" unit="%"></cgi-tag>';
const GAUGE = '<cgi-gauge label="Speed" tag="speed" ease="0"></cgi-gauge>';
const STATUS = 'status-topic="p1/status" status-value="online"';
const WILL = { topic: 'p1/status', payload: 'offline', retain: true };

const outcomes = async (station) => (await station.audit()).map(({ status }) => status);
const ends = (station, ...statuses) =>
  eventually(async () => expect(await outcomes(station)).to.deep.equal(statuses));
const gets = (device, ...commands) =>
  eventually(() => expect(device.commands).to.deep.equal(commands));

async function gaugeText(station) {
  await station.text('cgi-gauge');
  return station.page.getByRole('meter', { name: 'Speed' }).getAttribute('aria-valuetext');
}

/** A pump that is online at 40 %. Unless it is `deaf`, it reports each speed that it is given. */
async function startPump(broker, { deaf = false } = {}) {
  const pump = await startDevice(broker, {
    listen: 'p1/speed/set',
    will: WILL,
    protocolVersion: MOSQUITTO ? 5 : 4,
  });
  pump.client.on('message', (topic, payload) => {
    if (topic === 'p1/speed/set' && !deaf) void pump.say('p1/speed', payload, true).catch(() => {});
  });
  await pump.say('p1/speed', '40', true);
  await pump.say('p1/status', 'online', true);
  return pump;
}

for (const version of MOSQUITTO ? ['3.1.1', '5'] : ['3.1.1']) {
  const source = (attributes, tags = SPEED) =>
    `<cgi-source type="mqtt" url="URL" version="${version}" ${attributes}>${tags}</cgi-source>${GAUGE}`;

  async function plant(attributes = STATUS, options) {
    const broker = await startBroker();
    const pump = await startPump(broker, options);
    const station = await openStation(broker, source(attributes));
    await station.shows('speed', attributes.includes('status') ? '40 good' : '40 uncertain');
    return { broker, pump, station };
  }

  describe(`MQTT ${version}, when things fail`, { timeout: 300_000 }, () => {
    for (const qos of [0, 1]) {
      it(`broker restart: stale, refused, then back with no replay (QoS ${qos})`, async () => {
        const { broker, pump, station } = await plant(`${STATUS} qos="${qos}"`);
        await broker.stop();
        await station.shows('speed', '40 stale');
        expect(await station.write('speed', 70)).to.deep.equal({
          status: 'refused',
          reason: 'The source is offline.',
        });
        await broker.start();
        const listener = await startDevice(broker, { listen: 'p1/speed/set' });
        await station.reconnects('connecting');
        expect(await station.reading('speed')).to.equal('40 stale');
        expect(await station.write('speed', 71)).to.include({ status: 'refused' });
        await listener.say('p1/status', 'online', true);
        await station.is('online');
        expect(await station.reading('speed')).to.equal('40 stale');
        await listener.say('p1/speed', '0');
        await station.shows('speed', '0 good');
        await listener.sync();
        expect([pump.commands, listener.commands]).to.deep.equal([[], []]);
      });

      it(`silent cable pull: noticed within 10 s, and a command given meanwhile never arrives (QoS ${qos})`, async () => {
        const { pump, station } = await plant(`${STATUS} qos="${qos}"`);
        station.cable.pull();
        await station.begin('speed', 70);
        await station.advance(1000);
        expect((await station.audit())[0]).to.include({
          status: 'refused',
          reason: 'The link is not answering.',
        });
        await station.advance(8000);
        expect(await gaugeText(station)).to.match(/^40.0 %, Stale/);
        expect(await station.status()).to.include({
          state: 'offline',
          reason: 'The server has stopped answering.',
        });
        await station.begin('speed', 80);
        station.cable.plug();
        await station.reconnects();
        await station.shows('speed', '40 good');
        expect(await station.write('speed', 90)).to.deep.equal({ status: 'confirmed' });
        expect(pump.commands).to.deep.equal(['p1/speed/set 90']);
        expect(await outcomes(station)).to.deep.equal(['refused', 'refused', 'confirmed']);
      });
    }

    it('a short cable pull: the link survives, and the command is still not sent late', async () => {
      const { pump, station } = await plant();
      station.cable.pull();
      await station.begin('speed', 70);
      await station.advance(2000);
      station.cable.plug();
      await station.sync();
      await pump.sync();
      expect([await outcomes(station), pump.commands]).to.deep.equal([['refused'], []]);
      expect(await station.status()).to.include({ state: 'online' });
    });

    it('dead device behind a live broker: stale and refusing, until it is back with a value', async () => {
      const { broker, pump, station } = await plant();
      const listener = await startDevice(broker, { listen: 'p1/speed/set' });
      await pump.say('p1/status', 'online');
      await station.sync();
      await station.advance(120_000);
      expect(await station.reading('speed')).to.equal('40 good');
      pump.die();
      await station.shows('speed', '40 stale');
      expect((await station.status()).state).to.equal('degraded');
      expect((await station.write('speed', 70)).reason).to.include('"p1/status" is offline');
      await listener.say('p1/status', 'online', true);
      await station.is('online');
      expect(await station.reading('speed')).to.equal('40 stale');
      await listener.say('p1/speed', '0');
      await station.shows('speed', '0 good');
      expect(listener.commands).to.deep.equal([]);
    });

    it('a value sent just before the device says it is back counts from then', async () => {
      const { broker, pump, station } = await plant();
      pump.die();
      await station.shows('speed', '40 stale');
      const again = await startDevice(broker);
      await again.say('p1/speed', '5');
      await station.shows('speed', '5 stale');
      await again.say('p1/status', 'online');
      await station.shows('speed', '5 good');
    });

    it('a heartbeat that stops is a dead device, and a retained one proves nothing', async () => {
      const broker = await startBroker();
      const pump = await startPump(broker);
      await pump.say('p1/beat', '1', true);
      const station = await openStation(
        broker,
        source('heartbeat-topic="p1/beat" heartbeat-timeout="5s"'),
      );
      await station.shows('speed', '40 uncertain');
      expect((await station.write('speed', 1)).reason).to.include('no sign of life');
      await pump.say('p1/beat', '2');
      await station.shows('speed', '40 good');
      await station.advance(5000);
      expect(await station.reading('speed')).to.equal('40 stale');
      expect((await station.write('speed', 1)).reason).to.include('heartbeat has stopped');
    });

    it('retained value from a dead device: never good', async () => {
      const { broker, pump, station: witness } = await plant();
      pump.die();
      await witness.shows('speed', '40 stale');
      const proving = await openStation(broker, source(STATUS));
      await proving.shows('speed', '40 stale');
      const trusting = await openStation(broker, source(''));
      await trusting.shows('speed', '40 uncertain');
      await trusting.advance(60_000);
      expect(await trusting.history('speed')).to.deep.equal(['40 uncertain', '40 stale']);
      expect(await proving.history('speed')).not.to.include('40 good');
    });

    it('skewed clock: age counts from arrival, whichever way the device is wrong', async () => {
      const broker = await startBroker();
      const device = await startDevice(broker);
      const tag = '<cgi-tag name="speed" path="v" time-path="t" stale-after="5s"></cgi-tag>';
      const station = await openStation(broker, source('', tag));
      for (const [v, t, quality] of [
        [1, Date.now() + 864e5, 'good'],
        [2, Date.now() - 6e4, 'good'],
        [3, Date.now() - 864e5, 'uncertain'],
      ]) {
        await device.say('speed', { v, t });
        await station.shows('speed', `${v} ${quality}`);
        expect(await station.page.evaluate(() => window.station.tags.get('speed').time)).to.equal(
          t,
        );
        await station.advance(4900);
        expect(await station.reading('speed')).to.equal(`${v} ${quality}`);
        await station.advance(100);
        expect(await station.reading('speed')).to.equal(`${v} stale`);
      }
    });

    it('command echo: neither feedback nor a reading', async () => {
      const broker = await startBroker();
      const device = await startDevice(broker, { listen: 'speed' });
      const station = await openStation(
        broker,
        source('', '<cgi-tag name="speed" topic="speed" write-topic="speed"></cgi-tag>'),
      );
      await station.begin('speed', 30);
      await gets(device, 'speed 30');
      await station.sync();
      await station.advance(5000);
      await ends(station, 'unconfirmed');
      expect(await station.reading('speed')).to.equal('null no-data');
      await station.begin('speed', 31);
      await gets(device, 'speed 30', 'speed 31');
      await device.say('speed', '31');
      // Under 3.1.1 this could as well be another screen's command.
      await station.shows('speed', version === '5' ? '31 good' : '31 uncertain');
      await station.advance(5000);
      await ends(station, 'unconfirmed', version === '5' ? 'confirmed' : 'unconfirmed');
    });

    it('lost reply: unconfirmed, the old value stays, and nothing is sent again', async () => {
      const { pump, station } = await plant(STATUS, { deaf: true });
      await station.begin('speed', 70);
      await gets(pump, 'p1/speed/set 70');
      await station.advance(4900);
      expect(await outcomes(station)).to.deep.equal([]);
      await station.advance(30_000);
      await pump.sync();
      expect((await station.audit())[0]).to.include({
        tag: 'speed',
        oldValue: 40,
        newValue: 70,
        status: 'unconfirmed',
      });
      expect([await gaugeText(station), ...pump.commands]).to.deep.equal([
        '40.0 %',
        'p1/speed/set 70',
      ]);
    });

    it('a retained value after a reconnect confirms no command', async () => {
      const { broker, pump, station } = await plant(`${STATUS} write-timeout="1min"`, {
        deaf: true,
      });
      await station.begin('speed', 40);
      await gets(pump, 'p1/speed/set 40');
      await broker.stop();
      await station.is('offline');
      await broker.start();
      const again = await startPump(broker);
      await station.reconnects();
      await station.shows('speed', '40 good');
      await station.advance(60_000);
      await ends(station, 'unconfirmed');
      expect(again.commands).to.deep.equal([]);
    });

    it('late subscriber: a new tag gets the last value, and a new device no old command', async () => {
      const { broker, pump, station } = await plant();
      await station.write('speed', 55);
      await pump.say('p1/flow', '7', true);
      await station.add(
        '<cgi-tag name="twin" topic="p1/speed"></cgi-tag><cgi-tag name="p1/flow"></cgi-tag>',
        undefined,
        'cgi-source',
      );
      await station.shows('twin', '55 good');
      await station.shows('p1/flow', '7 good');
      const late = await startDevice(broker, { listen: 'p1/speed/set' });
      await late.sync();
      expect(late.commands).to.deep.equal([]);
      pump.die();
      await station.shows('speed', '55 stale');
      await station.add(
        '<cgi-tag name="third" topic="p1/speed"></cgi-tag>',
        undefined,
        'cgi-source',
      );
      expect(await station.history('third')).to.deep.equal(['55 stale']);
    });

    it('a device that was away gets no command from its stored session', async () => {
      const broker = await startBroker();
      const session = { listen: 'p1/speed/set', clientId: 'pump', clean: false };
      await (await startDevice(broker, session)).client.endAsync();
      const station = await openStation(broker, source(''));
      await station.begin('speed', 70);
      await station.sync();
      const back = await startDevice(broker, session);
      await back.sync();
      expect(back.commands).to.deep.equal([]);
    });

    it('two stations: both stay connected and agree, and each command arrives once', async () => {
      const { broker, pump, station } = await plant();
      const other = await openStation(broker, source(STATUS));
      expect(await station.write('speed', 60)).to.deep.equal({ status: 'confirmed' });
      await other.shows('speed', '60 good');
      expect(await other.write('speed', 20)).to.deep.equal({ status: 'confirmed' });
      await station.shows('speed', '20 good');
      expect(pump.commands).to.deep.equal(['p1/speed/set 60', 'p1/speed/set 20']);
      expect((await station.history('speed')).slice(-3)).to.deep.equal([
        '40 good',
        '60 good',
        '20 good',
      ]);
    });

    if (version === '5') {
      it("a reply that copies its command's properties is read", async () => {
        const { pump, station } = await plant(STATUS, { deaf: true });
        pump.client.on('message', (_, payload, { properties }) =>
          pump.client.publish('p1/speed', payload, { properties }),
        );
        expect(await station.write('speed', 9)).to.deep.equal({ status: 'confirmed' });
      });

      it("another station's command on a shared topic is no reading", async () => {
        const broker = await startBroker();
        const device = await startDevice(broker, { listen: 'speed' });
        const markup = source('', '<cgi-tag name="speed" write-topic="speed"></cgi-tag>');
        const [one, other] = [await openStation(broker, markup), await openStation(broker, markup)];
        await one.write('speed', 30);
        await gets(device, 'speed 30');
        await device.say('speed', '10');
        await other.shows('speed', '10 good');
        expect(await other.history('speed')).to.deep.equal(['10 good']);
      });
    }

    it('garbage and oversized payloads: bad with the cause, and the next value is read', async () => {
      const { pump, station } = await plant();
      for (const [payload, cause] of [
        ['<img src=x>', 'is not a number'],
        [Buffer.from([0xff, 0xfe, 0, 0x80]), 'not UTF-8'],
        ['{"speed":', 'is not JSON'],
        ['{"speed":5}', 'not a single value'],
        ['NaN', 'is not a number'],
        ['1'.padEnd(2 ** 20 + 1), 'larger than 1 MB'],
      ]) {
        await pump.say('p1/speed', payload);
        if (payload.length > 1000) await pump.hurry();
        await station.shows('speed', 'null bad');
        expect(
          await station.page.evaluate(() => window.station.tags.get('speed').message),
        ).to.include(cause);
        expect(await gaugeText(station)).to.equal('Bad value');
        await pump.say('p1/speed', ' 41\r\n');
        await station.shows('speed', '41 good');
      }
      expect((await station.takeErrors()).map(({ code }) => code)).to.deep.equal([
        'bad-value',
        'limit',
      ]);
    });
  });
}
