import { numberInput } from '../../behaviors/value/number-input.js';
import { ValueBehavior } from '../../behaviors/value/value.js';
import { Timer } from '../../core/clock.js';
import { Invalid, toNumber } from '../../core/convert.js';
import type { Drive } from '../../core/drive.js';
import { formatNumber } from '../../i18n/format-number.js';
import { request } from '../../core/loop.js';
import { placement, SceneNode } from '../../core/node.js';
import {
  badReading,
  convertReading,
  NO_DATA,
  type Reading,
  taint,
  type Value,
  withRange,
} from '../../core/reading.js';
import { logMistake } from '../../core/share.js';
import { unitMistake } from '../../i18n/units.js';
import {
  type Measurement,
  measurement,
  measurementMistake,
  type TagSpec,
} from '../../data/tags/tag-spec.js';
import { tagService } from '../../data/tags/tag-store.js';
import type { Boxed } from '../../markup/stage/stage-binding.js';
import { ageOf } from '../../nodes/status.js';
import { type Condition, conditionOf, type Look } from './condition.js';
import { inDisplayUnit } from './display-unit.js';
import type { Face, Frame } from './face.js';
import { instrumentMeta, type InstrumentProps } from './properties.js';
import { inherit, type Settings, settingsOf } from './settings.js';
import { Step } from './step.js';

/** Properties that give it its reading. */
const SUPPLYING = ['value', 'tag'];
const SOURCE_PROPERTIES = ['value', 'tag', 'staleAfter'] as const;

/**
 * What all instruments share: they follow a tag or a value, take what is not given from the tag,
 * and judge each reading against range and limits. A `Face` shows the result.
 */
export abstract class Instrument<
  P extends InstrumentProps = InstrumentProps,
  T extends Value = Value,
