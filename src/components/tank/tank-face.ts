import type { Condition } from '../../kit/instrument/condition.js';
import type { Face, Frame } from '../../kit/instrument/face.js';
import { Lettering } from '../../kit/instrument/lettering.js';
import { labelWidth, LANES, Rail } from '../../kit/instrument/rail.js';
import { fontFor, stacked } from '../../kit/instrument/slots.js';
import type { Tank } from './tank.js';

/** Each vessel's outline for a height and a width. x runs up from its bottom, and y across. */
const OUTLINES: Record<Tank['props']['variant'], (h: number, w: number) => string> = {
  flat: (h, w) => `M0 0H${h}V${w}H0Z`,
  open: (h, w) => `M${h} 0H0V${w}H${h}`,
  dished(h, w) {
    const dish = Math.min(0.2 * w, 0.2 * h);
    const head = `A${dish} ${w / 2} 0 0 1`;
    return `M${dish} 0H${h - dish}${head} ${h - dish} ${w}H${dish}${head} ${dish} 0Z`;
  },
  cone: (h, w) => `M0 ${0.42 * w}L${0.3 * h} 0H${h}V${w}H${0.3 * h}L0 ${0.58 * w}Z`,
  horizontal(h, w) {
    const dish = Math.min(0.3 * h, 0.25 * w);
    const head = `A${h / 2} ${dish} 0 0 1`;
    return `M0 ${dish}${head} ${h} ${dish}V${w - dish}${head} 0 ${w - dish}Z`;
  },
  sphere: (h, w) =>
    `M0 ${w / 2}A${h / 2} ${w / 2} 0 0 1 ${h} ${w / 2}A${h / 2} ${w / 2} 0 0 1 0 ${w / 2}Z`,
};

/** The most that a vessel's height may be, in its widths. */
const TALLEST: Partial<Record<string, number>> = { sphere: 1, horizontal: 0.62 };

export class TankFace implements Face {
  readonly #rail: Rail;
  readonly #lettering: Lettering;

  constructor(readonly tank: Tank) {
    this.#rail = new Rail(tank);
    this.#lettering = new Lettering(tank);
  }

  layOut(frame: Frame): void {
    const { width, height, zoom } = frame;
    const { variant } = this.tank.props;
    const font = fontFor(frame, Math.min(width / 160, height / 220, 1 + (height - 220) / 400));
    const { slots, room } = stacked(this.tank, frame, font, Math.min(2 * font, 0.18 * height));
    this.#lettering.place(frame, slots);
    const tallest = Math.max(1e-3, room.bottom - room.top - 2 * LANES.stop * font);
    const labels = (0.75 + 0.9 * labelWidth(this.tank)) * font;
    const scaled = labels < 0.3 * width && tallest > 4 * font;
    const [before, after] = [LANES.setpoint * font, scaled ? LANES.limits * font + labels : font];
    const widest = Math.max(1e-3, width - before - after - 0.4 * font);
    const length = Math.min(tallest, widest * (TALLEST[variant] ?? Infinity));
    const thickness = variant === 'sphere' ? length : widest;
    const x = Math.min((width - thickness) / 2, width - thickness - after);
    this.#rail.layOut({
      length,
      thickness,
      font,
      zoom,
      scaled,
      start: { x, y: (room.top + room.bottom + length) / 2 },
      direction: 'up',
      origin: 0,
      outline: OUTLINES[variant](length, thickness),
    });
  }

  show(condition: Condition): void {
    this.#rail.show(condition);
    this.#lettering.show(condition);
  }
}
