import type { ReactiveController } from 'lit';
import { operatorInput } from '../../core/operator-input.js';
import { INPUT_TOO_OLD, isInputTooOld } from '../../data/commands/input-checks.js';
import { type Message, message } from '../../i18n/message.js';
import { levelRefusal } from '../../input/operator.js';
import { watchPresses } from '../../markup/input/presses.js';
import type { PanelElement } from './panel-element.js';

/** Decides whether the operator may use a panel's buttons, and whether a click was intended. */
export class OperatorController implements ReactiveController {
  readonly #host: PanelElement;

  constructor(host: PanelElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    watchPresses(this.#host.ownerDocument.defaultView);
  }

  /** Returns the message "Locked" if the operator is below an access level. */
  lockFor(level: number): Message | undefined {
    return levelRefusal(this.#host, level);
  }

  /** Returns why the current input must be refused, if the action is locked or the input is too old. */
  refusalFor(level: number): Message | undefined {
    return this.lockFor(level) ?? (isInputTooOld() ? message(INPUT_TOO_OLD) : undefined);
  }

  /** False for the second half of a double click, and for a press that began on another element. */
  isIntended(click: MouseEvent): boolean {
    return click.detail < 2 && !operatorInput.current()?.press?.isUnintended;
  }
}
