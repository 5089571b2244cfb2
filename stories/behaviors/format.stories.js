import { behaviorStories, scene } from '../support.js';

export default {
  ...behaviorStories('format', (start) =>
    scene(`<cgi-text x="150" y="110" font-size="32" text-anchor="middle">
    <cgi-behavior type="value" value="1234.567">
      ${start}
        <cgi-behavior type="set" property="text"></cgi-behavior>
      </cgi-behavior>
    </cgi-behavior>
  </cgi-text>`),
  ),
  title: 'Behaviors/format',
};

export const WithUnit = { args: { decimals: 1, unit: 'kWh' } };
