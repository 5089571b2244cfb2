import { behavior, behaviorStories, readout, scene } from '../support.js';

export default {
  ...behaviorStories('expression', (subject) =>
    scene(readout(behavior('value value="20"', subject(behavior('set property="text"'))))),
  ),
  title: 'Behaviors/Value processing/expression',
};

export const Fahrenheit = { args: { formula: 'input * 1.8 + 32' } };
