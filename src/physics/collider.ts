import type { ColliderDesc } from '@dimforge/rapier3d-compat';
import { Behavior, Mesh } from '../entries/core.js';
import type { BodyBehavior } from './body.js';
import type { Position } from './pose.js';
import type { Engine } from './rapier.js';

type Shape = Pick<Mesh['props'], 'shape' | 'width' | 'height' | 'depth' | 'radius'>;

/** Rapier needs every shape to have some thickness, even a plane. */
const MIN_THICKNESS = 1e-3;

export class ColliderBehavior extends Behavior.with({
  name: 'Collider',
  role: 'control',
  parents: ['Body'],
  children: [],
  category: 'Physics',
  dimension: '3d',
  description: 'One shape of a body. A body with no collider takes the shape of its mesh.',
  properties: {
    shape: {
      type: 'enum',
      values: ['box', 'sphere', 'cylinder', 'cone', 'capsule'],
      default: 'box',
      description: 'The shape, with the same meaning as the shape of a mesh.',
    },
    width: { type: 'length', default: 1, min: 0, description: 'The size of a box along x.' },
    height: {
      type: 'length',
      default: 1,
      min: 0,
      description: 'The size along y, for all shapes except a sphere.',
    },
    depth: { type: 'length', default: 1, min: 0, description: 'The size of a box along z.' },
    radius: { type: 'length', default: 0.5, min: 0, description: 'The radius of a round shape.' },
    x: { type: 'length', default: 0, description: "The centre, in the node's coordinates." },
    y: { type: 'length', default: 0, description: "The centre, in the node's coordinates." },
    z: { type: 'length', default: 0, description: "The centre, in the node's coordinates." },
  },
}) {
  /** The body that was last notified of this collider. */
  #body: Behavior | undefined;

  override init(): void {
    this.changed();
  }

  override rebind(): void {
    if (this.parent === this.#body) return;
    this.#body?.changed?.('colliders');
    this.changed();
  }

  override changed(): void {
    this.#body = this.parent;
    this.#body?.changed?.('colliders');
  }

  override dispose(): void {
    this.changed();
  }
}

/**
 * Rapier's shapes cannot be scaled, so each shape is created at the size that it has in the scene.
 */
function describeShape(
  { ColliderDesc }: Engine,
  { shape, width, height, depth = 1, radius }: Shape,
  scale: Position,
): ColliderDesc | undefined {
  const scaled = (length: number, ...factors: number[]) =>
    Math.max(MIN_THICKNESS, length * Math.max(...factors.map(Math.abs)));
  const halfHeight = scaled(height / 2, scale.y);
  const scaledRadius = scaled(radius, scale.x, scale.z);
  switch (shape) {
    case 'box':
    case 'plane':
      return ColliderDesc.cuboid(
        scaled(width / 2, scale.x),
        halfHeight,
        scaled(shape === 'box' ? depth / 2 : 0, scale.z),
      );
    case 'sphere':
      return ColliderDesc.ball(scaled(radius, scale.x, scale.y, scale.z));
    case 'capsule':
      return ColliderDesc.capsule(Math.max(MIN_THICKNESS, halfHeight - scaledRadius), scaledRadius);
    case 'torus':
      return undefined;
    default:
      return ColliderDesc[shape](halfHeight, scaledRadius);
  }
}

const NO_SHAPE = {
  code: 'missing-attribute',
  message:
    'the node has no shape that a body can use. Put a behavior of type "collider" in the body.',
} as const;

/** The shapes of a body's colliders. A body with no collider uses the shape of its mesh. */
export function shapesOf(body: BodyBehavior, engine: Engine, scale: Position): ColliderDesc[] {
  const { node, children, props } = body;
  const colliders = children
    .filter((child) => child instanceof ColliderBehavior)
    .filter(({ live, fault }) => live && !fault);
  const shapes = colliders.map(({ props: collider }) =>
    describeShape(engine, collider, scale)!.setTranslation(
      collider.x * scale.x,
      collider.y * scale.y,
      collider.z * scale.z,
    ),
  );
  const meshShape =
    !shapes.length && node instanceof Mesh && describeShape(engine, node.props, scale);
  if (meshShape) shapes.push(meshShape);
  if (!shapes.length) body.report(NO_SHAPE);
  return shapes.map((shape) =>
    shape
      .setMass(props.mass / shapes.length)
      .setFriction(props.friction)
      .setRestitution(props.bounce)
      .setRestitutionCombineRule(engine.CoefficientCombineRule.Max)
      .setSensor(props.sensor)
      .setActiveEvents(engine.ActiveEvents.COLLISION_EVENTS)
      .setActiveCollisionTypes(engine.ActiveCollisionTypes.ALL),
  );
}
