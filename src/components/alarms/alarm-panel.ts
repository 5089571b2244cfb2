import { html, nothing, type TemplateResult } from 'lit';
import { type Cancel, Timer } from '../../core/clock.js';
import { operatorInput } from '../../core/operator-input.js';
import type { PropsOf, Schema } from '../../core/property.js';
import { alarmsOf } from '../../data/alarms/alarm-store.js';
import type { Alarm } from '../../data/alarms/alarm.js';
import { INPUT_TOO_OLD, isInputTooOld } from '../../data/commands/input-checks.js';
import type { TrackedCommand } from '../../data/commands/tracked-command.js';
import { tagService, type TagStore } from '../../data/tags/tag-store.js';
import { watchPresses } from '../../markup/input/presses.js';
import { levelRefusal } from '../../input/operator.js';
import { currentBeat, DIMMED, HALF_PERIOD } from '../../render/blinker.js';
import {
  addDisplay,
  type FailureDisplay,
  removeDisplay,
} from '../../kit/commands/unseen-failures.js';
import { ignoreRepeat } from '../../kit/panel/keys.js';
import { icon } from '../../kit/panel/icon.js';
import { Panel } from '../../kit/panel/panel.js';
import { Acknowledgements } from './acknowledgements.js';
import { Steady } from './steady.js';
import { titleOf } from './wording.js';

export const alarmPanelProperties = {
  /** Its accessible name. By default, Alarms. */
  label: { type: 'text', default: '', cosmetic: true },
  /** Only the alarms of tags whose names start with this. */
  area: { type: 'string', default: '' },
  /** The access level that acknowledging and shelving need. */
  level: { type: 'number', default: 0 },
  /** The access level that acknowledging needs, if not `level`. */
  ackLevel: { type: 'number' },
} as const satisfies Schema;

export type AlarmPanelProps = PropsOf<typeof alarmPanelProperties>;

const POINTER_EVENTS = ['pointerenter', 'pointerleave', 'pointerdown'] as const;

export const ALARM_STYLES = `
:host { position: relative; border-radius: 8px; background: var(--_surface); container-type: inline-size }
.priority { display: flex; gap: 6px; align-items: center; font-weight: 600 }
.small { font-size: 12px }
.dim .unseen .icon { opacity: ${DIMMED} }`;

/** What the list and the banner share: following the alarms, acknowledging, and blinking. */
export abstract class AlarmPanel<P extends AlarmPanelProps>
  extends Panel<P>
  implements FailureDisplay
{
  protected readonly steady = new Steady<Alarm>(() => this.outdate());
  protected readonly acknowledgements = new Acknowledgements((words) => this.tell(words), this.say);
  /** What a screen reader was last told of the operator's own doing. */
  protected outcome = '';
  #cancel?: Cancel;
  #unseen = false;
  readonly #blink = new Timer(() => this.#dim());

  /** Called when what to show, or in which order, may have changed. */
  protected abstract outdate(alarm?: Alarm): void;

  /** The element in which it says what became of an attempt to acknowledge an alarm. */
  protected abstract noteElement(alarm: Alarm): Element | null;

  elementShowing(command: TrackedCommand): Element | null {
    const alarm = this.acknowledgements.alarmOf(command);
    return alarm ? this.noteElement(alarm) : null;
  }

  protected get tags(): TagStore {
    return this.service(tagService);
  }

  protected get alarms(): Alarm[] {
    const all = alarmsOf(this.tags)
      .list()
      .filter(({ tag }) => tag.startsWith(this.props.area));
    this.#unseen = all.some((alarm) => alarm.needsAcknowledging);
    return all;
  }

  override init(): void {
    for (const type of POINTER_EVENTS) this.element.addEventListener(type, this.steady);
    watchPresses(this.element.ownerDocument.defaultView);
    addDisplay(this);
    this.rebind();
  }

  override rebind(): void {
    this.#cancel?.();
    this.#cancel = alarmsOf(this.tags).subscribe((alarm) => {
      this.acknowledgements.changed(alarm);
      if (alarm.tag.startsWith(this.props.area)) this.outdate(alarm);
    });
    this.outdate();
  }

  override changed(): void {
    this.steady.reset();
    this.outdate();
  }

  override dispose(): void {
    for (const type of POINTER_EVENTS) this.element.removeEventListener(type, this.steady);
    this.#cancel?.();
    removeDisplay(this);
    this.#blink.stop();
    this.steady.dispose();
    this.acknowledgements.dispose();
  }

  protected override rendered(): void {
    this.#dim();
  }

  protected tell(words: string): void {
    this.outcome = words;
    this.invalidate();
  }

  /** Why the operator may not do what needs a level, if so. */
  protected lock(level = this.props.level): string | undefined {
    const refusal = levelRefusal(this, level);
    return refusal && this.say(refusal);
  }

  /** The same, or why the present input does not count. The alarms may have moved since old input. */
  protected refusal(level: number | undefined): string | undefined {
    return this.lock(level) ?? (isInputTooOld() ? INPUT_TOO_OLD : undefined);
  }

  protected acknowledge(alarm: Alarm): void {
    this.acknowledgements.send(alarm, this.refusal(this.props.ackLevel));
  }

  /**
   * A button that acts on one alarm. It stays when it has nothing to do, so that focus stays too. One
   * that is locked can still be pressed, to say why.
   */
  protected button(
    alarm: Alarm,
    words: string,
    act: (() => void) | false,
    level: number | undefined,
    tabbable = true,
  ): TemplateResult {
    const lock = act && this.lock(level);
    const onClick = (event: MouseEvent) => {
      // The second click of a double one may land on another alarm, or undo the first.
      if (!act || event.detail > 1 || operatorInput.current()?.press?.isUnintended) return;
      if (this.steady.slipped(alarm, event))
        this.tell(this.say('The alarms have just moved. Touch again.'));
      else act();
      this.invalidate();
    };
    return html`<button
      type="button"
      tabindex=${tabbable ? 0 : -1}
      aria-label="${this.say(words)} ${titleOf(alarm, this.lang)}"
      aria-disabled=${!act || !!lock}
      title=${lock || nothing}
      @click=${onClick}
      @keydown=${ignoreRepeat}
    >
      ${lock ? icon('lock') : nothing} ${this.say(words)}
    </button>`;
  }

  protected acknowledgeButton(alarm: Alarm, tabbable?: boolean): TemplateResult {
    const act = alarm.needsAcknowledging && (() => this.acknowledge(alarm));
    return this.button(alarm, 'Acknowledge', act, this.props.ackLevel, tabbable);
  }

  /** By a timer, in step with all else that blinks, and with no frame loop. */
  #dim(): void {
    const blinking = this.#unseen && !matchMedia('(prefers-reduced-motion)').matches;
    const beat = currentBeat();
    this.root.firstElementChild?.classList.toggle('dim', blinking && beat % 2 === 1);
    this.#blink.start(blinking ? (beat + 1) * HALF_PERIOD : Infinity);
  }
}
