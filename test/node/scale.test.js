import { describe, it } from 'node:test';
import { expect } from 'chai';
import { Scale } from 'cgi-elements/core';
import fc from 'fast-check';
import { world } from './support.js';

function labels(min, max, more) {
  const scale = new Scale({ radius: 90, min, max, ...more });
  world.root.setChildObjects([scale]);
  return scale.ticks.flatMap(({ label }) => label ?? []);
}

describe("a scale's labels", () => {
  for (const [min, max, expected] of [
    [0, 10, '0 2 4 6 8 10'],
    [0, 0.3, '0 0.1 0.2 0.3'],
    [-50, 50, '-50 -25 0 25 50'],
    [900, 1100, '900 950 1,000 1,050 1,100'],
    [100, 0, '0 20 40 60 80 100'],
    [0, 1e9, '0 200M 400M 600M 800M 1B'],
  ]) {
    it(`on ${min} to ${max} are ${expected}`, () => {
      expect(labels(min, max).join(' ')).to.equal(expected);
    });
  }

  it('on a full circle leave out the end that meets the start', () => {
    const compass = { startAngle: 0, endAngle: 360, step: 90 };
    expect(labels(0, 360, compass)).to.deep.equal(['0', '90', '180', '270']);
  });

  it('are four to seven, all different and free of float noise, on any range', () => {
    const digits = fc.integer({ min: -9999, max: 9999 });
    const property = fc.property(digits, digits, fc.integer({ min: -6, max: 8 }), (a, b, power) => {
      fc.pre(a !== b);
      const texts = labels(Number(`${a}e${power}`), Number(`${b}e${power}`));
      expect(new Set(texts).size).to.equal(texts.length).and.to.be.within(4, 7);
      expect(texts.join(' ')).not.to.match(/\.\d*[1-9]\d{7}/);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});
