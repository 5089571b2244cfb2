import { html, nothing, type TemplateResult } from 'lit';
import { Timer } from '../../core/clock.js';
import type { Problem } from '../../core/problem.js';
import { convertReading, type Reading } from '../../core/reading.js';
import { toOnOff } from '../../data/tags/states.js';
import type { TagStore } from '../../data/tags/tag-store.js';
import { type Localizable, message } from '../../i18n/message.js';
import { icon } from '../../kit/panel/icon.js';
import type { PanelElement } from '../../kit/panel/panel-element.js';
import { timeText } from '../../kit/panel/time-text.js';
import { qualityStatus } from '../../nodes/status.js';
import { type DetailsPage, FaceplateController } from './faceplate-controller.js';
import { FirstOutObserver } from './first-out.js';
import { type Condition, plainName } from './machine-tags.js';
import type { Command, MachineProps, MachineSetUp } from './set-up.js';

type Machine = PanelElement & MachineProps;

interface MachineOptions {
  setUp(store: TagStore, prefix: string): MachineSetUp | Problem;
  renderNow(): void;
}

/** A condition with its present reading. */
interface CheckedCondition {
  readonly label: string;
  readonly reading: Reading;
  /** Undefined unless the reading is good. */
  readonly blocks: boolean | undefined;
}

/** The line about the first out. */
interface FirstOut {
  readonly words: Localizable;
  readonly color: 'alarm' | 'muted' | 'quality';
  /** The interlock to mark as the first out. Only the PLC can know that. */
  readonly index?: number;
}

/** The values of a first-out tag while nothing has tripped. */
const NO_FIRST_OUT = /^\s*(0|-1|-+|false|none|ok)?\s*$/i;

const GROUPS = {
  interlocks: { title: 'Interlocks', blocking: 'Tripped', color: 'alarm', shape: 'diamond' },
  permissives: { title: 'Permissives', blocking: 'Not met', color: 'warning', shape: 'triangle' },
} as const;

type Group = keyof typeof GROUPS;

/** The part of a faceplate that motors and valves share: the state, the commands, and what forbids them. */
export class MachineController {
  readonly faceplate: FaceplateController<MachineSetUp>;
  readonly #host: Machine;
  #observed: { setUp: MachineSetUp; observer: FirstOutObserver } | undefined;
  readonly #firstOutTimer = new Timer(() => this.#host.requestUpdate());

  constructor(host: Machine, options: MachineOptions) {
    this.#host = host;
    this.faceplate = new FaceplateController(host, {
      ...options,
      lockingTags: ({ tags, interlocks, permissives }) => [
        tags.firstOut,
        ...[...interlocks, ...permissives].map(({ tag }) => tag),
      ],
      onReading: () => this.#observeInterlocks(),
    });
  }

  /** Why the mode forbids the operator's commands, if it does. */
  handLock(options?: { whenUnknown: boolean }): Localizable | undefined {
    return this.faceplate.modeLock(this.faceplate.setUp!.handModes, options);
  }

  /** Why the machine may not start, or leave its safe position, if it may not. */
  get startLock(): Localizable | undefined {
    const lock = this.#conditionLock;
    // The summary names the interlock. One word fits under the button, so a trip does not move Stop.
    return this.handLock() ?? (lock?.color === 'alarm' ? 'Interlocked' : lock?.words);
  }

