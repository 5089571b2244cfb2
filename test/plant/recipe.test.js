import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { eventually, openStation, startBroker, startDevice } from './support.js';

const NAMES = ['heat', 'rest', 'water'];
const FILE = {
  name: 'pale.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from('name;value\nheat;65,5\nrest;60\nwater;80'),
};

/** A touch panel of 1024 by 600 with a recipe of three numbers, and the device at the other end. */
async function openRecipe(attributes = '', lastGroup = '') {
  const broker = await startBroker();
  const device = await startDevice(broker, { listen: 'set/#' });
  const tags = NAMES.map(
    (name) =>
      `<cgi-tag name="${name}" topic="${name}" write-topic="set/${name}" min="0" max="100"></cgi-tag>`,
  );
  const controls = NAMES.map(
    (name) => `<cgi-number label="${name}" tag="${name}" keypad></cgi-number>`,
  );
  const station = await openStation(
    broker,
    `<cgi-source type="mqtt" url="URL">${tags[0]}${tags[1]}<cgi-tag-group ${lastGroup}>${tags[2]}</cgi-tag-group>
       <cgi-tag name="all" write-topic="set/all"></cgi-tag></cgi-source>
     <cgi-recipe label="Mash" ${attributes}>${controls.join('')}</cgi-recipe>`,
    { context: { hasTouch: true, viewport: { width: 1024, height: 600 } } },
  );
  await device.say('status', 'online');
  for (const name of NAMES) await device.say(name, '50');
  for (const name of NAMES) await station.shows(name, '50 good');
  const { page } = station;
  const tap = async (...names) => {
    for (const name of names) {
      await station.advance(600);
      await station.text('cgi-recipe');
      await page.getByRole('button', { name, exact: true }).tap();
    }
  };
  const says = (words) =>
    eventually(async () => expect(await station.text('cgi-recipe')).to.include(words));
  const load = async () => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), tap('Load')]);
    await chooser.setFiles(FILE);
    await says('File loaded: pale.csv');
  };
  const hold = (...rows) =>
    page
      .locator('cgi-recipe')
      .evaluate((recipe, text) => recipe.load(text), ['name,value', ...rows].join('\n'));
  const received = async () => {
    await station.sync();
    await device.sync();
    return device.commands;
  };
  return { station, device, page, tap, says, load, hold, received };
}

describe('a recipe on a touch panel', { timeout: 60_000 }, () => {
  it('is incomplete when the cable is cut mid-download, and sends nothing more by itself', async () => {
    const { station, device, tap, says, load, received } = await openRecipe();
    await load();
    await tap('Review', 'Send');
    await eventually(() => expect(device.commands).to.have.length(3));
    await device.say('heat', '65.5');
    await says('Sending: 1 of 3 confirmed');
    station.cable.pull();
    await device.say('rest', '60');
    await station.advance(15_000);
    await says('Download incomplete: 1 of 3 confirmed');

    station.cable.drop();
    station.cable.plug();
    await station.reconnects();
    await says('Download incomplete: 1 of 3 confirmed');
    // The device did take the second value, and says so in its next report.
    await device.say('rest', '60');
    await says('Download incomplete: 2 of 3 confirmed');
    expect(await received()).to.deep.equal(['set/heat 65.5', 'set/rest 60', 'set/water 80']);

    await tap('Review', 'Send');
    await eventually(() => expect(device.commands.slice(3)).to.deep.equal(['set/water 80']));
    await device.say('water', '80');
    await says('Download complete: 3 of 3 confirmed');
  });

  it('does not take a zero for a stop, which would arrive late over a cut cable', async () => {
    const { station, tap, says, hold, received } = await openRecipe();
    await hold('heat,70');
    await tap('Review', 'Send');
    await station.sync();
    await station.advance(6000);
    await hold('heat,0', 'rest,60');
    await tap('Review');
    station.cable.pull();
    await tap('Send');
    await station.advance(3000);
    station.cable.plug();
    await station.reconnects();
    expect(await received()).to.deep.equal(['set/heat 70']);
    await says('Nothing was sent');
  });

  it('sends no value while one of its devices is known to be offline', async () => {
    const { station, device, tap, says, load, received } = await openRecipe(
      '',
      'status-topic="status"',
    );
    await load();
    await device.say('status', 'offline');
    await station.shows('water', '50 stale');
    await tap('Review', 'Send');
    expect(await received()).to.deep.equal([]);
    await says('Nothing was sent');
    await says('Not sent: the device is offline');
  });

  it('sends no message over a cut cable, even later, and then one that is saved as it was sent', async () => {
    const { station, device, page, tap, says, received } = await openRecipe('tag="all"');
    await page.getByRole('spinbutton', { name: 'rest' }).tap();
    await tap('7', '5', 'Enter', 'Review');
    station.cable.pull();
    await tap('Send');
    await station.advance(3000);
    await says('Nothing was sent');
    station.cable.plug();
    await station.reconnects();
    expect(await received()).to.deep.equal([]);

    await tap('Review', 'Send');
    await eventually(() =>
      expect(device.commands).to.deep.equal(['set/all {"heat":50,"rest":75,"water":50}']),
    );
    await device.say('rest', '75');
    await says('Download complete: 1 of 1 confirmed');
    const [download] = await Promise.all([page.waitForEvent('download'), tap('Save')]);
    expect(download.suggestedFilename()).to.equal('Mash.csv');
    expect(readFileSync(await download.path(), 'utf8')).to.include('\r\nrest,75,,rest\r\n');
  });
});
