import { describe, it } from 'node:test';
import { expect } from 'chai';
import { Behavior, copyBehavior } from 'cgi-elements/core';
import { doing, hearing, make, nodeWith, takeProblems, world } from './support.js';

const on = (event, ...children) => make('event-handler', { event }, ...children);
const answering = (answer) =>
  Object.assign(new (Behavior.with({ name: 'Answer', role: 'condition' }))(), {
    test: () => answer,
  });

/** Which branch a conditional takes under a condition. */
function branch(condition) {
  let taken = 'neither';
  const take = (name) => doing(() => (taken = name));
  nodeWith(
    on('go', make('conditional', {}, condition, take('then'), make('otherwise', {}, take('else')))),
  ).dispatch('go');
  return taken;
}

describe('all, any and not', () => {
  for (const [type, answers, expected] of [
    ['all', [true, true], 'then'],
    ['all', [true, undefined], 'neither'],
    ['all', [false, undefined], 'else'],
    ['any', [undefined, true], 'then'],
    ['any', [false, undefined], 'neither'],
    ['any', [false, false], 'else'],
    ['not', [false], 'then'],
    ['not', [true], 'else'],
    ['not', [undefined], 'neither'],
  ]) {
    it(`${type} of ${answers.map(String)} takes ${expected}`, () => {
      expect(branch(make(type, {}, ...answers.map(answering)))).to.equal(expected);
    });
  }

  it('not of a stale tag, or of a reference that is unresolved, never matches', () => {
    world.tags.set('level', 1, { quality: 'stale' });
    expect(branch(make('not', {}, make('check-value', { tag: 'level', above: 5 })))).to.equal(
      'neither',
    );
    const handler = hearing('click', make('not', {}, make('check-click', { emitter: null })));
    nodeWith(handler).dispatch('click');
    expect(handler.heard).to.be.empty;
  });
});

describe('a condition that does not suit its event', () => {
  it('is a mistake until the event is changed', async () => {
    const handler = hearing('key', make('check-touch', { phase: 'down' }));
    const node = nodeWith(handler);
    expect((await takeProblems()).map(({ code }) => code)).to.deep.equal(['wrong-nesting']);
    handler.set('event', 'touch');
    for (const phase of ['down', 'up']) node.dispatch('touch', { detail: { phase } });
    expect(handler.heard).to.deep.equal([{ phase: 'down' }]);
  });
});

describe('change-value', () => {
  function after(start, props, times = 1, detail = undefined) {
    const source = make('value', { value: start });
    const node = nodeWith(source, on('go', make('change-value', props)));
    while (times--) node.dispatch('go', { detail });
    return source.output.value;
  }

  it('replaces, adds and toggles', () => {
    expect([
      after(1, { value: 'b' }),
      after('1', { mode: 'relative', value: '2' }),
      after('off', { mode: 'toggle' }),
    ]).to.deep.equal(['b', 3, true]);
  });

  it('stays exactly on its step, and within its limits', () => {
    expect(after(0, { mode: 'relative', value: 0.1 }, 33)).to.equal(3.3);
    expect(after(0.3, { mode: 'relative', value: -0.1 }, 3)).to.equal(0);
    expect(after(99, { mode: 'relative', value: 5, max: 100 }, 3)).to.equal(100);
  });

  it("takes a field of the event's detail, unless that is doubtful", () => {
    expect(after(0, { field: 'localX', factor: 15 }, 1, { localX: 40 })).to.equal(600);
    expect(after(0, {}, 1, { value: 40, quality: 'stale' })).to.equal(0);
  });

  it('makes nothing up from a value that is missing', () => {
    expect([
      after(undefined, { mode: 'toggle' }),
      after(undefined, { mode: 'relative', value: 1 }),
    ]).to.deep.equal([null, null]);
  });

  for (const type of ['value', 'bind']) {
    it(`steps a ${type} only while that is fresh, and replaces it at any time`, () => {
      const target = make(type, {
        value: 1,
        staleAfter: '1s',
        ...(type === 'bind' && { property: 'x' }),
      });
      const node = nodeWith(
        target,
        on('step', make('change-value', { target, mode: 'relative', value: 1 })),
        on('replace', make('change-value', { target, value: 7 })),
      );
      const after = (event) => (node.dispatch(event), target.props.value);
      expect(after('step')).to.equal(2);
      world.clock.advance(1100);
      expect(['step', 'replace', 'step'].map(after)).to.deep.equal([2, 7, 8]);
    });
  }

  it('does not toggle a value that is marked uncertain', () => {
    const source = make('value', { value: true, quality: 'uncertain' });
    nodeWith(source, on('go', make('change-value', { mode: 'toggle' }))).dispatch('go');
    expect(source.props.value).to.equal(true);
  });

  it('writes a local tag, and says why it will not write another', async () => {
    world.tags.set('local', 0);
    world.tags.declare('remote', { remote: true });
    nodeWith(
      on('go', ...['local', 'remote'].map((tag) => make('change-value', { tag, value: 1 }))),
    ).dispatch('go');
    expect(['local', 'remote'].map((tag) => world.tags.get(tag).value)).to.deep.equal([1, null]);
    expect((await takeProblems())[0].message).to.include('read-only');
  });
});

