import { attributeFrom, keptName } from './editor-data.js';

export const SVG = 'http://www.w3.org/2000/svg';
const XHTML = 'http://www.w3.org/1999/xhtml';

/** What stands for `style`, as an attribute and as an element, until the object model can apply it. */
export const WITHHELD = 'data-withheld-style';
const STYLE = /(?<=<\/?(?:[\w.-]+:)?)style(?=[\s/>])|(?<=\s)style(?=\s*=)/g;

export const MOST_ELEMENTS = 100_000;
const DEEPEST = 256;

interface Policy {
  createHTML(text: string): string;
}

let policy: Policy | undefined;

/** The text goes only to a parser whose result is on no page, and is sanitised before it is. */
function trusted(text: string): string {
  const { trustedTypes } = window as {
    trustedTypes?: { createPolicy(name: string, rules: Policy): Policy };
  };
  policy ??= trustedTypes?.createPolicy('cgi-elements', { createHTML: (same) => same });
  return policy?.createHTML(text) ?? text;
}

function checkCount(elements: number): void {
  if (elements > MOST_ELEMENTS) throw new Error(`it has more than ${MOST_ELEMENTS} elements`);
}

function checkDepth(depth: number): void {
  if (depth > DEEPEST) throw new Error(`it is nested more than ${DEEPEST} deep`);
}

/** CSS that nests deep enough crashes the browser's own parser. */
function shallow(css: string): string {
  let depth = 0;
  for (const [bracket] of css.matchAll(/[(){}]/g))
    checkDepth((depth = Math.max(0, depth + ('({'.includes(bracket) ? 1 : -1))));
  return css;
}

/**
 * Reads an SVG file into a document that is on no page, with its styles set aside, since a strict
 * policy refuses those even there. What only an editor understands is left out.
 */
export function parseSvg(text: string): { root: SVGSVGElement; sheets: string[] } {
  if (!text.trim()) throw new Error('it is empty');
  if (text.match(/<!ENTITY[^>]*/g)?.some((entity) => /&\w+;/.test(entity)))
    throw new Error('it has entities within entities, which are refused');
  // Parsing a million takes seconds. Entities can make more, so they are counted again after.
  checkCount(text.split(/<[^/!?]/, MOST_ELEMENTS + 2).length - 1);
  const parsed = new DOMParser().parseFromString(
    trusted(text.trim().replace(STYLE, WITHHELD)),
    'image/svg+xml',
  );
  const mistake = parsed.querySelector('parsererror');
  if (mistake) {
    const cause = (mistake.querySelector('div') ?? mistake).textContent.trim().split('\n')[0];
    throw new Error(`it is not well-formed SVG: ${cause}`);
  }
  if (parsed.documentElement.localName !== 'svg') throw new Error('it is not SVG');
  checkCount(parsed.querySelectorAll('*').length);

  const inert = document.implementation.createHTMLDocument();
  const sheets: string[] = [];
  const restored = (words: string) => words.replaceAll(WITHHELD, 'style');
  const copy = (from: Element, depth: number): Element | undefined => {
    checkDepth(depth);
    const { localName } = from;
    const space = from.namespaceURI ?? SVG;
    if (localName === WITHHELD) return void sheets.push(shallow(from.textContent));
    if ((space !== SVG && space !== XHTML) || /^(script|iframe|object|embed)$|-/i.test(localName))
      return;
    // A link would only get in the way of a touch.
    const element = inert.createElementNS(
      space,
      localName === 'a' && space === SVG ? 'g' : localName,
    );
    // A browser draws nothing of what it does not know, such as Inkscape's old flowed text.
    if (element.constructor === SVGElement) return undefined;
    for (const attribute of from.attributes) {
      const [name, value] = [keptName(attribute), attribute.value];
      if (name === 'xml:space')
        element.setAttributeNS('http://www.w3.org/XML/1998/namespace', name, value);
      // Under Trusted Types, even setting a handler throws. One editor writes "null" for "none given".
      else if (!/^on|:|^style$/i.test(name) && value !== 'null')
        element.setAttribute(name, restored(shallow(value)));
    }
    // The title of the whole file names no part.
    for (const child of depth ? from.children : []) {
      const [name, value = ''] = attributeFrom(child) ?? [];
      if (name && !element.hasAttribute(name)) element.setAttribute(name, restored(value));
    }
    for (const child of from.childNodes) {
      const made =
        child instanceof Element
          ? copy(child, depth + 1)
          : child instanceof Text && restored(child.data);
      if (made) element.append(made);
    }
    return element;
  };
  const root = copy(parsed.documentElement, 0);
  if (!(root instanceof SVGSVGElement)) throw new Error('it is not SVG');
  return { root: inert.body.appendChild(root), sheets };
}
