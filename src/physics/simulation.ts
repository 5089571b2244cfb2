import type { EventQueue, World } from '@dimforge/rapier3d-compat';
import { Behavior, type Scene, type SceneNode, type SceneObserver } from '../entries/core.js';
import { type Collision, Contacts } from './contacts.js';
import { TRANSFORM_PROPERTIES } from './pose.js';
import { type Engine, loadEngine } from './rapier.js';
import type { PhysicsBody } from './physics-body.js';

/** In seconds. */
const TIME_STEP = 1 / 60;
/**
 * The most steps in one frame. After a longer pause, as in a hidden tab, the simulation does not
 * catch up.
 */
const MAX_STEPS = 6;
/**
 * In seconds. The simulation stops after this long without movement. A body that a belt presses
 * against a stop is at rest, but Rapier never puts it to sleep.
 */
const REST_TIME = 1;
/** Changes that may move a body, in addition to the placement properties. */
const MOVING_CHANGES = /^(hidden|clip|parts)$/;
const GRAVITY = { x: 0, y: -9.81, z: 0 };

/** This reads the behavior's setting, because Rapier sees a running belt as kinematic. */
const isFixed = ({ settings }: PhysicsBody) => settings?.props.motion === 'fixed';

const simulations = new WeakMap<Scene, Simulation>();

/**
 * The physics of one scene. It is a behavior of the root node for as long as the scene has a body.
 */
