import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { checkTimePattern, TimeFormat } from '../../dist/lib/i18n/time-format.js';
import { conversion } from '../../dist/lib/i18n/units.js';

process.env.TZ = 'Europe/Berlin';
const MORNING = Date.parse('2025-03-01T06:30:45+01:00');

describe('a time format', () => {
  for (const [pattern, unit, value, text] of [
    ['h:mm:ss', undefined, 3725, '1:02:05'],
    ['h:mm:ss', 'h', 26.5, '26:30:00'],
    ['hh:mm', 'min', 59.6, '01:00'],
    ['m:ss', 's', -65, '-1:05'],
    ['m:ss', 's', -0.2, '0:00'],
    ['m:ss.S', 'ms', 3_665_260, '61:05.3'],
    ['HH:mm', 'min', 390, '06:30'],
    ['HH:mm', undefined, MORNING, '06:30'],
    ['dd.MM.yyyy HH:mm:ss', 's', MORNING / 1000, '01.03.2025 06:30:45'],
    ['yyyy-MM-dd', 'ms', MORNING, '2025-03-01'],
    ['yyyy-MM-dd', 's', MORNING, '1,740,807,045,000'],
  ]) {
    it(`writes ${value} ${unit} as ${text}`, () =>
      expect(TimeFormat.of(pattern, unit).format(value, 'en')).to.equal(text));
  }

  for (const [pattern, unit, text, value, present] of [
    ['h:mm:ss', 'min', ' 1:30:00 ', 90],
    ['h:mm:ss', 's', '1.5 h', 5400],
    ['m:ss.S', 'ms', '1:05,3', 65_300],
    ['HH:mm', 'ms', '7:00', MORNING + 1_755_000, MORNING],
    ['MM/dd/yyyy HH:mm', 'ms', '3/1/2025 6:30', MORNING - 45_000],
    ...['1:30', '90', '1:75:00', '1:3:00', '1.500 s', '0.5 s', ''].map((each) => [
      'h:mm:ss',
      's',
      each,
    ]),
    ['HH:mm', 's', '25:00'],
    ...['2025-04-31 06:00', '2025-03-30 02:30', '25-03-01 06:00', '2025-03-01'].map((each) => [
      'yyyy-MM-dd HH:mm',
      's',
      each,
    ]),
  ]) {
    it(`reads "${text}" under ${pattern} as ${value}`, () =>
      expect(TimeFormat.of(pattern, unit).parse(text, present)).to.equal(value));
  }

  it('reads back what it writes', () => {
    const patterns = fc.constantFrom('h:mm:ss', 'h:mm', 'mm:ss', 'm:ss.SSS');
    const units = fc.constantFrom('ms', 's', 'min', 'h');
    const numbers = fc.double({ min: -1e6, max: 1e6, noNaN: true });
    const property = fc.property(patterns, units, numbers, (pattern, unit, value) => {
      const time = TimeFormat.of(pattern, unit);
      expect(time.parse(time.format(value, 'en'))).to.equal(time.round(value));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('refuses other patterns', () => {
    for (const pattern of ['0.00', 'h:ss', 'h:mm.S', 'yyyy-MM-dd mm:ss', 'yyyy'])
      expect(checkTimePattern(pattern)?.reason, pattern).to.include('h:mm:ss');
  });

  it('has units that convert, and that are not siemens', () => {
    expect(conversion('ms', 'min').toDisplayUnit(90_000)).to.equal(1.5);
    expect(conversion('s', 'h').fromDisplayUnit(2)).to.equal(7200);
    expect(TimeFormat.of('m:ss', 'mS')).to.equal(undefined);
  });
});
