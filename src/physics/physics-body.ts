import type { Collider, RigidBody, World } from '@dimforge/rapier3d-compat';
import type { Object3D } from 'three';
import { now, type Representation, type SceneNode } from '../entries/core.js';
import type { BodyBehavior } from './body.js';
import { shapesOf } from './collider.js';
import {
  isNear,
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
/**
 * In metres. A body that has fallen this far below its starting point has left the scene, and would
 * never come to rest.
 */
const BOTTOM = 100;
/**
 * In seconds. Readings arrive in steps, so a kinematic move takes as long as the time since the
 * previous move, up to this limit.
 */
const SLOWEST_MOVE = 0.5;
/** In metres. A smaller move is not visible. */
const VISIBLE = 1e-3;

const lineageOf = (node: SceneNode | undefined): SceneNode[] =>
  node ? [node, ...lineageOf(node.parent)] : [];

/**
 * Represents a node in the physics simulation, as a three.js object represents it in the picture.
 */
export class PhysicsBody implements Representation {
  /** Rapier's body, once Rapier has loaded. */
  body: RigidBody | undefined;
  /** The node's `body` behavior, while it has one. */
  settings: BodyBehavior | undefined;
  onChange: (() => void) | undefined;
  colliders: Collider[] = [];
  /**
   * True while the body's pose is written to the node, so that the change is not copied back to the
   * body.
   */
  isWritingNode = false;
  /** The last known pose of the node. */
  #pose: Pose | undefined;
  #lastVisiblePose: Pose | undefined;
  #fallen = false;
  /** A key of the body's settings. When it changes, the body is set up again. */
  #setUp = '';
  /** The number of frames in which the body will still be compared with its node. */
  #checks = 1;
  #mustShape = true;
  /** True if the node's own position was set, and not only the position of an ancestor. */
  #wasPositioned = false;
  /** Below this height, the body has fallen out of the scene. */
  #bottom = 0;
  #movedAt = -Infinity;
  /** While the body is moving towards its node: the seconds that remain. */
  #glide: number | undefined;

  constructor(readonly node: SceneNode) {}

  /** Whether the body still has to catch up with its node. */
  get busy(): boolean {
    return !!this.body && (this.#checks > 0 || this.#glide !== undefined);
  }

  /** Whether the simulation may move this body, or this body may move others. */
  get active(): boolean {
    const { body } = this;
    return !!body?.isEnabled() && (body.isDynamic() ? !body.isSleeping() : !!this.beltSpeed);
  }

  /** Whether the body has moved a visible distance since this method last returned true. */
  hasMovedVisibly(): boolean {
    const [pose, before] = [this.#pose, this.#lastVisiblePose];
    if (!pose || (before && isNear(before, pose, VISIBLE))) return false;
    this.#lastVisiblePose = pose;
    return true;
  }

  /** Whether the node is on the current screen. */
  get present(): boolean {
    return !lineageOf(this.node).some(({ kind, props }) => kind === 'view' && props.hidden);
  }

  /** Whether the node's position or size is unknown. */
  get blank(): boolean {
    return this.present && lineageOf(this.node).some(({ blank }) => blank);
  }

  get beltSpeed(): number {
    const { props, writers } = this.settings!;
    const known = writers.every(({ reading }) => reading.quality === 'good');
    return known && props.motion !== 'dynamic' ? props.beltSpeed : 0;
  }

  changed(name: string): void {
    if (SHAPING.test(name)) this.reshape();
    else if (PLACING.test(name) && !this.isWritingNode) this.#wasPositioned = true;
  }

  reshape(): void {
    this.#mustShape = true;
    this.requestSync();
  }

  /**
   * Called when the node may have moved. The next two frames check, because a clip moves nothing
   * until it is drawn.
   */
  requestSync(): void {
    this.#checks = 2;
    this.onChange?.();
  }

  /**
   * Brings the body up to date with the node. Returns whether that changed anything.
   * @param seconds How long the coming steps take.
   */
  syncBody(engine: Engine, world: World, seconds: number): boolean {
    const object = objectOf(this.node);
    const changed = !!object && this.#checks > 0 && this.#catchUp(engine, world, object);
    if (this.body) this.#checks = Math.max(0, this.#checks - 1);
    if (this.#glide === undefined) return changed;
    if (this.#glide < 1e-6) this.#rest();
    else {
      this.#steer(Math.max(seconds, this.#glide));
      this.#glide -= seconds;
    }
    return changed;
  }

  /** Only the surface of a belt moves, so its body is put back after each step. */
  afterStep(): void {
    if (this.#glide === undefined && this.body?.isKinematic() && this.beltSpeed) this.#rest();
  }

  /**
   * Brings the node up to date with the body. Returns whether the body has just fallen out of the
   * scene.
   */
  syncNode(): boolean {
    const { body } = this;
    const object = objectOf(this.node);
    if (!object || !body?.isDynamic() || !body.isEnabled() || body.isSleeping()) return false;
    this.#write(object, body.translation(), body.rotation());
    this.#fallen = body.translation().y < this.#bottom;
    if (this.#fallen) body.setEnabled(false);
    return this.#fallen;
  }

  leave(world: World | undefined): void {
    if (this.body) world?.removeRigidBody(this.body);
    this.body = this.#pose = this.#glide = undefined;
    this.colliders = [];
    this.#mustShape = true;
    this.#checks = 1;
  }

  #catchUp(engine: Engine, world: World, object: Object3D): boolean {
    const { props, fault } = this.settings!;
    const { Dynamic, Fixed, KinematicVelocityBased } = engine.RigidBodyType;
    // While a chain, an animation or an interactor sets the node's position, the body follows the
    // node.
    const held = this.node.writers.some(({ name }) => PLACING.test(name));
    const glides = held || props.motion === 'kinematic';
    const unsteered = props.motion === 'dynamic' ? Dynamic : Fixed;
    const type = glides || this.beltSpeed ? KinematicVelocityBased : unsteered;
    const [before, pose, wasPositioned] = [this.#pose, poseOf(object), this.#wasPositioned];
    const moved = !before || !isNear(before, pose);
    this.#fallen &&= !moved;
    // A node with a scale of zero has no inverse transform, so its body is disabled.
    const enabled =
      !fault && this.present && !this.#fallen && object.matrixWorld.determinant() !== 0;
    const setUp = [type, enabled, this.beltSpeed].join();
    this.#wasPositioned = false;
    if (!moved && setUp === this.#setUp && !this.#mustShape) return false;

    this.#pose = pose;
    this.#setUp = setUp;
    this.body ??= world.createRigidBody(engine.RigidBodyDesc.fixed());
    const { body } = this;
    const was = before && body.isEnabled() ? body.bodyType() : undefined;
    body.setBodyType(type, true);
    body.setGravityScale(props.gravity, true);
    body.enableCcd(type === Dynamic);
    body.setEnabled(enabled);
    if (this.#mustShape || pose.scale.distanceTo(before!.scale) > 1e-4)
      this.#shape(engine, world, pose);
    if (was !== type) this.#rest();
    else if (glides && moved) this.#startGlide();
    else if (type !== Dynamic || wasPositioned) this.#rest();
    else if (moved) this.#place();
    // A dragged body stays where it is released.
    if (held && enabled && props.motion === 'dynamic')
      this.#write(object, pose.position, pose.rotation);
    return true;
  }

  #write(object: Object3D, position: Position, rotation: Rotation): void {
    this.isWritingNode = true;
    moveTo(this.node, object, position, rotation);
    this.isWritingNode = false;
    this.#pose = poseOf(object);
  }

  #place(): void {
    const { position, rotation } = this.#pose!;
    this.body!.setTranslation(position, true);
    this.body!.setRotation(rotation, true);
  }

  #rest(): void {
    const { position, rotation } = this.#pose!;
    this.#place();
    this.body!.setLinvel(
      position.clone().set(this.beltSpeed, 0, 0).applyQuaternion(rotation),
      true,
    );
    this.body!.setAngvel(STILL, true);
    this.#glide = undefined;
    this.#bottom = position.y - BOTTOM;
  }

  #startGlide(): void {
    this.#glide = Math.max(1e-3, Math.min(SLOWEST_MOVE, (now() - this.#movedAt) / 1000));
    this.#movedAt = now();
  }

  /**
   * Moves the body by setting its velocity instead of its position, so that it pushes and carries
   * other bodies.
   */
  #steer(seconds: number): void {
    const [body, { position, rotation }] = [this.body!, this.#pose!];
    const turn = rotation.clone().multiply(rotation.clone().copy(body.rotation()).invert());
    const angle = 2 * Math.acos(Math.min(1, Math.abs(turn.w))) * (turn.w < 0 ? -1 : 1);
    body.setLinvel(position.clone().sub(body.translation()).divideScalar(seconds), true);
    const axis = position.clone().copy(turn);
    body.setAngvel(axis.setLength(angle / seconds), true);
  }

  #shape(engine: Engine, world: World, { scale }: Pose): void {
    for (const collider of this.colliders) world.removeCollider(collider, true);
    this.colliders = shapesOf(this.settings!, engine, scale).map((shape) =>
      world.createCollider(shape, this.body),
    );
    this.#mustShape = false;
  }
}
