import type { Cancel } from '../../core/clock.js';
import { Invalid, toBoolean, toNumber } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import type { PropsOf, Schema } from '../../core/property.js';
import {
  badReading,
  convertReading,
  type Quality,
  type Reading,
  worst,
} from '../../core/reading.js';
import { alarmsOf } from '../../data/alarms/alarm-store.js';
import { type Alarm, PRIORITIES } from '../../data/alarms/alarm.js';
import { type NamedState, stateName, toNumberOrCode, toOnOff } from '../../data/tags/states.js';
import { tagService, type TagStore } from '../../data/tags/tag-store.js';
import { translateLabel } from '../../i18n/labels.js';
import { localize, message } from '../../i18n/message.js';
import { qualityStatus } from '../../nodes/status.js';
import type { InstrumentProps } from '../instrument/definition.js';
import type { Instrument, InstrumentKind } from '../instrument/instrument.js';
import { watchArea } from './area-alarms.js';
import { LOOK_LEVELS, lookOf } from './looks.js';

/** The properties that give equipment its marks. */
export const markProperties = {
  /** A tag whose states name the operating mode, such as Hand, Off and Auto. The mode is shown as a mark. */
  modeTag: { type: 'string' },
  /** A tag that is on, or not zero, while the equipment is interlocked. A padlock is then shown. */
  interlockTag: { type: 'string' },
  /** The prefix of the tags whose worst alarm is shown as a mark, such as `p1/`. */
  alarmArea: { type: 'string', category: 'Data' },
} as const satisfies Schema;

/** What one mark shows. `doubtful` is true while the quality of the mark's data is not good. */
export type Mark = { readonly doubtful: boolean } & (
  | { readonly kind: 'mode'; readonly mode?: 'hand' | 'auto' | 'other'; readonly letters?: string }
  | { readonly kind: 'interlock'; readonly engaged: boolean }
  | {
      readonly kind: 'alarm';
      readonly priority?: Alarm['priority'];
      readonly state?: Alarm['state'];
    }
);

/** The `data` in the frame of a kind that `withMarks` has made. */
export interface EquipmentData {
  readonly marks: readonly Mark[];
  /** Pipes can reach the equipment only in a scene. */
  readonly inScene: boolean;
  /** For each port at which a routed line ends that is wider than a usual pipe, that line's width. */
  readonly lineWidths: Readonly<Record<string, number>>;
  /** True while the equipment has no signal, and is meant to have none. */
  readonly unmeasured: boolean;
}

/** A mark, and its text for screen readers. */
type Described = readonly [Mark, string];
type Equipment = Instrument<InstrumentProps & PropsOf<typeof markProperties>>;

const NO_ALARMS = new Set<Alarm>();
const HAND = /^(hand|man(u[ae]l(le?)?|o)?$|main$|手[动動])/i;
/** The whole name must match, since "Autotune" and "Auto inhibited" are not the normal mode. */
const AUTO =
  /^(aut(o(m[aá]ti(c[oa]?|k|sch|que))?)?|自[动動])[ -]?(mode|modus|betrieb|模式|運転|モード)?$/i;
const INTERLOCKED =
  /^((inter)?locked|blocked|inhibited|verriegelt|gesperrt|verrouillée?|(enclavad|bloquead|intertravad)[oa])$/i;
const NOT_INTERLOCKED =
  /^((interlocks? )?ok|healthy|normal|ready|released|clear|free|frei(gegeben)?|libre|livre)$/i;
const PRIORITY_WORDS = { critical: 'Critical', high: 'High', medium: 'Medium', low: 'Low' };
const STATE_WORDS: Partial<Record<Alarm['state'], string>> = {
  unacknowledged: 'Unacknowledged',
  acknowledged: 'Acknowledged',
  returned: 'Returned',
};

/** Follows the tags and the alarms behind the marks of one piece of equipment. */
class MarkReader {
  marks: readonly Mark[] = [];
  /** The marks in words. */
  texts: readonly string[] = [];
  #cancels: Cancel[] = [];
  #alarms: ReadonlySet<Alarm> = NO_ALARMS;

