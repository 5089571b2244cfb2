import { expect } from 'chai';
import { memoryResources } from 'cgi-elements';
import { bounds, pixel } from './pixels.js';
import { afterTest, mount, unique } from './support.js';

/** From the front, with 20 px to a unit and the origin at 100, 100. */
export const FRONT =
  '<cgi-camera id="camera" projection="orthographic" size="10" z="10"></cgi-camera>';

export const space = (content, camera = FRONT) =>
  `<cgi-scene id="scene" mode="3d" width="200" height="200">${camera}${content}</cgi-scene>`;

export const mountSpace = (content, camera) => mount(space(content, camera));

/** A box of 2 units, in exactly its colour. */
export const cube = (attributes = '', content = '') =>
  `<cgi-mesh ${attributes} width="2" height="2" depth="2" material="flat" color="red">${content}</cgi-mesh>`;

/** What holds a scene's 3D picture, for the functions that read pixels. */
export const deep = (scene) => scene.shadowRoot.querySelector('.picture > span');

export const extent = (scene, color) => bounds(deep(scene), color);

export const colorAt = (scene, x, y) => pixel(deep(scene), x, y);

export const notice = (scene) => deep(scene).shadowRoot.querySelector('p').textContent;

export const rendererOf = (scene) => scene.node.representation('three').renderer;

/** Puts a file in memory until the test ends, and gives the attributes that name it. */
export function inMemory(file, name = unique('file')) {
  const isJson = Object.getPrototypeOf(file) === Object.prototype;
  memoryResources.set(name, isJson ? new Blob([JSON.stringify(file)]) : file);
  afterTest(() => memoryResources.delete(name));
  return `src="${name}" manager="memory"`;
}

export const near = (actual, wanted, within = 1.5) => {
  expect(actual, 'nothing is drawn').to.have.length(wanted.length);
  actual.forEach((number, i) => expect(number, `${actual}`).to.be.closeTo(wanted[i], within));
};
