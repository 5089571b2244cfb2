import type { Collider, RigidBody, World } from '@dimforge/rapier3d-compat';
import type { Object3D } from 'three';
import { now, type Representation, type SceneNode } from '../entries/core.js';
import type { BodyBehavior } from './body.js';
import { shapesOf } from './collider.js';
import {
  isNear,
  moveTo,
  objectOf,
  TRANSFORM_PROPERTIES,
  type Pose,
  poseOf,
  type Position,
  type Rotation,
} from './pose.js';
import type { Engine } from './rapier.js';

const SHAPE_PROPERTIES = /^(shape|width|height|depth|radius)$/;
const ZERO_VELOCITY = { x: 0, y: 0, z: 0 };
/**
 * In metres. A body that has fallen this far below its starting point has left the scene, and would
 * never come to rest.
 */
const MAX_FALL = 100;
/**
 * In seconds. Readings arrive in steps, so a kinematic move takes as long as the time since the
 * previous move, up to this limit.
 */
const MAX_MOVE_TIME = 0.5;
/** In metres. A smaller move is not visible. */
const MIN_VISIBLE_MOVE = 1e-3;

let nextId = 0;

const lineageOf = (node: SceneNode | undefined): SceneNode[] =>
  node ? [node, ...lineageOf(node.parent)] : [];

/**
 * Represents a node in the physics simulation, as a three.js object represents it in the picture.
 */
export class PhysicsBody implements Representation {
  readonly id = nextId++;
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
  #settingsKey = '';
  /** The number of frames in which the body will still be compared with its node. */
  #framesToCheck = 1;
  #mustRebuildColliders = true;
  /** True if the node's own position was set, and not only the position of an ancestor. */
  #wasPositioned = false;
  /** Below this height, the body has fallen out of the scene. */
  #fallLimit = 0;
  #movedAt = -Infinity;
  /** While the body is moving towards its node: the seconds that remain. */
  #moveSecondsLeft: number | undefined;

  constructor(readonly node: SceneNode) {}

