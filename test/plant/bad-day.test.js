import { once } from 'node:events';
import { describe, it } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { expect } from 'chai';
import { WebSocket, WebSocketServer } from 'ws';
import { MOSQUITTO } from './brokers.js';
import { pointersOf, pointIn } from './operator.js';
import { afterTest, eventually, openStation, startBroker, startDevice } from './support.js';

const RUN = '<cgi-tag name="run" type="boolean" topic="run" write-topic="set"></cgi-tag>';
const CONTROLS = `<cgi-button id="start" label="Start" tag="run"></cgi-button>
  <cgi-button id="stop" label="Stop" tag="run" value="false"></cgi-button>
  <cgi-button id="jog" label="Jog" tag="run" momentary></cgi-button>
  <cgi-switch id="switch" label="Pump" tag="run"></cgi-switch><a href="index.html?next">Next</a>`;
const source = (tags, attributes = 'status-topic="status"') =>
  `<cgi-source type="mqtt" url="URL" ${attributes}>${tags}</cgi-source>`;

/** A pump that reports each state that it is given, and a station with controls for it. */
async function plant({ on = false, tags = RUN } = {}) {
  const broker = await startBroker();
  const pump = await startDevice(broker, { listen: 'set' });
  pump.client.on('message', (topic, payload) => {
    if (topic === 'set') void pump.say('run', payload, true).catch(() => {});
  });
  await pump.say('run', `${on}`, true);
  await pump.say('status', 'online', true);
  const station = await openStation(broker, source(tags) + CONTROLS);
  await pump.say('status', 'online');
  await station.shows('run', `${on} good`);
  await station.sync();
  const { page } = station;
  const { mouse } = await pointersOf(page);
  const aim = (id) => pointIn(page.locator(`${id} :is(.track, button.body)`));
  return {
    broker,
    pump,
    station,
    page,
    mouse,
    aim,
    press: async (id) => mouse.tap(await aim(id)),
    says: (id, words) => eventually(async () => expect(await station.text(id)).to.include(words)),
    gets: (...commands) => eventually(() => expect(pump.commands).to.deep.equal(commands)),
    outcomes: async () => (await station.audit()).map(({ status }) => status),
    async gotNothing() {
      await station.sync();
      await pump.sync();
      expect(pump.commands).to.deep.equal([]);
    },
  };
}

/** Blocks the page, and has the mouse go down and up meanwhile. */
async function whileHanging(page, point, types) {
  const devtools = await page.context().newCDPSession(page);
  const blocked = once(page, 'console');
  const hang = page.evaluate(() => {
    console.log('blocked');
    for (const end = performance.now() + 3000; performance.now() < end;);
  });
  await Promise.race([blocked, pause(200)]);
  const send = (type) =>
    devtools.send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount: 1 });
  await Promise.all([hang, ...types.map(send)]);
}

/** Lets time pass on the page's clock while its timers do not run. */
const holdUpTimers = (page, time) =>
  page.evaluate(async (late) => {
    const { setClock } = await import('/cgi.js');
    const { clock } = window.station;
    let offset = 0;
    setClock({
      now: () => clock.now() + offset,
      after: (wait, callback) => clock.after(wait, callback),
      nextFrame: (callback) => clock.nextFrame(callback),
    });
    offset = late;
    clock.advance(100);
  }, time);

