import { behaviorStories, scene } from '../support.js';

export default {
  ...behaviorStories('set', (start) =>
    scene(`<cgi-rect x="120" y="50" width="80" height="80" fill="var(--cgi-value)">
    <cgi-behavior type="value" value="20">
      ${start}</cgi-behavior>
    </cgi-behavior>
  </cgi-rect>`),
  ),
  title: 'Behaviors/set',
};

export const InAChain = { args: { property: 'rotation' } };
