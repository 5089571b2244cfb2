import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import tahu from 'sparkplug-payload';
import { Invalid } from '../../dist/lib/core/convert.js';
import { commandFor } from '../../dist/lib/data/link/encode.js';
import { follow, toPath } from '../../dist/lib/data/link/path.js';
import { fromRaw, toRaw } from '../../dist/lib/data/link/scaling.js';
import { valueOf } from '../../dist/lib/data/sources/sparkplug/datatypes.js';
import { decodePayload } from '../../dist/lib/data/sources/sparkplug/payload.js';
import { toStates } from '../../dist/lib/data/states.js';

const check = (...args) => fc.assert(fc.property(...args), { seed: 11, numRuns: 300 });
const { encodePayload } = tahu.get('spBv1.0');

describe('payloads', () => {
  it('a path leads to what was put there, however its steps are written', () => {
    const step = fc.oneof(fc.nat(3), fc.stringMatching(/^[a-z .é-]{1,5}$/));
    check(fc.array(step, { minLength: 1, maxLength: 5 }), (steps) => {
      const written = steps.map((key) =>
        typeof key === 'number' ? `[${key}]` : key.includes('.') ? `["${key}"]` : `.${key}`,
      );
      const json = steps.reduceRight((inner, key) => ({ [key]: inner }), 7);
      expect(follow(json, toPath(`$${written.join('')}`))).to.equal(7);
    });
  });

  it('any text is a path and states, or a reason why not', () => {
    check(fc.string({ unit: fc.constantFrom(...'a1.[]"$:;=, ') }), (text) => {
      for (const result of [toPath(text), toStates(text)])
        expect(Array.isArray(result) || result instanceof Invalid).to.equal(true);
    });
  });

  it('no value breaks out of a JSON command', () => {
    const value = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('$tag', '$&', '"}'),
      fc.integer(),
      fc.boolean(),
    );
    check(value, (given) => {
      const { payload } = commandFor('t', 'set', given, {
        writeTemplate: '{"a":["$value"],"b":$tag}',
      });
      expect(JSON.parse(payload)).to.deep.equal({ a: [given], b: 't' });
    });
  });

  it('a written raw value is a whole count, within a count of what was asked and within the limits', () => {
    check(
      fc.integer({ min: 255, max: 65535 }),
      fc.boolean(),
      fc.integer({ min: 200, max: 777 }),
      (rawMax, reversed, tenths) => {
        const [min, max] = reversed ? [100, -20] : [-20, 100];
        const settings = { rawMin: 0, rawMax, min, max, writeMin: 20, writeMax: 77.7 };
        const raw = toRaw(tenths / 10, settings);
        expect(raw % 1).to.equal(0);
        expect(fromRaw(raw, settings))
          .to.be.within(20, 77.7)
          .and.closeTo(tenths / 10, 120 / rawMax);
      },
    );
  });

  it('Sparkplug integers come out as Tahu put them in', () => {
    const ranges = { Int8: 2 ** 7, Int16: 2 ** 15, Int32: 2 ** 31, Int64: 2 ** 52 };
    const metric = fc.constantFrom(...Object.keys(ranges)).chain((type) =>
      fc.record({
        type: fc.constant(type),
        value: fc.integer({ min: -ranges[type], max: ranges[type] - 1 }),
      }),
    );
    check(metric, (given) => {
      const [read] = decodePayload(encodePayload({ metrics: [{ name: 'm', ...given }] })).metrics;
      expect(valueOf(read, read.datatype)).to.equal(given.value);
    });
  });

  it('a Sparkplug payload that is cut inside a metric is refused, and noise never hangs', () => {
    const whole = encodePayload({
      metrics: [{ name: 'Motor/Speed', type: 'String', value: 'fast enough' }],
    });
    for (let end = 1; end < whole.length; end++)
      expect(() => decodePayload(whole.subarray(0, end))).to.throw();
    check(fc.uint8Array({ maxLength: 40 }), (bytes) => {
      try {
        return decodePayload(bytes).metrics.length <= bytes.length / 2;
      } catch (error) {
        return error instanceof Error;
      }
    });
  });
});
