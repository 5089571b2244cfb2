import { Invalid, toBoolean } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import { badReading, convertReading, type Reading, type Value } from '../../core/reading.js';
import { localize } from '../../i18n/message.js';
import { isSame, type NamedState, stateName, toStates } from '../../data/tags/states.js';
import type { StateCase } from '../../data/tags/state-cases.js';
import { LIMITS } from '../../data/tags/tag-spec.js';
import { labelOf, translateLabel } from '../../i18n/labels.js';
import { casesIn } from './case.js';
import { LOOK_LEVELS, type LookName, lookOf, type NameContext } from './looks.js';
import type { StateInstrument } from './state-instrument.js';

/** The built-in words and states of one kind of instrument. */
export interface Vocabulary {
  /** The texts for false and for true, in English. With `['Open', 'Closed']`, closed is on in every language. */
  readonly words: readonly [string, string];
  /** The look for true. By default, `on`. */
  readonly onLook?: LookName;
  /** Further names of states, each with its look, such as `{ Charging: 'on' }`. A usual name stands for its translations too. */
  readonly looks?: NameContext['looks'];
  /** The default states, in English. They apply if neither the instrument nor its tag names any states. */
  readonly states?: readonly NamedState[] | undefined;
}

/** Converts a boolean, the name of a state or a number to a look and a text. */
export class StateReader {
  word = '';

  constructor(readonly instrument: StateInstrument) {}

  /** @param asNumber Reads the input as a number, as other instruments do. */
  read(input: Reading, asNumber: () => Reading): Reading {
    const { instrument } = this;
    const { props, spec } = instrument;
    const cases = [...casesIn(instrument), ...(spec?.cases ?? [])];
    // If a case with a mistake were skipped, a fault state might be shown as normal.
    const { mistake } = cases.find((each) => each.mistake) ?? {};
    if (mistake) return badReading(mistake);
    const states = props.states
      ? toStates(props.states)
      : (spec?.states ?? this.instrument.vocabulary.states);
    if (states instanceof Invalid) return badReading(states.reason);
    if (!states && !cases.length && this.#isAnalog) return this.#readAnalog(asNumber());
    const reading = convertReading(input, (value) => this.#readState(value, states, cases));
    if (reading.value === null && reading.message && input.value !== null)
      instrument.report({ code: 'bad-value', message: reading.message });
    return reading;
  }

  get #onLook(): LookName {
    return this.instrument.vocabulary.onLook ?? 'on';
  }

  /** Whether the value is a measurement, such as a speed or a valve's opening, and not a state. */
  get #isAnalog(): boolean {
    const { settings, spec, props } = this.instrument;
    const hasRangeOrLimits = (['min', 'max', ...LIMITS] as const).some((name) =>
      Number.isFinite(settings[name]),
    );
    const hasLabels = props.trueLabel ?? props.falseLabel;
    return (
      !hasLabels && (spec?.type ?? 'number') === 'number' && (!!settings.unit || hasRangeOrLimits)
    );
  }

