import { Behavior } from '../../core/behavior.js';
import { STRATEGIES } from '../../core/event.js';
import { runAsAutomatic } from '../../core/operator-input.js';
import { probe } from '../../core/probe.js';
import { quote } from '../../core/problem.js';
import type { PropertyMeta, Schema } from '../../core/property.js';

export const announce = {
  type: 'boolean',
  description:
    "Sends the behavior's event even if no handler on the same node listens for that event.",
} as const satisfies PropertyMeta;

/** Chains run often, and an event costs far more than a step, so a step sends its event only on request. */
export const shouldAnnounce = (step: Behavior<{ announce: boolean }>, name: string): boolean =>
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

/** Checks the name of an event to send. The page relies on `error` and `command` coming only from the library. */
export const dispatchedNameMistake = (name = ''): string | undefined =>
  ['error', 'command'].includes(name)
    ? `event: ${quote(name)} is reserved for the library. Choose another name.`
    : eventNameMistake(name);

/** The properties of a behavior that sends an event of the author's choice. */
export const routeProperties = {
  strategy: {
    type: 'enum',
    values: STRATEGIES,
    default: 'bubble',
    description: 'The route of the event.',
  },
  target: {
    type: 'node',
    description: "The node to send the event to. By default, the behavior's own node.",
  },
} as const satisfies Schema;

export const emitter = {
  type: 'node',
  description: 'The node that the event must come from. By default, any.',
} as const satisfies PropertyMeta;

/**
 * Whether an event comes from the expected emitter. An unresolved reference gives unknown, so the condition
 * matches nothing, even under `not`.
 */
export function comesFrom(actual: unknown, source: object | null | undefined): boolean | undefined {
  if (source === null) return undefined;
  const inBlock = source instanceof Behavior && source.hasRole('block');
  return !source || actual === source || (inBlock && source.children.includes(actual as Behavior));
}
