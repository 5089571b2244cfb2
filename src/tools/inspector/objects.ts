import { Behavior } from '../../core/behavior.js';
import { SceneNode } from '../../core/node.js';
import type { CoreObject } from '../../core/core-object.js';
import { Binding } from '../../markup/binding/binding.js';
import { placed } from '../../markup/binding/reconcile.js';
import { Instrument } from '../../kit/instrument/instrument.js';

export const isNode = (object: unknown): object is SceneNode => object instanceof SceneNode;
export const isBehavior = (object: unknown): object is Behavior => object instanceof Behavior;
export const isInstrument = (object: unknown): object is Instrument => object instanceof Instrument;
export const isControl = (object: CoreObject): boolean =>
  isNode(object) && object.kind === 'control';

/** The tag that a running core object shows or commands. */
export function tagOf({ live, props }: CoreObject): string | undefined {
  const { tag } = props as { tag?: unknown };
  return live && typeof tag === 'string' ? tag : undefined;
}

/** A behavior's rule is its outermost ancestor behavior: a handler, a chain or a state machine. */
export const ruleOf = (object: CoreObject): CoreObject =>
  isBehavior(object.owner) ? ruleOf(object.owner) : object;

/** The binding that made a core object. A core object that a script made has no binding. */
export const bindingFor = ({ host }: CoreObject): Binding | undefined =>
  host instanceof Binding ? (host as Binding) : undefined;

export const elementFor = (object: CoreObject): HTMLElement | undefined =>
  bindingFor(object)?.element;

/** The scenes on the page, and the nodes and behaviors that are outside any scene. */
export function pageRoots(): CoreObject[] {
  const roots = [];
  for (const { object, parent } of placed)
    if (!parent && (isNode(object) || isBehavior(object))) roots.push(object);
  return roots;
}

export const childObjectsOf = (object: CoreObject): CoreObject[] =>
  object.childObjects.filter((child) => isNode(child) || isBehavior(child));

/** A core object's ancestors, from the outermost in, and then the core object itself. */
export function pathTo(object: CoreObject): CoreObject[] {
  const path = [];
  for (let next: CoreObject | undefined = object; next; next = next.owner) path.unshift(next);
  return path;
}

/** A core object and its descendants, in document order. */
export function* subtreeOf(object: CoreObject): Generator<CoreObject> {
  yield object;
  for (const child of childObjectsOf(object)) yield* subtreeOf(child);
}
