import { instrumentStories, STATES } from './states.js';

export default {
  ...instrumentStories('cgi-lamp'),
  title: 'Instruments/Lamp',
  args: { label: 'Feed pump', value: 'on' },
};

export const On = {};
export const Off = { args: { value: 'off' } };
export const Moving = { args: { value: 'Starting' } };
export const Warning = { args: { label: 'Filter', look: 'warning', 'true-label': 'Clogged' } };
export const Alarm = { args: { value: '2', states: '0: Stopped; 1: Running; 2: Tripped' } };
export const Other = { args: { value: 'Hand', states: 'Hand, Auto' } };
export const Icon = {
  args: {
    label: 'Main beam',
    'icon-only': true,
    icon: 'M13 5c6 0 9 3 9 7s-3 7-9 7c-2-4-2-10 0-14ZM2 6h6M2 10h6M2 14h6M2 18h6',
  },
};
export const Ne107Good = { args: { label: 'FT-101', variant: 'ne107', value: '0' } };
export const Ne107Failure = { args: { label: 'FT-101', variant: 'ne107', value: '1' } };
export const Ne107FunctionCheck = { args: { label: 'FT-101', variant: 'ne107', value: '2' } };
export const Ne107OutOfSpecification = { args: { label: 'FT-101', variant: 'ne107', value: '3' } };
export const Ne107MaintenanceRequired = { args: { label: 'FT-101', variant: 'ne107', value: '4' } };

export const Uncertain = STATES.Uncertain;
export const Stale = STATES.Stale;
export const Bad = STATES.Bad;
export const NoData = STATES.NoData;
