import { now, Timer } from '../core/clock.js';
import { SceneNode } from '../core/node.js';
import { isHealthy, NO_DATA, type Reading, withRange, withWorseQuality } from '../core/reading.js';
import type { SceneObserver } from '../core/scene.js';
import { token } from '../nodes/tokens.js';
import { numericReading, ReadingSource } from './tags/reading-source.js';
import { tagService } from './tags/tag-store.js';

const MAX_COUNT = 1000;
/** The smallest flow still shows this many particles, so that it is not taken for no flow. */
const MIN_COUNT = 4;
/** Milliseconds between two pictures. */
const STEP = 1000 / 30;
/** In milliseconds. A longer time between two pictures is a pause, and not a slow frame. */
const MAX_GAP = 500;

/** What differs between the types. `size` is a fraction of the length. */
const PRESETS = {
  spray: { direction: 'down', spread: 40, lifetime: 900, count: 150, size: 0.03, color: 'value' },
  steam: { direction: 'up', spread: 25, lifetime: 3000, count: 40, size: 0.3, color: 'line' },
  bulk: { direction: 'down', spread: 6, lifetime: 1200, count: 80, size: 0.06, color: 'muted' },
} as const;

/** Spray, steam or bulk goods that stream from `x`, `y`. The number of particles shows the rate. */
export class Particles extends SceneNode.with({
  kind: 'particles',
  properties: {
    /** What flows. The type gives the defaults of the other properties. */
    type: { type: 'enum', values: ['spray', 'steam', 'bulk'], default: 'spray' },
    /** The tag that gives the rate. On counts as the full rate. */
    tag: { type: 'string' },
    /** The rate, when there is no tag. */
    rate: { type: 'number', category: 'Data' },
    /** The rate at which all particles show. By default the tag's maximum, or 100. */
    max: { type: 'number', min: 1e-9 },
    /** The number of particles at the full rate, up to 1000. */
    count: { type: 'number', min: 1, max: MAX_COUNT, whole: true, category: 'Appearance' },
    /** Where the particles go. By default, steam rises and the other types fall. */
    direction: { type: 'enum', values: ['up', 'down', 'left', 'right'] },
    /** How far the particles travel. By default 100, or 1 in 3D. */
    length: { type: 'length', min: 1e-6 },
    /** The width of the outlet. */
    width: { type: 'length', default: 0, min: 0 },
    /** The angle of the cone that the particles fill, in degrees. */
    spread: { type: 'angle', min: 0, max: 180 },
    /** How far a particle has fallen at the end of its path, which bends the path. */
    fall: { type: 'length', default: 0 },
    /** The diameter of a particle. */
    size: { type: 'length', min: 1e-6 },
    /** The time that a particle takes for its path. */
    lifetime: { type: 'duration', min: 100 },
    /** A CSS colour. */
    color: { type: 'color', alias: 'fill' },
  },
}) {
  /** @internal How many lifetimes the particles have moved for. */
  phase = 0;
  #reading: Reading<number> = NO_DATA;
  #isSwitch = false;
  #steppedAt = 0;
  #stopObserving: (() => void) | undefined;
  readonly #timer = new Timer(() => this.#step());
  readonly #source = new ReadingSource(this.props, (reading) => this.#onReading(reading));

  /** @internal The number of particles to draw. */
  get shownCount(): number {
    const rate = this.props.tag ? this.#reading.value : this.props.rate;
    if (!rate || rate < 0 || this.mark?.value === null) return 0;
    const { count = PRESETS[this.props.type].count } = this.props;
    const max = this.props.max ?? (this.#isSwitch ? 1 : (this.#source.spec?.max ?? 100));
    const fraction = max > 0 ? rate / max : 1;
    return Math.min(count, Math.max(MIN_COUNT, Math.round(count * fraction)));
  }

  /** @internal True if the flow may have stopped without the page knowing. */
  get isDoubtful(): boolean {
    return (this.mark?.quality ?? 'good') !== 'good';
  }

  override get mark(): Reading | undefined {
    const mark = super.mark;
    const { tag, rate } = this.props;
    if (!tag) return mark ?? (rate === undefined ? NO_DATA : undefined);
    if (isHealthy(this.#reading)) return mark;
    return mark ? withWorseQuality(mark, this.#reading) : this.#reading;
  }

  /** @internal The properties with all defaults filled in. */
  settings(defaultLength: number) {
    const { props } = this;
    const preset = PRESETS[props.type];
    const { length = defaultLength, size = preset.size * length } = props;
    const { direction = preset.direction, spread = preset.spread } = props;
    const color = this.isDoubtful ? token('quality') : (props.color ?? token(preset.color));
    const { type, width, fall } = props;
    return { type, direction, spread, length, width, fall, size, color };
  }

  /**
   * @internal A renderer calls this when it has drawn the particles. Only that leads to another
   * picture, so particles that are hidden or out of view do no work.
   */
  drawn(step = STEP): void {
    if (this.#timer.running || !this.scene?.motion || !this.shownCount || this.isDoubtful) return;
    const time = now();
    // After a pause, the particles go on from where they stopped.
    if (time - this.#steppedAt > MAX_GAP) this.#steppedAt = time;
    // All particles of a page step at the same times, and so share their frames.
    this.#timer.start((Math.floor((time + 1) / step) + 1) * step);
  }

  override validate(): string | undefined {
    const { tag, rate } = this.props;
    if (tag && rate !== undefined) return 'give the particles a "tag" or a "rate", and not both.';
    return super.validate();
  }

  override init(): void {
    this.rebind();
  }

  override rebind(): void {
    this.#stopObserving?.();
    const scene = this.scene!;
    const observer: SceneObserver = {
      treeChanged() {},
      nodeChanged() {},
      motionChanged: () => scene.motion && this.shownCount && scene.nodeChanged(this, 'phase'),
    };
    scene.observers.add(observer);
    this.#stopObserving = () => scene.observers.delete(observer);
    this.#followTag();
  }

  override changed(name: string): void {
    if (name === 'tag') this.#followTag();
    // A rate that comes or goes also changes the badge.
    else if (name === 'rate' && !this.writers.length) this.invalidate();
  }

  override dispose(): void {
    this.#stopObserving?.();
    this.#source.stop();
    this.#timer.stop();
  }

  #followTag(): void {
    if (!this.#source.bind(this.service(tagService))) return;
    this.#source.send();
    this.invalidate();
  }

  #onReading(input: Reading): void {
    const [before, countBefore] = [this.#reading, this.shownCount];
    const { min = -Infinity, max = Infinity, states } = this.#source.spec ?? {};
    const reading = withRange(numericReading(this, input, states), min, max);
    this.#reading = reading;
    this.#isSwitch = typeof input.value === 'boolean' || !!states?.length;
    const isSameMark =
      reading.quality === before.quality &&
      reading.range === before.range &&
      reading.arrived === before.arrived;
    if (!isSameMark) this.invalidate();
    else if (this.shownCount !== countBefore) this.scene?.nodeChanged(this, 'rate');
  }

  #step(): void {
    const time = now();
    const { lifetime = PRESETS[this.props.type].lifetime } = this.props;
    this.phase += (time - this.#steppedAt) / lifetime;
    this.#steppedAt = time;
    this.scene?.nodeChanged(this, 'phase');
  }
}
