import { Behavior } from '../../core/behavior.js';
import type { Configurable } from '../../core/configurable.js';
import { Invalid } from '../../core/convert.js';
import { parseData } from '../../core/drive.js';
import { easingMistake } from '../../core/easing.js';
import { quote } from '../../core/problem.js';
import { attributeName, isReference, propertyName } from '../../core/property.js';
import { logMistake } from '../../core/share.js';
import { didYouMean } from '../../core/suggest.js';
import type { MapBehavior } from './map.js';
import { SetBehavior } from './set.js';

/** What people write who know CSS or SVG. */
const MEANT = new Map(['rotate', 'angle', 'transform'].map((word) => [word, 'rotation']));

export function setMistake(set: SetBehavior, target: Configurable | null): string | undefined {
  const { property = '', value } = set.props;
  const refusal = target?.admit?.(property);
  if (!target || refusal) return refusal;
  const { schema } = target;
  const names = Object.keys(schema).filter((name) => !isReference(schema[name]!));
  if (!names.includes(propertyName(property))) {
    const known = names.map(attributeName);
    const hint =
      didYouMean(MEANT.get(property) ?? property, known) || ` It has ${known.join(', ')}.`;
    return `property: its target has no ${quote(property)}.${hint}`;
  }
  if (set.inChain) return undefined;
  if (value === undefined) return 'as an action, it needs the attribute "value".';
  const parsed = parseData(schema[propertyName(property)]!, value);
  return parsed instanceof Invalid ? `value: ${parsed.reason}` : undefined;
}

/** Flags it, and says so, if its chain would feed itself. */
export function refuseCycle(set: SetBehavior): boolean {
  const reached = new Set<unknown>([set.props.target]);
  for (const next of reached) {
    if (next instanceof SetBehavior && next.inChain) reached.add(next.props.target);
    if (next instanceof Behavior) for (const child of next.children) reached.add(child);
  }
  const problem = { code: 'cycle', message: 'it feeds its own chain. Break the cycle.' } as const;
  set.flag('(cycle)', reached.has(set) ? problem : undefined);
  return reached.has(set);
}

export function mapMistake({
  from = [],
  to = [],
  log,
  easing,
}: MapBehavior['props']): string | undefined {
  if (from.length < 2 || from.length !== to.length) {
    const counts = `from has ${from.length} numbers and to has ${to.length}`;
    return `${counts}. Give both two or more, equally many, with decimal points.`;
  }
  const direction = Math.sign(from[1]! - from[0]!) || NaN;
  const ordered = from.slice(1).every((stop, i) => Math.sign(stop - from[i]!) === direction);
  if (!ordered) return 'the numbers in from must all rise or all fall.';
  return logMistake(log, from) ?? easingMistake(easing);
}

export { easingMistake };