  constructor(
    readonly equipment: Equipment,
    readonly onChange: () => void,
  ) {}

  start(): void {
    this.stop();
    const { modeTag, interlockTag, alarmArea } = this.equipment.props;
    if (!modeTag && !interlockTag && !alarmArea) return this.#show([]);
    const tags = this.equipment.service(tagService);
    const update = () => this.#update(tags);
    for (const name of [modeTag, interlockTag])
      if (name) this.#cancels.push(tags.watch(name, update));
    if (alarmArea) {
      const { alarms, cancel } = watchArea(alarmsOf(tags), alarmArea, update);
      this.#alarms = alarms;
      this.#cancels.push(cancel);
    }
    update();
  }

  stop(): void {
    for (const cancel of this.#cancels.splice(0)) cancel();
    this.#alarms = NO_ALARMS;
  }

  #update(tags: TagStore): void {
    const { modeTag, interlockTag, alarmArea } = this.equipment.props;
    const all = [
      modeTag && this.#readMode(tags, modeTag),
      interlockTag && this.#readInterlock(tags, interlockTag),
      alarmArea && this.#readAlarms(),
    ];
    this.#show(all.filter((described) => typeof described === 'object'));
  }

  #show(described: readonly Described[]): void {
    const texts = described.map(([, text]) => text);
    // The texts say all that the marks show.
    if (texts.join() === this.texts.join()) return;
    this.texts = texts;
    this.marks = described.map(([mark]) => mark);
    this.onChange();
  }

  #readMode(tags: TagStore, tag: string): Described {
    const states = tags.spec(tag)?.states;
    let reading = tags.shown(tag);
    if (states) reading = convertReading(reading, (value) => stateName(states, value, 'name'));
    const isCode = reading.value !== null && !(toNumber(reading.value) instanceof Invalid);
    // Devices disagree on whether 1 means hand or auto, so a code is never guessed.
    if (isCode || typeof reading.value === 'boolean')
      reading = this.#refuse(
        'mode-tag',
        `${quote(reading.value)} names no mode. Give the tag ${quote(tag)} states, such as "0: Hand; 1: Auto".`,
      );
    const doubtful = reading.quality !== 'good';
    const name = reading.value === null ? undefined : `${reading.value}`.trim();
    const shownName = name && translateLabel(name, this.equipment);
    const text = this.#describe('Mode', [shownName], reading.quality);
    if (!name || !shownName) return [{ kind: 'mode', doubtful: true }, text];
    if (HAND.test(name)) return [{ kind: 'mode', mode: 'hand', doubtful }, text];
    if (AUTO.test(name)) return [{ kind: 'mode', mode: 'auto', doubtful }, text];
    // Off is 0, as on a selector switch. A lone A, H or O would be read as Auto, Hand or Off.
    const [first = '', second = ''] = shownName;
    const initial = first.toUpperCase() + (/[aho]/i.test(first) ? second : '');
    const letters = lookOf(name) === 'off' ? '0' : initial;
    return [{ kind: 'mode', mode: 'other', letters, doubtful }, text];
  }

  #readInterlock(tags: TagStore, tag: string): Described | undefined {
    let reading = tags.shown(tag);
    const states = tags.spec(tag)?.states;
    let engaged = false;
    if (reading.value !== null) {
      const number = toNumberOrCode(reading.value, states);
      const isOn = typeof number === 'number' ? number !== 0 : toOnOff(reading.value, states);
      const inverted = states?.find(isInverted);
      if (inverted)
        reading = this.#refuse(
          'interlock-tag',
          `the state ${quote(inverted.name)} has the code ${inverted.code}, but 0 must mean "not interlocked". Invert ${quote(tag)} with a computed tag.`,
        );
      else if (isOn instanceof Invalid) reading = this.#refuse('interlock-tag', isOn.reason);
      else engaged = isOn;
    }
    const doubtful = reading.quality !== 'good';
    if (!engaged && !doubtful) return undefined;
    const text = this.#describe(engaged ? 'Interlocked' : 'Interlock', [], reading.quality);
    return [{ kind: 'interlock', engaged, doubtful }, text];
  }

  #readAlarms(): Described | undefined {
    const { lang } = this.equipment;
    const checked = [...this.#alarms].filter(
      ({ state }) => state === 'normal' || STATE_WORDS[state],
    );
    // An area with no alarm at all is probably misspelt, and must not look like an area that is calm.
    const quality = checked.reduce<Quality>(
      (sum, alarm) => worst(sum, alarm.quality),
      this.#alarms.size ? 'good' : 'no-data',
    );
    const doubtful = quality !== 'good';
    const doubt = doubtful ? localize('Cannot be checked', lang) : undefined;
    const [first] = checked.filter(({ state }) => state !== 'normal').sort(worstFirst);
    if (!first)
      return doubt ? [{ kind: 'alarm', doubtful }, this.#describe('Alarms', [doubt])] : undefined;
    const { priority, state } = first;
    const details = [
      localize(
        message('{priority} priority', { priority: message(PRIORITY_WORDS[priority]) }),
        lang,
      ),
      localize(STATE_WORDS[state]!, lang),
      doubt,
    ];
    return [{ kind: 'alarm', priority, state, doubtful }, this.#describe('Alarm', details)];
  }

  #refuse(attribute: string, reason: string): Reading {
    // A tag that is being removed with the equipment loses its states before its value.
    if (this.equipment.nearestHost?.connected !== false)
      this.equipment.report({ code: 'bad-value', message: `${attribute}: ${reason}` }, attribute);
    return badReading(reason);
  }

  #describe(subject: string, details: (string | undefined)[], quality: Quality = 'good'): string {
    const { lang } = this.equipment;
    const status = qualityStatus({ value: null, quality, time: 0 });
    const said = [...details, status && localize(status.words, lang)].filter(Boolean).join(', ');
    return said ? `${localize(subject, lang)}: ${said}` : localize(subject, lang);
  }
}

