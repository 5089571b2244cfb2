import { beforeFaultReports } from '../../core/faults.js';
import type { Problem } from '../../core/problem.js';
import { didYouMean, nearest } from '../../core/suggest.js';
import { definedElements } from '../define.js';
import { components } from '../templates/definitions.js';
import type { Binding } from './binding.js';
import { reportMistake } from './errors.js';

const reported = new WeakSet<Element>();

/** SVG element names that people try, each with the name that we use. */
const SVG_NAMES: Record<string, string> = {
  g: 'node',
  group: 'node',
  line: 'polyline',
  polygon: 'polyline',
  ellipse: 'circle',
};

type Named = Pick<Element, 'localName'>;

/**
 * Whether an element is undefined, and was probably meant to be one of ours or one of the page's
 * components.
 */
export const isUnknownElement = (
  { localName }: Named,
  componentNames = components.keys(),
): boolean =>
  localName.includes('-') &&
  !customElements.get(localName) &&
  (localName.startsWith('cgi-') || !!nearest(localName, componentNames));

export function unknownElementProblem(
  { localName }: Named,
  componentNames = components.keys(),
): Problem {
  const ourName = Object.entries(SVG_NAMES).find(([name]) => localName === `cgi-${name}`)?.[1];
  const hint =
    didYouMean(ourName ? `cgi-${ourName}` : localName, [
      ...definedElements.keys(),
      ...componentNames,
    ]) || ' Import its entry, or check its name.';
  return { code: 'unknown-type', message: `there is no element <${localName}>.${hint}` };
}

/** Checks the elements without a binding inside `owner` for one that was meant to be ours. */
export function checkWrappers(
  owner: Binding,
  wrappers: readonly Element[],
  nested: Binding[],
): void {
  const unknownElements = wrappers.filter((wrapper) => isUnknownElement(wrapper));
  // Treating the element as a plain wrapper would skip a step of a chain, or a transform of its
  // children. So the owner gets a fault.
  const unknownWrapper = unknownElements.find((unknown) =>
    nested.some(({ element }) => unknown.contains(element)),
  );
  if (unknownWrapper) reported.add(unknownWrapper);
  owner.object?.setFault('(content)', unknownWrapper && unknownElementProblem(unknownWrapper));
  if (unknownElements.length) beforeFaultReports(() => reportUnknownElements(unknownElements));
}

export function reportUnknownElements(elements: Iterable<Element>): void {
  for (const element of elements) {
    if (reported.has(element) || !element.isConnected || !isUnknownElement(element)) continue;
    reported.add(element);
    reportMistake(element, unknownElementProblem(element));
  }
}
