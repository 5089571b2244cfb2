import { fixed, only, unset } from '../arg-types.js';
import { instrumentStories, STATES } from './states.js';

export default {
  ...instrumentStories('cgi-lamp'),
  title: 'Instruments/Lamp',
  args: { label: 'Feed pump', value: 'on', ...unset('icon-only quality') },
};

const LOOKS = ['on', 'moving', 'warning', 'fault'];

export const On = {
  args: unset('color look true-label'),
  argTypes: only('look', ...LOOKS),
};
export const Off = { args: { value: 'off', ...unset('false-label') } };
export const Moving = { args: { value: 'Starting' } };
export const Warning = {
  args: { label: 'Filter', look: 'warning', 'true-label': 'Clogged' },
  argTypes: only('look', ...LOOKS),
};
export const Alarm = { args: { value: '2', states: '0: Stopped; 1: Running; 2: Tripped' } };
export const Other = { args: { value: 'Hand', states: 'Hand, Auto' } };
export const Icon = {
  args: {
    label: 'Main beam',
    'icon-only': true,
    icon: 'M13 5c6 0 9 3 9 7s-3 7-9 7c-2-4-2-10 0-14ZM2 6h6M2 10h6M2 14h6M2 18h6',
  },
};

const ne107 = (value) => ({
  args: { label: 'FT-101', variant: 'ne107', value },
  parameters: fixed('variant'),
});

export const Ne107Good = ne107('0');
export const Ne107Failure = ne107('1');
export const Ne107FunctionCheck = ne107('2');
export const Ne107OutOfSpecification = ne107('3');
export const Ne107MaintenanceRequired = ne107('4');

export const Uncertain = STATES.Uncertain;
export const Stale = STATES.Stale;
export const Bad = STATES.Bad;
export const NoData = STATES.NoData;
