import { toBoolean } from '../../../core/convert.js';
import { convertReading, isHealthy, type Reading } from '../../../core/reading.js';
import { isEnabled } from '../../../input/areas.js';
import { operatorService } from '../../../input/operator.js';
import { qualityStatus } from '../../../nodes/status.js';
import type { Control } from '../control.js';

/** Why a control can't command. */
export interface Block {
  readonly state: 'disabled' | 'locked';
  readonly reason: string | undefined;
}

const doubtIn = (reading: Reading) =>
  qualityStatus({ ...reading, arrived: undefined })?.words.toLowerCase() ?? 'out of range';

/** Feedback has no say here, so that Stop goes however bad that is. */
export function blockOn(control: Control, element: Element, enabling: Reading): Block | undefined {
  const { enabledTag, disabledReason, level } = control.props;
  const disabled = (reason: string | undefined) => ({ state: 'disabled', reason }) as const;
  if (control.fault) return disabled(`Set up wrongly: ${control.fault.message}`);
  if (!isEnabled(control) || element.matches(':disabled')) return disabled(disabledReason);
  const permit = convertReading(enabling, toBoolean);
  if (enabledTag && permit.quality !== 'good')
    return disabled(`Permission unknown: ${doubtIn(permit)}`);
  if (enabledTag && !permit.value) return disabled(disabledReason || 'Not permitted now');
  const doubted = control.drives.find(
    ({ name, badged, reading }) => name !== 'value' && badged && !isHealthy(reading),
  );
  if (doubted) return disabled(`Setting unknown: ${doubtIn(doubted.reading)}`);
  const given = control.service(operatorService)?.level ?? 0;
  return given < level ? { state: 'locked', reason: `Locked: needs level ${level}` } : undefined;
}
