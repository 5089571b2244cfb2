import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { startDemo } from '../../scripts/plant/demo-server.mjs';
import { afterTest, untilDrawn, visit } from './support.js';

async function demoUrl(options) {
  const demo = await startDemo(0, options);
  afterTest(demo.close);
  return demo.url;
}

const meter = (page, name) => page.getByRole('meter', { name, exact: true }).first();
const untilItReads = (page, name, text) =>
  meter(page, name)
    .and(page.locator(`[aria-valuetext*="${text}"]`))
    .waitFor({ state: 'attached' });

async function openFaceplate(page, pump) {
  await page.getByRole('button', { name: pump }).press('Enter');
  return page.getByRole('radiogroup', { name: pump });
}

/** A point of the page at which a 3D node is in front, whatever its pose. */
function pointOn({ node }) {
  const { picker, extent, root } = node.scene;
  const { left, top, right, bottom } = picker.boundsOf(node);
  const { x, y, width, height } = root.host.element.getBoundingClientRect();
  const grid = Array.from({ length: 100 }, (_, i) => [
    left + ((i % 10) / 10) * (right - left),
    top + (i / 100) * (bottom - top),
  ]);
  const hits = grid.filter(
    (point) => picker.pick(...point, ({ props }) => props.opens)[0] === node,
  );
  const [across, down] = hits[hits.length >> 1];
  return [
    x + width / 2 + (across - extent.width / 2) * extent.zoom,
    y + height / 2 + (down - extent.height / 2) * extent.zoom,
  ];
}

const PHONE = { width: 390, height: 720 };
const SMALL_PHONE = { width: 320, height: 568 };
const choose = (page, name) => page.getByRole('radio', { name, exact: true }).click();
const untilChosen = (page, name) => page.getByRole('radio', { name, checked: true }).waitFor();
const backgroundOf = (locator) =>
  locator.evaluate((element) => getComputedStyle(element).backgroundColor);

/** Whether the element is wholly in the window, with nothing over its top, middle or bottom. */
const isInView = (locator) =>
  locator.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const isOnTop = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
    return (
      left >= 0 && right <= innerWidth && [top + 1, (top + bottom) / 2, bottom - 1].every(isOnTop)
    );
  });

/** Keeps the size in pixels at which each text was last drawn on a canvas. */
function recordTextSizes() {
  window.textSizes = {};
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const { fillText } = prototype;
    prototype.fillText = function (text, ...place) {
      const { a, b } = this.getTransform();
      window.textSizes[text] = this.font.match(/([\d.]+)px/)[1] * Math.hypot(a, b);
      fillText.call(this, text, ...place);
    };
  }
}

const openParts = async () => visit(`${await demoUrl()}parts.html`);

