import type { Schema } from './property.js';

export type Role = 'value' | 'condition' | 'action' | 'control';

/** Describes a type of behavior once, for parsing, types, docs and editors. */
export interface BehaviorMeta<S extends Schema = Schema> {
  readonly name: string;
  readonly role: Role | readonly Role[];
  readonly category?: string;
  readonly description?: string;
  readonly properties?: S;
  /** The events that `onEvent` hears. */
  readonly inputs?: readonly string[];
  /** The events that it sends. */
  readonly outputs?: readonly string[];
  /** The roles that may be nested in it, where the usual ones for its own role don't suit. */
  readonly children?: readonly Role[];
  /** True for a value behavior that does nothing until a parent hands it a reading. */
  readonly needsInput?: boolean;
}

/** A meta object with nothing left out. */
export type FullBehaviorMeta = Required<BehaviorMeta> & { readonly roles: readonly Role[] };

const USUAL_CHILDREN: Record<Role, readonly Role[]> = {
  value: ['value'],
  condition: [],
  action: [],
  control: ['condition', 'action'],
};

const controlProperties: Schema = {
  capture: { type: 'boolean', description: 'Hears DOM events on their way down, not up.' },
};

export function completeMeta(meta: BehaviorMeta): FullBehaviorMeta {
  const roles = [meta.role].flat();
  return {
    category: 'Other',
    description: '',
    inputs: [],
    outputs: [],
    children: roles.flatMap((role) => USUAL_CHILDREN[role]),
    needsInput: false,
    ...meta,
    roles,
    properties: { ...meta.properties, ...(roles.includes('control') ? controlProperties : {}) },
  };
}

/** Says why a behavior can't be nested in another, or directly in a node, if so. */
export function nestingMistake(
  { roles, needsInput }: FullBehaviorMeta,
  parent: FullBehaviorMeta | undefined,
): string | undefined {
  const fits = parent
    ? roles.some((role) => parent.children.includes(role))
    : roles.includes('control') || (roles.includes('value') && !needsInput);
  if (fits) return undefined;
  const places = roles.map((role) => {
    if (role === 'control') return 'directly in a node';
    return `in a behavior of type "${role === 'value' ? 'value' : 'event-handler'}"`;
  });
  const here = parent ? `inside the behavior "${parent.name}"` : 'directly in a node';
  return `it does nothing ${here}. Put it ${places.join(' or ')}.`;
}
