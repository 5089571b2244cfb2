import { Behavior } from '../../core/behavior.js';
import { captureCause } from '../../core/operator-input.js';
import { type Cancel, now, Timer } from '../../core/clock.js';
import { SceneEvent } from '../../core/event.js';
import { markForUpdate } from '../../core/lifecycle.js';
import { quote } from '../../core/problem.js';
import { NO_DATA, readingOf } from '../../core/reading.js';
import { MAX_REENTRY } from '../../core/reentry.js';
import { startUp } from '../../core/start-up.js';
import { didYouMean } from '../../core/suggest.js';
import { dispatchFrom } from '../shared/events.js';
import { applyRule, runActions, evaluateAll } from '../shared/rule.js';
import { GoToBehavior } from './go-to.js';
import { OnEntryBehavior } from './on-entry.js';
import { OnExitBehavior } from './on-exit.js';
import { StateBehavior, statesIn } from './state.js';
import type { Stateful } from './stateful.js';

const allStatesIn = (owner: Behavior): StateBehavior[] =>
  statesIn(owner).flatMap((state) => [state, ...allStatesIn(state)]);

const exitsOf = (owner: Behavior) =>
  owner.children.filter((child) => child instanceof GoToBehavior);

export class StateMachineBehavior
  extends Behavior.with({
    name: 'State machine',
    role: 'control',
    children: ['value'],
    category: 'State machines',
    description:
      'Has one active state, and passes the name of that state to the nested chains. Outside a scene, the machine serves the whole page.',
    outputs: ['state-changed'],
  })
  implements Stateful
{
  /** The active states, from the outermost in, each with the time at which it was entered. */
  readonly #active = new Map<StateBehavior, number>();
  /** Timed exits that were due, but whose conditions did not match. */
  readonly #expiredExits = new Set<GoToBehavior>();
  readonly #steps: (() => void)[] = [];
  /** A timed exit has the same cause, an operator or a value, as the entry into its state. */
  #withCause = captureCause();
  readonly #timer = new Timer(() =>
    this.#withCause(() => this.#queue(() => this.#takeTimedExit())),
  );
  #listening: Cancel[] = [];
  #started = false;
  #stepping = false;

  /** The name of the innermost active state. */
  get state(): string | undefined {
    return this.#leaf?.props.name;
  }

  get stateNames(): string[] {
    return allStatesIn(this)
      .map(({ props }) => props.name)
      .filter((name) => name !== undefined);
  }

  isIn(state: string): boolean | undefined {
    return this.isReliable && this.#started
      ? [...this.#active.keys()].some(({ props }) => props.name === state)
      : undefined;
  }

  switchState(state: string, on: boolean): string | undefined {
    if (!on) return 'a state machine leaves a state only by entering another. Remove the mode.';
    this.#queue(() => this.isIn(state) || this.#goTo(this.#stateNamed(state), this.#ownEvent()));
  }

  /** @internal Called whenever states or exits have been added, removed or changed. */
  override afterStart(): void {
    super.afterStart();
    const states = allStatesIn(this);
    const exits = [this, ...states].flatMap(exitsOf);
    this.#checkNames(states, exits);
    for (const cancel of this.#listening) cancel();
    this.#listening = [];
    for (const { props } of exits) if (props.event) this.#listening.push(this.listen(props.event));
    for (const state of this.#active.keys())
      if (!states.includes(state)) this.#active.delete(state);
    startUp('machines', this.#start, this);
  }

  /** @internal */
  override childObjectsChanged(): void {
    super.childObjectsChanged();
    if (this.live) markForUpdate(this);
  }

  override onEvent(event: SceneEvent): void {
    this.#queue(() => {
      const exits = this.#exits.filter(({ props }) => props.event === event.name);
      const exit = exits.find((candidate) => candidate.isReliable && evaluateAll(candidate, event));
      if (exit) this.#goTo(this.#stateNamed(exit.props.state), event, exit);
    });
  }

  override dispose(): void {
    this.#timer.stop();
    this.#active.clear();
    this.#steps.length = 0;
    this.#started = false;
  }

  /** Steps that were queued before the start run after the initial state has been entered. */
  readonly #start = (): void => {
    const earlySteps = this.#started ? [] : this.#steps.splice(0);
    this.#started = this.live;
    for (const step of [() => this.#enterInitialStates(this.#ownEvent()), ...earlySteps])
      this.#queue(step);
  };

  get #leaf(): StateBehavior | undefined {
    return [...this.#active.keys()].at(-1);
  }

  /** The exits of the active states, innermost first. */
  get #exits(): GoToBehavior[] {
    return [this, ...this.#active.keys()].reverse().flatMap(exitsOf);
  }

  #stateNamed(name: string | undefined): StateBehavior | undefined {
    return allStatesIn(this).find(({ props }) => props.name === name);
  }

  #ownEvent(name = 'state-changed'): SceneEvent {
    return new SceneEvent(name, this.node, 'direct', undefined);
  }

  #checkNames(states: StateBehavior[], exits: GoToBehavior[]): void {
    const names = this.stateNames;
    for (const state of states) {
      const message = `the state ${quote(state.props.name)} is already in this machine. Rename one of the states.`;
      const isFirst = this.#stateNamed(state.props.name) === state;
      state.setFault('(name)', isFirst ? undefined : { code: 'duplicate', message });
    }
    for (const exit of exits) {
      const { state = '' } = exit.props;
      const message = `the state machine has no state ${quote(state)}.${didYouMean(state, names)}`;
      const isKnown = !state || names.includes(state);
      exit.setFault('(state)', isKnown ? undefined : { code: 'broken-reference', message });
    }
  }

  /** Runs to completion: one change of state ends before the next starts, whatever its actions trigger. */
  #queue(step: () => void): void {
    const withCause = captureCause();
    this.#steps.push(() => withCause(step));
    if (this.#stepping || !this.#started) return;
    this.#stepping = true;
    for (const [count, next] of this.#steps.entries()) {
      if (count === MAX_REENTRY) {
        const message = `one change of state led to ${MAX_REENTRY} more. Break the cycle.`;
        this.report({ code: 'cycle', message });
        break;
      }
      if (this.isReliable) this.guard('onEvent', next);
    }
    this.#steps.length = 0;
    this.#stepping = false;
    this.#timer.start(
      this.live ? Math.min(...this.#exits.map((exit) => this.#dueTimeOf(exit))) : Infinity,
    );
  }

  #dueTimeOf(exit: GoToBehavior): number {
    const since = this.#active.get(exit.parent as StateBehavior) ?? this.#active.get(this.#leaf!);
    const isPending = this.isReliable && exit.isReliable && !this.#expiredExits.has(exit);
    return isPending ? (since ?? Infinity) + (exit.props.delay ?? Infinity) : Infinity;
  }

  #takeTimedExit(): void {
    const event = this.#ownEvent('timer');
    // Timers may fire slightly early.
    const dueExits = this.#exits.filter((exit) => this.#dueTimeOf(exit) <= now() + 0.5);
    for (const exit of dueExits) {
      this.#expiredExits.add(exit);
      if (evaluateAll(exit, event))
        return this.#goTo(this.#stateNamed(exit.props.state), event, exit);
    }
  }

  #goTo(target: StateBehavior | undefined, event: SceneEvent, exit?: GoToBehavior): void {
    if (!target) return;
    const previous = this.state;
    const ancestors = target.lineage.slice(1);
    for (const state of [...this.#active.keys()].reverse()) {
      if (ancestors.includes(state)) break;
      this.#runHandlers(state, OnExitBehavior, event);
      this.#active.delete(state);
    }
    if (exit) runActions(exit, event);
    for (const state of target.lineage.reverse())
      if (!this.#active.has(state)) this.#enter(state, event);
    this.#enterInitialStates(event);
    const { state } = this;
    dispatchFrom(this, 'state-changed', { state, value: state, previous });
  }

  /** Enters initial states until the active state has no substates. */
  #enterInitialStates(event: SceneEvent): void {
    let inner = statesIn(this.#leaf ?? this);
    while (inner.length && this.live) {
      this.#enter(inner.find(({ props }) => props.initial) ?? inner[0]!, event);
      inner = statesIn(this.#leaf ?? this);
    }
    const { state } = this;
    if (state !== this.output?.value) this.emit(state ? readingOf(state) : NO_DATA);
  }

  #enter(state: StateBehavior, event: SceneEvent): void {
    this.#active.set(state, now());
    this.#withCause = captureCause();
    for (const exit of [state, this].flatMap(exitsOf)) this.#expiredExits.delete(exit);
    this.#runHandlers(state, OnEntryBehavior, event);
  }

  #runHandlers(state: StateBehavior, kind: typeof OnEntryBehavior, event: SceneEvent): void {
    for (const child of state.children) if (child instanceof kind) applyRule(child, event);
  }
}
