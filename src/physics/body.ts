import { Behavior, defineRepresentation, type SceneNode } from '../entries/core.js';
import { PhysicsBody } from './physics-body.js';
import { Simulation } from './simulation.js';

const represented = new Set<string>();

/**
 * Returns the physics representation of a node. It is defined on demand, because any kind of node
 * can have a body, including a user's own.
 */
function physicsBodyOf(node: SceneNode): PhysicsBody {
  if (!represented.has(node.kind)) {
    represented.add(node.kind);
    defineRepresentation(
      'physics',
      node.constructor as typeof SceneNode,
      (each) => new PhysicsBody(each),
    );
  }
  return node.representation<PhysicsBody>('physics')!;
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
        'A dynamic body falls. A kinematic body follows its node, and pushes other bodies.',
    },
    mass: { type: 'number', default: 1, min: 1e-6, description: 'In kilograms.' },
    friction: {
      type: 'number',
      default: 0.7,
      min: 0,
      description: 'At 0, the body slides freely.',
    },
    bounce: {
      type: 'number',
      default: 0,
      min: 0,
      max: 1,
      description: 'At 1, the body loses no speed in a collision.',
    },
    gravity: { type: 'number', default: 1, description: "A multiple of the earth's gravity." },
    sensor: {
      type: 'boolean',
      description: 'Reports collisions, but lets other bodies pass through.',
    },
    beltSpeed: {
      type: 'number',
      default: 0,
      description:
        'For a body that is not dynamic: moves the bodies on top of it along its x axis, in metres a second.',
    },
  },
  outputs: ['collision', 'fallen'],
}) {
  override readonly marksNode = true;
  #joined: { rigid: PhysicsBody; simulation: Simulation } | undefined;

  override validate(): string | undefined {
    const { node } = this;
    const { mode } = (node.scene?.root.props ?? {}) as { mode?: string };
    if (mode !== '3d' || !node.parent) return 'put the body on a node of a <cgi-scene mode="3d">.';
    if (node.kind === 'part' && this.props.motion === 'dynamic')
      return 'motion: a part of a model cannot be dynamic. Make it kinematic.';
    const first = node.behaviors.find((it) => it instanceof BodyBehavior);
    return (first ?? this) === this
      ? undefined
      : 'the node has a body already. Add more colliders to that body.';
  }

  override init(): void {
    this.rebind();
  }

  override rebind(): void {
    const rigid = this.validate() ? undefined : physicsBodyOf(this.node);
    if (rigid === this.#joined?.rigid) return rigid?.requestSync();
    this.dispose();
    if (!rigid) return;
    rigid.settings = this;
    this.#joined = { rigid, simulation: Simulation.of(this.node.scene!) };
    this.#joined.simulation.add(rigid);
  }

  override changed(name: string): void {
    if (name === 'motion') this.rebind();
    if (name === 'beltSpeed') this.#joined?.rigid.requestSync();
    else this.#joined?.rigid.reshape();
  }

  /** A belt whose speed reading is not good stops, and shows a badge. */
  override writersChanged(): void {
    super.writersChanged();
    if (this.live) this.node.invalidate();
  }

  override dispose(): void {
    this.#joined?.simulation.delete(this.#joined.rigid);
    this.#joined = undefined;
    this.node.invalidate();
  }
}
