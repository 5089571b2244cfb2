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
];

/** Puts a group around an element. What a selector such as `#a > rect` gave it, it keeps. */
export function wrap(element: SVGElement): SVGGElement {
  const all = [element, ...element.querySelectorAll<SVGElement>('*')];
  const looksOf = (each: Element) => {
    const style = getComputedStyle(each);
    return LOOKS.map((name) => style.getPropertyValue(name));
  };
  const before = all.map(looksOf);
  const group = create('g');
  element.replaceWith(group);
  group.append(element);
  for (const [i, each] of all.entries()) {
    const after = looksOf(each);
    for (const [at, look] of before[i]!.entries())
      if (look !== after[at]) each.style.setProperty(LOOKS[at]!, look);
  }
  return group;
}
