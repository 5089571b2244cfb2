import type { Schema } from './property.js';

/** A `block` only holds others, which work as if they stood in its place. */
export type Role = 'value' | 'condition' | 'action' | 'control' | 'block';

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
  /** The events that a condition can match, if not all. */
  readonly suits?: readonly string[];
  /** The names of the behaviors that it must be nested in, if it is a piece of those. */
  readonly parents?: readonly string[];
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
  block: [],
};

const controlProperties: Schema = {
  capture: { type: 'boolean', description: 'Hears DOM events on their way down, not up.' },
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
