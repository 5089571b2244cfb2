import type { Service } from '../core/host.js';
import type { Part } from '../core/part.js';

/** Who is at the screen. */
export interface Operator {
  readonly level: number;
}

export const operatorService: Service<Operator | undefined> = { fallback: undefined };

/** Says in English that the operator at a part is below a level, if so. */
export function levelRefusal(part: Part, level: number): string | undefined {
  const given = part.service(operatorService)?.level ?? 0;
  return given < level ? `Locked: needs level ${level}` : undefined;
}
