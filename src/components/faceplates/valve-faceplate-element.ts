import { html } from 'lit';
import { PanelElement } from '../../kit/panel/panel-element.js';
import { MachineController } from './machine-controller.js';
import { setUpValve, valveProperties } from './set-up.js';
import { faceplateStyles } from './styles.js';

/**
 * The faceplate of a valve or a damper: its state, mode, commands, position, interlocks, permissives and run hours.
 *
 * @tag cgi-valve-faceplate
 * @csspart heading - The name of the machine.
 * @csspart tab - The buttons that change the page.
 * @csspart mode - The select for the mode.
 * @csspart number - A field for a number.
 * @csspart value - An instrument.
 * @csspart state - The lamp for the state.
 * @csspart summary - What blocks the machine, and the first out.
 * @csspart button - A button that commands.
 * @csspart condition - One interlock or permissive.
 * @fires {CustomEvent<Problem>} cgi-error - A required tag is not declared, or there is a mistake in an attribute.
 */
export class ValveFaceplateElement extends PanelElement.with({ properties: valveProperties }) {
  static override styles = faceplateStyles;

  readonly #machine: MachineController = new MachineController(this, {
    setUp: (store, prefix) => setUpValve(store, prefix, this),
    renderNow: () => this.updateNow(),
  });

  protected override stateChanged(): void {
    this.#machine.faceplate.rebind();
  }

  protected override render(): unknown {
    const machine = this.#machine;
    return machine.render(['Closed', 'Open'], ({ on, off, tags }) => {
      const toSafe = { lock: machine.handLock({ whenUnknown: false }) };
      const fromSafe = { lock: machine.startLock, confirm: this.confirm };
      const isSafeOpen = this.safePosition === 'open';
      const open = machine.button(on, 'Open valve', isSafeOpen ? toSafe : fromSafe);
      const close = machine.button(off, 'Close valve', isSafeOpen ? fromSafe : toSafe);
      return html`${machine.renderButtons(open, close)}
      ${machine.renderSetpoint([tags.position, 'Position'], tags.positionSp, fromSafe.lock)}`;
    });
  }
}
