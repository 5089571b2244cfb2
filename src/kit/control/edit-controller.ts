import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import { type Reading, readingOf, type Value } from '../../core/reading.js';
import { matches } from '../../data/commands/feedback.js';
import type { TrackedCommand } from '../../data/commands/tracked-command.js';
import type { WriteOptions } from '../../data/commands/tracker.js';
import { asScalar, stateNamed } from '../../data/tags/states.js';
import { toDeclaredType } from '../../data/tags/tag-entry.js';
import { formatNumber } from '../../i18n/format-number.js';
import { type Localizable, localize, message } from '../../i18n/message.js';
import { conversion } from '../../i18n/units.js';
import { composedParent } from '../../markup/binding/composed-tree.js';
import type { CommandController } from './command-controller.js';
import type { ControlNode } from './control-node.js';
import {
  type HeldControl,
  type HeldEdits,
  heldEditsService,
  type Parameter,
} from './held-edits.js';
import type { Restriction } from './permission-controller.js';
import type { Steps } from './steps.js';
import type { TagController } from './tag-controller.js';

/** What the controller needs from its control. */
interface EditSource {
  readonly node: ControlNode;
  readonly tag: TagController;
  readonly commands: CommandController;
  isImmediate(): boolean;
  label(): string;
  restriction(): Restriction | undefined;
  inputError(): string | undefined;
  steps(): Steps | undefined;
  convert(reading: Reading): Reading;
  offers(value: Value): boolean;
  /** Formats a value that is in the unit of the tag. */
  format(value: Value): string;
  announce(text: string): void;
  onChange(): void;
}

/** Makes a control a parameter of the recipe around it, which then holds the control's commands as edits. */
export class EditController implements HeldControl {
  readonly #source: EditSource;
  #edits: HeldEdits | undefined;

  constructor(
    readonly element: Element,
    source: EditSource,
  ) {
    this.#source = source;
  }

  /** True if a recipe holds the control's commands. */
  get isHolding(): boolean {
    return !!this.#edits && !!this.#source.tag.address && !this.#source.isImmediate();
  }

  /** The held value in the unit of the tag, if the device does not have that value. */
  get held(): Value | undefined {
    const value = this.#heldValue;
    return value === undefined || this.#isAtDevice(value) ? undefined : value;
  }

