import { html } from 'lit';
import { PanelElement } from '../../kit/panel/panel-element.js';
import { MachineController } from './machine-controller.js';
import { motorProperties, setUpMotor } from './set-up.js';
import { faceplateStyles } from './styles.js';

/**
 * The faceplate of a motor, a pump or a fan: its state, mode, commands, interlocks, permissives and run hours.
 *
 * @tag cgi-motor-faceplate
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
export class MotorFaceplateElement extends PanelElement.with({ properties: motorProperties }) {
  static override styles = faceplateStyles;

  readonly #machine: MachineController = new MachineController(this, {
    setUp: (store, prefix) => setUpMotor(store, prefix, this),
    renderNow: () => this.updateNow(),
  });

  protected override stateChanged(): void {
    this.#machine.faceplate.rebind();
  }

  protected override render(): unknown {
    const machine = this.#machine;
    return machine.render(['Stopped', 'Running'], ({ on, off, tags }) => {
      const start = machine.button(on, 'Start', {
        lock: machine.startLock,
        confirm: this.confirm,
      });
      // No mode, interlock or bad reading takes Stop away from the operator.
      const stop = machine.button(off, 'Stop');
      return html`${machine.renderButtons(start, stop)}
      ${machine.renderSetpoint([tags.speed, 'Speed'], tags.speedSp, machine.handLock())}`;
    });
  }
}
