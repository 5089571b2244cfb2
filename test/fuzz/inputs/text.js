import fc from 'fast-check';
import { many } from './expand.js';

export const oneOf = (...choices) => fc.constantFrom(...choices);

/** Picks from `[weight, arbitrary]` pairs. */
export const weighted = (...pairs) =>
  fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));

/** A tag for template literals whose holes are arbitraries. */
export const joined = (strings, ...parts) =>
  fc.tuple(...parts).map((values) => String.raw({ raw: strings }, ...values));

export const listOf = (item, separator, maxLength = 5) =>
  fc.array(item, { minLength: 1, maxLength }).map((items) => items.join(separator));

export const extreme = oneOf(
  ...'1e308 -1e308 1.7976931348623157e308 1e-320 -1e-320 5e-324 1e-9 1e-30 1e30 1e9 -1e9'.split(
    ' ',
  ),
  ...'1e15 1e21 1e999 4294967296 9007199254740993 1000000 0 -0 -1 101 0.5'.split(' '),
);

export const modest = fc.integer({ min: -20, max: 200 }).map(String);

export const number = fc.oneof(modest, extreme);

const token = oneOf(
  ...' \t\n,;:=.-+*/\\%#$&|!?"\'`()[]{}<>_01eax\0\u00a0\u202e\ud800é😀',
  ...'__proto__ constructor toString NaN Infinity null true var( var(--a) px ms ** {{ №'.split(' '),
);

export const junk = fc.oneof(listOf(token, '', 6), token, fc.string({ unit: 'binary' }));

const cut = (text, at, length) => {
  const start = at % (text.length + 1);
  return [text.slice(0, start), text.slice(start, start + length), text.slice(start + length)];
};

/** Samples with a few slips in them. */
export function mutated(samples) {
  const slip = fc.tuple(fc.nat(9999), fc.nat(3), fc.oneof(token, extreme, oneOf('')));
  return fc.tuple(samples, fc.array(slip, { minLength: 1, maxLength: 3 })).map(([sample, slips]) =>
    slips.reduce((text, [at, length, put]) => {
      const [head, , tail] = cut(text, at, length);
      return head + put + tail;
    }, sample),
  );
}

/** Samples with one stretch repeated to about `size` characters, which shows up what is not linear. */
export function pumped(samples, size) {
  const stretch = fc.tuple(fc.nat(9999), fc.integer({ min: 1, max: 12 }));
  const other = fc.option(listOf(token, '', 2), { freq: 2 });
  const ending = fc.option(token, { freq: 2 });
  return fc.tuple(samples, stretch, other, ending).map(([sample, [at, length], unit, end]) => {
    const [head, middle, tail] = cut(sample, at, length);
    const repeated = unit ?? (middle || sample || ' ');
    const times = Math.ceil(size / repeated.replaceAll('№', '12345').length);
    return head + many(repeated, times) + (end ?? tail);
  });
}

/** Valid samples, and all the ways to spoil them. */
export const spoilt = (samples, size) =>
  weighted([6, samples], [10, mutated(samples)], [2, junk], [1, pumped(samples, size)]);