  /** The words for a control that is inside a recipe, and is not held. */
  get note(): string | undefined {
    if (!this.#edits || this.isHolding) return undefined;
    if (this.#source.tag.address) return 'Acts at once';
    return this.#source.isImmediate() ? undefined : 'Not part of the recipe';
  }

  get parameter(): Parameter {
    const { tag } = this.#source;
    const { reading } = tag;
    const name = this.element.getAttribute('name')?.trim() || this.#tagName;
    const changed = this.held;
    const tolerance = (value: Value) => tag.spec?.feedback?.(value)?.tolerance ?? 0;
    return {
      tag: this.#tagName,
      name,
      label: this.#source.label() || name,
      unit: this.#unit,
      type: this.#type,
      target: this.#target,
      reading,
      held: this.#heldValue,
      isChanged: changed !== undefined,
      refusal:
        this.#source.inputError() ??
        (changed === undefined ? this.#resendRefusal() : this.#sendRefusal(changed)),
      format: (value) => this.#formatExactly(value),
      hasReadingOf: ({ reading: { value } }) =>
        value === reading.value ||
        (value !== null && matches(reading.value, { value, tolerance: tolerance(value) })),
      accept: (value, unit) => this.#accept(value, unit),
    };
  }

  /** Called after any change to the control's place or properties. */
  join(): void {
    const { node, tag } = this.#source;
    const edits = node.live ? node.service(heldEditsService) : undefined;
    if (edits !== this.#edits) this.#edits?.register(this, undefined);
    this.#edits = edits;
    edits?.register(this, this.isHolding ? tag.address!.tag : undefined);
  }

  /** Tells the recipe that the control's reading, permission or command may have changed. */
  reportChange(): void {
    this.#edits?.holder.onChange();
  }

  refresh(): void {
    this.#source.onChange();
  }

  /** Holds or refuses a value. Returns false if the control is no part of a recipe, and must send the value itself. */
  intercept(value: Value, toggles: boolean): boolean {
    const { tag, commands } = this.#source;
    if (!tag.address || this.#source.isImmediate()) return false;
    if (!this.#edits) {
      const isWaiting = isInUndefinedRecipe(this.element);
      if (isWaiting) commands.refuse('The recipe has not loaded.');
      return isWaiting;
    }
    const refusal = this.#tagRefusal(value);
    if (refusal) commands.refuse(refusal);
    else this.#hold(toDeclaredType(readingOf(value), tag.spec).value!, toggles);
    return true;
  }

  /** The status line's words for the held value. */
  describeHeld(): string | undefined {
    const { held } = this;
    if (held === undefined) return undefined;
    return this.#localize(message('To send: {value}', { value: this.#formatExactly(held) }));
  }

  toDevice(value: Value): Value {
    const { spec } = this.#source.tag;
    const code = stateNamed(spec?.states, value)?.code;
    const raw = spec?.toDevice?.(value) ?? (code === undefined ? value : asScalar(code));
    return raw instanceof Invalid ? value : raw;
  }

  send(value: Value, options: WriteOptions, name: string): TrackedCommand {
    const { commands, tag } = this.#source;
    return commands.send(tag.address!, value, { ...options, isReviewed: true }, name)!;
  }

  get #tagName(): string {
    return this.#source.tag.address!.tag;
  }

  get #unit(): string | undefined {
    return this.#source.tag.spec?.unit ?? (this.#source.node.props as { unit?: string }).unit;
  }

  get #target(): string {
    return JSON.stringify([this.#source.tag.spec?.device, this.#unit]);
  }

  get #type(): Parameter['type'] {
    const { spec, reading } = this.#source.tag;
    if (spec?.states || spec?.type === 'boolean') return 'choice';
    if (spec?.type === 'string') return 'text';
    if (this.#source.steps() || spec?.type === 'number') return 'number';
    if (typeof reading.value === 'number') return 'number';
    return typeof reading.value === 'string' ? 'text' : 'choice';
  }

  get #heldValue(): Value | undefined {
    const edit = this.isHolding ? this.#edits!.get(this.#tagName) : undefined;
    return edit?.target === this.#target ? edit.value : undefined;
  }

  #hold(value: Value, toggles: boolean): void {
    // A switch offers On only from a confirmed Off, so a second press repeats a held Off. That press means "undo".
    const isUndone = this.#isAtDevice(value) || (toggles && value === this.held);
    const { label, target } = this.parameter;
    this.#source.commands.dismiss();
    this.#edits!.set(this.#tagName, isUndone ? undefined : { value, label, target });
    const words = this.describeHeld();
    if (words) this.#source.announce(`${label}. ${words}`);
  }

  /** Whether the device is known to have a value, with no command on its way that would change the value. */
  #isAtDevice(value: Value): boolean {
    const { reading, address } = this.#source.tag;
    if (reading.quality !== 'good' || !this.#isSameForDevice(reading.value!, value)) return false;
    const command = address!.store.commands.outstanding(this.#tagName);
    return !command || command.expired || this.#isSameForDevice(command.request.value, value);
  }

  /** Two numbers are the same if they round to the same 32-bit float, or scale to the same count. */
  #isSameForDevice(a: Value, b: Value): boolean {
    return matches(a, { value: b, tolerance: 0 }) || this.toDevice(a) === this.toDevice(b);
  }

  #tagRefusal(value: Value): Localizable | undefined {
    const isPart = this.#edits!.holder.sendsOneMessage();
    return this.#source.tag.address!.store.commands.refusalFor(this.#tagName, value, { isPart });
  }

  #sendRefusal(value: Value): string | undefined {
    const restriction = this.#source.restriction();
    if (restriction) return restriction.reason ?? this.#localize('It is disabled.');
    const refusal = this.#limitRefusal(value) ?? this.#tagRefusal(value);
    return refusal && this.#localize(refusal);
  }

