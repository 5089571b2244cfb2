import type { Behavior } from '../../core/behavior.js';
import type { RouteStep } from '../../core/dispatch.js';
import type { SceneEvent } from '../../core/event.js';
import type { CoreObject } from '../../core/core-object.js';
import { messageOf } from '../../core/problem.js';
import { tagService } from '../../data/tags/tag-store.js';
import type { Interlock } from './interlock.js';
import { elementName, fullName, nameOf, shorten, valueText } from './names.js';
import { isBehavior, tagOf } from './objects.js';

const MAX_EVENTS = 100;
/** The most nodes of a route, and the most trace entries, that are kept for one event. */
const MAX_LINES = 50;

/** What one behavior did in response to an event. */
export interface TraceEntry {
  readonly name: string;
  readonly depth: number;
  outcome: string;
  tone: 'done' | 'idle' | 'problem';
}

/**
 * The record of one event. It holds only text, so that it keeps no removed node alive and does not
 * change afterwards.
 */
export interface LoggedEvent {
  readonly name: string;
  readonly target: string;
  readonly strategy: string;
  time: number;
  detail: string;
  route: string[];
  readonly trace: TraceEntry[];
  /** How many nodes and trace entries were left out. */
  omitted: number;
  /** How often the event came in a row with no behavior listening. */
  count: number;
  stoppedBy?: string;
}

/** Records the latest events: their routes, and what each behavior did. */
export class EventLog {
  /** The newest first. */
  readonly events: LoggedEvent[] = [];
  paused = false;
  readonly #records = new WeakMap<SceneEvent, LoggedEvent>();
  /** The stack of running hooks, each with the behaviors that the hook has called. */
  readonly #calls: { event: SceneEvent; called: Set<CoreObject> }[] = [];

  constructor(readonly interlock: Interlock) {}

  stopped(event: SceneEvent, at: EventTarget | null): void {
    const logged = this.#records.get(event);
    const listener = at instanceof Element ? elementName(at) : 'the page';
    if (logged) logged.stoppedBy ??= `a listener on ${listener}`;
  }

  routed(event: SceneEvent, steps: readonly RouteStep[]): void {
    if (this.paused) return;
    const [last] = this.events;
    const hasNoListener = steps.every(({ behaviors }) => !behaviors.length);
    const isRepeat = last?.name === event.name && last.target === nameOf(event.node);
    // Repeats are counted, or pointer moves would soon push every other event out of the log.
    if (hasNoListener && isRepeat && !last.trace.length && !last.stoppedBy && !this.#calls.length) {
      Object.assign(last, { count: last.count + 1, time: Date.now(), detail: detailOf(event) });
      this.#records.set(event, last);
      return;
    }
    const logged = this.#recordOf(event);
    // The capture phase is listed only where a behavior listens to it.
    const listedSteps = steps.filter(
      ({ capture, behaviors }) => !capture || behaviors.length || event.strategy === 'tunnel',
    );
    logged.route = listedSteps.slice(0, MAX_LINES).map(({ node }) => nameOf(node));
    logged.omitted += listedSteps.length - logged.route.length;
  }

  call<T>(behavior: CoreObject, hook: string, event: SceneEvent, call: () => T): T {
    if (this.paused || !isBehavior(behavior)) return call();
    const logged = this.#recordOf(event);
    const depth = this.#calls.filter((outer) => outer.event === event).length;
    const name = fullName(behavior) + (depth ? '' : ` on ${nameOf(behavior.node)}`);
    const entry: TraceEntry = { name, depth, outcome: 'ran', tone: 'done' };
    addTraceEntry(logged, entry);
    const called = new Set<CoreObject>();
    this.#calls.at(-1)?.called.add(behavior);
    this.#calls.push({ event, called });
    try {
      const result = call();
      if (hook === 'onEvent') entry.outcome = 'heard it';
      if (hook === 'test') Object.assign(entry, conditionOutcome(result, behavior));
      if (this.interlock.refuses(behavior))
        Object.assign(entry, { outcome: 'refused: it has edits', tone: 'problem' });
      return result;
    } catch (error) {
      Object.assign(entry, { outcome: `threw ${shorten(messageOf(error))}`, tone: 'problem' });
      throw error;
    } finally {
      this.#calls.pop();
      if (event.stopped) logged.stoppedBy ??= `${nameOf(behavior)} on ${nameOf(behavior.node)}`;
      for (const child of behavior.children)
        if (!called.has(child) && isRuleChild(child))
          addTraceEntry(logged, skippedEntry(child, depth + 1));
    }
  }

  /** Finds or adds the log's record of an event. An event inside a chain has no route, and is first seen when a condition is tested. */
  #recordOf(event: SceneEvent): LoggedEvent {
    let logged = this.#records.get(event);
    if (logged) return logged;
    const { name, strategy, node } = event;
    logged = {
      name: shorten(`${name}`),
      strategy,
      target: nameOf(node),
      time: Date.now(),
      detail: detailOf(event),
      route: [],
      trace: [],
      omitted: 0,
      count: 1,
    };
    this.#records.set(event, logged);
    this.events.unshift(logged);
    if (this.events.length > MAX_EVENTS) this.events.pop();
    return logged;
  }
}

function addTraceEntry(logged: LoggedEvent, entry: TraceEntry): void {
  if (logged.trace.length < MAX_LINES) logged.trace.push(entry);
  else logged.omitted++;
}

function conditionOutcome(
  result: unknown,
  condition: Behavior,
): Pick<TraceEntry, 'outcome' | 'tone'> {
  if (result) return { outcome: 'matched', tone: 'done' };
  const tag = tagOf(condition);
  const reading = tag && condition.service(tagService).get(tag);
  const suffix = reading
    ? `: it is ${reading.quality === 'good' ? valueText(reading.value) : reading.quality}`
    : '';
  if (result === undefined) return { outcome: `unknown${suffix}`, tone: 'problem' };
  return { outcome: `did not match${suffix}`, tone: 'idle' };
}

const isRuleChild = (behavior: Behavior): boolean =>
  !behavior.meta.parents.length && (behavior.hasRole('condition') || behavior.hasRole('action'));

function skippedEntry(behavior: Behavior, depth: number): TraceEntry {
  const name = fullName(behavior);
  if (behavior.isReliable) return { name, depth, outcome: 'not run', tone: 'idle' };
  const reason =
    behavior.fault?.message ?? 'a reading that is not good sets one of its properties.';
  return { name, depth, outcome: `not run: ${reason}`, tone: 'problem' };
}

/**
 * The `detail` of an event as text. No getter is called, because inspecting must have no side
 * effects.
 */
function detailOf({ detail }: SceneEvent): string {
  if (Object(detail) !== detail || Array.isArray(detail)) return valueText(detail);
  if (ArrayBuffer.isView(detail)) return '…';
  const fields = Object.keys(detail as object).slice(0, 8);
  const read = (key: string): unknown => Object.getOwnPropertyDescriptor(detail, key)?.value;
  return fields.map((key) => `${shorten(key)}: ${valueText(read(key))}`).join(', ');
}
