import { describe, it } from 'node:test';
import { expect } from 'chai';
import { folderWith, open, pageWith, untilDrawn } from './support.js';

const PAGE = pageWith(`<script type="module" src="cgi.js"></script>
  <cgi-gauge label="Level" value="40"></cgi-gauge><cgi-inspector></cgi-inspector>`);

describe('the inspector, under the strict policy', { timeout: 60_000 }, () => {
  it('fetches its code only when it opens, and copies markup to the clipboard', async () => {
    const { page, expectNoErrors } = await open(folderWith({ 'index.html': PAGE }), 'dist');
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    const fetched = () =>
      page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    await untilDrawn(page);
    expect((await fetched()).join()).not.to.include('cgi-inspector');

    await page.locator('cgi-inspector').evaluate((inspector) => (inspector.open = true));
    await page.getByRole('treeitem', { name: 'gauge Level' }).click();
    expect((await fetched()).join()).to.include('cgi-inspector');
    await page.getByRole('textbox', { name: 'value', exact: true }).fill('60');
    await page.getByRole('button', { name: 'Copy markup' }).click();
    await page.getByText('Copied.').waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).to.equal(
      '<cgi-gauge label="Level" value="60"></cgi-gauge>',
    );
    expect(await page.locator('[part=highlight]').boundingBox()).to.deep.equal(
      await page.getByRole('meter').boundingBox(),
    );
    expectNoErrors();
  });
});
