import { type Alarm, PRIORITIES } from '../../data/alarms/alarm.js';
import { STATE_WORDS } from './wording.js';

type Order = (a: Alarm, b: Alarm) => number;

const STATES = Object.keys(STATE_WORDS);
const collator = new Intl.Collator(undefined, { numeric: true });

const byPriority: Order = (a, b) => PRIORITIES.indexOf(a.priority) - PRIORITIES.indexOf(b.priority);
const byState: Order = (a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state);
const newest: Order = (a, b) => (b.raised ?? 0) - (a.raised ?? 0);

export const ORDERS = {
  priority: (a, b) => byPriority(a, b) || byState(a, b) || newest(a, b),
  time: (a, b) => newest(a, b) || byPriority(a, b),
  message: (a, b) => collator.compare(a.message, b.message) || byPriority(a, b),
  state: (a, b) => byState(a, b) || byPriority(a, b) || newest(a, b),
} satisfies Record<string, Order>;

export const VIEWS = {
  current: {
    words: 'Current',
    test: (alarm) => alarm.needsAcknowledging || alarm.state === 'acknowledged',
  },
  unacknowledged: { words: 'Unacknowledged', test: (alarm) => alarm.needsAcknowledging },
  shelved: { words: 'Shelved', test: ({ state }) => state === 'shelved' },
  suppressed: { words: 'Suppressed', test: ({ state }) => state === 'suppressed' },
  'out-of-service': { words: 'Out of service', test: ({ state }) => state === 'out-of-service' },
  unchecked: { words: 'Cannot be checked', test: ({ quality }) => quality !== 'good' },
  all: { words: 'All', test: () => true },
} satisfies Record<string, { words: string; test: (alarm: Alarm) => boolean }>;
