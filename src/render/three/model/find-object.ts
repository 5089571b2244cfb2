import type { Object3D } from 'three';
import { type Problem, quote } from '../../../core/problem.js';
import { type NamedPart, suggestNames } from '../../../nodes/named-part.js';
import { isInside } from '../raycast.js';
import type { ModelInstance } from './model-instance.js';

type Entry = [index: number, object: Object3D];

const MAX_LISTED = 10;

/**
 * The object that a part names, or a problem if no object or several objects match.
 * @param outer The object of the enclosing part, if any. Only its descendants are searched.
 */
export function findObject(
  { props: { name, index } }: NamedPart,
  { nodes, file }: ModelInstance,
  outer: Object3D | undefined,
): Object3D | Problem {
  const nameOf = ([index]: Entry) => file.nodeNames[index]?.trim();
  const matches = (entry: Entry) =>
    name === undefined ? entry[0] === index : nameOf(entry) === name;
  const candidates = [...nodes].filter(([, object]) => !outer || isInside(object, outer));
  const found = candidates.filter(matches);
  if (found.length > 1) return ambiguity(name, found);
  if (found[0]) return found[0][1];

  const hint = () => {
    if ([...nodes].some(matches)) return ' That node is outside the part around this one.';
    const range = ` The indices go from 0 to ${file.nodeNames.length - 1}.`;
    if (name === undefined) return range;
    const names = candidates.map((entry) => nameOf(entry) ?? '').filter(Boolean);
    return (
      suggestNames(name, names) ?? ` The nodes in the file have no names, so give an index.${range}`
    );
  };
  const cause =
    name === undefined
      ? `index: the model has no node ${index}`
      : `name: the model has no ${quote(name)}`;
  return { code: 'broken-reference', message: `${cause} here.${hint()}` };
}

function ambiguity(name: string | undefined, found: readonly Entry[]): Problem {
  const indices = found
    .slice(0, MAX_LISTED)
    .map(([index]) => index)
    .sort((a, b) => a - b)
    .join(', ');
  const message = `name: ${found.length} nodes are called ${quote(name)}. Give an index instead (${indices}), or put this part inside the part for its group.`;
  return { code: 'duplicate', message };
}
