import { SceneNode } from '../../core/node.js';
import { Path } from '../../nodes/path.js';
import { Rect } from '../../nodes/rect.js';
import { token } from '../../nodes/tokens.js';
import '../../render/canvas/painters/path.js';
import '../../render/canvas/painters/rect.js';
import type { Condition } from '../../kit/instrument/condition.js';
import { assign, type Frame } from '../../kit/instrument/face.js';
import { TURNS } from '../../kit/instrument/turns.js';
import type { LookName } from '../../kit/state/look-names.js';
import { SIGNS } from '../../kit/state/signs.js';
import { StateFace } from '../../kit/state/state-face.js';
import { DRAWINGS } from './drawings.js';
import { Motion } from './motion.js';
import type { Machine } from './symbols.js';

const rounded = { strokeLinecap: 'round', strokeLinejoin: 'round' };

/** On is filled, off is hollow, moving is half filled, and all else bears a sign. */
export class MachineFace extends StateFace<Machine> {
  readonly #spot = new SceneNode();
  readonly #turned = new SceneNode();
  readonly #fittings = new Path({
    ...rounded,
    fill: token('track'),
    stroke: token('line'),
    strokeWidth: 3,
  });
  readonly #body = new Path({ strokeLinejoin: 'round', strokeWidth: 4.5 });
  readonly #half = new Path({ fill: 'none', clip: true });
  readonly #halfFill = new Rect({ x: -50, y: -50, width: 50, height: 100 });
  readonly #lines = new Path({ ...rounded, fill: 'none', strokeWidth: 4.5 });
  readonly #sign = new Path({ strokeLinejoin: 'round', stroke: token('surface'), strokeWidth: 8 });
  readonly #glyph = new Path({ ...rounded, fill: 'none', strokeWidth: 11 });
  readonly #motion = new Motion((seconds) => this.#lines.set('rotation', 240 * seconds));

  constructor(machine: Machine) {
    super(machine, () => ({
      words: machine.kind === 'valve' ? ['Closed', 'Open'] : ['Stopped', 'Running'],
    }));
    this.#turned.append(this.#fittings, this.#body, this.#half.append(this.#halfFill), this.#lines);
    machine.body.append(
      this.#spot.append(this.#turned, this.#sign.append(this.#glyph)),
      this.#motion,
    );
  }

  layOut(frame: Frame): void {
    assign(this.#spot, { ...this.stack(frame) });
    assign(this.#turned, TURNS[this.instrument.props.direction]);
  }

  protected draw(condition: Condition): void {
    const { kind, props } = this.instrument;
    const { fittings, body, lines, rotor, shut } = DRAWINGS[kind]!;
    const name = (condition.look?.name as LookName | undefined) ?? 'unknown';
    const sure = condition.quality === 'good';
    const [on, moving] = [name === 'on', name === 'moving'];
    const signed = !on && !moving && name !== 'off';
    const color = this.colorOf(condition, on || moving);
    const turning = on && sure && props.animated && !!rotor;

    this.#fittings.set('d', fittings);
    assign(this.#body, {
      d: body,
      fill: on ? color : token('surface'),
      fillOpacity: on && !sure ? 0.45 : 1,
      stroke: color,
      strokeDasharray: sure ? undefined : [7, 6],
    });
    assign(this.#half, { d: body, hidden: !moving });
    assign(this.#halfFill, { fill: color, fillOpacity: 0.45 });
    assign(this.#lines, {
      d: turning ? rotor : name === 'off' ? (shut ?? lines) : lines,
      hidden: signed,
      stroke: on && sure ? token('surface') : color,
      ...(!turning && { rotation: 0 }),
    });
    this.#motion.want(turning);

    const sign = SIGNS[name];
    const fill = name === 'unknown' ? token('quality') : (sure && sign.color) || color;
    assign(this.#sign, { hidden: !signed, d: sign.plate, fill, scale: 0.56 });
    assign(this.#glyph, { d: sign.glyph, stroke: (sure && sign.ink) || token('surface') });
  }
}
