import type { Behavior } from '../../core/behavior.js';
import { asByValue } from '../../core/cause.js';
import { probe } from '../../core/probe.js';
import type { PropertyMeta } from '../../core/property.js';

export const announce = {
  type: 'boolean',
  description: 'Sends its event even if no handler on its node waits for it.',
} as const satisfies PropertyMeta;

/** Chains run often, and an event costs far more than a step, so they send one only on demand. */
export const announces = (step: Behavior<{ announce: boolean }>, name: string): boolean =>
  step.props.announce || !!step.node.heard?.has(name);

/** Sends an event up from a behavior's node, with the behavior as its `emitter`. */
export function tellOf(emitter: Behavior, name: string, detail: object | undefined): void {
  if (probe.mutes?.(emitter)) return;
  const send = () => emitter.node.dispatch(name, { detail: { ...detail, emitter } });
  if (emitter.plays('value')) asByValue(send);
  else send();
}
