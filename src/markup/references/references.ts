import { Behavior } from '../../core/behavior.js';
import type { Configurable } from '../../core/configurable.js';
import { batch } from '../../core/lifecycle.js';
import { SceneNode } from '../../core/node.js';
import { quote } from '../../core/problem.js';
import { attributeName, isReference } from '../../core/property.js';
import { didYouMean } from '../../core/suggest.js';
import type { Binding } from '../binding/binding.js';
import { bindingOf } from '../binding/binding-map.js';
import { ElementNode } from '../html/element-node.js';
import { IdFinder } from './find-by-id.js';

interface Reference {
  readonly text: string;
  /** Where the target was last seen. A target in a view is expected to come and go. */
  lastSeenIn?: 'page' | 'view';
  /** What was found when the reference was last reported as broken. This prevents a second report. */
  reportedTarget?: Element | null;
}

/** The references that each binding holds, by property. */
const referencesOf = new WeakMap<Binding, Map<string, Reference>>();
/** For each id, the bindings that refer to it. */
const referrers = new Map<string, Set<Binding>>();
const referencedIds = new WeakMap<Binding, string[]>();
const outdatedReferrers = new Set<Binding>();
const changedIds = new Set<string>();
/** The bindings that refer to a plain element. Such an element does not announce that it was added or removed. */
const plainElementReferrers = new Set<Binding>();
let pageObserver: MutationObserver | undefined;
let hintsLeft = 0;

/** Each suggestion compares many ids, so a page that is full of mistakes gets only the first few. */
export const MAX_HINTS = 20;
export const MAX_HINT_CANDIDATES = 200;

/** Keeps each `#id` attribute pointing at the element that has that id now. */
export const references = {
  /** Sets the text of a reference, or removes the reference with `undefined`. */
  set(referrer: Binding, property: string, text: string | undefined): void {
    const ownReferences = referencesOf.get(referrer) ?? new Map<string, Reference>();
    if (text) ownReferences.set(property, { text });
    else {
      ownReferences.delete(property);
      referrer.object?.setFault(`#${property}`, undefined);
    }
    referencesOf.set(referrer, ownReferences);
    outdatedReferrers.add(referrer);
  },

  /** Drops all the references of a binding whose core object has gone. */
  forget(referrer: Binding): void {
    if (referencesOf.delete(referrer)) outdatedReferrers.add(referrer);
  },

  /** Called when a binding has moved, or its id has changed from `formerId`. */
  moved(binding: Binding, formerId: string): void {
    if (referencesOf.has(binding)) outdatedReferrers.add(binding);
    changedIds.add(formerId).add(binding.element.id);
  },

  /** Looks up every reference whose target may have changed. */
  resolve(): void {
    for (const id of changedIds)
      for (const referrer of referrers.get(id) ?? []) outdatedReferrers.add(referrer);
    changedIds.clear();
    hintsLeft = MAX_HINTS;
    const finder = new IdFinder();
    for (const referrer of outdatedReferrers) {
      outdatedReferrers.delete(referrer);
      plainElementReferrers.delete(referrer);
      const ownReferences = referrer.connected ? [...(referencesOf.get(referrer) ?? [])] : [];
      const ids = ownReferences.map(([, { text }]) => text.slice(1));
      setReferencedIds(referrer, ids);
      for (const [property, reference] of ownReferences)
        lookUp(referrer, property, reference, finder);
    }
    if (!plainElementReferrers.size) pageObserver?.disconnect();
  },
};

function setReferencedIds(referrer: Binding, ids: string[]): void {
  for (const id of referencedIds.get(referrer) ?? []) {
    referrers.get(id)?.delete(referrer);
    if (!referrers.get(id)?.size) referrers.delete(id);
  }
  referencedIds.set(referrer, ids);
  for (const id of ids) referrers.set(id, (referrers.get(id) ?? new Set()).add(referrer));
}

function lookUp(referrer: Binding, property: string, reference: Reference, finder: IdFinder): void {
  const { object, element } = referrer;
  const meta = object?.schema[property];
  if (!object || !meta || !isReference(meta)) return;
  const { text } = reference;
  const found = text.startsWith('#') ? finder.find(element, text.slice(1)) : undefined;
  const target = found && targetIn(found, meta.type);
  if (meta.type !== 'behavior' && !(found && bindingOf(found))) watchPage(referrer, found);
  if (target) reference.lastSeenIn = found.closest('cgi-view') ? 'view' : 'page';
  object.set(property, target ?? null);
  const expected =
    !found &&
    (reference.lastSeenIn === 'view' ? 'surely' : finder.isExpected(element, text.slice(1)));
  // An unread file may hold any id. But an id that is close to an existing one is taken for a typo.
  const isWaitingForView =
    expected === 'surely' || (expected === 'maybe' && !hintFor(element, text));
  if (target || isWaitingForView) {
    delete reference.reportedTarget;
    return object.setFault(`#${property}`, undefined);
  }
  if (reference.reportedTarget === (found ?? null)) return;
  reference.reportedTarget = found ?? null;
  const reason = explainBrokenReference(text, meta.type, found, () => hintFor(element, text));
  const message = `${attributeName(property)}: ${reason}`;
  // A removed target shows nothing, which is harmless. If the target was never found, the intended
  // element may show a wrong value.
  object.setFault(`#${property}`, {
    code: 'broken-reference',
    message,
    harmless: !!reference.lastSeenIn,
  });
}

function targetIn(element: Element, type: string): Configurable | undefined {
  const binding = bindingOf(element);
  const object = binding?.object;
  const isHtml = !binding && element.matches(':defined');
  if (type === 'target') return isHtml ? ElementNode.of(element) : object;
  // In a scene, an HTML element only wraps nodes, and has no behaviors of its own.
  if (type === 'node' && isHtml && !element.closest('cgi-scene')) return ElementNode.of(element);
  return object instanceof (type === 'node' ? SceneNode : Behavior) ? object : undefined;
}

function watchPage(referrer: Binding, found: Element | undefined): void {
  plainElementReferrers.add(referrer);
  pageObserver ??= new MutationObserver((records) => {
    const elementsChanged = records.some(
      ({ type, addedNodes, removedNodes }) =>
        type === 'attributes' ||
        [...addedNodes, ...removedNodes].some((node) => node instanceof Element),
    );
    if (!elementsChanged) return;
    for (const referrer of plainElementReferrers) outdatedReferrers.add(referrer);
    batch(() => references.resolve());
  });
  for (const root of [document, referrer.element.getRootNode()]) {
    pageObserver.observe(root, { subtree: true, childList: true, attributeFilter: ['id'] });
  }
  if (found?.matches(':not(:defined)'))
    void customElements.whenDefined(found.localName).then(() => referrer.moved());
}

/** Returns the reason why a reference does not lead to a target of the required type. */
export function explainBrokenReference(
  text: string,
  type: string,
  found: Pick<Element, 'localName'> | undefined,
  hint: () => string,
): string {
  if (!text.startsWith('#')) return `a reference starts with "#". Write ${quote(`#${text}`)}.`;
  if (found)
    return `${quote(text)} is a <${found.localName}>. Refer to a ${type === 'target' ? 'defined element' : type}.`;
  return `no element has the id ${quote(text)}.${hint()}`;
}

function hintFor(from: Element, text: string): string {
  if (hintsLeft <= 0) return '';
  hintsLeft--;
  const scope = from.closest('cgi-scene') ?? from;
  const candidates = [...scope.querySelectorAll('[id]')].slice(0, MAX_HINT_CANDIDATES);
  const ids = candidates.map(({ id }) => `#${id}`);
  return didYouMean(text, ids);
}
