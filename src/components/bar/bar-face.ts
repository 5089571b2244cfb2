import { token } from '../../nodes/tokens.js';
import type { Condition } from '../../kit/instrument/condition.js';
import type { Face, Frame } from '../../kit/instrument/face.js';
import { Lettering } from '../../kit/instrument/lettering.js';
import { labelWidth, LANES, Rail } from '../../kit/instrument/rail.js';
import { placeOn, shownIn } from '../../kit/instrument/settings.js';
import { aroundStrip, fontFor, stacked } from '../../kit/instrument/slots.js';
import type { Band } from '../../kit/instrument/zone.js';
import type { Bar } from './bar.js';

export class BarFace implements Face {
  readonly #rail: Rail;
  readonly #lettering: Lettering;

  constructor(readonly bar: Bar) {
    this.#rail = new Rail(bar);
    this.#lettering = new Lettering(bar);
  }

  layOut(frame: Frame): void {
    const { props, settings } = this.bar;
    const { variant } = props;
    const zero = variant === 'centre-zero' ? placeOn(settings, 0) : 0;
    this.#rail.layOut({
      ...(props.vertical ? this.#upright(frame) : this.#level(frame)),
      zoom: frame.zoom,
      origin: variant === 'indicator' ? undefined : zero,
      segments: variant === 'segments' ? props.segments : undefined,
      normal: variant === 'indicator' ? this.#normal() : undefined,
    });
  }

  show(condition: Condition): void {
    this.#rail.show(condition);
    this.#lettering.show(condition);
  }

  #normal(): Band | undefined {
    const { props, settings } = this.bar;
    const { lowWarning, lowAlarm, highWarning, highAlarm } = settings;
    const limits = [lowWarning ?? lowAlarm ?? -Infinity, highWarning ?? highAlarm ?? Infinity];
    const ends = props.normal?.map((end) => shownIn(settings, end)) ?? limits;
    const [from = 0, to = 0] = ends.map((end) => placeOn(settings, end));
    return ends.some(Number.isFinite) ? { from, to, color: token('value') } : undefined;
  }

  #upright(frame: Frame) {
    const { width, height } = frame;
    const font = fontFor(frame, Math.min(width / 110, height / 240));
    const { slots, room } = stacked(this.bar, frame, font, Math.min(1.9 * font, 0.2 * height));
    this.#lettering.place(frame, slots);
    const thickness = Math.min(1.5 * font, 0.25 * width);
    const labels = (0.75 + 0.9 * labelWidth(this.bar)) * font;
    const beside = (LANES.setpoint + LANES.limits) * font + thickness;
    const length = Math.max(1e-3, room.bottom - room.top - 2 * LANES.stop * font);
    const scaled = beside + labels <= width && length > 4 * font;
    const x = Math.min(
      (width - thickness) / 2,
      width - beside - (scaled ? labels : 0) + LANES.setpoint * font,
    );
    const start = { x, y: room.bottom - LANES.stop * font };
    return { start, direction: 'up', length, thickness, font, scaled } as const;
  }

  #level(frame: Frame) {
    const { width } = frame;
    const { slots, room, font } = aroundStrip(this.bar, frame);
    this.#lettering.place(frame, slots);
    const lanes = (LANES.setpoint + LANES.limits) * font;
    const thickness = Math.max(0.3 * font, Math.min(0.9 * font, room.bottom - room.top - lanes));
    const needed = lanes + thickness + LANES.scale * font;
    const scaled =
      room.bottom - room.top >= needed - 0.05 * font && room.right - room.left > 10 * font;
    const inset = Math.max(LANES.stop, scaled ? 0.48 * labelWidth(this.bar) : 0) * font;
    const top = (room.top + room.bottom - (scaled ? needed : lanes + thickness)) / 2;
    const { rtl } = this.#lettering;
    const start = {
      x: rtl ? width - room.left - inset : room.left + inset,
      y: top + LANES.setpoint * font,
    };
    const length = Math.max(1e-3, room.right - room.left - 2 * inset);
    return { start, direction: rtl ? 'left' : 'right', length, thickness, font, scaled } as const;
  }
}
