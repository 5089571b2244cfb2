import { describe, it } from 'node:test';
import { expect } from 'chai';
import 'cgi-elements/physics';
import { behaviorTypes } from 'cgi-elements/core';
import { startPasting } from './empty-page.js';
import { operate } from './operate.js';
import { entries, readJson, startStorybook, stories } from './support.js';

const { site, browser, openPage } = await startStorybook();
const { page, errors } = await openPage();
const empty = await openPage();
const paste = await startPasting(empty.page);
await page.addInitScript({ path: 'node_modules/axe-core/axe.min.js' });
// The add-on's own run of axe would be in the way of ours.
await page.goto(`${site.url}iframe.html?globals=a11y.manual:!true`);

/** Shows a story as a click in the sidebar does. Gives its controls, and the code sent to the Code panel. */
async function show(storyId) {
  const preview = window.__STORYBOOK_PREVIEW__;
  await preview.ready();
  const snippet = new Promise((resolve) =>
    preview.channel.once('storybook/docs/snippet-rendered', resolve),
  );
  await new Promise((resolve, reject) => {
    preview.channel.once('storyFinished', resolve);
    preview.channel.once('storyThrewException', reject);
    preview.channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
  });
  const { argTypes } = await preview.loadStory({ storyId });
  return { controls: Object.keys(argTypes), snippet: await snippet };
}

/** Resolves, with the faults that axe finds, once every drawing has something on it. */
async function inspect(selector) {
  const root = document.querySelector(selector);
  await window.untilDrawn(root);
  const { violations } = await window.axe.run(root, { iframes: false });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

/** In Storybook: no error, no blank drawing and no fault for axe. */
async function checkShown({ title }, controls) {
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
}

/** In an empty page: no error, no blank drawing, and a control's command has its outcome. */
async function checkPasted({ title, name }, code) {
  await paste(code);
  const [section, control] = title.split('/');
  if (section === 'Controls' && code.includes(' tag=')) {
    const status = name === 'No Answer' ? 'unconfirmed' : 'confirmed';
    expect(await operate(empty.page, control, code)).to.include({ status, remote: true });
  }
  expect(empty.errors.splice(0)).to.deep.equal([]);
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

  for (const story of stories) {
    it(`shows ${story.id}, and its code works in an empty page`, { timeout: 60_000 }, async () => {
      const { controls, snippet } = await page.evaluate(show, story.id);
      expect(snippet.id).to.equal(story.id);
      // Both must end before the next story takes the pages.
      const results = await Promise.allSettled([
        checkShown(story, controls),
        checkPasted(story, snippet.source),
      ]);
      for (const { reason } of results) if (reason) throw reason;
    });
  }
});
