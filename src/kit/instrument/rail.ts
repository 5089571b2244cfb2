import { SceneNode } from '../../core/node.js';
import { readingOf } from '../../core/reading.js';
import { LIMITS } from '../../data/tags/tag-spec.js';
import type { Point } from '../../nodes/box.js';
import { Path } from '../../nodes/path.js';
import { Polyline } from '../../nodes/polyline.js';
import { Scale } from '../../nodes/scale.js';
import { token } from '../../nodes/tokens.js';
import '../../render/canvas/painters/path.js';
import '../../render/canvas/painters/polyline.js';
import '../../render/canvas/painters/scale.js';
import { bandOf, type Condition, levelOf } from './condition.js';
import { assign, colorFor, set, showLimit, Travel } from './face.js';
import type { Instrument } from './instrument.js';
import { placeOn } from './settings.js';
import { widthOf } from './slots.js';
import { Step } from './step.js';
import { TURNS } from './turns.js';
import { type Band, zonesOf } from './zone.js';

/** The lanes across a rail, in sizes of its font. */
export const LANES = { setpoint: 0.8, limits: 0.6, scale: 1.7, stop: 0.75 } as const;

interface RailPlan {
  /** Where the track starts, on the side of the setpoint. */
  readonly start: Point;
  readonly direction: 'right' | 'left' | 'up';
  readonly length: number;
  readonly thickness: number;
  readonly font: number;
  readonly zoom: number;
  readonly scaled: boolean;
  /** Where the fill starts, from 0 to 1. With none, there is only the pointer. */
  readonly origin: number | undefined;
  readonly segments?: number | undefined;
  readonly normal?: Band | undefined;
  /** Path data that the track is cut to, with x along it and y across. */
  readonly outline?: string;
}

/** In ems, how wide the labels of an instrument's scale are at most. */
export function labelWidth({ settings: { min, max, log }, lang }: Instrument): number {
  const scale = new Scale({ min, max, log, length: 1 });
  scale.host = { lang };
  return Math.max(1, ...scale.ticks.map(({ label = '' }) => widthOf(label) + 0.1));
}

