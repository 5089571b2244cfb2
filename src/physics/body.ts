import { Behavior, defineRepresentation, type SceneNode } from '../entries/core.js';
import { PhysicsBody } from './physics-body.js';
import { Simulation } from './simulation.js';

const representedKinds = new Set<string>();

/**
 * Returns the physics representation of a node. It is defined on demand, because any kind of node
 * can have a body, including a user's own.
 */
function physicsBodyOf(node: SceneNode): PhysicsBody {
  if (!representedKinds.has(node.kind)) {
    representedKinds.add(node.kind);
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
  dimension: '3d',
  description:
    'Makes the node fall, collide and be pushed. This behavior needs `cgi-elements/physics`.',
  properties: {
    motion: {
      type: 'enum',
      values: ['dynamic', 'fixed', 'kinematic'],
      default: 'dynamic',
      description:
        'A dynamic body falls. A kinematic body follows its node, and pushes other bodies.',
    },
    mass: { type: 'number', default: 1, min: 1e-6, description: 'The mass in kilograms.' },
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
        'For a body that is not dynamic: the speed at which the body carries other bodies along its x axis, in metres a second.',
    },
  },
  outputs: ['collision', 'fallen'],
}) {
  override readonly marksNode = true;
  #attached: { physicsBody: PhysicsBody; simulation: Simulation } | undefined;

  override validate(): string | undefined {
    const { node } = this;
    const { mode } = (node.scene?.root.props ?? {}) as { mode?: string };
    if (mode !== '3d' || !node.parent) return 'put the body on a node of a <cgi-scene mode="3d">.';
    if (node.kind === 'part' && this.props.motion === 'dynamic')
      return 'motion: a part of a model cannot be dynamic. Make it kinematic.';
    const first = node.behaviors.find((behavior) => behavior instanceof BodyBehavior);
    return (first ?? this) === this
      ? undefined
      : 'the node has a body already. Add more colliders to that body.';
  }

  override init(): void {
    this.rebind();
  }

  override rebind(): void {
    const physicsBody = this.validate() ? undefined : physicsBodyOf(this.node);
    if (physicsBody === this.#attached?.physicsBody) return physicsBody?.requestSync();
    this.dispose();
    if (!physicsBody) return;
    physicsBody.settings = this;
    this.#attached = { physicsBody, simulation: Simulation.of(this.node.scene!) };
    this.#attached.simulation.add(physicsBody);
  }

  override changed(name: string): void {
    if (name === 'motion') this.rebind();
    if (name === 'beltSpeed') this.#attached?.physicsBody.requestSync();
    else this.#attached?.physicsBody.reshape();
  }

  /** A belt whose speed reading is not good stops, and shows a badge. */
  override writersChanged(): void {
    super.writersChanged();
    if (this.live) this.node.invalidate();
  }

  override dispose(): void {
    this.#attached?.simulation.delete(this.#attached.physicsBody);
    this.#attached = undefined;
    this.node.invalidate();
  }
}
