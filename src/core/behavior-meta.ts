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

const USUAL_CHILDREN: Record<Role, readonly Role[]> = {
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
  const hears = roles.includes('control') && !meta.parents && !meta.children?.includes('value');
  return {
    category: 'Other',
    description: '',
    inputs: [],
    outputs: [],
    suits: [],
    parents: [],
    children: roles.flatMap((role) => USUAL_CHILDREN[role]),
    needsInput: false,
    ...meta,
    roles,
    properties: { ...meta.properties, ...(hears ? controlProperties : {}) },
  };
}
