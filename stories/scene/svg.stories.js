import { shapeStories } from '../support.js';

export default { ...shapeStories('cgi-svg'), title: 'Scene/SVG' };

export const ADrawing = { args: { src: 'site/station.svg', width: 300, height: 200 } };
