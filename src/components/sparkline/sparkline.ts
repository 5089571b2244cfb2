import { now, Timer } from '../../core/clock.js';
import { present } from '../../data/history/timeline.js';
import { type Trace, traceOf, type Window } from '../../data/history/trace.js';
import { grow } from '../../kit/geometry.js';
import type { Frame, ValuePaint } from '../../kit/instrument/definition.js';
import { Instrument } from '../../kit/instrument/instrument.js';
import { paintShape } from '../../kit/instrument/paint.js';
import { Recorder } from '../../kit/instrument/recorder.js';
import { aroundStrip } from '../../kit/instrument/text-layout.js';
import { throttled } from '../../markup/throttle.js';
import type { Box } from '../../nodes/box.js';
import { type PathName, pathsOf } from './paths.js';

/** A value, with a small line of where it has been. */
export class Sparkline extends Instrument.define('sparkline', {
  properties: {
    /** How far back it shows. */
    span: { type: 'duration', default: 60_000, min: 1000 },
  },
  size: [240, 84, 'rigid'],
  openRange: true,
  acceptsText: true,
  layout: layOutSparkline,
  paintValue: paintLine,
}) {
  readonly recorder = new Recorder(this);
  readonly #scroll = new Timer(() => throttled(this.#retrace));
  #plot: Box | undefined;
  #paths: Record<PathName, string> | undefined;

  /** The recording as path data in a box. It is traced again a few times a second at most. */
  pathsIn(plot: Box, zoom: number): Record<PathName, string> {
    if (this.#paths && plot === this.#plot) return this.#paths;
    this.#plot = plot;
    const { props, settings, spec } = this;
    const to = present();
    const window = { from: to - props.span, to };
    const columns = Math.max(1, (plot.right - plot.left) * zoom);
    const stepped = spec?.type === 'boolean' || spec?.type === 'enum';
    const trace = traceOf([this.recorder.recording], window, columns, stepped);
    this.#scroll.start(isSteady(trace, window) ? Infinity : now() + props.span / columns);
    this.#paths = pathsOf(trace, window, settings, plot);
    return this.#paths;
  }

  override dispose(): void {
    this.#scroll.stop();
    this.recorder.stop();
  }

  protected override settingsChanged(): void {
    this.#paths = undefined;
  }

  protected override readingChanged(): void {
    this.recorder.record(this.props.span);
    throttled(this.#retrace);
  }

  readonly #retrace = (): void => {
    this.#paths = undefined;
    this.repaintValue();
  };
}

function layOutSparkline(frame: Frame) {
  const { text, room, font } = aroundStrip(frame);
  const weight = Math.max(0.14 * font, 1 / frame.zoom);
  const plot = grow(room, -0.35 * font);
  // With no travel, a new number does not repaint the line.
  return { text, plot, weight, bounds: grow(plot, 2 * weight), travel: 0 };
}

function paintLine(
  context: CanvasRenderingContext2D,
  { instrument, layout, zoom, color }: ValuePaint<object, ReturnType<typeof layOutSparkline>>,
): void {
  const { plot, weight } = layout;
  const { gaps, limits, doubted, line, beyond, tip } = (instrument as Sparkline).pathsIn(
    plot,
    zoom,
  );
  const grey = color('line');
  paintShape(context, gaps, { fill: color('quality'), fillOpacity: 0.16 });
  paintShape(context, limits, {
    stroke: grey,
    width: 0.5 * weight,
    dashes: [2 * weight, 2 * weight],
  });
  paintShape(context, doubted, { stroke: grey, width: weight, dashes: [weight, weight] });
  // The past keeps its colour, whatever the present condition is.
  paintShape(context, line, { stroke: color('var(--cgi-value)'), width: weight, roundEnds: true });
  paintShape(context, beyond, { stroke: color('alarm'), width: 2.2 * weight, roundEnds: true });
  paintShape(context, tip, { stroke: color('value'), width: 3.5 * weight, roundEnds: true });
}

/** Once nothing but one steady value, or one gap, is in view, time changes nothing. */
function isSteady({ times, values, uncertain }: Trace, { from }: Window): boolean {
  if (values.every((value) => value === null)) return true;
  return (
    times[0]! <= from &&
    values.every((value, i) => value === values[0] && uncertain[i] === uncertain[0])
  );
}
