import { element } from '../support.js';

export const space = (...content) =>
  element('cgi-scene mode="3d" width="480" height="320" label="Example"', ...content);

export const mesh = (attributes, ...content) => element(`cgi-mesh ${attributes}`, ...content);

/** Some solids on a floor, for stories that are about how they are seen. */
export const STILL_LIFE = [
  mesh('y="-0.55" width="4.5" height="0.1" depth="3" color="var(--cgi-track)"'),
  mesh('x="-1.3" color="var(--cgi-value)"'),
  mesh('shape="sphere" material="metal" color="silver"'),
  mesh('x="1.3" shape="cone" material="glossy" color="var(--cgi-warning)"'),
];

export const LIGHTS = [
  element('cgi-light type="sky" intensity="0.6"'),
  element('cgi-light x="-2" y="5" z="3" intensity="0.6" shadow'),
];
