import { Behavior } from '../../core/behavior.js';
import { SceneNode } from '../../core/node.js';
import {
  type ComposedTree,
  findParent,
  NESTING,
  type Nesting,
  nestingOfCase,
  nestingOfContainer,
} from '../../markup/binding/nesting.js';
import { sourceTypeAround } from '../../markup/tag-elements.js';
import type { CheckedElement } from './checked-element.js';
import { chooseObject } from './objects.js';

const NESTING_BY_NAME = new Map<string, Nesting>([
  ['cgi-source', NESTING.source],
  ['cgi-tag-group', NESTING.group],
  ['cgi-tags', NESTING.group],
  ['cgi-tag', NESTING.tag],
  ['cgi-alarm', NESTING.alarm],
]);

/** On a page, each row of a list is wrapped in an element. This class represents that wrapper. */
class ListRow {
  constructor(readonly list: CheckedElement) {}
}

type TreeNode = CheckedElement | ListRow;

/** Gives each element its core object and its parent. Returns the elements in the order of the composed tree. */
export function linkToParents(root: CheckedElement): CheckedElement[] {
  const elements: CheckedElement[] = [];
  const slotted = new Map<CheckedElement, CheckedElement[]>();
  const composedParents = new Map<CheckedElement, TreeNode>();
  const tree: ComposedTree<TreeNode> = {
    parentOf: (node) => (node instanceof ListRow ? node.list : composedParents.get(node)),
    nestingOf: (node) => (node instanceof ListRow ? undefined : node.nesting),
    isBoundary: (node) => node instanceof ListRow,
  };
  function visit(element: CheckedElement): void {
    elements.push(element);
    attach(element, tree);
    for (const child of composedChildren(element, slotted)) {
      const isRow = element.matches('cgi-list') && child.instance?.templateOwner === element;
      composedParents.set(child, isRow ? new ListRow(element) : element);
      visit(child);
    }
  }
  visit(root);
  return elements;
}

function attach(element: CheckedElement, tree: ComposedTree<TreeNode>): void {
  const setNesting = (nesting: Nesting) => {
    element.nesting = nesting;
    element.parent = findParent<TreeNode>(element, nesting, tree) as CheckedElement | undefined;
  };
  // The kind of a tag or a group depends on its source, so its parent must be known first.
  setNesting(NESTING_BY_NAME.get(element.localName) ?? NESTING.none);
  if (!element.object) chooseObject(element, sourceTypeAround(element));
  const { object } = element;
  if (!(object instanceof SceneNode || object instanceof Behavior)) return;
  if (element.matches('cgi-case')) return setNesting(nestingOfCase<TreeNode>(element, tree));
  const isContainer = 'standalone' in (object.constructor as typeof SceneNode).meta;
  setNesting(isContainer ? nestingOfContainer<TreeNode>(element, tree) : NESTING.node);
}

/** Assigns slots as a browser does. Returns the children as rendered, then those that no slot shows. */
function composedChildren(
  element: CheckedElement,
  slotted: Map<CheckedElement, CheckedElement[]>,
): CheckedElement[] {
  if (!element.shadow) return slotted.get(element) ?? element.children;
  const slots = slotsIn(element.shadow);
  const unslotted: CheckedElement[] = [];
  for (const child of element.children) {
    const name = child.getAttribute('slot') ?? '';
    const slot = slots.find((each) => (each.getAttribute('name') ?? '') === name);
    if (!slot) unslotted.push(child);
    else if (slotted.has(slot)) slotted.get(slot)!.push(child);
    else slotted.set(slot, [child]);
  }
  return [...element.shadow, ...unslotted];
}

const slotsIn = (elements: readonly CheckedElement[]): CheckedElement[] =>
  elements.flatMap((element) => [
    ...(element.matches('slot') ? [element] : []),
    ...slotsIn(element.children),
  ]);
