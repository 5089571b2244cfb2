import { behaviorStories, scene, sender } from '../support.js';

export default {
  ...behaviorStories(
    'event-handler',
    (start) => `${sender(1)}
${scene(`<cgi-circle id="lamp" x="150" y="100" r="40" fill="var(--cgi-track)">
    ${start}
      <cgi-behavior type="set" property="fill" value="var(--cgi-value)"></cgi-behavior>
    </cgi-behavior>
  </cgi-circle>`)}`,
  ),
  title: 'Behaviors/event-handler',
};

export const Lamp = { args: { event: 'go' } };
