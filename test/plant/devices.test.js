import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { instance, quality, startNode } from './edge-node.js';
import { eventually, openStation, startBroker, startDevice } from './support.js';

/** By heading: what is read before the command, the command, and what is read at the end. */
const EXPECTED = {
  Zigbee2MQTT: [{ state: 'true good', brightness: '50 good' }, ['brightness', 33]],
  Tasmota: [{ run: 'false good', temperature: '41.5 good' }, ['run', true], { run: 'true good' }],
  Shelly: [{ position: '0 good', power: '0 good' }, ['position', 40], { position: '40 good' }],
  ESPHome: [{ humidity: '38.2 good', door: 'Unlocked good' }, ['door', 'Locked']],
  Kepware: [{ level: '57 good', speed: '900 good' }, ['speed', 1200], { level: '57 good' }],
  'Siemens Industrial Edge': [{ pressure: '4.2 uncertain', run: 'false good' }, ['run', true]],
  ifm: [{ distance: '740 good', beacon: '0 good' }, ['beacon', 12], { distance: 'null bad' }],
  Telegraf: [{ idle: '88.5 good' }, ['target', 450, 'sent'], { idle: '88.5 good' }],
  Victron: [{ charge: '76.5 good', setpoint: '0 good' }, ['setpoint', -500]],
  'OPC UA PubSub': [{ flow: '18.5 uncertain', setpoint: '20 good' }, ['setpoint', 25]],
};

const SECTIONS = new Map(
  readFileSync('docs/devices.md', 'utf8')
    .split(/^## /m)
    .slice(1)
    .map((text) => [text.split('\n')[0], text]),
);
const codeIn = (heading, language) =>
  new RegExp(`\`\`\`${language}\n(.*?)\n\`\`\``, 's').exec(SECTIONS.get(heading))[1];
const markupOf = (heading) => codeIn(heading, 'html').replace('ws://localhost:9001', 'URL');

/** The listing's messages, with the present in place of its time. */
function messagesOf(heading) {
  const text = codeIn(heading, 'text')
    .replaceAll('2027-01-02T12:00:00Z', new Date().toISOString())
    .replaceAll('1798891200', Math.floor(Date.now() / 1000));
  return text.split('\n').map((line) => {
    const [, sender, topic, payload] = /^(\S+) +(\S+) *(.*)$/.exec(line);
    return { sender, topic, payload };
  });
}

describe('the markup in the manual', { timeout: 300_000 }, () => {
  it('has a test for each device', () => {
    expect([...SECTIONS.keys()]).to.have.members([...Object.keys(EXPECTED), 'Ignition']);
  });

  for (const [heading, [before, command, after = {}]] of Object.entries(EXPECTED)) {
    it(`reads and commands ${heading}`, async () => {
      const messages = messagesOf(heading);
      const fromPage = messages.filter(({ sender }) => sender === 'page');
      const broker = await startBroker();
      const device = await startDevice(broker, {
        listen: [...new Set(fromPage.map(({ topic }) => topic))],
      });
      const station = await openStation(broker, markupOf(heading));
      const showsAll = async (readings) => {
        for (const [name, shown] of Object.entries(readings)) await station.shows(name, shown);
      };
      const [name, value, status = 'confirmed'] = command;
      const sent = [];
      for (const message of messages) {
        const { sender, topic, payload } = message;
        if (sender === 'device') {
          await device.say(topic, payload);
          continue;
        }
        if (message === fromPage.at(-1)) {
          await showsAll(before);
          await station.is('online');
          await station.begin(name, value);
        }
        sent.push(`${topic} ${payload}`);
        const heard = () => device.commands.map((text) => text.replace(/[\da-f]{20}/, '5f0c…'));
        await eventually(() => expect(heard()).to.deep.equal(sent));
      }
      await eventually(async () =>
        expect((await station.audit()).map((entry) => entry.status)).to.deep.equal([status]),
      );
      await showsAll(after);
    });
  }

  it('reads and commands Ignition', async () => {
    const properties = {
      ...quality(201),
      engUnit: { type: 'String', value: 'rpm' },
      engHigh: { type: 'Double', value: 3000 },
    };
    const members = [{ name: 'Speed', type: 'Double', value: 1450, properties }];
    const broker = await startBroker();
    const node = await startNode(broker, [instance('Pump1', members)], {
      ids: ['Plant', 'Edge1', 'Line1'],
      compression: 'GZIP',
    });
    const station = await openStation(broker, markupOf('Ignition'));
    await station.shows('speed', '1450 good');
    await station.text('cgi-gauge');
    const meter = station.page.getByRole('meter', { name: 'Speed' });
    expect(await meter.getAttribute('aria-valuetext')).to.match(/^1,?450 rpm$/);
    expect(await meter.getAttribute('aria-valuemax')).to.equal('3000');
    await station.begin('speed', 1500);
    await eventually(() => expect(node.written).to.have.length(1));
    await node.send('DDATA', node.written);
    await station.shows('speed', '1500 good');
    expect((await station.audit())[0]).to.include({ status: 'confirmed' });
  });
});
