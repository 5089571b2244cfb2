import { expect } from 'chai';
import { Behavior, defineBehavior } from 'cgi-elements';
import fc from 'fast-check';
import { behavior, mount, scene } from './support.js';

let onHeard;

defineBehavior(
  'ear',
  class extends Behavior.with({
    name: 'Ear',
    role: 'control',
    properties: { of: { type: 'number' } },
    inputs: ['ping'],
  }) {
    onEvent(event) {
      onHeard(this.props.of, event);
    }
  },
);

const markupOf = (i) => `<cgi-node>${behavior(`ear of="${i}"`)}</cgi-node>`;

/** The tree as lists of numbers. Node 0 is the scene. */
class Model {
  children = [[]];

  parentOf = (node) => this.children.findIndex((list) => list.includes(node));
  up = (node) => (node < 0 ? [] : [node, ...this.up(this.parentOf(node))]);
  down = (node) => [node, ...this.children[node].flatMap(this.down)];
  has = (node) => this.up(node).includes(0);

  put(node, parent) {
    this.children = this.children.map((list) => list.filter((child) => child !== node));
    this.children[node] ??= [];
    if (parent !== undefined) this.children[parent].push(node);
  }

  route(from, strategy) {
    const up = this.up(from);
    return { direct: [from], bubble: up, tunnel: up.toReversed(), broadcast: this.down(from) }[
      strategy
    ];
  }

  /** Makes an edit if it can be made, and tells `mirror` what it did. */
  edit({ kind, subject, place }, mirror = () => {}) {
    const count = this.children.length;
    const [node, parent] = [kind === 'add' ? count : subject % count, place % count];
    const moves = kind !== 'remove';
    if (!node || (kind !== 'add' && !this.has(node)) || !this.has(parent)) return;
    if (kind === 'move' && this.up(parent).includes(node)) return;
    this.put(node, moves ? parent : undefined);
    mirror(node, moves ? parent : undefined);
  }
}

describe('while handlers add, move and remove nodes, an event', () => {
  const edit = fc.record({
    kind: fc.constantFrom('add', 'move', 'remove'),
    subject: fc.nat(),
    place: fc.nat(),
  });
  const scenario = fc.record({
    parents: fc.array(fc.nat(), { minLength: 2, maxLength: 9 }),
    edits: fc.array(fc.array(edit, { maxLength: 3 }), { minLength: 10, maxLength: 10 }),
    stopper: fc.nat(30),
    events: fc.array(
      fc.tuple(fc.nat(), fc.constantFrom('direct', 'bubble', 'tunnel', 'broadcast')),
      { minLength: 1, maxLength: 3 },
    ),
  });

  it('keeps the route that it started with, less those that have gone', async () => {
    const property = fc.asyncProperty(scenario, async ({ parents, edits, stopper, events }) => {
      const { first, wrapper } = await mount(scene(behavior('ear of="0"')));
      const elements = [first];
      const mirror = (node, parent) => {
        if (parent === undefined) return elements[node].remove();
        if (elements[node]) return elements[parent].append(elements[node]);
        elements[parent].insertAdjacentHTML('beforeend', markupOf(node));
        elements[node] = elements[parent].lastElementChild;
      };
      const [model, actual] = [new Model(), new Model()];
      for (const place of parents) {
        model.edit({ kind: 'add', place });
        actual.edit({ kind: 'add', place }, mirror);
      }
      onHeard = (node, event) => {
        event.reply(node);
        for (const change of edits[node] ?? []) actual.edit(change, mirror);
        if (node === stopper) event.stopPropagation();
      };
      try {
        for (const [pick, strategy] of events) {
          const present = model.down(0);
          const from = present[pick % present.length];
          const expected = [];
          for (const node of model.route(from, strategy)) {
            if (!model.has(node)) continue;
            expected.push(node);
            for (const change of edits[node] ?? []) model.edit(change);
            if (node === stopper) break;
          }
          expect(elements[from].dispatch('ping', { strategy }).replies).to.deep.equal(expected);
        }
      } finally {
        wrapper.remove();
      }
    });
    await fc.assert(property, { seed: 3, numRuns: 300, includeErrorInReport: true });
  });
});
