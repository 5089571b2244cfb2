import { elementStories, loadKind } from '../support.js';
import { plant } from './plant.js';

const render = (given, { area }) => `${plant(area)}\n<cgi-alarm-list ${given}></cgi-alarm-list>`;

export default {
  ...elementStories('cgi-alarm-list', render, await loadKind('cgi-alarm-list')),
  title: 'Alarms/List',
};

export const Current = { args: { area: 'list' } };
export const Everything = { args: { area: 'all', show: 'all', sort: 'state' } };
