import { behaviorStories, scene } from '../support.js';

export default {
  ...behaviorStories('value', (start) =>
    scene(`<cgi-rect x="20" y="80" height="40" fill="var(--cgi-value)">
    ${start}
      <cgi-behavior type="set" property="width"></cgi-behavior>
    </cgi-behavior>
  </cgi-rect>`),
  ),
  title: 'Behaviors/value',
  args: { value: '180' },
};

export const Good = {};
export const Uncertain = { args: { quality: 'uncertain' } };
