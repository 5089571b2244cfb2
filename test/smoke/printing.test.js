// Prints real PDFs, and reads them with Poppler.
import { execFileSync } from 'node:child_process';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { folderWith, open, pageWith } from '../pages/support.js';

const INK = [0x16, 0x20, 0x2b];
const VALUE = [0x2a, 0x5d, 0x94];

/** The body is as high as the window, and its `main` scrolls, as in most dashboards. */
const STYLES = `body { margin: 0; height: 100vh; overflow: hidden; display: grid; grid-template-rows: auto 1fr }
  main { overflow: auto } section { break-after: page; min-height: 700px } cgi-scene { width: 100% }`;

async function openDark(content) {
  const markup = `<link rel="stylesheet" href="themes.css"><link rel="stylesheet" href="page.css">
    <script type="module" src="cgi.js"></script><body class="cgi-night"><h1>Plant</h1><main>${content}</main>`;
  const opened = await open(
    folderWith({ 'index.html': pageWith(markup), 'page.css': STYLES }),
    'dist',
  );
  await opened.page.setViewportSize({ width: 1600, height: 600 });
  const settle = () => opened.page.evaluate(async () => (await import('/cgi.js')).settled());
  await settle();
  return { ...opened, settle };
}

const textOf = (pdf) => execFileSync('pdftotext', ['-layout', '-', '-'], { input: pdf }).toString();

/** The horizontal places of the pixels of one colour on a page, as fractions of the page's width. */
function placesOf(color, pdf, page) {
  const options = { input: pdf, maxBuffer: 2 ** 25 };
  const picture = execFileSync('pdftoppm', ['-r', '96', '-f', page, '-l', page], options);
  const [header, width] = /^P6\s(\d+) \d+\s255\s/.exec(picture.toString('latin1', 0, 30));
  const places = [];
  for (let at = header.length; at < picture.length; at += 3) {
    if (color.every((level, i) => Math.abs(picture[at + i] - level) < 24))
      places.push((((at - header.length) / 3) % width) / width);
  }
  return places;
}

describe('printing', { timeout: 60_000 }, () => {
  it('gives every row of a table, an alarm list and a list, and leaves the screen as it was', async () => {
    const items = Array.from({ length: 60 }, (_, i) => `item${i + 1}`);
    const { page, settle, expectNoErrors } = await openDark(`
      <cgi-repeat count="80"><template><cgi-tag name="tank{item}" value="95" unit="%" high-alarm="90">
        <cgi-alarm message="Full{item}"></cgi-alarm></cgi-tag></template></cgi-repeat>
      <cgi-table tags="tank"><cgi-column label="Vessel" field="name"></cgi-column>
        <cgi-column field="value" control="number"></cgi-column></cgi-table>
      <cgi-alarm-list></cgi-alarm-list>
      <cgi-list items="${items}"><template><b>{item}!</b></template></cgi-list><p>The end</p>`);
    const scrollers = page.locator('main, [role=grid], [role=listbox]');
    await scrollers.evaluateAll((all) => all.forEach((each) => (each.scrollTop = 200)));
    const pdf = await page.pdf();
    const text = textOf(pdf);
    expect(new Set(text.match(/tank\d+ +95 % +High alarm/g)).size).to.equal(80);
    expect(new Set(text.match(/Full\d+/g)).size).to.equal(80);
    expect(text.match(/item\d+(?=!)/g)).to.deep.equal(items);
    expect(text.match(/Vessel/g).length).to.be.above(1);
    expect(text)
      .to.match(/The end\s*$/)
      .and.not.include('Shelve');
    await settle();
    expect(await scrollers.evaluateAll((all) => all.map((each) => each.scrollTop))).to.deep.equal([
      200, 200, 200, 200,
    ]);
    expect(await page.locator('tr, [role=option]').count()).to.be.below(20);
    expect(await page.evaluate(() => getComputedStyle(document.body).colorScheme)).to.equal('dark');
    expectNoErrors();
  });

  it('gives whole trends, instruments, grids and scenes from below the fold, in dark ink', async () => {
    const gauge = '<cgi-gauge value="80"></cgi-gauge>';
    const { page, settle, expectNoErrors } = await openDark(`<section></section>
      <section><cgi-trend value="5" span="1min"></cgi-trend></section>
      <section>${gauge}</section>
      <section><cgi-grid>${gauge.repeat(8)}</cgi-grid></section>
      <section><cgi-scene width="600" height="220"><cgi-scroll-area width="220" height="220">${gauge}</cgi-scroll-area>
        <cgi-switch x="420" y="20" width="170" true-label="Inside" checked></cgi-switch></cgi-scene></section>
      <cgi-view name="fitted" active fit width="600" height="220">${gauge.repeat(3)}</cgi-view>`);
    await page.locator('cgi-trend').evaluate((trend) => {
      trend.history = ({ from }) =>
        [0, 30_000, 59_000].map((offset) => ({ time: from + offset, value: 5 }));
    });
    await settle();
    const pdf = await page.pdf();
    const line = placesOf(VALUE, pdf, '2');
    for (const tenth of [1, 5, 9])
      expect(
        line.some((x) => Math.floor(10 * x) === tenth),
        `${tenth}`,
      ).to.equal(true);
    const [alone, inGrid, inScene, fitted] = ['3', '4', '5', '6'].map(
      (number) => placesOf(INK, pdf, number).length,
    );
    expect(alone).to.be.above(200);
    expect(inGrid).to.be.above(5 * alone);
    expect(inScene).to.be.above(alone);
    expect(fitted).to.be.within(3 * alone, 9 * alone);
    expect(textOf(pdf)).to.include('Inside');
    expectNoErrors();
  });
});