  /** @param controls Renders the controls under the mode. */
  render(
    stateWords: readonly [off: string, on: string],
    controls: (setUp: MachineSetUp) => unknown,
  ): unknown {
    return this.faceplate.render((setUp) => {
      const { state, current, runHours } = setUp.tags;
      const firstOut = this.#firstOut(setUp);
      const operate = html`<div class="row values">
          ${this.#renderState(state!, stateWords)} ${this.renderReadout(current, 'Motor current')}
          ${this.renderReadout(runHours, 'Run hours')}
        </div>
        ${this.#renderSummary(setUp, firstOut)} ${this.faceplate.renderMode()} ${controls(setUp)}`;
      return [operate, this.#conditionsPage(setUp, firstOut)];
    });
  }

  /** Renders the buttons that a machine has, and then Reset. */
  renderButtons(...buttons: unknown[]): unknown {
    const { reset } = this.faceplate.setUp!.tags;
    const all = [
      ...buttons,
      this.button(reset ? { tag: reset, value: 'true' } : undefined, 'Reset'),
    ];
    return all.some((button) => button !== nothing)
      ? html`<div class="row buttons">${all}</div>`
      : nothing;
  }

  button(
    command: Command | undefined,
    label: Localizable,
    { lock, confirm = false }: { lock?: Localizable; confirm?: boolean } = {},
  ): unknown {
    if (!command) return nothing;
    const reason = this.faceplate.reasonFor(command.tag, lock);
    return html`<cgi-button
      part="button"
      label=${this.#host.localize(label)}
      tag=${command.tag}
      value=${command.value}
      level=${this.#host.level || nothing}
      ?confirm=${confirm}
      ?disabled=${!!reason}
      disabled-reason=${reason}
    ></cgi-button>`;
  }

  /** Renders a measurement beside its setpoint. */
  renderSetpoint(
    [tag, label]: readonly [string | undefined, Localizable],
    setpointTag: string | undefined,
    lock: Localizable | undefined,
  ): unknown {
    if (!tag && !setpointTag) return nothing;
    return html`<div class="row setpoint">
      ${this.renderReadout(tag, label)}
      ${this.faceplate.renderNumber(setpointTag, 'Setpoint', { lock })}
    </div>`;
  }

  renderReadout(tag: string | undefined, label: Localizable): unknown {
    if (!tag) return nothing;
    return html`<cgi-readout
      part="value"
      label=${this.#host.localize(label)}
      tag=${tag}
    ></cgi-readout>`;
  }

  #renderState(tag: string, [off, on]: readonly [string, string]): TemplateResult {
    const host = this.#host;
    const { states, unit, max } = this.faceplate.spec(tag) ?? {};
    const isOnOff = !states && !unit && max === undefined;
    return html`<cgi-lamp
      part="state"
      aria-label=${host.localize('State')}
      tag=${tag}
      false-label=${isOnOff ? host.localize(off) : nothing}
      true-label=${isOnOff ? host.localize(on) : nothing}
    ></cgi-lamp>`;
  }

