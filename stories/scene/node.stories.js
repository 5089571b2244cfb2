import { unset } from '../arg-types.js';
import { element, shapeStories } from '../support.js';

export default {
  ...shapeStories(
    'cgi-node',
    element('cgi-rect y="-6" width="70" height="12" fill="var(--cgi-value)"'),
    element('cgi-circle r="12"'),
  ),
  title: 'Scene/Node',
  args: unset('scale scale-x scale-y opacity blink'),
};

export const Group = { args: { x: 150, y: 100, rotation: -30 } };
