import type * as stepChecks from './step-checks.js';

/** Filled in with the registry. Instruments set their steps up rightly, and so do without. */
export const checks: Partial<typeof stepChecks> = {};
