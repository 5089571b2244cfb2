import { numberInput } from '../../behaviors/value/number-input.js';
import { ValueBehavior } from '../../behaviors/value/value.js';
import { Behavior } from '../../core/behavior.js';
import { Timer } from '../../core/clock.js';
import type { Drive } from '../../core/drive.js';
import { nodeProperties, placement, SceneNode } from '../../core/node.js';
import type { PropsOf, Schema } from '../../core/property.js';
import { badReading, NO_DATA, type Reading, taint, withRange } from '../../core/reading.js';
import { measurement, measurementMistake, type TagSpec } from '../../data/tag-spec.js';
import { tagService } from '../../data/tag-store.js';
import { ageOf } from '../../nodes/status.js';
import { type Condition, conditionOf } from './condition.js';
import { inherit, type Settings, settingsOf } from './settings.js';

export const instrumentProperties = {
  ...nodeProperties,
  /** Its width in a scene, or where CSS gives none. */
  width: { type: 'length', default: 200, min: 1e-6 },
  /** Its height in a scene, or where CSS gives none. */
  height: { type: 'length', default: 200, min: 1e-6 },
  /** What it measures. */
  label: { type: 'text', default: '', cosmetic: true },
  /** The value, when there is no tag. */
  value: { type: 'value' },
  /** The tag to show. It supplies what is not given here. */
  tag: { type: 'string' },
  ...measurement,
  /** Travel time of the pointer. */
  ease: { type: 'duration', default: 200, cosmetic: true },
} as const satisfies Schema;

export type InstrumentProps = PropsOf<typeof instrumentProperties>;

/** The step between an instrument's source and its display. */
class Judge extends Behavior.with({ name: 'Judge', role: 'value', needsInput: true }) {
  constructor(
    readonly judge: (reading: Reading<number>) => Reading<number>,
    readonly arrange: () => void,
  ) {
    super();
  }

  override process(reading: Reading): void {
    this.emit(this.judge(numberInput(this, reading)));
  }

  override compute(): void {
    this.arrange();
  }
}

/**
 * What all instruments share: they follow a tag or a value, take what is not given from the tag,
 * and judge each reading against range and limits. A subclass adds the nodes and chains that show it.
 */
export abstract class Instrument<P extends InstrumentProps = InstrumentProps> extends SceneNode<P> {
  /** The reading that it shows. */
  reading: Reading<number> = NO_DATA;
  settings: Settings = settingsOf({});
  condition: Condition = conditionOf(this.reading, this.settings);
  /** Called with true when its condition or settings change, and with false when only its number may. */
  onShown?: (news: boolean) => void;

  /** Holds the nodes that draw it. */
  protected readonly body = new SceneNode();
  /** Hands each judged reading to the chains that are appended to it. */
  protected readonly feed: Behavior = new Judge(
    (reading) => this.#judge(reading),
    () => this.layOut(),
  );

  readonly #source = new ValueBehavior();
  readonly #ageing = new Timer(() => this.#rejudge());
  #spec: TagSpec | undefined;
  #configured = false;

  constructor(props?: { readonly [Name in keyof P]?: unknown }) {
    super(props);
    this.append(this.body.append(this.#source.append(this.feed)));
    for (const name of SOURCE_PROPERTIES) this.#source.set(name, this.props[name]);
  }

  /** Passes `settings` on to its chains. */
  protected abstract configure(): void;
  /** Fits its nodes to `size`. Called in the compute phase. */
  protected abstract layOut(): void;
  /** Makes its nodes show `condition`. */
  protected abstract showCondition(): void;

  /** As the root of a scene, it fills that. */
  protected get size(): { width: number; height: number } {
    return this.ownScene?.view ?? this.props;
  }

  /** It shows its own mistakes, as a bad value. */
  override get mark(): Reading | undefined {
    return this.fault ? undefined : super.mark;
  }

  /** A setting that is unknown leaves it drawn, to say so. */
  override get blank(): boolean {
    return this.drives.some(({ name, blank }) => blank && !(name in measurement));
  }

  override validate(): string | undefined {
    return measurementMistake(inherit(this.props, this.#spec)) ?? super.validate?.();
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
    if (name === 'value') {
      this.#source.set(name, this.props.value);
      return;
    }
    super.propertyChanged(name);
    if (name === 'tag' || name === 'staleAfter') this.#source.set(name, this.props[name]);
    if (!(name in placement)) this.#reconfigure();
  }

  /** @internal */
  override drivesChanged(): void {
    super.drivesChanged();
    this.#reconfigure();
  }

  /** @internal */
  override faultsChanged(): void {
    super.faultsChanged();
    this.#reconfigure();
  }

  /** It shows the quality of its value itself. */
  protected override badges(drive: Drive): boolean {
    return drive.name !== 'value' && super.badges(drive);
  }

  protected requestLayOut(): void {
    this.feed.requestCompute();
  }

  #reconfigure(): void {
    this.#configured = false;
    this.#rejudge();
  }

  #rejudge(): void {
    if (this.feed.input) this.feed.process?.(this.feed.input);
  }

  #judge(input: Reading<number>): Reading<number> {
    const { tag } = this.props;
    const spec = tag === undefined ? undefined : this.service(tagService).spec(tag);
    const reconfigured = !this.#configured || spec !== this.#spec;
    if (reconfigured) {
      this.#spec = spec;
      this.settings = settingsOf(inherit(this.props, spec));
      if (this.drives.some(({ name, blank }) => blank && name === 'setpoint')) {
        delete this.settings.setpoint;
      }
      this.checkSetUp();
      this.#configured = true;
      this.configure();
      this.requestLayOut();
    }
    const { fault, settings } = this;
    let reading = fault ? badReading(fault.message) : withRange(input, settings.min, settings.max);
    for (const { name, reading: driving } of this.drives) {
      const judgedBy = name in measurement && !this.schema[name]!.cosmetic;
      if (name === 'value' || judgedBy) reading = taint(reading, driving) as Reading<number>;
    }
    this.reading = reading;
    const condition = conditionOf(reading, settings, this.condition);
    const news = reconfigured || condition !== this.condition;
    if (news) {
      this.condition = condition;
      this.#ageing.start(ageOf(reading)?.until ?? Infinity);
      this.showCondition();
    }
    this.onShown?.(news);
    return reading;
  }
}

const SOURCE_PROPERTIES = ['value', 'tag', 'staleAfter'] as const;
