import { unset } from '../arg-types.js';
import { elementStories } from '../support.js';
import { plant } from './plant.js';

const render = (given, { area }) => `${plant(area)}\n<cgi-alarm-list ${given}></cgi-alarm-list>`;

export default {
  ...elementStories('cgi-alarm-list', render),
  title: 'Alarms/List',
  args: unset('show sort reverse filter level shelve-for'),
};

export const Current = { args: { area: 'list' } };
export const Everything = { args: { area: 'all', show: 'all', sort: 'state' } };
