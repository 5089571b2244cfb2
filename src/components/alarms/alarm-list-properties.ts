import type { PropsOf, Schema } from '../../core/property.js';
import { alarmPanelProperties } from './alarm-panel.js';
import { ORDERS, VIEWS } from './order.js';

const keysOf = <T extends object>(table: T) => Object.keys(table) as (keyof T & string)[];

export const properties = {
  ...alarmPanelProperties,
  /** Which alarms it lists. Current ones are active or unacknowledged. */
  show: { type: 'enum', values: keysOf(VIEWS), default: 'current' },
  /** The column that it is sorted by. */
  sort: {
    type: 'enum',
    values: keysOf(ORDERS),
    default: 'priority',
  },
  /** Turns the order round. */
  reverse: { type: 'boolean' },
  /** Words that an alarm's message, tag or priority must hold. */
  filter: { type: 'text', default: '' },
  /** How long an alarm is shelved. */
  shelveFor: { type: 'duration', default: 36e5, min: 1000 },
  /** The access level that shelving and unshelving need, if not `level`. */
  shelveLevel: { type: 'number' },
} as const satisfies Schema;

export type AlarmListProps = PropsOf<typeof properties>;
