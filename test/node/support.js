import { afterEach, beforeEach } from 'node:test';
import { expect } from 'chai';
import * as core from 'cgi-elements/core';
import {
  Behavior,
  ManualClock,
  Scene,
  setClock,
  tagService,
  TagStore,
  ValueBehavior,
} from 'cgi-elements/core';

/** What each test gets afresh: a clock, a tag store, a scene's root, and the mistakes reported. */
export const world = {};

beforeEach(() => {
  const [clock, tags, scene, problems] = [new ManualClock(), new TagStore(), new Scene(), []];
  setClock(clock);
  scene.root.host = {
    lang: 'en',
    report: (problem) => problems.push(problem),
    service: (service) => (service === tagService ? tags : undefined),
  };
  Object.assign(world, { clock, tags, scene, root: scene.root, problems });
});

// A test that causes a mistake must take it. All others thereby assert that there is none.
afterEach(async () => {
  const problems = await takeProblems();
  world.scene.dispose();
  expect(problems).to.deep.equal([]);
});

export async function takeProblems() {
  await new Promise(setImmediate);
  return world.problems.splice(0);
}

/** Ends a chain, and keeps what arrives. */
export class Sink extends Behavior.with({ name: 'Sink', role: 'value', needsInput: true }) {
  readings = [];

  get last() {
    return this.readings.at(-1);
  }

  process(reading) {
    this.readings.push(reading);
  }
}

/** Starts a chain through some steps. Gives a function that sends a value and returns the result. */
export function through(...steps) {
  const [source, sink] = [new ValueBehavior(), new Sink()];
  world.root.append([source, ...steps].reduceRight((inner, step) => step.append(inner), sink));
  const send = (value, quality = 'good') => {
    source.set('quality', quality);
    source.set('value', value);
    return sink.last;
  };
  return Object.assign(send, { sink });
}

/** Makes a behavior by its type: `make('map', { from, to }, ...children)`. */
export function make(type, props = {}, ...children) {
  const name = type.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase());
  return new core[`${name}Behavior`](props).append(...children);
}

/** Puts a node with these parts in the scene. */
export function nodeWith(...parts) {
  const node = new core.Rect().append(...parts);
  world.root.append(node);
  return node;
}

/** An action that calls a function. */
export const doing = (run) =>
  Object.assign(new (Behavior.with({ name: 'Doing', role: 'action' }))(), { run });

/** A handler that keeps the details of an event in `heard`. */
export function hearing(event, ...conditions) {
  const heard = [];
  const note = doing(({ detail }) => heard.push(detail));
  return Object.assign(make('event-handler', { event }, ...conditions, note), { heard });
}
