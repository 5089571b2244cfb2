import { readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { attachBroker } from '../../scripts/plant/broker.mjs';
import { serve } from '../../scripts/serve.mjs';
import { afterTest, folderWith, open, pageWith } from './support.js';

const DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>';
const GAUGE = '<cgi-gauge label="Speed" value="5"></cgi-gauge>';
const SPACE = '<cgi-scene mode="3d" width="90" height="90"><cgi-mesh></cgi-mesh></cgi-scene>';
const scene = (content) => `<cgi-scene width="100" height="100">${content}</cgi-scene>`;

/** Opens a page. Requests whose address matches `broken` fail, or hang, until `mend` is called. */
async function openWith(markup, { files, broken = /^$/, hangs, script = 'cgi.js' } = {}) {
  const index = pageWith(`<script type="module" src="${script}"></script>${markup}`);
  const folder = folderWith({ 'index.html': pageWith(''), 'page.html': index, ...files });
  const opened = await open(folder, 'dist');
  const { page } = opened;
  const [requests, held] = [[], []];
  let isBroken = true;
  page.on('request', (request) => requests.push(new URL(request.url()).pathname.slice(1)));
  await page.route(broken, (route) => {
    if (!isBroken) return route.continue();
    return hangs ? held.push(route) : route.abort();
  });
  page.setDefaultTimeout(15_000);
  await page.clock.install();
  await page.goto(`${page.url()}page.html`, { waitUntil: 'domcontentloaded' });
  return {
    ...opened,
    scripts: () => requests.filter((path) => path.endsWith('.js')),
    requests,
    held,
    mend: () => (isBroken = false),
    settled: () => page.evaluate(async (url) => (await import(`/${url}`)).settled(), script),
  };
}

/** The WebGL canvas lies beside the scene's own. */
const showsSpace = (page) =>
  page.locator('cgi-scene[mode="3d"] canvas').nth(1).waitFor({ state: 'attached' });

const textOf = (page, selector) =>
  page.locator(selector).evaluate((element) => element.shadowRoot.textContent);

describe('what a page fetches', { timeout: 120_000 }, () => {
  it('is one script, with every 2D widget but the trend and drawings', async () => {
    const widgets = `gauge bar tank readout compass sparkline lamp pump valve motor fan pipe
      vessel conveyor bubble breaker duct wire signal-line
      button switch slider knob number entry list card`
      .split(/\s+/)
      .map((name) => `<cgi-${name} label="A"></cgi-${name}>`);
    const { page, scripts, settled, expectNoErrors } = await openWith(`${widgets.join('')}
      <cgi-select label="A" options="1, 2"></cgi-select><cgi-video></cgi-video><cgi-chart value="1"></cgi-chart>
      <cgi-gauge log min="1" peak-hold="1s" unit="bar" display-unit="psi"><cgi-pointer></cgi-pointer></cgi-gauge>
      <cgi-alarm-list></cgi-alarm-list><cgi-alarm-banner></cgi-alarm-banner><cgi-inspector></cgi-inspector>
      <cgi-table tags="*"></cgi-table><cgi-kpi></cgi-kpi><cgi-steps steps="A, B"></cgi-steps><cgi-alarm-count></cgi-alarm-count>
      <cgi-source type="simulator"></cgi-source><cgi-link-status></cgi-link-status>
      <cgi-recipe></cgi-recipe><cgi-tag name="m/state"></cgi-tag><cgi-tag name="m/mode" states="Hand, Auto"></cgi-tag>
      <cgi-motor-faceplate tag-prefix="m/"></cgi-motor-faceplate><cgi-valve-faceplate tag-prefix="m/"></cgi-valve-faceplate>
      <cgi-pid-faceplate tag-prefix="m/" pv-tag="state" sp-tag="state" out-tag="none"></cgi-pid-faceplate>
      ${scene('<cgi-repeat count="2"><template><cgi-circle r="{item * 9}"></cgi-circle></template></cgi-repeat>')}`);
    await settled();
    expect(await page.getByRole('meter').count()).to.be.at.least(13);
    expect(await page.getByRole('slider').count()).to.equal(2);
    expect(scripts()).to.deep.equal(['cgi.js']);
    expectNoErrors();
  });

  it('is at start-up all that closed views name, also in files, so that they open with no server', async () => {
    const { page, settled, requests, expectNoErrors } = await openWith(
      `<cgi-view name="first">${GAUGE}</cgi-view><cgi-view id="far" name="far" src="far.html"></cgi-view>`,
      {
        files: {
          'far.html': `<cgi-include src="more.html"></cgi-include>${scene('<cgi-svg src="a.svg"></cgi-svg>')}`,
          'more.html': `<cgi-repeat count="1"><template><cgi-trend label="Past" value="1"></cgi-trend>${SPACE}</template></cgi-repeat>
            <cgi-button label="Stop"></cgi-button>`,
          'a.svg': DRAWING,
        },
      },
    );
    const wanted = ['a.svg', 'cgi-plot', 'cgi-space'];
    while (!wanted.every((name) => requests.some((path) => path.startsWith(name))))
      await page.waitForTimeout(20);
    await page.waitForLoadState('networkidle');
    await page.route('**/*', (route) => route.abort());
    await page.locator('#far').evaluate((view) => view.open());
    await page.getByRole('button', { name: 'Stop' }).waitFor();
    await page.locator('cgi-trend canvas').waitFor();
    await settled();
    await showsSpace(page);
    expect(await page.locator('#far circle').count()).to.equal(1);
    expectNoErrors(/ERR_FAILED/);
  });

  it('has one copy of the library when the script has a query', async () => {
    const { page, scripts, settled, expectNoErrors } = await openWith(SPACE, {
      script: 'cgi.js?v=2',
    });
    await settled();
    await showsSpace(page);
    const space = readdirSync('dist').find((name) => /^cgi-space.*js$/.test(name));
    expect(scripts()).to.deep.equal(['cgi.js', space]);
    expectNoErrors();
  });
});

describe("the trend's library", { timeout: 60_000 }, () => {
  it('loads on a panel whose language is "C", and leaves that as it was', async () => {
    const { page, settled, expectNoErrors } = await openWith(GAUGE);
    await page.evaluate(() => {
      Object.defineProperty(Navigator.prototype, 'language', { get: () => 'C' });
      document.body.append(Object.assign(document.createElement('cgi-trend'), { value: 1 }));
    });
    await page.locator('cgi-trend canvas').waitFor();
    await settled();
    expect(await page.evaluate(() => navigator.language)).to.equal('C');
    expectNoErrors();
  });
});

describe('a library that does not load', { timeout: 120_000 }, () => {
  const saysNotLoaded = (selector) => async (page) =>
    /Not loaded/.test(await textOf(page, selector));
  const LIBRARIES = {
    plot: {
      markup: '<cgi-trend label="Past" value="1"></cgi-trend>',
      saysSo: saysNotLoaded('cgi-trend'),
      works: (page) => page.locator('cgi-trend canvas').waitFor(),
    },
    purify: {
      markup: '<cgi-include src="part.html"></cgi-include>',
      saysSo: saysNotLoaded('cgi-include'),
      works: (page) => page.getByRole('button', { name: 'Stop' }).waitFor(),
    },
    space: {
      markup: SPACE,
      saysSo: async (page) => /Not loaded/.test(await page.locator('cgi-scene').ariaSnapshot()),
      works: showsSpace,
    },
    inspector: {
      markup: '<cgi-inspector open></cgi-inspector>',
      saysSo: saysNotLoaded('cgi-inspector'),
      works: (page) => page.getByRole('tree').waitFor(),
    },
    mqtt: {
      markup:
        '<cgi-source type="mqtt" url="BROKER"></cgi-source><cgi-link-status></cgi-link-status>',
      saysSo: async (page) => /Offline/.test(await textOf(page, 'cgi-link-status')),
      works: (page) => page.getByText('Online').first().waitFor(),
    },
  };

  for (const [name, { markup, saysSo, works }] of Object.entries(LIBRARIES)) {
    for (const hangs of [false, true]) {
      it(`${name} ${hangs ? 'hangs' : 'fails'}: the rest works, the page says so, and it recovers`, async () => {
        const site = await serve([]);
        const broker = await attachBroker(site.server);
        afterTest(() => broker.close().then(site.close));
        const { page, mend, held, errors } = await openWith(
          GAUGE + markup.replace('BROKER', site.url.replace('http', 'ws')),
          {
            files: { 'part.html': '<cgi-button label="Stop"></cgi-button>' },
            broken: new RegExp(`/cgi-${name}`),
            hangs,
          },
        );
        await page.locator('cgi-gauge[aria-valuenow="5"]').waitFor();
        while (hangs && !held.length) await page.waitForTimeout(20);
        if (hangs) await page.clock.runFor(10_000);
        while (!(await saysSo(page))) await page.waitForTimeout(20);
        mend();
        await works(page);
        expect(await saysSo(page)).to.equal(false);
        // The first try arrives after all, and must change nothing.
        errors.length = 0;
        for (const route of held) await route.continue();
        await page.waitForLoadState('networkidle');
        await works(page);
        expect(errors.filter((error) => !error.includes('did not load'))).to.deep.equal([]);
      });
    }
  }
});

describe('a file that hangs', { timeout: 60_000 }, () => {
  const machine = (id, content = '') =>
    scene(`<cgi-text id="${id}" text="waiting">${content}
      <cgi-behavior type="state-machine"><cgi-behavior type="state" name="a"><cgi-behavior type="on-entry">
        <cgi-behavior type="set" property="text" value="started"></cgi-behavior>
      </cgi-behavior></cgi-behavior></cgi-behavior></cgi-text>`);

  it('holds up only the scene that uses it, and no screen or alarm', async () => {
    const { page, held, settled, expectNoErrors } = await openWith(
      `<cgi-component name="my-part" src="part.html"></cgi-component>
       <cgi-tag name="level" value="99" high-alarm="90"></cgi-tag><cgi-alarm-banner></cgi-alarm-banner>
       <cgi-view name="main">${GAUGE}${machine('free')}${machine('user', '<my-part></my-part>')}</cgi-view>`,
      {
        files: { 'part.html': '<cgi-circle r="5"></cgi-circle>' },
        broken: /part\.html/,
        hangs: true,
      },
    );
    const texts = () =>
      page.locator('cgi-text').evaluateAll((all) => all.map(({ text }) => text).join());
    await page.getByRole('meter', { name: 'Speed' }).waitFor();
    await page.locator('cgi-alarm-banner').getByText('level').first().waitFor();
    expect(await texts()).to.equal('started,waiting');
    await held[0].continue();
    await settled();
    expect(await texts()).to.equal('started,started');
    expectNoErrors();
  });
});
