import { toBoolean } from '../../core/convert.js';
import { probe } from '../../core/probe.js';
import { convertReading, isHealthy, type Reading } from '../../core/reading.js';
import { labelOf } from '../../i18n/labels.js';
import { localize } from '../../i18n/message.js';
import { isEnabled } from '../../input/areas.js';
import { levelRefusal } from '../../input/operator.js';
import { qualityStatus } from '../../nodes/status.js';
import { afterColon } from '../commands/command-status.js';
import type { ControlNode } from './control-node.js';
import { addressOf, TagController } from './tag-controller.js';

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
 */
export class PermissionController {
  /** The result of the last `update`. Undefined while the control may send commands. */
  restriction: Restriction | undefined;
  readonly #element: Element;
  readonly #node: ControlNode;
  readonly #enabledTag: TagController;

  /** @param onChange Called for each reading of the control's `enabled-tag`. */
  constructor(element: Element, node: ControlNode, onChange: () => void) {
    this.#element = element;
    this.#node = node;
    this.#enabledTag = new TagController(onChange);
  }

  /** Whether a behavior handles the event `disable`, and the inspector has not muted the control. */
  get hasDisableListener(): boolean {
    return !!this.#node.listenedEvents?.has('disable') && !probe.mutes?.(this.#node);
  }

  subscribeToEnabledTag(): void {
    this.#enabledTag.subscribe(addressOf(this.#node, this.#node.props.enabledTag));
  }

  /** Returns whether the control has changed between enabled, disabled and locked. */
  update(): boolean {
    const previousState = this.restriction?.state;
    this.restriction = this.#findRestriction();
    return this.restriction?.state !== previousState;
  }

  #findRestriction(): Restriction | undefined {
    const node = this.#node;
    const { fault, lang } = node;
    const { enabledTag, level } = node.props;
    const disabledReason = labelOf(node, 'disabledReason');
    const disabledBy = (cause: string, reading: Reading) => {
      const quality = qualityStatus({ ...reading, arrived: undefined })?.words ?? 'Out of range';
      return disabled(`${localize(cause, lang)}: ${afterColon(quality, lang)}`);
    };
    if (fault) return disabled(`${localize('Set up wrongly', lang)}: ${fault.message}`);
    if (!isEnabled(node) || this.#element.matches(':disabled')) return disabled(disabledReason);
    if (enabledTag) {
      const permit = convertReading(this.#enabledTag.reading, toBoolean);
      if (permit.quality !== 'good') return disabledBy('Permission unknown', permit);
      if (!permit.value) return disabled(disabledReason || localize('Not permitted now', lang));
    }
    // A forced `value` counts too, since a step from a forced value would send that value to the device.
    const unreliableWriter = node.writers.find(
      ({ name, showsBadge, reading }) =>
        reading.forced ?? (name !== 'value' && showsBadge && !isHealthy(reading)),
    );
    if (unreliableWriter) return disabledBy('Setting unknown', unreliableWriter.reading);
    const lock = levelRefusal(node, level);
    return lock ? { state: 'locked', reason: localize(lock, lang) } : undefined;
  }
}