  /** The summary keeps its room, so that no button moves under the operator's finger when an interlock trips. */
  #renderSummary({ interlocks, permissives, tags }: MachineSetUp, firstOut?: FirstOut): unknown {
    if (!interlocks.length && !permissives.length && !tags.firstOut) return nothing;
    const host = this.#host;
    const lock = this.#conditionLock;
    const hasConditions = interlocks.length + permissives.length > 0;
    const clear = hasConditions ? host.localize('No interlock or permissive blocks') : '';
    return html`<div class="summary" part="summary" role="status">
      <p class=${lock?.color ?? 'muted'}>
        ${lock ? html`${icon(lock.shape)} ${host.localize(lock.words)}` : clear}
      </p>
      <p class=${firstOut?.color ?? 'muted'}>${firstOut ? host.localize(firstOut.words) : ''}</p>
    </div>`;
  }

  #conditionsPage(setUp: MachineSetUp, firstOut: FirstOut | undefined): DetailsPage | undefined {
    const groups = (['interlocks', 'permissives'] as const).filter((group) => setUp[group].length);
    if (!groups.length) return undefined;
    const lock = this.#conditionLock;
    const renderGroup = (group: Group) =>
      html`<table>
        <caption>
          ${this.#host.localize(GROUPS[group].title)}
        </caption>
        ${this.#check(setUp[group]).map((condition, index) =>
          this.#renderCondition(
            condition,
            group,
            group === 'interlocks' && index === firstOut?.index,
          ),
        )}
      </table>`;
    return {
      title: GROUPS[groups[0]!].title,
      icon: lock && html`<span class=${lock.color}>${icon(lock.shape)}</span>`,
      content: groups.map(renderGroup),
    };
  }

  #renderCondition(
    { label, reading, blocks }: CheckedCondition,
    group: Group,
    isFirstOut: boolean,
  ): TemplateResult {
    const host = this.#host;
    const { blocking, color, shape } = GROUPS[group];
    let state = html`<td class="muted">${icon('ring')} ${host.localize('OK')}</td>`;
    if (blocks) state = html`<td class=${color}>${icon(shape)} ${host.localize(blocking)}</td>`;
    if (blocks === undefined)
      state = html`<td class="quality">${icon('question')} ${this.#qualityText(reading)}</td>`;
    const mark = isFirstOut ? html`<mark>${host.localize('First out')}</mark>` : nothing;
    return html`<tr part="condition">
      <th scope="row">${label} ${mark}</th>
      ${state}
    </tr>`;
  }

  /** Leaves out the age of a stale reading, which nothing here keeps up to date. */
  #qualityText(reading: Reading): string {
    return this.#host.localize(qualityStatus({ ...reading, arrived: undefined })!.words);
  }

  #check(conditions: readonly Condition[]): CheckedCondition[] {
    const { faceplate } = this;
    return conditions.map(({ tag, label, blocksWhen }) => {
      const states = faceplate.spec(tag)?.states;
      const reading = convertReading(faceplate.read(tag), (value) => toOnOff(value, states));
      const blocks = reading.quality === 'good' ? reading.value === blocksWhen : undefined;
      return { label: this.#host.translateLabel(label), reading, blocks };
    });
  }

  /** The most serious thing that the conditions have against a start. A condition that is not known blocks too. */
  get #conditionLock() {
    const setUp = this.faceplate.setUp!;
    const [interlocks, permissives] = [
      this.#check(setUp.interlocks),
      this.#check(setUp.permissives),
    ];
    const named = (conditions: CheckedCondition[], state: boolean | undefined) => {
      const [first, ...others] = conditions.filter(({ blocks }) => blocks === state);
      if (!first || !others.length) return first?.label;
      return `${first.label} ${this.#host.localize(message('and {n} more', { n: others.length }))}`;
    };
    const tripped = named(interlocks, true);
    if (tripped)
      return { ...GROUPS.interlocks, words: message('Interlocked: {name}', { name: tripped }) };
    const unknown = named([...interlocks, ...permissives], undefined);
    if (unknown) {
      const words = message('Not known: {name}', { name: unknown });
      return { color: 'quality', shape: 'question', words } as const;
    }
    const unmet = named(permissives, true);
    if (!unmet) return undefined;
    return { ...GROUPS.permissives, words: message('Not met: {name}', { name: unmet }) };
  }

  #firstOut(setUp: MachineSetUp): FirstOut | undefined {
    const { interlocks, tags } = setUp;
    if (tags.firstOut) return this.#reportedFirstOut(tags.firstOut, interlocks);
    if (interlocks.length < 2) return undefined;
    this.#observeInterlocks();
    const result = this.#observed!.observer.result;
    this.#firstOutTimer.start(result.status === 'waiting' ? result.until : Infinity);
    if (result.status === 'unknown')
      return { words: 'First out: this screen did not see the order', color: 'muted' };
    if (result.status !== 'seen') return undefined;
    const checked = this.#check(interlocks);
    const name = checked[result.index]!.label;
    const time = timeText(result.time, this.#host.language);
    const words = message('First seen here: {name}, {time}', { name, time });
    const isCurrent = checked.some(({ blocks }) => blocks);
    return { words, color: isCurrent ? 'alarm' : 'muted' };
  }

  /** A number with no state is shown as it is, since it may count from 0, count from 1, or be a bit mask. */
  #reportedFirstOut(tag: string, interlocks: readonly Condition[]): FirstOut | undefined {
    const reading = this.faceplate.read(tag);
    const words = (name: string) => message('First out: {name}', { name });
    if (reading.quality !== 'good')
      return { words: words(this.#qualityText(reading)), color: 'quality' };
    const value = `${reading.value}`;
    const index = interlocks.findIndex(({ name, label }) =>
      [name, label].some((each) => isNaN(Number(value)) && plainName(each) === plainName(value)),
    );
    const code = this.faceplate.spec(tag)?.states?.find(({ name }) => name === value)?.code;
    if (index < 0 && (NO_FIRST_OUT.test(value) || code === '0')) return undefined;
    const name = this.#host.translateLabel(interlocks[index]?.label ?? value);
    return { words: words(name), color: 'alarm', index };
  }

  #observeInterlocks(): void {
    const { setUp } = this.faceplate;
    if (!setUp || setUp.tags.firstOut) {
      this.#observed = undefined;
      return this.#firstOutTimer.stop();
    }
    const { firstOutGap } = this.#host;
    if (this.#observed?.setUp !== setUp || this.#observed.observer.gap !== firstOutGap)
      this.#observed = { setUp, observer: new FirstOutObserver(firstOutGap) };
    const { observer } = this.#observed;
    observer.update(
      this.#check(setUp.interlocks).map(({ blocks, reading }) => ({
        isTripped: blocks,
        time: reading.time,
      })),
    );
  }
}