> extends SceneNode<P> {
  static override readonly meta = instrumentMeta('instrument');

  /** The reading that it shows. */
  reading: Reading<T> = NO_DATA;
  settings: Settings = settingsOf({});
  condition: Condition = conditionOf(this);
  /** @internal Called with true when its condition or settings change, and with false when only its number may. */
  onShown?: (news: boolean) => void;
  /** @internal */
  face: Face | undefined;
  /** @internal For one that shows a state, what that is like. */
  look: Look | undefined;
  /** @internal The declaration of its tag. */
  spec: TagSpec | undefined;

  /** @internal Holds the nodes that draw it. */
  readonly body = new SceneNode();
  /** @internal Gives its readings as they come. */
  readonly source = new ValueBehavior();
  /** @internal Hands each judged reading to the chains that are appended to it. */
  readonly feed = new Step((reading) => this.#judge(reading));
  /** @internal The same, with the value as the operator reads it. */
  readonly text = new Step((reading) =>
    reading.value === null ? reading : { ...reading, value: this.textOf(reading.value) },
  );

  readonly #ageing = new Timer(() => this.#rejudge());
  #configured = false;
  /** The unit or the range that it lacks may be that of a tag which is yet to be declared. */
  #awaitsTag = false;
  #mistake: string | undefined;
  /** True if it has a display unit that it cannot convert to. */
  #unconverted = false;

  constructor(props?: { readonly [Name in keyof P]?: unknown }) {
    super(props);
    this.append(this.body.append(this.source.append(this.feed.append(this.text))));
    for (const name of SOURCE_PROPERTIES) this.source.set(name, this.props[name]);
  }

  /** One that is rigid keeps its height when CSS gives it another width. */
  protected abstract readonly usualSize: readonly [width: number, height: number, rigid?: 'rigid'];

  /** Called after each change of its settings. */
  protected abstract configured(): void;

  /** @internal */
  get naturalSize(): Boxed['naturalSize'] {
    const [across, down, rigid] = this.usualSize;
    const { width, height } = this.props;
    const scale = rigid ? 1 : width ? width / across : (height ?? down) / down;
    return { width: width ?? scale * across, height: height ?? scale * down, rigid: !!rigid };
  }

  /** @internal Further values on its scale. */
  get members(): Instrument[] {
    return this.parts.filter((part): part is Instrument => part instanceof Instrument && part.live);
  }

  /** @internal The number and unit as drawn, then what is abnormal. */
  get description(): string {
    const { value } = this.reading;
    const shown = value === null ? [] : [this.withUnit(value)];
    return [...shown, ...this.condition.statuses.map(({ words }) => words)].join(', ');
  }

  /** It shows its own mistakes, as a bad value. */
  override get mark(): Reading | undefined {
    return this.fault ? undefined : super.mark;
  }

  /** A setting that is unknown leaves it drawn, to say so. */
  override get blank(): boolean {
    return this.drives.some(({ name, blank }) => blank && !(name in measurement));
  }

  /** @internal */
  textOf(value: Value): string {
    const { decimals = 'significant' } = this.settings;
    return typeof value === 'number' ? formatNumber(value, decimals, this.lang) : `${value}`;
  }

  /** @internal */
  withUnit(value: Value): string {
    const unit = (typeof value === 'number' && this.settings.unit) || '';
    return this.textOf(value) + (unit && unit !== '°' ? ' ' : '') + unit;
  }

  override validate(): string | undefined {
    return this.#mistake ?? super.validate?.();
  }

  override init(): void {
    this.#configured = false;
  }

  override rebind(): void {
    this.#configured = false;
  }

  override dispose(): void {
    this.#ageing.stop();
  }

  /** @internal */
  override misplaced(): string | undefined {
    const nested = this.parent instanceof Instrument;
    return nested ? 'it is inside another instrument. Is an end tag missing?' : super.misplaced();
  }

  /** @internal */
  override flow(): void {
    if (!this.#configured) this.#rejudge();
  }

  /** @internal */
  override propertyChanged(name: string): void {
    if (name === 'value') return this.source.set(name, this.props.value);
    super.propertyChanged(name);
    if (name === 'tag' || name === 'staleAfter') this.source.set(name, this.props[name]);
    if (!(name in placement)) this.reconfigure();
  }

  /** @internal */
  override partsChanged(): void {
    super.partsChanged();
    if (this.live) this.reconfigure();
  }

  /** @internal */
  override drivesChanged(): void {
    super.drivesChanged();
    this.reconfigure();
  }

  /** @internal */
  override faultsChanged(): void {
    super.faultsChanged();
    this.reconfigure();
  }

  /** @internal */
  readonly reconfigure = (): void => {
    this.#configured = false;
    this.#rejudge();
  };

  /** @internal It shows the quality of its value itself. */
  override badges(drive: Drive): boolean {
    return !SUPPLYING.includes(drive.name) && super.badges(drive);
  }

  /** Fills in what neither it nor its tag gives. */
  protected complete(given: Measurement): Settings {
    const { log } = this.props as { log?: boolean };
    // No count of decimals suits both ends of a log scale.
    return { ...settingsOf(given), log, ...(log && { decimals: given.decimals }) };
  }

  /** Makes a reading into what it shows. */
  protected interpret(input: Reading): Reading<T> {
    const { min, max, toShown } = this.settings;
    const number = numberInput(this.feed, input);
    const shown = toShown ? convertReading(number, (value) => toNumber(toShown(+value))) : number;
    return withRange(shown, min, max) as Reading<T>;
  }

  /** As the root of a scene, it fills that. */
  protected get frame(): Frame {
    return this.ownScene?.extent ?? { ...this.naturalSize, zoom: this.scene?.extent.zoom ?? 1 };
  }

  readonly #layOut = (): void => {
    const { frame, face } = this;
    if (!this.live || !frame.width || !frame.height) return;
    face?.layOut(frame);
    face?.show(this.condition);
  };

  #rejudge(): void {
    if (this.feed.input) this.feed.process(this.feed.input);
  }

  #configure(): void {
    const given = inherit(this.props, this.spec);
    const plain = this.complete(given);
    if (this.drives.some(({ name, blank }) => blank && name === 'setpoint')) delete plain.setpoint;
    const shown = plain.displayUnit && inDisplayUnit(plain, this.props.decimals);
    const unitMisfit = shown instanceof Invalid ? shown.reason : undefined;
    this.#unconverted = !!unitMisfit;
    const settings = (this.settings = shown && !unitMisfit ? (shown as Settings) : plain);
    const logMisfit = logMistake(settings.log, [settings.min, settings.max]);
    if (logMisfit) settings.log = false;
    const usual = this.complete({});
    // Where its ends meet, its settings have others, so that it still has a face.
    const ends = { min: given.min ?? usual.min, max: given.max ?? usual.max };
    const wrongUnit = given.displayUnit ? undefined : unitMistake(given.unit, this.spec?.unit);
    this.#mistake =
      wrongUnit ??
      (this.#awaitsTag ? undefined : (unitMisfit ?? logMisfit)) ??
      measurementMistake({ ...given, ...ends });
    this.checkSetUp();
    this.configured();
    request('compute', this.#layOut);
    for (const member of this.members) member.reconfigure();
  }

  #judge(input: Reading): Reading {
    // On its way off the page, its tag and its children may be the first to go.
    if (this.surroundings?.connected === false) return this.reading;
    const { tag } = this.props;
    const spec = tag === undefined ? undefined : this.service(tagService).spec(tag);
    const awaitsTag = !!tag && (!spec || !!spec.awaitsMeasurement) && input.value === null;
    const reconfigured = !this.#configured || spec !== this.spec || awaitsTag !== this.#awaitsTag;
    if (reconfigured) {
      this.spec = spec;
      this.#awaitsTag = awaitsTag;
      this.#configured = true;
      this.#configure();
    }
    const { fault } = this;
    let reading = this.interpret(
      fault ? badReading(fault.message) : this.#unconverted ? NO_DATA : input,
    );
    for (const { name, reading: driving } of this.drives) {
      const judgedBy = name in measurement && !this.schema[name]!.cosmetic;
      if (SUPPLYING.includes(name) || judgedBy) reading = taint(reading, driving) as Reading<T>;
    }
    this.reading = reading;
    const condition = conditionOf(this, reconfigured ? undefined : this.condition);
    const news = condition !== this.condition;
    if (news) {
      this.condition = condition;
      this.#ageing.start(ageOf(reading)?.until ?? Infinity);
      this.face?.show(condition);
    }
    this.onShown?.(news);
    (this.parent as Partial<Instrument> | undefined)?.onShown?.(news);
    return reading;
  }
}
