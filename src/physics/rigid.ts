import type { Collider, RigidBody, World } from '@dimforge/rapier3d-compat';
import type { Object3D } from 'three';
import { Mesh, type Representation, type SceneNode } from '../entries/core.js';
import type { BodyBehavior } from './body.js';
import { ColliderBehavior, describeShape } from './collider.js';
import {
  moveTo,
  objectOf,
  PLACING,
  type Pose,
  poseOf,
  type Position,
  type Rotation,
} from './pose.js';
import type { Engine } from './rapier.js';

const SHAPING = /^(shape|width|height|depth|radius)$/;
const STILL = { x: 0, y: 0, z: 0 };
/** What has fallen this far below where it set out has left the scene, and would never come to rest. */
const BOTTOM = 100;

/** Stands for a node in the physics of its scene, as an object of three's does in the picture. */
export class Rigid implements Representation {
  /** Rapier's, once that has loaded. */
  body: RigidBody | undefined;
  /** The behavior that has given the node a body, while one has. */
  settings: BodyBehavior | undefined;
  onChange: (() => void) | undefined;
  colliders: Collider[] = [];
  /** True while the node follows the body, so that the body does not follow that. */
  following = false;
  #pose: Pose | undefined;
  #mustShape = true;
  #mustPlace = true;
  #gliding = false;

  constructor(readonly node: SceneNode) {}

  get moving(): boolean {
    const { body } = this;
    if (!body?.isEnabled()) return false;
    return body.isDynamic() ? !body.isSleeping() : this.#gliding || !!this.#beltSpeed;
  }

  changed(name: string): void {
    if (SHAPING.test(name)) this.reshape();
  }

  reshape(): void {
    this.#mustShape = true;
    this.onChange?.();
  }

  /** Something other than physics has moved it, or a node that holds it. */
  displace(): void {
    this.#mustPlace = true;
    this.onChange?.();
  }

  /**
   * Brings the body up to date with the node. Returns whether that changed anything.
   * @param seconds How long the coming steps take, in which a moved body gets to its place.
   */
  lead(engine: Engine, world: World, seconds: number): boolean {
    const object = objectOf(this.node);
    if (this.#gliding) this.#rest();
    if (!object || !(this.#mustPlace || this.#mustShape)) return false;
    const before = this.#pose;
    const pose = (this.#pose = poseOf(object));
    const body = (this.body ??= world.createRigidBody(engine.RigidBodyDesc.fixed()));
    const { motion, gravity } = this.settings!.props;
    // While a chain, an animation or an interactor has it, it goes where they say.
    const held = this.node.drives.some(({ name }) => PLACING.test(name));
    const falls = motion === 'dynamic' && !held;
    const glides = !falls && (motion !== 'fixed' || held);
    const { Dynamic, Fixed, KinematicVelocityBased } = engine.RigidBodyType;
    const wasGliding = body.isKinematic() && body.isEnabled();
    body.setBodyType(
      falls ? Dynamic : glides || this.#beltSpeed ? KinematicVelocityBased : Fixed,
      true,
    );
    body.setGravityScale(gravity, true);
    body.enableCcd(falls);
    body.setEnabled(this.#isKnown);
    if (this.#mustShape || pose.scale.distanceTo(before!.scale) > 1e-4)
      this.#shape(engine, world, pose);
    if (glides && wasGliding && this.#mustPlace) this.#glide(pose, seconds);
    else if (this.#mustPlace || !falls) this.#rest();
    // What a drag has moved stays where it is let go.
    if (motion === 'dynamic' && held) this.#write(object, pose.position, pose.rotation);
    this.#mustPlace = this.#mustShape = false;
    return true;
  }

  /** A belt moves only its surface, so after each step it is put back. */
  afterStep(): void {
    if (this.#beltSpeed && !this.#gliding && this.body?.isKinematic()) this.#rest();
  }

  /** Brings the node up to date with the body. Returns whether it has just fallen out of the scene. */
  follow(): boolean {
    const { body, node } = this;
    const object = objectOf(node);
    if (!body?.isDynamic() || !object || this.#mustPlace || !this.moving) return false;
    this.#write(object, body.translation(), body.rotation());
    const lost = body.translation().y < this.#pose!.position.y - BOTTOM;
    if (lost) body.setEnabled(false);
    return lost;
  }

  leave(world: World | undefined): void {
    if (this.body) world?.removeRigidBody(this.body);
    this.body = this.#pose = undefined;
    this.colliders = [];
    this.#mustPlace = this.#mustShape = true;
    this.#gliding = false;
  }

  get #beltSpeed(): number {
    const { settings } = this;
    const known = !settings?.drives.some(({ reading }) => reading.quality !== 'good');
    return known && settings?.props.motion !== 'dynamic' ? (settings?.props.beltSpeed ?? 0) : 0;
  }

  /** What has no place, or no size, takes no part. */
  get #isKnown(): boolean {
    let node: SceneNode | undefined = this.node;
    while (node && !node.blank) node = node.parent;
    return !node && !this.settings!.fault;
  }

  #write(...pose: [Object3D, Position, Rotation]): void {
    this.following = true;
    moveTo(this.node, ...pose);
    this.following = false;
  }

  #rest(): void {
    const [body, { position, rotation }] = [this.body!, this.#pose!];
    body.setTranslation(position, true);
    body.setRotation(rotation, true);
    body.setLinvel(position.clone().set(this.#beltSpeed, 0, 0).applyQuaternion(rotation), true);
    body.setAngvel(STILL, true);
    this.#gliding = false;
  }

  /** With a speed and not by a jump, so that it pushes and carries what it touches. */
  #glide({ position, rotation }: Pose, seconds: number): void {
    const body = this.body!;
    const turn = rotation.clone().multiply(rotation.clone().copy(body.rotation()).invert());
    const angle = 2 * Math.acos(Math.min(1, Math.abs(turn.w))) * (turn.w < 0 ? -1 : 1);
    body.setLinvel(position.clone().sub(body.translation()).divideScalar(seconds), true);
    body.setAngvel(
      position
        .clone()
        .copy(turn)
        .setLength(angle / seconds),
      true,
    );
    this.#gliding = true;
  }

  #shape(engine: Engine, world: World, { scale }: Pose): void {
    const { node } = this;
    const { props, children } = this.settings!;
    const given = children
      .filter((child) => child instanceof ColliderBehavior)
      .filter(({ live, fault }) => live && !fault);
    const shapes = given.length
      ? given.map(({ props: own }) =>
          describeShape(engine, own, scale)?.setTranslation(
            own.x * scale.x,
            own.y * scale.y,
            own.z * scale.z,
          ),
        )
      : [node instanceof Mesh ? describeShape(engine, node.props, scale) : undefined];
    const message =
      'its node has no shape that it can take. Put a behavior of type "collider" in it.';
    if (!shapes[0]) this.settings!.report({ code: 'missing-attribute', message });
    for (const collider of this.colliders) world.removeCollider(collider, true);
    this.colliders = shapes.flatMap((shape) => {
      shape
        ?.setMass(props.mass / shapes.length)
        .setFriction(props.friction)
        .setRestitution(props.bounce);
      shape?.setRestitutionCombineRule(engine.CoefficientCombineRule.Max).setSensor(props.sensor);
      shape?.setActiveEvents(engine.ActiveEvents.COLLISION_EVENTS);
      shape?.setActiveCollisionTypes(
        engine.ActiveCollisionTypes.ALL & ~engine.ActiveCollisionTypes.FIXED_FIXED,
      );
      return shape ? world.createCollider(shape, this.body) : [];
    });
  }
}
