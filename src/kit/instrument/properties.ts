import { nodeProperties } from '../../core/node.js';
import type { PropsOf, Schema } from '../../core/property.js';
import { measurement } from '../../data/tags/tag-spec.js';

const shared = {
  ...nodeProperties,
  /** Its width in a scene, or where CSS gives none. */
  width: { type: 'length', min: 1e-6 },
  /** Its height in a scene, or where CSS gives none. */
  height: { type: 'length', min: 1e-6 },
  /** What it measures. */
  label: { type: 'text', default: '', cosmetic: true },
  /** The value, when there is no tag. */
  value: { type: 'value' },
  /** The tag to show. It supplies what is not given here. */
  tag: { type: 'string' },
  ...measurement,
  /** Travel time of the pointer. */
  ease: { type: 'duration', default: 200, cosmetic: true },
} as const satisfies Schema;

export type InstrumentProps = PropsOf<typeof shared>;

export const instrumentMeta = (kind: string, own?: Schema) => ({
  kind,
  properties: { ...shared, ...own },
});

export const logarithmic = {
  /** Gives each power of ten equal room. */
  log: { type: 'boolean' },
} as const satisfies Schema;
