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
import { localize } from '../../i18n/message.js';
import { unitMistake } from '../../i18n/units.js';
import type { Boxed } from '../../markup/stage/stage-binding.js';
import { ageOf } from '../../nodes/status.js';
import { checkEntries, checkPropertyTypes } from '../definition-checks.js';
import { type Condition, conditionOf, type Look } from './condition.js';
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
 * A node that shows one reading. It follows a tag or its own value, takes missing settings from the
 * tag, and compares each reading with range and limits. Its definition lays it out and paints it.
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

  /** The reading that it shows, in the unit that it shows. */
  reading: Reading<T> = NO_DATA;
  /** The reading as it arrived, in the unit of the data. */
  input: Reading = NO_DATA;
  /** The value as the operator reads it, without its unit. Undefined when there is none. */
  text: string | undefined;
  settings: Settings = DEFAULT_SETTINGS;
  /** The declaration of its tag. */
  spec: TagSpec | undefined;
  /** @internal For one that shows a state. */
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
  /** True while a missing unit or range may be that of a tag which is yet to be declared. */
  #awaitsTag = false;
  #mistake: string | undefined;
  #cannotConvert = false;

  /** Called after each change of its settings. */
  protected settingsChanged?(): void;
  /** Called after each reading, also one that is never drawn. */
  protected readingChanged?(): void;
  /** Whatever else the layout depends on, as plain data. It becomes the `data` of the frame. */
  layoutData?(): unknown;

  get definition(): InstrumentDefinition {
    return (this.constructor as typeof Instrument).definition;
  }

  /** The size that it has in a scene, or where CSS gives none. */
  get naturalSize(): Boxed['naturalSize'] {
    const { size } = this.definition;
    const [across, down, rigid] =
      typeof size === 'function' ? size(this.props, !!this.parent) : size;
    const { width, height } = this.props;
    const scale = rigid ? 1 : width ? width / across : (height ?? down) / down;
    return { width: width ?? scale * across, height: height ?? scale * down, rigid: !!rigid };
  }

  /** The box that it fills. Outside a scene, CSS decides that, once the element has been measured. */
  get extent(): Extent {
    if (this.ownScene?.extent.width) return this.ownScene.extent;
    const { width, height } = this.naturalSize;
    return { width, height, zoom: this.scene?.extent.zoom ?? 1 };
  }

  /** The instruments in it, such as a gauge's further pointers. */
  get members(): Instrument[] {
    return this.childObjects.filter(
      (object): object is Instrument => object instanceof Instrument && object.live,
    );
  }

  /** The eased place of the value on the scale, from 0 to 1. */
  get fraction(): number | null {
    return this.#pointer.fraction;
  }

  /** @internal */
  get seconds(): number | undefined {
    return this.#animation?.seconds;
  }

  /** What a screen reader says: the number and unit as drawn, then what is abnormal. */
  get description(): string {
    const { value } = this.reading;
    const shown = value === null ? [] : [this.formatWithUnit(value)];
    return [...shown, ...this.condition.statuses.map(({ words }) => words)].join(', ');
  }

  /** Its own mistakes get no badge, since it shows them as a bad value. */
  override get mark(): Reading | undefined {
    return this.fault ? undefined : super.mark;
  }

  /** An unknown setting leaves it drawn, so that it can show its status. */
  override get blank(): boolean {
    return this.writers.some(({ name, blank }) => blank && !(name in measurement));
  }

  /** A value as the operator reads it, without its unit. */
  format(value: Value): string {
    if (typeof value === 'string') return value;
    if (typeof value === 'boolean') return localize(value ? 'On' : 'Off', this.lang);
    return formatNumber(value, this.settings.decimals ?? 'significant', this.lang);
  }

  /** The same with the unit, which only a number has. */
  formatWithUnit(value: Value): string {
    return withUnit(this.format(value), typeof value === 'number' ? this.settings.unit : undefined);
  }

  /** Has `paintValue` called again, for a reason other than a new reading. */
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
      ? 'it is inside another instrument. Is an end tag missing?'
      : super.placementError();
  }

  /** @internal */
  override afterStart(): void {
    const { scene } = this;
    const isResize = scene === this.#scene && scene!.extent !== this.#sceneExtent;
    this.#scene = scene;
    this.#sceneExtent = scene!.extent;
    // A new size changes the layout, which the renderer asks for, and no setting.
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
    this.#reconfigure();
  }

  /** @internal */
  override writersChanged(): void {
    super.writersChanged();
    this.#reconfigure();
  }

  /** @internal */
  override faultsChanged(): void {
    super.faultsChanged();
    this.#reconfigure();
  }

  /** @internal It shows the quality of its value itself. */
  override showsBadgeFor(writer: PropertyWriter): boolean {
    return !suppliesReading(writer.name) && super.showsBadgeFor(writer);
  }

  /** Fills in the settings that neither the element nor its tag gives. */
  protected completeSettings(given: Measurement): Settings {
    if (this.definition.openRange) return openSettingsOf(given);
    const { log } = this.props as { log?: boolean };
    // No count of decimals suits both ends of a log scale.
    return log ? { ...settingsOf(given), log, decimals: given.decimals } : settingsOf(given);
  }

  /** Makes an arriving reading into the one to show: a number in the shown unit, marked if out of range. */
  protected interpret(input: Reading): Reading {
    if (this.definition.acceptsText && (this.spec?.type ?? 'number') !== 'number') return input;
    const { min, max, toShown } = this.settings;
    const number = numericReading(this, input, this.spec?.states);
    const shown = toShown ? convertReading(number, (value) => toNumber(toShown(+value))) : number;
    return withRange(shown, min, max);
  }

  /** Where on the scale the pointer belongs for a reading. */
  protected fractionOf({ value }: Reading): number | null {
    const onScale = typeof value === 'number' && !this.definition.openRange;
    return onScale ? fractionOn(this.settings, value) : null;
  }

  #bind(): void {
    this.#source.bind(this.props.tag ? this.service(tagService) : undefined);
  }

  #reconfigure(): void {
    this.#configured = false;
    if (this.#running) this.#receive(this.input);
  }

  #configure(): void {
    const given = inherit(this.props, this.spec);
    const plain = this.completeSettings(given);
    if (this.writers.some(({ name, blank }) => blank && name === 'setpoint')) delete plain.setpoint;
    const converted = plain.displayUnit && inDisplayUnit(plain, this.props.decimals);
    const cannotConvert = converted instanceof Invalid ? converted.reason : undefined;
    this.#cannotConvert = !!cannotConvert;
    const settings = converted && !cannotConvert ? (converted as Settings) : plain;
    const wrongLog = logMistake(settings.log, [settings.min, settings.max]);
    if (wrongLog) settings.log = false;
    this.settings = settings;
    // The settings replace an empty range, so the mistake is looked for in what was given.
    const defaults = this.definition.openRange ? undefined : DEFAULT_SETTINGS;
    const { min = defaults?.min, max = defaults?.max } = given;
    const wrongUnit = given.displayUnit ? undefined : unitMistake(given.unit, this.spec?.unit);
    this.#mistake =
      wrongUnit ??
      (this.#awaitsTag ? undefined : (cannotConvert ?? wrongLog)) ??
      measurementMistake({ ...given, min, max });
    this.validateProperties();
    this.settingsChanged?.();
    for (const member of this.members) member.#reconfigure();
  }

  #receive(input: Reading): void {
    this.input = input;
    // On its way off the page, its tag and its children may be the first to go.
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
    const condition = conditionOf(this, reconfigured ? undefined : this.condition);
    const conditionChanged = condition !== this.condition;
    if (conditionChanged) this.#show(condition);
    else if (this.text !== formerText) this.scene?.valueChanged(this);
    else if (this.definition.paintValue && reading.value !== formerReading.value)
      this.scene?.valueChanged(this);

    this.readingChanged?.();
    this.onUpdate?.(conditionChanged);
    if (this.owner instanceof Instrument) this.owner.onUpdate?.(conditionChanged);
  }

  /** The reading is no better than the chains that set the value, the tag, the range or a limit. */
  #evaluate(input: Reading): Reading<T> {
    const { fault } = this;
    let reading = this.interpret(
      fault ? badReading(fault.message) : this.#cannotConvert ? NO_DATA : input,
    );
    for (const { name, reading: driving } of this.writers) {
      const decides = name in measurement && !this.schema[name]!.cosmetic;
      if (decides || suppliesReading(name)) reading = withWorseQuality(reading, driving);
    }
    return reading as Reading<T>;
  }

  #show(condition: Condition): void {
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
  if (!size) throw new TypeError(`${kind}: give it a size, such as [200, 200].`);
  const taken = Object.keys(properties).find((name) => name in Base.meta.properties);
  if (taken) throw new TypeError(`${kind}: every instrument has "${taken}". Choose another name.`);
  class Defined extends Base {
    static override readonly meta = {
      kind,
      properties: { ...Base.meta.properties, ...properties },
    };
    static override readonly definition = definition as InstrumentDefinition;
  }
  return Defined as unknown as InstrumentKind<I>;
}
