import { behaviorStories, scene, sender } from '../support.js';

const light = `<cgi-behavior type="event-handler" event="light">
        <cgi-behavior type="set" property="fill" value="var(--cgi-value)"></cgi-behavior>
      </cgi-behavior>`;

export default {
  ...behaviorStories(
    'dispatch',
    (start) => `${sender(1)}
${scene(`<cgi-circle x="60" y="100" r="30" fill="var(--cgi-track)">
    ${light}
    <cgi-circle id="lamp" x="90" r="30" fill="var(--cgi-track)">
      <cgi-behavior type="event-handler" event="go">
        ${start}</cgi-behavior>
      </cgi-behavior>
      ${light}
      <cgi-circle x="90" r="30" fill="var(--cgi-track)">
      ${light}
      </cgi-circle>
    </cgi-circle>
  </cgi-circle>`)}`,
  ),
  title: 'Behaviors/dispatch',
};

/** The middle circle sends. Its parent is on the left, and its child on the right. */
export const Strategies = { args: { event: 'light', strategy: 'broadcast' } };
