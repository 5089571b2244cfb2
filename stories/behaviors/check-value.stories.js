import { behaviorStories, scene, sender } from '../support.js';

export default {
  ...behaviorStories(
    'check-value',
    (start) => `${sender(7)}
${scene(`<cgi-circle id="lamp" x="150" y="100" r="40" fill="var(--cgi-track)">
    <cgi-behavior type="event-handler" event="go">
      ${start}</cgi-behavior>
      <cgi-behavior type="set" property="fill" value="var(--cgi-value)"></cgi-behavior>
    </cgi-behavior>
  </cgi-circle>`)}`,
  ),
  title: 'Behaviors/check-value',
};

export const Above = { args: { above: 5 } };
