import { describe, it } from 'node:test';
import { expect } from 'chai';
import { eventually, openStation, startBroker, startDevice } from './support.js';

const MARKUP = `<cgi-source type="mqtt" url="URL">
    <cgi-tag name="speed" write-topic="set/speed" write-timeout="60s" stale-after="never" min="0" max="100"></cgi-tag>
  </cgi-source>
  <cgi-readout label="Speed" tag="speed" decimals="0"></cgi-readout>
  <cgi-slider label="Set speed" tag="speed"></cgi-slider>
  <cgi-scene width="10" height="10">
    <cgi-behavior type="value" tag="speed" announce></cgi-behavior>
  </cgi-scene>
  <cgi-inspector open></cgi-inspector>`;

describe('a tag that the inspector forces', { timeout: 120_000 }, () => {
  it('sends nothing to the broker, and confirms no command', async () => {
    const broker = await startBroker();
    const device = await startDevice(broker, { listen: '#' });
    const station = await openStation(broker, MARKUP);
    const { page } = station;
    const draw = () => page.evaluate(() => window.station.draw());
    const press = (name, role = 'button') =>
      page.getByRole(role, { name, exact: true }).click().then(draw);
    const shows = async (text) => {
      await station.advance(1000);
      expect(await page.getByRole('meter').getAttribute('aria-valuetext')).to.equal(text);
    };
    const onTheWire = async () => {
      await station.sync();
      await device.sync();
      return device.commands.splice(0);
    };
    await device.say('speed', '50');
    await station.shows('speed', '50 good');
    expect(await onTheWire()).to.deep.equal(['speed 50']);

    // The worst that a page can do: it commands whatever the chain tells it of.
    await page.evaluate(() => {
      window.echo = ({ detail }) => window.station.begin('speed', detail.value);
      addEventListener('cgi-value-changed', window.echo);
    });
    await station.begin('speed', 70);
    expect(await onTheWire()).to.deep.equal(['set/speed 70']);
    await press('Tags', 'tab');
    await press('speed');
    await page.getByLabel('Forced value').fill('70');
    await press('Force');
    await shows('70, Forced');
    await page.getByLabel('Forced fault').selectOption('Bad');
    await press('Force');
    await shows('Forced bad');
    await press('Close');
    await shows('50');
    expect(await onTheWire()).to.deep.equal([]);
    expect(await station.history('speed')).to.deep.equal(['50 good']);
    expect(await station.audit()).to.deep.equal([]);

    await page.evaluate(() => removeEventListener('cgi-value-changed', window.echo));
    await device.say('speed', '70');
    await eventually(async () => expect((await station.audit())[0]?.status).to.equal('confirmed'));
  });
});
