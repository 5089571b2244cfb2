import { MOST_ELEMENTS, SVG } from './parse-svg.js';

/** Marks a copy, whose names count only inside a part around it. */
export const CLONE = 'data-clone';

/** What is in these is drawn only where it is referred to. */
export const UNDRAWN = 'defs, symbol, clipPath, mask, pattern, marker';

/** A marker's clones count too, so that a copy of it can be recoloured. */
const isExpanded = (use: Element) => !use.closest(UNDRAWN) || !!use.closest('marker');

/** Replaces each `<use>` with a real copy, so that a clone and its original can differ. */
export function expandClones(root: SVGSVGElement): void {
  const originals = new Map<string, Element>();
  for (const element of [...root.querySelectorAll('[id]')].reverse())
    originals.set(element.id, element);
  const pristine = new Map<Element, Element>();
  const uses = [...root.querySelectorAll('use')];
  const targetOf = (use: Element) => originals.get(use.getAttribute('href')?.slice(1) ?? '');
  const drawn = uses.filter(isExpanded);
  let count = root.querySelectorAll('*').length;
  weighClones(drawn, targetOf, count);
  for (const target of new Set(uses.flatMap((use) => targetOf(use) ?? []))) {
    pristine.set(target, target.cloneNode(true) as Element);
  }

  const expand = (use: SVGUseElement, within: readonly Element[]) => {
    const target = targetOf(use);
    if (!target || within.includes(target)) return use.remove();
    count += 2 + pristine.get(target)!.querySelectorAll('*').length;
    checkLimits(count, within.length);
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
      if (isExpanded(inner)) expand(inner, [...within, target]);
  };
  for (const use of drawn) expand(use, targetOf(use)?.contains(use) ? [targetOf(use)!] : []);
}

function checkLimits(count: number, depth: number): void {
  if (count > MOST_ELEMENTS || depth > 64)
    throw new Error(
      `its clones make more than ${MOST_ELEMENTS} elements, or nest more than 64 deep`,
    );
}

/** Refuses too many before any is made, which takes seconds. It counts too few in a cycle. */
function weighClones(
  uses: readonly Element[],
  targetOf: (use: Element) => Element | undefined,
  count: number,
): void {
  const weights = new Map<Element, number>();
  const weigh = (use: Element, depth: number): number => {
    const target = targetOf(use);
    if (!target || target.contains(use)) return 0;
    if (weights.has(target)) return weights.get(target)!;
    checkLimits(0, depth);
    weights.set(target, 0);
    let weight = 2 + target.querySelectorAll('*').length;
    for (const inner of target.matches('use') ? [target] : target.querySelectorAll('use')) {
      const holder = inner.closest(UNDRAWN);
      if (!holder || holder.contains(target)) checkLimits((weight += weigh(inner, depth + 1)), 0);
    }
    weights.set(target, weight);
    return weight;
  };
  for (const use of uses) checkLimits((count += weigh(use, 0)), 0);
}

function retagged(element: Element, name: string, dropped?: RegExp): Element {
  const made = element.ownerDocument.createElementNS(SVG, name);
  for (const { name, value } of element.attributes)
    if (!dropped?.test(name)) made.setAttribute(name, value);
  made.append(...element.childNodes);
  return made;
}