export class Simulation
  extends Behavior.with({ name: 'Simulation', role: 'control' })
  implements SceneObserver
{
  readonly #bodies = new Map<SceneNode, PhysicsBody>();
  readonly #contacts = new Contacts();
  #rapier: { engine: Engine; world: World; events: EventQueue } | undefined;
  /** Seconds that have passed and have not been simulated yet. */
  #pendingSeconds = 0;
  /** Seconds since anything moved. */
  #secondsAtRest = 0;
  #wasBodyRemoved = false;

  static of(scene: Scene): Simulation {
    if (!simulations.has(scene)) simulations.set(scene, new Simulation(scene));
    return simulations.get(scene)!;
  }

  private constructor(readonly scene: Scene) {
    super();
    scene.observers.add(this);
    scene.root.append(this);
  }

  add(physicsBody: PhysicsBody): void {
    this.#bodies.set(physicsBody.node, physicsBody);
    physicsBody.onChange = this.#wake;
    this.#wake();
  }

  delete(physicsBody: PhysicsBody): void {
    if (this.#bodies.get(physicsBody.node) === physicsBody) this.#bodies.delete(physicsBody.node);
    physicsBody.removeFrom(this.#rapier?.world);
    physicsBody.onChange = undefined;
    this.#wasBodyRemoved = true;
    this.#wake();
  }

  override init(): void {
    loadEngine().then(
      (engine) => {
        if (!this.live || this.#rapier) return;
        this.#rapier = {
          engine,
          world: new engine.World(GRAVITY),
          events: new engine.EventQueue(true),
        };
        this.#rapier.world.timestep = TIME_STEP;
        this.#wake();
      },
      ({ message, cause }: Error) => this.report({ code: 'load-failed', message }, 'engine', cause),
    );
  }

  override dispose(): void {
    const { world, events } = this.#rapier ?? {};
    this.#rapier = undefined;
    for (const physicsBody of this.#bodies.values()) physicsBody.removeFrom(undefined);
    world?.free();
    events?.free();
    this.scene.observers.delete(this);
    simulations.delete(this.scene);
    this.remove();
  }

  /**
   * If the root now belongs to another scene, this simulation ends. Its bodies add themselves to a
   * new simulation.
   */
  override rebind(): void {
    if (this.node.scene !== this.scene) this.remove();
  }

  treeChanged(): void {
    for (const physicsBody of this.#bodies.values()) if (!physicsBody.body) this.#wake();
  }

  nodeChanged(node: SceneNode, name: string | undefined): void {
    if (name && !MOVING_CHANGES.test(name) && !TRANSFORM_PROPERTIES.test(name)) return;
    // A model's parts are nested as in its file, and not as in the markup, so the whole model is
    // checked.
    let subtreeRoot = node;
    if (node.kind === 'part')
      while (subtreeRoot.kind !== 'model' && subtreeRoot.parent) subtreeRoot = subtreeRoot.parent;
    const visit = (each: SceneNode) => {
      const physicsBody = this.#bodies.get(each);
      if (!physicsBody?.isWritingNode) physicsBody?.requestSync();
      for (const child of each.children) visit(child);
    };
    if (subtreeRoot.parent) visit(subtreeRoot);
  }

  motionChanged(): void {
    this.#wake();
  }

  override update(dt: number): void {
    const { engine, world } = this.#rapier!;
    const bodies = [...this.#bodies.values()];
    // Pause while any body's position is unknown. With a guessed position, a table could drop its
    // load.
    if (bodies.length && (!this.#shouldRun || bodies.some(({ blank }) => blank)))
      return this.stopFrames();
    this.#pendingSeconds += dt;
    // A frame that comes a little early still gets its step.
    const steps = Math.min(MAX_STEPS, Math.floor(this.#pendingSeconds / TIME_STEP + 0.25));
    if (!steps) return;
    this.#pendingSeconds = Math.min(TIME_STEP, this.#pendingSeconds - steps * TIME_STEP);
    const hasChanged =
      bodies.filter((physicsBody) => physicsBody.syncBody(engine, world, steps * TIME_STEP))
        .length || this.#wasBodyRemoved;
    this.#wasBodyRemoved = false;
    // Wake all bodies, because one may be resting on a body that was removed or has started to
    // move.
    if (hasChanged) for (const { body } of bodies) if (body?.isDynamic()) body.wakeUp();
    const collisions = this.#step(bodies, steps);
    const fallen = bodies.filter((physicsBody) => physicsBody.syncNode());
    const movedCount = bodies.filter((physicsBody) => physicsBody.hasMovedVisibly()).length;
    this.#secondsAtRest = hasChanged || movedCount ? 0 : this.#secondsAtRest + steps * TIME_STEP;
    const mayStillMove = this.#secondsAtRest < REST_TIME && bodies.some(({ active }) => active);
    if (!mayStillMove && !bodies.some(({ isBehindNode }) => isBehindNode)) this.stopFrames();
    this.#dispatchEvents(collisions, fallen);
    if (!this.#bodies.size) this.remove();
  }

  /**
   * Whether to simulate. `motion` is false out of view, and also if the user prefers reduced
   * motion. In the second case, bodies must still fall.
   */
  get #shouldRun(): boolean {
    return this.scene.motion || matchMedia('(prefers-reduced-motion: reduce)').matches;
  }

  readonly #wake = (): void => {
    // It is not known when bodies will come to rest, so `settled()` does not wait for them.
    if (this.#rapier) this.startFrames({ endless: true });
  };

  /** Runs the steps. Returns the collisions that started or ended during them. */
  #step(bodies: readonly PhysicsBody[], steps: number): Collision[] {
    const { world, events } = this.#rapier!;
    const owners = new Map(
      bodies.flatMap((physicsBody) =>
        physicsBody.colliders.map(({ handle }) => [handle, physicsBody] as const),
      ),
    );
    const collisions: Collision[] = [];
    for (let step = 0; step < steps; step++) {
      let hadEvents = false;
      world.step(events);
      events.drainCollisionEvents((first, second, touching) => {
        const [a, b] = [owners.get(first), owners.get(second)];
        const isCollision = touching && a && b && !(isFixed(a) && isFixed(b));
        this.#contacts.record([first, second], isCollision ? [a, b] : undefined);
        hadEvents = true;
      });
      if (hadEvents) collisions.push(...this.#contacts.takeChanges());
      for (const physicsBody of bodies) physicsBody.afterStep();
    }
    return collisions;
  }

  /** Sends the events. This comes last in a frame, because a handler may change anything. */
  #dispatchEvents(collisions: readonly Collision[], fallen: readonly PhysicsBody[]): void {
    for (const { bodies, value } of collisions) {
      const dispatch = ({ node }: PhysicsBody, { node: other }: PhysicsBody) => {
        if (node.live)
          node.dispatch('collision', { detail: { value, other, label: other.props.label } });
      };
      dispatch(bodies[0], bodies[1]);
      dispatch(bodies[1], bodies[0]);
    }
    for (const { node } of fallen) if (node.live) node.dispatch('fallen', { detail: {} });
  }
}
