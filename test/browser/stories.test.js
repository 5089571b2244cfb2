import { executeServerCommand } from '@web/test-runner-commands';
import { expect } from 'chai';
import { behaviorTypes } from 'cgi-elements';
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
        expect(bounds(wrapper.querySelector('cgi-scene, cgi-gauge'))).not.to.equal(undefined);
        wrapper.remove();
      }
    });
  }
});
