import { InterpolateBehavior } from '../../behaviors/value/interpolate.js';
import { SceneNode } from '../../core/node.js';
import { NO_DATA, readingOf } from '../../core/reading.js';
import { translate } from '../../i18n/wording.js';
import { LIMITS } from '../../data/tags/tag-spec.js';
import { Arc } from '../../nodes/arc.js';
import { polar } from '../../nodes/polar.js';
import { Polyline } from '../../nodes/polyline.js';
import { Scale } from '../../nodes/scale.js';
import { Text } from '../../nodes/text.js';
import { token } from '../../nodes/tokens.js';
import '../../render/canvas/painters/arc.js';
import '../../render/canvas/painters/polyline.js';
import '../../render/canvas/painters/scale.js';
import { bandOf, type Condition, levelOf } from '../../kit/instrument/condition.js';
import {
  assign,
  colorFor,
  type Face,
  type Frame,
  set,
  showLimit,
} from '../../kit/instrument/face.js';
import { Lettering } from '../../kit/instrument/lettering.js';
import { fontFor, fullLine } from '../../kit/instrument/slots.js';
import { Step } from '../../kit/instrument/step.js';
import type { Compass } from './compass.js';

const CIRCLE = { startAngle: 0, endAngle: 360 };
/** In radii of the ring. */
const OUTSIDE = 1.24;

export class CompassFace implements Face {
  readonly #hub = new SceneNode();
  readonly #card = new SceneNode();
  readonly #ring = new Arc({ ...CIRCLE, stroke: token('track') });
  readonly #ticks = new Scale({
    ...CIRCLE,
    min: 0,
    max: 360,
    step: 30,
    minor: 3,
    radius: 1,
    labels: 'none',
  });
  readonly #points = [...'NESW'].map(
    () => new Text({ textAnchor: 'middle', dominantBaseline: 'central', fontWeight: '600' }),
  );
  readonly #limits = LIMITS.map(() => new Arc());
  readonly #setpoint = new Polyline({ fill: token('ink'), stroke: 'none' });
  readonly #pointer = new Polyline({ strokeLinejoin: 'round' });
  readonly #ease = new InterpolateBehavior({ wrap: 360 });
  readonly #lettering: Lettering;
  #dash = 0;

  constructor(readonly compass: Compass) {
    this.#card.append(this.#ticks, ...this.#points, ...this.#limits, this.#setpoint);
    compass.body.append(this.#hub.append(this.#ring, this.#card, this.#pointer));
    this.#lettering = new Lettering(compass);
    const direction = new Step((reading) => (reading.range ? NO_DATA : reading));
    const turn = (node: SceneNode, variant: string, sign: number) =>
      new Step((reading) => {
        const { value } = reading;
        if (compass.props.variant === variant) return { ...reading, value: value && sign * +value };
        // A card that does not turn is always there. A pointer that does not, only with a direction.
        return value === null && variant === 'pointer' ? reading : readingOf(0);
      }).append(set(node, 'rotation'));
    compass.feed.append(
      direction.append(
        this.#ease.append(turn(this.#pointer, 'pointer', 1), turn(this.#card, 'card', -1)),
      ),
    );
  }

  layOut(frame: Frame): void {
    const { width, height, zoom } = frame;
    const { props, settings, lang, firstAngle: start } = this.compass;
    const font = fontFor(frame, Math.min(width, height) / 200, 8);
    const [top, bottom] = [props.label ? 1.35 * font : 0.2 * font, height - 1.35 * font];
    const radius = Math.max(1e-3, Math.min(width, bottom - top) / 2 / OUTSIDE);
    const y = (top + bottom) / 2;
    const lettered = radius * zoom >= 40;
    const inRadii = (...shares: number[]) => shares.map((share) => share * radius);
    this.#dash = Math.max(0.037 * radius, 1.5 / zoom);
    this.#ease.set('duration', props.ease);

    assign(this.#hub, { x: width / 2, y });
    assign(this.#ring, { radius, strokeWidth: 0.12 * radius });
    assign(this.#ticks, {
      radius: 0.92 * radius,
      tickLength: 0.08 * radius,
      strokeWidth: Math.max(0.016 * radius, 1 / zoom),
      step: lettered ? 30 : 90,
      minor: lettered ? 3 : 1,
    });
    this.#points.forEach((point, i) =>
      assign(point, {
        ...polar((lettered ? 0.7 : 0.62) * radius, 90 * i),
        text: translate('NESW'[i]!, lang),
        hidden: !lettered && (i > 0 || props.variant !== 'card'),
        rotation: props.variant === 'card' ? 90 * i : 0,
        fontSize: (lettered ? 0.2 : 0.36) * radius,
        maxWidth: 0.34 * radius,
        fill: token(i ? 'muted' : 'ink'),
      }),
    );
    for (const [i, limit] of LIMITS.entries()) {
      const [from = 0, to = 0] = bandOf(limit, { ...settings, min: start, max: start + 360 });
      const strokeWidth = (levelOf(limit) === 'alarm' ? 0.056 : 0.03) * radius;
      assign(this.#limits[i]!, {
        radius: 1.12 * radius,
        startAngle: start + 360 * from,
        endAngle: start + 360 * to,
        strokeWidth,
      });
    }
    assign(this.#setpoint, {
      hidden: settings.setpoint === undefined,
      rotation: settings.setpoint,
      points: inRadii(0, -1.11, 0.065, -1.23, -0.065, -1.23),
    });
    assign(this.#pointer, {
      points: inRadii(0, -1.1, 0.13, -0.81, 0, -0.87, -0.13, -0.81, 0, -1.1),
      strokeWidth: Math.max(0.03 * radius, 1 / zoom),
    });

    const size = (lettered ? 0.42 : 0.6) * radius;
    const room = (lettered ? 1.1 : 1.45) * radius;
    this.#lettering.place(frame, {
      label: fullLine(frame, y - OUTSIDE * radius - 0.65 * font, font),
      value: { left: (width - room) / 2, width: room, y, size, align: 'middle' },
      status: fullLine(frame, y + OUTSIDE * radius + 0.65 * font, font),
    });
  }

  show(condition: Condition): void {
    const { quality } = condition;
    const color = colorFor(condition, 'value', 'line');
    const hatched = quality !== 'good' && quality !== 'no-data';
    assign(this.#pointer, { stroke: color, fill: quality === 'good' ? color : token('surface') });
    this.#ring.set('strokeDasharray', hatched ? [this.#dash, this.#dash] : undefined);
    showLimit(this.#limits, condition);
    this.#lettering.show(condition);
  }
}
