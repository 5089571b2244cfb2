import { unset } from '../arg-types.js';
import { element, elementStories } from '../support.js';

export default {
  ...elementStories('cgi-part', (given) =>
    element(
      'cgi-scene width="600" height="300" label="Station"',
      element('cgi-svg src="station.svg" width="600"', element(`cgi-part ${given}`)),
    ),
  ),
  title: 'Scene/Part',
  args: unset('x y opacity blink'),
};

export const Filled = { args: { name: 'well', 'level-percent': 60, ...unset('level-fill') } };
export const Recoloured = { args: { name: 'door', stroke: 'var(--cgi-alarm)', 'stroke-width': 4 } };
export const Turned = { args: { name: 'door', rotation: 20, pivot: '0 1' } };
export const Retitled = { args: { name: 'caption', text: 'Station 7' } };
export const TwoLines = { args: { name: 'caption', text: 'Station 7\nNorth' } };
