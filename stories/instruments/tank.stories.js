import { unset } from '../arg-types.js';
import { instrumentStories, PRESSURE, STATES } from './states.js';

export default {
  ...instrumentStories('cgi-tank'),
  title: 'Instruments/Tank',
  args: { ...PRESSURE, setpoint: 6.5, label: 'Level', unit: 'm', ...unset('variant') },
};

export const Dished = {};
export const Flat = { args: { variant: 'flat' } };
export const Open = { args: { variant: 'open' } };
export const Cone = { args: { variant: 'cone' } };
export const Horizontal = { args: { variant: 'horizontal', width: 280 } };
export const Sphere = { args: { variant: 'sphere' } };

export const Warning = STATES.Warning;
export const Alarm = STATES.Alarm;
export const OverRange = STATES.OverRange;
export const UnderRange = STATES.UnderRange;
export const Uncertain = STATES.Uncertain;
export const Stale = STATES.Stale;
export const Bad = STATES.Bad;
export const NoData = STATES.NoData;
