import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { toPairs } from '../../dist/lib/behaviors/shared/pairs.js';
import { parseFormula } from '../../dist/lib/data/tags/formula.js';
import { doing, hearing, make, nodeWith, Sink, takeProblems, through, world } from './support.js';

const outputs = (send, ...values) => values.map((value) => send(value).value);

describe('filter', () => {
  it('ignores changes within its deadband, but not a change of quality', () => {
    const send = through(make('filter', { deadband: 1 }));
    expect(outputs(send, 10, 10.5, 10.9, 11, 10.2)).to.deep.equal([10, 10, 10, 11, 11]);
    expect(send(10.2, 'stale')).to.include({ value: 11, quality: 'stale' });
  });

  it('never holds back that a value has left its range', () => {
    const send = through(
      make('map', { from: [0, 10], to: [0, 10] }),
      make('filter', { deadband: 5 }),
    );
    send(9);
    expect(send(11)).to.include({ value: 10, range: 'over' });
  });

  it('smooths by its time constant, ends exactly, and then sleeps', () => {
    const send = through(make('filter', { smoothing: 320 }));
    outputs(send, 0, 100);
    world.clock.advance(320);
    expect(send.sink.last.value).to.be.closeTo(63.2, 0.1);
    world.clock.advance(5000);
    expect([send.sink.last.value, world.clock.pending]).to.deep.equal([100, 0]);
  });

  it('limits the rate, even after a long rest, and starts afresh after a gap', () => {
    const send = through(make('filter', { rateLimit: 10 }));
    send(0);
    world.clock.advance(60_000);
    expect(send(100).value).to.equal(0);
    world.clock.advance(960);
    expect(send.sink.last.value).to.be.closeTo(9.6, 1e-6);
    expect(outputs(send, NaN, 50)).to.deep.equal([null, 50]);
  });
});

