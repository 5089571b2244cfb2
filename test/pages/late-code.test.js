import { describe, it } from 'node:test';
import { expect } from 'chai';
import { folderWith, open, pageWith } from './support.js';

/** A page with the library on it, where one chunk fails, or waits until `release` is called. */
async function pageWithout(chunk, markup, { fails = false } = {}) {
  const index = pageWith('<script type="module" src="cgi.js"></script>');
  const { page } = await open(folderWith({ 'index.html': index }), 'dist');
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/cgi-${chunk}-*`, (route) =>
    fails ? route.abort() : released.then(() => route.continue()),
  );
  await page.evaluate(async (html) => {
    window.cgi = await import('/cgi.js');
    window.cgi.memoryResources.set('markup', html);
    const include = Object.assign(document.createElement('cgi-include'), { manager: 'memory' });
    document.body.appendChild(include).src = 'markup';
  }, markup);
  const settled = () => page.evaluate(() => window.cgi.settled());
  return { page, release, settled };
}

const scene = (content) => `<cgi-scene width="100" height="100">${content}</cgi-scene>`;

describe('code that comes late or never', { timeout: 60_000 }, () => {
  it('leaves no tag without the limits that a formula was to give', async () => {
    const { page, settled } = await pageWithout(
      'formula',
      `<cgi-repeat count="1" as="n"><template>
        <cgi-tag name="p{n}" value="50" max="100" write-max="{n * 60}"></cgi-tag>
      </template></cgi-repeat>`,
      { fails: true },
    );
    await settled();
    const outcome = await page.evaluate(async () => [
      window.cgi.tags.get('p1').quality,
      (await window.cgi.tags.write('p1', 90)).status,
    ]);
    expect(outcome).to.deep.equal(['bad', 'refused']);
  });

  it('holds back a state machine whose first action needs a formula', async () => {
    const { page, release, settled } = await pageWithout(
      'formula',
      scene(`<cgi-text text="before">
        <cgi-behavior type="expression" formula="5 * 2">
          <cgi-behavior type="set" target="#entry" property="value"></cgi-behavior>
        </cgi-behavior>
        <cgi-behavior type="state-machine"><cgi-behavior type="state" name="a">
          <cgi-behavior type="on-entry">
            <cgi-behavior id="entry" type="set" property="text" value="none"></cgi-behavior>
          </cgi-behavior>
        </cgi-behavior></cgi-behavior></cgi-text>`),
    );
    await page.locator('cgi-text').waitFor({ state: 'attached' });
    release();
    await settled();
    expect(await page.locator('cgi-text').evaluate(({ text }) => text)).to.equal('10');
  });

  it("never holds up a scene's first tap, which only the page listens for", async () => {
    const { page, settled } = await pageWithout('nothing', scene(''));
    await settled();
    await page.route('**/cgi-*', (route) => route.abort());
    await page.evaluate(() => addEventListener('cgi-click', () => (document.title = 'Tapped')));
    await page.locator('cgi-scene').click();
    expect(await page.title()).to.equal('Tapped');
  });

  it('shows an alarm with no sweep', async () => {
    const { page, settled } = await pageWithout(
      'extras',
      '<cgi-gauge value="95" high-alarm="90" start-up-sweep></cgi-gauge>',
      { fails: true },
    );
    await settled();
    expect(await page.getByRole('meter').getAttribute('aria-valuetext')).to.match(/95.*High alarm/);
  });
});
