import { describe, it } from 'node:test';
import { expect } from 'chai';
import { MOSQUITTO, USERS } from './brokers.js';
import { eventually, openStation, startBroker, startDevice } from './support.js';

const source = (attributes, tags) =>
  `<cgi-source type="mqtt" url="URL" label="Plant" ${attributes}>${tags}</cgi-source><cgi-link-status></cgi-link-status>`;
const RUN = '<cgi-tag name="run" type="boolean" write-topic="run/set"></cgi-tag>';
const login = (username) => ({ username, password: USERS[username] });

describe('an MQTT source', { timeout: 300_000 }, () => {
  it('sends commands in order, as plain text, unretained, and a pending one blocks no other', async () => {
    const broker = await startBroker();
    const device = await startDevice(broker, { listen: 'run/set' });
    const station = await openStation(broker, source('', RUN));
    await device.say('run', 'OFF');
    await station.shows('run', 'false good');
    await station.page.evaluate(() =>
      [true, false, true, false].forEach((on) => window.station.begin('run', on)),
    );
    await eventually(() =>
      expect(device.commands.join().replaceAll('run/set ', '')).to.equal('true,false,true,false'),
    );
    expect(device.packets.map(({ qos, retain }) => `${qos} ${retain}`)).to.have.members(
      Array(4).fill('0 false'),
    );
  });

  it('refuses every write while it is read-only', async () => {
    const broker = await startBroker();
    const device = await startDevice(broker, { listen: 'run/set' });
    const station = await openStation(broker, source('readonly', RUN));
    expect(await station.write('run', true)).to.deep.equal({
      status: 'refused',
      reason: 'The source is read-only.',
    });
    await station.page
      .locator('cgi-source')
      .evaluate((element) => element.removeAttribute('readonly'));
    expect(await station.write('run', false)).to.deep.equal({ status: 'sent' });
    await eventually(() => expect(device.commands).to.deep.equal(['run/set false']));
  });

  it('restores 250 subscriptions on one connection, and waits longer each time it fails', async () => {
    const broker = await startBroker();
    const tags =
      '<cgi-repeat count="250"><template><cgi-tag name="t/{item}"></cgi-tag></template></cgi-repeat>';
    const station = await openStation(broker, source('', tags));
    let dialled = 0;
    station.page.on('websocket', () => dialled++);
    await broker.stop();
    await station.is('offline');
    const { since } = await station.status();
    for (let second = 0; second < 30; second++) {
      await station.advance(1000);
      await eventually(async () =>
        expect(await station.page.evaluate(() => window.station.idle())).to.equal(true),
      );
    }
    expect(dialled).to.be.within(3, 9);
    expect(await station.status()).to.deep.equal({
      state: 'offline',
      since,
      reason: 'The broker cannot be reached.',
    });
    expect(await station.text('cgi-link-status')).to.match(
      /Plant: Offline since .*cannot be reached/,
    );
    await broker.start();
    dialled = 0;
    await station.reconnects();
    const device = await startDevice(broker);
    for (const n of [1, 101, 250]) {
      await device.say(`t/${n}`, `${n}`);
      await station.shows(`t/${n}`, `${n} good`);
    }
    expect(dialled).to.equal(1);
    expect(await station.text('cgi-link-status')).to.match(/Plant: Online since/);
  });

  it('stays connected through an hour in which timers run once a minute', async () => {
    const broker = await startBroker();
    const station = await openStation(broker, source('', RUN));
    const before = await station.status();
    await station.page.evaluate(async () => {
      const { setClock } = await import('/cgi.js');
      const { clock } = window.station;
      const after = (time, callback) =>
        clock.after(Math.ceil((clock.now() + time) / 6e4) * 6e4 - clock.now(), callback);
      setClock({
        now: () => clock.now(),
        nextFrame: (callback) => clock.nextFrame(callback),
        after,
      });
      for (let minute = 0; minute < 60; minute++) {
        clock.advance(59_000);
        await window.station.advance(1000, true);
      }
    });
    expect(await station.status()).to.deep.equal(before);
  });

  it('closes its connection, and leaves no timer, when it is removed', async () => {
    const broker = await startBroker();
    const station = await openStation(broker, source('heartbeat-topic="beat"', RUN));
    await station.page.locator('cgi-source').evaluate((element) => element.remove());
    await station.text('cgi-link-status');
    const left = await station.page.evaluate(() => [
      window.station.idle(),
      window.station.clock.pending,
    ]);
    expect(left).to.deep.equal([true, 0]);
  });

  for (const version of MOSQUITTO ? ['3.1.1', '5'] : ['3.1.1']) {
    it(`shows a refused login, asks again, and never shows the secret (${version})`, async () => {
      const broker = await startBroker({ guarded: true });
      const credentials = [{ username: 'operator', password: 'pw-wrong' }, login('operator')];
      const station = await openStation(broker, source(`version="${version}"`, RUN), {
        credentials,
        wait: false,
      });
      await station.is('offline');
      const shown = await station.text('cgi-link-status');
      expect(shown).to.include('The broker refused the connection: Not authorized.');
      await station.reconnects();
      const errors = await station.takeErrors();
      expect(errors.map(({ code }) => code)).to.deep.equal(['refused']);
      expect(await station.page.evaluate(() => window.asked)).to.equal(2);
      expect(
        JSON.stringify([shown, errors, station.logs, await station.page.content()]),
      ).not.to.match(/pw-|operator/);
    });

    it(`makes only the tag of a refused subscription bad (${version})`, async () => {
      const broker = await startBroker({ guarded: true });
      const tags = `${RUN}<cgi-tag name="secret"></cgi-tag>`;
      const station = await openStation(broker, source(`version="${version}"`, tags), {
        credentials: [login('operator')],
      });
      await station.shows('secret', 'null bad');
      await (await startDevice(broker)).say('run', 'True');
      await station.shows('run', 'true good');
      expect(await station.text('cgi-link-status')).to.match(
        /Degraded .* "secret": The broker refused the subscription/,
      );
      expect((await station.takeErrors()).map(({ code }) => code)).to.deep.equal(['refused']);
    });
  }

  it('never confirms a command that the broker denies, and gives the cause where the broker does', async () => {
    const broker = await startBroker({ guarded: true });
    const device = await startDevice(broker, { listen: 'run/set' });
    const tag = RUN.replace('type', 'topic="run" type');
    const station = await openStation(broker, source(MOSQUITTO ? 'version="5" qos="1"' : '', tag), {
      credentials: [login('viewer')],
    });
    await station.begin('run', true);
    // MQTT 3.1.1 has no way to say so, and the embedded broker hangs up.
    await station.is(MOSQUITTO ? 'degraded' : 'offline');
    await station.advance(5000);
    const [{ status, reason }] = await station.audit();
    expect(status).to.equal(MOSQUITTO ? 'refused' : 'unconfirmed');
    if (MOSQUITTO)
      expect(reason).to.equal('The broker refused a command to "run/set": Not authorized.');
    expect(await station.takeErrors()).to.have.length(+MOSQUITTO);
    expect(device.commands).to.deep.equal([]);
  });

  it('lets two stations and a reloaded one agree on an alarm that the PLC owns', async () => {
    const broker = await startBroker();
    const plc = await startDevice(broker, { listen: 'ack' });
    await plc.say('status', 'online', true);
    await plc.say('word', '1', true);
    const markup = `${source(
      'status-topic="status"',
      `<cgi-tag name="trip" topic="word" bit="0"></cgi-tag><cgi-tag name="acked" topic="word" bit="1"></cgi-tag>
       <cgi-tag name="acknowledge" write-topic="ack"></cgi-tag>
       <cgi-alarm message="Tripped" active-tag="trip" acked-tag="acked" ack-tag="acknowledge"></cgi-alarm>`,
    )}<cgi-alarm-banner></cgi-alarm-banner>`;
    const [one, other] = [await openStation(broker, markup), await openStation(broker, markup)];
    const reads = (station, words) =>
      eventually(async () => expect(await station.text('cgi-alarm-banner')).to.match(words));
    await reads(one, /Tripped Unacknowledged/);
    await one.page.getByRole('button', { name: 'Acknowledge Tripped' }).click();
    await eventually(() => expect(plc.commands).to.deep.equal(['ack true']));
    await reads(one, /Unacknowledged Acknowledging…/);
    await plc.say('word', '3', true);
    for (const station of [one, other, await openStation(broker, markup)])
      await reads(station, /Tripped Acknowledged/);
    await plc.say('word', '0', true);
    await reads(await openStation(broker, markup), /Tripped Returned Unacknowledged/);
  });
});
