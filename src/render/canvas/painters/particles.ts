import { Particles } from '../../../data/particles.js';
import { box, grow } from '../../../nodes/box.js';
import { forEachParticle, particleBounds } from '../../particle-paths.js';
import { type Context, definePainter } from '../drawing.js';

const DEFAULT_LENGTH = 100;
/** The width of a doubtful particle's outline, in CSS pixels. */
const OUTLINE = 1;
/** In CSS pixels. Smaller particles are painted as squares, which look the same and cost less. */
const MAX_SQUARE_SIZE = 4;
/** Gives a square the area of its circle. */
const SQUARE_SCALE = Math.sqrt(Math.PI) / 2;

const OPACITY_BY_AGE = {
  spray: (age: number) => 1 - age ** 4,
  steam: (age: number) => 0.4 * (1 - age * age),
  bulk: () => 1,
};

let drawings = 0;

definePainter(Particles, (node, theme) => {
  const settings = node.settings(DEFAULT_LENGTH);
  const { shownCount, phase, isDoubtful } = node;
  const { min, max } = particleBounds(settings);
  const color = theme.color(settings.color);
  const lineWidth = OUTLINE / theme.zoom;
  const isTiny = settings.size * theme.zoom <= MAX_SQUARE_SIZE;
  const paint = (context: Context) => {
    if (!color) return;
    const opacity = context.globalAlpha;
    const opacityAt = OPACITY_BY_AGE[settings.type];
    Object.assign(context, { fillStyle: color, strokeStyle: color, lineWidth });
    forEachParticle(settings, shownCount, phase, ({ x, y, radius, age }) => {
      if (!isDoubtful) context.globalAlpha = opacity * opacityAt(age);
      if (isTiny && !isDoubtful) {
        const half = SQUARE_SCALE * radius;
        return context.fillRect(x - half, -y - half, 2 * half, 2 * half);
      }
      context.beginPath();
      context.arc(x, -y, radius, 0, 2 * Math.PI);
      if (isDoubtful) context.stroke();
      else context.fill();
    });
    node.drawn();
  };
  drawings++;
  return {
    box: grow(box(min[0], -max[1], max[0], -min[1]), lineWidth),
    paint,
    covers: () => node.props.touchable,
    // A bitmap from the cache would replace `paint`, and so stop the particles.
    key: `${drawings}`,
  };
});
