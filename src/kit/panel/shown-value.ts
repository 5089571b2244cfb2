import { Invalid, toBoolean, toNumber } from '../../core/convert.js';
import { DASHES } from '../../core/property-writer.js';
import {
  asNumber,
  badReading,
  convertReading,
  type Reading,
  withRange,
} from '../../core/reading.js';
import type { StateCase } from '../../data/tags/state-cases.js';
import { isSame, stateNamed } from '../../data/tags/states.js';
import { isNoUnit } from '../../data/tags/tag-display.js';
import type { Measurement, TagSpec } from '../../data/tags/tag-spec.js';
import { formatNumber } from '../../i18n/format-number.js';
import { localize } from '../../i18n/message.js';
import { type Condition, conditionOf, type Look } from '../instrument/condition.js';
import {
  inDisplayUnit,
  inherit,
  openSettingsOf,
  type Settings,
  withTimeFormat,
} from '../instrument/settings.js';
import { LOOK_LEVELS, type LookName, lookOf } from '../state/looks.js';

const NO_SETTINGS: Measurement = {};

/** By a widget's own settings, and then by the tag's declaration. A table judges thousands of values at a time. */
const settingsCache = new WeakMap<Measurement, WeakMap<Measurement, Settings | Invalid>>();

function settingsFor(own: Measurement, spec: TagSpec = NO_SETTINGS): Settings | Invalid {
  if (!settingsCache.has(own)) settingsCache.set(own, new WeakMap());
  const bySpec = settingsCache.get(own)!;
  if (!bySpec.has(spec)) {
    const plain = openSettingsOf(inherit(own, spec));
    const converted = plain.displayUnit ? inDisplayUnit(plain, own.decimals) : plain;
    bySpec.set(spec, converted instanceof Invalid ? converted : withTimeFormat(converted));
  }
  return bySpec.get(spec)!;
}

export interface ShownValueOptions {
  /** The declaration of the value's tag. */
  readonly spec?: TagSpec | undefined;
  /** Settings that replace those of the tag. Pass a new object when they change. */
  readonly own?: Measurement | undefined;
  readonly lang?: string | undefined;
  /** Translates the names of states. */
  readonly translate?: ((text: string) => string) | undefined;
}

/** A reading as a readout would show it, for a widget that shows many values and has no instrument for each. */
export class ShownValue {
  /** The reading in the display unit, marked if it is out of range. */
  readonly reading: Reading;
  readonly settings: Settings;
  readonly lang: string | undefined;
  readonly spec: TagSpec | undefined;
  readonly #translate: ShownValueOptions['translate'];
  #condition: Condition | undefined;

  constructor(
    input: Reading,
    { spec, own = NO_SETTINGS, lang, translate }: ShownValueOptions = {},
  ) {
    const settings = settingsFor(own, spec);
    this.spec = spec;
    this.lang = lang;
    this.#translate = translate;
    if (settings instanceof Invalid) {
      this.settings = openSettingsOf({});
      this.reading = badReading(settings.reason);
      return;
    }
    this.settings = settings;
    this.reading = isMeasured(input, spec, settings) ? measure(input, settings) : input;
  }

  get condition(): Condition {
    const { reading, settings, lang } = this;
    this.#condition ??= conditionOf({
      reading,
      settings,
      lang,
      look: this.#look,
      fault: undefined,
    });
    return this.#condition;
  }

  /** The value without its unit, or dashes if there is none. */
  get text(): string {
    const { value } = this.reading;
    if (value === null) return DASHES;
    const { stateName } = this;
    if (stateName) return this.#translate?.(stateName) ?? stateName;
    if (typeof value === 'string') return value;
    if (typeof value === 'boolean') return localize(value ? 'On' : 'Off', this.lang);
    const { time, decimals = 'significant' } = this.settings;
    return time?.format(value, this.lang) ?? formatNumber(value, decimals, this.lang);
  }

  /** The unit to show after `text`, or an empty string. */
  get unit(): string {
    const { unit = '' } = this.settings;
    return typeof this.reading.value === 'number' && !isNoUnit(unit) && !this.stateName ? unit : '';
  }

  /** A state such as Fault is abnormal, as it is on a lamp. */
  get #look(): Look | undefined {
    const { stateName, spec, lang } = this;
    const lookOfCase = this.#cases.find(({ look }) => look)?.look as LookName | undefined;
    const name = lookOfCase ?? (stateName && lookOf(stateName, { states: spec?.states, lang }));
    return name ? { name, level: LOOK_LEVELS[name] } : undefined;
  }

  /** The untranslated label or name of the state, if the value is one. */
  get stateName(): string | undefined {
    const label = this.#cases.find((each) => each.label)?.label;
    return label ?? stateNamed(this.spec?.states, this.reading.value)?.name;
  }

  /** The cases on the tag that apply to the value. */
  get #cases(): readonly StateCase[] {
    const { value } = this.reading;
    const { cases, states } = this.spec ?? {};
    if (!cases || value === null) return [];
    const code = stateNamed(states, value)?.code ?? value;
    return cases.filter(
      ({ value: word = '' }) =>
        isSame(word, value) || isSame(word, code) || toBoolean(word) === value,
    );
  }
}

/** Text counts as a measurement only if it has settings that need a number. */
function isMeasured({ value }: Reading, spec: TagSpec | undefined, settings: Settings): boolean {
  if ((spec?.type ?? 'number') !== 'number') return false;
  const { unit, decimals, time, lowAlarm, lowWarning, highWarning, highAlarm } = settings;
  const limit = lowAlarm ?? lowWarning ?? highWarning ?? highAlarm;
  return typeof value === 'number' || (unit ?? decimals ?? time ?? limit) !== undefined;
}

function measure(input: Reading, { min, max, toDisplayUnit }: Settings): Reading {
  const number = asNumber(input);
  const shown = toDisplayUnit
    ? convertReading(number, (value) => toNumber(toDisplayUnit(+value)))
    : number;
  return shown.range ? shown : withRange(shown, min, max);
}
