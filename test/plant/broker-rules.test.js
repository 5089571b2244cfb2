import { describe, it } from 'node:test';
import { expect } from 'chai';
import { MOSQUITTO, USERS } from './brokers.js';
import { eventually, openStation, startBroker, startDevice } from './support.js';

const source = (attributes, tags = '<cgi-tag name="a" write-topic="set" no-feedback></cgi-tag>') =>
  `<cgi-source type="mqtt" url="URL" ${attributes}>${tags}</cgi-source>`;
const ON_MOSQUITTO = { skip: !MOSQUITTO && 'needs BROKER=mosquitto' };

describe("a broker's rules", { timeout: 300_000 }, () => {
  it('subscribes and unsubscribes 5,000 topics, at most 8 to a packet', async () => {
    const broker = await startBroker();
    const device = await startDevice(broker);
    await device.say('t5000', '7', true);
    const station = await openStation(broker, source('', ''));
    const tags =
      '<cgi-repeat count="5000"><template><cgi-tag name="t{item}"></cgi-tag></template></cgi-repeat>';
    await station.add(tags, undefined, 'cgi-source');
    await station.shows('t5000', '7 uncertain');
    await station.page.locator('cgi-repeat').evaluate((repeat) => repeat.remove());
    await eventually(async () => {
      const sizes = [
        ...(await station.packets('subscribe')).map(({ subscriptions }) => subscriptions.length),
        ...(await station.packets('unsubscribe')).map(
          ({ unsubscriptions }) => unsubscriptions.length,
        ),
      ];
      expect(sizes).to.deep.equal(Array(1250).fill(8));
    });
  });

  it('connects with its keepalive and the prefix of its client id', async () => {
    const station = await openStation(await startBroker(), source('version="3.1.1"'));
    await station.page.locator('cgi-source').evaluate((element) => {
      element.setAttribute('keepalive', '30s');
      element.setAttribute('client-id-prefix', 'hmi-');
    });
    await eventually(async () => expect(await station.packets('connect')).to.have.length(2));
    const [before, after] = await station.packets('connect');
    expect([before.keepalive, after.keepalive]).to.deep.equal([60, 30]);
    expect(after.clientId).to.equal(`hmi-${before.clientId}`);
  });

  for (const attributes of [
    'version="3.1.1"',
    'version="5"',
    'version="3.1.1" link-timeout="never"',
  ]) {
    it(`connects under max_keepalive 60 with ${attributes}`, ON_MOSQUITTO, async () => {
      const broker = await startBroker({ lines: ['max_keepalive 60'] });
      const station = await openStation(broker, source(attributes));
      await (await startDevice(broker)).say('a', '1');
      await station.shows('a', '1 good');
    });
  }

  it('names the likely causes of a rejected client id', { skip: MOSQUITTO }, async () => {
    const authenticate = (_client, _username, _password, done) =>
      done(Object.assign(new Error('No'), { returnCode: 2 }));
    const broker = await startBroker({ hooks: { authenticate } });
    const station = await openStation(broker, source('version="3.1.1"'), { wait: false });
    await station.is('offline');
    expect((await station.takeErrors())[0].message).to.include('client-id-prefix and keepalive');
  });

  for (const attributes of ['link-timeout="never"', 'link-timeout="10min"']) {
    it(`pings as often as an MQTT 5 broker asks, with ${attributes}`, ON_MOSQUITTO, async () => {
      const broker = await startBroker({ lines: ['max_keepalive 10'] });
      const station = await openStation(broker, source(attributes));
      let pings = (await station.packets('pingreq')).length;
      for (let round = 0; round < 4; round++) {
        await station.advance(10_000);
        expect((await station.packets('pingreq')).length - pings).to.be.within(1, 2);
        pings = (await station.packets('pingreq')).length;
      }
      expect((await station.status()).state).to.equal('online');
    });
  }

  it('a shared subscription is a mistake that says why', async () => {
    const tag = '<cgi-tag name="a" topic="$share/hmi/a"></cgi-tag>';
    const station = await openStation(await startBroker(), source('', tag));
    expect((await station.takeErrors())[0].message).to.include('only one screen');
    expect(await station.reading('a')).to.equal('null bad');
  });
});

describe('a keepalive message', { timeout: 120_000 }, () => {
  it('goes after subscribing and at its interval, also when read-only, and is no command', async () => {
    const broker = await startBroker();
    const device = await startDevice(broker, { listen: 'wake' });
    device.client.on(
      'message',
      (topic) => topic === 'wake' && device.say('a', '5').catch(() => {}),
    );
    const station = await openStation(
      broker,
      source('readonly keepalive-topic="wake" keepalive-payload="all" keepalive-interval="20s"'),
    );
    const count = async () => {
      await station.sync();
      await device.sync();
      return device.commands.length;
    };
    await station.shows('a', '5 good');
    await station.advance(45_000);
    expect(await count()).to.equal(3);
    await station.add('<cgi-tag name="late"></cgi-tag>', undefined, 'cgi-source');
    expect(await count()).to.equal(4);
    expect([new Set(device.commands), await station.audit()]).to.deep.equal([
      new Set(['wake all']),
      [],
    ]);
    await station.page.locator('cgi-source').evaluate((element) => element.remove());
    await station.takeErrors();
    expect(await station.page.evaluate(() => window.station.clock.pending)).to.equal(0);
  });
});

describe('new credentials', { timeout: 120_000 }, () => {
  /** Sets a new function with the same code each time, as a framework's render does. */
  const render = (station, username, password) =>
    station.page.locator('cgi-source').evaluate(
      (element, login) => {
        element.credentials = async () => login;
      },
      { username, password },
    );

  it('reconnect with another login, and leave the link alone with the same', async () => {
    const broker = await startBroker({ guarded: true });
    const device = await startDevice(broker, { listen: 'set' });
    const station = await openStation(broker, source('version="3.1.1"'), {
      credentials: [{ username: 'viewer', password: USERS.viewer }],
    });
    const users = async () => (await station.packets('connect')).map(({ username }) => username);
    for (const username of ['viewer', 'operator', 'operator', 'operator']) {
      await render(station, username, USERS[username]);
      await eventually(async () => expect((await users()).at(-1)).to.equal(username));
      await station.is('online');
    }
    expect(await users()).to.deep.equal(['viewer', 'operator']);
    await station.write('a', 1);
    await eventually(() => expect(device.commands).to.deep.equal(['set 1']));
  });

  it('end the wait after a refused login', async () => {
    const station = await openStation(
      await startBroker({ guarded: true }),
      source('version="3.1.1"'),
      {
        credentials: [{ username: 'operator', password: 'wrong' }],
        wait: false,
      },
    );
    await station.is('offline');
    await render(station, 'operator', USERS.operator);
    await station.is('online');
    expect(await station.takeErrors()).to.have.length(1);
  });
});
