import type { Behavior } from './behavior.js';
import { quote } from './problem.js';

/** Says why a behavior can do nothing where it is, if so. */
export function nestingMistake(behavior: Behavior): string | undefined {
  const { roles, needsInput, parents, suits } = behavior.meta;
  const parent = behavior.parent?.meta;
  if (!behavior.owner)
    return 'a behavior belongs in a <cgi-scene>, a node, an instrument or a control.';
  if (behavior.plays('block')) return undefined;
  if (parent && behavior.meta.role === 'value' && !behavior.process) {
    return 'it starts a chain, and takes no input. Put it directly in a node.';
  }
  const here = `it does nothing ${parent ? `inside the behavior "${parent.name}"` : 'directly in a node'}`;
  if (parents.length) {
    const fits = parent && parents.includes(parent.name);
    return fits ? undefined : `${here}. Put it in a ${parents.map(quote).join(' or ')}.`;
  }
  const fits = parent
    ? roles.some((role) => parent.children.includes(role))
    : roles.includes('control') || (roles.includes('value') && !needsInput);
  if (!fits) {
    const places = roles.map((role) => {
      if (role === 'control') return 'directly in a node';
      return `in a behavior of type "${role === 'value' ? 'value' : 'event-handler'}"`;
    });
    return `${here}. Put it ${places.join(' or ')}.${parent ? ' Is an end tag missing?' : ''}`;
  }
  const { trigger } = behavior;
  if (!trigger || !suits.length || suits.includes(trigger)) return undefined;
  return `it can never match the event ${quote(trigger)}. It suits ${suits.map(quote).join(' and ')}.`;
}
