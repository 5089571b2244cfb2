import { executeServerCommand } from '@web/test-runner-commands';
import { expect } from 'chai';
import { behaviorTypes } from 'cgi-elements';
import { expectNoViolations } from './axe.js';
import { bounds } from './pixels.js';
import { mount } from './support.js';

const { modules } = await (await fetch('/custom-elements.json')).json();
const tagNames = modules.flatMap(({ declarations }) => declarations.map(({ tagName }) => tagName));

const files = await executeServerCommand('stories');

function storiesOf(name) {
  const file = files.find((path) => path.split(/[\\/]/).at(-1) === `${name}.stories.js`);
  return file ? import(`/stories/${file}`) : expect.fail(`${name} has no stories.`);
}

describe('the stories draw, with no mistake, and have controls', () => {
  const names = [
    ...tagNames.map((tag) => tag.slice(4)),
    ...behaviorTypes().map(({ type }) => type),
  ];
  for (const name of names) {
    it(name, async () => {
      const { default: meta, ...stories } = await storiesOf(name);
      expect(Object.keys(meta.argTypes)).not.to.be.empty;
      expect(Object.keys(stories)).not.to.be.empty;
      for (const { args, render = meta.render } of Object.values(stories)) {
        const { wrapper } = await mount(render({ ...meta.args, ...args }));
        const drawing = wrapper.querySelector('cgi-scene, cgi-gauge');
        if (drawing) expect(bounds(drawing)).not.to.equal(undefined);
        if (!drawing || wrapper.querySelector('cgi-slider')) await expectNoViolations(wrapper);
        expect(wrapper.offsetHeight).to.be.above(10);
        wrapper.remove();
      }
    });
  }
});
