import { PropertyWriter, RANK } from '../../core/property-writer.js';
import type { SceneNode } from '../../core/node.js';
import { readingOf, type Value } from '../../core/reading.js';
import type { Interactor } from './interactor.js';
import { publicationsOf, type Published } from './published.js';
import {
  AXES,
  multiply,
  orientationOf,
  toOrientation,
  toPosition,
  type Vector,
} from './vectors.js';

/** A property that a session has taken over. */
interface Hold {
  readonly session: Session;
  readonly writer: PropertyWriter;
  /** The value at take-over. */
  readonly start: unknown;
  frozen: boolean;
}

/** The holds on each node, by property name. A property can have only one holder. */
const holds = new WeakMap<SceneNode, Map<string, Hold>>();

/** The connection of one interactor to one node. With no `names`, a method applies to all matched properties. */
export class Session {
  /** For each output, the property that it moves. */
  readonly matches = new Map<string, Published>();
  /** The node's published properties that the interactor's level allows. */
  properties: readonly Published[] = [];
  closed = false;
  readonly #holds: Map<string, Hold>;

  constructor(
    readonly interactor: Interactor,
    readonly node: SceneNode,
  ) {
    this.#holds = holds.get(node) ?? new Map<string, Hold>();
    holds.set(node, this.#holds);
    publicationsOf(node).watchers.add(this.rematch);
    this.rematch();
  }

  get held(): string[] {
    return [...this.#holds.keys()].filter((name) => this.#ownHold(name));
  }

  /** Whether `take` would get all of these properties. */
  canTake(names?: readonly string[]): boolean {
    const allowed = this.#allowedNames(names);
    return (
      allowed.length >= (names?.length ?? 0) &&
      this.#expand(allowed).every((name) => this.#isFree(name))
    );
  }

  read(names?: readonly string[]): Record<string, unknown> {
    return Object.fromEntries(
      this.#allowedNames(names).map((name) => [name, this.#currentValue(name)]),
    );
  }

  /** Takes over the properties that the level allows, at their current values. Returns the names that are then held. */
  take(names?: readonly string[]): string[] {
    // A position is taken whole, or not at all.
    const requested = this.#allowedNames(names).filter((name) => this.canTake([name]));
    for (const name of this.#expand(requested)) {
      const oldHold = this.#holds.get(name);
      if (oldHold?.session === this || !this.#allowedNames([name]).length) continue;
      if (!this.#isFree(name)) continue;
      const start = this.#currentValue(name);
      const writer = new PropertyWriter(this.node, name, {
        rank: RANK.interactor,
        showsBadge: false,
      });
      this.#holds.set(name, { session: this, writer, start, frozen: false });
      writer.write(readingOf(Array.isArray(start) ? start.join(' ') : start));
      oldHold?.writer.release();
      oldHold?.session.interactor.onLost?.(oldHold.session, name);
    }
    return requested.filter((name) => this.#holdsAll(name));
  }

  /** Moves the property that an output is matched to. Returns false if this session does not hold that property. */
  move(output: string, value: Value | Vector | object): boolean {
    const match = this.matches.get(output);
    if (!match || !this.#holdsAll(match.name)) return false;
    const { name, category, type } = match;
    if (type === 'position') return this.#movePosition(match, toPosition(value));
    if (type === 'orientation') return this.#moveOrientation(match, toOrientation(value));
    const hold = this.#ownHold(name)!;
    if (typeof value !== type || readingOf(value).value === null) return false;
    const relative = category === 'relative' && typeof value === 'number';
    hold.writer.write(readingOf(relative ? Number(hold.start) + value : value));
    return true;
  }

  /** Lets only a higher level take these properties over. This session can still move them. */
  freeze(names = this.held): void {
    this.#setFrozen(names, true);
  }

  unfreeze(names = this.held): void {
    this.#setFrozen(names, false);
  }

  /** Hands properties back, so that they return to their live values. */
  release(names = this.held): void {
    for (const name of this.#expand(names)) {
      const hold = this.#ownHold(name);
      if (hold) this.#holds.delete(name);
      hold?.writer.release();
    }
  }

  close(): void {
    this.closed = true;
    this.properties = [];
    this.matches.clear();
    publicationsOf(this.node).watchers.delete(this.rematch);
    this.interactor.sessions.delete(this);
    this.release();
  }

  /** @internal Matches outputs to properties again, after a change to the level or to what the node publishes. */
  readonly rematch = (): void => {
    if (this.closed) return;
    const { level, outputs } = this.interactor;
    const all = publicationsOf(this.node).properties;
    this.properties = all.filter((property) => property.level <= level);
    const oldMatches = new Map(this.matches);
    this.matches.clear();
    // Outputs that are matched already, or by name, go first, so that no other output takes their property.
    for (const byName of [true, false]) {
      for (const [output, { type, category, property: fixedName }] of Object.entries(outputs)) {
        const requested =
          fixedName ?? (byName ? (oldMatches.get(output)?.name ?? output) : undefined);
        const matchedNames = [...this.matches.values()].flatMap(({ name, axes = [name] }) => axes);
        const match = this.#candidatesFor(category).find(
          (property) =>
            property.type === type &&
            property.category === category &&
            property.name === (requested ?? property.name) &&
            !(property.axes ?? [property.name]).some((name) => matchedNames.includes(name)),
        );
        if (match && !this.matches.has(output)) this.matches.set(output, match);
      }
    }
    const lost = this.held.filter((name) => !this.#allowedNames([name]).length);
    this.release(lost);
    if (!all.length) this.close();
    for (const name of lost) this.interactor.onLost?.(this, name);
  };

  /** The published properties, and a position that is made of the axes in one category. */
  #candidatesFor(category: string): readonly Published[] {
    const parts = this.properties.filter(
      (each) => each.category === category && AXES.some((axis) => axis === each.name),
    );
    if (!parts.length) return this.properties;
    const level = Math.max(...parts.map((part) => part.level));
    const axes = parts.map(({ name }) => name);
    return [...this.properties, { name: 'position', type: 'position', category, level, axes }];
  }

  #movePosition({ axes = [], category }: Published, position: Vector | undefined): boolean {
    for (const [i, component] of position?.entries() ?? []) {
      const hold = axes.includes(AXES[i]!) && this.#ownHold(AXES[i]!);
      if (hold)
        hold.writer.write(
          readingOf(component + (category === 'relative' ? Number(hold.start) : 0)),
        );
    }
    return !!position;
  }

  #moveOrientation({ name, category }: Published, turn: Vector | undefined): boolean {
    if (!turn) return false;
    const { writer, start } = this.#ownHold(name)!;
    const orientation = category === 'relative' ? multiply(turn, start as Vector) : turn;
    writer.write(readingOf(orientation.join(' ')));
    return true;
  }

  /** Replaces `position` with its axes, which are what a session holds. */
  #expand(names: readonly string[]): string[] {
    const matches = [...this.matches.values()];
    return names.flatMap((name) => matches.find((match) => match.name === name)?.axes ?? name);
  }

  #holdsAll(name: string): boolean {
    return this.#expand([name]).every((each) => this.#ownHold(each));
  }

  /** Whether this session holds a property, or may take it from its holder. */
  #isFree(name: string): boolean {
    const hold = this.#holds.get(name);
    if (!hold || hold.session === this) return true;
    const levelDifference = this.interactor.level - hold.session.interactor.level;
    return levelDifference > 0 || (!levelDifference && !hold.frozen);
  }

  #setFrozen(names: readonly string[], frozen: boolean): void {
    for (const [name, hold] of this.#holds)
      if (hold.session === this && this.#expand(names).includes(name)) hold.frozen = frozen;
  }

  #ownHold(name: string): Hold | undefined {
    const hold = this.#holds.get(name);
    return hold?.session === this ? hold : undefined;
  }

  #allowedNames(names: readonly string[] = [...this.matches.values()].map(({ name }) => name)) {
    const allowed = [...this.properties, ...this.matches.values()];
    return names.filter((name) => allowed.some((property) => property.name === name));
  }

  #currentValue(name: string): unknown {
    const { props } = this.node;
    if (name === 'position') return AXES.map((axis) => props[axis]);
    if (name === 'orientation') return orientationOf(props);
    return props[name as keyof SceneNode['props']];
  }
}
