import { unset } from '../arg-types.js';
import { behavior, behaviorStories, readout, scene } from '../support.js';

export default {
  ...behaviorStories('format', (subject) =>
    scene(readout(behavior('value value="1234.567"', subject(behavior('set property="text"'))))),
  ),
  title: 'Behaviors/Value processing/format',
  args: unset('wrap'),
};

export const WithUnit = { args: { decimals: 1, unit: 'kWh' } };
