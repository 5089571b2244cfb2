import { nodeProperties, type NodeMeta, SceneNode } from '../../core/node.js';
import type { PropsOf, Schema } from '../../core/property.js';
import type { Reading } from '../../core/reading.js';
import type { TagSpec } from '../../data/tags/tag-spec.js';
import { Steps } from './steps.js';

const controlProperties = {
  ...nodeProperties,
  /** Its width in a scene. Elsewhere, CSS gives the width. */
  width: { type: 'length', min: 1e-6 },
  /** Its height in a scene. */
  height: { type: 'length', min: 1e-6 },
  /** The tag that it shows and commands. */
  tag: { type: 'string' },
  /** Its value, when there is no tag. */
  value: { type: 'value' },
  /** It is disabled unless this tag is true and good. */
  enabledTag: { type: 'string' },
  /** What the operator reads while it is disabled. */
  disabledReason: { type: 'text', cosmetic: true, alias: 'reason' },
  /** The access level that it needs. */
  level: { type: 'number', default: 0 },
} as const satisfies Schema;

export type ControlProps = PropsOf<typeof controlProperties>;

/** Describes a kind of control once, for parsing, types, docs and the checker. */
export interface ControlMeta<S extends Schema = Schema> {
  /** The properties that it adds to those of its base class. */
  readonly properties?: S;
  /**
   * For a control of numbers, which gets `steps`. A `bounded` range runs from 0 to 100 unless the control
   * or its tag gives other ends. An `open` range has only the ends that are given.
   */
  readonly range?: 'bounded' | 'open';
  /** Says what is wrong with the properties taken together, if anything. The checker calls it too. */
  validate?(props: ControlProps & PropsOf<S>, tag: TagSpec | undefined): string | undefined;
}

/** Holds the properties of a control, so that behaviors can drive them and a scene can place the control. */
export class ControlNode extends SceneNode<ControlProps> {
  static override readonly meta: NodeMeta & ControlMeta = {
    kind: 'control',
    properties: controlProperties,
  };

  /** @internal Called after any change to the node's properties, faults or place. */
  onChange?: () => void;

  /** A control shows bad quality in its status line. A badge on the canvas would be hidden under the control. */
  override get mark(): Reading | undefined {
    return undefined;
  }

  /** @internal The numbers that the control may write to a tag, if its meta has a `range`. */
  stepsFor(tag: TagSpec | undefined): Steps | undefined {
    const { range } = this.#meta;
    return range && new Steps(this.props as object, tag, range === 'open');
  }

  /**
   * @internal Reports properties that don't fit each other or the tag. The element and the checker call it.
   * @param isTagAwaited True if the tag is neither declared nor set yet, so that its unit is unknown.
   */
  checkAgainst(tag: TagSpec | undefined, isTagAwaited: boolean, steps = this.stepsFor(tag)): void {
    const message =
      (isTagAwaited ? undefined : steps?.unitMistake) ??
      steps?.rangeMistake ??
      this.guard('validate', () => this.#meta.validate?.(this.props, tag?.fault ? undefined : tag));
    this.setFault('(rules)', message ? { code: 'bad-value', message } : undefined);
  }

  override invalidate(): void {
    super.invalidate();
    this.onChange?.();
  }

  /** @internal */
  override propertyChanged(name: string): void {
    super.propertyChanged(name);
    this.onChange?.();
  }

  /** @internal */
  override afterStart(): void {
    this.onChange?.();
  }

  override dispose(): void {
    this.onChange?.();
  }

  get #meta(): ControlMeta {
    return (this.constructor as typeof ControlNode).meta;
  }
}
