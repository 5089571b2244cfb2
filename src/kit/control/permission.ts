import { toBoolean } from '../../core/convert.js';
import { convertReading, isHealthy, type Reading } from '../../core/reading.js';
import { translate } from '../../i18n/wording.js';
import { isEnabled } from '../../input/areas.js';
import { levelRefusal } from '../../input/operator.js';
import { qualityStatus } from '../../nodes/status.js';
import { midSentence } from '../panel/say.js';
import type { Control } from './control.js';

/** Why a control can't command. */
export interface Block {
  readonly state: 'disabled' | 'locked';
  readonly reason: string | undefined;
}

function doubtIn(reading: Reading, lang: string | undefined): string {
  const english = qualityStatus({ ...reading, arrived: undefined })?.words ?? 'Out of range';
  return midSentence(english, lang);
}

/** Feedback has no say here, so that Stop goes however bad that is. */
export function blockOn(control: Control, element: Element, enabling: Reading): Block | undefined {
  const { enabledTag, disabledReason, level } = control.props;
  const disabled = (reason: string | undefined) => ({ state: 'disabled', reason }) as const;
  const say = (english: string) => translate(english, control.lang);
  if (control.fault) return disabled(`${say('Set up wrongly')}: ${control.fault.message}`);
  if (!isEnabled(control) || element.matches(':disabled')) return disabled(disabledReason);
  const permit = convertReading(enabling, toBoolean);
  if (enabledTag && permit.quality !== 'good')
    return disabled(`${say('Permission unknown')}: ${doubtIn(permit, control.lang)}`);
  if (enabledTag && !permit.value) return disabled(disabledReason || say('Not permitted now'));
  // A step from a forced value would carry that to the device.
  const doubted = control.drives.find(
    ({ name, badged, reading }) =>
      reading.forced ?? (name !== 'value' && badged && !isHealthy(reading)),
  );
  if (doubted)
    return disabled(`${say('Setting unknown')}: ${doubtIn(doubted.reading, control.lang)}`);
  const lock = levelRefusal(control, level);
  return lock ? { state: 'locked', reason: say(lock) } : undefined;
}
