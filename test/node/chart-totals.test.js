import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { bandsOf, joinShortBands } from '../../dist/lib/components/chart/bands.js';
import {
  Calendar,
  DAY,
  HOUR,
  MINUTE,
  parseShifts,
} from '../../dist/lib/components/chart/calendar.js';
import { Totalizer } from '../../dist/lib/components/chart/totalizer.js';
import { Series } from '../../dist/lib/data/history/series.js';
import './support.js';

const SHIFTS = parseShifts('06:00 Early; 14:00 Late; 22:00 Night');
const START = Date.parse('2025-06-02T00:00Z');
const SEEDED = { seed: 20, numRuns: 60 };
const hour = (n) => ({ from: START + n * HOUR, to: START + (n + 1) * HOUR });
const lengths = (periods) => periods.map(({ from, to }) => (to - from) / HOUR);

/** Each sample is `[minute, value, isUncertain]`. */
function totalizerOf(rule, samples, isSampled) {
  const totalizer = new Totalizer(rule, isSampled);
  for (const [minute, value, isUncertain = false] of samples)
    totalizer.add({ time: START + minute * MINUTE, value, isUncertain });
  return totalizer;
}

describe('shifts', () => {
  it('are read as people write them', () => {
    for (const text of [
      'Early: 6:00, Late: 14:00, Night: 22:00',
      '06.00-14.00 Early; 14.00–22.00 Late; 22.00 - 06.00 Night;',
      'Early (6:00 AM to 2:00 PM)\nLate 2:00pm\nNight = 10:00 pm',
    ])
      expect(parseShifts(text), text).to.deep.equal(SHIFTS);
  });

  it('are refused if a time is wrong, or belongs to two of them', () => {
    for (const text of ['Early', '25:00', '06:60 A', '06:00 14:00 22:00'])
      expect(parseShifts(text), text).to.include('is not a shift');
    for (const text of ['06:00 A; 6:00 B', '22:00-07:00 A; 06:00 B'])
      expect(parseShifts(text), text).to.include('overlaps');
  });
});

describe('a calendar', () => {
  const periods = (kind, count, time, zone = 'Europe/Berlin', shifts = SHIFTS) =>
    new Calendar(kind, count, shifts, zone).periodsAt(Date.parse(time));

  it('has a short and a long night when the clocks change', () => {
    expect(lengths(periods('shift', 3, '2025-03-30T07:00+02:00'))).to.deep.equal([8, 7, 8]);
    expect(lengths(periods('shift', 3, '2025-10-26T07:00+01:00'))).to.deep.equal([8, 9, 8]);
    expect(lengths(periods('day', 2, '2025-10-26T07:00+01:00'))).to.deep.equal([25, 24]);
    expect(lengths(periods('hour', 4, '2025-10-26T03:30+01:00'))).to.deep.equal([1, 1, 1, 1]);
  });

  it('keeps the small hours in the shift and the day that began before midnight', () => {
    const time = '2025-06-03T03:00+02:00';
    expect(periods('shift', 1, time)[0]).to.include({
      name: 'Night',
      from: Date.parse('2025-06-02T22:00+02:00'),
    });
    expect(periods('day', 1, time)[0].from).to.equal(Date.parse('2025-06-02T06:00+02:00'));
  });

  it('begins hours by the local clock', () => {
    const [{ from }] = periods('hour', 1, '2025-06-03T03:10+05:45', 'Asia/Kathmandu');
    expect(from).to.equal(Date.parse('2025-06-03T03:00+05:45'));
  });

  it('waits for the next shift in time that belongs to none', () => {
    const calendar = new Calendar('shift', 1, parseShifts('Day 06:00-14:30'), 'UTC');
    expect(calendar.periodsAt(START + 20 * HOUR)[0].to).to.equal(START + 14.5 * HOUR);
    expect(calendar.nextChange(START + 20 * HOUR)).to.equal(START + 30 * HOUR);
  });

  it('gives each instant to exactly one period, around any change of the clocks', () => {
    const changes = fc.constantFrom(
      ['Europe/Berlin', '2025-03-30T01:00Z'],
      ['America/New_York', '2025-11-02T06:00Z'],
      ['America/Santiago', '2025-09-07T04:00Z'],
      ['Australia/Lord_Howe', '2025-04-05T15:00Z'],
      ['Australia/Lord_Howe', '2025-10-04T15:30Z'],
    );
    const kinds = fc.constantFrom('hour', 'shift', 'day');
    fc.assert(
      fc.property(
        changes,
        kinds,
        fc.integer({ min: -180, max: 300 }),
        ([zone, change], kind, minutes) => {
          const time = Date.parse(change) + minutes * MINUTE;
          const all = new Calendar(
            kind,
            6,
            parseShifts('0:00; 1:30; 2:15; 2:45; 3:00'),
            zone,
          ).periodsAt(time);
          expect(all.slice(1).map(({ from }) => from)).to.deep.equal(
            all.slice(0, -1).map(({ to }) => to),
          );
          expect(Math.min(...lengths(all))).to.be.above(0);
          expect(time).to.be.within(all.at(-1).from, all.at(-1).to - 1);
        },
      ),
      { ...SEEDED, numRuns: 200 },
    );
  });
});

