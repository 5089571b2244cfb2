import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { Euler, MathUtils, Quaternion } from 'three';
import { Interactor, Session } from 'cgi-elements/core';
import { Steps } from '../../dist/lib/kit/control/steps.js';
import { hearing, make, nodeWith, takeProblems, world } from './support.js';

const NUMBER = { type: 'number', category: 'absolute' };

/** A node whose x follows a tag. Its x needs level 1, its y 2, and it is hidden from level 0. */
function arm() {
  world.tags.set('x', 10);
  const published = [
    { properties: 'x', level: 1 },
    { properties: 'y', level: 2 },
    { properties: 'hidden' },
    { properties: 'rotation', category: 'relative' },
  ];
  return nodeWith(
    make('bind', { tag: 'x', property: 'x' }),
    ...published.map((props) => make('interactive', props)),
  );
}

function open(node, level, outputs = { a: NUMBER, b: NUMBER }, Kind) {
  const lost = [];
  const session = new Interactor({ level, outputs, onLost: (_, name) => lost.push(name) }).open(
    node,
    Kind,
  );
  return Object.assign(session, { lost });
}

describe('a session', () => {
  it('is told only what its level allows, matched by type and category', () => {
    const session = open(arm(), 1, {
      a: NUMBER,
      b: NUMBER,
      turn: { type: 'number', category: 'relative' },
      flag: { type: 'boolean', category: 'absolute' },
    });
    expect(session.properties.map(({ name }) => name)).to.deep.equal(['x', 'hidden', 'rotation']);
    expect([...session.matches].map(([output, { name }]) => `${output} ${name}`)).to.deep.equal([
      'a x',
      'turn rotation',
      'flag hidden',
    ]);
    expect([session.read(['x', 'y']), session.take(['y'])]).to.deep.equal([{ x: 10 }, []]);
  });

  it('holds a property against its chain and an animation, and hands it back to the live value', () => {
    const node = arm();
    const session = open(node, 1);
    session.take();
    world.tags.set('x', 20);
    expect(node.props.x).to.equal(10);
    session.move('a', 5);
    const animation = make(
      'animation',
      { duration: '1s', playing: true },
      make('keyframes', { property: 'x', values: '0 100' }),
    );
    node.append(animation);
    world.clock.advance(2000);
    expect([node.props.x, session.move('a', NaN), session.move('b', 1)]).to.deep.equal([
      5,
      false,
      false,
    ]);
    session.release();
    expect(node.props.x).to.equal(20);
  });

  it('counts relative moves from the value at take-over', () => {
    const node = arm();
    node.set('rotation', 30);
    const session = open(node, 0, { turn: { type: 'number', category: 'relative' } });
    session.take();
    for (const amount of [5, 7]) session.move('turn', amount);
    expect(node.props.rotation).to.equal(37);
  });

  it('gives way to the same level with no jump, and once frozen only to a higher one', () => {
    const node = arm();
    const [first, second, senior] = [1, 1, 2].map((level) => open(node, level));
    first.take();
    first.move('a', 4);
    expect([second.take(), node.props.x, first.lost, first.move('a', 9)]).to.deep.equal([
      ['x'],
      4,
      ['x'],
      false,
    ]);
    second.freeze();
    expect([first.take(), senior.take(['x']), second.lost, second.take()]).to.deep.equal([
      [],
      ['x'],
      ['x'],
      [],
    ]);
  });

  it('lets go of what a lower level may not hold, and of a node that is removed', () => {
    const node = arm();
    const session = open(node, 2);
    session.take();
    session.move('b', 3);
    session.interactor.level = 1;
    expect([session.held, session.lost, node.props.y]).to.deep.equal([['x'], ['y'], 0]);
    node.remove();
    expect([session.closed, session.lost, node.writers]).to.deep.equal([true, ['y', 'x'], []]);
  });

  it('can be extended', () => {
    class Freezing extends Session {
      take(names) {
        const taken = super.take(names);
        this.freeze(['x']);
        return taken;
      }
    }
    const node = arm();
    open(node, 2, undefined, Freezing).take();
    expect(open(node, 2).take()).to.deep.equal(['y']);
  });

  it('never shares a property, whatever is done, and leaves nothing behind', () => {
    const step = fc.tuple(
      fc.nat(3),
      fc.constantFrom('take', 'take', 'freeze', 'unfreeze', 'release', 'close', 'level'),
      fc.subarray(['x', 'y']),
      fc.nat(3),
    );
    const property = fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
      const node = arm();
      const sessions = [1, 2, 2, 3].map((level) => open(node, level));
      const holders = (name) =>
        sessions.filter((session, i) => session.move(name === 'x' ? 'a' : 'b', 100 + i));
      for (const [who, action, names, level] of steps) {
        const [session, before] = [sessions[who], holders('x')[0]];
        if (action === 'level') session.interactor.level = level;
        else session[action](names);
        for (const [name, needed] of [
          ['x', 1],
          ['y', 2],
        ]) {
          const [holder, ...others] = holders(name);
          expect(others).to.deep.equal([]);
          expect(node.props[name]).to.equal(
            holder ? 100 + sessions.indexOf(holder) : { x: 10, y: 0 }[name],
          );
          expect(holder?.interactor.level ?? needed).to.be.at.least(needed);
        }
        if (action === 'take' && before && holders('x')[0] !== before) {
          expect(session.interactor.level).to.be.at.least(before.interactor.level);
          expect(before.lost).to.include('x');
        }
      }
      for (const session of sessions) session.close();
      expect(node.writers).to.have.length(1);
      node.remove();
    });
    fc.assert(property, { seed: 5 });
  });
});

