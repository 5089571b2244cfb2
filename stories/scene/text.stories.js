import { unset } from '../arg-types.js';
import { shapeStories } from '../support.js';

export default {
  ...shapeStories('cgi-text'),
  title: 'Scene/Text',
  args: {
    x: 150,
    y: 110,
    text: 'Feed pump',
    'font-size': 32,
    'text-anchor': 'middle',
    ...unset(
      'fill font-weight font-family dominant-baseline max-width rotation scale opacity blink',
    ),
  },
};

export const Centred = {};
export const Fitted = {
  args: { text: 'Boiler feed water pump, east hall', 'max-width': 200, 'min-font-size': 16 },
};