describe('a page that hangs', { timeout: 120_000 }, () => {
  const CLICK = ['mousePressed', 'mouseReleased'];

  it('refuses the presses on Start that it was given meanwhile', async () => {
    const { page, aim, says, gotNothing, outcomes, press, gets } = await plant();
    await whileHanging(page, await aim('#start'), [...CLICK, ...CLICK, ...CLICK]);
    await says('#start', 'Not sent: the page was too busy to send it in time');
    await gotNothing();
    expect(await outcomes()).to.deep.equal(['refused', 'refused', 'refused']);
    await press('#start');
    await gets('set true');
  });

  it('refuses a step that it was given meanwhile, and one whose pause it has overrun', async () => {
    const { page, station, says, gotNothing } = await plant();
    await station.add('<cgi-tag name="n" write-topic="set"></cgi-tag>', undefined, 'cgi-source');
    await station.add('<cgi-number id="n" tag="n"></cgi-number>');
    await page.evaluate(() => window.station.tags.set('n', 5));
    const plus = page.getByRole('button', { name: 'Increase' });
    await whileHanging(page, await pointIn(plus), CLICK);
    await station.advance(600);
    await says('#n', 'Not sent: the page was too busy');
    await plus.click();
    await holdUpTimers(page, 12_000);
    await station.advance(600);
    await says('#n', 'Not sent: the page was too busy');
    await gotNothing();
  });

  it("in a script's confirm() sends what the operator then confirms", async () => {
    const { page, station, gets } = await plant();
    await station.add('<button id="own">Start</button>');
    await page.locator('#own').evaluate((button) => {
      button.onclick = () => confirm('Start?') && window.station.begin('run', true);
    });
    page.on('dialog', (dialog) => pause(2500).then(() => dialog.accept()));
    await page.locator('#own').click();
    await gets('set true');
  });

  it('still sends a release', async () => {
    const { page, aim, mouse, gets } = await plant();
    await mouse.down(await aim('#jog'));
    await gets('set true');
    await whileHanging(page, await aim('#jog'), ['mouseReleased']);
    await gets('set true', 'set false');
  });

  it("still sends the release of a script's own jog", async () => {
    const { page, station, mouse, gets } = await plant();
    await station.add('<button id="own">Jog</button>');
    await page.locator('#own').evaluate((button) => {
      button.onpointerdown = () => window.station.begin('run', true);
      button.onpointerup = () => window.station.begin('run', false);
    });
    const point = await pointIn(page.locator('#own'));
    await mouse.down(point);
    await station.shows('run', 'true good');
    await whileHanging(page, point, ['mouseReleased']);
    await gets('set true', 'set false');
  });

  for (const [time, outcome] of [
    [1200, 'confirmed'],
    [4000, 'refused'],
  ]) {
    it(`for ${time} ms after Stop has that ${outcome}, and does not blame the link`, async () => {
      const { page, station, press, outcomes } = await plant({ on: true });
      station.cable.pull();
      await press('#stop');
      await holdUpTimers(page, time);
      station.cable.plug();
      await eventually(async () => expect(await outcomes()).to.deep.equal([outcome]));
      expect(await station.text('#stop')).not.to.include('link');
    });
  }
});

describe('a network gap', { timeout: 120_000 }, () => {
  for (const [start, stop] of [
    ['#switch', '#switch'],
    ['#start', '#stop'],
  ]) {
    it(`lets ${stop} follow a start that is held up in it`, async () => {
      const { page, station, press, gets, outcomes } = await plant();
      await page.exposeFunction('pull', station.cable.pull);
      // The cable fails just after the answer to the command's ping.
      await page.evaluate(() => {
        const { send } = WebSocket.prototype;
        let sending = Promise.resolve();
        WebSocket.prototype.send = function (data) {
          const isPublish = new Uint8Array(data)[0] === 0x30;
          const copy = new Uint8Array(data).slice();
          sending = sending
            .then(() => isPublish && window.pull())
            .then(() => send.call(this, copy));
        };
      });
      await press(start);
      await eventually(() => expect(station.cable.pulled).to.equal(true));
      await station.advance(2000);
      await press(stop);
      await station.advance(2000);
      station.cable.plug();
      await gets('set true', 'set false');
      await eventually(async () =>
        expect(await outcomes()).to.deep.equal(['confirmed', 'confirmed']),
      );
    });
  }
});

