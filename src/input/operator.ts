import type { Service } from '../core/host.js';
import type { CoreObject } from '../core/core-object.js';
import { type Message, message } from '../i18n/message.js';

/** The person at the screen. */
export interface Operator {
  readonly level: number;
}

export const operatorService: Service<Operator | undefined> = { fallback: undefined };

/** Returns the "Locked" message if the operator's access level at an object is below `level`. */
export function levelRefusal(
  object: Pick<CoreObject, 'service'>,
  level: number,
): Message | undefined {
  const operatorLevel = object.service(operatorService)?.level ?? 0;
  if (operatorLevel >= level) return undefined;
  return message('Locked: needs level {level}', { level: `${level}` });
}
