import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { AlarmElement, alarmsOf } from 'cgi-elements/alarms';
import { TagStore } from 'cgi-elements/core';
import { takeProblems, world } from './support.js';

function rule(props) {
  const made = new AlarmElement.kind(props);
  made.host = world.root.host;
  made.setRunning(true);
  return made;
}

const alarm = (id) => alarmsOf(world.tags).get(id);

/** The high alarm of a tag `a` at 9, and a function that sets the tag and gives the alarm's state. */
function high(props) {
  world.tags.declare('a', { highAlarm: 9 });
  if (props) rule({ tag: 'a', ...props });
  const set = (value, quality) => (world.tags.set('a', value, { quality }), it.state);
  const it = alarm('a:high-alarm');
  return { it, set };
}

describe('an alarm', () => {
  it('comes with each limit of a tag, at the same value as on a gauge', () => {
    world.tags.declare('a', { lowAlarm: 1, lowWarning: 2, highWarning: 8 });
    world.tags.set('a', '2');
    const states = alarmsOf(world.tags)
      .list()
      .map(({ id, state, priority }) => `${id} ${state} ${priority}`);
    expect(states).to.deep.equal([
      'a:low-alarm normal high',
      'a:low-warning unacknowledged medium',
      'a:high-warning normal medium',
    ]);
  });

  it('goes through raised, acknowledged, returned and normal', async () => {
    const { it, set } = high();
    expect([set(9), set(8), set(10)]).to.deep.equal([
      'unacknowledged',
      'returned',
      'unacknowledged',
    ]);
    await it.acknowledge();
    expect([it.state, set(11), set(0), set(9), set(0)]).to.deep.equal([
      'acknowledged',
      'acknowledged',
      'normal',
      'unacknowledged',
      'returned',
    ]);
    await it.acknowledge();
    expect(it).to.include({ state: 'normal', value: 9, local: true });
  });

  it('clears only past its deadband', () => {
    const { set } = high({ deadband: 0.5 });
    expect([set(8.9), set(9), set(8.5), set(8.4)]).to.deep.equal([
      'normal',
      'unacknowledged',
      'unacknowledged',
      'returned',
    ]);
  });

  it('waits out its delays, which a break starts afresh', () => {
    const { it, set } = high({ delayOn: '2s', delayOff: '3s' });
    const after = (time) => (world.clock.advance(time), it.state);
    set(10);
    after(1900);
    set(0);
    set(10);
    expect([after(1900), after(100)]).to.deep.equal(['normal', 'unacknowledged']);
    set(0);
    after(2900);
    set(0, 'stale');
    expect([after(9000), set(0), after(3000)]).to.deep.equal([
      'unacknowledged',
      'unacknowledged',
      'returned',
    ]);
  });

  it('is never cleared by data that is not good', () => {
    const step = fc.tuple(
      fc.constantFrom(0, 10, null, 'x'),
      fc.constantFrom('good', 'uncertain', 'stale', 'bad'),
      fc.nat(3000),
    );
    const property = fc.property(fc.array(step), (steps) => {
      const { it, set } = high();
      set(10);
      for (const [value, quality, wait] of steps.filter(([v, q]) => v !== 0 || q !== 'good')) {
        set(value, quality);
        world.clock.advance(wait);
        expect(it.state).to.equal('unacknowledged');
        expect(it.quality === 'good').to.equal(value === 10 && quality === 'good');
      }
    });
    rule({ tag: 'a', delayOff: 1000 });
    fc.assert(property, { seed: 4 });
  });

  it('is shelved for a time, no longer than it allows, and then wants attention again', async () => {
    const { it, set } = high({ maxShelve: '10min' });
    set(10);
    await it.acknowledge();
    expect([it.shelve('1h'), set(0), set(10)]).to.deep.equal([true, 'shelved', 'shelved']);
    world.clock.advance(600_000);
    expect(it.state).to.equal('unacknowledged');
    it.shelve('1min');
    set(0);
    it.unshelve();
    expect([it.state, world.clock.pending]).to.deep.equal(['normal', 0]);
  });

  it('cannot be shelved with a max-shelve of 0', () => {
    const { it, set } = high({ maxShelve: 0 });
    expect([it.shelve('1s'), set(10)]).to.deep.equal([false, 'unacknowledged']);
  });

  for (const [name, state] of [
    ['suppressTag', 'suppressed'],
    ['outOfServiceTag', 'out-of-service'],
  ]) {
    it(`is ${state} only while that tag is surely true`, () => {
      const { it, set } = high({ [name]: 'quiet' });
      world.tags.set('quiet', 'ON');
      expect(set(10)).to.equal(state);
      world.tags.cutOff('quiet');
      expect(it.state).to.equal('unacknowledged');
    });
  }

  it('takes what is said of its own limit before what is said of all', () => {
    world.tags.declare('a', { highWarning: 8, highAlarm: 9 });
    rule({ tag: 'a', limit: 'high-alarm', priority: 'critical' });
    rule({ tag: 'a', message: 'Pressure', priority: 'low' });
    expect(alarm('a:high-alarm')).to.include({ message: 'Pressure', priority: 'critical' });
    expect(alarm('a:high-warning')).to.include({ message: 'Pressure', priority: 'low' });
  });

  it('can be on a boolean, either way, or on a word', () => {
    for (const props of [
      { tag: 'trip' },
      { tag: 'ok', when: 'false' },
      { tag: 'mode', when: 'Fault' },
    ])
      rule(props);
    for (const [name, value] of Object.entries({ trip: '1', ok: 'OFF', mode: 'fault' }))
      world.tags.set(name, value);
    expect(
      alarmsOf(world.tags)
        .list()
        .map(({ state }) => state),
    ).to.deep.equal(Array(3).fill('unacknowledged'));
  });

  it('outlives its declaration until it is acknowledged', async () => {
    const { it, set } = high();
    set(10);
    world.tags.declare('a', undefined);
    expect(alarm(it.id)).to.include({ state: 'unacknowledged', quality: 'stale' });
    await it.acknowledge();
    expect(alarmsOf(world.tags).list()).to.deep.equal([]);
  });

  it('says so if its tag has no such limit, and does not pass for checked', async () => {
    world.tags.declare('a', { min: 0, max: 10 });
    world.tags.set('a', 1);
    rule({ tag: 'a' });
    expect((await takeProblems())[0].message).to.include('declares no limit');
    expect(alarm('a')).to.include({ state: 'normal', quality: 'bad' });
  });

  it('belongs to its own store', () => {
    high().set(10);
    expect(alarmsOf(new TagStore()).list()).to.deep.equal([]);
  });
});

describe('an alarm that the PLC owns', () => {
  it('changes state only on its word, and never for the better on doubtful data', async () => {
    const set = (name, value, quality) => (
      world.tags.set(name, value, { quality }),
      alarm('on').state
    );
    rule({ activeTag: 'on', ackedTag: 'acked', ackTag: 'ack' });
    expect([set('ack', false), set('on', true), set('acked', false)]).to.deep.equal([
      'normal',
      'unacknowledged',
      'unacknowledged',
    ]);
    await alarm('on').acknowledge();
    expect([world.tags.get('ack').value, alarm('on').state, alarm('on').local]).to.deep.equal([
      true,
      'unacknowledged',
      false,
    ]);
    expect([
      set('acked', true, 'uncertain'),
      set('acked', true),
      set('on', false, 'stale'),
      set('on', false),
    ]).to.deep.equal(['unacknowledged', 'acknowledged', 'acknowledged', 'normal']);
  });
});
