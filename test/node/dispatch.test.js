import { describe, it } from 'node:test';
import { expect } from 'chai';
import {
  Behavior,
  CheckValueBehavior,
  DispatchBehavior,
  EventHandlerBehavior,
  SceneNode,
  SetBehavior,
} from 'cgi-elements/core';
import fc from 'fast-check';
import { takeProblems, world } from './support.js';

class Listener extends Behavior.with({ name: 'Listener', role: 'control', inputs: ['ping'] }) {}

const listener = (onEvent) => Object.assign(new Listener(), { onEvent });

describe('dispatch with no DOM', () => {
  it('takes the route of its strategy in any tree, up to a stop', () => {
    const strategies = fc.constantFrom('direct', 'bubble', 'tunnel', 'broadcast');
    const scenario = fc.tuple(
      fc.array(fc.nat(), { maxLength: 12 }),
      fc.nat(),
      fc.nat(15),
      strategies,
    );
    const property = fc.property(scenario, ([picks, pick, stopper, strategy]) => {
      const parents = [undefined, ...picks.map((n, i) => n % (i + 1))];
      const nodes = parents.map((_, i) =>
        new SceneNode().append(
          listener((event) => i === stopper && event.stopPropagation()),
          listener((event) => event.reply(i)),
        ),
      );
      parents.forEach((parent, i) => (nodes[parent] ?? world.root).append(nodes[i]));
      const up = (i) => (i === undefined ? [] : [i, ...up(parents[i])]);
      const down = (i) => [i, ...parents.flatMap((parent, j) => (parent === i ? down(j) : []))];
      const from = pick % nodes.length;
      const route = {
        direct: [from],
        bubble: up(from),
        tunnel: up(from).reverse(),
        broadcast: down(from),
      }[strategy];
      expect(nodes[from].dispatch('ping', { strategy })).to.deep.equal({
        stopped: route.includes(stopper),
        replies: route.slice(0, route.indexOf(stopper) + 1 || undefined),
      });
      nodes[0].remove();
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('reaches nothing from a node that is in no scene', () => {
    const node = new SceneNode().append(listener((event) => event.reply(1)));
    expect(node.dispatch('ping').replies).to.be.empty;
  });
});

describe('an event handler', () => {
  const setX = (value) => new SetBehavior({ property: 'x', value });

  function handling(...children) {
    const node = new SceneNode().append(
      new EventHandlerBehavior({ event: 'go' }).append(...children),
    );
    world.root.append(node);
    return node;
  }

  const matches = (props, detail) => {
    const node = handling(new CheckValueBehavior(props), setX(1));
    node.dispatch('go', { detail });
    return node.props.x === 1;
  };

  it('tests all conditions first, wherever they stand, then runs actions in order', () => {
    const node = handling(
      setX(1),
      new CheckValueBehavior({ above: 5 }),
      setX(2),
      new CheckValueBehavior({ below: 9 }),
    );
    node.dispatch('go', { detail: 9 });
    expect(node.props.x).to.equal(0);
    node.dispatch('go', { detail: 7 });
    expect(node.props.x).to.equal(2);
  });

  it('follows a change of its event', () => {
    const node = handling(setX(1));
    node.behaviors[0].set('event', 'other');
    node.dispatch('go');
    expect(node.props.x).to.equal(0);
    node.dispatch('other');
    expect(node.props.x).to.equal(1);
  });

  for (const [props, yes, no] of [
    [{ equals: '5' }, [5, '5.0', { value: 5 }], [6, 'five', undefined]],
    [{ equals: 'true' }, [true, 1, 'ON'], [false, 'off', 'yes', 2]],
    [{ equals: 'false' }, [false, 0, 'off'], [true, '', null, NaN]],
    [{ equals: 'Auto' }, ['Auto', ' Auto '], ['auto', 0]],
    [{ atLeast: 1, atMost: 2 }, [1, '1,5', 2], [0.99, 2.01, 'abc']],
    [{ below: 1 }, [0, -5], [1, '', null, { value: 0, quality: 'stale' }]],
  ]) {
    it(`with check-value ${JSON.stringify(props)} matches only what it should`, () => {
      expect([...yes, ...no].filter((detail) => matches(props, detail))).to.deep.equal(yes);
    });
  }

  it('never matches a tag that is not good', () => {
    const results = ['good', 'uncertain', 'stale', 'bad', 'no-data'].map((quality) => {
      world.tags.set('level', 3, { quality });
      return matches({ tag: 'level', below: 5 });
    });
    expect(results).to.deep.equal([true, false, false, false, false]);
  });

  it('sends on its own value, or the detail that it got', () => {
    const heard = [];
    const target = new SceneNode().append(listener(({ detail }) => heard.push(detail)));
    world.root.append(target);
    handling(
      new DispatchBehavior({ event: 'ping', target, value: 0 }),
      new DispatchBehavior({ event: 'ping', target }),
    ).dispatch('go', { detail: 'passed' });
    expect(heard).to.deep.equal([0, 'passed']);
  });

  it('that sends its own event is stopped as a cycle', async () => {
    handling(...[1, 2].map(() => new DispatchBehavior({ event: 'go' }))).dispatch('go');
    expect((await takeProblems()).map(({ code }) => code)).to.deep.equal(['cycle']);
  });
});
