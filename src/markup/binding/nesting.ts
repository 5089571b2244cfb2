// Which element belongs to which. The page and the checker both use these rules.

/** Nodes and behaviors form one tree, and sources, groups and tags another. Alarms nest in tags and groups. */
type Tree = 'scene' | 'source' | 'tag';

/**
 * The tree that an element joins, and the tree that continues inside it. Each tree skips the
 * elements of the other trees.
 */
export interface Nesting {
  readonly joins?: Tree;
  readonly holds?: Tree;
}

export const NESTING = {
  none: {},
  node: { joins: 'scene', holds: 'scene' },
  /**
   * A view, an include or a component outside a scene, where it is ordinary content of the page.
   */
  pageContainer: { joins: 'scene' },
  source: { holds: 'source' },
  group: { joins: 'source', holds: 'source' },
  tag: { joins: 'source', holds: 'tag' },
  alarm: { joins: 'tag' },
} as const satisfies Record<string, Nesting>;

/** What the rules need to know about elements `E`. */
export interface ComposedTree<E> {
  /** The parent as rendered, through slots and out of shadow roots. */
  parentOf(element: E): E | undefined;
  nestingOf(element: E): Nesting | undefined;
  /** True for an element whose nodes have no parent outside it, such as a row of a list. */
  isBoundary(element: E): boolean;
}

/** The nearest element above that holds the tree which an element joins. */
export function findParent<E>(
  element: E,
  { joins }: Nesting,
  tree: ComposedTree<E>,
): E | undefined {
  if (!joins) return undefined;
  const accepts = (outer: Nesting) =>
    joins === 'tag' ? outer.joins === 'source' : outer.holds === joins;
  return findAbove(element, joins, tree, accepts);
}

/** A view, an include or a component is a node only inside a scene. */
export function nestingOfContainer<E>(element: E, tree: ComposedTree<E>): Nesting {
  let isInScene = false;
  findAbove(element, 'scene', tree, ({ joins, holds }) => {
    isInScene = holds === 'scene';
    return joins === 'scene';
  });
  return isInScene ? NESTING.node : NESTING.pageContainer;
}

/** A case belongs to the nearest node or tag above it. In a tag or a group, it nests as an alarm does. */
export function nestingOfCase<E>(element: E, tree: ComposedTree<E>): Nesting {
  const holder = findAbove(element, 'scene', tree, ({ holds }) => !!holds);
  return holder && tree.nestingOf(holder)!.joins === 'source' ? NESTING.alarm : NESTING.node;
}

function findAbove<E>(
  element: E,
  joins: Tree,
  tree: ComposedTree<E>,
  test: (nesting: Nesting) => boolean,
): E | undefined {
  for (let above = tree.parentOf(element); above; above = tree.parentOf(above)) {
    if (joins === 'scene' && tree.isBoundary(above)) return undefined;
    const nesting = tree.nestingOf(above);
    if (nesting && test(nesting)) return above;
  }
  return undefined;
}
