import { toDuration } from '../../../core/convert.js';
import type { Value } from '../../../core/reading.js';
import type { Button } from '../../../kit/control/control.js';

/** An attribute that may stand alone, or say more. */
export const given = (value: unknown): string | undefined => {
  const text = value === true ? '' : `${(value as Value | undefined) ?? false}`.trim();
  return text.toLowerCase() === 'false' ? undefined : text;
};

/** Flags a button whose ways of being pressed don't go together. */
export function checkWays(button: Button): void {
  const { momentary, hold, confirm, keepalive } = button.props;
  const time = given(hold) && toDuration(given(hold));
  const ways = [momentary || undefined, given(hold), given(confirm)].filter(
    (way) => way !== undefined,
  );
  let message = ways.length > 1 ? 'give it only one of momentary, hold and confirm.' : undefined;
  if (typeof time === 'object') message = `hold: ${time.reason}`;
  if (keepalive && !momentary) message = 'keepalive needs momentary.';
  button.flag('(ways)', message ? { code: 'bad-value', message } : undefined);
}
