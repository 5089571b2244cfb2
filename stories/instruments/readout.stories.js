import { unset } from '../arg-types.js';
import { instrumentStories, PRESSURE, STATES } from './states.js';

export default {
  ...instrumentStories('cgi-readout'),
  title: 'Instruments/Readout',
  args: { ...PRESSURE, ...unset('text-anchor') },
};

export const Normal = {};
export const AtTheStart = { args: { 'text-anchor': 'start' } };

export const Warning = STATES.Warning;
export const Alarm = STATES.Alarm;
export const OverRange = STATES.OverRange;
export const UnderRange = STATES.UnderRange;
export const Uncertain = STATES.Uncertain;
export const Stale = STATES.Stale;
export const Bad = STATES.Bad;
export const NoData = STATES.NoData;
export const TimeSpan = {
  args: {
    label: 'Boil time',
    value: 3725,
    min: 0,
    max: 7200,
    unit: 's',
    format: 'h:mm:ss',
    ...unset('low-alarm low-warning high-warning high-alarm setpoint'),
  },
};
