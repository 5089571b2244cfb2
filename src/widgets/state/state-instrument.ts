import { Invalid, toBoolean } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import type { PropsOf, Schema } from '../../core/property.js';
import { badReading, convertReading, type Reading, type Value } from '../../core/reading.js';
import { translate } from '../../core/wording.js';
import { isSame, type NamedState, stateName, toStates } from '../../data/states.js';
import { LIMITS, type Measurement } from '../../data/tag-spec.js';
import { FetchingInstrument } from '../instrument/fetching-instrument.js';
import { instrumentMeta, type InstrumentProps } from '../instrument/instrument.js';
import { openSettingsOf, type Settings } from '../instrument/settings.js';
import { Case } from './case.js';
import { type LookName, lookOf, LOOKS } from './looks.js';

const shared = {
  /** Such as `0: Stopped; 1: Running; 2: Tripped`. By default, the tag's. */
  states: { type: 'string' },
  /** Its word for true. */
  trueLabel: { type: 'text', cosmetic: true, alias: 'on-label' },
  /** Its word for false. */
  falseLabel: { type: 'text', cosmetic: true, alias: 'off-label' },
  /** Leaves out its label and its word, but never a doubt. */
  iconOnly: { type: 'boolean', cosmetic: true },
  /** Its colour while it is on. */
  color: { type: 'color', cosmetic: true },
} as const satisfies Schema;

export type StateProps = InstrumentProps & PropsOf<typeof shared>;

export const stateMeta = (kind: string, own?: Schema) =>
  instrumentMeta(kind, { ...shared, ...own });

/** What lamps and process symbols share: they make a boolean, a name or a number into a look and a word. */
export abstract class StateInstrument<
  P extends StateProps = StateProps,
> extends FetchingInstrument<P> {
  static override readonly meta = stateMeta('state');

  /** @internal The colour that the author has given the present state. */
  tint: string | undefined;
  #word = '';
  #states: readonly NamedState[] | Invalid | undefined;

  /** For false and for true, in English. */
  protected abstract readonly words: readonly [string, string];

  /** @internal */
  override textOf(value: Value): string {
    return typeof value === 'number' ? super.textOf(value) : this.#word;
  }

  override validate(): string | undefined {
    const states = toStates(this.props.states ?? '');
    return states instanceof Invalid ? `states: ${states.reason}` : super.validate();
  }

  /** What true is like. */
  protected get onLook(): LookName {
    return 'on';
  }

  /** The states that it has where neither it nor its tag names any. */
  protected get usualStates(): readonly NamedState[] | undefined {
    return undefined;
  }

  protected override complete(given: Measurement): Settings {
    return openSettingsOf(given);
  }

  protected override configured(): void {
    const { states } = this.props;
    this.#states = states ? toStates(states) : (this.spec?.states ?? this.usualStates);
    super.configured();
  }

  protected override interpret(input: Reading): Reading {
    const cases = this.parts.filter((part) => part instanceof Case);
    // Without it, a state that it calls a fault might pass for normal.
    const { fault } = cases.find((each) => each.fault) ?? {};
    if (fault) return badReading(fault.message);
    this.tint = undefined;
    if (!this.#states && !cases.length && this.#measures)
      return this.#asAmount(super.interpret(input));
    const reading = convertReading(input, (value) => this.#asState(value, cases));
    if (reading.message && input.value !== null)
      this.report({ code: 'bad-value', message: reading.message });
    return reading;
  }

  /** Whether its value is a speed, an opening or such, rather than a state. */
  get #measures(): boolean {
    const { settings, spec } = this;
    const bounded = (['min', 'max', ...LIMITS] as const).some((name) =>
      Number.isFinite(settings[name]),
    );
    return (spec?.type ?? 'number') === 'number' && (!!settings.unit || bounded);
  }

  /** What reads as zero, or as the low end of a range above that, is off. */
  #asAmount(reading: Reading): Reading {
    const { min, max } = this.settings;
    const rest = Math.max(0, Math.min(min, max));
    const { value } = reading;
    const off =
      value === null || this.textOf(value) === this.textOf(rest) || (rest > 0 && +value < rest);
    this.look = LOOKS[off ? 'off' : this.onLook];
    if (!off) this.tint = this.props.color;
    return reading;
  }

  #asState(value: Value, cases: readonly Case[]): Value | Invalid {
    const states = this.#states instanceof Invalid ? undefined : this.#states;
    const name = states && stateName(states, value, states === this.spec?.states ? 'name' : 'code');
    const code = states?.find((state) => state.name === name)?.code;
    const on = states ? undefined : toBoolean(value);
    const chosen = cases.find(
      ({ props: { value: own = '' } }) =>
        [value, name, code].some(
          (each) => typeof each !== 'object' && each !== undefined && isSame(own, each),
        ) || toBoolean(own) === on,
    )?.props;
    if (name instanceof Invalid && !chosen) return name;

    let look: LookName;
    if (typeof on === 'boolean') {
      look = on ? this.onLook : 'off';
      this.#word =
        this.props[on ? 'trueLabel' : 'falseLabel'] ?? translate(this.words[+on]!, this.lang);
    } else {
      const text = typeof name === 'string' ? name : `${value}`.trim();
      look = lookOf(text);
      if (look === 'other' && !chosen && !states) {
        return new Invalid(`${quote(value)} is neither on nor off. Give it states or a unit.`);
      }
      this.#word = states && states === this.usualStates ? translate(text, this.lang) : text;
    }
    const said = lookOf(chosen?.label ?? '');
    this.look = LOOKS[chosen?.look ?? (said === 'other' ? look : said)];
    this.tint = chosen?.color ?? (this.look === LOOKS[this.onLook] ? this.props.color : undefined);
    this.#word = chosen?.label || this.#word;
    return typeof on === 'boolean' ? on : typeof name === 'string' ? name : `${value}`.trim();
  }
}
