import { Invalid } from '../../core/convert.js';
import type { PropsOf, Schema } from '../../core/property.js';
import { NO_DATA, type Reading, type Value } from '../../core/reading.js';
import { toStates } from '../../data/tags/states.js';
import type { Measurement } from '../../data/tags/tag-spec.js';
import { FacedInstrument } from '../instrument/faced-instrument.js';
import { instrumentMeta, type InstrumentProps } from '../instrument/properties.js';
import { openSettingsOf, type Settings } from '../instrument/settings.js';
import type { StateReader } from './state-reader.js';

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

/** A lamp or a process symbol. It shows a state, by a look and a word. */
export abstract class StateInstrument<
  P extends StateProps = StateProps,
> extends FacedInstrument<P> {
  static override readonly meta = stateMeta('state');

  /** @internal Its face sets this, when it first runs. */
  reader: StateReader | undefined;

  /** @internal */
  override textOf(value: Value): string {
    return typeof value === 'number' ? super.textOf(value) : this.reader!.word;
  }

  override validate(): string | undefined {
    const states = toStates(this.props.states ?? '');
    return states instanceof Invalid ? `states: ${states.reason}` : super.validate();
  }

  protected override complete(given: Measurement): Settings {
    return openSettingsOf(given);
  }

  protected override interpret(input: Reading): Reading {
    return this.reader?.read(input, () => super.interpret(input)) ?? (this.fault ? input : NO_DATA);
  }
}
