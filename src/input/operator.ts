import type { Service } from '../core/host.js';
import type { CoreObject } from '../core/core-object.js';
import { type Message, message } from '../i18n/message.js';

/** The person at the screen. */
export interface Operator {
  readonly level: number;
}

export const operatorService: Service<Operator | undefined> = { fallback: undefined };

/** Says that an action is locked, if the operator at a core object or an element is below the level that it needs. */
export function levelRefusal(
  place: Pick<CoreObject, 'service'>,
  level: number,
): Message | undefined {
  const operatorLevel = place.service(operatorService)?.level ?? 0;
  if (operatorLevel >= level) return undefined;
  return message('Locked: needs level {level}', { level: `${level}` });
}
