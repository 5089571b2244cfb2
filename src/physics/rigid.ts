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
/** What has fallen this far below where it was put has left the scene, and would never come to rest. */
const BOTTOM = 100;
/** In seconds. A move takes as long as it is since the last, up to this, since readings come in steps. */
const SLOWEST_MOVE = 0.5;
/** In metres. A smaller move does not show. */
const VISIBLE = 1e-3;

const lineageOf = (node: SceneNode | undefined): SceneNode[] =>
  node ? [node, ...lineageOf(node.parent)] : [];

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
  /** Where the node was last seen. */
  #pose: Pose | undefined;
  #stirredAt: Pose | undefined;
  #fallen = false;
  /** Differs if the body must be set up anew. */
  #setUp = '';
  /** How many more frames are to compare the body with its node. */
  #checks = 1;
  #mustShape = true;
  /** True if the node's own place was set, and not only that of a node around it. */
  #put = false;
  /** Below this height, it has fallen. */
  #bottom = 0;
  #movedAt = -Infinity;
  /** How many more seconds it has to get to its node, while it is on its way there. */
  #glide: number | undefined;

  constructor(readonly node: SceneNode) {}

  /** Whether it has yet to catch up with its node. */
  get busy(): boolean {
    return !!this.body && (this.#checks > 0 || this.#glide !== undefined);
  }

  /** Whether physics may move it, or it may move others. */
  get active(): boolean {
    const { body } = this;
    return !!body?.isEnabled() && (body.isDynamic() ? !body.isSleeping() : !!this.beltSpeed);
  }

  /** Whether it has come a visible way since this last said so. */
  hasStirred(): boolean {
    const [pose, before] = [this.#pose, this.#stirredAt];
    if (!pose || (before && isNear(before, pose, VISIBLE))) return false;
    this.#stirredAt = pose;
    return true;
  }

  /** Whether it is on the present screen. */
  get present(): boolean {
    return !lineageOf(this.node).some(({ kind, props }) => kind === 'view' && props.hidden);
  }

  /** Whether its place or its size is unknown. */
  get blank(): boolean {
    return this.present && lineageOf(this.node).some(({ blank }) => blank);
  }

  get beltSpeed(): number {
    const { props, drives } = this.settings!;
    const known = drives.every(({ reading }) => reading.quality === 'good');
    return known && props.motion !== 'dynamic' ? props.beltSpeed : 0;
  }

  changed(name: string): void {
    if (SHAPING.test(name)) this.reshape();
    else if (PLACING.test(name) && !this.following) this.#put = true;
  }

  reshape(): void {
    this.#mustShape = true;
    this.suspect();
  }

  /** Its node may have moved. It looks twice, since a clip moves nothing until it is drawn. */
  suspect(): void {
    this.#checks = 2;
    this.onChange?.();
  }

  /**
   * Brings the body up to date with the node. Returns whether that changed anything.
   * @param seconds How long the coming steps take.
   */
  lead(engine: Engine, world: World, seconds: number): boolean {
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

  /** A belt moves only its surface, so after each step it is put back. */
  afterStep(): void {
    if (this.#glide === undefined && this.body?.isKinematic() && this.beltSpeed) this.#rest();
  }

  /** Brings the node up to date with the body. Returns whether it has just fallen out of the scene. */
  follow(): boolean {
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
    // While a chain, an animation or an interactor has it, it goes where they say.
    const held = this.node.drives.some(({ name }) => PLACING.test(name));
    const glides = held || props.motion === 'kinematic';
    const unsteered = props.motion === 'dynamic' ? Dynamic : Fixed;
    const type = glides || this.beltSpeed ? KinematicVelocityBased : unsteered;
    const [before, pose, put] = [this.#pose, poseOf(object), this.#put];
    const moved = !before || !isNear(before, pose);
    this.#fallen &&= !moved;
    // What has been scaled to nothing has no way back from the scene's coordinates to its own.
    const enabled =
      !fault && this.present && !this.#fallen && object.matrixWorld.determinant() !== 0;
    const setUp = [type, enabled, this.beltSpeed].join();
    this.#put = false;
    if (!moved && setUp === this.#setUp && !this.#mustShape) return false;

    [this.#pose, this.#setUp] = [pose, setUp];
    const body = (this.body ??= world.createRigidBody(engine.RigidBodyDesc.fixed()));
    const was = before && body.isEnabled() ? body.bodyType() : undefined;
    body.setBodyType(type, true);
    body.setGravityScale(props.gravity, true);
    body.enableCcd(type === Dynamic);
    body.setEnabled(enabled);
    if (this.#mustShape || pose.scale.distanceTo(before!.scale) > 1e-4)
      this.#shape(engine, world, pose);
    if (was !== type) this.#rest();
    else if (glides && moved) this.#setOut();
    else if (type !== Dynamic || put) this.#rest();
    else if (moved) this.#place();
    // What a drag has moved stays where it is let go.
    if (held && enabled && props.motion === 'dynamic')
      this.#write(object, pose.position, pose.rotation);
    return true;
  }

  #write(object: Object3D, position: Position, rotation: Rotation): void {
    this.following = true;
    moveTo(this.node, object, position, rotation);
    this.following = false;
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
    [this.#glide, this.#bottom] = [undefined, position.y - BOTTOM];
  }

  #setOut(): void {
    this.#glide = Math.max(1e-3, Math.min(SLOWEST_MOVE, (now() - this.#movedAt) / 1000));
    this.#movedAt = now();
  }

  /** With a speed and not by a jump, so that it pushes and carries what it touches. */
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
