import type { Point } from '../../nodes/box.js';
import { Path } from '../../nodes/path.js';
import { Polyline } from '../../nodes/polyline.js';
import { token } from '../../nodes/tokens.js';
import '../../render/canvas/painters/path.js';
import '../../render/canvas/painters/polyline.js';
import type { Condition } from '../../kit/instrument/condition.js';
import { assign, type Frame } from '../../kit/instrument/face.js';
import { fontFor, type Slot } from '../../kit/instrument/slots.js';
import { StateFace } from '../../kit/state/state-face.js';
import { Motion } from './motion.js';
import type { Pipe } from './symbols.js';

/** From one arrow to the next, in diameters. */
const PITCH = 3.2;
const MOST_ARROWS = 200;

/** Flow fills it and shows arrows. With none it is hollow, and in doubt it is broken. */
export class PipeFace extends StateFace<Pipe> {
  readonly #wall = new Polyline({ strokeLinejoin: 'round' });
  readonly #bore = new Polyline({ strokeLinejoin: 'round' });
  readonly #marks = new Path({ fill: 'none', strokeLinecap: 'round', strokeLinejoin: 'round' });
  readonly #motion = new Motion((seconds) => this.#mark(seconds % 1));
  #corners: Point[] = [];
  #diameter = 0;

  constructor(pipe: Pipe) {
    super(pipe, () => ({ words: ['No flow', 'Flowing'] }));
    pipe.body.setParts([this.#wall, this.#bore, this.#marks, ...pipe.body.parts, this.#motion]);
  }

  layOut(frame: Frame): void {
    const { points, diameter, direction } = this.instrument.props;
    const upright = direction === 'up' || direction === 'down';
    const { width, height } = frame;
    const scale = Math.min(upright ? width / 130 : height / 72, 1.6);
    const font = points ? fontFor({ ...frame, height: Infinity }, 1) : fontFor(frame, scale, 5.2);
    this.#diameter = diameter ?? 0.85 * font;
    const across = upright
      ? [this.#diameter, 0, this.#diameter, height]
      : [0, 0.4 * height, width, 0.4 * height];
    const line = points ?? across;
    const corners = line.flatMap((x, i) => (i % 2 ? [] : { x, y: line[i + 1] ?? 0 }));
    this.#corners =
      !points && (direction === 'left' || direction === 'up') ? corners.reverse() : corners;
    assign(this.#wall, { points: line, strokeWidth: this.#diameter });
    assign(this.#bore, { points: line, strokeWidth: 0.66 * this.#diameter });
    this.#marks.set('strokeWidth', 0.16 * this.#diameter);
    this.#letter(frame, font);
  }

  protected draw(condition: Condition): void {
    const name = condition.look?.name;
    const sure = condition.quality === 'good';
    const filled = name === 'on' && sure;
    const color = this.colorOf(condition, name === 'on' || name === 'moving');
    const dashes = sure ? undefined : [0.7 * this.#diameter, 0.35 * this.#diameter];
    assign(this.#wall, { stroke: color, strokeDasharray: dashes });
    this.#bore.set('stroke', filled ? color : token('surface'));
    this.#marks.set('stroke', filled ? token('surface') : color);
    this.#mark(0.5);
    this.#motion.want(filled && this.instrument.props.animated);
  }

  /** Text goes beside the middle of the longest run. */
  #letter(frame: Frame, font: number): void {
    const { props } = this.instrument;
    const [run] = this.#runs().sort((a, b) => b.length - a.length);
    if (!run) return;
    const [x, y] = [run.from.x + (run.dx * run.length) / 2, run.from.y + (run.dy * run.length) / 2];
    const upright = Math.abs(run.dy) > Math.abs(run.dx);
    const clear = this.#diameter / 2;
    const left = x + clear + 0.4 * font;
    const width = props.points ? 10 * font : upright ? frame.width - left : 0.96 * frame.width;
    const row = (offset: number): Slot => {
      const at = upright ? left : x - width / 2;
      // A drawing is not mirrored on a right-to-left page, so this undoes what is done to text.
      const { rtl } = this.lettering;
      return {
        left: rtl ? frame.width - at - width : at,
        width,
        y: y + offset * font + (upright ? -0.2 * font : Math.sign(offset) * clear),
        size: font,
        align: upright ? (rtl ? 'end' : 'start') : 'middle',
      };
    };
    const quiet = props.iconOnly;
    this.lettering.place(frame, {
      label: quiet ? undefined : row(-0.85),
      value: quiet ? undefined : row(upright ? 0.4 : 0.85),
      status: row(quiet ? 0.85 : upright ? 1.65 : 2.1),
    });
  }

  #runs() {
    return this.#corners.slice(1).map((to, i) => {
      const from = this.#corners[i]!;
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      return { from, length, dx: (to.x - from.x) / length, dy: (to.y - from.y) / length };
    });
  }

  /** Arrows while it flows or is about to, and crosses in a fault. */
  #mark(phase: number): void {
    const { condition, reading } = this.instrument;
    const { name, level } = condition.look ?? {};
    const way = Number(reading.value) < 0 ? -1 : 1;
    const arrows = name === 'on' || name === 'moving';
    const size = 0.24 * this.#diameter;
    let d = '';
    for (const { from, length, dx, dy } of arrows || level ? this.#runs() : []) {
      const count = Math.min(
        MOST_ARROWS,
        Math.max(1, Math.round(length / (PITCH * this.#diameter))),
      );
      for (let i = 0; i < count && length > 6 * size; i++) {
        const along = (length * (i + (way > 0 ? phase : 1 - phase))) / count;
        if (along < 2 * size || along > length - 2 * size) continue;
        const at = (ahead: number, aside: number) =>
          `${from.x + dx * (along + way * ahead * size) - dy * aside * size} ${from.y + dy * (along + way * ahead * size) + dx * aside * size}`;
        d += arrows
          ? `M${at(-0.5, -1)}L${at(0.5, 0)}L${at(-0.5, 1)}`
          : `M${at(-1, -1)}L${at(1, 1)}M${at(-1, 1)}L${at(1, -1)}`;
      }
    }
    this.#marks.set('d', d);
  }
}
