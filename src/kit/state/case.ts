import { nodeProperties, type NodeProps } from '../../core/node.js';
import type { PropsOf, Schema } from '../../core/property.js';
import { InstrumentOption } from '../instrument/instrument-option.js';
import { LOOK_NAMES } from './looks.js';

const properties = {
  /** The value, or the name of the state, that this case applies to. */
  value: { type: 'string', required: true },
  /** The text for the state. By default, the name of the state. */
  label: { type: 'text', default: '', cosmetic: true },
  /** How the state is shown. By default, the look that matches the label or the name of the state. */
  look: { type: 'enum', values: LOOK_NAMES },
  /** A CSS colour. */
  color: { type: 'color', cosmetic: true },
} as const satisfies Schema;

/** Says how one state of a lamp or a symbol is shown. */
export class Case extends InstrumentOption<NodeProps & PropsOf<typeof properties>> {
  static override readonly meta = {
    kind: 'case',
    properties: { ...nodeProperties, ...properties },
  };

  /** @internal */
  override placementError(): string | undefined {
    const hasValidParent = this.parent && 'vocabulary' in this.parent;
    return hasValidParent
      ? undefined
      : 'a <cgi-case> belongs directly in a lamp or a process symbol.';
  }
}
