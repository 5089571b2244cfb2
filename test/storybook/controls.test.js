import { describe, it } from 'node:test';
import { expect } from 'chai';
import { startStorybook, stories } from './support.js';

const { site, openPage } = await startStorybook();
const { page, errors } = await openPage();
await page.goto(`${site.url}iframe.html`);

/**
 * Runs in the preview. For each control of a story, gives the markup after an edit, and after each
 * first touch: a switch flipped, any option picked, or an unset field opened.
 */
async function describeControls(storyId) {
  const preview = window.__STORYBOOK_PREVIEW__;
  await preview.ready();
  const story = await preview.loadStory({ storyId });
  const { initialArgs, argTypes, originalStoryFn } = story;
  const render = (change) => originalStoryFn({ ...initialArgs, ...change }, story);
  const controls = Object.entries(argTypes).map(([name, { control, options }]) => {
    const value = initialArgs[name];
    const [touched, edited] = {
      boolean: [[!value]],
      select: [options],
      'inline-radio': [options],
      number: [[value ?? 0], [(value ?? 0) + 1]],
      range: [[control.min, control.max]],
      text: [[value ?? ''], [`${value ?? ''}1`]],
    }[control.type];
    const renderWith = (each) => ({ value: each, markup: render({ [name]: each }) });
    return { name, touched: touched.map(renderWith), edited: (edited ?? touched).map(renderWith) };
  });
  return { initial: render(), controls };
}

async function draw(markup) {
  const root = document.querySelector('#storybook-root');
  document.body.className = 'sb-show-main';
  root.hidden = false;
  root.innerHTML = markup;
  await window.untilDrawn(root);
  // Mistakes are reported in a later task.
  await new Promise((resume) => setTimeout(resume));
}

// Stories of one element reach much the same markup.
const drawn = new Set();

describe("Storybook's controls", () => {
  for (const { id } of stories) {
    it(`of ${id} each change the markup, and break nothing when first touched`, async () => {
      const { initial, controls } = await page.evaluate(describeControls, id);
      // The story itself has a test of its own.
      drawn.add(initial);
      const faults = [];
      for (const { name, touched, edited } of controls) {
        if (edited.every(({ markup }) => markup === initial)) faults.push(`${name} does nothing.`);
        for (const { value, markup } of touched) {
          if (drawn.has(markup)) continue;
          drawn.add(markup);
          await page.evaluate(draw, markup).catch((error) => errors.push(error.message));
          faults.push(...errors.splice(0).map((error) => `${name}="${value}": ${error}`));
        }
      }
      expect(faults).to.deep.equal([]);
    });
  }
});
