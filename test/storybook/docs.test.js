import { describe, it } from 'node:test';
import { expect } from 'chai';
import { startStorybook } from './support.js';

const { site, openPage } = await startStorybook();
const { page, errors } = await openPage();
const preview = page.frameLocator('#storybook-preview-iframe');

const open = (path) => page.goto(`${site.url}?path=${path}&globals=a11y.manual:!true`);

/** Presses Copy once the code in `area` has `expected`, and compares the clipboard with that code. */
async function expectCopied(area, expected) {
  const code = area.locator('pre.prismjs').filter({ hasText: expected }).first();
  const shown = await code.textContent();
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await area
    .getByRole('button', { name: /^Cop(y|ied)/ })
    .first()
    .click();
  await page.waitForFunction(() => navigator.clipboard.readText());
  expect(await page.evaluate(() => navigator.clipboard.readText())).to.equal(shown);
}

const LABEL = 'Oil & "gas" <1>';
const LABELLED = '<cgi-gauge label="Oil &amp; &quot;gas&quot; <1>" value="6.2"';

describe('The Copy button', () => {
  it('copies what the Code panel shows, which follows the controls', async () => {
    await open('/story/instruments-gauge--arc');
    const panel = page.locator('#storybook-panel-root');
    await panel.locator('#control-label').fill(LABEL);
    await preview.getByRole('meter', { name: LABEL }).waitFor();
    await page.getByRole('tab', { name: 'Code' }).click();
    await expectCopied(panel, LABELLED);
    // The test of every story takes its code from this event.
    const [{ source }] = await page.evaluate(() =>
      window.__STORYBOOK_ADDONS_CHANNEL__.last('storybook/docs/snippet-rendered'),
    );
    expect(await page.evaluate(() => navigator.clipboard.readText())).to.equal(source);
  });

  it('copies what a docs page shows, which follows the controls', async () => {
    await open('/docs/instruments-gauge--docs');
    const first = preview.locator('.sb-anchor').first();
    await first.getByText('Show code').click();
    await expectCopied(first, '<cgi-gauge label="Discharge pressure"');
    await preview.locator('textarea[id$="-label"]').fill(LABEL);
    await expectCopied(first, LABELLED);
  });

  it('copies what a snippet needs along with it', async () => {
    await open('/docs/3d-collider--docs');
    const first = preview.locator('.sb-anchor').first();
    await first.getByText('Show code').click();
    await expectCopied(first, '<script type="module" src="physics.js"></script>');
  });
});

describe('A docs page', () => {
  it('keeps the tags of its stories apart', async () => {
    errors.length = 0;
    await open('/docs/controls-slider--docs');
    const sliders = preview.getByRole('slider');
    await sliders.nth(5).waitFor();
    await sliders.first().press('End');
    await sliders.first().and(preview.locator('[aria-valuenow="100"]')).waitFor();
    expect(await sliders.nth(1).getAttribute('aria-valuenow')).to.equal('45');
    expect(errors).to.deep.equal([]);
  });

  it('explains value chains, with one that follows its controls', async () => {
    await open('/docs/behaviors-value-chains--docs');
    await preview.getByRole('heading', { name: 'How to read one' }).waitFor();
    await preview.getByRole('slider').fill('8');
    await preview.locator('pre.prismjs', { hasText: 'type="value" value="8"' }).waitFor();
    expect(await preview.locator('#number').evaluate(({ text }) => text)).to.match(/^8.0\sbar$/);
  });

  it('gives the order in which each event strategy really reaches the nodes', async () => {
    await open('/docs/behaviors-event-strategies--docs');
    for (const strategy of ['direct', 'bubble', 'tunnel', 'broadcast']) {
      const words = await preview.locator(`h2#${strategy} + p`).innerText();
      const [, target, order] = words.match(/Sent to (\w), it reaches\s(.*)\./);
      const frame = preview.locator(`iframe[src*="strategies--${strategy}"]`);
      await frame.scrollIntoViewIfNeeded();
      const story = frame.contentFrame();
      await story.getByRole('button', { name: `Send to ${target}` }).press('Enter');
      for (let step = 0; step < 5; step++)
        await story.getByRole('button', { name: 'Next step' }).press('Enter');
      // A node that has heard the event shows its place in the order, in place of its name.
      const places = await story
        .locator('cgi-node[id] > cgi-text')
        .evaluateAll((all) => all.map(({ text, parentNode }) => [Number(text), parentNode.id]));
      const reached = places
        .filter(([place]) => place)
        .sort()
        .map(([, name]) => name);
      expect(reached.join(', ')).to.equal(order);
    }
  });
});
