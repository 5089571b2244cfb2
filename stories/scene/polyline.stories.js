import { shapeStories } from '../support.js';

export default { ...shapeStories('cgi-polyline'), title: 'Scene/Polyline' };

export const APlainPipe = {
  args: { points: '30 160 150 160 150 40 270 40', stroke: 'var(--cgi-line)', 'stroke-width': 8 },
};
