import { SceneNode } from '../../core/node.js';
import { Path } from '../../nodes/path.js';
import { token } from '../../nodes/tokens.js';
import '../../render/canvas/painters/path.js';
import type { Condition } from '../../kit/instrument/condition.js';
import { assign, type Frame } from '../../kit/instrument/face.js';
import { fontFor, type Slot } from '../../kit/instrument/slots.js';
import type { LookName } from '../../kit/state/look-names.js';
import { SIGNS } from '../../kit/state/signs.js';
import { type Spot, StateFace } from '../../kit/state/state-face.js';
import type { Lamp } from './lamp.js';

const rounded = { fill: 'none', strokeLinecap: 'round', strokeLinejoin: 'round' };

/** The codes are those of OPC UA's DeviceHealthEnumeration. */
const NE107 = [
  'Good',
  'Failure',
  'Function check',
  'Out of specification',
  'Maintenance required',
].map((name, code) => ({ name, code: `${code}` }));

export class LampFace extends StateFace<Lamp> {
  readonly #sign = new SceneNode();
  readonly #plate = new Path({ strokeLinejoin: 'round', strokeWidth: 6 });
  readonly #glyph = new Path({ ...rounded, strokeWidth: 9 });
  readonly #icon = new Path({ ...rounded, x: -48, y: -48, scale: 4 });

  constructor(lamp: Lamp) {
    super(lamp, () => ({
      words: ['Off', 'On'],
      onLook: lamp.props.look,
      states: lamp.props.variant === 'ne107' ? NE107 : undefined,
    }));
    lamp.body.append(this.#sign.append(this.#plate, this.#glyph, this.#icon));
  }

  layOut(frame: Frame): void {
    const wide = frame.width >= 2 * frame.height;
    const spot = this.instrument.props.iconOnly
      ? this.#bare(frame)
      : wide
        ? this.#row(frame)
        : this.stack(frame);
    assign(this.#sign, { ...spot });
  }

  protected draw(condition: Condition): void {
    const { quality, look, limit, level } = condition;
    const reached = limit && (level === 'alarm' ? 'fault' : 'warning');
    const name = reached ?? (look?.name as LookName | undefined) ?? 'unknown';
    const sign = SIGNS[name];
    const sure = quality === 'good';
    const filled = sure && !sign.hollow;
    const own = this.colorOf(condition, name === 'moving' || !sign.hollow);
    const color = (sure && !this.instrument.reader!.tint && sign.color) || own;
    const icon = look && this.instrument.props.icon;
    const dashes = sure ? undefined : [9, 8];
    assign(this.#plate, {
      hidden: !!icon,
      d: sign.plate,
      fill: filled ? color : 'none',
      stroke: filled && sign.ink ? token('line') : color,
      strokeWidth: filled && sign.ink ? 3 : 6,
      strokeDasharray: dashes,
    });
    assign(this.#glyph, {
      hidden: !!icon,
      // In doubt no plate is filled, so a dot tells what was on from what was off.
      d: sign.glyph ?? (filled || sign.hollow ? '' : 'M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0h14'),
      stroke: filled ? (sign.ink ?? token('surface')) : color,
    });
    // An icon that is off is thin and faint, as a telltale is.
    const off = name === 'off';
    assign(this.#icon, {
      d: icon,
      stroke: color,
      strokeWidth: off ? 1 : 2.2,
      opacity: off && sure ? 0.5 : 1,
      strokeDasharray: dashes && [0.1, off ? 2 : 3],
    });
  }

  #bare(frame: Frame): Spot {
    const { width, height } = frame;
    const size = fontFor(frame, height / 64, 4.5);
    const side = Math.min(width, height - 1.3 * size);
    this.lettering.place(frame, {
      status: { left: 0, width, y: height - 0.65 * size, size, align: 'middle' },
    });
    return { x: width / 2, y: (height - 1.3 * size) / 2, scale: side / 102 };
  }

  #row(frame: Frame): Spot {
    const { width, height } = frame;
    const font = fontFor(frame, height / 48, 2.8);
    const side = Math.min(0.66 * height, 2.6 * font);
    const left = side + 0.9 * font;
    const room = width - left - 0.1 * font;
    const line = (y: number, size: number, from = 0, to = 1): Slot => ({
      left: left + from * room,
      width: (to - from) * room,
      y: height / 2 + y * font,
      size: size * font,
      align: 'start',
    });
    const labelled = !!this.instrument.props.label;
    this.lettering.place(frame, {
      label: line(-0.7, 1),
      value: line(labelled ? 0.65 : 0, 1.25),
      status: labelled ? line(0.72, 1, 0.43) : line(0.72, 1),
      abnormal: { value: labelled ? line(0.65, 1.25, 0, 0.41) : line(-0.65, 1.25) },
    });
    const x = 0.2 * font + side / 2;
    return { x: this.lettering.rtl ? width - x : x, y: height / 2, scale: side / 100 };
  }
}
