import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { conversion } from '../../dist/lib/i18n/units.js';

describe('a conversion', () => {
  for (const [value, from, expected, to] of [
    [100, 'km/h', 62.1371192237, 'mph'],
    [10, 'kn', 18.52, 'KM/H'],
    [100, '°C', 212, '°F'],
    [-40, '℉', -40, 'degC'],
    [0, 'ºC', 273.15, 'K'],
    [1, 'Bar', 14.503773773, 'PSI'],
    [1, 'MPa', 10_000, 'mbar'],
    [60, 'm3/h', 1000, 'l/min'],
    [1, 'gpm', 3.785411784, 'L/min'],
    [1, 'mi', 5280, 'ft'],
    [1, 'lb', 0.45359237, 'kg'],
    [1, 'hp', 0.745699871582, 'kW'],
  ]) {
    it(`makes ${value} ${from} ${expected} ${to}`, () => {
      expect(conversion(from, to).toDisplayUnit(value)).to.equal(expected);
    });
  }

  for (const [from, to] of [
    ['mPa', 'bar'],
    ['mW', 'W'],
    ['kN', 'km/h'],
    ['bar', '°C'],
    ['rpm', 'Hz'],
    [undefined, 'psi'],
  ]) {
    it(`refuses ${from} to ${to}`, () => {
      expect(conversion(from, to).reason).to.include('display-unit');
    });
  }

  it('gives back what the operator set', () => {
    const pairs = fc.constantFrom(
      ['km/h', 'mph'],
      ['°C', '°F'],
      ['K', '°F'],
      ['psi', 'bar'],
      ['Pa', 'psi'],
    );
    fc.assert(
      fc.property(pairs, fc.integer({ min: -1e6, max: 1e6 }), ([from, to], hundredths) => {
        const { toDisplayUnit, fromDisplayUnit } = conversion(from, to);
        expect(toDisplayUnit(fromDisplayUnit(hundredths / 100))).to.equal(hundredths / 100);
      }),
      { seed: 6, numRuns: 1000 },
    );
  });

  it('knows every unit that the manual lists', () => {
    const rows = readFileSync('docs/instruments.md', 'utf8')
      .split('| quantity |')[1]
      .split('\n\n')[0]
      .split('\n')
      .slice(2);
    expect(rows).to.have.length(9);
    for (const row of rows) {
      const [first, ...others] = [...row.matchAll(/`(.+?)`/g)].map(([, unit]) => unit);
      for (const other of others) expect(conversion(first, other).unit).to.equal(other);
    }
  });
});
