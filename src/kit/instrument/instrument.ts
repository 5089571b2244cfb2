import { now, Timer } from '../../core/clock.js';
import { Invalid, toNumber } from '../../core/convert.js';
import type { PropertyWriter } from '../../core/property-writer.js';
import { type NodeMeta, placement, SceneNode } from '../../core/node.js';
import type { PropsOf, Schema } from '../../core/property.js';
import {
  badReading,
  convertReading,
  logMistake,
  NO_DATA,
  type Reading,
  type Value,
  withRange,
  withWorseQuality,
} from '../../core/reading.js';
import type { Scene } from '../../core/scene.js';
import { numericReading, ReadingSource } from '../../data/tags/reading-source.js';
import {
  type Measurement,
  measurement,
  measurementMistake,
  type TagSpec,
} from '../../data/tags/tag-spec.js';
import { tagService } from '../../data/tags/tag-store.js';
import { formatNumber } from '../../i18n/format-number.js';
import { translateLabel } from '../../i18n/labels.js';
import { localize } from '../../i18n/message.js';
import { unitMistake } from '../../i18n/units.js';
import type { Boxed } from '../../markup/stage/stage-binding.js';
import { ageOf } from '../../nodes/status.js';
import { checkEntries, checkPropertyTypes } from '../definition-checks.js';
import { type Condition, conditionOf, type Look, UNMEASURED } from './condition.js';
import {
  DEFINITION_ENTRIES,
  type Extent,
  type InstrumentDefinition,
  instrumentProperties,
  type InstrumentProps,
  type Layout,
} from './definition.js';
import { EndlessAnimation, PointerAnimation } from './pointer-animation.js';
import {
  fractionOn,
  inDisplayUnit,
  inherit,
  openSettingsOf,
  type Settings,
  settingsOf,
  withTimeFormat,
  withUnit,
} from './settings.js';

/** The class of a kind of instrument. */
export interface InstrumentKind<I extends Instrument = Instrument> {
  new (props?: { readonly [Name in keyof I['props']]?: unknown }): I;
  readonly meta: NodeMeta;
  readonly definition: InstrumentDefinition;
}

const DEFAULT_SETTINGS = settingsOf({});
const suppliesReading = (property: string) => property === 'value' || property === 'tag';

/**
 * A node that shows one reading, from a tag or from its own `value`. The node takes missing settings
 * from the tag, and compares each reading with the range and limits. The definition provides the
 * layout and the painters.
 */
export class Instrument<
  P extends InstrumentProps = InstrumentProps,
  T extends Value = Value,
