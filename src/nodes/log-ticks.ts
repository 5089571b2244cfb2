import { Scale } from './scale.js';
import { multiples, type Ticks } from './ticks.js';

/** At the powers of ten. Where the range holds fewer than three of those, also at twos and fives. */
function logTicks(min: number, max: number): Ticks | false {
  const [low, high] = [Math.log10(Math.min(min, max)), Math.log10(Math.max(min, max))];
  const within = (...digits: number[]) =>
    multiples(low - 1, high, 1)
      .flatMap((power) => digits.map((digit) => Number(`${digit}e${power}`)))
      .filter((value) => (value - min) * (value - max) <= 0);
  const majors = [within(1), within(1, 2, 5)].find(({ length }) => length > 2);
  const minors = within(2, 3, 4, 5, 6, 7, 8, 9).filter((value) => !majors?.includes(value));
  return !!majors && [majors, minors, 10 ** high / 4];
}

Scale.logTicks = logTicks;
