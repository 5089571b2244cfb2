import { behavior, behaviorStories, on, readout, scene, simulating } from '../support.js';

export default {
  ...behaviorStories('send-value', (subject) =>
    simulating(
      'sent',
      'max="10" period="6s"',
      scene(
        behavior('value tag="sent"', subject(behavior('check-value above="7"'))),
        on('high', behavior('change-value target="#last"')),
        readout(behavior('bind id="last" decimals="1" property="text"')),
      ),
    ),
  ),
  title: 'Behaviors/Value processing/send-value',
};

export const OnlyHighValues = { args: { event: 'high' } };
