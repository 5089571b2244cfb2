import { html, nothing, type TemplateResult } from 'lit';
import { convertReading, type Reading, readingOf, type Value } from '../../core/reading.js';
import { toOnOff } from '../../data/tags/states.js';
import { ControlElement } from '../../kit/control/control-element.js';
import { takeActivationKey } from '../../kit/control/keys.js';
import { switchStyles } from './styles.js';

/**
 * Turns something on and off. The thumb shows the confirmed state, and is hidden while the state is unknown.
 *
 * @tag cgi-switch
 * @cssstate checked - The switch is confirmed as on.
 * @csspart label - The label.
 * @csspart track - The track of the thumb.
 * @csspart thumb - The thumb.
 * @csspart status - The status line.
 */
export class SwitchElement extends ControlElement.with({
  properties: {
    value: { type: 'value', alias: 'checked', description: 'On or off, when there is no tag.' },
    trueLabel: {
      type: 'text',
      cosmetic: true,
      alias: 'on-label',
      description: 'The text for on. By default, On.',
    },
    falseLabel: {
      type: 'text',
      cosmetic: true,
      alias: 'off-label',
      description: 'The text for off. By default, Off.',
    },
  },
}) {
  static override styles = switchStyles;

  /** Whether the press would have sent On when it began. The state may change before the press ends. */
  #wouldSendOnAtPress = false;

  protected override convert(reading: Reading): Reading {
    const { value } = this.props;
    // With no tag, the switch is like a checkbox: off with no attribute, and on with an empty attribute.
    if (this.isUnbound && (value === undefined || value === '')) return readingOf(value === '');
    return convertReading(reading, (raw) => toOnOff(raw, this.tagSpec?.states));
  }

  protected override formatValue(value: Value): string {
    const isOn = this.#meansOn(value);
    const property = isOn ? 'trueLabel' : 'falseLabel';
    const hasLabel = this.props[property] !== undefined;
    return hasLabel ? this.labelOf(property) : this.localize(isOn ? 'On' : 'Off');
  }

  protected override get cssStates(): Record<string, boolean> {
    return { checked: this.#isOn === true };
  }

  /** A `<label>` does not show the state, so a click on it never commands a tag. */
  protected override labelClicked(): void {
    super.labelClicked();
    if (this.isUnbound) this.#toggle();
  }

  protected override render(): TemplateResult {
    const isOn = this.#isOn;
    const { requested } = this;
    const thumb =
      isOn === undefined
        ? nothing
        : html`<span class="thumb ${isOn ? 'on' : ''}" part="thumb"></span>`;
    const request =
      requested === undefined
        ? nothing
        : html`<span class="requested ${this.#meansOn(requested) ? 'on' : ''}"></span>`;
    const isGood = this.confirmed.quality === 'good';
    // The role `switch` has no third state, and browsers expose its "mixed" as off. A checkbox has a third state.
    return html`${this.renderLabel()}
      <div class="row">
        <div
          class="body"
          role=${isOn === undefined ? 'checkbox' : 'switch'}
          tabindex="0"
          aria-checked=${isOn ?? 'mixed'}
          @pointerdown=${this.#onPointerDown}
          @click=${this.#onClick}
          @keydown=${this.#onKeyDown}
        >
          <span class="track drawn" part="track">${thumb}${request}</span>
          ${isOn === undefined ? nothing : this.formatValue(isOn)}
        </div>
        ${isGood ? nothing : [this.#renderButton(false), this.#renderButton(true)]}
      </div>`;
  }

  /** While the state is not good, the operator chooses between two buttons. */
  #renderButton(isOn: boolean): TemplateResult {
    return html`<button
      type="button"
      aria-label="${this.labelOf()} ${this.formatValue(isOn)}"
      aria-disabled=${!!this.restriction}
      @click=${() => this.commit(isOn)}
    >
      ${this.formatValue(isOn)}
    </button>`;
  }

  get #isOn(): boolean | undefined {
    const { value, quality } = this.confirmed;
    return quality === 'good' || quality === 'uncertain' ? (value as boolean) : undefined;
  }

  /** A switch sends On only when the tag is good, reads Off, and has no On pending. Otherwise it sends Off. */
  get #nextValue(): boolean {
    const { confirmed, requested } = this;
    const isStarting = requested !== undefined && this.#meansOn(requested);
    return confirmed.quality === 'good' && confirmed.value === false && !isStarting;
  }

  #meansOn(value: Value): boolean {
    return toOnOff(value, this.tagSpec?.states) === true;
  }

  #toggle(mayTurnOn = true): void {
    this.commit(mayTurnOn && this.#nextValue, { toggles: true });
  }

  #onPointerDown(): void {
    this.#wouldSendOnAtPress = this.#nextValue;
  }

  #onClick({ detail }: MouseEvent): void {
    this.#toggle(!detail || this.#wouldSendOnAtPress);
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (takeActivationKey(event)) this.#toggle();
  }
}