  /** A message repeats the device's value, which must be one that may be written. */
  #resendRefusal(): string | undefined {
    const { value, quality } = this.#source.tag.reading;
    const isResent = quality === 'good' && this.#edits!.holder.sendsOneMessage();
    const refusal = isResent ? this.#tagRefusal(this.#heldValue ?? value!) : undefined;
    return refusal && this.#localize(refusal);
  }

  #limitRefusal(value: Value): Localizable | undefined {
    const steps = this.#source.steps();
    if (!steps || typeof value !== 'number' || steps.allows(value)) return undefined;
    const isLow = steps.toDisplayUnit(value) < steps.high;
    const limit = steps.text(isLow ? steps.low : steps.high, this.#source.node.lang);
    const id = isLow
      ? '{value} is below the limit of {limit}.'
      : '{value} is above the limit of {limit}.';
    return message(id, { value: this.#formatExactly(value), limit });
  }

  #accept(given: Value, unit: string): Value | Invalid {
    const invalid = (reason: Localizable) => new Invalid(this.#localize(reason));
    const inTagUnit = this.#toTagUnit(given, unit);
    if (inTagUnit === undefined) {
      const expected = quote(this.#unit ?? '');
      return invalid(
        message('The unit must be {expected}, not {unit}.', { expected, unit: quote(unit) }),
      );
    }
    const { spec } = this.#source.tag;
    const typed = toDeclaredType(readingOf(inTagUnit), spec);
    // Where the tag has no type, the control knows what the text means.
    const { value } =
      typeof typed.value === 'string' && !spec?.type && !spec?.states
        ? this.#source.convert(typed)
        : typed;
    // A value that the device has is not sent, so it need not be one that the operator could give.
    if (value !== null && this.#isAtDevice(value)) return value;
    if (value === null || !this.#source.offers(value))
      return invalid(message('The control does not take {text}.', { text: quote(given) }));
    const step = this.#nearestStep(value);
    const refusal = this.#limitRefusal(value) ?? this.#tagRefusal(value);
    if (refusal) return invalid(refusal);
    if (this.#isSameForDevice(step, value)) return step;
    return invalid(message('The nearest step is {value}.', { value: this.#source.format(step) }));
  }

  /** Returns nothing unless the unit is the tag's or the control's `display-unit`, in any spelling. */
  #toTagUnit(value: Value, unit: string): Value | undefined {
    const steps = this.#source.steps();
    const shownUnit = steps?.unit || this.#unit;
    // Where the screen shows another unit than the tag has, a bare number could be in either.
    if (!unit) return isSameUnit(shownUnit, this.#unit) ? value : undefined;
    if (isSameUnit(unit, this.#unit)) return value;
    return steps && isSameUnit(unit, shownUnit) ? steps.fromDisplayUnit(+value) : undefined;
  }

  /** A `step` in a `display-unit` does not count, since the file may come from a screen with another unit. */
  #nearestStep(value: Value): Value {
    const steps = this.#source.steps();
    const hasStep = 'step' in this.#source.node.props && this.#source.node.props.step;
    if (!steps || !hasStep || typeof value !== 'number') return value;
    return steps.toDisplayUnit(value) === value ? steps.snap(value) : value;
  }

  #formatExactly(value: Value): string {
    const steps = this.#source.steps();
    const text = this.#source.format(value);
    // `quote` shortens a long text.
    if (text === quote(value)) return `"${value}"`;
    if (!steps || typeof value !== 'number') return text;
    const { lang } = this.#source.node;
    const { time } = steps;
    const shown = steps.toDisplayUnit(value);
    const rounded = time?.round(shown) ?? Number(steps.digits(shown, 'en').replaceAll(',', ''));
    if (this.#isSameForDevice(value, steps.fromDisplayUnit(rounded))) return text;
    const exact = `${formatNumber(value, 'plain', lang)} ${this.#unit ?? ''}`.trim();
    return time || shown !== value ? `${text} (${exact})` : exact;
  }

  #localize(words: Localizable): string {
    return localize(words, this.#source.node.lang);
  }
}

function isSameUnit(a = '', b = ''): boolean {
  if (a.normalize('NFKC') === b.normalize('NFKC')) return true;
  const converter = conversion(a, b);
  if (!converter || converter instanceof Invalid) return false;
  return [0, 1].every((number) => converter.toDisplayUnit(number) === number);
}

/** A page may import the controls before the recipe, or forget the recipe. The controls must not then send. */
function isInUndefinedRecipe(control: Element): boolean {
  for (let above = composedParent(control); above; above = composedParent(above))
    if (above.localName === 'cgi-recipe') return true;
  return false;
}
