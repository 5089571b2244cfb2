import type { Behavior } from './behavior.js';
import { quote } from './problem.js';

/** Returns an error message if a behavior can have no effect where it is nested. */
export function nestingMistake(behavior: Behavior): string | undefined {
  const { roles, needsInput, parents, suits } = behavior.meta;
  const parent = behavior.parent?.meta;
  if (!behavior.owner)
    return 'a behavior belongs in a <cgi-scene>, a node, an instrument or a control.';
  if (behavior.plays('block')) return undefined;
  if (parent && behavior.meta.role === 'value' && !behavior.process) {
    return 'this behavior starts a chain, and takes no input. Put it directly in a node.';
  }
  const here = `this behavior does nothing ${parent ? `inside the behavior "${parent.name}"` : 'directly in a node'}`;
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
  return `this condition can never match the event ${quote(trigger)}. It works with ${suits.map(quote).join(' and ')}.`;
}
