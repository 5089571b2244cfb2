import type { Matrix } from '../../nodes/matrix.js';
import { SVG } from './parse-svg.js';

export const createSvgElement = <K extends keyof SVGElementTagNameMap>(
  name: K,
): SVGElementTagNameMap[K] => document.createElementNS(SVG, name);

export const matrixText = ({ a, b, c, d, e, f }: Matrix): string =>
  `matrix(${[a, b, c, d, e, f].join(' ')})`;

export const precedes = (a: Element, b: Element): boolean =>
  !!(a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING);

/** The text nodes in an element, including blank nodes, but not the text of a `<title>` or a `<desc>`. */
export function textNodesIn(element: Element): Text[] {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  return nodes.filter(({ parentElement }) => !parentElement!.closest('title, desc'));
}

const PRESERVED_STYLES = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-dasharray',
  'opacity',
  'display',
  'font',
  'overflow',
  'marker-start',
  'marker-mid',
  'marker-end',
];

const withDescendants = (element: SVGElement) => [
  element,
  ...element.querySelectorAll<SVGElement>('*'),
];

function stylesOf(element: Element): string[] {
  const style = getComputedStyle(element);
  return PRESERVED_STYLES.map((name) => style.getPropertyValue(name));
}

/** Adds, as inline styles, the styles that an element and its descendants no longer get from selectors. */
function restoreStyles(element: SVGElement, originalStyles: readonly string[][]): void {
  for (const [i, each] of withDescendants(element).entries()) {
    const currentStyles = stylesOf(each);
    for (const [property, value] of originalStyles[i]!.entries())
      if (value !== currentStyles[property])
        each.style.setProperty(PRESERVED_STYLES[property]!, value);
  }
}

/** Puts a group around an element. The element keeps the styles that a selector such as `#a > rect` gave it. */
export function wrap(element: SVGElement): SVGGElement {
  const originalStyles = withDescendants(element).map(stylesOf);
  const group = createSvgElement('g');
  element.replaceWith(group);
  group.append(element);
  restoreStyles(element, originalStyles);
  return group;
}

/** Puts a copy with another id after an element. The copy gets the styles that selectors gave the original. */
export function copyOf<E extends SVGElement>(element: E, id: string): E {
  const originalStyles = withDescendants(element).map(stylesOf);
  const copy = Object.assign(element.cloneNode(true) as E, { id });
  element.after(copy);
  restoreStyles(copy, originalStyles);
  return copy;
}
