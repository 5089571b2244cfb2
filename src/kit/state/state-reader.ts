import { Invalid, toBoolean } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import { badReading, convertReading, type Reading, type Value } from '../../core/reading.js';
import { localize } from '../../i18n/message.js';
import { isSame, type NamedState, stateName, toStates } from '../../data/tags/states.js';
import { LIMITS } from '../../data/tags/tag-spec.js';
import { Case } from './case.js';
import { levelOfLook, type LookName, lookOf } from './looks.js';
import type { StateInstrument } from './state-instrument.js';

/** The built-in words and states of one kind of instrument. */
export interface Vocabulary {
  /** For false and for true, in English. */
  readonly words: readonly [string, string];
  /** The look of true, if that is not `on`. */
  readonly onLook?: LookName;
  /** Its states where neither it nor its tag names any, in English. */
  readonly states?: readonly NamedState[] | undefined;
}

/** Makes a boolean, a name or a number into a look and a word. */
export class StateReader {
  word = '';

  constructor(readonly instrument: StateInstrument) {}

  /** `asNumber` reads it as any other instrument would. */
  read(input: Reading, asNumber: () => Reading): Reading {
    const { instrument } = this;
    const { props, spec, childObjects } = instrument;
    const cases = childObjects.filter((object) => object instanceof Case);
    // If a case with a mistake were skipped, a state that it calls a fault might pass for normal.
    const { fault } = cases.find((each) => each.fault) ?? {};
    if (fault) return badReading(fault.message);
    const states = props.states
      ? toStates(props.states)
      : (spec?.states ?? this.instrument.vocabulary.states);
    if (states instanceof Invalid) return badReading(states.reason);
    if (!states && !cases.length && this.#measures) return this.#asAmount(asNumber());
    const reading = convertReading(input, (value) => this.#asState(value, states, cases));
    if (reading.value === null && reading.message && input.value !== null)
      instrument.report({ code: 'bad-value', message: reading.message });
    return reading;
  }

  get #onLook(): LookName {
    return this.instrument.vocabulary.onLook ?? 'on';
  }

  /** Whether the value is a speed, an opening or such, rather than a state. */
  get #measures(): boolean {
    const { settings, spec, props } = this.instrument;
    const bounded = (['min', 'max', ...LIMITS] as const).some((name) =>
      Number.isFinite(settings[name]),
    );
    const worded = props.trueLabel ?? props.falseLabel;
    return !worded && (spec?.type ?? 'number') === 'number' && (!!settings.unit || bounded);
  }

  /** An amount is off if it reads as zero, or is at or below a `min` of zero or more. */
  #asAmount(reading: Reading): Reading {
    const { instrument } = this;
    const { settings, props } = instrument;
    const low = Math.min(settings.min, settings.max);
    const value = Number(reading.value);
    const off =
      instrument.format(value) === instrument.format(Math.max(0, low)) || (low >= 0 && value < low);
    // With limits, those say when it is abnormal.
    const limited = LIMITS.some((name) => settings[name] !== undefined);
    const name = off ? 'off' : limited ? 'on' : this.#onLook;
    const color = off ? undefined : props.color;
    instrument.look = { name, level: levelOfLook(name), color, reversed: value < 0 };
    return reading;
  }

  #asState(
    value: Value,
    states: readonly NamedState[] | undefined,
    cases: readonly Case[],
  ): Value | Invalid {
    const name = states && this.#nameIn(states, value);
    const on = states ? undefined : toBoolean(value);
    const named = states?.find((state) => state.name === name);
    const spellings = named ? [value, named.name, named.code] : [value];
    const chosen = cases.find(
      ({ props: { value: own = '' } }) =>
        spellings.some((each) => isSame(own, each)) || toBoolean(own) === on,
    )?.props;
    if (!chosen && name instanceof Invalid) return name;
    if (!chosen && !states && cases.some(recodes))
      return new Invalid(`it has no case for ${quote(value)}.`);

    const state = typeof on === 'boolean' ? on : (named?.name ?? `${value}`.trim());
    const [word, usual] = this.#usual(
      state,
      !!states && states === this.instrument.vocabulary.states,
    );
    if (typeof state !== 'boolean' && usual === 'other' && !chosen && !states) {
      return new Invalid(`${quote(value)} is neither on nor off. Give it states or a unit.`);
    }
    const look = chosen?.look ?? known(chosen?.label) ?? usual;
    const color =
      chosen?.color ?? (look === this.#onLook ? this.instrument.props.color : undefined);
    this.instrument.look = { name: look, level: levelOfLook(look), color };
    this.word = chosen?.label || word;
    return state;
  }

  #nameIn(states: readonly NamedState[], value: Value): string | Invalid {
    const name = stateName(
      states,
      value,
      states === this.instrument.spec?.states ? 'name' : 'code',
    );
    const akin =
      states === this.instrument.vocabulary.states &&
      states.find((state) => lookOf(state.name) === known(`${value}`));
    return name instanceof Invalid && akin ? akin.name : name;
  }

  /** The word and the look of a state that has no case. The drawing must not contradict the word. */
  #usual(state: boolean | string, builtIn: boolean): [string, LookName] {
    const { props, lang } = this.instrument;
    if (typeof state === 'string') return [builtIn ? localize(state, lang) : state, lookOf(state)];
    const label = props[state ? 'trueLabel' : 'falseLabel'];
    const look = (this.#onLook === 'on' && known(label)) || (state ? this.#onLook : 'off');
    return [label ?? localize(this.instrument.vocabulary.words[+state]!, lang), look];
  }
}

/** The look that a word is known to stand for, if any. */
const known = (word = ''): LookName | undefined =>
  lookOf(word) === 'other' ? undefined : lookOf(word);

/** Whether a case gives on or off a code of its own. If 2 means on, 1 must no longer mean that. */
const recodes = ({ props }: Case): boolean =>
  toBoolean(props.value) instanceof Invalid && /^o(n|ff)$/.test(props.look ?? lookOf(props.label));