> extends SceneNode<P> {
  static override readonly meta: NodeMeta = {
    kind: 'instrument',
    properties: instrumentProperties,
  };
  static readonly definition: InstrumentDefinition = { size: [200, 200] };

  /** Makes the base class for a kind of instrument. */
  static define<
    const S extends Schema = Record<never, never>,
    L extends Layout = Layout,
    D = unknown,
    const AcceptsText extends boolean = false,
  >(
    kind: string,
    definition: InstrumentDefinition<S, L, D> & { readonly acceptsText?: AcceptsText },
  ): InstrumentKind<
    Instrument<InstrumentProps & PropsOf<S>, AcceptsText extends true ? Value : number>
  > {
    return extend(Instrument, kind, definition);
  }

  /** The displayed reading, in the display unit. */
  reading: Reading<T> = NO_DATA;
  /** The reading as it arrived, in the unit of the data. */
  input: Reading = NO_DATA;
  /** The value as the operator reads it, without its unit. Undefined when there is none. */
  text: string | undefined;
  settings: Settings = DEFAULT_SETTINGS;
  /** The declaration of the instrument's tag. */
  spec: TagSpec | undefined;
  /** @internal The current look of an instrument that shows a state, such as a lamp. */
  look: Look | undefined;
  condition: Condition = conditionOf(this);
  /** Called after each reading, with true if the condition or the settings have changed too. */
  onUpdate?: (conditionChanged: boolean) => void;
  /** @internal Counts the calls of `repaintValue`. */
  revision = 0;

  readonly #source = new ReadingSource(this.props, (reading) => this.#receive(reading));
  readonly #pointer = new PointerAnimation(this);
  readonly #animation = this.definition.animates && new EndlessAnimation(this);
  #ageTimer: Timer | undefined;
  #running = false;
  #scene: Scene | undefined;
  #sceneExtent: Extent | undefined;
  #configured = false;
  /** True while the tag may still supply a missing unit or range, because the tag is not declared yet. */
  #awaitsTag = false;
  #mistake: string | undefined;
  #cannotConvert = false;

  /** Called after each change of `settings`. */
  protected settingsChanged?(): void;
  /** Called after each reading, even if that reading is never drawn. */
  protected readingChanged?(): void;
  /** Returns any other plain data that the layout depends on. The result becomes `data` in the frame. */
  layoutData?(): unknown;

  get definition(): InstrumentDefinition {
    return (this.constructor as typeof Instrument).definition;
  }

  /** The instrument's size in a scene, or where CSS sets no size. */
  get naturalSize(): Boxed['naturalSize'] {
    const { size } = this.definition;
    const [defaultWidth, defaultHeight, rigid] =
      typeof size === 'function' ? size(this.props, !!this.parent) : size;
    const { width, height } = this.props;
    const requestedScale = width ? width / defaultWidth : (height ?? defaultHeight) / defaultHeight;
    const scale = rigid ? 1 : requestedScale;
    return {
      width: width ?? scale * defaultWidth,
      height: height ?? scale * defaultHeight,
      rigid: !!rigid,
    };
  }

  /** The box that the instrument fills. Outside a scene, CSS sets this box once the element has been measured. */
  get extent(): Extent {
    if (this.ownScene?.extent.width) return this.ownScene.extent;
    const { width, height } = this.naturalSize;
    return { width, height, zoom: this.scene?.extent.zoom ?? 1 };
  }

  /** The nested instruments, such as a gauge's additional pointers. */
  get members(): Instrument[] {
    return this.childObjects.filter(
      (object): object is Instrument => object instanceof Instrument && object.live,
    );
  }

  /** The eased position of the value on the scale, from 0 to 1. */
  get fraction(): number | null {
    return this.#pointer.fraction;
  }

  /** @internal */
  get seconds(): number | undefined {
    return this.#animation?.seconds;
  }

  /** True for equipment that is meant to have no signal. No value and no status are then shown. */
  get unmeasured(): boolean {
    return false;
  }

  /** @internal The name for screen readers of an instrument that has no label. */
  get defaultName(): string | undefined {
    return undefined;
  }

  /** The text for screen readers: the number and unit as drawn, and then the statuses. */
  get description(): string {
    const { value } = this.reading;
    const shown = value === null ? [] : [this.formatWithUnit(value)];
    return [...shown, ...this.condition.statuses.map(({ words }) => words)].join(', ');
  }

  /** An instrument shows its own fault as a bad value, so the fault gets no badge. */
  override get mark(): Reading | undefined {
    return this.fault ? undefined : super.mark;
  }

  /** The instrument is still drawn while a setting has no value, so that the status is visible. */
  override get blank(): boolean {
    return this.writers.some(({ name, blank }) => blank && !(name in measurement));
  }

  /** A value as the operator reads it, without its unit. */
  format(value: Value): string {
    // The name of a state is the author's text. Any other text is data.
    if (typeof value === 'string') return this.spec?.states ? translateLabel(value, this) : value;
    if (typeof value === 'boolean') return localize(value ? 'On' : 'Off', this.lang);
    const { time, decimals = 'significant' } = this.settings;
    return time ? time.format(value, this.lang) : formatNumber(value, decimals, this.lang);
  }

  /** Like `format`, with the unit after a number. */
  formatWithUnit(value: Value): string {
    return withUnit(this.format(value), typeof value === 'number' ? this.settings.unit : undefined);
  }

  /** Requests a call of `paintValue`, for a reason other than a new reading. */
  repaintValue(): void {
    this.revision++;
    this.scene?.valueChanged(this);
  }

  override validate(): string | undefined {
    return this.definition.validate?.(this.props) ?? this.#mistake ?? super.validate();
  }

  override placementError(): string | undefined {
    const nested = this.parent instanceof Instrument;
    return nested
      ? 'an instrument cannot be inside another instrument. Is an end tag missing?'
      : super.placementError();
  }

  /** @internal */
  override afterStart(): void {
    const { scene } = this;
    const isResize = scene === this.#scene && scene!.extent !== this.#sceneExtent;
    this.#scene = scene;
    this.#sceneExtent = scene!.extent;
    // A new size changes no setting. The renderer requests the new layout itself.
    if (isResize) return this.onUpdate?.(false);
    this.#running = true;
    this.#configured = false;
    this.#bind();
    this.#source.send();
  }

  /** @internal */
  override stop(): void {
    this.#running = false;
    this.#scene = undefined;
    this.#source.stop();
    this.#pointer.moveTo(null, true);
    this.#animation?.stop();
    this.#ageTimer?.stop();
    super.stop();
  }

  /** @internal */
  override propertyChanged(name: string): void {
    if (name === 'value') {
      this.#source.valueSetAt = now();
      if (this.#running) this.#source.send(this.#source.valueSetAt);
      return;
    }
    super.propertyChanged(name);
    if (!this.#running || name in placement) return;
    this.#configured = false;
    if (name === 'tag') this.#bind();
    this.#source.send();
  }

  /** @internal */
  override childObjectsChanged(): void {
    super.childObjectsChanged();
    this.reconfigure();
  }

  /** @internal */
  override writersChanged(): void {
    super.writersChanged();
    this.reconfigure();
  }

  /** @internal */
  override faultsChanged(): void {
    super.faultsChanged();
    this.reconfigure();
  }

  /** @internal The instrument shows the quality of its value in the status, and needs no badge for that. */
  override showsBadgeFor(writer: PropertyWriter): boolean {
    return !suppliesReading(writer.name) && super.showsBadgeFor(writer);
  }

  /** Works out the settings, the description and the layout again. */
  protected reconfigure(): void {
    this.#configured = false;
    if (this.#running) this.#receive(this.input);
  }

  /** Makes the layout again, after a change of `layoutData` that affects neither the reading nor its description. */
  protected relayout(): void {
    // The renderer knows from a new object that the layout is out of date.
    this.settings = { ...this.settings };
    this.scene?.nodeChanged(this, 'condition');
  }

  /** Fills in the settings that neither the element nor its tag sets. */
  protected completeSettings(declared: Measurement): Settings {
    if (this.definition.openRange) return openSettingsOf(declared);
    const { log } = this.props as { log?: boolean };
    // No fixed number of decimals suits both ends of a logarithmic scale.
    return log
      ? { ...settingsOf(declared), log, decimals: declared.decimals }
      : settingsOf(declared);
  }

  /** Converts an incoming reading for display: to a number in the display unit, marked if out of range. */
  protected interpret(input: Reading): Reading {
    if (this.definition.acceptsText && (this.spec?.type ?? 'number') !== 'number') return input;
    const { min, max, toDisplayUnit } = this.settings;
    const number = numericReading(this, input, this.spec?.states);
    const shown = toDisplayUnit
      ? convertReading(number, (value) => toNumber(toDisplayUnit(+value)))
      : number;
    return withRange(shown, min, max);
  }

  /** The pointer's position for a reading, from 0 to 1. */
  protected fractionOf({ value }: Reading): number | null {
    const onScale = typeof value === 'number' && !this.definition.openRange;
    return onScale ? fractionOn(this.settings, value) : null;
  }

  #bind(): void {
    this.#source.bind(this.props.tag ? this.service(tagService) : undefined);
  }

  #configure(): void {
    const declared = inherit(this.props, this.spec);
    const unconverted = this.completeSettings(declared);
    if (this.writers.some(({ name, blank }) => blank && name === 'setpoint'))
      delete unconverted.setpoint;
    const converted = unconverted.displayUnit && inDisplayUnit(unconverted, this.props.decimals);
    const cannotConvert = converted instanceof Invalid ? converted.reason : undefined;
    this.#cannotConvert = !!cannotConvert;
    const settings = converted && !cannotConvert ? (converted as Settings) : unconverted;
    const logError = logMistake(settings.log, [settings.min, settings.max]);
    if (logError) settings.log = false;
    this.settings = withTimeFormat(settings);
    // `settings` has a default in place of an empty range, so the declared range is checked instead.
    const defaults = this.definition.openRange ? undefined : DEFAULT_SETTINGS;
    const { min = defaults?.min, max = defaults?.max } = declared;
    const unitError = declared.displayUnit
      ? undefined
      : unitMistake(declared.unit, this.spec?.unit);
    this.#mistake =
      unitError ??
      (this.#awaitsTag ? undefined : (cannotConvert ?? logError)) ??
      measurementMistake({ ...declared, min, max });
    this.validateProperties();
    this.settingsChanged?.();
    for (const member of this.members) member.reconfigure();
  }

  #receive(input: Reading): void {
    this.input = input;
    // While the element is being removed, its tag and its children may already be gone.
    if (this.nearestHost?.connected === false) return;
    const { spec } = this.#source;
    const awaitsTag =
      input.value === null && !!this.props.tag && (!spec || !!spec.awaitsMeasurement);
    const reconfigured = !this.#configured || spec !== this.spec || awaitsTag !== this.#awaitsTag;
    const { settings: formerSettings, text: formerText, reading: formerReading } = this;
    if (reconfigured) {
      this.spec = spec;
      this.#awaitsTag = awaitsTag;
      this.#configured = true;
      this.#configure();
    }

    const reading = this.#evaluate(input);
    this.reading = reading;
    this.text = reading.value === null ? undefined : this.format(reading.value);
    // The pointer must agree with a new scale at once.
    const rescaled = reconfigured && !isSameScale(formerSettings, this.settings);
    this.#pointer.moveTo(this.fractionOf(reading), rescaled);
    // A copy counts as a change, so that plain equipment is drawn again when a mark changes.
    const condition = this.unmeasured
      ? { ...UNMEASURED }
      : conditionOf(this, reconfigured ? undefined : this.condition);
    const conditionChanged = condition !== this.condition;
    if (conditionChanged) this.#setCondition(condition);
    else if (this.text !== formerText) this.scene?.valueChanged(this);
    else if (this.definition.paintValue && reading.value !== formerReading.value)
      this.scene?.valueChanged(this);

    this.readingChanged?.();
    this.onUpdate?.(conditionChanged);
    if (this.owner instanceof Instrument) this.owner.onUpdate?.(conditionChanged);
  }

  /** The result has the worst quality of the input and of the chains that set the value, tag, range or a limit. */
  #evaluate(input: Reading): Reading<T> {
    const { fault } = this;
    let reading = this.interpret(
      fault ? badReading(fault.message) : this.#cannotConvert ? NO_DATA : input,
    );
    for (const { name, reading: writerReading } of this.writers) {
      const affectsReading = name in measurement && !this.schema[name]!.cosmetic;
      if (affectsReading || suppliesReading(name))
        reading = withWorseQuality(reading, writerReading);
    }
    return reading as Reading<T>;
  }

  #setCondition(condition: Condition): void {
    this.condition = condition;
    const age = ageOf(this.reading);
    if (age) this.#ageTimer ??= new Timer(() => this.#receive(this.input));
    this.#ageTimer?.start(age?.until ?? Infinity);
    this.#animation?.refresh();
    this.scene?.nodeChanged(this, 'condition');
  }
}

const isSameScale = (a: Settings, b: Settings) =>
  a.min === b.min && a.max === b.max && !a.log === !b.log;

/** Makes a subclass that has a definition. */
export function extend<I extends Instrument>(
  Base: InstrumentKind,
  kind: string,
  definition: object,
): InstrumentKind<I> {
  const { properties = {}, size } = definition as InstrumentDefinition;
  checkEntries(kind, definition, DEFINITION_ENTRIES);
  checkPropertyTypes(kind, properties);
  if (!size) throw new TypeError(`${kind}: the definition needs a size, such as [200, 200].`);
  const reserved = Object.keys(properties).find((name) => name in Base.meta.properties);
  if (reserved)
    throw new TypeError(`${kind}: every instrument has "${reserved}". Choose another name.`);
  class Defined extends Base {
    static override readonly meta = {
      kind,
      properties: { ...Base.meta.properties, ...properties },
    };
    static override readonly definition = definition as InstrumentDefinition;
  }
  return Defined as unknown as InstrumentKind<I>;
}
