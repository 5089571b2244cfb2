import { describe, it } from 'node:test';
import { expect } from 'chai';
import { eventually, openStation, startBroker, startDevice } from './support.js';

const CLEAR = { state: false, mode: 0, command: false, sp: 50, overload: false, dry: false };
const UNKNOWN_ORDER = 'Erstwert: Dieses Bild hat die Reihenfolge nicht erfasst';

/** Each pump publishes all its values in one message. */
const tagsOf = (pump) =>
  [
    ['state', 'state', 'type="boolean"'],
    ['mode', 'mode', 'states="0: Hand; 1: Aus; 2: Automatik"'],
    ['command', 'command', `type="boolean" write-topic="set/${pump}/command"`],
    ['speed-sp', 'sp', `min="0" max="100" write-topic="set/${pump}/sp"`],
    ['interlock/Überlast', 'overload', 'type="boolean"'],
    ['interlock/Trockenlauf', 'dry', 'type="boolean"'],
  ].map(
    ([name, path, more]) =>
      `<cgi-tag name="${pump}/${name}" topic="${pump}" path="${path}" ${more}></cgi-tag>`,
  );

async function startPlant() {
  const broker = await startBroker();
  const device = await startDevice(broker, { listen: 'set/#' });
  const report = (changes, pump = 'p1') => device.say(pump, { ...CLEAR, ...changes }, true);
  await device.say('plc', 'online', true);
  for (const pump of ['p1', 'p2']) await report({}, pump);
  return { broker, device, report };
}

/** A German touch panel of 1024 by 600. */
async function openPanel(broker) {
  const station = await openStation(
    broker,
    `<cgi-source type="mqtt" url="URL" status-topic="plc">${['p1', 'p2'].flatMap(tagsOf).join('')}</cgi-source>
     <cgi-motor-faceplate lang="de" tag-prefix="p1" confirm keypad></cgi-motor-faceplate>`,
    { context: { hasTouch: true, viewport: { width: 1024, height: 600 } } },
  );
  await station.shows('p2/mode', 'Hand good');
  const { page } = station;
  const text = () => station.text('cgi-motor-faceplate');
  const touch = async (target) => {
    await station.advance(600);
    await text();
    await target.tap({ force: true });
  };
  return {
    station,
    page,
    text,
    touch,
    says: (words) => eventually(async () => expect(await text()).to.include(words)),
    async tap(...names) {
      for (const name of names) await touch(page.getByRole('button', { name, exact: true }));
    },
  };
}

describe('a faceplate on a touch panel', { timeout: 60_000 }, () => {
  it('names the first trip only if it saw the order', async () => {
    const { broker, report } = await startPlant();
    const { station, says, text } = await openPanel(broker);
    await report({ overload: true, dry: true });
    await says('Verriegelt: Überlast und 1 mehr');
    await station.advance(2000);
    expect(await text()).to.include(UNKNOWN_ORDER);

    await report({});
    await says('Keine Verriegelung');
    await station.advance(2000);
    await report({ dry: true });
    await says('Verriegelt: Trockenlauf');
    await station.advance(2000);
    await report({ overload: true, dry: true });
    await says('und 1 mehr Hier zuerst erkannt: Trockenlauf');

    const reloaded = await openPanel(broker);
    await reloaded.station.advance(2000);
    expect(await reloaded.text()).to.include(UNKNOWN_ORDER);
  });

  it('names no first trip that happened while the link was down, and sends no Start', async () => {
    const { broker, device, report } = await startPlant();
    const { station, says, text, tap } = await openPanel(broker);
    await tap('Start');
    station.cable.pull();
    station.cable.drop();
    await says('Unbekannt: Überlast und 1 mehr');
    expect(await station.page.getByRole('button', { name: 'Bestätigen' }).count()).to.equal(0);
    await report({ dry: true });
    station.cable.plug();
    await station.reconnects();
    await says('Verriegelt: Trockenlauf');
    await station.advance(2000);
    expect(await text()).to.include(UNKNOWN_ORDER);
    await device.sync();
    expect(device.commands).to.deep.equal([]);
  });

  it('drops a confirmation and a typed value when its prefix changes', async () => {
    const { broker, device } = await startPlant();
    const { station, page, tap, touch } = await openPanel(broker);
    const turnTo = async (pump) => {
      const faceplate = page.locator('cgi-motor-faceplate');
      await faceplate.evaluate((element, prefix) => (element.tagPrefix = prefix), pump);
      expect(await page.locator(':popover-open').count()).to.equal(0);
      await page.keyboard.press('Enter');
    };
    await tap('Start');
    await turnTo('p2');
    await touch(page.locator('input'));
    await tap('8', '0');
    await turnTo('p1');
    await touch(page.locator('input'));
    await tap('7', '5', 'Eingabe', 'Start', 'Bestätigen');
    await station.sync();
    await device.sync();
    expect(device.commands).to.deep.equal(['set/p1/sp 75', 'set/p1/command true']);
  });
});
