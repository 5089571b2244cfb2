import type { Alarm } from '../../data/alarms/alarm.js';
import { PRIORITY_LOOKS, STATE_WORDS } from './templates.js';

type Order = (a: Alarm, b: Alarm) => number;
/** `messages` has each alarm's message as the operator reads it. */
type ColumnOrder = (a: Alarm, b: Alarm, messages?: ReadonlyMap<Alarm, string>) => number;

// Both tables list the most urgent first.
const PRIORITIES = Object.keys(PRIORITY_LOOKS);
const STATES = Object.keys(STATE_WORDS);
const collator = new Intl.Collator(undefined, { numeric: true });

const byPriority: Order = (a, b) => PRIORITIES.indexOf(a.priority) - PRIORITIES.indexOf(b.priority);
const byState: Order = (a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state);
const newestFirst: Order = (a, b) => (b.raised ?? 0) - (a.raised ?? 0);

/** The values of the `sort` attribute. */
export const ORDERS = {
  priority: (a, b) => byPriority(a, b) || byState(a, b) || newestFirst(a, b),
  time: (a, b) => newestFirst(a, b) || byPriority(a, b),
  message: (a, b, messages) =>
    collator.compare(messages?.get(a) ?? a.message, messages?.get(b) ?? b.message) ||
    byPriority(a, b),
  state: (a, b) => byState(a, b) || byPriority(a, b) || newestFirst(a, b),
} satisfies Record<string, ColumnOrder>;

/** The values of the `show` attribute. */
export const FILTERS = {
  current: {
    label: 'Current',
    test: (alarm) => alarm.needsAcknowledging || alarm.state === 'acknowledged',
  },
  unacknowledged: { label: 'Unacknowledged', test: (alarm) => alarm.needsAcknowledging },
  shelved: { label: 'Shelved', test: ({ state }) => state === 'shelved' },
  suppressed: { label: 'Suppressed', test: ({ state }) => state === 'suppressed' },
  'out-of-service': { label: 'Out of service', test: ({ state }) => state === 'out-of-service' },
  unchecked: { label: 'Cannot be checked', test: ({ quality }) => quality !== 'good' },
  all: { label: 'All', test: () => true },
} satisfies Record<string, { label: string; test: (alarm: Alarm) => boolean }>;