it('a state with the code 0 that is no stop waits for the link like any other', async () => {
  const tags = `${RUN}<cgi-tag name="way" states="0: Forward; 1: Reverse" write-topic="set"></cgi-tag>`;
  const { station, gets, outcomes } = await plant({ tags });
  await station.write('way', 'Reverse');
  station.cable.pull();
  await station.begin('way', 'Forward');
  await station.advance(1000);
  station.cable.plug();
  await station.sync();
  await gets('set 1');
  expect(await outcomes()).to.deep.equal(['sent', 'refused']);
});

describe('a slow link', { timeout: 120_000 }, () => {
  /** Holds all traffic for a time on the page's clock. */
  async function roundTrip({ cable, advance, sync }, time, meanwhile) {
    cable.pull();
    await meanwhile();
    await advance(time);
    cable.plug();
    await sync();
  }

  for (const time of [1100, 1500, 2900]) {
    it(`with a round trip of ${time} ms takes commands`, async () => {
      const { station, press, gets } = await plant();
      await roundTrip(station, time, () => station.advance(3000));
      await roundTrip(station, time, () => press('#start'));
      await gets('set true');
      expect((await station.status()).state).to.equal('online');
    });
  }

  it('with a round trip past the limit says so, marks its values, and refuses commands', async () => {
    const { station, press, says, gotNothing } = await plant();
    await roundTrip(station, 1000, async () => {
      await press('#start');
      await station.advance(3000);
      expect(await station.status()).to.include({
        state: 'degraded',
        reason: 'The server is slow to answer.',
      });
      expect(await station.reading('run')).to.equal('false stale');
    });
    await says('#start', 'Not sent: the link is not answering');
    await gotNothing();
  });

  for (const [id, commands] of [
    ['#stop', ['set false']],
    ['#start', []],
  ]) {
    it(`has the browser ask before the page is left with ${id} on its way`, async () => {
      const { page, station, press, gets, says } = await plant({ on: true });
      station.cable.pull();
      await press(id);
      const asked = once(page, 'dialog').then(([dialog]) => dialog.dismiss().then(() => dialog));
      await page.getByRole('link').click({ noWaitAfter: true });
      expect((await asked).type()).to.equal('beforeunload');
      if (!commands.length) await says(id, 'Not sent: the page was being left');
      station.cable.plug();
      await station.sync();
      await gets(...commands);
    });
  }

  it('delivers Stop though the operator leaves the page at once', async () => {
    const { page, station, press, gets } = await plant({ on: true });
    page.on('dialog', (dialog) => dialog.accept());
    station.cable.pull();
    await press('#stop');
    await page.getByRole('link').click();
    await page.waitForURL(/next/);
    station.cable.plug();
    await gets('set false');
  });
});

describe('after the machine has slept', { timeout: 120_000 }, () => {
  const WAKINGS = {
    // On Linux and macOS, only the wall clock counts the sleep.
    'with its steady clock stopped': (page) =>
      page.evaluate(() => {
        const { now } = Date;
        Date.now = () => now() + 20_000;
        window.station.clock.advance(500);
      }),
    'with its steady clock running': (page) =>
      holdUpTimers(page, 20_000).then(() => page.evaluate(() => window.station.clock.advance(400))),
  };

  for (const [how, wake] of Object.entries(WAKINGS)) {
    it(`${how}, values are stale until the link answers`, async () => {
      const { page, station } = await plant();
      station.cable.pull();
      await wake(page);
      expect(await station.reading('run')).to.equal('false stale');
      station.cable.plug();
      await station.shows('run', 'false good');
    });
  }
});

