import type { Behavior } from './behavior.js';
import { quote } from './problem.js';
import type { Schema } from './property.js';

/**
 * What a behavior does. A `block` only groups other behaviors, which work as if they were written
 * in its place.
 */
export type Role = 'value' | 'condition' | 'action' | 'control' | 'block';

/** Describes a type of behavior once, for parsing, types, docs and editors. */
export interface BehaviorMeta<S extends Schema = Schema> {
  readonly name: string;
  readonly role: Role | readonly Role[];
  readonly category?: string;
  /** Whether the behavior is for 2D nodes, 3D nodes or both. By default, `both`. */
  readonly dimension?: '2d' | '3d' | 'both';
  readonly description?: string;
  readonly properties?: S;
  /** The events that `onEvent` receives. */
  readonly inputs?: readonly string[];
  /** The events that the behavior sends. */
  readonly outputs?: readonly string[];
  /** For a condition: the events that it can match. By default, it can match any event. */
  readonly suits?: readonly string[];
  /**
   * The names of the behaviors that this one must be nested in. By default, there is no such rule.
   */
  readonly parents?: readonly string[];
  /** The roles that may be nested in the behavior. The default depends on its own role. */
  readonly children?: readonly Role[];
  /** True for a value behavior that does nothing until its parent passes it a reading. */
  readonly needsInput?: boolean;
}

/** A meta object with all defaults filled in. */
export type FullBehaviorMeta = Required<BehaviorMeta> & { readonly roles: readonly Role[] };

const DEFAULT_CHILDREN: Record<Role, readonly Role[]> = {
  value: ['value'],
  condition: [],
  action: [],
  control: ['condition', 'action'],
  block: [],
};

const controlProperties: Schema = {
  capture: {
    type: 'boolean',
    description: 'Receives DOM events in the capture phase, instead of the bubble phase.',
  },
};

export function completeMeta(meta: BehaviorMeta): FullBehaviorMeta {
  const roles = [meta.role].flat();
  const receivesEvents =
    roles.includes('control') && !meta.parents && !meta.children?.includes('value');
  return {
    category: 'Other',
    dimension: 'both',
    description: '',
    inputs: [],
    outputs: [],
    suits: [],
    parents: [],
    children: roles.flatMap((role) => DEFAULT_CHILDREN[role]),
    needsInput: false,
    ...meta,
    roles,
    properties: { ...meta.properties, ...(receivesEvents ? controlProperties : {}) },
  };
}

/** Returns an error message if a behavior can have no effect where it is nested. */
export function nestingMistake(behavior: Behavior): string | undefined {
  const { roles, needsInput, parents, suits } = behavior.meta;
  const parent = behavior.parent?.meta;
  if (!behavior.owner)
    return 'a behavior belongs in a <cgi-scene>, a node, a widget or an HTML element. Is an end tag or a <template> missing?';
  if (behavior.hasRole('block')) return undefined;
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
