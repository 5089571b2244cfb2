import { attributeName } from '../core/property.js';
import { defineBehavior } from '../core/registry.js';
import * as types from './types.js';

// `CheckClickBehavior` is `check-click`. These are export names, which minifiers keep.
for (const [name, type] of Object.entries(types)) {
  defineBehavior(attributeName(name.replace(/Behavior$/, '')).slice(1), type);
}

export * from './types.js';