describe('lookup', () => {
  it('matches numbers, booleans and words as devices write them', () => {
    const send = through(make('lookup', { cases: "0: Off; 1: 'On; at 12:30'; fault: Tripped;" }));
    expect(outputs(send, false, '1.0', ' fault', 'ON')).to.deep.equal([
      'Off',
      'On; at 12:30',
      'Tripped',
      'On; at 12:30',
    ]);
    expect(send(7).quality).to.equal('bad');
  });

  it('gives its default for other values, but never for a missing or bad one', () => {
    const send = through(make('lookup', { cases: '1: a', default: 'other' }));
    expect(outputs(send, 7, undefined, '', NaN)).to.deep.equal(['other', null, null, null]);
  });

  it('reads back any pairs that are quoted', () => {
    const text = fc.string({ unit: fc.constantFrom(...'ab;: ,"1') });
    const property = fc.property(fc.array(fc.tuple(text, text)), (pairs) => {
      expect(toPairs(pairs.map(([key, value]) => `'${key}': '${value}'`).join('; '))).to.deep.equal(
        pairs,
      );
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('interval-switch', () => {
  it('switches up at a limit, down only past its hysteresis, and tells of each switch', () => {
    const handler = hearing('interval-changed');
    world.root.append(handler);
    const send = through(make('interval-switch', { limits: '10 20', hysteresis: 2 }));
    expect(outputs(send, 9, 10, 8, 7.9, 25, 18.5, NaN, 18.5, 5)).to.deep.equal([
      0,
      1,
      1,
      0,
      2,
      2,
      null,
      2,
      0,
    ]);
    expect(handler.heard.map(({ previous, value }) => `${previous}>${value}`)).to.deep.equal([
      '0>1',
      '1>0',
      '0>2',
      '2>0',
    ]);
  });
});

describe('expression', () => {
  for (const [formula, input, expected] of [
    ['input * 1.8 + 32', '100', 212],
    ['input + input', '1', 2],
    ['(-input) ** 2 % 5', 3, 4],
    ["input > 5 && !(input == 7) ? 'high' : 'low'", 6, 'high'],
    ['input ? 1 : 0', 'off', 0],
    ["input != 'Auto'", 'Auto', false],
    ['clamp(round(sin(input) * 10), 0, max(3, 4))', 30, 4],
    ['1 / input', 0, null],
    ['1 / input > 0', 0, null],
    ['input * 2', 'abc', null],
  ]) {
    it(`makes ${expected} of ${formula} for ${input}`, () => {
      expect(through(make('expression', { formula }))(input).value).to.equal(expected);
    });
  }

  it('follows tags, can start a chain, and takes the worst quality', () => {
    const sink = new Sink();
    nodeWith(make('expression', { formula: "tag('out') - tag('in')" }, sink));
    world.tags.set('out', 7);
    expect(sink.last.quality).to.equal('no-data');
    world.tags.set('in', 2, { quality: 'stale' });
    expect(sink.last).to.include({ value: 5, quality: 'stale' });
    world.tags.set('in', 3);
    expect(sink.last).to.include({ value: 4, quality: 'good' });
  });

  for (const formula of [
    'input.constructor',
    "constructor('x')()",
    'this',
    'input[0]',
    '[1]',
    'toString(1)',
    'input ^ 2',
    '0 < input < 10',
    '-input ** 2',
    '('.repeat(900),
    '1+'.repeat(900),
  ]) {
    it(`refuses ${formula.slice(0, 20)}`, async () => {
      expect(through(make('expression', { formula }))(1).quality).to.equal('bad');
      expect(await takeProblems()).to.have.length(1);
    });
  }

  it('works out any sum as arithmetic does', () => {
    const operations = { '+': (a, b) => a + b, '-': (a, b) => a - b, '*': (a, b) => a * b };
    const { term } = fc.letrec((tie) => ({
      term: fc.oneof(
        { maxDepth: 4 },
        fc.integer({ min: -9, max: 9 }).map((n) => [`${n}`, n]),
        fc
          .tuple(tie('term'), fc.constantFrom('+', '-', '*'), tie('term'))
          .map(([a, sign, b]) => [`(${a[0]} ${sign} ${b[0]})`, operations[sign](a[1], b[1])]),
      ),
    }));
    fc.assert(
      fc.property(term, ([text, value]) => parseFormula(text).evaluate() === value),
      { seed: 1 },
    );
  });
});

describe('easing', () => {
  const samples = (easing) => {
    const send = through(make('map', { from: [0, 100], to: [0, 1], easing }));
    return Array.from({ length: 101 }, (_, i) => send(i).value);
  };

  it('runs from 0 to 1 along each curve, and only a spring overshoots', () => {
    for (const easing of [
      'linear',
      'ease',
      'ease-in',
      'Ease-Out',
      'ease-in-out',
      'steps(4)',
      'cubic-bezier(0.1, 0.7, 1, 0.1)',
      'spring(0)',
      'spring',
    ]) {
      const values = samples(easing);
      expect([values[0], values[100], Math.max(...values) > 1.01], easing).to.deep.equal([
        0,
        1,
        easing === 'spring',
      ]);
    }
    expect(samples('ease')[50]).to.be.closeTo(0.8024, 1e-3);
    expect(samples('spring')[99]).to.be.closeTo(1, 1e-3);
  });

  it('that starts slowly still follows a fast feed', () => {
    const send = through(make('interpolate', { easing: 'ease-in-out' }));
    for (let value = 0; value <= 100; value++) {
      send(value);
      world.clock.advance(16);
    }
    expect(send.sink.last.value).to.be.within(90, 100);
  });
});

describe('action-on-value', () => {
  const ran = (props, ...sent) => {
    const log = [];
    const source = make(
      'value',
      {},
      make(
        'action-on-value',
        props,
        make('check-value', { above: 5 }),
        doing(({ detail }) => log.push(detail.value)),
      ),
    );
    nodeWith(source);
    for (const value of sent) source.set('value', value);
    return log;
  };

  it('acts on each new good value that matches', () => {
    expect(ran({}, 6, 6, 7, NaN, 7, 1, 7)).to.deep.equal([6, 7, 7]);
  });

  it('with edge, acts only when values come to match', () => {
    expect(ran({ edge: true }, 6, 7, NaN, 8, 1, 9)).to.deep.equal([6, 9]);
  });
});

describe('send-value', () => {
  it('sends each change with its quality, or only those that match', () => {
    const [all, some] = [hearing('any'), hearing('high')];
    const source = make(
      'value',
      {},
      make('send-value', { event: 'any' }),
      make('send-value', { event: 'high' }, make('check-value', { above: 5 })),
    );
    nodeWith(all, some, source);
    for (const value of [1, 1, 9]) source.set('value', value);
    source.set('quality', 'uncertain');
    const words = ({ heard }) => heard.map(({ value, quality }) => `${value} ${quality}`);
    expect([words(all), words(some)]).to.deep.equal([
      ['1 good', '9 good', '9 uncertain'],
      ['9 good'],
    ]);
  });
});

describe('bind', () => {
  it('maps, eases and sets, and keeps easing when it is changed', () => {
    const bind = make('bind', {
      value: 0,
      from: '0 10',
      to: '0 100',
      ease: 160,
      easing: 'linear',
      property: 'x',
    });
    const node = nodeWith(bind);
    bind.set('value', 10);
    world.clock.advance(80);
    bind.set('staleAfter', '1h');
    expect(node.props.x).to.be.closeTo(50, 1e-6);
    bind.set('property', 'y');
    world.clock.advance(96);
    expect([node.props.x, node.props.y]).to.deep.equal([0, 100]);
  });
});

describe('set on another behavior', () => {
  it('passes its doubt on to what that makes', () => {
    const [format, sink] = [make('format'), new Sink()];
    const decimals = make(
      'value',
      { value: 2 },
      make('set', { target: format, property: 'decimals' }),
    );
    nodeWith(make('value', { value: 1 }, format.append(sink)), decimals);
    expect(sink.last).to.include({ value: '1.00', quality: 'good' });
    decimals.set('quality', 'stale');
    expect(sink.last).to.include({ value: '1.00', quality: 'stale' });
    decimals.remove();
    expect(sink.last).to.include({ value: '1.0', quality: 'good' });
  });
});

describe('a chain tells', () => {
  it('handlers on its node that a value has changed, was processed, and changed a property', () => {
    const handlers = ['value-changed', 'value-processed', 'property-changed'].map((name) =>
      hearing(name),
    );
    const source = make(
      'value',
      { value: 0 },
      make('interpolate', { duration: 32 }, make('set', { property: 'x' })),
    );
    const node = nodeWith(source);
    node.append(...handlers);
    source.set('value', 8);
    source.set('value', 8);
    world.clock.advance(100);
    expect(handlers.map(({ heard }) => heard.map(({ value }) => value))).to.deep.equal([
      [8],
      [8],
      [7, 8],
    ]);
  });

  it('those further away only if it is to announce', () => {
    const [handler, source] = [hearing('value-changed'), make('value', { value: 0 })];
    world.root.append(handler);
    nodeWith(source);
    source.set('value', 1);
    source.set('announce', true);
    source.set('value', 2);
    expect(handler.heard.map(({ value }) => value)).to.deep.equal([2]);
  });
});
