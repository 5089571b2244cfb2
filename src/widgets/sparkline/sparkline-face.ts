import { now, Timer } from '../../core/clock.js';
import { rangeOf } from '../../core/reading.js';
import { LIMITS } from '../../data/tag-spec.js';
import { throttled } from '../../elements/throttle.js';
import { type Box, box } from '../../nodes/box.js';
import { Path } from '../../nodes/path.js';
import { token } from '../../nodes/tokens.js';
import '../../render/canvas/painters/path.js';
import { Recorder } from '../history/recorder.js';
import { present } from '../history/timeline.js';
import { traceOf } from '../history/trace.js';
import { CleanUp } from '../instrument/clean-up.js';
import type { Condition } from '../instrument/condition.js';
import { assign, colorFor, type Face, type Frame } from '../instrument/face.js';
import { Lettering } from '../instrument/lettering.js';
import { placeOn } from '../instrument/settings.js';
import type { Sparkline } from './sparkline.js';

const line = { fill: 'none', strokeLinecap: 'round', strokeLinejoin: 'round' };

export class SparklineFace implements Face {
  readonly #gaps = new Path({ fill: token('quality'), fillOpacity: 0.16 });
  readonly #limits = new Path({ fill: 'none', stroke: token('line') });
  readonly #line = new Path({ ...line, stroke: token('value') });
  readonly #doubted = new Path({ fill: 'none', stroke: token('line') });
  readonly #beyond = new Path({ ...line, stroke: token('alarm') });
  readonly #tip = new Path(line);
  readonly #lettering: Lettering;
  readonly #recorder: Recorder;
  readonly #scroll = new Timer(() => throttled(this.#trace));
  #plot: Box | undefined;
  #zoom = 1;

  constructor(readonly sparkline: Sparkline) {
    this.#recorder = new Recorder(
      sparkline,
      () => sparkline.props.span,
      () => throttled(this.#trace),
    );
    sparkline.body.append(
      this.#gaps,
      this.#limits,
      this.#doubted,
      this.#line,
      this.#beyond,
      this.#tip,
      new CleanUp(() => this.#scroll.stop()),
    );
    sparkline.feed.append(this.#recorder);
    this.#lettering = new Lettering(sparkline);
  }

  layOut(frame: Frame): void {
    const { zoom } = frame;
    const { room, font } = this.#lettering.aroundStrip(frame);
    const inset = 0.35 * font;
    const weight = Math.max(0.14 * font, 1 / zoom);
    this.#plot = box(room.left + inset, room.top + inset, room.right - inset, room.bottom - inset);
    this.#zoom = zoom;
    this.#line.set('strokeWidth', weight);
    this.#beyond.set('strokeWidth', 2.2 * weight);
    this.#tip.set('strokeWidth', 3.5 * weight);
    assign(this.#doubted, { strokeWidth: weight, strokeDasharray: [weight, weight] });
    assign(this.#limits, { strokeWidth: 0.5 * weight, strokeDasharray: [2 * weight, 2 * weight] });
    this.#trace();
  }

  show(condition: Condition): void {
    this.#lettering.show(condition);
    this.#tip.set('stroke', colorFor(condition, 'value', 'line'));
  }

  readonly #trace = (): void => {
    if (!this.#plot || !this.sparkline.live) return;
    const { left, top, right, bottom } = this.#plot;
    const { props, settings, spec } = this.sparkline;
    const window = { from: present() - props.span, to: present() };
    const columns = Math.max(1, (right - left) * this.#zoom);
    const stepped = spec?.type === 'boolean' || spec?.type === 'enum';
    const { times, values, doubts, gaps } = traceOf(
      [this.#recorder.recording],
      window,
      columns,
      stepped,
    );
    const shown = values.map((value) =>
      value === null ? value : (settings.toShown?.(value) ?? value),
    );
    const known = shown.filter((value) => value !== null);
    const scale = Number.isFinite(settings.max - settings.min)
      ? settings
      : { min: Math.min(...known), max: Math.max(...known) };
    const x = (time: number) =>
      (left + ((right - left) * (time - window.from)) / props.span).toFixed(2);
    const y = (value: number) =>
      (bottom - (bottom - top) * (scale.min === scale.max ? 0.5 : placeOn(scale, value))).toFixed(
        2,
      );
    const point = (i: number) => `${x(times[i]!)} ${y(shown[i]!)}`;

    const paths = ['', ''];
    for (const [i, value] of shown.entries()) {
      if (value === null || (shown[i + 1] ?? null) === null) continue;
      const joined = (shown[i - 1] ?? null) !== null && doubts[i - 1] === doubts[i];
      paths[+doubts[i]!] += `${joined ? '' : `M${point(i)}`}L${point(i + 1)}`;
    }
    const within = (limit = NaN) => (limit - scale.min) * (limit - scale.max) <= 0;
    const limits = LIMITS.map((name) => settings[name]!).filter(
      (limit) => known.length && within(limit),
    );
    const current = (shown.at(-1) ?? null) !== null;
    this.#line.set('d', paths[0]);
    this.#doubted.set('d', paths[1]);
    const side = (i: number) => rangeOf(shown[i] ?? NaN, settings.min, settings.max);
    const marks = shown.map((_, i) =>
      side(i) ? `M${point(i)}L${point(side(i + 1) === side(i) ? i + 1 : i)}h.01` : '',
    );
    this.#beyond.set('d', marks.join(''));
    this.#tip.set('d', current ? `M${point(shown.length - 1)}h.01` : '');
    this.#gaps.set(
      'd',
      gaps.map(({ from, to }) => `M${x(from)} ${top}H${x(to)}V${bottom}H${x(from)}Z`).join(''),
    );
    this.#limits.set('d', limits.map((limit) => `M${left} ${y(limit)}H${right}`).join(''));

    // Once nothing but one steady value, or one gap, is in view, time changes nothing.
    const steady =
      !times.length ||
      (times[0]! <= window.from &&
        values.every((value, i) => value === values[0] && doubts[i] === doubts[0])) ||
      !known.length;
    this.#scroll.start(steady ? Infinity : now() + props.span / columns);
  };
}
