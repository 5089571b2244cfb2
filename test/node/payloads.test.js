import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { jsonpath } from 'json-p3';
import tahu from 'sparkplug-payload';
import { Invalid } from '../../dist/lib/core/convert.js';
import { commandFor } from '../../dist/lib/data/connection/encode.js';
import { ReceivedMessage } from '../../dist/lib/data/connection/received-message.js';
import { toPath } from '../../dist/lib/data/connection/path-syntax.js';
import { valueAt, ListIndexes, select } from '../../dist/lib/data/connection/path.js';
import { fromRaw, toRaw } from '../../dist/lib/data/connection/conversion.js';
import { valueOf } from '../../dist/lib/data/sources/sparkplug/datatypes.js';
import { decodePayload } from '../../dist/lib/data/sources/sparkplug/payload.js';
import { toStates } from '../../dist/lib/data/tags/states.js';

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
      expect(valueAt(json, toPath(`$${written.join('')}`))).to.equal(7);
    });
  });

  it('a filter picks the items that a library for RFC 9535 picks, with or without an index', () => {
    const scalar = fc.constantFrom('a', "it's", '1', '', 'é\n', 1, 2, -1.5, 0, true, false, null);
    const item = fc.record(
      { id: scalar, 'x y': scalar, in: fc.oneof(scalar, fc.array(scalar, { maxLength: 2 })) },
      { requiredKeys: [] },
    );
    const field = fc.constantFrom('@.id', "@['x y']", '@.in[0]', '@.in[-1]', '@.none');
    const operand = fc.oneof(field, scalar.map(JSON.stringify), fc.constant("'it\\'s'"));
    const operator = fc.constantFrom('==', '==', ' == ', '!=', '<', '<=', '>', '>=');
    const joined = (...parts) =>
      fc
        .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
        .map((texts) => texts.join(''));
    const { condition } = fc.letrec((tie) => ({
      condition: fc.oneof(
        { maxDepth: 3 },
        fc.oneof(joined(field, operator, operand), joined(operand, operator, field), field),
        joined(tie('condition'), fc.constantFrom(' && ', '||'), tie('condition')),
        joined(fc.constantFrom('(', '!('), tie('condition'), ')'),
      ),
    }));
    check(fc.array(item, { maxLength: 6 }), condition, (list, text) => {
      const path = `$.list[?${text}]`;
      const right = jsonpath.query(path, { list }).values();
      for (const indexes of [undefined, new ListIndexes()]) {
        const picked = select({ list }, toPath(path), indexes).map((trail) => trail.at(-1));
        expect(picked.filter(Boolean), path).to.have.ordered.members(right);
      }
    });
  });

  it('a bare nan changes no other field, and no text', () => {
    const text = fc.constantFrom('nan', 'a "NaN", Infinity', 'inf\\', 'banana');
    const word = fc.constantFrom('nan', '-nan', 'NaN', 'Infinity', '-Infinity', 'inf', '-nan(ind)');
    check(text, fc.double({ noNaN: true, noDefaultInfinity: true }), word, (a, b, bare) => {
      const rest = JSON.stringify({ [a]: a, b });
      const { json } = new ReceivedMessage(`{"c":[${bare}],${rest.slice(1)}`);
      expect(json).to.deep.equal({ c: [NaN], ...JSON.parse(rest) });
    });
  });

  it('any text is a path and states, or a reason why not', () => {
    check(fc.string({ unit: fc.constantFrom(...'a1.[]"$:;=, ?@*-!(\'') }), (text) => {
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
        writeTemplate: '{"a":["$value",$value],"b":$tag,"c":"<$value>"}',
      });
      expect(JSON.parse(payload)).to.deep.equal({
        a: [`${given}`, given],
        b: 't',
        c: `<${given}>`,
      });
    });
  });

  it('a written raw value is a whole count, within a count of what was asked and within the limits', () => {
    check(
      fc.integer({ min: 250, max: 65535 }),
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
      expect(decodePayload(whole.subarray(0, end)).fault).to.be.instanceOf(Invalid);
    check(
      fc.uint8Array({ maxLength: 40 }),
      (bytes) => decodePayload(bytes).metrics.length <= bytes.length / 2,
    );
  });
});
