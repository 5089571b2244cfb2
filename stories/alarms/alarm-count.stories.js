import { elementStories } from '../support.js';
import { plant } from './plant.js';

const render = (given, { area }) =>
  `${plant(area)}\n<button>Pump station <cgi-alarm-count ${given}></cgi-alarm-count></button>`;

export default { ...elementStories('cgi-alarm-count', render), title: 'Alarms/Count' };

export const InAMenu = { args: { area: 'menu', label: 'Alarms of the pump station' } };
