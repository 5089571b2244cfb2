import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { folderWith, open, pageWith, untilDrawn } from './support.js';

const INSTRUMENTS =
  'gauge bar tank readout compass sparkline lamp pump valve motor fan vessel conveyor pipe trend';
const CONTROLS = 'button switch slider knob number entry list';

const SAMPLES = [
  ...`${INSTRUMENTS} ${CONTROLS}`
    .split(' ')
    .map((name) => `<cgi-${name} label="A" value="1"></cgi-${name}>`),
  ...CONTROLS.split(' ').map((name) => `<cgi-${name} label="A" tag="a"></cgi-${name}>`),
  '<cgi-select label="A" options="1, 2" tag="a"></cgi-select>',
  '<cgi-slider value="1"></cgi-slider>',
  '<cgi-slider label="A" vertical></cgi-slider>',
  '<cgi-gauge width="120"></cgi-gauge>',
  '<cgi-tank height="110"></cgi-tank>',
  '<cgi-gauge class="narrow"></cgi-gauge>',
  '<cgi-gauge hidden></cgi-gauge>',
  '<cgi-bar vertical></cgi-bar>',
  '<cgi-bar vertical="false" width="400"></cgi-bar>',
  '<cgi-lamp icon-only></cgi-lamp>',
  '<cgi-chart label="A" value="1"></cgi-chart>',
  '<cgi-video></cgi-video>',
  '<cgi-scene></cgi-scene>',
  '<cgi-scene width="400" height="100"><cgi-text>Words</cgi-text></cgi-scene>',
  '<cgi-scene width="400" height="100" class="narrow"></cgi-scene>',
  '<cgi-card label="A"><cgi-gauge></cgi-gauge></cgi-card>',
  '<cgi-grid><cgi-gauge></cgi-gauge><cgi-tank></cgi-tank></cgi-grid>',
  '<cgi-recipe label="A"><cgi-number label="A" tag="a"></cgi-number></cgi-recipe>',
  // The height of a faceplate depends on its tags, so only a height from the page's CSS is exact.
  '<cgi-pid-faceplate tag-prefix="m/" pv-tag="a" sp-tag="a" out-tag="a" mode-tag="none" class="tall"></cgi-pid-faceplate>',
  '<cgi-motor-faceplate tag-prefix="m/" state-tag="a" mode-tag="none" class="tall"></cgi-motor-faceplate>',
  '<cgi-valve-faceplate tag-prefix="m/" state-tag="a" mode-tag="none" hidden></cgi-valve-faceplate>',
  '<cgi-alarm-list></cgi-alarm-list>',
  '<cgi-alarm-banner></cgi-alarm-banner>',
  '<cgi-alarm-count></cgi-alarm-count>',
  '<cgi-table tags="a/"></cgi-table>',
  '<cgi-kpi label="A" value="1" target="2"></cgi-kpi>',
  '<cgi-steps steps="A, B"></cgi-steps>',
];

describe('while the library loads', { timeout: 120_000 }, () => {
  it('a mistake in the very first element is told once, without its effects', async () => {
    const folder = folderWith({
      'index.html': pageWith('<cgi-scene widh="100" height="100"></cgi-scene>'),
    });
    const { page, errors } = await open(folder, 'dist');
    await page.evaluate(async () => (await import('/cgi.js')).settled());
    expect(errors).to.have.length(1);
    expect(errors[0]).to.include('Did you mean "width"?');
  });

  it("a faceplate's missing tag is told once", async () => {
    const folder = folderWith({
      'index.html': pageWith(
        '<cgi-motor-faceplate lang="de" tag-prefix="p1/"></cgi-motor-faceplate>',
      ),
    });
    const { page, errors } = await open(folder, 'dist');
    await page.evaluate(async () => (await import('/cgi.js')).settled());
    expect(errors).to.have.length(1);
    expect(errors[0]).to.include('no tag "p1/state" is declared');
  });

  it('reserve.css gives each element the room that it will take', async () => {
    const folder = folderWith({
      'own.css': '.narrow { width: 100px } .tall { height: 440px }',
      'index.html': pageWith(`<link rel="stylesheet" href="own.css">
        <link rel="stylesheet" href="reserve.css"><cgi-tag name="a" value="1"></cgi-tag>
        ${SAMPLES.map((sample) => `<section>${sample}</section>`).join('')}`),
    });
    const { page, expectNoErrors } = await open(folder, 'dist');
    const stages = await page.evaluate(async () => {
      const sizes = () =>
        [...document.querySelectorAll('section > *')].map(
          ({ offsetWidth, offsetHeight }) => `${offsetWidth} x ${offsetHeight}`,
        );
      const before = sizes();
      const { settled } = await import('/cgi.js');
      // An observer's first report comes just before the next frame is painted.
      const between = await new Promise((resolve) =>
        new ResizeObserver(() => resolve(sizes())).observe(document.body),
      );
      await settled();
      return [before, between, sizes()];
    });
    const [before, between, after] = stages.map((sizes) =>
      sizes.map((size, index) => `${SAMPLES[index]} ${size}`),
    );
    expect(before).to.deep.equal(after);
    expect(between).to.deep.equal(after);
    expectNoErrors();
  });

  it('a second copy says so once, and the first goes on working', async () => {
    const folder = folderWith({
      'index.html': pageWith(`<script type="module" src="cgi.js"></script>
        <cgi-gauge label="Speed" tag="speed"></cgi-gauge><cgi-tag name="speed" value="5"></cgi-tag>
        <cgi-scene><cgi-rect width="9" height="9"></cgi-rect></cgi-scene>`),
    });
    const filter = (path) => !/dist.(lib|decoders)/.test(path);
    cpSync('dist', join(folder, 'second'), { recursive: true, filter });
    const { page } = await open(folder, 'dist');
    const said = [];
    page.on('console', (message) => said.push(message.text()));
    page.on('pageerror', (error) => said.push(error.message));
    await page.evaluate(async () => {
      await (await import('/second/cgi.js')).settled();
      const slider = document.body.appendChild(document.createElement('cgi-slider'));
      Object.assign(slider, { label: 'Setpoint', tag: 'speed' });
    });
    await page.getByRole('slider', { name: 'Setpoint' }).press('End');
    await page.keyboard.press('Enter');
    await page.locator('cgi-gauge[aria-valuenow="100"]').waitFor();
    await untilDrawn(page);
    expect(said).to.have.length(1);
    expect(said[0]).to.include('Is cgi-elements loaded twice? Load it once.');
  });
});
