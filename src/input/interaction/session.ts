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

/** One entry for each property, which is why none can have two holders. */
const holds = new WeakMap<SceneNode, Map<string, Hold>>();

/** The connection of one interactor to one node. With no `names`, a method applies to all matched properties. */
export class Session {
  /** For each output, the property that it moves. */
  readonly matches = new Map<string, Published>();
  /** What the node publishes, as far as the interactor's level allows. */
  properties: readonly Published[] = [];
  closed = false;
  readonly #holds: Map<string, Hold>;

  constructor(
    readonly interactor: Interactor,
    readonly node: SceneNode,
  ) {
    this.#holds = holds.get(node) ?? new Map<string, Hold>();
    holds.set(node, this.#holds);
    publicationsOf(node).watchers.add(this.review);
    this.review();
  }

  get held(): string[] {
    return [...this.#holds.keys()].filter((name) => this.#own(name));
  }

  read(names?: readonly string[]): Record<string, unknown> {
    return Object.fromEntries(this.#allowed(names).map((name) => [name, this.#current(name)]));
  }

  /** Takes over the properties that the level allows, at their current values. Returns the names that it then holds. */
  take(names?: readonly string[]): string[] {
    const wanted = this.#allowed(names);
    for (const name of wanted) {
      const before = this.#holds.get(name);
      if (before?.session === this || !this.#allowed([name]).length) continue;
      const levelDifference = before ? this.interactor.level - before.session.interactor.level : 1;
      if (levelDifference < 0 || (!levelDifference && before?.frozen)) continue;
      const start = this.#current(name);
      const writer = new PropertyWriter(this.node, name, {
        rank: RANK.interactor,
        showsBadge: false,
      });
      this.#holds.set(name, { session: this, writer, start, frozen: false });
      writer.write(readingOf(start));
      before?.writer.release();
      before?.session.interactor.onLost?.(before.session, name);
    }
    return wanted.filter((name) => this.#own(name));
  }

  /** Moves the property that an output is matched to. Returns false if it does not hold that. */
  move(output: string, value: Value): boolean {
    const { name = '', category, type } = this.matches.get(output) ?? {};
    const hold = this.#own(name);
    if (!hold || typeof value !== type || readingOf(value).value === null) return false;
    const relative = category === 'relative' && typeof value === 'number';
    hold.writer.write(readingOf(relative ? Number(hold.start) + value : value));
    return true;
  }

  /** Lets only a higher level take these properties over. This session can still move them. */
  freeze(names = this.held): void {
    for (const hold of names.flatMap((name) => this.#own(name) ?? [])) hold.frozen = true;
  }

  unfreeze(names = this.held): void {
    for (const hold of names.flatMap((name) => this.#own(name) ?? [])) hold.frozen = false;
  }

  /** Hands properties back, so that they return to their live values. */
  release(names = this.held): void {
    for (const name of names) {
      const hold = this.#own(name);
      if (hold) this.#holds.delete(name);
      hold?.writer.release();
    }
  }

  close(): void {
    this.closed = true;
    this.properties = [];
    this.matches.clear();
    publicationsOf(this.node).watchers.delete(this.review);
    this.interactor.sessions.delete(this);
    this.release();
  }

  /** @internal Matches outputs to properties again, after a change to the level or to what the node publishes. */
  readonly review = (): void => {
    if (this.closed) return;
    const { level, outputs } = this.interactor;
    const all = publicationsOf(this.node).properties;
    this.properties = all.filter((property) => property.level <= level);
    const former = new Map(this.matches);
    this.matches.clear();
    // Outputs that are matched already, or by name, go first, so that no other output takes their property.
    for (const byName of [true, false]) {
      for (const [output, { type, category, property: only }] of Object.entries(outputs)) {
        const wanted = only ?? (byName ? (former.get(output)?.name ?? output) : undefined);
        const used = [...this.matches.values()].map(({ name }) => name);
        const match = this.properties.find(
          (property) =>
            property.type === type &&
            property.category === category &&
            property.name === (wanted ?? property.name) &&
            !used.includes(property.name),
        );
        if (match && !this.matches.has(output)) this.matches.set(output, match);
      }
    }
    const lost = this.held.filter((name) => !this.#allowed([name]).length);
    this.release(lost);
    if (!all.length) this.close();
    for (const name of lost) this.interactor.onLost?.(this, name);
  };

  #own(name: string): Hold | undefined {
    const hold = this.#holds.get(name);
    return hold?.session === this ? hold : undefined;
  }

  #allowed(names: readonly string[] = [...this.matches.values()].map(({ name }) => name)) {
    return names.filter((name) => this.properties.some((property) => property.name === name));
  }

  #current(name: string): unknown {
    return this.node.props[name as keyof SceneNode['props']];
  }
}
