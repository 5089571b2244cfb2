import { behavior, behaviorStories, readout, scene } from '../support.js';

export default {
  ...behaviorStories('format', (subject) =>
    scene(readout(behavior('value value="1234.567"', subject(behavior('set property="text"'))))),
  ),
  title: 'Behaviors/Value processing/format',
};

export const WithUnit = { args: { decimals: 1, unit: 'kWh' } };
