import { Behavior } from '../../core/behavior.js';
import type { Configurable } from '../../core/configurable.js';
import { batch } from '../../core/lifecycle.js';
import { SceneNode } from '../../core/node.js';
import { quote } from '../../core/problem.js';
import { attributeName, isReference } from '../../core/property.js';
import { didYouMean } from '../../core/suggest.js';
import type { Binding } from '../binding/binding.js';
import { bindingOf } from '../binding/binding-map.js';
import { IdFinder } from './find-by-id.js';
import { PageTarget } from './page-target.js';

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
const awaitedIds = new WeakMap<Binding, string[]>();
const outdated = new Set<Binding>();
const changedIds = new Set<string>();
/** The bindings that refer to a plain element. Such an element does not announce that it was added or removed. */
const onPlainElements = new Set<Binding>();
let pageChanges: MutationObserver | undefined;
let hintsLeft = 0;

/** Each suggestion compares many ids, so a page that is full of mistakes gets only the first few. */
export const MOST_HINTS = 20;
export const MOST_SUGGESTED_FROM = 200;

/** Keeps `#id` attributes pointing at whatever has that id now. */
interface References {
  /** Sets the text of a reference, or removes the reference with `undefined`. */
  set(holder: Binding, property: string, text: string | undefined): void;
  /** Drops all the references of a binding whose core object has gone. */
  forget(holder: Binding): void;
  /** Called when a binding has moved, or its id has changed from `formerId`. */
  moved(binding: Binding, formerId: string): void;
  /** Looks up every reference whose target may have changed. */
  resolve(): void;
}

export const references: References = {
  set(holder, property, text) {
    const own = referencesOf.get(holder) ?? new Map<string, Reference>();
    if (text) own.set(property, { text });
    else {
      own.delete(property);
      holder.object?.setFault(`#${property}`, undefined);
    }
    referencesOf.set(holder, own);
    outdated.add(holder);
  },

  forget(holder) {
    if (referencesOf.delete(holder)) outdated.add(holder);
  },

  moved(binding, formerId) {
    if (referencesOf.has(binding)) outdated.add(binding);
    changedIds.add(formerId).add(binding.element.id);
  },

  resolve() {
    for (const id of changedIds) for (const holder of referrers.get(id) ?? []) outdated.add(holder);
    changedIds.clear();
    hintsLeft = MOST_HINTS;
    const finder = new IdFinder();
    for (const holder of outdated) {
      outdated.delete(holder);
      onPlainElements.delete(holder);
      const own = holder.connected ? [...(referencesOf.get(holder) ?? [])] : [];
      awaitIds(
        holder,
        own.map(([, { text }]) => text.slice(1)),
      );
      for (const [property, reference] of own) lookUp(holder, property, reference, finder);
    }
    if (!onPlainElements.size) pageChanges?.disconnect();
  },
};

function awaitIds(holder: Binding, ids: string[]): void {
  for (const id of awaitedIds.get(holder) ?? []) {
    referrers.get(id)?.delete(holder);
    if (!referrers.get(id)?.size) referrers.delete(id);
  }
  awaitedIds.set(holder, ids);
  for (const id of ids) referrers.set(id, (referrers.get(id) ?? new Set()).add(holder));
}

function lookUp(holder: Binding, property: string, reference: Reference, finder: IdFinder): void {
  const { object, element } = holder;
  const meta = object?.schema[property];
  if (!object || !meta || !isReference(meta)) return;
  const { text } = reference;
  const found = text.startsWith('#') ? finder.find(element, text.slice(1)) : undefined;
  const target = found && targetIn(found, meta.type);
  if (meta.type === 'target' && !(found && bindingOf(found))) watchPage(holder, found);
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
  const message = `${attributeName(property)}: ${explainBrokenReference(text, meta.type, found, () => hintFor(element, text))}`;
  // A removed target shows nothing, which is harmless. If it was never found, the intended one may show a wrong
  // value.
  object.setFault(`#${property}`, {
    code: 'broken-reference',
    message,
    harmless: !!reference.lastSeenIn,
  });
}

function targetIn(element: Element, type: string): Configurable | undefined {
  const binding = bindingOf(element);
  const object = binding?.object;
  if (type === 'target')
    return binding || element.matches(':not(:defined)') ? object : PageTarget.of(element);
  return object instanceof (type === 'node' ? SceneNode : Behavior) ? object : undefined;
}

function watchPage(holder: Binding, found: Element | undefined): void {
  onPlainElements.add(holder);
  pageChanges ??= new MutationObserver((records) => {
    const elementsChanged = records.some(
      ({ type, addedNodes, removedNodes }) =>
        type === 'attributes' ||
        [...addedNodes, ...removedNodes].some((node) => node instanceof Element),
    );
    if (!elementsChanged) return;
    for (const waiting of onPlainElements) outdated.add(waiting);
    batch(() => references.resolve());
  });
  for (const root of [document, holder.element.getRootNode()]) {
    pageChanges.observe(root, { subtree: true, childList: true, attributeFilter: ['id'] });
  }
  if (found?.matches(':not(:defined)'))
    void customElements.whenDefined(found.localName).then(() => holder.moved());
}

/** Says why a reference does not lead to a target of the required type. */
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
  const named = hintsLeft-- > 0 ? (from.closest('cgi-scene') ?? from).querySelectorAll('[id]') : [];
  return didYouMean(
    text,
    [...named].slice(0, MOST_SUGGESTED_FROM).map(({ id }) => `#${id}`),
  );
}
