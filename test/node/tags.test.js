import { describe, it } from 'node:test';
import { expect } from 'chai';
import { ValueBehavior } from 'cgi-elements/core';
import { world } from './support.js';

function record(name) {
  const heard = [];
  const cancel = world.tags.subscribe(name, ({ value, quality }) =>
    heard.push(`${value} ${quality}`),
  );
  return { heard, cancel };
}

describe('the tag store', () => {
  it('tells zero from nothing', () => {
    expect(world.tags.get('a')).to.include({ value: null, quality: 'no-data' });
    world.tags.set('a', 0, { time: 5 });
    expect(world.tags.get('a')).to.deep.equal({ value: 0, quality: 'good', time: 5 });
  });

  it('gives a late subscriber the last value, and nothing after it cancels', () => {
    world.tags.set('a', 1);
    const { heard, cancel } = record('a');
    world.tags.set('a', 2);
    cancel();
    world.tags.set('a', 3);
    expect(heard).to.deep.equal(['1 good', '2 good']);
  });

  it('never follows a newer value with an older one', () => {
    world.tags.subscribe('a', ({ value }) => value === 1 && world.tags.set('a', 2));
    const { heard } = record('a');
    world.tags.set('a', 1);
    expect(heard).to.deep.equal(['2 good']);
  });

  it('goes on after a subscriber throws', (test) => {
    const logged = test.mock.method(console, 'error', () => {});
    world.tags.subscribe('a', () => expect.fail());
    const { heard } = record('a');
    world.tags.set('a', 1);
    expect([heard, logged.mock.callCount()]).to.deep.equal([['1 good'], 1]);
  });

  it('takes an unknown quality as bad', () => {
    world.tags.set('a', 1, { quality: 'fine' });
    expect(world.tags.get('a')).to.include({ value: null, quality: 'bad' });
  });

  it('takes a bare quality in place of options, and a time as text', () => {
    world.tags.set('a', 1, 'uncertain');
    expect(world.tags.get('a').quality).to.equal('uncertain');
    world.tags.set('a', 1, { time: '1970-01-01T00:00:01Z' });
    expect(world.tags.get('a').time).to.equal(1000);
  });

  it('tells a subscriber nothing when only the declaration changes', () => {
    world.tags.set('a', 1);
    const { heard } = record('a');
    world.tags.declare('a', { unit: 'bar' });
    expect(heard).to.deep.equal(['1 good']);
  });

  it('shows the last value of a runaway cascade', (test) => {
    test.mock.method(console, 'error', () => {});
    world.tags.subscribe('a', ({ value }) => world.tags.set('a', value + 1));
    const shown = new ValueBehavior({ tag: 'a' });
    world.root.append(shown);
    world.tags.set('a', 1);
    expect(shown.output.value).to.equal(world.tags.get('a').value).and.to.be.above(64);
  });

  it("goes stale on a timer from arrival, whatever the device's clock says", () => {
    world.tags.declare('a', { staleAfter: 1000 });
    const { heard } = record('a');
    world.tags.set('a', 1, { time: Date.now() + 1e9 });
    world.clock.advance(900);
    world.tags.set('a', 1, { time: 0 });
    world.clock.advance(999);
    expect(heard).to.deep.equal(['1 good', '1 good']);
    world.clock.advance(1);
    expect(heard.at(-1)).to.equal('1 stale');
    expect(world.clock.pending).to.equal(0);
  });

  for (const [spec, given, expected] of [
    [{ type: 'number' }, ' 12,5\r\n', { value: 12.5, quality: 'good' }],
    [{ min: 0, max: 10 }, '11', { value: 11, range: 'over' }],
    [{ type: 'number' }, 'n/a', { value: null, quality: 'bad' }],
    [{ type: 'boolean' }, 'off', { value: false, quality: 'good' }],
    [{ type: 'boolean' }, 'stopped', { value: null, quality: 'bad' }],
    [{ type: 'string' }, 7, { value: '7', quality: 'good' }],
  ]) {
    it(`reads ${JSON.stringify(given)} under ${JSON.stringify(spec)}`, () => {
      world.tags.declare('a', spec);
      world.tags.set('a', given);
      expect(world.tags.get('a')).to.include(expected);
    });
  }
});

describe('a write', () => {
  it('to a local tag is confirmed at once', async () => {
    world.tags.set('a', 1);
    const result = world.tags.write('a', 2);
    expect(world.tags.get('a').value).to.equal(2);
    expect(await result).to.deep.equal({ status: 'confirmed' });
  });

  for (const [spec, value, reason] of [
    [undefined, 1, 'no tag'],
    [{ remote: true }, 1, 'read-only'],
    [{ min: 0, max: 10 }, 10.5, 'outside the limits'],
    [{ type: 'number' }, '1,234', 'ambiguous'],
    [{}, undefined, 'no value'],
  ]) {
    it(`is refused, and changes nothing: ${reason}`, async () => {
      world.tags.declare('a', spec);
      const result = await world.tags.write('a', value);
      expect(result.status).to.equal('refused');
      expect(result.reason).to.include(reason);
      expect(world.tags.get('a').quality).to.equal('no-data');
    });
  }
});
