import { Lazy } from '../../core/lazy.js';

/** The parser is large, and many pages have no formula. */
export const formulas = new Lazy(async () => (await import('./formula.js')).parseFormula);
