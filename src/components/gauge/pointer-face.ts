import { SceneNode } from '../../core/node.js';
import { Caption } from '../../nodes/caption.js';
import { Polyline } from '../../nodes/polyline.js';
import { Text } from '../../nodes/text.js';
import { token } from '../../nodes/tokens.js';
import type { Condition } from '../../kit/instrument/condition.js';
import { assign, captionFor, colorFor, type Face, set, Travel } from '../../kit/instrument/face.js';
import { Step } from '../../kit/instrument/step.js';
import type { Pointer } from './pointer.js';

/** Each is two units across, so that pointers differ by more than colour. */
const SHAPES = [
  [0, -1, 1, 1, -1, 1, 0, -1],
  [0, -1, 0.8, -0.2, 0.8, 1, -0.8, 1, -0.8, -0.2, 0, -1],
  [0, -1, 1, 1, 0, 0.2, -1, 1, 0, -1],
  [0, -1, 0.35, 0.4, 1, 0.4, 1, 1, -1, 1, -1, 0.4, -0.35, 0.4, 0, -1],
];

const line = { dominantBaseline: 'central', fontWeight: '600' };

/** A further pointer, on the track of its gauge, and its line of the legend. */
export class PointerFace implements Face {
  readonly #arm = new SceneNode();
  readonly #marks = [0, 1].map(() => new Polyline({ strokeLinejoin: 'round' }));
  readonly #label = new Text({ ...line, fill: token('muted') });
  readonly #number = new Text({ ...line, textAnchor: 'end' });
  readonly #status = new Caption({ fontWeight: '600', textAnchor: 'end' });
  readonly #travel: Travel;
  #row = { left: 0, width: 0 };

  constructor(readonly pointer: Pointer) {
    const [onTrack, inLegend] = this.#marks as [Polyline, Polyline];
    pointer.body.append(
      this.#arm.append(onTrack),
      inLegend,
      this.#label,
      this.#number,
      this.#status,
    );
    this.#travel = new Travel(pointer, set(this.#arm, 'rotation'));
    const withUnit = new Step((reading) =>
      reading.value === null ? reading : { ...reading, value: pointer.withUnit(reading.value) },
    );
    pointer.feed.append(withUnit.append(set(this.#number, 'text')));
  }

  layOut(): void {
    const { gauge, props } = this.pointer;
    const { layout } = gauge.face;
    if (!layout) return;
    const { centre, radius, captionFont: font, statusY, width } = layout;
    const index = gauge.members.indexOf(this.pointer);
    const [onTrack, inLegend] = this.#marks as [Polyline, Polyline];
    const shaped = (size: number) => ({
      points: SHAPES[index % SHAPES.length]!.map((length) => length * size),
      strokeWidth: 0.25 * size,
    });
    const y = statusY + 1.2 * font * (index + 1);
    const room = Math.min(0.96 * width, 17 * font);
    const left = (width - room) / 2;
    this.#row = { left: left + 1.2 * font, width: room - 1.2 * font };
    this.#travel.between(gauge.props.startAngle, gauge.props.endAngle);
    assign(this.#arm, { ...centre });
    assign(onTrack, { ...shaped(Math.max(0.075 * radius, 0.3 * font)), y: -0.97 * radius });
    assign(inLegend, { ...shaped(0.36 * font), x: left + 0.45 * font, y });
    assign(this.#label, { y, text: props.label, fontSize: font, minFontSize: 0.85 * font });
    for (const node of [this.#number, this.#status]) assign(node, { y, fontSize: font });
  }

  show(condition: Condition): void {
    const { left, width } = this.#row;
    const sure = condition.quality === 'good';
    const [label, number] = condition.statuses.length ? [0.3, 0.57] : [0.55, 1];
    const calm = sure && !condition.statuses.length;
    const color = calm ? this.pointer.props.color : colorFor(condition, 'ink', 'line');
    const look = { fill: sure ? color : token('surface'), stroke: sure ? token('surface') : color };
    for (const mark of this.#marks) assign(mark, look);
    assign(this.#label, { x: left, maxWidth: (label - 0.02) * width });
    assign(this.#number, {
      x: left + number * width,
      maxWidth: (number - label) * width,
      fill: colorFor(condition, 'ink', 'muted'),
    });
    assign(this.#status, {
      ...captionFor(condition, false),
      x: left + width,
      maxWidth: 0.41 * width,
    });
  }
}
