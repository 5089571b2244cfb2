import { MAX_ELEMENTS, SVG } from './parse-svg.js';

/** Marks a copy. A name in the copy is used only by a part that is nested in a part around the copy. */
export const CLONE = 'data-clone';

/** The content of these elements is drawn only where another element refers to it. */
export const UNDRAWN = 'defs, symbol, clipPath, mask, pattern, marker';

const MAX_CLONE_DEPTH = 64;

/** Clones in a marker are expanded too, so that a copy of the marker can be recoloured. */
const needsExpanding = (use: Element) => !use.closest(UNDRAWN) || !!use.closest('marker');

/** Replaces each `<use>` with a real copy, so that a clone and its original can differ. */
export function expandClones(root: SVGSVGElement): void {
  const originals = new Map<string, Element>();
  for (const element of [...root.querySelectorAll('[id]')].reverse())
    originals.set(element.id, element);
  const unexpanded = new Map<Element, Element>();
  const uses = [...root.querySelectorAll('use')];
  const targetOf = (use: Element) => originals.get(use.getAttribute('href')?.slice(1) ?? '');
  const drawn = uses.filter(needsExpanding);
  let count = root.querySelectorAll('*').length;
  checkCloneCount(drawn, targetOf, count);
  for (const target of new Set(uses.map(targetOf))) {
    if (target) unexpanded.set(target, target.cloneNode(true) as Element);
  }

  const expand = (use: SVGUseElement, enclosingTargets: readonly Element[]) => {
    const target = targetOf(use);
    if (!target || enclosingTargets.includes(target)) return use.remove();
    count += 2 + unexpanded.get(target)!.querySelectorAll('*').length;
    checkLimits(count, enclosingTargets.length);
    const group = withTagName(use, 'g', /^(x|y|width|height|href)$/);
    const offsetGroup = use.ownerDocument.createElementNS(SVG, 'g');
    group.append(offsetGroup);
    const [x, y] = ['x', 'y'].map((name) => parseFloat(use.getAttribute(name) ?? '') || 0);
    offsetGroup.setAttribute('transform', `translate(${x} ${y})`);
    offsetGroup.setAttribute(CLONE, '');
    let copy = unexpanded.get(target)!.cloneNode(true) as Element;
    if (copy.localName === 'symbol') copy = withTagName(copy, 'svg');
    for (const side of ['width', 'height']) {
      const length = use.getAttribute(side);
      if (copy.localName === 'svg' && length !== null) copy.setAttribute(side, length);
    }
    offsetGroup.append(copy);
    use.replaceWith(group);
    for (const inner of offsetGroup.querySelectorAll('use'))
      if (needsExpanding(inner)) expand(inner, [...enclosingTargets, target]);
  };
  for (const use of drawn) expand(use, targetOf(use)?.contains(use) ? [targetOf(use)!] : []);
}

function checkLimits(count: number, depth: number): void {
  if (count > MAX_ELEMENTS || depth > MAX_CLONE_DEPTH)
    throw new Error(
      `the drawing's clones make more than ${MAX_ELEMENTS} elements, or nest more than ${MAX_CLONE_DEPTH} deep. Use fewer <use> elements`,
    );
}

/** Throws early if there are too many clones, which would take seconds to make. A cycle makes the count too low. */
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
      const container = inner.closest(UNDRAWN);
      if (container && !container.contains(target)) continue;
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

function withTagName(element: Element, name: string, droppedAttributes?: RegExp): Element {
  const renamed = element.ownerDocument.createElementNS(SVG, name);
  for (const { name, value } of element.attributes)
    if (!droppedAttributes?.test(name)) renamed.setAttribute(name, value);
  renamed.append(...element.childNodes);
  return renamed;
}
