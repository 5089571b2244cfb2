import type { Schema } from '../core/property.js';

export const touchOptions = {
  /** Which of the areas under a pointer is tried first. */
  touchOrder: { type: 'enum', values: ['top-first', 'bottom-first'], default: 'top-first' },
  /** With none, a node loses a pointer that leaves it. */
  touchBinding: { type: 'enum', values: ['taker', 'none'], default: 'taker' },
  /** Whether pointer events come at once, or in the next frame. */
  touchDelivery: { type: 'enum', values: ['immediate', 'queued'], default: 'immediate' },
  /** How long a press must last to be a long click. */
  longClickTime: { type: 'duration', default: 600, min: 100 },
  /** The id that input in the scene carries. By default, the `display-id` of an element around the scene. */
  displayId: { type: 'string' },
} as const satisfies Schema;
