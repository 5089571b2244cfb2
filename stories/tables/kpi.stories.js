import { unset } from '../arg-types.js';
import { element, elementStories, simulating } from '../support.js';

export default {
  ...elementStories('cgi-kpi', (given) =>
    simulating(
      'oee',
      'min="0" max="100" from="78" to="92" unit="%" period="1min"',
      element(`cgi-kpi ${given}`),
    ),
  ),
  title: 'Tables and tiles/KPI',
  args: unset('better'),
};

export const AgainstTheLastShift = {
  args: { label: 'OEE', tag: 'oee', target: 85, previous: 82.5, 'previous-label': 'last shift' },
};
