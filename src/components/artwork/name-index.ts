import { type Problem, quote } from '../../core/problem.js';
import { suggestNames } from '../../nodes/named-part.js';
import { LABEL, LAYER_NAME, SHAPE_DATA, TAG, TITLE } from './editor-data.js';
import { CLONE, UNDRAWN } from './expand-clones.js';

/** Undoes escapes. Illustrator writes T-1 as T_x2D_1, and Figma writes each UTF-8 byte of ü as a letter. */
function unescaped(name: string): string {
  const fromBytes = (letters: string) =>
    new TextDecoder().decode(Uint8Array.from(letters, (letter) => letter.charCodeAt(0)));
  return name
    .replace(/_x([\dA-F]{2,4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/[\xc2-\xf4][\x80-\xbf]+/g, fromBytes);
}

/** The names that an editor may have made an id from. */
function originalNamesOf(id: string): string[] {
  // Illustrator ends an id with a number between underscores to make it unique.
  const unnumbered = id.replace(/(?<!_x[\dA-F]{2,4})_\d+_$/, '');
  // Illustrator writes a space as an underscore, and Sketch writes a space as a hyphen.
  const spaced = unnumbered.replace(/_x[\dA-F]{2,4}_|_/g, (found) => (found === '_' ? ' ' : found));
  const fromDrawIo = id.replace(/^cell-/, '');
  return [unnumbered, spaced, id.replaceAll('-', ' '), fromDrawIo].map(unescaped);
}

interface NameSource {
  readonly attributes: readonly string[];
  readonly namesIn: (value: string) => string[];
  /** Whether all elements with one name make one part. */
  readonly shared?: true;
}

const asWritten = (value: string) => [value];

/** The attributes in which editors save an element's name, in the order in which they are searched. */
const NAME_SOURCES: readonly NameSource[] = [
  {
    attributes: ['id', LABEL, 'data-cell-id', 'data-name'],
    namesIn: (value) => [value, unescaped(value)],
  },
  { attributes: [TAG], namesIn: asWritten, shared: true },
  { attributes: [LAYER_NAME], namesIn: asWritten },
  { attributes: [TITLE], namesIn: asWritten },
  { attributes: [SHAPE_DATA], namesIn: (value) => value.split('\n') },
  { attributes: ['id'], namesIn: originalNamesOf },
];

type Index = Map<string, SVGGraphicsElement[]>;

function indexOf(root: SVGSVGElement, { attributes, namesIn }: NameSource): Index {
  const index: Index = new Map();
  for (const element of root.querySelectorAll(attributes.map((name) => `[${name}]`).join())) {
    if (!(element instanceof SVGGraphicsElement) || element.closest(UNDRAWN)) continue;
    const names = attributes.flatMap((name) => namesIn(element.getAttribute(name) ?? ''));
    for (const name of new Set(names.map((each) => each.trim().normalize()).filter(Boolean))) {
      if (!index.has(name)) index.set(name, []);
      index.get(name)!.push(element);
    }
  }
  return index;
}

/** The items that pass a test or, if none does, all items. */
function prefer<T>(items: T[], test: (item: T) => boolean): T[] {
  return items.some(test) ? items.filter(test) : items;
}

/** The drawn elements of a drawing, by name. */
export class NameIndex {
  readonly #indices: Index[];

  constructor(root: SVGSVGElement) {
    this.#indices = NAME_SOURCES.map((source) => indexOf(root, source));
  }

  /** Finds the elements with a name inside `scopes`. An original is preferred to its clones, and an id to a label. */
  find(name: string, scopes: readonly Element[]): SVGGraphicsElement[] | Problem {
    const isInScope = (element: Element | null) =>
      scopes.some((scope) => element !== scope && scope.contains(element));
    // macOS may save ü as two characters.
    const key = name.normalize();
    for (const [rank, index] of this.#indices.entries()) {
      let found = index.get(key)?.filter(isInScope) ?? [];
      found = prefer(found, (each) => !isInScope(each.closest(`[${CLONE}]`)));
      found = prefer(found, (each) => each.id === name);
      if (!found.length) continue;
      if (found.length === 1 || NAME_SOURCES[rank]!.shared) return outermost(found);
      const message = `name: ${found.length} elements are called ${quote(name)}. Rename one, or put this part inside the part for its group.`;
      return { code: 'duplicate', message };
    }
    const hint = this.#indices.some((index) => index.has(key))
      ? ' That element is outside the part around this part.'
      : this.#suggest(name, isInScope);
    return {
      code: 'broken-reference',
      message: `name: the drawing has no ${quote(name)} here.${hint}`,
    };
  }

  #suggest(name: string, isInScope: (element: Element) => boolean): string {
    // The last index holds only other spellings of the ids in the first index.
    const known = this.#indices
      .slice(0, -1)
      .flatMap((index) => [...index])
      .filter(([, all]) => all.some(isInScope))
      .map(([each]) => each);
    return suggestNames(name, known) ?? ' No element here has an id or a label.';
  }
}

/** @param elements In the order of the document. */
function outermost(elements: readonly SVGGraphicsElement[]): SVGGraphicsElement[] {
  const kept: SVGGraphicsElement[] = [];
  for (const element of elements) if (!kept.at(-1)?.contains(element)) kept.push(element);
  return kept;
}
