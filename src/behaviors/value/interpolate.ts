import { Behavior } from '../../core/behavior.js';
import { isColor, mixColors } from '../../core/css-text.js';
import { EasedMoves, easing, easingMistake, easingOf, type Move } from '../../core/easing.js';
import { NO_DATA, type Reading, type Value } from '../../core/reading.js';
import { announce, shouldAnnounce, dispatchFrom } from '../shared/events.js';
import { numberInput, wrap } from './value.js';

/** Each move adds a nested `color-mix`, so a colour keeps only its latest moves. */
const MAX_COLOR_MOVES = 16;

export class InterpolateBehavior extends Behavior.with({
  name: 'Interpolate',
  role: 'value',
  needsInput: true,
  category: 'Value processing',
  description: 'Eases towards each new number or colour. A change of quality is passed on at once.',
  properties: {
    duration: {
      type: 'duration',
      default: 200,
      cosmetic: true,
      description: 'Time to reach a new value.',
    },
    easing: { ...easing, default: 'ease-out' },
    wrap,
    announce,
  },
  outputs: ['value-processed'],
}) {
  #goal: Reading = NO_DATA;
  readonly #moves = new EasedMoves<Value>();

  override validate(): string | undefined {
    return easingMistake(this.props.easing);
  }

  override process(input: Reading): void {
    const from = this.#goal.value;
    const isColorInput = typeof input.value === 'string' && isColor(input.value);
    this.#goal = isColorInput ? input : numberInput(this, input);
    const to = this.#goal.value;
    // Easing from nothing would show values that were never measured.
    const shouldEase = to !== null && from !== null && typeof to === typeof from && this.#canEase;
    if (!shouldEase) this.#moves.clear();
    else if (to !== from) {
      this.#moves.add(from, to);
      this.startFrames();
    }
    this.#send(to !== from);
  }

  override update(dt: number): void {
    if (this.#canEase) this.#moves.advance((dt * 1000) / this.props.duration);
    else this.#moves.clear();
    this.#send(true);
  }

  override dispose(): void {
    this.#goal = NO_DATA;
  }

  get #canEase(): boolean {
    return this.props.duration > 0 && !!this.node.scene?.motion && this.node.shown;
  }

  #send(moved: boolean): void {
    const goal = this.#goal;
    if (this.#moves.list.length)
      return this.emit({ ...goal, value: this.#easedValue(goal.value!) });
    this.stopFrames();
    this.emit(goal);
    if (moved && shouldAnnounce(this, 'value-processed')) {
      dispatchFrom(this, 'value-processed', goal);
    }
  }

  #easedValue(goal: Value): Value {
    const ease = easingOf(this.props.easing);
    if (typeof goal === 'number') return this.#moves.position(goal, ease, this.props.wrap);
    const moves = this.#moves.list.slice(-MAX_COLOR_MOVES);
    const mix = (color: string, { to, time }: Move<Value>) => mixColors(color, `${to}`, ease(time));
    return moves.reduce(mix, `${moves[0]!.from}`);
  }
}