describe('the interactor behavior', () => {
  function handle(target, props, ...more) {
    const interactor = make('interactor', {
      target,
      level: 1,
      takeEvent: 'take',
      releaseEvent: 'drop',
      ...props,
    });
    return { interactor, node: nodeWith(interactor, ...more) };
  }

  it('takes, moves and hands back upon its events, and when it is removed', () => {
    const [node, taken] = [arm(), hearing('control-taken')];
    const { node: hand } = handle(node, {}, taken);
    const send = (name, detail) => (hand.dispatch(name, { detail }), node.props.x);
    expect([
      send('input', 1),
      send('take'),
      send('input', '2'),
      send('drop'),
      send('take'),
      send('input', 3),
    ]).to.deep.equal([10, 10, 2, 10, 10, 3]);
    hand.remove();
    expect([node.props.x, taken.heard[0].value]).to.deep.equal([10, 10]);
  });

  it('names the attribute that has a wrong key', async () => {
    handle(arm(), { releaseKey: 'Escpe' });
    const [{ message }] = await takeProblems();
    expect(message).to.equal('release-key: there is no key "escpe". Did you mean "Escape"?');
  });

  it('waits for a value that it cannot set to pass the current one', () => {
    const node = arm();
    const { interactor, node: hand } = handle(node, {});
    hand.append(
      make('value', { tag: 'stick' }, make('set', { target: interactor, property: 'value' })),
    );
    world.tags.set('stick', 50);
    hand.dispatch('take');
    const after = (value, quality) => (world.tags.set('stick', value, { quality }), node.props.x);
    expect([after(40), after(9), after(30), after(99, 'uncertain')]).to.deep.equal([10, 9, 30, 30]);
  });
});

describe("a control's steps", () => {
  it('lie exactly on the step, and within the limits', () => {
    const step = fc.constantFrom(0.1, 0.25, 0.003, 1, 7);
    const property = fc.property(
      step,
      fc.integer({ min: -500, max: 500 }),
      fc.double({ min: -999, max: 999, noNaN: true }),
      fc.integer({ min: -20, max: 20 }),
      (size, tenths, value, count) => {
        const min = tenths / 10;
        const steps = new Steps(
          { min, max: min + 60, step: size },
          { writeMin: min + 3.05, writeMax: min + 44.44 },
          false,
        );
        const moved = steps.move(steps.snap(value), count || 1);
        expect(moved).to.be.within(min + 3.05 - 1e-9, min + 44.44 + 1e-9);
        expect(`${moved}`).to.match(/^-?\d+(\.\d{1,3})?$/);
        expect((moved - min) / size).to.be.closeTo(Math.round((moved - min) / size), 1e-6);
      },
    );
    fc.assert(property, { seed: 6, numRuns: 500 });
  });
});

