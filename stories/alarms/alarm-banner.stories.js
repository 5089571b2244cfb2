import { unset } from '../arg-types.js';
import { elementStories } from '../support.js';
import { plant } from './plant.js';

const render = (given, { area }) =>
  `${plant(area)}\n<cgi-alarm-banner ${given}></cgi-alarm-banner>`;

export default {
  ...elementStories('cgi-alarm-banner', render),
  title: 'Alarms/Banner',
  args: unset('level'),
};

export const Current = { args: { area: 'banner' } };
