import { MAX_ELEMENTS, SVG } from './parse-svg.js';

/** Marks a copy, whose names count only inside a part around it. */
export const CLONE = 'data-clone';

/** The content of these elements is drawn only where another element refers to it. */
export const UNDRAWN = 'defs, symbol, clipPath, mask, pattern, marker';

/** A marker's clones count too, so that a copy of it can be recoloured. */
const isExpanded = (use: Element) => !use.closest(UNDRAWN) || !!use.closest('marker');

/** Replaces each `<use>` with a real copy, so that a clone and its original can differ. */
export function expandClones(root: SVGSVGElement): void {
  const originals = new Map<string, Element>();
  for (const element of [...root.querySelectorAll('[id]')].reverse())
    originals.set(element.id, element);
  const unexpanded = new Map<Element, Element>();
  const uses = [...root.querySelectorAll('use')];
  const targetOf = (use: Element) => originals.get(use.getAttribute('href')?.slice(1) ?? '');
  const drawn = uses.filter(isExpanded);
  let count = root.querySelectorAll('*').length;
  checkCloneCount(drawn, targetOf, count);
  for (const target of new Set(uses.flatMap((use) => targetOf(use) ?? []))) {
    unexpanded.set(target, target.cloneNode(true) as Element);
  }

  const expand = (use: SVGUseElement, within: readonly Element[]) => {
    const target = targetOf(use);
    if (!target || within.includes(target)) return use.remove();
    count += 2 + unexpanded.get(target)!.querySelectorAll('*').length;
    checkLimits(count, within.length);
    const group = withTagName(use, 'g', /^(x|y|width|height|href)$/);
    const shift = group.appendChild(use.ownerDocument.createElementNS(SVG, 'g'));
    const [x, y] = ['x', 'y'].map((name) => parseFloat(use.getAttribute(name) ?? '') || 0);
    shift.setAttribute('transform', `translate(${x} ${y})`);
    shift.setAttribute(CLONE, '');
    let copy = unexpanded.get(target)!.cloneNode(true) as Element;
    if (copy.localName === 'symbol') copy = withTagName(copy, 'svg');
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
  if (count > MAX_ELEMENTS || depth > 64)
    throw new Error(
      `its clones make more than ${MAX_ELEMENTS} elements, or nest more than 64 deep`,
    );
}

/** Refuses too many clones before they are made, which would take seconds. In a cycle it counts too few. */
function checkCloneCount(
  uses: readonly Element[],
  targetOf: (use: Element) => Element | undefined,
  count: number,
): void {
  const counts = new Map<Element, number>();
  const countOf = (use: Element, depth: number): number => {
    const target = targetOf(use);
    if (!target || target.contains(use)) return 0;
    if (counts.has(target)) return counts.get(target)!;
    checkLimits(0, depth);
    counts.set(target, 0);
    let total = 2 + target.querySelectorAll('*').length;
    for (const inner of target.matches('use') ? [target] : target.querySelectorAll('use')) {
      const holder = inner.closest(UNDRAWN);
      if (holder && !holder.contains(target)) continue;
      total += countOf(inner, depth + 1);
      checkLimits(total, 0);
    }
    counts.set(target, total);
    return total;
  };
  for (const use of uses) {
    count += countOf(use, 0);
    checkLimits(count, 0);
  }
}

function withTagName(element: Element, name: string, dropped?: RegExp): Element {
  const made = element.ownerDocument.createElementNS(SVG, name);
  for (const { name, value } of element.attributes)
    if (!dropped?.test(name)) made.setAttribute(name, value);
  made.append(...element.childNodes);
  return made;
}
