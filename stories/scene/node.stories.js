import { shapeStories } from '../support.js';

const content = `
    <cgi-rect y="-6" width="70" height="12" fill="var(--cgi-value)"></cgi-rect>
    <cgi-circle r="12"></cgi-circle>
  `;

export default { ...shapeStories('cgi-node', content), title: 'Scene/Node' };

export const Group = { args: { x: 150, y: 100, rotation: -30 } };
