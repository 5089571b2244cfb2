import { behavior, behaviorStories, chain, readout, scene } from '../support.js';

export default {
  ...behaviorStories('state', (subject) =>
    scene(
      readout(
        behavior(
          'state-machine',
          chain('state name="idle"', 'go-to state="running" delay="1s"'),
          behavior(
            'state name="running"',
            behavior('state name="slow"'),
            subject(),
            behavior('go-to state="idle" delay="2s"'),
          ),
          behavior('set property="text"'),
        ),
      ),
    ),
  ),
  title: 'Behaviors/State machines/state',
};

export const Nested = { args: { name: 'fast', initial: true } };
