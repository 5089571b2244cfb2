import { toBoolean } from '../../core/convert.js';
import { convertReading, isHealthy, type Reading } from '../../core/reading.js';
import { localize } from '../../i18n/message.js';
import { isEnabled } from '../../input/areas.js';
import { levelRefusal } from '../../input/operator.js';
import { qualityStatus } from '../../nodes/status.js';
import { afterColon } from '../commands/command-status.js';
import type { ControlNode } from './control-node.js';

/** Why a control cannot send commands. */
export interface Restriction {
  readonly state: 'disabled' | 'locked';
  /** In the operator's language. */
  readonly reason: string | undefined;
}

const disabled = (reason: string | undefined): Restriction => ({ state: 'disabled', reason });

/**
 * Decides whether a control may send commands. The quality of the control's own tag does not count, so that
 * Stop can be sent however bad the feedback is.
 *
 * @param enabling The reading of the control's `enabled-tag`.
 */
export function restrictionOf(
  node: ControlNode,
  element: Element,
  enabling: Reading,
): Restriction | undefined {
  const { fault, lang } = node;
  const { enabledTag, disabledReason, level } = node.props;
  const disabledBy = (cause: string, reading: Reading) => {
    const quality = qualityStatus({ ...reading, arrived: undefined })?.words ?? 'Out of range';
    return disabled(`${localize(cause, lang)}: ${afterColon(quality, lang)}`);
  };
  if (fault) return disabled(`${localize('Set up wrongly', lang)}: ${fault.message}`);
  if (!isEnabled(node) || element.matches(':disabled')) return disabled(disabledReason);
  if (enabledTag) {
    const permit = convertReading(enabling, toBoolean);
    if (permit.quality !== 'good') return disabledBy('Permission unknown', permit);
    if (!permit.value) return disabled(disabledReason || localize('Not permitted now', lang));
  }
  // A forced `value` counts too, since a step from a forced value would send that value to the device.
  const unreliable = node.writers.find(
    ({ name, showsBadge, reading }) =>
      reading.forced ?? (name !== 'value' && showsBadge && !isHealthy(reading)),
  );
  if (unreliable) return disabledBy('Setting unknown', unreliable.reading);
  const lock = levelRefusal(node, level);
  return lock ? { state: 'locked', reason: localize(lock, lang) } : undefined;
}