describe('a message of 900 kB', { timeout: 120_000 }, () => {
  const LARGE = JSON.stringify({ n: 1, rest: 'x'.repeat(900_000) });

  /** Has the message take 22 s by the page's clock, and counts the connections that this takes. */
  async function connectionsUntilThrough(station, pump, send) {
    let connections = 0;
    station.page.on('websocket', () => connections++);
    for (;;) {
      station.cable.pull();
      await send();
      await station.advance(7000);
      expect(await station.reading('run')).to.equal('false stale');
      const givesUp = async () => (await station.status()).state === 'offline';
      for (let time = 7; time < 22 && !(await givesUp()); time++) await station.advance(1000);
      const gaveUp = await givesUp();
      station.cable.plug();
      await pump.hurry();
      if (!gaveUp) break;
      await station.reconnects();
    }
    await station.shows('large', '1 good');
    await station.shows('run', 'false good');
    return connections;
  }
  const TAG = '<cgi-tag name="large" path="n"></cgi-tag>';

  it('that is retained gets through on the same connection, while values are marked', async () => {
    const { station, pump } = await plant();
    await pump.say('large', LARGE, true);
    const subscribe = () => station.add(TAG, undefined, 'cgi-source');
    expect(await connectionsUntilThrough(station, pump, subscribe)).to.equal(0);
  });

  it('that is sent again and again gets through after a few tries', async () => {
    const { station, pump } = await plant({ tags: RUN + TAG });
    const publish = () => pump.say('large', LARGE);
    expect(await connectionsUntilThrough(station, pump, publish)).to.be.within(1, 3);
  });
});

describe('with no version given', { timeout: 120_000 }, () => {
  const SHARED = '<cgi-tag name="speed" topic="speed" write-topic="speed"></cgi-tag>';

  it("one screen's command on a shared topic is never the other's good reading or feedback", async () => {
    const broker = await startBroker();
    const device = await startDevice(broker, { listen: 'speed' });
    const markup = source(SHARED, '');
    const [one, other] = [await openStation(broker, markup), await openStation(broker, markup)];
    for (const station of [one, other]) await station.begin('speed', 30).then(station.sync);
    await eventually(() => expect(device.commands).to.have.length(2));
    for (const station of [one, other]) {
      await station.sync();
      await station.advance(5000);
      expect((await station.audit())[0].status).to.equal('unconfirmed');
      expect(await station.history('speed')).to.deep.equal(MOSQUITTO ? [] : ['30 uncertain']);
    }
  });

  it('under 3.1.1, a report that has not the form of a command is good and confirms', async () => {
    const broker = await startBroker();
    const device = await startDevice(broker);
    const tag = SHARED.replace('topic', 'path="actual" topic');
    const station = await openStation(broker, source(tag, 'version="3.1.1"'));
    await station.begin('speed', 30);
    await station.sync();
    for (const payload of ['40', { actual: 30 }]) await device.say('speed', payload);
    await station.shows('speed', '30 good');
    expect(await station.history('speed')).to.deep.equal(['30 good']);
    expect((await station.audit())[0].status).to.equal('confirmed');
  });

  for (const [how, refuse] of Object.entries({
    'refuses MQTT 5': (socket) => socket.send(Buffer.from([0x20, 2, 0, 1])),
    'hangs up': (socket) => socket.close(),
    'says nothing': () => {},
  })) {
    it(`it falls back to 3.1.1 where a broker ${how}`, async () => {
      const broker = await startBroker();
      const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
      await once(server, 'listening');
      afterTest(() => server.close());
      const versions = [];
      server.on('connection', async (page) => {
        let connect = Buffer.alloc(0);
        while (connect.length < 9)
          connect = Buffer.concat([connect, ...(await once(page, 'message')).slice(0, 1)]);
        versions.push(connect[8]);
        if (connect[8] === 5) return refuse(page);
        const far = new WebSocket(`ws://127.0.0.1:${broker.port}`, 'mqtt');
        const opened = once(far, 'open').then(() => far.send(connect));
        page.on('message', (data) => opened.then(() => far.send(data)));
        far.on('message', (data) => page.send(data));
        afterTest(() => far.terminate());
      });
      const station = await openStation(server.address(), source(RUN, ''), { wait: false });
      await eventually(() => expect(versions).not.to.be.empty);
      if (how === 'says nothing') await station.advance(4000);
      await station.is('online');
      expect(versions).to.deep.equal([5, 4]);
    });
  }
});
