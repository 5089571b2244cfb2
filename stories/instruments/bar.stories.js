import { unset } from '../arg-types.js';
import { instrumentStories, PRESSURE, STATES } from './states.js';

export default {
  ...instrumentStories('cgi-bar'),
  title: 'Instruments/Bar',
  args: { ...PRESSURE, setpoint: 6.5, ...unset('variant vertical') },
};

export const Fill = {};
export const Vertical = { args: { vertical: true } };
export const Segments = { args: { variant: 'segments', segments: 20 } };
export const CentreZero = {
  args: {
    variant: 'centre-zero',
    label: 'Trim',
    min: -10,
    value: '-4',
    'low-alarm': -9,
    setpoint: undefined,
  },
};
export const Indicator = { args: { variant: 'indicator', normal: '4 7' } };
export const InARow = { args: { variant: 'indicator', normal: '4 7', width: 480, height: 40 } };

export const Warning = STATES.Warning;
export const Alarm = STATES.Alarm;
export const OverRange = STATES.OverRange;
export const UnderRange = STATES.UnderRange;
export const Uncertain = STATES.Uncertain;
export const Stale = STATES.Stale;
export const Bad = STATES.Bad;
export const NoData = STATES.NoData;
