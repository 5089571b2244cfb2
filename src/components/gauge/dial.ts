import { SceneNode } from '../../core/node.js';
import { LIMITS } from '../../data/tags/tag-spec.js';
import { Arc } from '../../nodes/arc.js';
import { Caption } from '../../nodes/caption.js';
import { Polyline } from '../../nodes/polyline.js';
import { Scale } from '../../nodes/scale.js';
import { Text } from '../../nodes/text.js';
import { token } from '../../nodes/tokens.js';
import { bandOf, type Condition, levelOf } from '../../kit/instrument/condition.js';
import {
  assign,
  captionFor,
  colorFor,
  type Face,
  type Frame,
  set,
  showLimit,
  Travel,
} from '../../kit/instrument/face.js';
import { placeOn } from '../../kit/instrument/settings.js';
import { zonesOf } from '../../kit/instrument/zone.js';
import type { Gauge } from './gauge.js';
import { DIAL, type Layout, layOutGauge, letterGauge, stopLane } from './layout.js';

const centred = { textAnchor: 'middle', dominantBaseline: 'central' };
const rounded = { strokeLinecap: 'round', strokeLinejoin: 'round' };

/** The face of a gauge. Chains move its bar, pointer and number; the rest is set here. */
export class Dial implements Face {
  readonly pointer = new Polyline(rounded);
  /** Holds all that lies about the centre. */
  readonly hub = new SceneNode();
  layout: Layout | undefined;
  /** Called after each layout. */
  onLayOut?: () => void;
  readonly #bar = new Arc();
  readonly #boss = new Arc({ startAngle: 0, endAngle: 360, stroke: 'none' });
  readonly #number = new Text({ ...centred, fontWeight: '600' });
  readonly #track = new Arc({ stroke: token('track') });
  readonly #limits = LIMITS.map(() => new Arc());
  readonly #scale = new Scale({ radius: 1 });
  readonly #setpoint = new Polyline({ fill: token('ink'), stroke: 'none' });
  readonly #stop = new Polyline({ ...rounded, stroke: token('alarm') });
  readonly #unit = new Text({ ...centred, fill: token('muted') });
  readonly #label = new Text({ ...centred, fill: token('muted'), fontWeight: '600' });
  readonly #status = new Caption({ fontWeight: '600' });
  /** All that seldom changes, which gauges of one kind then share as one bitmap. */
  readonly #still = new SceneNode();
  readonly #travel: Travel;
  #frame!: Frame;

