import { unset } from '../arg-types.js';
import { element, elementStories, simulating } from '../support.js';

export default {
  ...elementStories('cgi-steps', (given) =>
    simulating(
      'step',
      'states="Pre-rinse, Caustic, Rinse, Acid" signal="ramp" period="40s"',
      element(`cgi-steps ${given}`),
    ),
  ),
  title: 'Tables and tiles/Steps',
  args: unset('vertical'),
};

export const Cleaning = { args: { label: 'Cleaning', tag: 'step', durations: '12s; 12s; 5s; -' } };
