import { type Problem, quote } from '../../core/problem.js';
import { findDefinition, type Definitions } from './definitions.js';
import {
  type BaseInstance,
  contentOf,
  itemsIn,
  lengthOfRange,
  type MarkupElement,
  type MarkupParent,
} from './expansion.js';

export const MAX_NODES = 100_000;
/** The most blocks and components that may be inside one another. */
const MAX_USE_DEPTH = 512;

/** The fields of a block or a component that its size depends on. */
interface Expandable {
  readonly name: string;
  readonly markup: MarkupParent | undefined;
}

interface Expansion {
  /** The element that is about to copy the template. */
  readonly element: MarkupElement;
  readonly template: MarkupParent;
  readonly count: number;
  /** The `src` of the file that the template came from. */
  readonly origin: string | undefined;
  /** The instances that contain the element, also through shadow roots, from the innermost out. */
  readonly outerInstances: readonly BaseInstance[];
  readonly definitions: Definitions<Expandable>;
}

interface ExpansionCheck {
  /** The number of such copies on the page, counting the repeats around them. */
  readonly copies: number;
  readonly problem?: Problem;
  /** For a block or a component that contains itself, the use inside a template that closes the cycle. */
  readonly cyclicUse?: MarkupElement;
}

/** Finds out, before any element is made, whether copies of a template would be too many or never end. */
export function checkExpansion(expansion: Expansion): ExpansionCheck {
  const { element, template, count, origin, outerInstances, definitions } = expansion;
  const [parent] = outerInstances;
  // A file's size is unknown until it has loaded, so each element counts the others that load the same file.
  const sameSourceCount = origin && parent?.countWithSource(element.getAttribute('src') ?? '');
  const copies = count * (parent?.options.copies ?? 1) * (sameSourceCount || 1);
  const size = new ElementCounter(definitions, element).count(template);
  if (typeof size !== 'number') return { copies, ...size };
  if (origin && outerInstances.some(({ options }) => options.origin === origin))
    return { copies, problem: cycleProblem(origin) };
  if (copies * Math.max(1, size) <= MAX_NODES) return { copies };
  const message = `the template would make more than ${MAX_NODES} nodes. Use fewer copies, or a smaller template.`;
  return { copies, problem: { code: 'limit', message } };
}

const cycleProblem = (name: string): Problem => ({
  code: 'cycle',
  message: `${quote(name)} contains itself. Break the cycle.`,
});

/** The reason why the elements of some markup cannot be counted. */
type CountFailure = Omit<ExpansionCheck, 'copies'>;

const TOO_DEEP: Problem = {
  code: 'limit',
  message: `blocks and components are nested more than ${MAX_USE_DEPTH} deep. Flatten the tree.`,
};

/** Counts the elements that markup expands to, with its repeats, views, blocks and components. */
class ElementCounter {
  readonly #definitions: Definitions<Expandable>;
  readonly #sizes = new Map<Expandable, number>();
  readonly #beingCounted = new Set<Expandable | undefined>();

  /** `owner` is the element whose template is counted. */
  constructor(definitions: Definitions<Expandable>, owner: MarkupElement) {
    this.#definitions = definitions;
    this.#beingCounted.add(findDefinition(owner, definitions));
  }

  count(markup: MarkupParent): number | CountFailure {
    let sum = 0;
    const parents: (MarkupElement | undefined)[] = [undefined];
    for (const parent of parents) {
      for (const element of (parent ?? markup).children) {
        const content = contentOf(element);
        const inner = content ? this.#countTemplate(content, parent) : this.#countUse(element);
        if (typeof inner !== 'number') return inner;
        sum += 1 + inner;
        parents.push(element);
      }
    }
    return sum;
  }

  #countUse(element: MarkupElement): number | CountFailure {
    const definition = findDefinition(element, this.#definitions);
    if (!definition?.markup) return 0;
    if (this.#beingCounted.has(definition))
      return { problem: cycleProblem(definition.name), cyclicUse: element };
    if (this.#beingCounted.size > MAX_USE_DEPTH) return { problem: TOO_DEEP };
    this.#beingCounted.add(definition);
    const size = this.#sizes.get(definition) ?? this.count(definition.markup);
    this.#beingCounted.delete(definition);
    if (typeof size === 'number') this.#sizes.set(definition, size);
    return size;
  }

  #countTemplate(content: MarkupParent, owner: MarkupElement | undefined): number | CountFailure {
    if (owner?.localName !== 'cgi-repeat' && owner?.localName !== 'cgi-view') return 0;
    const size = this.count(content);
    return typeof size !== 'number' ? size : Math.max(1, size) * repeatCountOf(owner);
  }
}

/** A count that depends on a placeholder is taken as 1, and is checked again once it is filled in. */
function repeatCountOf(repeat: MarkupElement): number {
  const number = (name: string) => Number(repeat.getAttribute(name) || 1);
  const items = itemsIn(repeat.getAttribute('items')?.replace(/\{.*/s, ''));
  const range = lengthOfRange(number('from'), number('to'), number('step') || NaN);
  const count = items?.length ?? (repeat.getAttribute('to') ? range : number('count'));
  return count > 1 ? count : 1;
}
