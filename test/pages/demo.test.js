import { describe, it } from 'node:test';
import { expect } from 'chai';
import { startDemo } from '../../scripts/plant/demo-server.mjs';
import { afterTest, untilDrawn, visit } from './support.js';

async function demoUrl() {
  const demo = await startDemo();
  afterTest(demo.close);
  return demo.url;
}

const openParts = async () => visit(`${await demoUrl()}parts.html`);

describe('the demo', { timeout: 60_000 }, () => {
  it('commands a pump over MQTT, and another window sees it', async () => {
    const url = await demoUrl();
    const [one, other] = [await visit(url), await visit(url)];
    await one.page.getByText('Online').waitFor();
    const run = ({ page }, state) =>
      page
        .getByRole('radiogroup', { name: 'Pump 2' })
        .getByRole('radio', { name: 'Run', ...state });
    await run(one).click();
    await one.page.getByText('Pump 2. Confirmed: Run').waitFor({ state: 'attached' });
    await run(other, { checked: true }).waitFor();
    one.expectNoErrors();
    other.expectNoErrors();
  });

  it('fetches no protocol, and no alarm list, for a page that has none', async () => {
    const { page } = await openParts();
    await untilDrawn(page);
    const files = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    expect(files.join().match(/cgi[-.][a-z]+/g)).to.deep.equal(['cgi.js', 'cgi-index']);
  });

  it('draws under a strict policy, and requests no frames once its data is at rest', async () => {
    const { page, expectNoErrors } = await openParts();
    await untilDrawn(page);
    expect(await page.getByRole('meter').count()).to.equal(4);
    const requested = await page.evaluate(async () => {
      const { settled } = await import('/cgi.js');
      const rendered = () => document.body.animate([], 300).finished;
      document.querySelector('cgi-source').setAttribute('interval', '1h');
      await settled();
      await rendered();
      const before = window.framesRequested;
      await rendered();
      return window.framesRequested - before;
    });
    expect(requested).to.equal(0);
    expectNoErrors();
  });

  it('has fans that are found by role, and start on a click', async () => {
    const { page, expectNoErrors } = await openParts();
    await page.getByRole('button', { name: 'Fan B' }).click();
    const states = await page.locator('#state').evaluateAll((all) => all.map(({ text }) => text));
    expect(states).to.deep.equal(['Stopped', 'Running']);
    expectNoErrors();
  });
});
