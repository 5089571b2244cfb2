import { Behavior } from '../../core/behavior.js';
import type { PropertyMeta } from '../../core/property.js';

export const emitter = {
  type: 'node',
  description: 'The node that it must be for. By default, any.',
} as const satisfies PropertyMeta;

/** An unresolved reference is unknown, so that it matches nothing, even under `not`. */
export function comesFrom(actual: unknown, wanted: object | null | undefined): boolean | undefined {
  if (wanted === null) return undefined;
  const inBlock = wanted instanceof Behavior && wanted.plays('block');
  return !wanted || actual === wanted || (inBlock && wanted.children.includes(actual as Behavior));
}
