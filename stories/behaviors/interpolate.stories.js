import { behaviorStories, scene, simulated } from '../support.js';

export default {
  ...behaviorStories(
    'interpolate',
    (start) => `${simulated('heading', 'signal="step" period="4s" from="30" to="330"')}
${scene(`<cgi-path x="150" y="100" d="M-3 0 0-80 3 0Z">
    <cgi-behavior type="value" tag="heading">
      ${start}
        <cgi-behavior type="set" property="rotation"></cgi-behavior>
      </cgi-behavior>
    </cgi-behavior>
  </cgi-path>`)}`,
  ),
  title: 'Behaviors/interpolate',
};

export const TheShortWayRound = { args: { duration: '1s', wrap: 360 } };
