import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { groupsMatching, tagsMatching } from '../../dist/lib/components/table/patterns.js';
import { fieldOf, toRecords } from '../../dist/lib/components/table/records.js';

const SEEDED = { seed: 20, numRuns: 300 };
const textOf = (...characters) =>
  fc.string({ unit: fc.constantFrom(...characters), minLength: 1, maxLength: 7 });

describe('the patterns of a table', () => {
  it('match the same tags as a regular expression does', () => {
    const property = fc.property(
      textOf('a', 'b', '/', '*'),
      fc.array(textOf('a', 'b', '/')),
      (pattern, names) => {
        const isWhole = pattern.includes('*') && !pattern.endsWith('/');
        const expression = new RegExp(`^${pattern.replaceAll('*', '.*')}${isWhole ? '$' : ''}`);
        expect(tagsMatching(pattern, names)).to.deep.equal(
          names.filter((name) => expression.test(name)),
        );
      },
    );
    fc.assert(property, SEEDED);
  });

  it('find groups however the pattern is written', () => {
    const names = ['hall/fv1/temp', 'hall/fv1/sp', 'hall/fv2/temp', 'hall/door', 'hallway/a/b'];
    for (const pattern of [
      'hall',
      'hall/',
      'hall/*',
      'hall/*/',
      ' hall/fv* ',
      '*/fv*/',
      'hall/fv1*, hall/fv2*',
    ])
      expect(groupsMatching(pattern, names), pattern).to.deep.equal(['hall/fv1/', 'hall/fv2/']);
    expect(groupsMatching('Line.', ['Line.M1.Run', 'Line.M2.Run'])).to.deep.equal([
      'Line.M1.',
      'Line.M2.',
    ]);
    expect(groupsMatching('P*_', ['P101_RUN', 'P101_AMPS', 'T1_PV'])).to.deep.equal(['P101_']);
  });
});

describe('the records of a table', () => {
  it('come back from their JSON, also inside an object', () => {
    const value = fc.oneof(
      fc.integer(),
      fc.double({ min: 0.1, max: 9, noNaN: true }),
      fc.string(),
      fc.constant('12345678901234567890'),
    );
    const record = fc.record({ a: value, b: value }, { noNullPrototype: true });
    const property = fc.property(fc.array(record), (records) => {
      expect(toRecords(JSON.stringify(records))).to.deep.equal(records);
      expect(toRecords(JSON.stringify({ time: 1, records }))).to.deep.equal(records);
    });
    fc.assert(property, SEEDED);
  });

  it('keep the digits of a long serial number', () => {
    expect(toRecords('[{"id": 9007199254740993}]')).to.deep.equal([{ id: '9007199254740993' }]);
  });

  it('name the lists to choose from', () => {
    expect(toRecords('{"a": [], "b": [1]}').reason).to.include('list-field').and.include('a, b');
    expect(toRecords('{"a": [], "b": [1]}', 'b')).to.deep.equal([{ value: 1 }]);
  });

  it('have only their own fields', () => {
    expect(fieldOf({ recipe: { name: 'Pils' } }, 'recipe.name')).to.equal('Pils');
    expect(fieldOf({}, 'constructor')).to.equal(undefined);
  });
});
