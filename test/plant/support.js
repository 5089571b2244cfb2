import { after, afterEach } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { expect } from 'chai';
import mqtt from 'mqtt';
import { parser } from 'mqtt-packet';
import { launchChrome } from '../../scripts/browser.mjs';
import { serve, STRICT_POLICY } from '../../scripts/serve.mjs';
import { createBroker, USERS } from './brokers.js';
import { createCable } from './cable.js';

const policy = `${STRICT_POLICY}; connect-src ws://127.0.0.1:* wss://127.0.0.1:* http://127.0.0.1:*`;
const site = await serve(['test/plant/page', 'dist'], {
  headers: { 'Content-Security-Policy': policy },
});
const browser = await launchChrome();
const cleanUps = [];

export const afterTest = (cleanUp) => cleanUps.push(cleanUp);

after(() => browser.close().then(site.close));
afterEach(async () => {
  let failure;
  for (const cleanUp of cleanUps.splice(0).reverse()) {
    await Promise.resolve()
      .then(cleanUp)
      .catch((error) => (failure ??= error));
  }
  if (failure) throw failure;
});

/** Tries again until an assertion holds. Only the network is waited for: the page's clock is stepped. */
export async function eventually(assert) {
  for (const end = Date.now() + 15_000; ; await pause(10)) {
    try {
      return await assert();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

export async function startBroker(options) {
  const broker = await createBroker(options);
  afterTest(broker.stop);
  return broker;
}

/** A client that stands for a device. `commands` is all that has reached it on some topics. */
export async function startDevice({ port }, { listen = [], ...options } = {}) {
  const client = await mqtt.connectAsync(`${options.protocol ?? 'ws'}://127.0.0.1:${port}`, {
    reconnectPeriod: 0,
    username: 'device',
    password: USERS.device,
    ...options,
  });
  afterTest(() => client.endAsync(true));
  const [commands, packets] = [[], []];
  client.on('message', (topic, payload, packet) => {
    if (topic.startsWith('sync/')) return;
    commands.push(`${topic} ${payload}`);
    packets.push(packet);
  });
  const own = `sync/${client.options.clientId}`;
  await client.subscribeAsync([own, ...[listen].flat()], { qos: 1 });
  return {
    client,
    commands,
    packets,
    say: (topic, payload, retain = false) =>
      client.publishAsync(
        topic,
        Buffer.isBuffer(payload) || typeof payload === 'string' ? payload : JSON.stringify(payload),
        { qos: 1, retain },
      ),
    /** An idle mosquitto 2.0 passes a large message to a WebSocket at 40 kB/s. A busy one does not wait. */
    async hurry() {
      for (let turn = 0; turn < 300; turn++) await client.publishAsync('nobody', '', { qos: 1 });
    },
    /** Dies with no goodbye, so that the broker sends its will. */
    die: () => client.stream.destroy(),
    /** Waits until all that the broker had for it has come. */
    sync: () =>
      new Promise((resolve) => {
        const hear = (topic) => topic === own && resolve(client.off('message', hear));
        client.on('message', hear).publish(own, '');
      }),
  };
}

/**
 * A real page, under a strict policy, with a cable of its own to a server. In its markup, `URL` stands
 * for that. Its clock stands still. It must end with no mistake that the test has not taken.
 */
export async function openStation(
  server,
  markup,
  { credentials, scheme = 'ws', wait = true, context } = {},
) {
  const cable = await createCable(server.port);
  afterTest(cable.close);
  const page = await browser.newPage(context);
  const logs = [];
  page.on('console', (message) => logs.push(message.text()));
  page.on('pageerror', (error) => logs.push(`Uncaught ${error.message}`));
  const call =
    (name) =>
    (...args) =>
      page.evaluate(([method, list]) => window.station[method](...list), [name, args]);
  const station = {
    page,
    cable,
    logs,
    ...Object.fromEntries(
      ['reading', 'history', 'status', 'write', 'begin', 'audit', 'takeErrors', 'add'].map(
        (name) => [name, call(name)],
      ),
    ),
    /** Steps the clock, and lets pings be answered on the way unless the cable is out. */
    advance: (time) => call('advance')(time, !cable.pulled),
    shows: (name, text) =>
      eventually(async () => expect(await station.reading(name)).to.equal(text)),
    is: (state) => eventually(async () => expect((await station.status()).state).to.equal(state)),
    /** Steps the clock until it has dialled again. */
    reconnects: (state = 'online') =>
      eventually(async () => {
        if (await call('idle')()) await station.advance(500);
        expect((await station.status()).state).to.equal(state);
        await station.sync();
      }),
    /** Waits until the server has dealt with all that the page has sent. */
    sync: call('sync'),
    /** The MQTT packets of a kind that it has sent, on all of its connections. */
    async packets(kind) {
      const packets = [];
      for (const bytes of await call('sentBytes')())
        parser()
          .on('packet', (packet) => packets.push(packet))
          .parse(Buffer.from(bytes));
      return packets.filter(({ cmd }) => cmd === kind);
    },
    text: async (selector) => {
      await call('draw')();
      return (
        await page.locator(selector).evaluate(({ shadowRoot }) => shadowRoot.textContent)
      ).replace(/\s+/g, ' ');
    },
  };
  afterTest(async () => {
    const errors = await station.takeErrors();
    await page.close();
    expect(errors).to.deep.equal([]);
    expect(logs.filter((line) => /^Uncaught|Content Security|Trusted/.test(line))).to.deep.equal(
      [],
    );
  });
  await page.goto(site.url);
  await station.add(markup.replaceAll('URL', `${scheme}://127.0.0.1:${cable.port}/`), credentials);
  if (wait)
    await eventually(async () => expect(await call('syncedAfterDialling')()).to.equal(true));
  return station;
}
