import { describe, it } from 'node:test';
import { expect } from 'chai';
import { parseFormula } from '../../dist/lib/data/tags/formula.js';
import { Invalid, toDuration } from '../../dist/lib/core/convert.js';
import { easingMistake } from '../../dist/lib/core/easing.js';
import { logMistake } from '../../dist/lib/core/reading.js';
import { nearest } from '../../dist/lib/core/suggest.js';
import { commandFormatMistake } from '../../dist/lib/data/connection/encode.js';
import { stateName, toStates } from '../../dist/lib/data/tags/states.js';
import { parsePlaceholders } from '../../dist/lib/markup/templates/placeholders.js';
import { pathBounds } from '../../dist/lib/nodes/path-bounds.js';

describe('bad input', () => {
  it('a number that overflows is refused', () => {
    expect(toDuration('1e308h')).to.be.instanceOf(Invalid);
    expect(pathBounds('M10 1e308q0 10 1e308 1e308')).to.be.instanceOf(Invalid);
    expect(parseFormula('1e999').evaluate()).to.be.instanceOf(Invalid);
  });

  it('a very long list is no list of arguments', () => {
    expect(logMistake(true, Array(500_000).fill(1))).to.equal(undefined);
    expect(easingMistake(`cubic-bezier(${'1,'.repeat(500_000)})`)).to.include('not a known curve');
  });

  it('a very long name gets no suggestion', () => {
    const name = 'a'.repeat(200);
    expect(nearest(`${name}b`, [name])).to.equal(undefined);
  });

  it('states can be many and far apart, and a message lists only the first', () => {
    const pairs = Array.from({ length: 50_000 }, (_, i) => `${i}: s${i}`);
    const states = toStates(`a:${' '.repeat(500_000)}b, ${pairs.join(', ')}`);
    expect(states).to.have.length(50_001);
    expect(stateName(states, 'other', 'code').reason.length).to.be.below(300);
    expect(toStates('1: a; 1.0: b').reason).to.include('repeats');
  });

  it('a list of objects fills no hole', () => {
    const fill = parsePlaceholders('{item}', ['item']);
    expect(fill(new Map([['item', [{ toString: 1 }]]]))).to.equal(undefined);
    expect(fill(new Map([['item', [1, [2, 3]]]]))).to.equal('1 2,3');
  });

  it('a value in a command cannot be part of a number', () => {
    for (const value of ['1$value', '-$value', '$value.5'])
      expect(commandFormatMistake({ writeTemplate: `{"a": ${value}}` })).to.include('not JSON');
  });

  it('a command with a string that never ends is refused', () => {
    expect(commandFormatMistake({ writeTemplate: `$value "${'\\"'.repeat(300_000)}` })).to.include(
      'not JSON',
    );
  });
});
