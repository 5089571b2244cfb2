import { SceneNode } from '../../core/node.js';
import { type Limit, LIMITS } from '../../data/tag-spec.js';
import { Arc } from '../../nodes/arc.js';
import { Caption } from '../../nodes/caption.js';
import { Path } from '../../nodes/path.js';
import { Scale } from '../../nodes/scale.js';
import { Text } from '../../nodes/text.js';
import { type Token, token } from '../../nodes/tokens.js';
import { type Condition, levelOf } from '../instrument/condition.js';
import type { Settings } from '../instrument/settings.js';
import { DIAL, type Frame, layOutGauge, letterGauge, stopLane } from './layout.js';
import type { Zone } from './zone.js';

const centred = { textAnchor: 'middle', dominantBaseline: 'central' };
const line = { fill: 'none', strokeLinecap: 'round', strokeLinejoin: 'round' };

function assign(node: SceneNode, props: Record<string, unknown>): void {
  for (const name in props) node.set(name, props[name]);
}

/** The nodes that draw a gauge. Chains move `bar`, `pointer` and `number`; the rest is set here. */
export class Dial {
  readonly bar = new Arc();
  readonly pointer = new Path();
  readonly number = new Text({ ...centred, fontWeight: '600' });
  readonly #track = new Arc({ stroke: token('track') });
  readonly #limits = LIMITS.map(() => new Arc());
  readonly #scale = new Scale({ radius: 1 });
  readonly #setpoint = new Path();
  readonly #stop = new Path({ ...line, stroke: token('alarm') });
  readonly #unit = new Text({ ...centred, fill: token('muted') });
  readonly #label = new Text({ ...centred, fill: token('muted'), fontWeight: '600' });
  readonly #status = new Caption({ fontWeight: '600' });
  /** All that seldom changes, which gauges of one kind then share as one bitmap. */
  readonly #face = new SceneNode();
  readonly #hub = new SceneNode().append(this.#face, this.bar, this.pointer, this.number);
  #zones: Arc[] = [];
  #frame: Frame | undefined;
  #radius = 0;
  #reversed = false;