/** Whether the name of an interlock's state contradicts its code. The padlock would then be missing when it matters. */
function isInverted({ name, code }: NamedState): boolean {
  if (code === name) return false;
  if (toBoolean(code) !== false) return NOT_INTERLOCKED.test(name);
  return INTERLOCKED.test(name) || LOOK_LEVELS[lookOf(name)] === 'alarm';
}

/** Active alarms come first, then the more urgent ones, and then those that are not acknowledged. */
const worstFirst = (a: Alarm, b: Alarm): number =>
  Number(a.state === 'returned') - Number(b.state === 'returned') ||
  PRIORITIES.indexOf(a.priority) - PRIORITIES.indexOf(b.priority) ||
  Number(b.needsAcknowledging) - Number(a.needsAcknowledging);

/**
 * Extends a kind that has `markProperties`, so that it follows its marks and describes them to screen
 * readers. The layout and the painters find the marks in `data`.
 */
export function withMarks<I extends Equipment>(kind: InstrumentKind<I>): InstrumentKind<I> {
  class WithMarks extends (kind as InstrumentKind<Equipment>) {
    readonly #reader = new MarkReader(this, () => this.reconfigure());
    #lineWidths: EquipmentData['lineWidths'] = {};

    override get description(): string {
      return [super.description, ...this.#reader.texts].filter(Boolean).join(', ');
    }

    override layoutData(): EquipmentData {
      const { unmeasured, parent } = this;
      return {
        marks: this.#reader.marks,
        inScene: !!parent,
        lineWidths: this.#lineWidths,
        unmeasured,
      };
    }

    /** The router calls this, so that text and marks make room for a duct. */
    setLineWidths(widths: EquipmentData['lineWidths']): void {
      if (JSON.stringify(widths) === JSON.stringify(this.#lineWidths)) return;
      this.#lineWidths = widths;
      this.relayout();
    }

    override afterStart(): void {
      this.#reader.start();
      super.afterStart();
    }

    override stop(): void {
      this.#reader.stop();
      super.stop();
    }

    override propertyChanged(name: string): void {
      super.propertyChanged(name);
      if (this.live && name in markProperties) this.#reader.start();
    }
  }
  return WithMarks as unknown as InstrumentKind<I>;
}
