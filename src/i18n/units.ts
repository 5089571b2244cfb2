import { Invalid } from '../core/convert.js';
import { quote } from '../core/problem.js';
import { didYouMean } from '../core/suggest.js';

/** A unit's size in the base unit of its quantity, its symbol, and its other spellings. */
type Unit = readonly [size: number, ...names: string[]];

const FOOT = 0.3048;
const POUND = 0.45359237;
const GALLON = 3.785411784;

// prettier-ignore
const QUANTITIES: Record<string, readonly Unit[]> = {
  speed: [[1, 'm/s'], [1 / 3.6, 'km/h', 'kph', 'kmh'], [0.44704, 'mph', 'mi/h'], [1852 / 3600, 'kn', 'kt', 'knots'], [FOOT, 'ft/s']],
  temperature: [[1, '°C', 'degC', 'C'], [5 / 9, '°F', 'degF', 'F'], [1, 'K']],
  pressure: [[1, 'Pa'], [100, 'hPa'], [1e3, 'kPa'], [1e6, 'MPa'], [100, 'mbar'], [1e5, 'bar'], [6894.757293168362, 'psi']],
  length: [[1e-3, 'mm'], [0.01, 'cm'], [1, 'm'], [1e3, 'km'], [0.0254, 'in'], [FOOT, 'ft'], [1609.344, 'mi']],
  volume: [[1, 'L', 'l'], [1e3, 'm³'], [GALLON, 'gal']],
  flow: [[60, 'L/s', 'l/s'], [1, 'L/min', 'l/min'], [1 / 60, 'L/h', 'l/h'], [1e3 / 60, 'm³/h'], [GALLON, 'gpm', 'gal/min']],
  mass: [[1, 'kg'], [1e3, 't'], [POUND, 'lb', 'lbs']],
  power: [[1, 'W'], [1e3, 'kW'], [1e6, 'MW'], [745.6998715822702, 'hp']],
  time: [[1, 'ms', 'msec'], [1e3, 's', 'sec', 'seconds'], [6e4, 'min', 'minutes'], [36e5, 'h', 'hr', 'hrs', 'hours'], [864e5, 'd', 'days']],
};

/** Where a scale's zero lies, in its base unit. */
const ZEROS: Record<string, number> = { '°F': -160 / 9, K: -273.15 };

const UNITS = Object.entries(QUANTITIES).flatMap(([quantity, units]) =>
  units.map(([size, ...names]) => ({ quantity, size, names, zero: ZEROS[names[0]!] ?? 0 })),
);

/** Case is ignored, except where case distinguishes milli from mega, a knot from a kilonewton, or a second from a siemens. */
const normalizeName = (name: string): string =>
  name
    .replace('º', '°')
    .normalize('NFKC')
    .replace(/[\s^]/g, '')
    .replace(/^(?!m(pa|w|m|bar)?$|k[nt]$|m?s$|h$).*/i, (all) => all.toLowerCase());

const unitNamed = (name: string) =>
  UNITS.find(({ names }) => names.some((known) => normalizeName(known) === normalizeName(name)));

/** Pressures are often marked as gauge or absolute, which changes nothing about their size. */
const unitIgnoringSuffix = (name: string) =>
  unitNamed(name) ?? unitNamed(name.replace(/(?<=bar|psi|pa)\s*\(?[ga]\)?$/i, ''));

const SI_PREFIXED = /^([µμumkMG]?)(A|V|W|Wh|VA|var|Hz|J|N|Nm|g|s|Ω|S\/cm)$/;

/** The size of a unit of time. Any other unit has none. */
export function millisecondsIn(name: string): number | undefined {
  const unit = unitNamed(name);
  return unit?.quantity === 'time' ? unit.size : undefined;
}

/** Whether two words are known to be different units. Any other word may be a name for the same unit. */
function areDifferentUnits(a: string, b: string): boolean {
  if (a === b) return false;
  const [unitA, unitB] = [unitIgnoringSuffix(a), unitIgnoringSuffix(b)];
  if (unitA && unitB)
    return (
      unitA.quantity !== unitB.quantity || unitA.size !== unitB.size || unitA.zero !== unitB.zero
    );
  const isUnit = (word: string) => !!unitIgnoringSuffix(word) || SI_PREFIXED.test(word);
  return isUnit(a) && isUnit(b) && a.replace(/^[μu]/, 'µ') !== b.replace(/^[μu]/, 'µ');
}

/** Reports an element's `unit` that would label the tag's numbers with another unit. */
export function unitMistake(
  elementUnit: string | undefined,
  tagUnit: string | undefined,
  fix?: string,
): string | undefined {
  if (!elementUnit || !tagUnit || !areDifferentUnits(elementUnit, tagUnit)) return undefined;
  const advice =
    conversion(tagUnit, elementUnit) instanceof Invalid
      ? 'Remove the unit. display-unit cannot convert between these two units either.'
      : `To convert, use display-unit=${quote(elementUnit)}.`;
  return `unit: the tag is in ${quote(tagUnit)}, and unit=${quote(elementUnit)} converts nothing. ${fix ?? advice}`;
}

/** Converts numbers from the unit of the data to the display unit, and back. */
export interface Conversion {
  /** The symbol that is shown. */
  readonly unit: string;
  /** How many more decimals the display unit needs for the same precision. */
  readonly shift: number;
  readonly toDisplayUnit: (value: number) => number;
  readonly fromDisplayUnit: (value: number) => number;
}

/** Returns nothing if the two names mean the same unit. */
export function conversion(
  unit: string | undefined,
  displayUnit: string,
): Conversion | Invalid | undefined {
  if (unit === undefined)
    return new Invalid('display-unit: there is no unit to convert from. Add the attribute "unit".');
  if (unit === displayUnit) return undefined;
  const [from, to] = [unitNamed(unit), unitNamed(displayUnit)];
  if (!from || !to || from.quantity !== to.quantity) {
    const sameQuantity = UNITS.filter(({ quantity }) => quantity === from?.quantity);
    const names = sameQuantity.map(({ names }) => names[0]!);
    const allNames = UNITS.flatMap(({ names }) => names);
    const hint = from ? ` Use one of ${names.join(', ')}.` : didYouMean(unit, allNames);
    return new Invalid(
      `display-unit: ${quote(unit)} can't be converted to ${quote(displayUnit)}.${hint}`,
    );
  }
  const convert = (a: typeof from, b: typeof from, digits: number) => (value: number) => {
    const result = (value * a.size + a.zero - b.zero) / b.size;
    // Rounding removes floating-point noise, so that 100 °C is 212 °F, and converting back gives the same value.
    const rounded = a.zero === b.zero ? result.toPrecision(digits) : result.toFixed(digits - 4);
    return Number(rounded) + 0;
  };
  return {
    unit: to.names[0]!,
    shift: Math.round(Math.log10(to.size / from.size)),
    toDisplayUnit: convert(from, to, 12),
    fromDisplayUnit: convert(to, from, 14),
  };
}
