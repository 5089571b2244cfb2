import { expect } from 'chai';
import { memoryResources, settled } from 'cgi-elements';
import { bounds, differences, picture } from './pixels.js';
import { afterTest, drive, mount, unique } from './support.js';

const NAMESPACES =
  'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" xmlns:tb="https://thingsboard.io/svg" xmlns:v="http://schemas.microsoft.com/visio/2003/SVGExtensions/"';
export const svg = (content) =>
  `<svg ${NAMESPACES} width="200mm" height="200mm" viewBox="0 0 200 200">${content}</svg>`;

export function file(text) {
  const id = unique('drawing');
  memoryResources.set(id, text);
  afterTest(() => memoryResources.delete(id));
  return `src="${id}" manager="memory"`;
}

export const drawing = (content, parts = '', more = '') =>
  mount(
    `<cgi-scene id="scene" width="200" height="200"><cgi-svg id="art" ${file(svg(content))} ${more}>${parts}</cgi-svg></cgi-scene>`,
  );

/** What is really on the screen in an element's box, in the form that the tests of a canvas take. */
export async function screen(element) {
  await settled();
  const { x, y, width, height } = element.getBoundingClientRect();
  const data = await drive('screenshot', { x, y, width, height });
  const canvas = await createImageBitmap(
    await (await fetch(`data:image/png;base64,${data}`)).blob(),
  );
  return { shadowRoot: { querySelector: () => canvas } };
}

export async function expectBox(element, color, expected) {
  const found = bounds(await screen(element), color);
  if (!expected) return expect(found).to.equal(undefined);
  expect(found, `${found} is not ${expected}`).to.satisfy((sides) =>
    sides?.every((side, i) => Math.abs(side - expected[i]) <= 1),
  );
}

export const shadowOf = (scene) =>
  scene.shadowRoot.querySelector('.picture > span > span').shadowRoot;

/** Expects a scene to look like a drawing that is written out in full. Only edges may differ a little. */
export async function expectLike(scene, content) {
  const actual = picture(await screen(scene));
  const { scene: reference, wrapper } = await drawing(content);
  const expected = picture(await screen(reference));
  wrapper.remove();
  expect(
    expected.data.some((value) => value < 128),
    'the reference is drawn',
  ).to.equal(true);
  const wrong = differences(actual, expected).filter((difference) => difference > 128);
  expect(wrong.length, 'pixels that differ').to.be.at.most(4);
}
