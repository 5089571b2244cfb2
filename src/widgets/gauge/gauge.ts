import { FormatBehavior } from '../../behaviors/value/format.js';
import { InterpolateBehavior } from '../../behaviors/value/interpolate.js';
import { MapBehavior } from '../../behaviors/value/map.js';
import { SetBehavior } from '../../behaviors/value/set.js';
import { formatNumber } from '../../core/format-number.js';
import type { SceneNode } from '../../core/node.js';
import type { PropsOf, Schema } from '../../core/property.js';
import { sweep } from '../../nodes/outline.js';
import {
  Instrument,
  instrumentProperties,
  type InstrumentProps,
} from '../instrument/instrument.js';
import { Dial } from './dial.js';
import { Zone } from './zone.js';

const properties = {
  /** What points at the value. */
  variant: { type: 'enum', values: ['arc', 'needle'], default: 'arc', cosmetic: true },
  ...sweep,
} as const satisfies Schema;

export type GaugeProps = InstrumentProps & PropsOf<typeof properties>;

// The gauge shows quality in its own way, so its parts need no badges.
const set = (target: SceneNode, property: string) =>
  new SetBehavior({ target, property, noBadge: true });

/** A round instrument, built from the same nodes and behaviors that authors have. */
export class Gauge extends Instrument<GaugeProps> {
  static override readonly meta = {
    kind: 'gauge',
    properties: { ...instrumentProperties, ...properties },
  };

  readonly #dial = new Dial(this.body);
  readonly #format = new FormatBehavior();
  readonly #map = new MapBehavior({ from: [0, 1], to: [0, 1] });
  readonly #ease = new InterpolateBehavior();

  constructor(props?: { readonly [Name in keyof GaugeProps]?: unknown }) {
    super(props);
    const { number, pointer, bar } = this.#dial;
    this.feed.append(
      this.#format.append(set(number, 'text')),
      this.#map.append(this.#ease.append(set(pointer, 'rotation'), set(bar, 'endAngle'))),
    );
  }

  override validate(): string | undefined {
    const degrees = Math.abs(this.props.endAngle - this.props.startAngle);
    if (degrees > 0 && degrees <= 360) return super.validate();
    return `start-angle and end-angle are ${degrees} degrees apart. Make that more than 0, up to 360.`;
  }

  /** @internal */
  override partsChanged(): void {
    super.partsChanged();
    if (this.live) this.requestLayOut();
  }

  protected configure(): void {
    const { min, max, decimals } = this.settings;
    this.#format.set('decimals', decimals);
    // The pointer must agree with a new scale at once.
    this.#ease.set('duration', 0);
    this.#map.set('from', [min, max]);
    this.#map.set('to', [this.props.startAngle, this.props.endAngle]);
    this.#ease.set('duration', this.props.ease);
  }

  protected layOut(): void {
    const { width, height } = this.size;
    if (!width || !height) return;
    const { startAngle, endAngle, variant, label } = this.props;
    const { min, max, decimals } = this.settings;
    const zoom = this.scene?.view.zoom ?? 1;
    const frame = {
      width,
      height,
      zoom,
      startAngle,
      endAngle,
      needle: variant === 'needle',
      labelled: !!label,
      characters: Math.max(
        ...[min, max].map((end) => formatNumber(end, decimals, this.lang).length),
      ),
    };
    const zones = this.parts.filter(
      (part): part is Zone =>
        part instanceof Zone && !part.fault && !part.props.hidden && !part.blank,
    );
    this.#dial.layOut(frame, this.settings, label, zones);
    this.showCondition();
  }

  protected showCondition(): void {
    this.#dial.show(this.condition);
  }
}
