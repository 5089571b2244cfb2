import { MOST_ELEMENTS, SVG } from './parse-svg.js';

/** Marks a copy, whose names count only inside a part around it. */
export const CLONE = 'data-clone';

/** What is in these is drawn only where it is referred to. */
export const UNDRAWN = 'defs, symbol, clipPath, mask, pattern, marker';

/** Replaces each `<use>` with a real copy, so that a clone and its original can differ. */
export function expandClones(root: SVGSVGElement): void {
  const originals = new Map<string, Element>();
  for (const element of [...root.querySelectorAll('[id]')].reverse())
    originals.set(element.id, element);
  const pristine = new Map<Element, Element>();
  const uses = [...root.querySelectorAll('use')];
  const targetOf = (use: Element) => originals.get(use.getAttribute('href')?.slice(1) ?? '');
  for (const target of new Set(uses.flatMap((use) => targetOf(use) ?? []))) {
    pristine.set(target, target.cloneNode(true) as Element);
  }
  let count = root.querySelectorAll('*').length;

  const expand = (use: SVGUseElement, within: readonly Element[]) => {
    const target = targetOf(use);
    if (!target || within.includes(target)) return use.remove();
    count += 2 + pristine.get(target)!.querySelectorAll('*').length;
    if (count > MOST_ELEMENTS || within.length > 64)
      throw new Error(`its clones make more than ${MOST_ELEMENTS} elements, or nest too deep`);
    const group = retagged(use, 'g', /^(x|y|width|height|href)$/);
    const shift = group.appendChild(use.ownerDocument.createElementNS(SVG, 'g'));
    const [x, y] = ['x', 'y'].map((name) => parseFloat(use.getAttribute(name) ?? '') || 0);
    shift.setAttribute('transform', `translate(${x} ${y})`);
    shift.setAttribute(CLONE, '');
    let copy = pristine.get(target)!.cloneNode(true) as Element;
    if (copy.localName === 'symbol') copy = retagged(copy, 'svg');
    for (const side of copy.localName === 'svg' ? ['width', 'height'] : []) {
      if (use.hasAttribute(side)) copy.setAttribute(side, use.getAttribute(side)!);
    }
    shift.append(copy);
    use.replaceWith(group);
    for (const inner of shift.querySelectorAll('use'))
      if (!inner.closest(UNDRAWN)) expand(inner, [...within, target]);
  };
  for (const use of uses) {
    if (!use.closest(UNDRAWN)) expand(use, targetOf(use)?.contains(use) ? [targetOf(use)!] : []);
  }
}

function retagged(element: Element, name: string, dropped?: RegExp): Element {
  const made = element.ownerDocument.createElementNS(SVG, name);
  for (const { name, value } of element.attributes)
    if (!dropped?.test(name)) made.setAttribute(name, value);
  made.append(...element.childNodes);
  return made;
}
