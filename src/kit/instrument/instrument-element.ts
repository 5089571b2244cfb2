import type { NodeMeta } from '../../core/node.js';
import type { NodeBinding } from '../../markup/binding/node-binding.js';
import { nodeElement } from '../../markup/node-element.js';
import { InstrumentBinding } from './instrument-binding.js';
import type { Instrument } from './instrument.js';

/** Makes the element class for a kind of instrument. */
export function instrumentElement<I extends Instrument>(
  kind: (new () => I) & { readonly meta: NodeMeta },
) {
  class InstrumentElement extends nodeElement<Instrument>(kind) {
    get reading() {
      return this.node.reading;
    }

    override createBinding(instrument: Instrument): NodeBinding<Instrument> {
      return new InstrumentBinding(this, instrument);
    }
  }
  return InstrumentElement as unknown as new () => InstanceType<
    ReturnType<typeof nodeElement<I>>
  > & {
    /** The reading that it shows. */
    readonly reading: I['reading'];
  };
}
