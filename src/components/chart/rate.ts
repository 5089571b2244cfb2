import { millisecondsIn } from '../../i18n/units.js';
import { HOUR, MINUTE } from './calendar.js';

/** What a rate adds up to. */
export interface Rate {
  /** The unit of the total, such as m³ for m³/h. */
  readonly unit: string;
  /** The time in which a rate of 1 gives a total of 1, in milliseconds. */
  readonly per: number;
}

const NAMED_RATES = new Map<string, Rate>([
  ['gpm', { unit: 'gal', per: MINUTE }],
  ['lpm', { unit: 'L', per: MINUTE }],
  ['cfm', { unit: 'ft³', per: MINUTE }],
  ['tph', { unit: 't', per: HOUR }],
  ['mph', { unit: 'mi', per: HOUR }],
  ['rpm', { unit: '', per: MINUTE }],
]);

/** Undefined for a unit that is not that of a rate. */
export function rateOf(unit = ''): Rate | undefined {
  if (/^[mkMG]?(W|VA|var|A)$/.test(unit)) return { unit: `${unit}h`, per: HOUR };
  const slash = unit.lastIndexOf('/');
  const per = slash < 0 ? undefined : millisecondsIn(unit.slice(slash + 1).replace(/^day$/, 'd'));
  if (!per) return NAMED_RATES.get(unit.toLowerCase());
  return { unit: unit.slice(0, slash).trim().replace(/^1$/, ''), per };
}
