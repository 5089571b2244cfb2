import type { Matrix } from '../../nodes/matrix.js';
import { SVG } from './parse-svg.js';

export const create = <K extends keyof SVGElementTagNameMap>(name: K): SVGElementTagNameMap[K] =>
  document.createElementNS(SVG, name);

export const asText = ({ a, b, c, d, e, f }: Matrix): string =>
  `matrix(${[a, b, c, d, e, f].join(' ')})`;

const LOOKS = [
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

function looksOf(element: Element): string[] {
  const style = getComputedStyle(element);
  return LOOKS.map((name) => style.getPropertyValue(name));
}

/** Gives an element and its descendants the looks that they no longer get from selectors. */
function restoreLooks(element: SVGElement, before: readonly string[][]): void {
  for (const [i, each] of withDescendants(element).entries()) {
    const after = looksOf(each);
    for (const [at, look] of before[i]!.entries())
      if (look !== after[at]) each.style.setProperty(LOOKS[at]!, look);
  }
}

/** Puts a group around an element. What a selector such as `#a > rect` gave it, it keeps. */
export function wrap(element: SVGElement): SVGGElement {
  const before = withDescendants(element).map(looksOf);
  const group = create('g');
  element.replaceWith(group);
  group.append(element);
  restoreLooks(element, before);
  return group;
}

/** Puts a copy with another id after an element. What a selector gave the original, the copy has too. */
export function copyOf<E extends SVGElement>(element: E, id: string): E {
  const before = withDescendants(element).map(looksOf);
  const copy = Object.assign(element.cloneNode(true) as E, { id });
  element.after(copy);
  restoreLooks(copy, before);
  return copy;
}
