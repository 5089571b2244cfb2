import { unset } from '../arg-types.js';
import { element, elementStories } from '../support.js';

export default {
  ...elementStories('cgi-pointer', (given) =>
    element(
      'cgi-gauge label="Discharge" value="6.2" max="10" unit="bar"',
      element(`cgi-pointer ${given}`),
    ),
  ),
  title: 'Instruments/Pointer',
  args: { label: 'Suction', value: '1.4', ...unset('color') },
};

export const Normal = {};
export const InAnotherUnit = { args: { value: '45', unit: 'psi' } };
export const Alarm = { args: { 'low-alarm': 1.5 } };
export const Stale = { args: { 'stale-after': '1s' } };
export const NoData = { args: { value: undefined } };
