// The curves beyond the two that instruments need.
import { type Easing, easings } from '../../core/easing.js';

function cubicBezier(x1 = NaN, y1 = NaN, x2 = NaN, y2 = NaN): Easing | undefined {
  if (!(Math.min(x1, x2) >= 0 && Math.max(x1, x2) <= 1 && Number.isFinite(y1 + y2))) return;
  const along = (a: number, b: number, t: number) =>
    3 * t * (1 - t) * (a * (1 - t) + b * t) + t ** 3;
  return (time) => {
    let t = 0.5;
    for (let step = 0.25; step > 1e-7; step /= 2) t += along(x1, x2, t) < time ? step : -step;
    return along(y1, y2, t);
  };
}

/** A damped mass, let go at rest. It is within a thousandth of its goal when the time is up. */
function spring(bounce = 0.4): Easing | undefined {
  if (!(bounce >= 0 && bounce < 1)) return undefined;
  const decay = 9.5;
  const frequency = decay * Math.sqrt(1 / (1 - bounce) ** 2 - 1) || 1e-6;
  return (time) => {
    const swing = Math.cos(frequency * time) + (decay / frequency) * Math.sin(frequency * time);
    return 1 - Math.exp(-decay * time) * swing;
  };
}

const steps = (count = 1): Easing | undefined =>
  Number.isInteger(count) && count > 0 ? (time) => Math.floor(time * count) / count : undefined;

easings
  .set('ease', () => cubicBezier(0.25, 0.1, 0.25, 1))
  .set('ease-in', () => (time) => time ** 3)
  .set('ease-in-out', () => cubicBezier(0.65, 0, 0.35, 1))
  .set('cubic-bezier', cubicBezier)
  .set('spring', spring)
  .set('steps', steps);
