import { describe, it } from 'node:test';
import { expect } from 'chai';
import { folderWith, open, pageWith } from './support.js';

const PAGE =
  pageWith(`<meta name="viewport" content="width=device-width"><script type="module" src="cgi.js"></script>
  <link rel="icon" href="index.html"><a href="#/home">Home</a> <a href="#/line">Line</a>
  <cgi-view name="home" route><h1>Home</h1></cgi-view>
  <cgi-view name="line" route src="line.html"></cgi-view>
  <cgi-view name="motor" label="{caption}" popup route>
    <cgi-property name="n" type="number"></cgi-property><cgi-property name="caption"></cgi-property>
    <template><cgi-readout label="Speed" value="{n}"></cgi-readout></template>
  </cgi-view>`);
const LINE =
  '<cgi-pump label="Feed" value="1" opens="motor" parameters="n: 2; caption: Feed pump"></cgi-pump>';

describe('a page with addresses, on a static server', () => {
  it('keeps its screen and its faceplate through a reload, Back and a bookmark', async () => {
    const { page, expectNoErrors } = await open(
      folderWith({ 'index.html': PAGE, 'line.html': LINE }),
      'dist',
    );
    const faceplate = page.getByRole('dialog', { name: 'Feed pump' });
    await page.getByRole('link', { name: 'Line' }).click();
    await page.getByRole('button', { name: 'Feed' }).click();
    await faceplate.waitFor();
    const bookmark = page.url();
    await page.reload();
    await faceplate.waitFor();
    await page.goBack();
    await faceplate.waitFor({ state: 'hidden' });
    await page.goBack();
    await page.getByRole('heading', { name: 'Home' }).waitFor();
    await page.goto('about:blank');
    await page.goto(bookmark);
    await faceplate.waitFor();
    expect(await page.locator('[aria-current=page]').textContent()).to.equal('Line');
    expectNoErrors();
  });
});
