import { PropertyWriter, RANK } from '../../core/property-writer.js';
import type { SceneNode } from '../../core/node.js';
import { readingOf, type Value } from '../../core/reading.js';
import type { Interactor } from './interactor.js';
import { publicationsOf, type Published } from './published.js';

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

  read(names?: readonly string[]): Record<string, unknown> {
    return Object.fromEntries(
      this.#allowedNames(names).map((name) => [name, this.#currentValue(name)]),
    );
  }

  /** Takes over the properties that the level allows, at their current values. Returns the names that are then held. */
  take(names?: readonly string[]): string[] {
    const requested = this.#allowedNames(names);
    for (const name of requested) {
      const oldHold = this.#holds.get(name);
      if (oldHold?.session === this || !this.#allowedNames([name]).length) continue;
      const levelDifference = oldHold
        ? this.interactor.level - oldHold.session.interactor.level
        : 1;
      if (levelDifference < 0 || (!levelDifference && oldHold?.frozen)) continue;
      const start = this.#currentValue(name);
      const writer = new PropertyWriter(this.node, name, {
        rank: RANK.interactor,
        showsBadge: false,
      });
      this.#holds.set(name, { session: this, writer, start, frozen: false });
      writer.write(readingOf(start));
      oldHold?.writer.release();
      oldHold?.session.interactor.onLost?.(oldHold.session, name);
    }
    return requested.filter((name) => this.#ownHold(name));
  }

  /** Moves the property that an output is matched to. Returns false if this session does not hold that property. */
  move(output: string, value: Value): boolean {
    const { name = '', category, type } = this.matches.get(output) ?? {};
    const hold = this.#ownHold(name);
    if (!hold || typeof value !== type || readingOf(value).value === null) return false;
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
    for (const name of names) {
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
        const matchedNames = [...this.matches.values()].map(({ name }) => name);
        const match = this.properties.find(
          (property) =>
            property.type === type &&
            property.category === category &&
            property.name === (requested ?? property.name) &&
            !matchedNames.includes(property.name),
        );
        if (match && !this.matches.has(output)) this.matches.set(output, match);
      }
    }
    const lost = this.held.filter((name) => !this.#allowedNames([name]).length);
    this.release(lost);
    if (!all.length) this.close();
    for (const name of lost) this.interactor.onLost?.(this, name);
  };

  #setFrozen(names: readonly string[], frozen: boolean): void {
    for (const [name, hold] of this.#holds)
      if (hold.session === this && names.includes(name)) hold.frozen = frozen;
  }

  #ownHold(name: string): Hold | undefined {
    const hold = this.#holds.get(name);
    return hold?.session === this ? hold : undefined;
  }

  #allowedNames(names: readonly string[] = [...this.matches.values()].map(({ name }) => name)) {
    return names.filter((name) => this.properties.some((property) => property.name === name));
  }

  #currentValue(name: string): unknown {
    return this.node.props[name as keyof SceneNode['props']];
  }
}
