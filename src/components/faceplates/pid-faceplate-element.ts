import { html, nothing } from 'lit';
import { asNumber } from '../../core/reading.js';
import { PanelElement } from '../../kit/panel/panel-element.js';
import { type DetailsPage, FaceplateController } from './faceplate-controller.js';
import { pidProperties, type PidSetUp, setUpPid } from './set-up.js';
import { faceplateStyles } from './styles.js';

const TUNING = [
  ['kp', 'Gain'],
  ['ti', 'Integral time'],
  ['ki', 'Integral gain'],
  ['td', 'Derivative time'],
  ['kd', 'Derivative gain'],
] as const;

/**
 * The faceplate of a PID loop: its process value, setpoint, output and mode, and its tuning behind an access level.
 *
 * @tag cgi-pid-faceplate
 * @csspart heading - The name of the machine.
 * @csspart tab - The buttons that change the page.
 * @csspart mode - The select for the mode.
 * @csspart number - A field for a number.
 * @csspart value - An instrument.
 * @fires {CustomEvent<Problem>} cgi-error - A required tag is not declared, or there is a mistake in an attribute.
 */
export class PidFaceplateElement extends PanelElement.with({ properties: pidProperties }) {
  static override styles = faceplateStyles;

  readonly #faceplate: FaceplateController<PidSetUp> = new FaceplateController(this, {
    setUp: (store, prefix) => setUpPid(store, prefix, this),
    shownTags: ({ tags }) => [tags.sp],
    renderNow: () => this.updateNow(),
  });

  protected override stateChanged(): void {
    this.#faceplate.rebind();
  }

  protected override render(): unknown {
    return this.#faceplate.render((setUp) => [this.#renderLoop(setUp), this.#tuningPage(setUp)]);
  }

  #renderLoop({ tags, handModes, autoModes }: PidSetUp): unknown {
    const faceplate = this.#faceplate;
    // In any other mode, such as Cascade, the setpoint comes from elsewhere.
    const setpointLock = faceplate.modeLock([...handModes, ...autoModes]);
    const outputLock = faceplate.modeLock(handModes);
    const outputBar = html`<cgi-bar
      part="value"
      label=${this.localize('Output')}
      tag=${tags.out!}
    ></cgi-bar>`;
    return html`<cgi-bar
        class="pv"
        part="value"
        label=${this.localize('Process value')}
        tag=${tags.pv!}
        setpoint=${this.#setpointMark(tags) ?? nothing}
      ></cgi-bar>
      <div class="fields">
        ${faceplate.renderNumber(tags.sp, 'Setpoint', { lock: setpointLock })}
      </div>
      ${tags.out ? outputBar : nothing}
      <div class="fields">
        ${faceplate.renderNumber(tags.manualOut ?? tags.out, 'Manual output', { lock: outputLock })}
      </div>
      ${faceplate.renderMode()}`;
  }

  /** A mark cannot show quality, and is true only on a scale of its own unit. */
  #setpointMark({ pv, sp }: PidSetUp['tags']): number | null {
    if (!sp) return null;
    const faceplate = this.#faceplate;
    const { value, quality } = asNumber(faceplate.read(sp));
    const unit = faceplate.spec(sp)?.unit;
    return quality === 'good' && (!unit || unit === faceplate.spec(pv!)?.unit) ? value : null;
  }

  #tuningPage({ tags }: PidSetUp): DetailsPage | undefined {
    const fields = TUNING.filter(([role]) => tags[role]).map(([role, label]) =>
      this.#faceplate.renderNumber(tags[role], label, { level: this.tuningLevel }),
    );
    if (!fields.length) return undefined;
    return { title: 'Tuning', content: html`<div class="fields">${fields}</div>` };
  }
}
