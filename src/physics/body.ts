import { Behavior, defineRepresentation, type SceneNode } from '../entries/core.js';
import { Rigid } from './rigid.js';
import { Simulation } from './simulation.js';

const represented = new Set<string>();

/** Any kind of node can have a body, an author's own too. */
function rigidOf(node: SceneNode): Rigid {
  if (!represented.has(node.kind)) {
    represented.add(node.kind);
    defineRepresentation(
      'physics',
      node.constructor as typeof SceneNode,
      (each) => new Rigid(each),
    );
  }
  return node.representation<Rigid>('physics')!;
}

export class BodyBehavior extends Behavior.with({
  name: 'Body',
  role: 'control',
  children: ['control'],
  category: 'Physics',
  description: 'Makes its node fall, collide and be pushed. It needs `cgi-elements/physics`.',
  properties: {
    motion: {
      type: 'enum',
      values: ['dynamic', 'fixed', 'kinematic'],
      default: 'dynamic',
      description:
        'A dynamic one falls. A kinematic one goes where its node does, and pushes others.',
    },
    mass: { type: 'number', default: 1, min: 1e-6, description: 'In kilograms.' },
    friction: { type: 'number', default: 0.7, min: 0, description: 'At 0, it slides like ice.' },
    bounce: { type: 'number', default: 0, min: 0, max: 1, description: 'At 1, it loses no speed.' },
    gravity: { type: 'number', default: 1, description: "A factor on the earth's." },
    sensor: { type: 'boolean', description: 'Tells of collisions, and stops nothing.' },
    beltSpeed: {
      type: 'number',
      default: 0,
      description:
        'Unless it is dynamic: carries what lies on it along its x axis, in metres a second.',
    },
  },
  outputs: ['collision', 'fallen'],
}) {
  override readonly marksNode = true;
  #joined: { rigid: Rigid; simulation: Simulation } | undefined;

  override validate(): string | undefined {
    const { node } = this;
    const { mode } = (node.scene?.root.props ?? {}) as { mode?: string };
    if (mode !== '3d' || !node.parent) return 'put it on a node of a <cgi-scene mode="3d">.';
    if (node.kind === 'part' && this.props.motion === 'dynamic')
      return 'motion: a part is held by its model. Make it kinematic.';
    const first = node.behaviors.find((it) => it instanceof BodyBehavior);
    return (first ?? this) === this
      ? undefined
      : 'its node has a body already. Give that one more colliders.';
  }

  override init(): void {
    this.rebind();
  }

  override rebind(): void {
    const rigid = this.validate() ? undefined : rigidOf(this.node);
    if (rigid === this.#joined?.rigid) return rigid?.suspect();
    this.dispose();
    if (!rigid) return;
    rigid.settings = this;
    this.#joined = { rigid, simulation: Simulation.of(this.node.scene!) };
    this.#joined.simulation.add(rigid);
  }

  override changed(name: string): void {
    if (name === 'motion') this.rebind();
    if (name === 'beltSpeed') this.#joined?.rigid.suspect();
    else this.#joined?.rigid.reshape();
  }

  /** A belt whose speed is in doubt stands still, and has a badge. */
  override drivesChanged(): void {
    super.drivesChanged();
    if (this.live) this.node.invalidate();
  }

  override dispose(): void {
    this.#joined?.simulation.delete(this.#joined.rigid);
    this.#joined = undefined;
    this.node.invalidate();
  }
}
