import { attributeFrom, keptName } from './editor-data.js';

export const SVG = 'http://www.w3.org/2000/svg';
const XHTML = 'http://www.w3.org/1999/xhtml';

/** Replaces the name `style`, of attributes and of elements, until the styles can be applied through the CSSOM. */
export const STYLE_SUBSTITUTE = 'data-withheld-style';
const STYLE = /(?<=<\/?(?:[\w.-]+:)?)style(?=[\s/>])|(?<=\s)style(?=\s*=)/g;

export const MAX_ELEMENTS = 100_000;
const MAX_DEPTH = 256;

interface Policy {
  createHTML(text: string): string;
}

let policy: Policy | undefined;

/** Passes Trusted Types. The text only goes to `DOMParser`, whose result is sanitised before it is put on the page. */
function trusted(text: string): string {
  const { trustedTypes } = window as {
    trustedTypes?: { createPolicy(name: string, rules: Policy): Policy };
  };
  policy ??= trustedTypes?.createPolicy('cgi-elements', { createHTML: (same) => same });
  return policy?.createHTML(text) ?? text;
}

function checkCount(elements: number): void {
  if (elements > MAX_ELEMENTS) throw new Error(`it has more than ${MAX_ELEMENTS} elements`);
}

function checkDepth(depth: number): void {
  if (depth > MAX_DEPTH) throw new Error(`it is nested more than ${MAX_DEPTH} deep`);
}

/** CSS that nests deep enough crashes the browser's own parser. */
function checkCssDepth(css: string): string {
  let depth = 0;
  for (const [bracket] of css.matchAll(/[(){}]/g)) {
    depth = Math.max(0, depth + ('({'.includes(bracket) ? 1 : -1));
    checkDepth(depth);
  }
  return css;
}

/**
 * Reads an SVG file into a document that is on no page, and returns its style sheets separately, because a strict
 * content security policy refuses styles even there. Elements and attributes of editors are left out.
 */
export function parseSvg(text: string): { root: SVGSVGElement; sheets: string[] } {
  if (!text.trim()) throw new Error('it is empty');
  if (text.match(/<!ENTITY[^>]*/g)?.some((entity) => /&\w+;/.test(entity)))
    throw new Error('it has entities within entities, which are refused');
  // Parsing a million takes seconds. Entities can make more, so they are counted again after.
  checkCount(text.split(/<[^/!?]/, MAX_ELEMENTS + 2).length - 1);
  const parsed = new DOMParser().parseFromString(
    trusted(text.trim().replace(STYLE, STYLE_SUBSTITUTE)),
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
  const restored = (words: string) => words.replaceAll(STYLE_SUBSTITUTE, 'style');
  const copy = (from: Element, depth: number): Element | undefined => {
    checkDepth(depth);
    const { localName } = from;
    const space = from.namespaceURI ?? SVG;
    if (localName === STYLE_SUBSTITUTE) return void sheets.push(checkCssDepth(from.textContent));
    if ((space !== SVG && space !== XHTML) || /^(script|iframe|object|embed)$|-/i.test(localName))
      return;
    // A link would only get in the way of a touch.
    const element = inert.createElementNS(
      space,
      localName === 'a' && space === SVG ? 'g' : localName,
    );
    // A browser does not draw unknown elements, such as Inkscape's old flowed text.
    if (element.constructor === SVGElement) return undefined;
    for (const attribute of from.attributes) {
      const [name, value] = [keptName(attribute), attribute.value];
      if (name === 'xml:space')
        element.setAttributeNS('http://www.w3.org/XML/1998/namespace', name, value);
      // Under Trusted Types, even setting a handler throws. One editor writes "null" for "none given".
      else if (!/^on|:|^style$/i.test(name) && value !== 'null')
        element.setAttribute(name, restored(checkCssDepth(value)));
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
