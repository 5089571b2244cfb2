import type { Reading, Value } from '../../core/reading.js';
import { translate } from '../../i18n/wording.js';
import type { Measurement } from '../../data/tags/tag-spec.js';
import { FacedInstrument } from './faced-instrument.js';
import type { InstrumentProps } from './properties.js';
import { openSettingsOf, type Settings } from './settings.js';

/** An instrument that needs no range, and also shows a tag that is declared as a state or as text. */
export abstract class OpenInstrument<
  P extends InstrumentProps = InstrumentProps,
> extends FacedInstrument<P> {
  /** @internal */
  override textOf(value: Value): string {
    if (typeof value !== 'boolean') return super.textOf(value);
    return translate(value ? 'On' : 'Off', this.lang);
  }

  protected override complete(given: Measurement): Settings {
    return openSettingsOf(given);
  }

  protected override interpret(input: Reading): Reading {
    return (this.spec?.type ?? 'number') === 'number' ? super.interpret(input) : input;
  }
}