  /** A measurement is off if it is displayed as zero, or is at or below a `min` of zero or more. */
  #readAnalog(reading: Reading): Reading {
    const { instrument } = this;
    const { settings, props } = instrument;
    const low = Math.min(settings.min, settings.max);
    const value = Number(reading.value);
    const isOff =
      instrument.format(value) === instrument.format(Math.max(0, low)) || (low >= 0 && value < low);
    // If there are limits, only the limits decide whether the value is abnormal.
    const hasLimits = LIMITS.some((name) => settings[name] !== undefined);
    const onLook = hasLimits ? 'on' : this.#onLook;
    const name = isOff ? 'off' : onLook;
    const color = isOff ? undefined : props.color;
    instrument.look = { name, level: LOOK_LEVELS[name], color, reversed: value < 0 };
    return reading;
  }

  #readState(
    value: Value,
    states: readonly NamedState[] | undefined,
    cases: readonly StateCase[],
  ): Value | Invalid {
    const name = states && this.#nameIn(states, value);
    const asBoolean = states ? undefined : toBoolean(value);
    const namedState = states?.find((state) => state.name === name);
    const spellings = namedState ? [value, namedState.name, namedState.code] : [value];
    const matchingCase = merged(
      cases.filter(
        ({ value: caseValue = '' }) =>
          spellings.some((each) => isSame(caseValue, each)) || toBoolean(caseValue) === asBoolean,
      ),
    );
    const { vocabulary, lang } = this.instrument;
    const { words, looks } = vocabulary;
    const names = {
      words,
      looks,
      lang,
      states: states ?? cases.map(({ label }) => ({ name: label })),
    };
    if (!matchingCase && name instanceof Invalid) return name;
    if (!matchingCase && !states && cases.some((each) => redefinesOnOrOff(each, names)))
      return new Invalid(`there is no case for ${quote(value)}. Add a <cgi-case> with that value.`);

    const state =
      typeof asBoolean === 'boolean' ? asBoolean : (namedState?.name ?? `${value}`.trim());
    const isBuiltIn = !!states && states === vocabulary.states;
    const [word, defaultLook] = this.#defaultWordAndLook(state, isBuiltIn, names);
    if (typeof state !== 'boolean' && defaultLook === 'other' && !matchingCase && !states) {
      return new Invalid(`${quote(value)} is neither on nor off. Set "states" or "unit".`);
    }
    const look = matchingCase?.look ?? recognizedLook(matchingCase?.label, names) ?? defaultLook;
    const color =
      matchingCase?.color ?? (look === this.#onLook ? this.instrument.props.color : undefined);
    this.instrument.look = { name: look, level: LOOK_LEVELS[look], color };
    this.word = matchingCase?.label ? translateLabel(matchingCase.label, this.instrument) : word;
    return state;
  }

  #nameIn(states: readonly NamedState[], value: Value): string | Invalid {
    const { spec, vocabulary } = this.instrument;
    const name = stateName(states, value, states === spec?.states ? 'name' : 'code');
    if (!(name instanceof Invalid) || states !== vocabulary.states) return name;
    // A built-in state also accepts other names with the same look, such as "ok" for "Good".
    const synonym = states.find((state) => lookOf(state.name) === recognizedLook(`${value}`));
    return synonym?.name ?? name;
  }

  /** The word and the look of a state that has no case. The drawing must not contradict the word. */
  #defaultWordAndLook(
    state: boolean | string,
    isBuiltIn: boolean,
    names: NameContext,
  ): [string, LookName] {
    const { instrument } = this;
    const { props, lang } = instrument;
    if (typeof state === 'string') {
      const word = isBuiltIn ? localize(state, lang) : translateLabel(state, instrument);
      return [word, lookOf(state, names)];
    }
    const label = state ? props.trueLabel : props.falseLabel;
    const lookOfLabel = this.#onLook === 'on' ? recognizedLook(label, names) : undefined;
    const word =
      label === undefined
        ? builtInWord(instrument.vocabulary, state, lang)
        : labelOf(instrument, state ? 'trueLabel' : 'falseLabel');
    return [word, lookOfLabel ?? (state ? this.#onLook : 'off')];
  }
}

/** In Chinese and Japanese, the word for a closed valve would say that a closed breaker is off. */
function builtInWord({ words }: Vocabulary, isOn: boolean, lang: string | undefined): string {
  const word = words[isOn ? 1 : 0];
  if (words[0] !== 'Open' || words[1] !== 'Closed') return localize(word, lang);
  const id = isOn ? 'Closed (contact)' : 'Open (contact)';
  const translation = localize(id, lang);
  return translation === id ? localize(word, lang) : translation;
}

/** The look that a word is known to stand for, if any. */
function recognizedLook(word: string | undefined, names?: NameContext): LookName | undefined {
  const look = word ? lookOf(word, names) : 'other';
  return look === 'other' ? undefined : look;
}

/** A symbol's case that gives only a colour must not take away the look that the tag's case gives. */
function merged(cases: readonly StateCase[]) {
  if (!cases.length) return undefined;
  return {
    label: cases.find(({ label }) => label)?.label,
    look: cases.find(({ look }) => look)?.look as LookName | undefined,
    color: cases.find(({ color }) => color)?.color,
  };
}

/** Whether a case gives on or off a code of its own. If 2 means on, 1 must no longer mean on. */
const redefinesOnOrOff = ({ value, look, label }: StateCase, names: NameContext): boolean =>
  toBoolean(value) instanceof Invalid && /^o(n|ff)$/.test(look ?? lookOf(label, names));
