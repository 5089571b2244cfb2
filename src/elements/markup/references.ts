import { Behavior } from '../../core/behavior.js';
import { SceneNode } from '../../core/node.js';
import { quote } from '../../core/problem.js';
import { attributeName } from '../../core/property.js';
import { didYouMean } from '../../core/suggest.js';
import type { Binding } from './binding.js';
import { bindingOf, type References } from './bound.js';

/** The references that each binding holds, by property. */
const written = new WeakMap<Binding, Map<string, string>>();
/** Each id that is referred to, with those that do so. */
const referrers = new Map<string, Set<Binding>>();
const awaitedIds = new WeakMap<Binding, string[]>();
const outdated = new Set<Binding>();

export const references: References = {
  set(holder, property, text) {
    const own = written.get(holder) ?? new Map<string, string>();
    if (text) own.set(property, text);
    else {
      own.delete(property);
      holder.part?.flag(`#${property}`, undefined);
    }
    written.set(holder, own);
    outdated.add(holder);
  },

  moved(binding, formerId) {
    if (written.has(binding)) outdated.add(binding);
    for (const id of [formerId, binding.element.id]) {
      for (const holder of referrers.get(id) ?? []) outdated.add(holder);
    }
  },

  resolve() {
    for (const holder of outdated) {
      outdated.delete(holder);
      const own = holder.connected ? [...(written.get(holder) ?? [])] : [];
      awaitIds(
        holder,
        own.map(([, text]) => text.slice(1)),
      );
      for (const [property, text] of own) lookUp(holder, property, text);
    }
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

function lookUp({ part, element }: Binding, property: string, text: string): void {
  const type = part?.schema[property]?.type;
  if (!part || (type !== 'node' && type !== 'behavior')) return;
  const found = text.startsWith('#') ? findById(element, text.slice(1)) : undefined;
  const target = found && bindingOf(found)?.part;
  const fits = target instanceof (type === 'node' ? SceneNode : Behavior);
  part.set(property, fits ? target : null);
  const message = fits ? '' : `${attributeName(property)}: ${explain(element, text, type, found)}`;
  part.flag(`#${property}`, fits ? undefined : { code: 'broken-reference', message });
}

function findById(from: Element, id: string): Element | undefined {
  const root = from.getRootNode() as Document | ShadowRoot;
  const found = root.getElementById(id);
  if (!found) return root instanceof ShadowRoot ? findById(root.host, id) : undefined;
  // Scenes are often copied with their ids, and each copy then means its own.
  const scene = from.closest('cgi-scene');
  return (!scene?.contains(found) && scene?.querySelector(`#${CSS.escape(id)}`)) || found;
}

const MOST_SUGGESTED_FROM = 200;

function explain(from: Element, text: string, type: string, found: Element | undefined): string {
  if (!text.startsWith('#')) return `a reference starts with "#". Write ${quote(`#${text}`)}.`;
  if (found) return `${quote(text)} is a <${found.localName}>. Refer to a ${type}.`;
  const named = (from.closest('cgi-scene') ?? from).querySelectorAll('[id]');
  const ids = [...named].slice(0, MOST_SUGGESTED_FROM).map(({ id }) => `#${id}`);
  return `no element has the id ${quote(text)}.${didYouMean(text, ids)}`;
}
