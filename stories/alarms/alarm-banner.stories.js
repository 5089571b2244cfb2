import { elementStories, loadKind } from '../support.js';
import { plant } from './plant.js';

const render = (given, { area }) =>
  `${plant(area)}\n<cgi-alarm-banner ${given}></cgi-alarm-banner>`;

export default {
  ...elementStories('cgi-alarm-banner', render, await loadKind('cgi-alarm-banner')),
  title: 'Alarms/Banner',
};

export const Current = { args: { area: 'banner' } };
