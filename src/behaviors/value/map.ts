import { Behavior } from '../../core/behavior.js';
import { mixColors } from '../../core/css-text.js';
import { easing, easingMistake, easingOf } from '../../core/easing.js';
import { logMistake, NO_DATA, normalize, rangeOf, type Reading } from '../../core/reading.js';
import { missingRange } from '../../data/tags/tag-display.js';
import { tagSourceOf } from './input-tag.js';
import { numberInput } from './value.js';

export class MapBehavior extends Behavior.with({
  name: 'Map',
  role: 'value',
  needsInput: true,
  category: 'Value processing',
  description:
    'Maps one range onto another. Beyond the ends, the result is clamped and marked as out of range.',
  properties: {
    from: {
      type: 'numbers',
      description: "Two or more inputs, in order. By default, the tag's range in equal steps.",
    },
    to: { type: 'stops', required: true, description: 'A number or a colour for each input.' },
    log: { type: 'boolean', description: 'Maps the inputs on a logarithmic scale.' },
    easing: { ...easing, default: 'linear' },
  },
}) {
  override validate(): string | undefined {
    const { from, to = [] } = this.props;
    if (!from && to.length < 2) return 'to: give two or more numbers or colours.';
    return from ? mapMistake(this.props) : easingMistake(this.props.easing);
  }

  override process(input: Reading): void {
    const wasFaulty = !!this.fault;
    const from = this.props.from ?? this.#stopsOfTag();
    // Clearing the fault has processed the reading again, and this input is still marked as bad.
    if (wasFaulty && !this.fault) return;
    const reading = numberInput(this, input);
    const { value } = reading;
    const { to } = this.props;
    if (value === null || !to) return this.emit(reading);
    if (!from) return this.emit(NO_DATA);
    const last = from.length - 1;
    const rising = from[last]! > from[0]!;
    let end = 1;
    while (end < last && (rising ? value > from[end]! : value <= from[end]!)) end++;
    const fraction = normalize(value, from[end - 1]!, from[end]!, this.props.log);
    const eased = fraction <= 0 ? 0 : fraction >= 1 ? 1 : easingOf(this.props.easing)(fraction);
    const mapped = mix(to[end - 1]!, to[end]!, eased);
    const range = rangeOf(value, from[0]!, from[last]!);
    this.emit(range ? { ...reading, value: mapped, range } : { ...reading, value: mapped });
  }

  override changed(): void {
    if (this.props.from) this.setFault('(range)', undefined);
  }

  /** Divides the range of the chain's tag into one input for each stop in `to`. */
  #stopsOfTag(): number[] | undefined {
    if (this.hasFaultIn('from')) return undefined;
    const { to = [], log } = this.props;
    const source = tagSourceOf(this);
    const { min = 0, max } = source?.spec ?? {};
    if (max === undefined) {
      // A tag with no declaration and no value may still be declared.
      const isAwaited = source?.props.tag && !source.spec && this.input?.value === null;
      this.setFault('(range)', isAwaited ? undefined : missingRange(source?.spec, 'from'));
      return undefined;
    }
    const message = logMistake(log, [min, max]);
    this.setFault('(range)', message ? { code: 'bad-value', message } : undefined);
    const at = (part: number) => (log ? min * (max / min) ** part : min + (max - min) * part);
    return to.map((_, i) => (i === to.length - 1 ? max : at(i / (to.length - 1))));
  }
}

function mix(from: number | string, to: number | string, fraction: number): number | string {
  if (typeof from === 'string' || typeof to === 'string')
    return mixColors(`${from}`, `${to}`, fraction);
  return fraction === 1 ? to : from + (to - from) * fraction;
}

function mapMistake({ from = [], to = [], log, easing }: MapBehavior['props']): string | undefined {
  if (from.length < 2 || from.length !== to.length) {
    const counts = `from has ${from.length} numbers and to has ${to.length}`;
    return `${counts}. Both lists need the same length, of two or more. Use decimal points.`;
  }
  const direction = Math.sign(from[1]! - from[0]!) || NaN;
  const ordered = from.slice(1).every((stop, i) => Math.sign(stop - from[i]!) === direction);
  if (!ordered) return 'the numbers in from must all rise or all fall.';
  return logMistake(log, from) ?? easingMistake(easing);
}
