import type { Cancel } from '../../core/clock.js';
import { unitMistake } from '../../i18n/units.js';
import { Scale } from '../../nodes/scale.js';
import { displayOf, missingRange } from './tag-display.js';
import type { TagSpec } from './tag-spec.js';
import { tagService } from './tag-store.js';

const INHERITED = ['min', 'max', 'unit', 'decimals', 'format'];

/** A scale that takes what it is not given from a tag. */
export class TaggedScale extends Scale {
  static override readonly meta = {
    ...Scale.meta,
    properties: {
      tag: {
        type: 'string',
        description:
          'The tag that gives the scale its range, unit and decimals, unless the scale has its own.',
      },
      ...Scale.meta.properties,
    },
  } as const;

  declare readonly props: Scale['props'] & { readonly tag: string | undefined };
  /** The author's values of the inherited properties. The base class sets them before fields exist. */
  declare private given: Record<string, unknown> | undefined;
  #spec: TagSpec | undefined;
  #unwatch: Cancel | undefined;
  #lacksRange = false;

  /** A default range would be a wrong one. */
  override get blank(): boolean {
    return this.#lacksRange || super.blank;
  }

  override set(name: string, raw: unknown): void {
    super.set(name, raw);
    if (!INHERITED.includes(name)) return;
    const isBlank = typeof raw === 'string' && !raw.trim();
    this.given = { ...this.given, [name]: isBlank ? undefined : raw };
    if (this.live && this.props.tag) this.#inherit();
  }

  override init(): void {
    super.init();
    if (this.props.tag) this.#watchTag();
  }

  override rebind(): void {
    super.rebind();
    if (this.props.tag) this.#watchTag();
  }

  /** @internal */
  override propertyChanged(name: string): void {
    super.propertyChanged(name);
    if (name === 'tag' && this.live) this.#watchTag();
  }

  override dispose(): void {
    this.#unwatch?.();
    this.#unwatch = undefined;
  }

  #watchTag(): void {
    const { tag } = this.props;
    const tags = this.service(tagService);
    this.dispose();
    const follow = () => {
      this.#spec = tag ? tags.spec(tag) : undefined;
      this.#inherit();
    };
    if (tag) this.#unwatch = tags.watch(tag, () => tags.spec(tag) !== this.#spec && follow());
    follow();
  }

  /** Whether there are too few decimals, so that a label would not be the value of its tick. */
  get #roundsLabels(): boolean {
    const { decimals } = this.props;
    if (decimals === undefined || this.validate()) return false;
    const isRounded = (value: number) => Math.abs(Number(value.toFixed(decimals)) - value) > 1e-9;
    return this.ticks.some(({ label, value }) => label !== undefined && isRounded(value));
  }

  #inherit(): void {
    const { given = {} } = this;
    const spec = this.#spec;
    // A scale with a unit or an end of its own keeps its numbers in the tag's unit.
    const isOwn = (given.min ?? given.max ?? given.unit) !== undefined;
    const { toDisplayUnit, unit, decimals } = displayOf(
      isOwn ? { ...spec, displayUnit: undefined } : spec,
    );
    const max = spec?.max === undefined ? undefined : toDisplayUnit(spec.max);
    const min = toDisplayUnit(spec?.min ?? 0);
    const inherited = { min, max, unit, decimals, format: spec?.format };
    for (const [name, value] of Object.entries(inherited)) super.set(name, given[name] ?? value);
    if (given.decimals === undefined && this.#roundsLabels) super.set('decimals', undefined);
    this.#lacksRange = !!this.props.tag && (given.max ?? max) === undefined;
    const rangeProblem = this.#lacksRange && spec ? missingRange(spec, 'max') : undefined;
    const message = unitMistake(this.props.unit, given.unit ? spec?.unit : '', 'Remove the unit.');
    this.setFault('(tag)', message ? { code: 'bad-value', message } : rangeProblem);
    this.invalidate();
  }
}
