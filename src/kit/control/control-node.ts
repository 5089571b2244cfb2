import { nodeProperties, type NodeMeta, SceneNode } from '../../core/node.js';
import { quote } from '../../core/problem.js';
import type { PropsOf, Schema } from '../../core/property.js';
import type { Reading } from '../../core/reading.js';
import type { TagSpec } from '../../data/tags/tag-spec.js';
import { checkPropertyTypes } from '../definition-checks.js';
import { Steps } from './steps.js';

const controlProperties = {
  ...nodeProperties,
  /** The width in a scene. Elsewhere, CSS gives the width. */
  width: { type: 'length', min: 1e-6 },
  /** The height in a scene. */
  height: { type: 'length', min: 1e-6 },
  /** The tag that the control shows and commands. */
  tag: { type: 'string' },
  /** The value, when there is no tag. */
  value: { type: 'value' },
  /** The control is disabled unless this tag is true and good. */
  enabledTag: { type: 'string' },
  /** The text that the operator reads while the control is disabled. */
  disabledReason: { type: 'text', cosmetic: true, alias: 'reason' },
  /** The access level that the operator needs to use the control. */
  level: { type: 'number', default: 0 },
  /** Inside a `<cgi-recipe>`, the control sends its commands at once, and is no part of the recipe. */
  immediate: { type: 'boolean' },
} as const satisfies Schema;

export type ControlProps = PropsOf<typeof controlProperties>;

/** Describes a kind of control once, for parsing, types, docs and the checker. */
export interface ControlMeta<S extends Schema = Schema> {
  /** The properties that the control adds to those of its base class. */
  readonly properties?: S;
  /**
   * For a control of numbers, which gets `steps`. A `bounded` range runs from 0 to 100 unless the control
   * or its tag gives other ends. An `open` range has only the ends that are given.
   */
  readonly range?: 'bounded' | 'open';
  /** Says what is wrong with the properties taken together, if anything. The checker also calls `validate`. */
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
   * @internal Reports properties that don't fit each other or the tag. Called by the element and by the checker.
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

/**
 * Makes the node class for a new kind of control. Throws if the meta object has a mistake.
 * @param isMember Whether the control's element already has a member with a name.
 */
export function extendControlNode(
  Base: typeof ControlNode,
  meta: ControlMeta,
  isMember: (name: string) => boolean,
): typeof ControlNode {
  checkPropertyTypes('A control', meta.properties);
  const inherited = Base.meta.properties;
  const properties = { ...inherited, ...meta.properties };
  const conflict = Object.keys(properties).find((name) => !(name in inherited) && isMember(name));
  if (conflict)
    throw new Error(`A control already has a member ${quote(conflict)}. Use another name.`);
  if (meta.range && !('min' in properties))
    throw new Error('A control with a range needs ...numberProperties among its properties.');
  return class extends Base {
    static override readonly meta = { ...Base.meta, ...meta, properties };
  };
}
