/** What a state can be like. */
export const LOOK_NAMES = [
  'off',
  'on',
  'moving',
  'warning',
  'fault',
  'failure',
  'function-check',
  'out-of-spec',
  'maintenance',
  'other',
] as const;

export type LookName = (typeof LOOK_NAMES)[number];
