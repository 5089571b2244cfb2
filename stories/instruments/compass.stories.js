import { unset } from '../arg-types.js';
import { instrumentStories, STATES } from './states.js';

export default {
  ...instrumentStories('cgi-compass'),
  title: 'Instruments/Compass',
  args: { label: 'Heading', value: '47', setpoint: 60, ...unset('variant decimals quality') },
};

export const Pointer = {};
export const Card = { args: { variant: 'card' } };
export const Warning = { args: { 'high-warning': 40 } };
export const Alarm = { args: { 'high-alarm': 40 } };
export const OverRange = { args: { value: '999', min: 0, max: 360 } };
export const UnderRange = { args: { value: '-1', min: 0, max: 360 } };

export const Uncertain = STATES.Uncertain;
export const Stale = STATES.Stale;
export const Bad = STATES.Bad;
export const NoData = STATES.NoData;
