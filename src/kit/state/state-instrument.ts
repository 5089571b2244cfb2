import { Invalid } from '../../core/convert.js';
import type { PropsOf, Schema } from '../../core/property.js';
import type { Reading, Value } from '../../core/reading.js';
import { toStates } from '../../data/tags/states.js';
import { conditionColor } from '../instrument/condition.js';
import {
  type Frame,
  type InstrumentDefinition,
  instrumentProperties,
  type InstrumentProps,
  type Layout,
  type StaticPaint,
} from '../instrument/definition.js';
import { extend, Instrument, type InstrumentKind } from '../instrument/instrument.js';
import { fontFor, fullLine, type TextLayout } from '../instrument/text-layout.js';
import { StateReader, type Vocabulary } from './state-reader.js';

const stateProperties = {
  /** The names of the states, such as `0: Stopped; 1: Running; 2: Tripped`. By default, the tag's. */
  states: { type: 'string' },
  /** The text for true. */
  trueLabel: { type: 'text', cosmetic: true, alias: 'on-label' },
  /** The text for false. */
  falseLabel: { type: 'text', cosmetic: true, alias: 'off-label' },
  /** Hides the label and the text of the state. A status such as "Stale" is still shown. */
  iconOnly: { type: 'boolean', cosmetic: true },
  /** The colour of the state `on`. */
  color: { type: 'color', cosmetic: true },
} as const satisfies Schema;

type OwnProps = PropsOf<typeof stateProperties>;
export type StateProps = InstrumentProps & OwnProps;

/** Describes an instrument that shows a state. The painters find the state in `condition.look`. */
export interface StateDefinition<S extends Schema, L extends Layout> extends Omit<
  InstrumentDefinition<S & typeof stateProperties, L>,
  'properties'
> {
  readonly properties?: S;
  /** Returns the instrument's built-in texts and states. */
  vocabulary(props: PropsOf<S>): Vocabulary;
}

/** An instrument that shows a state by a look and a word, as a lamp or a process symbol does. */
export class StateInstrument<P extends StateProps = StateProps> extends Instrument<P> {
  static override readonly meta = {
    kind: 'state',
    properties: { ...instrumentProperties, ...stateProperties },
  };

  /** Makes the base class for a kind of instrument that shows a state. */
  static defineStates<const S extends Schema = Record<never, never>, L extends Layout = Layout>(
    kind: string,
    definition: StateDefinition<S, L>,
  ): InstrumentKind<StateInstrument<StateProps & PropsOf<S>>> {
    return extend(StateInstrument, kind, { ...definition, openRange: true });
  }

  readonly #reader = new StateReader(this);

  /** @internal */
  get vocabulary(): Vocabulary {
    return (this.definition as unknown as StateDefinition<Schema, Layout>).vocabulary(this.props);
  }

  override format(value: Value): string {
    return typeof value === 'number' ? super.format(value) : this.#reader.word;
  }

  override validate(): string | undefined {
    const states = toStates(this.props.states ?? '');
    return states instanceof Invalid ? `states: ${states.reason}` : super.validate();
  }

  protected override interpret(input: Reading): Reading {
    return this.#reader.read(input, () => super.interpret(input));
  }
}

/** The author's colour for a state while the reading is normal, and otherwise the colour of the condition. */
export function stateColor(
  { condition, color }: StaticPaint<object, unknown>,
  active: boolean,
): string {
  const isNormal = condition.quality === 'good' && !condition.limit && !condition.range;
  const authorColor = isNormal && condition.look?.color;
  return color(authorColor || conditionColor(condition, active ? 'value' : 'line', 'line'));
}

/** The layout of a drawing that is 100 units across, centred on its origin. */
export interface IconLayout extends Layout {
  readonly icon: { readonly x: number; readonly y: number; readonly scale: number };
}

/** Puts text above and below an icon. The icon is always at two fifths of the height, so that pipes can meet it. */
export function stackedIcon(frame: Frame<Pick<OwnProps, 'iconOnly'>>): IconLayout {
  const { width, height } = frame;
  const { iconOnly } = frame.props;
  const scale = Math.min(width / 100, height / 120);
  const font = fontFor(frame, Math.min(scale, (1 + scale) / 2));
  const y = 0.4 * height;
  const radius = Math.max(1e-3, Math.min(0.46 * width, y - 1.4 * font, height - y - 2.8 * font));
  const text: TextLayout = {
    label: iconOnly ? undefined : fullLine(frame, y - radius - 0.72 * font, font),
    value: iconOnly ? undefined : fullLine(frame, y + radius + 0.8 * font, 1.15 * font),
    status: fullLine(frame, y + radius + (iconOnly ? 0.8 : 2.1) * font, font),
  };
  return { text, icon: { x: width / 2, y, scale: radius / 50 }, travel: 0 };
}
