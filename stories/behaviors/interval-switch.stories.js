import { behavior, behaviorStories, chain, readout, scene, simulating } from '../support.js';

export default {
  ...behaviorStories('interval-switch', (subject) =>
    simulating(
      'interval',
      'max="100" period="10s"',
      scene(
        readout(
          behavior(
            'value tag="interval"',
            subject(chain('lookup cases="0: Low; 1: Normal; 2: High"', 'set property="text"')),
          ),
        ),
      ),
    ),
  ),
  title: 'Behaviors/Value processing/interval-switch',
};

export const ThreeBands = { args: { limits: '20 80', hysteresis: 5 } };