describe("a counter's increase", () => {
  for (const [name, values, amount, isUncertain, rollover] of [
    ['goes on after a reset', [500, 520, 3, 10], 30, false],
    ['goes through a wrap', [65_500, 65_530, 4], 40, false, 65_536],
    ['goes through a signed wrap', [32_760, -32_766], 10, false, 65_536],
    ['tells a reset from a wrap', [40_000, 40_010, 2], 12, false, 65_536],
    ['does not count an old value twice', [1000, 1010, 1005, 1020], 20, true],
    ['does not count the way back from a restart', [50_000, 50_010, 0, 50_012], 12, true],
    [
      'nor to a value that was saved a little earlier',
      [50_000, 50_010, 0, 49_990, 50_020],
      20,
      true,
    ],
    ['nor from a low value that is not zero', [50_000, 50_010, 2, 50_020], 22, true],
    ['doubts a wrap that may be a reset', [60_000, 60_010, 0, 10], 20, true, 65_536],
    ['goes through a wrap in uneven steps', [65_000, 65_500, 65_501, 400], 936, false, 65_536],
    ['counts a batch that fills in uneven steps', [0, 480, 500, 0, 490], 990, false],
    ['counts small batches that end at zero', [0, 1, 0, 1, 0, 1], 3, false],
  ]) {
    it(name, () => {
      const samples = values.map((value, minute) => [minute, value]);
      const total = totalizerOf({ aggregate: 'increase', rollover }, samples).total(hour(0), 0, 0);
      expect(total).to.include({ amount, isUncertain });
    });
  }

  it('does not start from a retained value of unknown age', () => {
    const samples = [
      [0, 400, true],
      [1, 9000],
      [2, 9010],
    ];
    expect(totalizerOf({ aggregate: 'increase' }, samples).total(hour(0), 0, 0).amount).to.equal(
      10,
    );
  });

  it('belongs to a window only if the whole gap does', () => {
    const samples = [
      [0, 0],
      [50, 50],
      [50, NaN],
      [70, 70],
      [120, 120],
    ];
    const totalizer = totalizerOf({ aggregate: 'increase' }, samples);
    for (const window of [hour(0), hour(1)])
      expect(totalizer.total(window, 0, 0)).to.include({ amount: 50, covered: 50 * MINUTE });
    expect(totalizer.total({ from: START, to: START + DAY }, 0, 0).amount).to.equal(120);
  });

  it('is divided, and uncertain, if history is coarser than the periods', () => {
    const totalizer = totalizerOf(
      { aggregate: 'increase' },
      [
        [0, 0],
        [240, 400],
      ],
      true,
    );
    expect(totalizer.total(hour(2), 0, 0)).to.include({ amount: 100, isUncertain: true });
  });
});

describe('totals', () => {
  const steps = fc.array(fc.tuple(fc.integer({ min: 1, max: 25 }), fc.constantFrom(0, 1, 2, NaN)), {
    minLength: 1,
    maxLength: 30,
  });

  it('agree with a count of each minute', () => {
    fc.assert(
      fc.property(steps, (list) => {
        const minutes = list.flatMap(([length, value]) => Array(length).fill(value));
        let minute = 0;
        const samples = list.map(([length, value]) => [(minute += length) - length, value]);
        for (const n of [0, 1, 2]) {
          const values = minutes.slice(60 * n, 60 * n + 60).filter((value) => value >= 0);
          const total = (aggregate, state) =>
            totalizerOf({ aggregate, hasStates: true }, samples).total(
              hour(n),
              state,
              START + minute * MINUTE,
            );
          expect(total('integral', 0)).to.include({
            amount: MINUTE * values.reduce((a, b) => a + b, 0),
            covered: MINUTE * values.length,
          });
          expect(total('duration', 2).amount).to.equal(
            MINUTE * values.filter((v) => v === 2).length,
          );
        }
      }),
      SEEDED,
    );
  });

  it('forget what is older than they keep, and say so', () => {
    const totalizer = Object.assign(new Totalizer({ aggregate: 'increase' }), { keep: DAY });
    for (let n = 0; n <= 100; n++)
      totalizer.add({ time: hour(n).from, value: n, isUncertain: false });
    expect(totalizer.total(hour(3), 0, 0)).to.include({ amount: 0, covered: 0 });
    expect(totalizer.total(hour(90), 0, 0)).to.include({ amount: 1, covered: HOUR });
  });
});

describe('bands', () => {
  it('are few however often the state changes, and keep a short fault', () => {
    const series = new Series();
    for (let time = 0; time < 50_000; time++) series.add(time, time === 20_000 ? 2 : time % 2);
    const exact = bandsOf([series], { from: 0, to: 50_000 }, (value) => value);
    const bands = joinShortBands(exact, 100, (state) => +(state === 2));
    expect(bands.map(({ from, state }) => [from, state === 2])).to.deep.equal([
      [0, false],
      [20_000, true],
      [20_100, false],
    ]);
  });
});
