import { Behavior } from '../../core/behavior.js';
import { SceneNode } from '../../core/node.js';
import { Source, type SourceType } from '../../data/tags/source.js';
import type { Item } from './item.js';
import { choosePart } from './kinds.js';

/** The elements that hold what comes next, in each of the trees of parts. */
interface Around {
  readonly scene?: Item | undefined;
  readonly source?: SourceType;
  /** A source or a group. */
  readonly group?: Item;
  /** A tag or a group. */
  readonly tag?: Item;
}

/** Gives each element its part and its holder, going by the composed tree, and lists them in order. */
export function nest(top: Item, items: Item[]): void {
  const slotted = new Map<Item, Item[]>();

  function visit(item: Item, around: Around): void {
    if (!item.part) choosePart(item, around.source);
    items.push(item);
    const inside = place(item, around);
    for (const child of composedChildren(item, slotted)) {
      // A row of a list has no parent outside it.
      const fenced = item.matches('cgi-list') && child.copy?.maker === item;
      visit(child, fenced ? { ...inside, scene: undefined } : inside);
    }
  }

  visit(top, {});
}

function place(item: Item, around: Around): Around {
  const { part } = item;
  if (part instanceof SceneNode || part instanceof Behavior) {
    item.holder = around.scene;
    // Outside a scene, a view, an include or a component is a plain part of the page.
    const plain = !around.scene && 'standalone' in (part.constructor as typeof SceneNode).meta;
    return plain ? around : { ...around, scene: item };
  }
  if (part instanceof Source)
    return { ...around, group: item, source: part.constructor as SourceType };
  if (item.matches('cgi-alarm')) item.holder = around.tag;
  if (!item.matches('cgi-tag, cgi-tag-group')) return around;
  item.holder = around.group;
  return item.matches('cgi-tag') ? { ...around, tag: item } : { ...around, tag: item, group: item };
}

/** The elements below as they are rendered, then any that no slot shows. */
function composedChildren(item: Item, slotted: Map<Item, Item[]>): Item[] {
  if (!item.shadow) return slotted.get(item) ?? item.children;
  const slots = slotsIn(item.shadow);
  const unslotted = item.children.filter((child) => {
    const slot = slots.find(
      (each) => (each.getAttribute('name') ?? '') === (child.getAttribute('slot') ?? ''),
    );
    if (slot && !slotted.get(slot)?.push(child)) slotted.set(slot, [child]);
    return !slot;
  });
  return [...item.shadow, ...unslotted];
}

const slotsIn = (items: readonly Item[]): Item[] =>
  items.flatMap((item) => [...(item.matches('slot') ? [item] : []), ...slotsIn(item.children)]);
