import type { Service } from '../core/host.js';

/** Who is at the screen. */
export interface Operator {
  readonly level: number;
}

export const operatorService: Service<Operator | undefined> = { fallback: undefined };
