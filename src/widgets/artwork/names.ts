import { type Problem, quote } from '../../core/problem.js';
import { suggestNames } from '../../nodes/part-names.js';
import { CLONE, UNDRAWN } from './expand-clones.js';

/** Where Inkscape, draw.io, Illustrator and Figma keep what an author has called an element. */
const NAMING = ['id', 'data-label', 'data-cell-id', 'data-name'];

/** Illustrator writes T-1 as T_x2D_1, and Figma each byte of a letter such as ü as a letter. */
function spellings(name: string | undefined): string[] {
  if (!name) return [];
  const unescaped = name.replace(/_x([\dA-F]{2,4})_/g, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
  const fromBytes = (letters: string) =>
    new TextDecoder().decode(Uint8Array.from(letters, (letter) => letter.charCodeAt(0)));
  return [name, unescaped.replace(/[\xc2-\xf4][\x80-\xbf]+/g, fromBytes)];
}

/** The drawn elements of a drawing, by name. */
export class Names {
  readonly #named = new Map<string, SVGGraphicsElement[]>();

  constructor(root: SVGSVGElement) {
    for (const element of root.querySelectorAll(NAMING.map((name) => `[${name}]`).join())) {
      if (!(element instanceof SVGGraphicsElement) || element.closest(UNDRAWN)) continue;
      for (const name of new Set(
        NAMING.flatMap((attribute) => spellings(element.getAttribute(attribute)?.trim())),
      )) {
        if (!this.#named.has(name)) this.#named.set(name, []);
        this.#named.get(name)!.push(element);
      }
    }
  }

  /** Within a scope, an original comes before its clones, and an id before a label. */
  find(name: string, scope: Element): SVGGraphicsElement | Problem {
    const inside = (element: Element) => element !== scope && scope.contains(element);
    const cloned = (element: Element) =>
      !!element.closest(`[${CLONE}]`) && inside(element.closest(`[${CLONE}]`)!);
    let found = this.#named.get(name)?.filter(inside) ?? [];
    for (const preferred of [
      (each: Element) => !cloned(each),
      (each: Element) => each.id === name,
    ]) {
      if (found.some(preferred)) found = found.filter(preferred);
    }
    if (found.length === 1) return found[0]!;
    if (found.length) {
      const message = `name: ${found.length} elements are called ${quote(name)}. Rename one, or put this part inside the part for its group.`;
      return { code: 'duplicate', message };
    }
    const hint = this.#named.has(name)
      ? ' It is outside the part around this one.'
      : this.#suggest(name, inside);
    return {
      code: 'broken-reference',
      message: `name: the drawing has no ${quote(name)} here.${hint}`,
    };
  }

  #suggest(name: string, inside: (element: Element) => boolean): string {
    const known = [...this.#named].filter(([, all]) => all.some(inside)).map(([each]) => each);
    return suggestNames(name, known) ?? ' Nothing in it has an id or a label.';
  }
}
