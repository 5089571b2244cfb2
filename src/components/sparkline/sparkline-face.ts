import { now, Timer } from '../../core/clock.js';
import { throttled } from '../../markup/throttle.js';
import { type Box, box } from '../../nodes/box.js';
import { Path } from '../../nodes/path.js';
import { token } from '../../nodes/tokens.js';
import '../../render/canvas/painters/path.js';
import { Recorder } from '../../kit/history/recorder.js';
import { present } from '../../kit/history/timeline.js';
import { type Trace, traceOf, type Window } from '../../kit/history/trace.js';
import { CleanUp } from '../../kit/instrument/clean-up.js';
import type { Condition } from '../../kit/instrument/condition.js';
import { assign, colorFor, type Face, type Frame } from '../../kit/instrument/face.js';
import { Lettering } from '../../kit/instrument/lettering.js';
import { aroundStrip } from '../../kit/instrument/slots.js';
import { type PathName, pathsOf } from './paths.js';
import type { Sparkline } from './sparkline.js';

const rounded = { fill: 'none', strokeLinecap: 'round', strokeLinejoin: 'round' };

export class SparklineFace implements Face {
  /** From the bottom up. */
  readonly #paths: Record<PathName, Path> = {
    gaps: new Path({ fill: token('quality'), fillOpacity: 0.16 }),
    limits: new Path({ fill: 'none', stroke: token('line') }),
    doubted: new Path({ fill: 'none', stroke: token('line') }),
    line: new Path({ ...rounded, stroke: token('value') }),
    beyond: new Path({ ...rounded, stroke: token('alarm') }),
    tip: new Path(rounded),
  };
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
    sparkline.body.append(...Object.values(this.#paths), new CleanUp(() => this.#scroll.stop()));
    sparkline.feed.append(this.#recorder);
    this.#lettering = new Lettering(sparkline);
  }

  layOut(frame: Frame): void {
    const { zoom } = frame;
    const { slots, room, font } = aroundStrip(this.sparkline, frame);
    const { line, beyond, tip, doubted, limits } = this.#paths;
    this.#lettering.place(frame, slots);
    const inset = 0.35 * font;
    const weight = Math.max(0.14 * font, 1 / zoom);
    this.#plot = box(room.left + inset, room.top + inset, room.right - inset, room.bottom - inset);
    this.#zoom = zoom;
    line.set('strokeWidth', weight);
    beyond.set('strokeWidth', 2.2 * weight);
    tip.set('strokeWidth', 3.5 * weight);
    assign(doubted, { strokeWidth: weight, strokeDasharray: [weight, weight] });
    assign(limits, { strokeWidth: 0.5 * weight, strokeDasharray: [2 * weight, 2 * weight] });
    this.#trace();
  }

  show(condition: Condition): void {
    this.#lettering.show(condition);
    this.#paths.tip.set('stroke', colorFor(condition, 'value', 'line'));
  }

  readonly #trace = (): void => {
    if (!this.#plot || !this.sparkline.live) return;
    const { props, settings, spec } = this.sparkline;
    const to = present();
    const window = { from: to - props.span, to };
    const columns = Math.max(1, (this.#plot.right - this.#plot.left) * this.#zoom);
    const stepped = spec?.type === 'boolean' || spec?.type === 'enum';
    const trace = traceOf([this.#recorder.recording], window, columns, stepped);
    for (const [name, data] of Object.entries(pathsOf(trace, window, settings, this.#plot)))
      this.#paths[name as PathName].set('d', data);
    this.#scroll.start(isSteady(trace, window) ? Infinity : now() + props.span / columns);
  };
}

/** Once nothing but one steady value, or one gap, is in view, time changes nothing. */
function isSteady({ times, values, doubts }: Trace, { from }: Window): boolean {
  if (values.every((value) => value === null)) return true;
  return (
    times[0]! <= from && values.every((value, i) => value === values[0] && doubts[i] === doubts[0])
  );
}