describe('a position or an orientation', () => {
  const near = (actual, wanted) =>
    wanted.forEach((number, i) => expect(actual[i], `${actual}`).to.be.closeTo(number, 1e-9));
  const placeOf = ({ props: { x, y, z } }) => [x, y, z];
  const output = (type, category = 'absolute') => ({ a: { type, category } });

  it('moves the published axes as one, and is taken whole or not at all', () => {
    const node = nodeWith(make('interactive', { properties: 'x z' }));
    const session = open(node, 0, output('position'));
    const rival = open(node, 1, { z: NUMBER });
    rival.take();
    expect([session.take(), session.held]).to.deep.equal([[], []]);
    rival.close();
    expect(session.take()).to.deep.equal(['position']);
    for (const value of [[1, 2, 3], '1 2 3', { x: 1, y: 2, z: 3 }]) {
      expect(session.move('a', value)).to.equal(true);
      expect(session.read()).to.deep.equal({ position: [1, 0, 3] });
    }
    for (const value of [5, [1, NaN], {}, null, '1 2 3 4'])
      expect(session.move('a', value)).to.equal(false);
    session.release(['position']);
    expect(placeOf(node)).to.deep.equal([0, 0, 0]);
  });

  it('turns on from the rotation that the node has, and hands that back', () => {
    const node = nodeWith(make('interactive', { properties: 'orientation', category: 'relative' }));
    node.set('rotation', 30);
    const session = open(node, 0, output('orientation', 'relative'));
    session.take();
    session.move('a', [0, 0, 60]);
    near(node.props.orientation, [0, 0, Math.SQRT1_2, Math.SQRT1_2]);
    expect(session.move('a', [0, 0, 0, 0])).to.equal(false);
    session.close();
    expect([node.props.orientation, node.props.rotation]).to.deep.equal([undefined, 30]);
  });

  it('reads three angles as the 3D renderer does', () => {
    const node = nodeWith(make('interactive', { properties: 'orientation' }));
    const session = open(node, 0, output('orientation'));
    session.take();
    const angle = fc.integer({ min: -720, max: 720 });
    const agrees = (...angles) => {
      session.move('a', angles.join(' '));
      const euler = new Euler(...angles.map(MathUtils.degToRad));
      near(node.props.orientation, new Quaternion().setFromEuler(euler).toArray());
    };
    fc.assert(fc.property(angle, angle, angle, agrees), { seed: 1 });
  });

  it('is one of several outputs in markup, which are taken and released together', () => {
    const fade = make('interactor-output', { property: 'opacity' });
    const [taken, denied] = [hearing('control-taken'), hearing('control-denied')];
    const fading = make('interactive', { properties: 'opacity', level: 1 });
    const node = nodeWith(
      make('interactive', { properties: 'position' }),
      fading,
      make(
        'interactor',
        { takeEvent: 'take', releaseEvent: 'give', moveEvent: 'jog' },
        make('interactor-output', { property: 'position', field: 'a b' }),
        fade,
      ),
      taken,
      denied,
    );
    node.dispatch('take');
    expect([taken.heard.length, denied.heard.length]).to.deep.equal([0, 1]);
    fading.set('level', 0);
    node.dispatch('take');
    expect(taken.heard[0].values).to.deep.equal({ position: [0, 0, 0], opacity: 1 });
    node.dispatch('jog', { detail: { a: 4, b: 5 } });
    node.dispatch('jog', { detail: { a: 9, b: 9, quality: 'stale' } });
    fade.set('value', 0.5);
    expect([...placeOf(node), node.props.opacity]).to.deep.equal([4, 5, 0, 0.5]);
    node.dispatch('give');
    expect([...placeOf(node), node.props.opacity]).to.deep.equal([0, 0, 0, 1]);
  });
});