  /** Whether the body still has to catch up with its node. */
  get isBehindNode(): boolean {
    return !!this.body && (this.#framesToCheck > 0 || this.#moveSecondsLeft !== undefined);
  }

  /** Whether the simulation may move this body, or this body may move others. */
  get active(): boolean {
    const { body } = this;
    return !!body?.isEnabled() && (body.isDynamic() ? !body.isSleeping() : !!this.beltSpeed);
  }

  /** Whether the body has moved a visible distance since this method last returned true. */
  hasMovedVisibly(): boolean {
    const pose = this.#pose;
    const previous = this.#lastVisiblePose;
    if (!pose || (previous && isNear(previous, pose, MIN_VISIBLE_MOVE))) return false;
    this.#lastVisiblePose = pose;
    return true;
  }

  /** Whether the node is on the current screen. */
  get isOnActiveScreen(): boolean {
    return !lineageOf(this.node).some(({ kind, props }) => kind === 'view' && props.hidden);
  }

  /** Whether the node's position or size is unknown. */
  get blank(): boolean {
    return this.isOnActiveScreen && lineageOf(this.node).some(({ blank }) => blank);
  }

  get beltSpeed(): number {
    const { props, writers } = this.settings!;
    const isSpeedKnown = writers.every(({ reading }) => reading.quality === 'good');
    return isSpeedKnown && props.motion !== 'dynamic' ? props.beltSpeed : 0;
  }

  changed(name: string): void {
    if (SHAPE_PROPERTIES.test(name)) this.reshape();
    else if (TRANSFORM_PROPERTIES.test(name) && !this.isWritingNode) this.#wasPositioned = true;
  }

  reshape(): void {
    this.#mustRebuildColliders = true;
    this.requestSync();
  }

  /**
   * Called when the node may have moved. The body is compared with the node in the next two frames,
   * because a clip moves nothing until it is drawn.
   */
  requestSync(): void {
    this.#framesToCheck = 2;
    this.onChange?.();
  }

  /**
   * Brings the body up to date with the node. Returns whether that changed anything.
   * @param seconds How long the coming steps take.
   */
  syncBody(engine: Engine, world: World, seconds: number): boolean {
    const object = objectOf(this.node);
    const changed =
      !!object && this.#framesToCheck > 0 && this.#applyNodeChanges(engine, world, object);
    if (this.body) this.#framesToCheck = Math.max(0, this.#framesToCheck - 1);
    if (this.#moveSecondsLeft === undefined) return changed;
    if (this.#moveSecondsLeft < 1e-6) this.#resetToPose();
    else {
      this.#setVelocityTowardsPose(Math.max(seconds, this.#moveSecondsLeft));
      this.#moveSecondsLeft -= seconds;
    }
    return changed;
  }

  /** Only the surface of a belt moves, so its body is put back after each step. */
  afterStep(): void {
    if (this.#moveSecondsLeft === undefined && this.body?.isKinematic() && this.beltSpeed)
      this.#resetToPose();
  }

  /**
   * Brings the node up to date with the body. Returns whether the body has just fallen out of the
   * scene.
   */
  syncNode(): boolean {
    const { body } = this;
    const object = objectOf(this.node);
    if (!object || !body?.isDynamic() || !body.isEnabled() || body.isSleeping()) return false;
    this.#writeToNode(object, body.translation(), body.rotation());
    this.#fallen = body.translation().y < this.#fallLimit;
    if (this.#fallen) body.setEnabled(false);
    return this.#fallen;
  }

  removeFrom(world: World | undefined): void {
    if (this.body) world?.removeRigidBody(this.body);
    this.body = undefined;
    this.#pose = undefined;
    this.#moveSecondsLeft = undefined;
    this.colliders = [];
    this.#mustRebuildColliders = true;
    this.#framesToCheck = 1;
  }

  #applyNodeChanges(engine: Engine, world: World, object: Object3D): boolean {
    const { props, fault } = this.settings!;
    const { Dynamic, Fixed, KinematicVelocityBased } = engine.RigidBodyType;
    // While a chain, an animation or an interactor sets the node's position, the body follows the
    // node.
    const isDriven = this.node.writers.some(({ name }) => TRANSFORM_PROPERTIES.test(name));
    const followsNode = isDriven || props.motion === 'kinematic';
    const ownType = props.motion === 'dynamic' ? Dynamic : Fixed;
    const type = followsNode || this.beltSpeed ? KinematicVelocityBased : ownType;
    const previous = this.#pose;
    const pose = poseOf(object);
    const wasPositioned = this.#wasPositioned;
    const moved = !previous || !isNear(previous, pose);
    this.#fallen &&= !moved;
    // A node with a scale of zero has no inverse transform, so its body is disabled.
    const enabled =
      !fault && this.isOnActiveScreen && !this.#fallen && object.matrixWorld.determinant() !== 0;
    const settingsKey = [type, enabled, this.beltSpeed].join();
    this.#wasPositioned = false;
    if (!moved && settingsKey === this.#settingsKey && !this.#mustRebuildColliders) return false;

    this.#pose = pose;
    this.#settingsKey = settingsKey;
    this.body ??= world.createRigidBody(engine.RigidBodyDesc.fixed());
    const { body } = this;
    const previousType = previous && body.isEnabled() ? body.bodyType() : undefined;
    body.setBodyType(type, true);
    body.setGravityScale(props.gravity, true);
    body.enableCcd(type === Dynamic);
    body.setEnabled(enabled);
    if (this.#mustRebuildColliders || pose.scale.distanceTo(previous!.scale) > 1e-4)
      this.#rebuildColliders(engine, world, pose);
    if (previousType !== type) this.#resetToPose();
    else if (followsNode && moved) this.#startMove();
    else if (type !== Dynamic || wasPositioned) this.#resetToPose();
    else if (moved) this.#teleport();
    // A dragged body stays where it is released.
    if (isDriven && enabled && props.motion === 'dynamic')
      this.#writeToNode(object, pose.position, pose.rotation);
    return true;
  }

  #writeToNode(object: Object3D, position: Position, rotation: Rotation): void {
    this.isWritingNode = true;
    moveTo(this.node, object, position, rotation);
    this.isWritingNode = false;
    this.#pose = poseOf(object);
  }

  #teleport(): void {
    const { position, rotation } = this.#pose!;
    this.body!.setTranslation(position, true);
    this.body!.setRotation(rotation, true);
  }

  #resetToPose(): void {
    const { position, rotation } = this.#pose!;
    this.#teleport();
    const beltVelocity = position.clone().set(this.beltSpeed, 0, 0).applyQuaternion(rotation);
    this.body!.setLinvel(beltVelocity, true);
    this.body!.setAngvel(ZERO_VELOCITY, true);
    this.#moveSecondsLeft = undefined;
    this.#fallLimit = position.y - MAX_FALL;
  }

  #startMove(): void {
    this.#moveSecondsLeft = Math.max(1e-3, Math.min(MAX_MOVE_TIME, (now() - this.#movedAt) / 1000));
    this.#movedAt = now();
  }

  /**
   * Moves the body by setting its velocity instead of its position, so that it pushes and carries
   * other bodies.
   */
  #setVelocityTowardsPose(seconds: number): void {
    const body = this.body!;
    const { position, rotation } = this.#pose!;
    const deltaRotation = rotation
      .clone()
      .multiply(rotation.clone().copy(body.rotation()).invert());
    const angle =
      2 * Math.acos(Math.min(1, Math.abs(deltaRotation.w))) * (deltaRotation.w < 0 ? -1 : 1);
    body.setLinvel(position.clone().sub(body.translation()).divideScalar(seconds), true);
    const axis = position.clone().copy(deltaRotation);
    body.setAngvel(axis.setLength(angle / seconds), true);
  }

  #rebuildColliders(engine: Engine, world: World, { scale }: Pose): void {
    for (const collider of this.colliders) world.removeCollider(collider, true);
    this.colliders = shapesOf(this.settings!, engine, scale).map((shape) =>
      world.createCollider(shape, this.body),
    );
    this.#mustRebuildColliders = false;
  }
}