  constructor(body: SceneNode) {
    body.append(this.#hub, new SceneNode().append(this.#label), this.#status);
  }

  layOut(frame: Frame, settings: Settings, label: string, zones: readonly Zone[]): void {
    const { width, zoom, startAngle, endAngle, needle } = (this.#frame = frame);
    const { min, max, setpoint, unit = '' } = settings;
    const layout = layOutGauge(frame);
    const { centre, captionFont, readout } = layout;
    const radius = (this.#radius = layout.radius);
    const angleOf = (value: number) =>
      startAngle + (endAngle - startAngle) * Math.min(1, Math.max(0, (value - min) / (max - min)));
    /** A share of the radius, but no thinner than this many CSS pixels. */
    const weight = (share: number, pixels: number) => Math.max(share * radius, pixels / zoom);
    this.#reversed = min > max;

    assign(this.#hub, { x: centre.x, y: centre.y });
    const ring = { radius, startAngle, strokeWidth: DIAL.trackWidth * radius };
    assign(this.#track, { ...ring, endAngle });
    assign(this.bar, { ...ring, hidden: needle });
    this.#shapePointer(radius, needle, weight(0.042, 2));

    for (const [i, limit] of LIMITS.entries()) {
      const [from, to] = bandOf(limit, settings).map(angleOf) as [number, number];
      const strokeWidth = levelOf(limit) === 'alarm' ? weight(0.056, 2) : weight(0.03, 1);
      const hidden = settings[limit] === undefined || from === to;
      assign(this.#limits[i]!, {
        hidden,
        strokeWidth,
        radius: DIAL.limits * radius,
        startAngle: from || 0,
        endAngle: to || 0,
      });
    }

    this.#zones = zones.map(({ props: { from = min, to = max, color } }, i) => {
      const arc = this.#zones[i] ?? new Arc();
      const band = { startAngle: angleOf(from), endAngle: angleOf(to), stroke: color };
      assign(arc, { ...band, radius: DIAL.zones * radius, strokeWidth: 0.06 * radius });
      return arc;
    });

    const [tip, base, half] = [DIAL.setpoint, DIAL.outside, 0.06].map((share) => share * radius);
    const onScale = setpoint !== undefined && (setpoint - min) * (setpoint - max) <= 0;
    const d = `M0 ${-tip!}L${half} ${-base!}H${-half!}Z`;
    assign(this.#setpoint, { d, hidden: !onScale, rotation: angleOf(setpoint ?? min) });

    const ticks = { tickLength: DIAL.tickLength * radius, strokeWidth: weight(0.016, 1) };
    assign(this.#scale, { ...ticks, radius: DIAL.ticks * radius, startAngle, endAngle });
    // In this order, min and max never meet on the way.
    assign(this.#scale, min === this.#scale.props.max ? { max, min } : { min, max });
    const text = letterGauge(layout, frame, this.#scale.ticks, !!unit);
    assign(this.#scale, { labels: text.labels, fontSize: text.scaleFont });

    const x = (radius * (readout.left + readout.right)) / 2;
    assign(this.number, {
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
      minFontSize: 0.85 * captionFont,
    });
    assign(this.#status, { ...caption, y: layout.statusY });
    this.#face.setParts([
      this.#track,
      ...this.#limits,
      ...this.#zones,
      this.#scale,
      this.#setpoint,
      this.#stop,
      this.#unit,
    ]);
  }

  show({ quality, range, limit, level, statuses }: Condition): void {
    if (!this.#frame) return;
    const { startAngle, endAngle, needle, width, zoom } = this.#frame;
    const radius = this.#radius;
    const current = quality === 'good' || quality === 'uncertain';
    const signal: Token | undefined = current ? (range ? 'alarm' : level) : undefined;
    const doubted = quality !== 'good';
    const dash = Math.max(0.037 * radius, 1.5 / zoom);
    const hatched = (is: boolean) => (is ? [dash, dash] : undefined);

    assign(this.number, { fill: token(signal ?? (doubted ? 'muted' : 'ink')) });
    assign(this.bar, {
      stroke: token(signal ?? (doubted ? 'line' : 'value')),
      strokeDasharray: hatched(doubted),
    });
    assign(this.#track, {
      strokeDasharray: hatched(quality === 'bad' || (needle && doubted && quality !== 'no-data')),
    });
    const pointerColor = token(
      needle ? (signal ?? (doubted ? 'line' : 'value')) : doubted ? 'line' : 'ink',
    );
    assign(this.pointer, { fill: pointerColor, stroke: pointerColor });
    LIMITS.forEach((name, i) =>
      this.#limits[i]!.set('stroke', token(name === limit ? levelOf(name) : 'line')),
    );

    // A chevron just past the stop points on, to where the value really is.
    const atEnd = (range === 'over') !== this.#reversed;
    const way = Math.sign(endAngle - startAngle) * (atEnd ? 1 : -1);
    const [near, far, half] = [0.1 * way, 0.175 * way, 0.065].map((share) => share * radius);
    const lane = -stopLane(needle) * radius;
    assign(this.#stop, {
      hidden: !range,
      d: `M${near} ${lane - half!}L${far} ${lane}L${near} ${lane + half!}`,
      rotation: atEnd ? endAngle : startAngle,
      strokeWidth: Math.max(0.032 * radius, 1.5 / zoom),
    });

    // A doubtful value in alarm says both, where there is room.
    const [first, second] = statuses;
    const both = doubted && second && width * zoom >= 150;
    const words = both ? `${first?.words} · ${second.words}` : first?.words;
    assign(this.#status, { text: words, symbol: first?.symbol, fill: first && token(first.color) });
  }

  #shapePointer(radius: number, needle: boolean, width: number): void {
    const [hub, tail] = [0.075 * radius, 0.035 * radius];
    const d = needle
      ? `M0 ${-DIAL.needle * radius}L${tail} 0H${-tail}ZM${-hub} 0a${hub} ${hub} 0 1 1 ${2 * hub} 0a${hub} ${hub} 0 1 1 ${-2 * hub} 0`
      : `M0 ${-0.9 * radius}V${-1.09 * radius}`;
    assign(this.pointer, {
      d,
      strokeWidth: needle ? width / 2 : width,
      strokeLinecap: 'round',
      strokeLinejoin: 'round',
    });
  }
}

/** The values over which a limit's band runs. A warning ends where its alarm begins. */
function bandOf(limit: Limit, settings: Settings): [number, number] {
  const from = settings[limit] ?? NaN;
  if (limit === 'lowWarning') return [from, Math.min(from, settings.lowAlarm ?? -Infinity)];
  if (limit === 'highWarning') return [from, Math.max(from, settings.highAlarm ?? Infinity)];
  return [from, limit === 'lowAlarm' ? -Infinity : Infinity];
}
