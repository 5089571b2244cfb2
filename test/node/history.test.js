import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { now } from 'cgi-elements/core';
import { MAX_SAMPLES, Series } from '../../dist/lib/data/history/series.js';
import { traceOf } from '../../dist/lib/data/history/trace.js';
import './support.js';

const samples = fc.array(
  fc.tuple(fc.nat(30), fc.option(fc.integer({ min: -99, max: 99 }), { nil: NaN })),
  { minLength: 1, maxLength: 400, size: 'max' },
);

describe('a trace', () => {
  it('has the extremes and the gaps of its window, in order, however few columns it gets', () => {
    fc.assert(
      fc.property(
        samples,
        fc.integer({ min: 1, max: 50 }),
        fc.nat(3000),
        fc.boolean(),
        (steps, columns, start, stepped) => {
          const series = new Series();
          let time = now() - 20_000;
          const window = { from: time + start + 0.5, to: time + start + 2000.5 };
          const all = steps.map(([wait, value]) => ({ time: (time += wait + 1), value }));
          for (const sample of all) series.add(sample.time, sample.value);
          const { times, values, gaps } = traceOf([series], window, columns, stepped);
          const inView = all
            .filter((sample) => sample.time > window.from && sample.time < window.to)
            .map(({ value }) => value);
          const known = inView.filter((value) => !Number.isNaN(value));
          if (known.length)
            expect(values).to.include.members([Math.min(...known), Math.max(...known)]);
          if (known.length < inView.length) expect(gaps).not.to.be.empty;
          expect(times).to.deep.equal(times.toSorted((a, b) => a - b));
          expect(times.every((at) => at >= window.from && at <= window.to)).to.equal(true);
          expect(times.length).to.be.at.most(12 * (columns + 3));
        },
      ),
      { seed: 6, numRuns: 300 },
    );
  });
});

describe('a series', () => {
  it('stays bounded, and keeps its oldest spike and gap', () => {
    const series = new Series();
    for (let i = 0; i < 10 * MAX_SAMPLES; i++)
      series.add(i, i === 1001 ? 9 : i === 5003 ? NaN : i % 3);
    expect(series.times.length).to.equal(MAX_SAMPLES);
    const kept = series.values.subarray(0, series.length);
    expect([
      series.times[kept.indexOf(9)],
      series.times[kept.findIndex(Number.isNaN)],
    ]).to.deep.equal([1001, 5003]);
  });

  it('stays bounded when every other sample is bad, and when all come at once', () => {
    for (const step of [0, 1]) {
      const series = new Series();
      for (let i = 0; i < 3 * MAX_SAMPLES; i++) series.add(i * step, i % 2 ? NaN : i);
      expect(series.length).to.be.at.most(MAX_SAMPLES);
      expect(series.values[series.length - 2]).to.equal(3 * MAX_SAMPLES - 2);
    }
  });

  it('lets go of what is older than it keeps', () => {
    const series = new Series(1000);
    for (let i = 0; i < 100_000; i++) series.add(i, i);
    expect(series.times.length).to.be.at.most(2048);
    expect(series.values[series.indexAt(99_000)]).to.equal(99_000);
  });
});
