import type { CoreObject } from '../../core/core-object.js';
import { quote } from '../../core/problem.js';
import { isInCascade, MAX_REENTRY } from '../../core/reentry.js';
import { batchTagUpdates, computeAfterTagUpdates, isBatchingTagUpdates } from './batch-updates.js';
import type { TagStore } from './tag-store.js';

/** A computed tag, as its queue sees it. */
export interface Computation extends Pick<CoreObject, 'setFault'> {
  readonly inputs: readonly string[];
  /** Finds out which tags the names in the formula mean. */
  link(): void;
  compute(): void;
  /** Called when each result leads to a new input, through a chain or a script. */
  overflowed(): void;
}

/** How many tags of a cycle its message names. */
const MAX_NAMED = 5;

const queues = new WeakMap<TagStore, ComputeQueue>();

/**
 * Computes the tags of one store, each after all of its inputs. No result then mixes an old value with a new
 * one, which could raise a false alarm.
 */
export class ComputeQueue {
  readonly #byName = new Map<string, Computation>();
  readonly #names = new Map<Computation, string>();
  readonly #unlinked = new Set<Computation>();
  /** Each tag's rank is above the ranks of its inputs. */
  readonly #ranks = new Map<Computation, number>();
  /** The tags to compute, by rank. */
  #due: (Set<Computation> | undefined)[] = [];
  #lowestDue = Infinity;
  #isSorted = true;

  static of(store: TagStore): ComputeQueue {
    if (!queues.has(store)) queues.set(store, new ComputeQueue());
    return queues.get(store)!;
  }

  add(name: string, tag: Computation): void {
    this.#byName.set(name, tag);
    this.#names.set(tag, name);
    this.relink(tag);
  }

  remove(tag: Computation): void {
    const name = this.#names.get(tag)!;
    if (this.#byName.get(name) === tag) this.#byName.delete(name);
    this.#names.delete(tag);
    this.#unlinked.delete(tag);
    this.#isSorted = false;
    computeAfterTagUpdates(this.#run);
  }

  relink(tag: Computation): void {
    this.#unlinked.add(tag);
    this.#isSorted = false;
    this.recompute(tag);
  }

  recompute(tag: Computation): void {
    const rank = this.#ranks.get(tag) ?? 0;
    const due = this.#due[rank] ?? new Set();
    this.#due[rank] = due.add(tag);
    this.#lowestDue = Math.min(this.#lowestDue, rank);
    computeAfterTagUpdates(this.#run);
  }

  /** Computes now what is due, unless an update is only half delivered. */
  readonly refresh = (): void => {
    if (!isBatchingTagUpdates() && !isInCascade()) batchTagUpdates(() => {});
  };

  readonly #run = (): void => {
    const runs = new Map<Computation, number>();
    for (const tag of this.#takeDue()) {
      const count = (runs.get(tag) ?? 0) + 1;
      runs.set(tag, count);
      if (count <= MAX_REENTRY) tag.compute();
      else if (count === MAX_REENTRY + 1) tag.overflowed();
    }
  };

  /** Each result may make further tags due, at any rank. */
  *#takeDue(): Generator<Computation> {
    for (;;) {
      while (!this.#isSorted) this.#sort();
      const rank = this.#lowestDue;
      if (rank >= this.#due.length) return;
      const due = this.#due[rank];
      for (const tag of due ?? []) {
        due!.delete(tag);
        yield tag;
        if (!this.#isSorted || this.#lowestDue < rank) break;
      }
      if (this.#lowestDue === rank && !due?.size) this.#lowestDue++;
    }
  }

  #sort(): void {
    this.#isSorted = true;
    for (const tag of [...this.#unlinked]) {
      this.#unlinked.delete(tag);
      tag.link();
    }
    const cycles = this.#assignRanks();
    const due = this.#due.flatMap((tags) => [...(tags ?? [])]);
    this.#due = [];
    for (const tag of due) if (this.#names.has(tag)) this.recompute(tag);
    for (const tag of [...this.#names.keys()]) {
      const message = cycles.get(tag);
      tag.setFault('(cycle)', message ? { code: 'cycle', message } : undefined);
    }
  }

  /** Searches depth first, with no recursion, as a chain may be long. Returns the tags that close a cycle. */
  #assignRanks(): Map<Computation, string> {
    const ranks = this.#ranks;
    const cycles = new Map<Computation, string>();
    const visited = new Set<Computation>();
    ranks.clear();
    for (const first of this.#names.keys()) {
      const path = visited.has(first) ? [] : [first];
      for (let tag = path[0]; tag; tag = path.at(-1)) {
        visited.add(tag);
        const inputs = tag.inputs.flatMap((input) => this.#byName.get(input) ?? []);
        const unvisited = inputs.find((input) => !visited.has(input));
        if (unvisited) {
          path.push(unvisited);
          continue;
        }
        const onPath = inputs.find((input) => !ranks.has(input));
        if (onPath) cycles.set(tag, this.#describeCycle(path.slice(path.lastIndexOf(onPath))));
        ranks.set(tag, Math.max(-1, ...inputs.map((input) => ranks.get(input) ?? -1)) + 1);
        path.pop();
      }
    }
    return cycles;
  }

  #describeCycle(cycle: readonly Computation[]): string {
    const others = cycle.slice(0, -1).slice(0, MAX_NAMED);
    const names = others.map((tag) => quote(this.#names.get(tag))).join(', ');
    return `formula: the tag depends on itself${names && `, through ${names}`}. Break the cycle.`;
  }
}
