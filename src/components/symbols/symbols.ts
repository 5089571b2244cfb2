import type { PropsOf, Schema } from '../../core/property.js';
import { pointsMistake } from '../../nodes/polyline.js';
import type { Face } from '../../kit/instrument/face.js';
import { StateInstrument, stateMeta, type StateProps } from '../../kit/state/state-instrument.js';
import { MachineFace } from './machine-face.js';
import { PipeFace } from './pipe-face.js';

const properties = {
  /** Which way it faces, or what is in it flows. */
  direction: { type: 'enum', values: ['right', 'down', 'left', 'up'], default: 'right' },
  /** Moves while it runs. That takes a frame loop. */
  animated: { type: 'boolean', cosmetic: true },
} as const satisfies Schema;

type SymbolProps = StateProps & PropsOf<typeof properties>;

/** A process symbol. */
export abstract class Machine extends StateInstrument<SymbolProps> {
  protected readonly usualSize = [100, 120] as const;

  protected createFace(): Face {
    return new MachineFace(this);
  }
}

export class Pump extends Machine {
  static override readonly meta = stateMeta('pump', properties);
}

export class Motor extends Machine {
  static override readonly meta = stateMeta('motor', properties);
}

export class Fan extends Machine {
  static override readonly meta = stateMeta('fan', properties);
}

export class Valve extends Machine {
  static override readonly meta = stateMeta('valve', properties);
}

const pipe = {
  /** Its corners, as pairs of x and y in the direction of flow. With none, it crosses its box. */
  points: { type: 'numbers' },
  /** Its thickness. */
  diameter: { type: 'length', min: 1e-6, cosmetic: true },
} as const satisfies Schema;

export class Pipe extends StateInstrument<SymbolProps & PropsOf<typeof pipe>> {
  static override readonly meta = stateMeta('pipe', { ...properties, ...pipe });

  protected createFace(): Face {
    return new PipeFace(this);
  }

  protected get usualSize() {
    // By its corners, it is touched on its line and not in a box.
    return this.props.points && this.parent
      ? ([1e-6, 1e-6] as const)
      : ([200, 72, 'rigid'] as const);
  }

  override validate(): string | undefined {
    const { points } = this.props;
    const short = points && points.length < 4 ? 'points: it takes two corners or more.' : undefined;
    return pointsMistake(points) ?? short ?? super.validate();
  }
}
