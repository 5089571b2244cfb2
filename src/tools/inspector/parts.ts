import { Behavior } from '../../core/behavior.js';
import { SceneNode } from '../../core/node.js';
import type { Part } from '../../core/part.js';
import { Binding } from '../../markup/binding/binding.js';
import { placed } from '../../markup/binding/reconcile.js';
import { Instrument } from '../../kit/instrument/instrument.js';

export const isNode = (part: unknown): part is SceneNode => part instanceof SceneNode;
export const isBehavior = (part: unknown): part is Behavior => part instanceof Behavior;
export const isInstrument = (part: unknown): part is Instrument => part instanceof Instrument;
export const isControl = (part: Part): boolean => isNode(part) && part.kind === 'control';

/** The tag that a running part shows or commands. */
export function tagOf({ live, props }: Part): string | undefined {
  const { tag } = props as { tag?: unknown };
  return live && typeof tag === 'string' ? tag : undefined;
}

/** The outermost behavior around one: its handler, its chain or its state machine. */
export const ruleOf = (part: Part): Part => (isBehavior(part.owner) ? ruleOf(part.owner) : part);

/** The binding that made a part. One that a program made has none. */
export const bindingFor = ({ host }: Part): Binding | undefined =>
  host instanceof Binding ? (host as Binding) : undefined;

export const elementFor = (part: Part): HTMLElement | undefined => bindingFor(part)?.element;

/** The scenes on the page, and the nodes and behaviors that stand outside any. */
export function pageRoots(): Part[] {
  const roots = [];
  for (const { part, parent } of placed)
    if (!parent && (isNode(part) || isBehavior(part))) roots.push(part);
  return roots;
}

export const partsIn = (part: Part): Part[] =>
  part.parts.filter((inner) => isNode(inner) || isBehavior(inner));

/** A part's ancestors, from the outermost in, and then the part itself. */
export function pathTo(part: Part): Part[] {
  const path = [];
  for (let on: Part | undefined = part; on; on = on.owner) path.unshift(on);
  return path;
}

/** A part and its descendants, in document order. */
export function* subtreeOf(part: Part): Generator<Part> {
  yield part;
  for (const inner of partsIn(part)) yield* subtreeOf(inner);
}