describe('the pump station', { timeout: 120_000 }, () => {
  it('commands a pump from its faceplate, and another window sees it', async () => {
    const url = await demoUrl();
    const [one, other] = [await visit(url), await visit(url)];
    await one.page.bringToFront();
    await untilItReads(one.page, 'Pump 2', 'Stopped');
    await (await openFaceplate(one.page, 'Pump 2')).getByRole('radio', { name: 'Run' }).click();
    await one.page.getByText('Pump 2. Confirmed: Run').waitFor({ state: 'attached' });
    await untilItReads(other.page, 'Valve 2', 'Opening');
    await one.page.getByRole('button', { name: 'Trends and alarms' }).click();
    await untilItReads(one.page, 'Mode', 'Running');
    one.expectNoErrors();
    other.expectNoErrors();
  });

  it('marks every reading when its link is cut, and never delivers a start from meanwhile', async () => {
    const { page } = await visit(await demoUrl({ cutFor: 4000 }));
    await untilItReads(page, 'Pump 2', 'Stopped');
    const run = (await openFaceplate(page, 'Pump 2')).getByRole('radio', { name: 'Run' });
    await page.getByRole('button', { name: 'Cut the link' }).press('Enter');
    await page.getByText('Offline', { exact: true }).waitFor();
    await run.click();
    await page.getByText('Not sent: the source is offline').first().waitFor();
    await page.evaluate(async () => (await import('/cgi.js')).settled());
    const texts = await page
      .getByRole('meter')
      .evaluateAll((all) => all.map(({ ariaValueText }) => ariaValueText));
    expect(texts.length).to.be.above(25);
    expect(texts.filter((text) => !text.includes('Stale'))).to.deep.equal([]);
    await page.getByText('Online', { exact: true }).waitFor();
    await meter(page, 'Pump 2')
      .and(page.locator('[aria-valuetext="Stopped"]'))
      .waitFor({ state: 'attached' });
  });

  it('keeps its screen, its faceplate and its theme through a reload', async () => {
    const { page, expectNoErrors } = await visit(await demoUrl());
    await choose(page, 'Night');
    await page.getByRole('button', { name: 'Trends and alarms' }).click();
    await page.reload();
    await page.getByRole('grid').waitFor();
    expect(await page.locator('nav [aria-current]').textContent()).to.equal('Trends and alarms');
    expect(await backgroundOf(page.locator('body'))).to.equal('rgb(0, 0, 0)');
    await page.goBack();
    await untilChosen(page, 'Night');
    await openFaceplate(page, 'Pump 2');
    await page.reload();
    await page.getByRole('dialog', { name: 'Pump 2' }).waitFor();
    await untilItReads(page, 'State', 'Stopped');
    expectNoErrors();
  });

  it('on a phone, shows the readings of a pump in its faceplate, and keeps the banner in view', async () => {
    const { page, expectNoErrors } = await visit(await demoUrl());
    await page.setViewportSize(SMALL_PHONE);
    const banner = page.locator('cgi-alarm-banner');
    const flows = { 'Pump 1': /^[1-9][\d.]+ m³\/h/, 'Pump 2': /^0\.0 m³\/h/ };
    await untilItReads(page, 'Pump 2', 'Stopped');
    for (const [pump, flow] of Object.entries(flows)) {
      const run = (await openFaceplate(page, pump)).getByRole('radio', { name: 'Run' });
      await run.waitFor();
      const faceplate = page.locator('.faceplate');
      await meter(faceplate, 'Flow').and(page.locator('[aria-valuenow]')).waitFor();
      expect(await meter(faceplate, 'Flow').getAttribute('aria-valuetext')).to.match(flow);
      for (const name of ['Pressure', 'Flow', 'Current', 'Bearing', 'State'])
        expect(await isInView(meter(faceplate, name)), name).to.equal(true);
      expect(await isInView(banner)).to.equal(true);
      await page.getByRole('button', { name: 'Close' }).click();
    }
    await page.getByRole('radio', { name: 'Night' }).scrollIntoViewIfNeeded();
    expect(await page.evaluate(() => scrollY)).to.be.above(SMALL_PHONE.height);
    expect(await isInView(banner)).to.equal(true);
    expectNoErrors();
  });
});

describe('the vehicle cluster', { timeout: 60_000 }, () => {
  it('switches its units and its telltales, under a strict policy', async () => {
    const { page, expectNoErrors } = await visit(`${await demoUrl()}cluster.html`);
    await untilItReads(page, 'Speed', 'km/h');
    await page.getByRole('radio', { name: 'Imperial' }).click();
    await untilItReads(page, 'Speed', 'mph');
    await untilItReads(page, 'Coolant', '°F');
    await page.getByRole('switch', { name: 'Parking brake' }).click();
    await untilItReads(page, 'Parking brake', 'On');
    await page.reload();
    await untilItReads(page, 'Speed', 'mph');
    expectNoErrors();
  });

  it('fits an upright phone, with text that can be read', async () => {
    const { page, expectNoErrors } = await visit('about:blank');
    await page.setViewportSize(PHONE);
    await page.addInitScript(recordTextSizes);
    await page.goto(`${await demoUrl()}cluster.html`);
    await untilItReads(page, 'Speed', 'km/h');
    await page.waitForFunction(() =>
      ['km/h', 'Gear', '°C'].every((text) => window.textSizes[text]),
    );
    expect(await isInView(page.locator('.cluster'))).to.equal(true);
    const sizes = await page.evaluate(() => window.textSizes);
    expect(Object.entries(sizes).filter(([, size]) => size < 9)).to.deep.equal([]);
    for (const text of ['km/h', 'Gear', 'Fuel', 'Coolant'])
      expect(sizes[text], text).to.be.at.least(10);
    expectNoErrors();
  });
});

