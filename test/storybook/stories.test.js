import { readFileSync } from 'node:fs';
import { after, describe, it } from 'node:test';
import { expect } from 'chai';
import 'cgi-elements/physics';
import { behaviorTypes } from 'cgi-elements/core';
import { launchChrome } from '../../scripts/browser.mjs';
import { attachBroker } from '../../scripts/plant/broker.mjs';
import { serve } from '../../scripts/serve.mjs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { entries } = readJson('storybook-static/index.json');
const stories = Object.values(entries).filter(({ type }) => type === 'story');

const [site, browser] = await Promise.all([serve(['storybook-static']), launchChrome()]);
const broker = await attachBroker(site.server);
const page = await browser.newPage({ viewport: { width: 1200, height: 1000 } });
const errors = [];
page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
page.on('pageerror', (error) => errors.push(error.message));
await page.addInitScript({ path: 'node_modules/axe-core/axe.min.js' });
// The add-on's own run of axe would be in the way of ours.
await page.goto(`${site.url}iframe.html?globals=a11y.manual:!true`);
after(() => browser.close().then(broker.close).then(site.close));

/** Shows a story as a click in the sidebar does. Gives the names of its controls. */
async function show(storyId) {
  const preview = window.__STORYBOOK_PREVIEW__;
  await preview.ready();
  await new Promise((resolve, reject) => {
    preview.channel.once('storyFinished', resolve);
    preview.channel.once('storyThrewException', reject);
    preview.channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
  });
  return Object.keys((await preview.loadStory({ storyId })).argTypes);
}

/** Resolves, with the faults that axe finds, once every drawing has something on it. */
async function inspect(selector) {
  const root = document.querySelector(selector);
  const all = (parent) =>
    [...parent.querySelectorAll('*')].flatMap((each) => [
      each,
      ...(each.shadowRoot ? all(each.shadowRoot) : []),
    ]);
  const isPainted = (canvas) => {
    const under = all(canvas.parentNode).filter((each) => each !== canvas);
    if (under.some(({ localName }) => localName === 'svg' || localName === 'canvas')) return true;
    if (!canvas.width || !canvas.checkVisibility({ visibilityProperty: true })) return false;
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    copy.drawImage(canvas, 0, 0);
    return copy.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  };
  const isBlank = (element) => {
    if (!element.checkVisibility()) return false;
    if (element.localName === 'canvas') return !isPainted(element);
    if (element.localName === 'cgi-trend') return !element.shadowRoot.querySelector('canvas');
    return (
      element.matches(':not(:defined)') ||
      (element.shadowRoot && !element.shadowRoot.firstElementChild)
    );
  };
  do await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
  while (root.offsetHeight < 40 || all(root).some(isBlank));
  const { violations } = await window.axe.run(root, { iframes: false });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

describe('Storybook', () => {
  it('opens with an introduction whose gauges draw', async () => {
    const docs = await browser.newPage();
    await docs.goto(`${site.url}iframe.html?viewMode=docs&id=${Object.keys(entries)[0]}`);
    const broken = docs.getByRole('meter', { name: 'A broken sensor' });
    await broken.locator('canvas').waitFor();
    expect(await broken.getAttribute('aria-valuetext')).to.equal('Bad value');
    await docs.close();
  });

  it('has stories for every element and every behavior', () => {
    const { modules } = readJson('custom-elements.json');
    const elements = modules.flatMap(({ declarations }) =>
      declarations.map(({ tagName }) => tagName.slice(4)),
    );
    const names = [...elements, ...behaviorTypes().map(({ type }) => type)];
    const told = (name) =>
      stories.some(({ importPath }) => importPath.endsWith(`/${name}.stories.js`));
    expect(names.filter((name) => !told(name))).to.deep.equal([]);
  });

  it("opens the inspector on a behavior's story, from the toolbar", async () => {
    const manager = await browser.newPage();
    await manager.goto(`${site.url}?path=/story/behaviors-value-processing-map--colours`);
    await manager.getByText('Inspector closed').click();
    await manager.getByText('Inspector open').click();
    const story = manager.frameLocator('#storybook-preview-iframe');
    await story.getByRole('treeitem', { name: /^map / }).click();
    await story.getByRole('heading', { name: 'Readings' }).waitFor();
    expect(await story.locator('.chain .link').allInnerTexts()).to.deep.equal([
      'value',
      'map',
      'set',
    ]);
    await story.getByRole('button', { name: 'Close', exact: true }).click();
    await manager.getByText('Inspector closed').first().waitFor();
    await manager.close();
  });

  for (const { id, title } of stories) {
    it(
      `shows ${id} with no error, no blank drawing and no fault for axe`,
      { timeout: 30_000 },
      async () => {
        const controls = await page.evaluate(show, id);
        if (title === 'Dashboards') {
          const frame = await (
            await page.locator('#storybook-root iframe').elementHandle()
          ).contentFrame();
          await frame.getByRole('meter').first().waitFor({ state: 'attached' });
          expect(await frame.evaluate(inspect, 'body')).to.deep.equal([]);
        } else {
          if (!title.startsWith('Examples')) expect(controls).not.to.be.empty;
          for (const scheme of ['dark', 'light']) {
            await page.evaluate(
              (name) => (document.querySelector('#storybook-root').className = `cgi-${name}`),
              scheme,
            );
            expect(await page.evaluate(inspect, '#storybook-root')).to.deep.equal([]);
          }
        }
        expect(errors.splice(0)).to.deep.equal([]);
      },
    );
  }
});
