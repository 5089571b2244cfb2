import { hostOf } from '../binding/composed-tree.js';
import { Stamp } from '../templates/stamp.js';

/** What the inactive views in one part of the page will bring when they load. */
interface Unloaded {
  readonly ids: Set<string>;
  /** How the ids with a hole in them begin. */
  readonly stems: Set<string>;
  unreadFile: boolean;
}

/** Finds elements by id. It remembers what it has searched, so it serves one round of look-ups. */
export class IdFinder {
  readonly #unloaded = new Map<ParentNode, Unloaded>();

  /** Looks in each copy of a template around an element, then in its scene, and so on outward. */
  find(from: Element, id: string): Element | undefined {
    const root = from.getRootNode() as Document | ShadowRoot;
    const found = root.getElementById(id);
    const host = hostOf(root);
    if (!found) return host && !this.#awaitedIn(root, id) ? this.find(host, id) : undefined;
    const selector = `#${CSS.escape(id)}`;
    const own = stampsAround(from);
    for (const stamp of own) {
      const inside = stamp.find(selector);
      if (inside) return inside;
    }
    // Another copy of the same template is about another pump.
    const isTwin = (stamp: Stamp) => own.some(({ options }) => options.part === stamp.options.part);
    if (stampsAround(found).some((stamp) => !own.includes(stamp) && isTwin(stamp)))
      return undefined;
    // Scenes are often copied with their ids, and each copy then means its own.
    const scene = from.closest('cgi-scene');
    if (!scene || scene.contains(found)) return found;
    return scene.querySelector(selector) ?? (this.#awaitedIn(scene, id) ? undefined : found);
  }

  /** Whether an unloaded view has an id or, being a file that is unread, may have it. */
  awaited(from: Element, id: string): 'surely' | 'maybe' | undefined {
    const root = from.getRootNode() as Document | ShadowRoot;
    const host = hostOf(root);
    if (this.#awaitedIn(root, id)) return 'surely';
    return (
      (host && this.awaited(host, id)) ?? (this.#unloadedIn(root).unreadFile ? 'maybe' : undefined)
    );
  }

  #awaitedIn(scope: ParentNode, id: string): boolean {
    const { ids, stems } = this.#unloadedIn(scope);
    return ids.has(id) || [...stems].some((stem) => id.startsWith(stem));
  }

  #unloadedIn(scope: ParentNode): Unloaded {
    let unloaded = this.#unloaded.get(scope);
    if (unloaded) return unloaded;
    this.#unloaded.set(scope, (unloaded = { ids: new Set(), stems: new Set(), unreadFile: false }));
    const INACTIVE = 'cgi-view:not(:state(active))';
    const templates = [...scope.querySelectorAll<HTMLTemplateElement>(`${INACTIVE} > template`)];
    unloaded.unreadFile = !!scope.querySelector(`${INACTIVE}[src]`);
    for (const { content } of templates) {
      templates.push(...content.querySelectorAll('template'));
      unloaded.unreadFile ||= !!content.querySelector('cgi-include, cgi-view[src]');
      for (const { id } of content.querySelectorAll('[id]')) {
        if (id.includes('{')) unloaded.stems.add(id.split('{')[0]!);
        else unloaded.ids.add(id);
      }
    }
    return unloaded;
  }
}

function stampsAround(element: Element): Stamp[] {
  const stamps = [];
  for (let stamp = Stamp.around(element); stamp; stamp = stamp.outer) stamps.push(stamp);
  return stamps;
}
