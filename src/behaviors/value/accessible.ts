import { Behavior } from '../../core/behavior.js';
import type { Cancel } from '../../core/clock.js';
import type { SceneNode } from '../../core/node.js';
import { NO_DATA, type Reading } from '../../core/reading.js';
import { toOnOff } from '../../data/tags/states.js';
import { formatNumber } from '../../i18n/format-number.js';
import { controlOf } from '../../input/areas.js';
import { addAriaSource, ARIA, type AriaSource } from '../../input/node-states.js';
import { markStatus } from '../../nodes/status.js';
import { checkWhenLoaded } from '../shared/target.js';
import { inputStates, numberInput, ValueBehavior } from './value.js';

type Attributes = ReturnType<AriaSource['attributes']>;

export class AccessibleBehavior extends Behavior.with({
  name: 'Accessible',
  role: 'value',
  needsInput: true,
  category: 'Value processing',
  description:
    'Makes screen readers announce the nearest touchable node as a slider or a toggle, with this value. Passes the value on.',
  properties: {
    as: {
      type: 'enum',
      values: ['slider', 'switch', 'checkbox'],
      required: true,
      description: 'The role of the node.',
    },
    min: { type: 'number', description: "The slider's lowest value. By default, the tag's, or 0." },
    max: {
      type: 'number',
      description: "The slider's highest value. By default, the tag's, or 100.",
    },
    unit: { type: 'string', description: "Read out after the number. By default, the tag's." },
    decimals: {
      type: 'number',
      min: 0,
      max: 20,
      whole: true,
      description: "Decimals read out. By default, the tag's, or up to 2.",
    },
  },
}) {
  #control: SceneNode | undefined;
  #stopDescribing: Cancel | undefined;

  override init(): void {
    this.rebind();
    const message = 'the behavior needs a touchable node. Add "touchable" to its node.';
    checkWhenLoaded(this, () => {
      if (!this.#control?.props.touchable) this.report({ code: 'wrong-nesting', message });
    });
  }

  override rebind(): void {
    this.dispose();
    this.#control = controlOf(this.node);
    this.#control.host?.makeControl?.();
    const attributes = () => (this.props.as === 'slider' ? this.#asSlider() : this.#asToggle());
    this.#stopDescribing = addAriaSource(this.#control, { attributes });
  }

  override process(reading: Reading): void {
    this.#control?.scene?.nodeChanged(this.#control, ARIA);
    this.emit(reading);
  }

  override dispose(): void {
    this.#stopDescribing?.();
  }

  #asSlider(): Attributes {
    const spec = this.parent instanceof ValueBehavior ? this.parent.spec : undefined;
    const { min = spec?.min ?? 0, max = spec?.max ?? 100 } = this.props;
    const { unit = spec?.unit, decimals = spec?.decimals } = this.props;
    const reading = numberInput(this, this.output ?? NO_DATA);
    const { value } = reading;
    const number =
      value === null ? '' : formatNumber(value, decimals ?? decimalsIn(value), this.lang);
    const words = [number && `${number} ${unit ?? ''}`.trim(), this.#statusOf(reading)];
    return {
      role: 'slider',
      'aria-valuemin': Math.min(min, max),
      'aria-valuemax': Math.max(min, max),
      'aria-valuenow': value ?? undefined,
      'aria-valuetext': words.filter(Boolean).join(', '),
    };
  }

  #asToggle(): Attributes {
    const reading = this.output ?? NO_DATA;
    const on = reading.value === null ? undefined : toOnOff(reading.value, inputStates(this));
    const isKnown = typeof on === 'boolean';
    const shown: Reading =
      isKnown || reading.value === null ? reading : { ...reading, quality: 'bad' };
    return {
      // A switch with no state would be announced as off.
      role: isKnown ? this.props.as : 'button',
      'aria-checked': isKnown ? on : undefined,
      'aria-pressed': undefined,
      'aria-description': this.#statusOf(shown),
    };
  }

  /** The age of a stale reading is left out, since nothing would keep that text up to date. */
  #statusOf(reading: Reading): string | undefined {
    return markStatus(this.node, { ...reading, arrived: undefined })?.words;
  }
}

const decimalsIn = (value: number): number =>
  `${Number(value.toFixed(2))}`.split('.')[1]?.length ?? 0;
