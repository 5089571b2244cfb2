import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { Invalid, toDuration, toNumber, toNumbers } from '../../dist/lib/core/convert.js';
import { pathBounds } from '../../dist/lib/nodes/path-bounds.js';

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 500 });
const finite = fc.double({ noNaN: true, noDefaultInfinity: true });
const padding = fc.constantFrom('', ' ', '\t', '\r\n', '\u00a0', '\ufeff');

describe('a number', () => {
  it('survives being written and padded', () => {
    check(finite, padding, padding, (number, before, after) => {
      expect(toNumber(`${before}${number}${after}`)).to.equal(number);
    });
  });

  it('with a decimal comma is the same number or is refused, never another', () => {
    check(fc.integer(), fc.integer({ min: 1, max: 5 }), (whole, decimals) => {
      const text = (whole / 10 ** decimals).toFixed(decimals);
      const read = toNumber(text.replace('.', ','));
      if (read instanceof Invalid) expect(text).to.match(/^-?\d{1,3}\.\d{3}$/);
      else expect(read).to.equal(Number(text));
    });
  });

  it('is read where two separators leave no doubt', () => {
    const texts = ['1,234.5', '1.234,5', '0,125', '−5', '+.5'];
    expect(texts.map(toNumber)).to.deep.equal([1234.5, 1234.5, 0.125, -5, 0.5]);
  });

  it('is never guessed', () => {
    const given = [
      '1,234',
      '1,2,3',
      '1 2',
      '0x10',
      '1e999',
      'Infinity',
      '5 bar',
      '',
      '.',
      [5],
      null,
    ];
    expect(given.filter((value) => !(toNumber(value) instanceof Invalid))).to.deep.equal([]);
  });
});

describe('a duration', () => {
  it('takes its unit, and is milliseconds with none', () => {
    const texts = ['200ms', ' 1.5 S ', '10min', '1h', '250', 250];
    expect(texts.map(toDuration)).to.deep.equal([200, 1500, 6e5, 36e5, 250, 250]);
  });

  it('is refused when negative, or in an unknown unit', () => {
    for (const text of ['-1s', '5m', 's']) expect(toDuration(text)).to.be.instanceOf(Invalid);
  });
});

describe('a list', () => {
  it('splits on any mix of spaces and commas', () => {
    check(fc.array(finite), fc.constantFrom(' ', ',', ' , ', '\n'), (numbers, separator) => {
      expect(toNumbers(numbers.join(separator))).to.deep.equal(numbers.map((n) => n + 0));
    });
  });
});

describe('path data', () => {
  it('of any text gives a box or a refusal, and never throws', () => {
    const unit = fc.constantFrom(...'MmLhVcSqTaAz 01.-e,x');
    check(fc.string({ unit, maxLength: 30 }), (d) => {
      const bounds = pathBounds(`M0 0${d}`);
      if (!(bounds instanceof Invalid)) expect(Object.values(bounds)).not.to.include(NaN);
    });
  });

  it('of a curve has a box that holds every point on it', () => {
    const coordinate = fc.integer({ min: -500, max: 500 });
    const share = fc.double({ min: 0, max: 1, noNaN: true });
    check(fc.array(coordinate, { minLength: 8, maxLength: 8 }), share, (n, t) => {
      const { left, top, right, bottom } = pathBounds(`M${n.slice(0, 2)}C${n.slice(2)}`);
      const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
      const along = (axis) => weights.reduce((sum, weight, i) => sum + weight * n[2 * i + axis], 0);
      expect(along(0)).to.be.within(left - 1e-9, right + 1e-9);
      expect(along(1)).to.be.within(top - 1e-9, bottom + 1e-9);
    });
  });
});