describe('the robot cell', { timeout: 120_000 }, () => {
  it('opens the faceplate of a joint that is clicked, moves that, and marks one that is silent', async () => {
    const { page, expectNoErrors } = await visit(`${await demoUrl()}robot.html`);
    const joint = (number) => page.locator(`cgi-part[name="Joint ${number}"]`);
    // The first 3D frame can block a slow machine for seconds, and input from then is refused.
    await page.locator('cgi-model').evaluate(async (model) => {
      while (!model.node.representation('three')?.object.children.length)
        await new Promise(requestAnimationFrame);
      for (let count = 0; count < 5; count++) await new Promise(requestAnimationFrame);
    });
    await page.getByRole('radio', { name: 'Manual' }).click();
    await page.getByText('Confirmed: Manual').waitFor({ state: 'attached' });
    await page.evaluate(async () => (await import('/cgi.js')).settled());
    await page.mouse.click(...(await page.locator('[label="Joint 2"][opens]').evaluate(pointOn)));
    const target = page.getByRole('slider');
    await page.getByRole('heading', { name: 'Joint 2' }).waitFor();
    for (const key of ['End', 'Enter']) await target.press(key);
    await untilItReads(page, 'Joint 2', '80.0°');
    await page.evaluate(async () => (await import('/cgi.js')).settled());
    expect(await joint(2).evaluate(({ rotation }) => rotation)).to.be.closeTo(80, 3);

    await page.getByRole('switch').press('Enter');
    await page.locator('canvas[aria-description*="Stale"]').waitFor();
    const marks = [2, 3].map((number) => joint(number).evaluate(({ node }) => node.mark?.quality));
    expect(await Promise.all(marks)).to.deep.equal([undefined, 'stale']);

    await page.getByText(/^Carton: (waiting|held|placed)/).waitFor();
    await page.getByRole('radio', { name: 'Night' }).press('Space');
    await page.reload();
    await page.getByRole('dialog', { name: 'Joint 2' }).waitFor();
    expect(await backgroundOf(page.locator('body'))).to.equal('rgb(0, 0, 0)');
    expectNoErrors();
  });
});

describe('the demo', { timeout: 60_000 }, () => {
  it('has no script of its own', () => {
    for (const name of ['index', 'cluster', 'robot', 'dairy', 'parts']) {
      const scripts = readFileSync(`demo/${name}.html`, 'utf8').match(/<script.*|\son\w+=/g);
      expect(scripts).to.deep.equal(['<script type="module" src="cgi.js"></script>']);
    }
  });

  it('fetches only the code that a page uses', async () => {
    const { page } = await openParts();
    await page.evaluate(async () => (await import('/cgi.js')).settled());
    const files = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    expect(files.filter((name) => name.includes('.js'))).to.have.length(1);
  });

  it('opens every screen and faceplate after the web server has stopped', async () => {
    const url = await demoUrl();
    const openWithNoServer = async (name) => {
      const opened = await visit(url + name);
      await opened.page.waitForLoadState('networkidle');
      await opened.page.route('**/*', (route) => route.abort());
      return opened;
    };

    const station = await openWithNoServer('index.html');
    await untilItReads(station.page, 'Pump 2', 'Stopped');
    await (await openFaceplate(station.page, 'Pump 2')).getByRole('radio', { name: 'Run' }).click();
    await station.page.getByText('Pump 2. Confirmed: Run').waitFor({ state: 'attached' });
    await station.page.getByRole('button', { name: 'Trends and alarms' }).click();
    await station.page.locator('cgi-view[name=history] cgi-trend canvas').first().waitFor();
    await station.page.getByRole('grid').waitFor();
    station.expectNoErrors();
    await station.page.close();

    const robot = await openWithNoServer('robot.html');
    await robot.page
      .locator('cgi-view[popup]')
      .evaluate((view) => view.open({ parameters: { n: 1 } }));
    await robot.page.getByRole('slider', { name: 'Target, in manual mode' }).waitFor();
    await untilItReads(robot.page, 'Angle', '°');
    robot.expectNoErrors();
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

  it('has three themes on the Parts page, and keeps the chosen one', async () => {
    const { page, expectNoErrors } = await openParts();
    const surfaces = {
      Light: 'rgb(249, 250, 251)',
      Dark: 'rgb(26, 32, 39)',
      Night: 'rgb(11, 10, 8)',
    };
    for (const [theme, surface] of Object.entries(surfaces)) {
      await choose(page, theme);
      await untilChosen(page, theme);
      expect(await backgroundOf(meter(page, 'Flow')), theme).to.equal(surface);
    }
    await page.reload();
    await untilChosen(page, 'Night');
    expect(await backgroundOf(meter(page, 'Flow'))).to.equal(surfaces.Night);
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
