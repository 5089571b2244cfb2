import { checkLater } from '../../core/faults.js';
import type { Problem } from '../../core/problem.js';
import { didYouMean } from '../../core/suggest.js';
import { definedNames } from '../define.js';
import type { Binding } from './binding.js';
import { reportMistake } from './errors.js';

const reported = new WeakSet<Element>();

const isStray = ({ localName }: Element) =>
  localName.startsWith('cgi-') && !customElements.get(localName);

function problemWith({ localName }: Element): Problem {
  const hint = didYouMean(localName, definedNames) || ' Import its entry, or check its name.';
  return { code: 'unknown-type', message: `there is no element <${localName}>.${hint}` };
}

/** Looks at the plain elements in a part for one that was meant to be ours. */
export function checkWrappers(
  owner: Binding,
  wrappers: readonly Element[],
  nested: Binding[],
): void {
  const strays = wrappers.filter(isStray);
  // As a mere wrapper, it would leave out a step of a chain, or a move of what it holds.
  const holder = strays.find((stray) => nested.some(({ element }) => stray.contains(element)));
  if (holder) reported.add(holder);
  owner.part?.flag('(content)', holder && problemWith(holder));
  if (strays.length) checkLater(() => reportStrays(strays));
}

export function reportStrays(elements: Iterable<Element>): void {
  for (const element of elements) {
    if (reported.has(element) || !element.isConnected || !isStray(element)) continue;
    reported.add(element);
    reportMistake(element, problemWith(element));
  }
}
