import type { PropertyMeta } from '../../core/property.js';

export const wrap = {
  type: 'number',
  min: 0,
  description: 'For a value that wraps round, one full turn, such as 360.',
} as const satisfies PropertyMeta;
