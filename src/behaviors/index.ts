import { attributeName } from '../core/property.js';
import { defineBehavior } from '../core/registry.js';
import * as types from './types.js';

// `CheckClickBehavior` is registered as `check-click`. The export names are used, since minifiers keep those.
for (const [name, type] of Object.entries(types)) {
  defineBehavior(attributeName(name.replace(/Behavior$/, '')).slice(1), type);
}

export * from './types.js';