describe('stop-event', () => {
  for (const [immediate, expected] of [
    [false, [1, 0]],
    [true, [0, 0]],
  ]) {
    it(`${immediate ? 'with' : 'without'} immediate keeps it from the right handlers`, () => {
      const [near, far] = [hearing('go'), hearing('go')];
      world.root.append(far);
      nodeWith(on('go', make('stop-event', { immediate })), near).dispatch('go');
      expect([near.heard.length, far.heard.length]).to.deep.equal(expected);
    });
  }
});

describe('a timer', () => {
  function timed(props) {
    const [timer, other] = [
      make('timer', { duration: '1s', ...props }),
      make('timer', { duration: 300, running: true }),
    ];
    const handler = hearing('timer', make('check-timer', { emitter: timer }));
    const commands = ['restart', 'start', 'stop'].map((command) =>
      on(command, make('start-timer', { command })),
    );
    return { node: nodeWith(timer, other, handler, ...commands), heard: handler.heard };
  }

  for (const [command, expected] of [
    ['restart', [0, 1]],
    ['start', [1, 1]],
    ['stop', [0, 0]],
  ]) {
    it(`obeys ${command} while it runs`, () => {
      const { node, heard } = timed({ running: true });
      world.clock.advance(600);
      node.dispatch(command);
      const counts = [400, 600].map((wait) => world.clock.advance(wait) ?? heard.length);
      expect(counts).to.deep.equal(expected);
    });
  }

  it('that was stopped stays so when its duration changes', () => {
    const { node, heard } = timed({ running: true });
    node.dispatch('stop');
    node.childObjects[0].set('duration', 500);
    world.clock.advance(2000);
    expect(heard).to.be.empty;
  });

  it('loops until it is removed', () => {
    const { node, heard } = timed({ running: true, loop: true });
    world.clock.advance(3000);
    node.remove();
    expect([heard.map(({ count }) => count), world.clock.pending]).to.deep.equal([[1, 2, 3], 0]);
  });
});

describe('copyBehavior', () => {
  function counter(home) {
    const value = make('value', { value: 0 }, make('set', { property: 'x' }));
    const handler = on('go', make('change-value', { target: value, mode: 'relative', value: 1 }));
    const source = nodeWith(handler);
    (home ?? source).append(value);
    return { source, handler };
  }

  it('copies what it refers to on the same node', () => {
    const [{ source, handler }, other] = [counter(), nodeWith()];
    copyBehavior(handler, other);
    other.dispatch('go');
    expect([source.props.x, other.props.x, other.childObjects.length]).to.deep.equal([0, 1, 2]);
  });

  it('shares what it refers to on other nodes', () => {
    const [far, other] = [nodeWith(), nodeWith()];
    copyBehavior(counter(far).handler, other);
    other.dispatch('go');
    expect([far.props.x, far.childObjects.length, other.childObjects.length]).to.deep.equal([
      1, 1, 1,
    ]);
  });

  it('duplicates those too, where they stand, when deep', () => {
    const [far, other] = [nodeWith(), nodeWith()];
    copyBehavior(counter(far).handler, other, { deep: true });
    other.dispatch('go');
    expect(far.childObjects.map(({ output }) => output.value)).to.deep.equal([0, 1]);
  });

  it('copies a block whole, and ends on behaviors that refer to each other', () => {
    const [a, b] = [make('change-value', { value: 1 }), make('change-value', { value: 1 })];
    a.set('target', b);
    b.set('target', a);
    const [source, other] = [
      nodeWith(on('a', a), on('b', b), make('bind', { value: 5, property: 'y' })),
      nodeWith(),
    ];
    for (const index of [0, 2]) copyBehavior(source.childObjects[index], other);
    expect([other.props.y, other.behaviors.length]).to.deep.equal([5, source.behaviors.length]);
  });
});
