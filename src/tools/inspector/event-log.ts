import type { Behavior } from '../../core/behavior.js';
import type { Step } from '../../core/dispatch.js';
import type { SceneEvent } from '../../core/event.js';
import type { Part } from '../../core/part.js';
import { wordsOf } from '../../core/problem.js';
import { tagService } from '../../data/tags/tag-store.js';
import type { Interlock } from './interlock.js';
import { elementName, fullName, nameOf, shorten, valueText } from './names.js';
import { isBehavior, tagOf } from './parts.js';

const MOST_EVENTS = 100;
/** Of an event's route, and of what it set off. */
const MOST_LINES = 50;

/** One thing that a behavior did about an event. */
export interface Deed {
  readonly name: string;
  readonly depth: number;
  outcome: string;
  tone: 'done' | 'idle' | 'doubt';
}

/** Holds only words, so that it keeps no removed node alive and tells of things as they were. */
export interface LoggedEvent {
  readonly name: string;
  readonly target: string;
  readonly strategy: string;
  time: number;
  detail: string;
  route: string[];
  readonly deeds: Deed[];
  /** How many stops and deeds were past the limit. */
  omitted: number;
  /** How often it came in a row with nobody to hear it. */
  count: number;
  stoppedBy?: string;
}

/** Records the latest events: their routes, and what each behavior made of them. */
export class EventLog {
  /** The newest first. */
  readonly events: LoggedEvent[] = [];
  paused = false;
  readonly #known = new WeakMap<SceneEvent, LoggedEvent>();
  /** The calls under way, each with the behaviors that it has called in turn. */
  readonly #calls: { event: SceneEvent; called: Set<Part> }[] = [];

  constructor(readonly interlock: Interlock) {}

  stopped(event: SceneEvent, at: EventTarget | null): void {
    const logged = this.#known.get(event);
    const place = at instanceof Element ? elementName(at) : 'the page';
    if (logged) logged.stoppedBy ??= `a listener on ${place}`;
  }

  routed(event: SceneEvent, steps: readonly Step[]): void {
    if (this.paused) return;
    const [last] = this.events;
    const unheard = steps.every(({ behaviors }) => !behaviors.length);
    const repeats = last?.name === event.name && last.target === nameOf(event.node);
    // Or the moves of a pointer would soon push out all else.
    if (unheard && repeats && !last.deeds.length && !last.stoppedBy && !this.#calls.length) {
      Object.assign(last, { count: last.count + 1, time: Date.now(), detail: detailOf(event) });
      this.#known.set(event, last);
      return;
    }
    const logged = this.#entry(event);
    // Input goes down before it comes up, which matters only where something captures it.
    const stops = steps.filter(
      ({ capture, behaviors }) => !capture || behaviors.length || event.strategy === 'tunnel',
    );
    logged.route = stops.slice(0, MOST_LINES).map(({ node }) => nameOf(node));
    logged.omitted += stops.length - logged.route.length;
  }

  call<T>(behavior: Part, hook: string, event: SceneEvent, call: () => T): T {
    if (this.paused || !isBehavior(behavior)) return call();
    const logged = this.#entry(event);
    const depth = this.#calls.filter((outer) => outer.event === event).length;
    const name = fullName(behavior) + (depth ? '' : ` on ${nameOf(behavior.node)}`);
    const deed = add(logged, { name, depth, outcome: 'ran', tone: 'done' });
    const called = new Set<Part>();
    this.#calls.at(-1)?.called.add(behavior);
    this.#calls.push({ event, called });
    try {
      const result = call();
      if (hook === 'onEvent') deed.outcome = 'heard it';
      if (hook === 'test') Object.assign(deed, verdictOf(result, behavior));
      if (this.interlock.refuses(behavior))
        Object.assign(deed, { outcome: 'refused: it has edits', tone: 'doubt' });
      return result;
    } catch (error) {
      Object.assign(deed, { outcome: `threw ${shorten(wordsOf(error))}`, tone: 'doubt' });
      throw error;
    } finally {
      this.#calls.pop();
      if (event.stopped) logged.stoppedBy ??= `${nameOf(behavior)} on ${nameOf(behavior.node)}`;
      for (const child of behavior.children)
        if (!called.has(child) && isRulePart(child)) add(logged, passedOver(child, depth + 1));
    }
  }

  /** The event of a step in a chain has no route, and is first seen when a condition is asked. */
  #entry(event: SceneEvent): LoggedEvent {
    let logged = this.#known.get(event);
    if (logged) return logged;
    const { name, strategy, node } = event;
    logged = {
      name: shorten(`${name}`),
      strategy,
      target: nameOf(node),
      time: Date.now(),
      detail: detailOf(event),
      route: [],
      deeds: [],
      omitted: 0,
      count: 1,
    };
    this.#known.set(event, logged);
    if (this.events.unshift(logged) > MOST_EVENTS) this.events.pop();
    return logged;
  }
}

function add(logged: LoggedEvent, deed: Deed): Deed {
  if (logged.deeds.length < MOST_LINES) logged.deeds.push(deed);
  else logged.omitted++;
  return deed;
}

function verdictOf(result: unknown, condition: Behavior): Pick<Deed, 'outcome' | 'tone'> {
  if (result) return { outcome: 'matched', tone: 'done' };
  const tag = tagOf(condition);
  const reading = tag && condition.service(tagService).get(tag);
  const why = reading
    ? `: it is ${reading.quality === 'good' ? valueText(reading.value) : reading.quality}`
    : '';
  if (result === undefined) return { outcome: `unknown${why}`, tone: 'doubt' };
  return { outcome: `did not match${why}`, tone: 'idle' };
}

const isRulePart = (behavior: Behavior): boolean =>
  !behavior.meta.parents.length && (behavior.plays('condition') || behavior.plays('action'));

function passedOver(behavior: Behavior, depth: number): Deed {
  const name = fullName(behavior);
  if (behavior.sound) return { name, depth, outcome: 'not run', tone: 'idle' };
  const reason = behavior.fault?.message ?? 'a doubtful reading sets it.';
  return { name, depth, outcome: `not run: ${reason}`, tone: 'doubt' };
}

/** Reads no getter, since looking must set nothing off. */
function detailOf({ detail }: SceneEvent): string {
  if (Object(detail) !== detail || Array.isArray(detail)) return valueText(detail);
  if (ArrayBuffer.isView(detail)) return '…';
  const fields = Object.keys(detail as object).slice(0, 8);
  const read = (key: string): unknown => Object.getOwnPropertyDescriptor(detail, key)?.value;
  return fields.map((key) => `${shorten(key)}: ${valueText(read(key))}`).join(', ');
}
