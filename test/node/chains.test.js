import { describe, it } from 'node:test';
import { expect } from 'chai';
import {
  FormatBehavior,
  InterpolateBehavior,
  MapBehavior,
  Rect,
  SetBehavior,
  ValueBehavior,
} from 'cgi-elements/core';
import fc from 'fast-check';
import { make, nodeWith, Sink, takeProblems, through, world } from './support.js';

it('a property that a chain has had no value for follows its author', () => {
  const node = nodeWith(make('value', {}, make('set', { property: 'x' })));
  node.set('x', 5);
  expect(node.props.x).to.equal(5);
});

describe('a chain', () => {
  it('carries quality through every step at once', () => {
    const send = through(
      new MapBehavior({ from: [0, 10], to: [0, 100] }),
      new InterpolateBehavior(),
      new FormatBehavior(),
    );
    expect(send(5, 'uncertain')).to.include({ value: '50.0', quality: 'uncertain' });
    expect(send(5, 'stale')).to.include({ value: '50.0', quality: 'stale' });
    expect(send(5, 'bad')).to.include({ value: null, quality: 'bad' });
    expect(send(undefined)).to.include({ value: null, quality: 'no-data' });
  });

  it('gives siblings the same reading, and a late one the last', () => {
    const [source, early, late] = [new ValueBehavior({ value: 3 }), new Sink(), new Sink()];
    world.root.append(source.append(early));
    source.append(late);
    expect([early.last.value, late.last.value]).to.deep.equal([3, 3]);
  });

  it('says once why text is no number', async () => {
    const send = through(new FormatBehavior());
    send('12abc');
    expect(send('13abc').quality).to.equal('bad');
    expect((await takeProblems()).map(({ message }) => message)).to.deep.equal([
      '"12abc" is not a number. Write one like 12.5.',
    ]);
  });
});

describe('map', () => {
  it('stays within its outputs, and marks exactly what it clamps', () => {
    const map = new MapBehavior({ from: [0, 1], to: [0, 1] });
    const send = through(map);
    const number = fc.integer({ min: -1000, max: 1000 });
    const property = fc.property(number, number, number, (a, b, value) => {
      fc.pre(a !== b);
      map.set('from', [a, b]);
      const share = (value - a) / (b - a);
      const range = value > Math.max(a, b) ? 'over' : value < Math.min(a, b) ? 'under' : undefined;
      expect(send(value).value).to.be.closeTo(Math.min(1, Math.max(0, share)), 1e-12);
      expect(send(value).range).to.equal(range);
    });
    fc.assert(property, { seed: 1 });
  });

  it('runs through several stops', () => {
    const send = through(new MapBehavior({ from: '0 10 110', to: '0, 50, 100' }));
    expect([5, 10, 60].map((value) => send(value).value)).to.deep.equal([25, 50, 75]);
  });
});

describe('interpolate', () => {
  it('moves steadily to the newest value, with no jump when that changes', () => {
    const send = through(new InterpolateBehavior({ duration: '1s' }));
    send(0);
    send(100);
    world.clock.advance(320);
    const midway = send.sink.last.value;
    expect(midway).to.be.within(30, 90);
    expect(send(10).value).to.be.closeTo(midway, 1e-9);
    world.clock.advance(1020);
    expect(send.sink.last.value).to.equal(10);
    expect(world.clock.pending).to.equal(0);
  });

  it('turns a compass from 357 to 3 by six degrees', () => {
    const send = through(new InterpolateBehavior({ wrap: 360 }));
    send(357);
    send(3);
    world.clock.advance(300);
    const headings = send.sink.readings.flatMap(({ value }) => value ?? []);
    expect(headings.length).to.be.above(10);
    expect(headings.filter((heading) => heading > 3 && heading < 357)).to.be.empty;
    expect(headings.at(-1)).to.equal(3);
  });
});

describe('format', () => {
  for (const [props, value, text] of [
    [{}, -0.04, '0.0'],
    [{ decimals: 2, unit: 'bar' }, 0.1 + 0.2, '0.30 bar'],
    [{ decimals: 0, unit: '°', wrap: 360 }, 359.6, '0°'],
    [{ decimals: 0, wrap: 360 }, -10, '350'],
    [{}, 1e21, '1E21'],
  ]) {
    it(`writes ${value} as ${text}`, () => {
      expect(through(new FormatBehavior(props))(value).value).to.equal(text);
    });
  }
});

describe('set', () => {
  function driving(property, value) {
    const source = new ValueBehavior({ value }).append(new SetBehavior({ property }));
    const rect = new Rect({ x: 7 }).append(source);
    world.root.append(rect);
    return { rect, source };
  }

  it('gives a property back to its author when it goes', () => {
    const { rect, source } = driving('x', 50);
    rect.set('x', 8);
    expect(rect.props.x).to.equal(50);
    source.remove();
    expect(rect.props.x).to.equal(8);
  });

  it('takes the word off as off, and an unknown word as bad', async () => {
    const { rect, source } = driving('hidden', 'off');
    expect([rect.props.hidden, rect.mark]).to.deep.equal([false, undefined]);
    source.set('value', 'maybe');
    expect([rect.props.hidden, rect.mark.quality]).to.deep.equal([false, 'bad']);
    expect(await takeProblems()).to.have.length(1);
  });
});