/** A straight track with its fill, pointer, limits, setpoint and scale. Bars and tanks are made of it. */
export class Rail {
  readonly #lanes = new SceneNode();
  readonly #bed = new Path({ fill: 'none' });
  readonly #rim = new Path({ fill: 'none', stroke: token('line'), strokeLinejoin: 'round' });
  readonly #track = new Polyline({ stroke: token('track') });
  readonly #bands = new SceneNode();
  readonly #fill = new Polyline();
  readonly #origin = new Polyline({ stroke: token('line') });
  readonly #pointer = new Polyline({ strokeLinecap: 'round' });
  readonly #limits = LIMITS.map(() => new Polyline());
  readonly #setpoint = new Polyline({ fill: token('ink'), stroke: 'none' });
  readonly #stop = new Polyline({
    stroke: token('alarm'),
    strokeLinecap: 'round',
    strokeLinejoin: 'round',
  });
  readonly #scale = new Scale({ length: 1 });
  readonly #travel: Travel;
  #plan: RailPlan | undefined;

  constructor(readonly instrument: Instrument) {
    this.#bed.append(this.#track, this.#fill);
    const still = [
      this.#bands,
      this.#origin,
      this.#rim,
      ...this.#limits,
      this.#setpoint,
      this.#stop,
    ];
    this.#lanes.append(this.#bed, ...still, this.#pointer);
    instrument.body.append(this.#scale, this.#lanes);
    const filled = new Step(({ value }) => readingOf(this.#fillTo(value as number | null)));
    this.#travel = new Travel(
      instrument,
      set(this.#pointer, 'x'),
      filled.append(set(this.#fill, 'points')),
    );
  }

  layOut(plan: RailPlan): void {
    const { start, direction, length, thickness, font, zoom, origin, normal, outline } = plan;
    const { settings } = this.instrument;
    const { min, max, log, setpoint } = settings;
    const weight = (ems: number, pixels: number) => Math.max(ems * font, pixels / zoom);
    const stretch = (from: number, to: number, y: number) => [from * length, y, to * length, y];
    this.#plan = plan;
    this.#travel.between(0, length);

    assign(this.#lanes, { ...TURNS[direction], x: start.x, y: start.y });
    assign(this.#bed, { d: outline, clip: !!outline });
    assign(this.#rim, { d: outline, strokeWidth: weight(0.13, 1) });
    assign(this.#track, { points: stretch(0, 1, thickness / 2), strokeWidth: thickness });
    this.#fill.set('strokeWidth', thickness);
    const band = ({ from, to, color }: Band, y: number, strokeWidth: number, opacity = 1) =>
      new Polyline({ points: stretch(from, to, y), stroke: color, strokeWidth, opacity });
    this.#bands.setParts([
      ...(normal ? [band(normal, thickness / 2, thickness, 0.36)] : []),
      ...zonesOf(this.instrument).map((zone) => band(zone, -0.14 * font, 0.28 * font)),
    ]);
    const zero = (origin ?? 0) * length;
    assign(this.#origin, {
      hidden: !origin,
      points: [zero, -0.2 * font, zero, thickness + 0.2 * font],
    });
    assign(this.#pointer, {
      // On a vessel it is a mark at the wall, as a line would not follow a curved one.
      points: outline
        ? [0, thickness - 0.3 * font, 0, thickness + 0.8 * font]
        : [0, -0.2 * font, 0, thickness + 0.2 * font],
      strokeWidth: weight(0.25, 2),
    });

    for (const [i, limit] of LIMITS.entries()) {
      const [from = 0, to = 0] = bandOf(limit, settings);
      assign(this.#limits[i]!, {
        points: stretch(from, to, thickness + 0.36 * font),
        strokeWidth: levelOf(limit) === 'alarm' ? weight(0.32, 2) : weight(0.15, 1),
      });
    }
    assign(this.#setpoint, {
      x: length * (placeOn(settings, setpoint ?? min) || 0),
      hidden: setpoint === undefined || (setpoint - min) * (setpoint - max) > 0,
      points: [0, -0.25, 0.33, -0.78, -0.33, -0.78].map((ems) => ems * font),
    });

    const across = thickness + LANES.limits * font;
    assign(this.#scale, {
      ...(direction === 'up'
        ? { x: start.x + across, y: start.y }
        : { x: start.x, y: start.y + across }),
      min,
      max,
      log,
      direction,
      length,
      hidden: !plan.scaled,
      tickLength: 0.35 * font,
      fontSize: 0.9 * font,
      strokeWidth: weight(0.08, 1),
    });
  }

  show(condition: Condition): void {
    if (!this.#plan) return;
    const { length, thickness, font, zoom, origin, segments, outline } = this.#plan;
    const { quality, range } = condition;
    const { min, max } = this.instrument.settings;
    const dash = Math.max(0.22 * font, 1.5 / zoom);
    const pitch = segments && length / segments;
    const pattern = (hatched: boolean) =>
      hatched ? [dash, dash] : pitch && [0.78 * pitch, 0.22 * pitch];
    const doubted = quality !== 'good';
    const unfilled = origin === undefined;
    const color = colorFor(condition, 'value', 'line');

    assign(this.#fill, { hidden: unfilled, stroke: color, strokeDasharray: pattern(doubted) });
    this.#track.set(
      'strokeDasharray',
      pattern(quality === 'bad' || (unfilled && doubted && quality !== 'no-data')),
    );
    // With no pointer on it, the normal range would pass for a fill.
    this.#bands.set('hidden', unfilled && this.instrument.reading.value === null);
    assign(this.#pointer, {
      hidden: !!segments && !outline,
      stroke: unfilled ? colorFor(condition, 'ink', 'line') : token(doubted ? 'line' : 'ink'),
    });
    showLimit(this.#limits, condition);

    const atEnd = (range === 'over') !== min > max;
    const way = atEnd ? 1 : -1;
    assign(this.#stop, {
      hidden: !range,
      x: atEnd ? length : 0,
      y: thickness / 2,
      points: [0.32 * way, -0.3, 0.62 * way, 0, 0.32 * way, 0.3].map((ems) => ems * font),
      strokeWidth: Math.max(0.16 * font, 1.5 / zoom),
    });
  }

  /** Segments are lit whole. With no value, the fill has no length. */
  #fillTo(position: number | null): string {
    const { length = 1, thickness = 0, origin = 0, segments } = this.#plan ?? {};
    const share = position === null ? origin : position / length;
    const end = segments ? Math.round(share * segments) / segments : share;
    return [origin * length, thickness / 2, end * length, thickness / 2].join(' ');
  }
}
