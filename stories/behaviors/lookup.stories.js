import { behavior, behaviorStories, readout, scene, simulating } from '../support.js';

export default {
  ...behaviorStories('lookup', (subject) =>
    simulating(
      'mode',
      'signal="step" period="4s" max="1"',
      scene(readout(behavior('value tag="mode"', subject(behavior('set property="text"'))))),
    ),
  ),
  title: 'Behaviors/Value processing/lookup',
};

export const Words = { args: { cases: '0: Stopped; 1: Running', default: 'Unknown' } };
