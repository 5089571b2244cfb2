import { nodeProperties, SceneNode } from '../../core/node.js';
import type { PropsOf, Schema } from '../../core/property.js';
import type { Reading } from '../../core/reading.js';
import { measurement } from '../../data/tags/tag-spec.js';

const shared = {
  ...nodeProperties,
  /** Its width in a scene. Elsewhere, CSS gives that. */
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

export type ControlProps = PropsOf<typeof shared>;

/** The node of a control. It only holds properties: what the operator works is its view. */
export class Control<P extends ControlProps = ControlProps> extends SceneNode<P> {
  static override readonly meta = { kind: 'control', properties: shared as Schema };

  /** @internal Called after any change to it or its place. */
  onChange?: () => void;

  /** @internal What the operator is moving it to. */
  declare draft: unknown;

  /** It shows its doubts itself, since a badge would lie under it. */
  override get mark(): Reading | undefined {
    return undefined;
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
  override flow(): void {
    this.onChange?.();
  }

  override dispose(): void {
    this.onChange?.();
  }
}

const metaWith = (properties: Schema) => ({
  kind: 'control',
  properties: { ...shared, ...properties },
});

const button = {
  /** What a click writes. By default, true. */
  value: { type: 'value' },
  /** Asks first, with this question. */
  confirm: { type: 'value' },
  /** Acts only when it is held this long. With no time given, 1s. */
  hold: { type: 'value' },
  /** Writes true when it is pressed, and false when it is released. */
  momentary: { type: 'boolean' },
  /** While it is pressed, writes true again this often. */
  keepalive: { type: 'duration', min: 20 },
  /** A press that lasts this long is released. */
  maxHold: { type: 'duration', default: 30_000, min: 1 },
  /** What it does to its form. */
  type: { type: 'enum', values: ['button', 'submit', 'reset'], default: 'button' },
} as const satisfies Schema;

export class Button extends Control<ControlProps & PropsOf<typeof button>> {
  static override readonly meta = metaWith(button);
}

const toggle = {
  /** On or off, when there is no tag. */
  value: { type: 'value', alias: 'checked' },
  /** Its word for on. By default, On. */
  trueLabel: { type: 'text', cosmetic: true, alias: 'on-label' },
  /** Its word for off. By default, Off. */
  falseLabel: { type: 'text', cosmetic: true, alias: 'off-label' },
} as const satisfies Schema;

export class Toggle extends Control<ControlProps & PropsOf<typeof toggle>> {
  static override readonly meta = metaWith(toggle);
}

const needed = {
  /** Its form can't be sent while it is empty. */
  required: { type: 'boolean' },
} as const satisfies Schema;

const select = {
  /** Its choices, such as `Hand, Auto` or `0: Stop; 1: Run`. By default its `<option>` children, or its tag's states. */
  options: { type: 'string' },
  /** How they are shown. */
  variant: { type: 'enum', values: ['segments', 'radio', 'dropdown'], default: 'segments' },
  ...needed,
} as const satisfies Schema;

export class Select extends Control<ControlProps & PropsOf<typeof select>> {
  static override readonly meta = metaWith(select);
}

const { min, max, unit, displayUnit, decimals } = measurement;

const numeric = {
  /** Start of the range. By default, the tag's. */
  min,
  /** End of the range. By default, the tag's. */
  max,
  /** By default, the tag's. */
  unit,
  /** The unit that the operator reads and sets it in. Its steps are in that, and all else in `unit`. */
  displayUnit,
  /** Decimals shown. */
  decimals,
  /** What it writes lies on these steps from min. By default, a key or a stepper changes the last digit shown, and a drag about a hundredth of the range. */
  step: { type: 'number', min: 1e-12 },
} as const satisfies Schema;

export type NumericProps = ControlProps & PropsOf<typeof numeric>;

const range = {
  ...numeric,
  /** Writes while it is moved, and not only on release. */
  live: { type: 'boolean' },
  /** The least time between those writes. */
  liveInterval: { type: 'duration', default: 200, min: 20 },
} as const satisfies Schema;

export type RangeProps = ControlProps & PropsOf<typeof range>;

export class Knob extends Control<RangeProps> {
  static override readonly meta = metaWith(range);
}

const slider = {
  /** Stands it up, with min at the bottom. */
  vertical: { type: 'boolean' },
} as const satisfies Schema;

export class Slider extends Control<RangeProps & PropsOf<typeof slider>> {
  static override readonly meta = metaWith({ ...range, ...slider });
}

const numberField = {
  /** Opens a keypad when it is touched, for a screen with no keyboard. */
  keypad: { type: 'boolean' },
  ...needed,
} as const satisfies Schema;

export class NumberField extends Control<NumericProps & PropsOf<typeof numberField>> {
  static override readonly meta = metaWith({ ...numeric, ...numberField });
}

const entry = {
  /** The most characters that it takes. */
  maxlength: { type: 'number', min: 1, whole: true, alias: 'max-length' },
  /** A hint while it is empty. */
  placeholder: { type: 'text', default: '', cosmetic: true },
  ...needed,
} as const satisfies Schema;

export class Entry extends Control<ControlProps & PropsOf<typeof entry>> {
  static override readonly meta = metaWith(entry);
}

const list = {
  /** A list, split on commas or, with none, on spaces. As a property, any array. */
  items: { type: 'value' },
  /** For items that are objects: the field that is the value. */
  valueField: { type: 'string', default: 'value' },
  /** And the one that is shown where there is no template. */
  labelField: { type: 'string', default: 'label' },
  /** Of every row. */
  rowHeight: { type: 'length', default: 44, min: 8 },
} as const satisfies Schema;

export class List extends Control<ControlProps & PropsOf<typeof list>> {
  static override readonly meta = metaWith(list);
}
