import { describe, it } from 'node:test';
import { expect } from 'chai';
import { doing, hearing, make, nodeWith, Sink, takeProblems, world } from './support.js';

const goTo = (state, cause, ...children) =>
  make('go-to', { state, [typeof cause === 'number' ? 'delay' : 'event']: cause }, ...children);

function pump() {
  const log = [];
  const note = (text) => doing(() => log.push(text));
  const state = (name, ...children) =>
    make(
      'state',
      { name },
      make('on-entry', {}, note(`+${name}`)),
      make('on-exit', {}, note(`-${name}`)),
      ...children,
    );
  const sink = new Sink();
  const machine = make(
    'state-machine',
    {},
    state(
      'off',
      goTo('on', 'start', make('check-value', { tag: 'ready', equals: true }), note('go')),
    ),
    state(
      'on',
      state('starting', goTo('running', 3000), goTo('starting', 'start')),
      state('running', goTo('stopping', 'stop')),
      state('stopping'),
      goTo('off', 'stop'),
    ),
    state('tripped'),
    goTo('tripped', 'trip'),
    sink,
  );
  world.tags.set('ready', true);
  const node = nodeWith(machine);
  const after = (step) => {
    log.length = 0;
    if (typeof step === 'number') world.clock.advance(step);
    else node.dispatch(step);
    return log.join(' ');
  };
  return { node, machine, log, after, sink, state };
}

describe('a state machine', () => {
  it('starts in its first state, and hands on the name of each', () => {
    const { log, after, sink } = pump();
    expect(log).to.deep.equal(['+off']);
    after('start');
    expect(sink.readings.flatMap(({ value }) => value ?? [])).to.deep.equal(['off', 'starting']);
  });

  it('leaves from the inside out, acts, and enters from the outside in', () => {
    const { after } = pump();
    expect(['start', 'stop', 'trip'].map(after)).to.deep.equal([
      '-off go +on +starting',
      '-starting -on +off',
      '-off +tripped',
    ]);
  });

  it('takes the innermost way out, and only one for each event', () => {
    const { after } = pump();
    expect(['start', 3000, 'stop'].map(after).at(-1)).to.equal('-running +stopping');
  });

  it('stays where a guard is false or unknown', () => {
    const { after } = pump();
    world.tags.set('ready', true, { quality: 'stale' });
    expect(after('start')).to.equal('');
  });

  it('times a state from its latest entry, and leaves no timer behind', () => {
    const { after } = pump();
    expect(['start', 2000, 'start', 2999, 1].map(after).slice(2)).to.deep.equal([
      '-starting +starting',
      '',
      '-starting +running',
    ]);
    ['trip', 'start'].map(after);
    expect(world.clock.pending).to.equal(0);
  });

  it('tries a timed way out once', () => {
    const guarded = goTo('b', 100, make('check-value', { tag: 'ready', equals: true }));
    const machine = make(
      'state-machine',
      {},
      make('state', { name: 'a' }, guarded),
      make('state', { name: 'b' }),
    );
    nodeWith(machine);
    world.clock.advance(100);
    expect([machine.state, world.clock.pending]).to.deep.equal(['a', 0]);
  });

  it('is asked and changed by name from the nodes inside, and tells of changes', () => {
    const { node, machine } = pump();
    const [changes, whileOn] = [
      hearing('state-changed'),
      hearing('ask', make('check-state', { state: 'on' })),
    ];
    const child = nodeWith(
      whileOn,
      make('event-handler', { event: 'force' }, make('change-state', { state: 'running' })),
    );
    node.append(changes, child);
    for (const name of ['ask', 'force', 'force', 'ask']) child.dispatch(name);
    expect([machine.state, whileOn.heard.length]).to.deep.equal(['running', 1]);
    expect(changes.heard.map(({ previous, state }) => [previous, state])).to.deep.equal([
      ['off', 'running'],
    ]);
  });

  it('finishes one change before an event that this sends starts the next', () => {
    const { machine, after, state } = pump();
    const relay = state(
      'relay',
      make('on-entry', {}, make('dispatch', { event: 'trip' })),
      state('inner'),
    );
    machine.append(relay, goTo('relay', 'relay'));
    expect(after('relay')).to.equal('-off +relay +inner -inner -relay +tripped');
  });

  it('goes back to its first state if the one that it is in is removed', () => {
    const { machine, after } = pump();
    after('trip');
    machine.children
      .filter(({ props }) => [props.name, props.state].includes('tripped'))
      .forEach((part) => part.remove());
    expect(machine.state).to.equal('off');
  });

  it('whose states send each other on ends as a cycle', async () => {
    const relay = (name, next) =>
      make(
        'state',
        { name },
        make('on-entry', {}, make('dispatch', { event: 'next' })),
        goTo(next, 'next'),
      );
    nodeWith(make('state-machine', {}, relay('a', 'b'), relay('b', 'a')));
    expect((await takeProblems()).map(({ code }) => code)).to.deep.equal(['cycle']);
  });
});
