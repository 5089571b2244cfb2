import { html, nothing, type TemplateResult } from 'lit';
import { convertReading, type Reading, readingOf, type Value } from '../../../core/reading.js';
import { toOnOff } from '../../../data/tags/states.js';
import { ignoreRepeat } from '../../../kit/panel/keys.js';
import type { Toggle } from '../../../kit/control/control.js';
import { ControlView } from '../../../kit/control/control-view.js';
import { chooses } from '../../../kit/control/keys.js';

const STYLES = `
:host { min-width: min(176px, 100%) }
.row { display: flex; flex-wrap: wrap; gap: 0 8px; align-items: center }
.body { display: flex; gap: 10px; align-items: center; min-height: 44px; border-radius: 6px; font-weight: 600; cursor: pointer; touch-action: manipulation }
.track { position: relative; flex: none; width: 60px; height: 32px; border: 1px solid var(--_line); border-radius: 16px; background: var(--_track) }
.thumb, .wish { position: absolute; top: 3px; inset-inline-start: 3px; width: 24px; height: 24px; border-radius: 50%; pointer-events: none }
.thumb { background: var(--_line) }
.wish { border: 2px dashed var(--_value) }
.on { inset-inline-start: 31px }
:host(:state(checked)) .track { border-color: var(--_value); background: var(--_value) }
:host(:state(checked)) .thumb { background: var(--_surface) }
:host(:state(checked)) .wish { border-color: var(--_surface) }
.track:not(:has(.thumb)) { border-style: dashed; background: none }
.row > button { padding: 0 8px }`;

export class SwitchView extends ControlView<Toggle> {
  protected readonly styles = STYLES;
  /** What a press meant when it began. The state may flip before it ends. */
  #meant: boolean | undefined;

  protected convert(reading: Reading): Reading {
    const { value } = this.node.props;
    // Alone it is like a checkbox: off with no attribute, and on with an empty one.
    if (this.alone && (value === undefined || value === '')) return readingOf(value === '');
    return convertReading(reading, (data) => toOnOff(data, this.bound.spec?.states));
  }

  protected words(value: Value): string {
    const on = toOnOff(value, this.bound.spec?.states) === true;
    return this.node.props[on ? 'trueLabel' : 'falseLabel'] ?? this.say(on ? 'On' : 'Off');
  }

  protected override get states() {
    return [...super.states, this.#side === true && 'checked'];
  }

  /** A label has no side to aim at, so it never commands. */
  protected override labelClicked(): void {
    super.labelClicked();
    if (this.alone) this.#command(this.#next);
  }

  protected template(): TemplateResult {
    const side = this.#side;
    const requested = this.#requestedSide;
    const { block } = this;
    const either = (on: boolean) =>
      html`<button
        type="button"
        aria-label="${this.node.props.label} ${this.words(on)}"
        aria-disabled=${!!block}
        @click=${() => this.#command(on, false)}
        @keydown=${ignoreRepeat}
      >
        ${this.words(on)}
      </button>`;
    // A switch has no third state, and browsers expose its "mixed" as off. A checkbox has one.
    return html`${this.label}
      <div class="row">
        <div
          class="body"
          role=${side === undefined ? 'checkbox' : 'switch'}
          tabindex="0"
          aria-label=${this.name}
          aria-describedby="status"
          aria-checked=${side ?? 'mixed'}
          aria-disabled=${!!block}
          @pointerdown=${() => (this.#meant = this.#next)}
          @click=${this.#onClick}
          @keydown=${(event: KeyboardEvent) => chooses(event) && this.#command(this.#next)}
        >
          <span class="track drawn" part="track">
            ${side === undefined ? nothing : html`<span class="thumb ${side ? 'on' : ''}" part="thumb"></span>`}
            ${requested === undefined ? nothing : html`<span class="wish ${requested ? 'on' : ''}"></span>`}
          </span>
          ${side === undefined ? nothing : this.words(side)}
        </div>
        ${this.reading.quality === 'good' ? nothing : [either(false), either(true)]}
      </div>`;
  }

  get #side(): boolean | undefined {
    const { value, quality } = this.reading;
    return quality === 'good' || quality === 'uncertain' ? (value as boolean) : undefined;
  }

  /** On only from a sure off. In any doubt, and after a start that may yet happen, it stops. */
  get #next(): boolean {
    const { value, quality } = this.reading;
    return quality === 'good' && value === false && this.#requestedSide !== true;
  }

  get #requestedSide(): boolean | undefined {
    const { requested } = this;
    return requested === undefined
      ? undefined
      : toOnOff(requested, this.bound.spec?.states) === true;
  }

  readonly #onClick = ({ detail }: MouseEvent): void => {
    this.#command(detail ? !!this.#meant && this.#next : this.#next);
  };

  #command(on: boolean, toggles = true): void {
    if (!this.gestures.begin('switch')) return;
    this.commit(on, { toggles });
    this.gestures.end('switch');
  }
}
