import { Invalid } from '../core/convert.js';
import { quote } from '../core/problem.js';
import { didYouMean } from '../core/suggest.js';

/** A unit's size in the base unit of its quantity, its symbol, and its other spellings. */
type Unit = readonly [size: number, ...names: string[]];

const [FOOT, POUND, GALLON] = [0.3048, 0.45359237, 3.785411784];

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
};

/** Where a scale's zero lies, in its base unit. */
const ZEROS: Record<string, number> = { '°F': -160 / 9, K: -273.15 };

const UNITS = Object.entries(QUANTITIES).flatMap(([quantity, units]) =>
  units.map(([size, ...names]) => ({ quantity, size, names, zero: ZEROS[names[0]!] ?? 0 })),
);

/** Case is ignored, except where it tells milli from mega, or a knot from a kilonewton. */
const plain = (name: string): string =>
  name
    .replace('º', '°')
    .normalize('NFKC')
    .replace(/[\s^]/g, '')
    .replace(/^(?!m(pa|w|m|bar)?$|k[nt]$).*/i, (all) => all.toLowerCase());

const unitNamed = (name: string) =>
  UNITS.find(({ names }) => names.some((known) => plain(known) === plain(name)));

/** Pressures are often marked as gauge or absolute, which changes nothing about their size. */
const knownUnit = (name: string) =>
  unitNamed(name) ?? unitNamed(name.replace(/(?<=bar|psi|pa)\s*\(?[ga]\)?$/i, ''));

const SI_PREFIXED = /^([µμumkMG]?)(A|V|W|Wh|VA|var|Hz|J|N|Nm|g|s|Ω|S\/cm)$/;
const TIME_UNITS = ['ms', 's', 'min', 'h', 'd'];

/** Whether two words are known to be different units. Any other word may be a name for the same one. */
function areDifferentUnits(a: string, b: string): boolean {
  const [one, other] = [knownUnit(a), knownUnit(b)];
  if (one && other)
    return one.quantity !== other.quantity || one.size !== other.size || one.zero !== other.zero;
  const isUnit = (word: string) =>
    !!knownUnit(word) || SI_PREFIXED.test(word) || TIME_UNITS.includes(word);
  return isUnit(a) && isUnit(b) && a.replace(/^[μu]/, 'µ') !== b.replace(/^[μu]/, 'µ');
}

/** Reports an element's `unit` that would label the tag's numbers with another unit. */
export function unitMistake(
  own: string | undefined,
  ofTag: string | undefined,
  fix?: string,
): string | undefined {
  if (!own || !ofTag || own === ofTag || !areDifferentUnits(own, ofTag)) return undefined;
  const advice =
    conversion(ofTag, own) instanceof Invalid
      ? 'Remove it, as display-unit cannot convert between these two either.'
      : `To convert, use display-unit=${quote(own)}.`;
  return `unit: the tag is in ${quote(ofTag)}, and unit=${quote(own)} converts nothing. ${fix ?? advice}`;
}

/** Converts numbers from the unit of the data to the display unit, and back. */
export interface Conversion {
  /** The symbol that is shown. */
  readonly unit: string;
  /** How many more decimals the same precision takes. */
  readonly shift: number;
  readonly toShown: (value: number) => number;
  readonly fromShown: (value: number) => number;
}

/** Returns nothing if the two names mean the same unit. */
export function conversion(
  unit: string | undefined,
  shown: string,
): Conversion | Invalid | undefined {
  if (unit === undefined) return new Invalid('display-unit: give it a unit to convert from.');
  if (unit === shown) return undefined;
  const [from, to] = [unitNamed(unit), unitNamed(shown)];
  if (!from || !to || from.quantity !== to.quantity) {
    const kin = UNITS.filter(({ quantity }) => quantity === from?.quantity);
    const names = kin.map(({ names }) => names[0]!);
    const hint = from
      ? ` Use one of ${names.join(', ')}.`
      : didYouMean(
          unit,
          UNITS.flatMap(({ names }) => names),
        );
    return new Invalid(
      `display-unit: ${quote(unit)} can't be converted to ${quote(shown)}.${hint}`,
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
    toShown: convert(from, to, 12),
    fromShown: convert(to, from, 14),
  };
}
