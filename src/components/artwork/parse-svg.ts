import { attributeFrom, sanitisedName } from './editor-data.js';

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
  policy ??= trustedTypes?.createPolicy('cgi-elements', { createHTML: (html) => html });
  return policy?.createHTML(text) ?? text;
}

function checkCount(elements: number): void {
  if (elements > MAX_ELEMENTS)
    throw new Error(`the drawing has more than ${MAX_ELEMENTS} elements. Simplify the drawing`);
}

function checkDepth(depth: number): void {
  if (depth > MAX_DEPTH)
    throw new Error(`the drawing is nested more than ${MAX_DEPTH} deep. Remove some groups`);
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
  if (!text.trim()) throw new Error('the file is empty');
  if (text.match(/<!ENTITY[^>]*/g)?.some((entity) => /&\w+;/.test(entity)))
    throw new Error('the file has XML entities within entities. Save the file as plain SVG');
  // Parsing a million elements takes seconds. Entities can add elements, so they are counted again after parsing.
  checkCount(text.split(/<[^/!?]/, MAX_ELEMENTS + 2).length - 1);
  const parsed = new DOMParser().parseFromString(
    trusted(text.trim().replace(STYLE, STYLE_SUBSTITUTE)),
    'image/svg+xml',
  );
  const parserError = parsed.querySelector('parsererror');
  if (parserError) {
    const cause = (parserError.querySelector('div') ?? parserError).textContent
      .trim()
      .split('\n')[0];
    throw new Error(`the file is not well-formed SVG: ${cause}`);
  }
  if (parsed.documentElement.localName !== 'svg') throw new Error('the file is not SVG');
  checkCount(parsed.querySelectorAll('*').length);

  const inertDocument = document.implementation.createHTMLDocument();
  const sheets: string[] = [];
  const restoreStyleName = (content: string) => content.replaceAll(STYLE_SUBSTITUTE, 'style');
  const copy = (original: Element, depth: number): Element | undefined => {
    checkDepth(depth);
    const { localName } = original;
    const namespace = original.namespaceURI ?? SVG;
    if (localName === STYLE_SUBSTITUTE) {
      sheets.push(checkCssDepth(original.textContent));
      return undefined;
    }
    if (
      (namespace !== SVG && namespace !== XHTML) ||
      /^(script|iframe|object|embed)$|-/i.test(localName)
    )
      return;
    // A link becomes a group, since the link would intercept touches.
    const element = inertDocument.createElementNS(
      namespace,
      localName === 'a' && namespace === SVG ? 'g' : localName,
    );
    // A browser does not draw unknown elements, such as Inkscape's old flowed text.
    if (element.constructor === SVGElement) return undefined;
    for (const attribute of original.attributes) {
      const [name, value] = [sanitisedName(attribute), attribute.value];
      if (name === 'xml:space')
        element.setAttributeNS('http://www.w3.org/XML/1998/namespace', name, value);
      // Under Trusted Types, even setting a handler throws. One editor writes "null" for a missing value.
      else if (!/^on|:|^style$/i.test(name) && value !== 'null')
        element.setAttribute(name, restoreStyleName(checkCssDepth(value)));
    }
    // The title of the whole file names no part.
    for (const child of depth ? original.children : []) {
      const [name, value = ''] = attributeFrom(child) ?? [];
      if (name && !element.hasAttribute(name)) element.setAttribute(name, restoreStyleName(value));
    }
    for (const child of original.childNodes) {
      const childCopy =
        child instanceof Element
          ? copy(child, depth + 1)
          : child instanceof Text && restoreStyleName(child.data);
      if (childCopy) element.append(childCopy);
    }
    return element;
  };
  const root = copy(parsed.documentElement, 0);
  if (!(root instanceof SVGSVGElement)) throw new Error('the file is not SVG');
  inertDocument.body.append(root);
  return { root, sheets };
}
