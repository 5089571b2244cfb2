import { holdsItself, MOST_NODES, TOO_MANY } from '../../markup/templates/expansion-limit.js';
import { copiesAround } from './copy.js';
import type { Item } from './item.js';
import { DEEPEST, type Written } from './parse.js';

/** For all the expansions of a page together, each of which may be within its own limit. */
const MOST_IN_ALL = 5 * MOST_NODES;

/** Keeps the templates of one page from making elements without end. */
export class ExpansionLimits {
  /** How many elements each outermost expansion has made. */
  readonly #made = new Map<Item, number>();
  #madeInAll = 0;

  /** Whether an element may make so many copies of some markup. If not, it reports why. */
  admit(item: Item, markup: Written, count: number, name: string | undefined): boolean {
    if (this.#madeInAll > MOST_IN_ALL) return false;
    const around = copiesAround(item);
    if (around.some((copy) => copy.markup === markup)) {
      item.report(holdsItself(name));
      return false;
    }
    if (item.depth > DEEPEST) {
      item.report({
        code: 'limit',
        message: `it is nested more than ${DEEPEST} deep. Flatten the tree.`,
      });
      return false;
    }
    const outermost = around.at(-1)?.maker ?? item;
    const before = this.#made.get(outermost) ?? 0;
    const made = before + count * Math.max(1, markup.size);
    this.#made.set(outermost, made);
    if (made <= MOST_NODES) return this.#spend(item, made - before);
    if (before <= MOST_NODES) outermost.report(TOO_MANY, undefined, outermost.written.at);
    // As on a page, none of it is left.
    outermost.shadow &&= [];
    const own = outermost.children.findIndex(({ copy }) => copy !== outermost.copy);
    if (own >= 0) outermost.children.length = own;
    return false;
  }

  #spend(item: Item, elements: number): boolean {
    if ((this.#madeInAll += elements) <= MOST_IN_ALL) return true;
    item.page.partial = true;
    const message = `the page's templates make more than ${MOST_IN_ALL} elements. The rest are not checked.`;
    item.report({ code: 'limit', message });
    return false;
  }
}
