import { Behavior } from '../../core/behavior.js';
import { runAsAutomatic } from '../../core/operator-input.js';
import { probe } from '../../core/probe.js';
import { quote } from '../../core/problem.js';
import type { PropertyMeta } from '../../core/property.js';

export const announce = {
  type: 'boolean',
  description: 'Sends its event even if no handler on its node waits for it.',
} as const satisfies PropertyMeta;

/** Chains run often, and an event costs far more than a step, so a step sends its event only if that is wanted. */
export const announces = (step: Behavior<{ announce: boolean }>, name: string): boolean =>
  step.props.announce || !!step.node.listenedEvents?.has(name);

/** Sends an event up from a behavior's node, with the behavior as its `emitter`. */
export function dispatchFrom(emitter: Behavior, name: string, detail: object | undefined): void {
  if (probe.mutes?.(emitter)) return;
  const send = () => emitter.node.dispatch(name, { detail: { ...detail, emitter } });
  if (emitter.hasRole('value')) runAsAutomatic(send);
  else send();
}

/** Detects the DOM name of an event, such as `cgi-click`, where the scene's name belongs. */
export function eventNameMistake(name = ''): string | undefined {
  if (!name.startsWith('cgi-')) return undefined;
  return `event: only DOM events start with "cgi-". Write ${quote(name.slice(4))}.`;
}

/** The same check for an event that is sent. The page relies on `error` and `command` coming only from the library. */
export const sentNameMistake = (name = ''): string | undefined =>
  ['error', 'command'].includes(name)
    ? `event: ${quote(name)} is the library's own. Choose another name.`
    : eventNameMistake(name);

export const emitter = {
  type: 'node',
  description: 'The node that the event must come from. By default, any.',
} as const satisfies PropertyMeta;

/**
 * Whether an event comes from the wanted emitter. An unresolved reference gives unknown, so it matches
 * nothing, even under `not`.
 */
export function comesFrom(actual: unknown, wanted: object | null | undefined): boolean | undefined {
  if (wanted === null) return undefined;
  const inBlock = wanted instanceof Behavior && wanted.hasRole('block');
  return !wanted || actual === wanted || (inBlock && wanted.children.includes(actual as Behavior));
}
