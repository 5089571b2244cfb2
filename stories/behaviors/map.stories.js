import { behaviorStories, scene, simulated } from '../support.js';

export default {
  ...behaviorStories(
    'map',
    (start) => `${simulated('map', 'max="10" period="10s"')}
${scene(`<cgi-path x="150" y="110" d="M-3 0 0-80 3 0Z">
    <cgi-behavior type="value" tag="map">
      ${start}
        <cgi-behavior type="set" property="rotation"></cgi-behavior>
      </cgi-behavior>
    </cgi-behavior>
  </cgi-path>`)}`,
  ),
  title: 'Behaviors/map',
};

export const Clamped = { args: { from: '0 8', to: '-90 90' } };
