import type { PropsOf, Schema } from '../../core/property.js';
import type { Face } from '../../kit/instrument/face.js';
import { LOOK_NAMES } from '../../kit/state/look-names.js';
import { StateInstrument, stateMeta, type StateProps } from '../../kit/state/state-instrument.js';
import { LampFace } from './lamp-face.js';

const properties = {
  /** With ne107, its states are the five of NAMUR NE 107. */
  variant: { type: 'enum', values: ['plain', 'ne107'], default: 'plain' },
  /** What true is like. */
  look: { type: 'enum', values: LOOK_NAMES, default: 'on' },
  /** Path data in a square of 24 units, drawn as lines in place of its shape. */
  icon: { type: 'string', cosmetic: true },
} as const satisfies Schema;

/** A state, as a shape and a word. */
export class Lamp extends StateInstrument<StateProps & PropsOf<typeof properties>> {
  static override readonly meta = stateMeta('lamp', properties);

  protected createFace(): Face {
    return new LampFace(this);
  }

  protected get usualSize() {
    return this.props.iconOnly ? ([48, 48] as const) : ([200, 48, 'rigid'] as const);
  }
}