  constructor(readonly gauge: Gauge) {
    this.hub.append(this.#still, this.#bar, this.pointer, this.#number);
    gauge.body.append(this.hub, new SceneNode().append(this.#label), this.#status);
    gauge.text.append(set(this.#number, 'text'));
    this.#travel = new Travel(gauge, set(this.pointer, 'rotation'), set(this.#bar, 'endAngle'));
  }

  layOut(box: Frame): void {
    const { gauge } = this;
    const { settings, props } = gauge;
    const { startAngle, endAngle, label } = props;
    const { min, max, log, setpoint, unit = '' } = settings;
    const { width, zoom } = (this.#frame = box);
    const needle = props.variant === 'needle';
    const frame = {
      ...box,
      startAngle,
      endAngle,
      needle,
      labelled: !!label,
      legend: gauge.members.length,
      characters: Math.max(...[min, max].map((end) => gauge.textOf(end).length)),
    };
    const layout = (this.layout = layOutGauge(frame));
    const { centre, captionFont, readout, radius } = layout;
    const angleAt = (share: number) => startAngle + (endAngle - startAngle) * share;
    /** A share of the radius, but no thinner than this many CSS pixels. */
    const weight = (share: number, pixels: number) => Math.max(share * radius, pixels / zoom);
    const inRadii = (...shares: number[]) => shares.map((share) => share * radius);
    this.#travel.between(startAngle, endAngle);

    assign(this.hub, { ...centre });
    const ring = { radius, startAngle, strokeWidth: DIAL.trackWidth * radius };
    assign(this.#track, { ...ring, endAngle });
    assign(this.#bar, { ...ring, hidden: needle });
    const tip = [0, -DIAL.needle];
    assign(this.pointer, {
      points: needle ? inRadii(...tip, 0.035, 0, -0.035, 0, ...tip) : inRadii(0, -0.9, 0, -1.09),
      strokeWidth: weight(0.042, 2) / (needle ? 2 : 1),
    });
    this.#boss.set('radius', 0.085 * radius);
    this.pointer.setParts(needle ? [this.#boss] : []);

    for (const [i, limit] of LIMITS.entries()) {
      const [from = 0, to = 0] = bandOf(limit, settings);
      assign(this.#limits[i]!, {
        hidden: from === to,
        strokeWidth: levelOf(limit) === 'alarm' ? weight(0.056, 2) : weight(0.03, 1),
        radius: DIAL.limits * radius,
        startAngle: angleAt(from),
        endAngle: angleAt(to),
      });
    }

    const lane = { radius: DIAL.zones * radius, strokeWidth: 0.06 * radius };
    const zones = zonesOf(gauge).map(
      ({ from, to, color }) =>
        new Arc({ ...lane, startAngle: angleAt(from), endAngle: angleAt(to), stroke: color }),
    );

    assign(this.#setpoint, {
      points: inRadii(0, -DIAL.setpoint, 0.06, -DIAL.outside, -0.06, -DIAL.outside),
      hidden: setpoint === undefined || (setpoint - min) * (setpoint - max) > 0,
      rotation: angleAt(placeOn(settings, setpoint ?? min) || 0),
    });

    const ticks = { tickLength: DIAL.tickLength * radius, strokeWidth: weight(0.016, 1) };
    assign(this.#scale, {
      ...ticks,
      radius: DIAL.ticks * radius,
      startAngle,
      endAngle,
      min,
      max,
      log,
    });
    if (log) this.#scale.invalidate();
    const text = letterGauge(layout, frame, this.#scale.ticks, !!unit);
    assign(this.#scale, { labels: text.labels, fontSize: text.scaleFont });

    const x = (radius * (readout.left + readout.right)) / 2;
    assign(this.#number, {
      x,
      y: text.numberY,
      fontSize: text.numberFont,
      maxWidth: text.numberWidth,
    });
    assign(this.#unit, {
      x,
      y: text.unitY,
      text: unit,
      fontSize: text.unitFont,
      maxWidth: text.unitWidth,
      minFontSize: 0.6 * text.unitFont,
    });
    const caption = { x: width / 2, fontSize: captionFont, maxWidth: 0.96 * width };
    assign(this.#label, {
      ...caption,
      y: layout.labelY,
      text: label,
      minFontSize: Math.min(0.85 * captionFont, 14 / zoom),
    });
    assign(this.#status, { ...caption, y: layout.statusY });
    const marks = [this.#track, ...this.#limits, ...zones, this.#scale, this.#setpoint];
    this.#still.setParts([...marks.filter(({ props }) => !props.hidden), this.#stop, this.#unit]);
    this.onLayOut?.();
  }

  show(condition: Condition): void {
    if (!this.layout) return;
    const { quality, range } = condition;
    const { startAngle, endAngle, variant } = this.gauge.props;
    const { min, max } = this.gauge.settings;
    const { width, zoom } = this.#frame;
    const { radius } = this.layout;
    const needle = variant === 'needle';
    const doubted = quality !== 'good';
    const dash = Math.max(0.037 * radius, 1.5 / zoom);
    const hatched = (is: boolean) => (is ? [dash, dash] : undefined);
    const color = colorFor(condition, 'value', 'line');

    this.#number.set('fill', colorFor(condition, 'ink', 'muted'));
    assign(this.#bar, { stroke: color, strokeDasharray: hatched(doubted) });
    assign(this.#track, {
      strokeDasharray: hatched(quality === 'bad' || (needle && doubted && quality !== 'no-data')),
    });
    assign(this.pointer, {
      fill: needle ? color : 'none',
      stroke: needle ? color : token(doubted ? 'line' : 'ink'),
    });
    this.#boss.set('fill', color);
    showLimit(this.#limits, condition);

    // A chevron just past the stop points on, to where the value really is.
    const atEnd = (range === 'over') !== min > max;
    const way = Math.sign(endAngle - startAngle) * (atEnd ? 1 : -1);
    const lane = -stopLane(needle);
    const corners = [0.1 * way, lane - 0.065, 0.175 * way, lane, 0.1 * way, lane + 0.065];
    assign(this.#stop, {
      hidden: !range,
      points: corners.map((share) => share * radius),
      rotation: atEnd ? endAngle : startAngle,
      strokeWidth: Math.max(0.032 * radius, 1.5 / zoom),
    });
    assign(this.#status, captionFor(condition, width * zoom >= 150));
  }
}
