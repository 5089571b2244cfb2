import type { EventQueue, World } from '@dimforge/rapier3d-compat';
import { Behavior, type Scene, type SceneNode, type SceneObserver } from '../entries/core.js';
import { type Collision, Contacts } from './contacts.js';
import { PLACING } from './pose.js';
import { type Engine, loadEngine } from './rapier.js';
import type { Rigid } from './rigid.js';

/** In seconds. */
const STEP = 1 / 60;
/** After a longer pause, as in a hidden tab, it goes on from where it was. */
const MOST_STEPS = 6;
const GRAVITY = { x: 0, y: -9.81, z: 0 };

const simulations = new WeakMap<Scene, Simulation>();

/** The physics of one scene. It lives on the root for as long as the scene has a body. */
export class Simulation
  extends Behavior.with({ name: 'Simulation', role: 'control' })
  implements SceneObserver
{
  readonly #bodies = new Map<SceneNode, Rigid>();
  readonly #contacts = new Contacts();
  #running: { engine: Engine; world: World; events: EventQueue } | undefined;
  #owed = 0;
  #disturbed = false;

  static of(scene: Scene): Simulation {
    if (!simulations.has(scene)) simulations.set(scene, new Simulation(scene));
    return simulations.get(scene)!;
  }

  private constructor(readonly scene: Scene) {
    super();
    scene.observers.add(this);
    scene.root.append(this);
  }

  add(rigid: Rigid): void {
    this.#bodies.set(rigid.node, rigid);
    rigid.onChange = this.#disturb;
    this.#disturb();
  }

  delete(rigid: Rigid): void {
    if (this.#bodies.get(rigid.node) === rigid) this.#bodies.delete(rigid.node);
    rigid.leave(this.#running?.world);
    rigid.onChange = undefined;
    this.#disturb();
  }

  override init(): void {
    loadEngine().then(
      (engine) => {
        if (!this.live || this.#running) return;
        this.#running = {
          engine,
          world: new engine.World(GRAVITY),
          events: new engine.EventQueue(true),
        };
        this.#running.world.timestep = STEP;
        this.#disturb();
      },
      ({ message, cause }: Error) => this.report({ code: 'load-failed', message }, 'engine', cause),
    );
  }

  override dispose(): void {
    const { world, events } = this.#running ?? {};
    this.#running = undefined;
    for (const rigid of this.#bodies.values()) rigid.leave(undefined);
    world?.free();
    events?.free();
    this.scene.observers.delete(this);
    simulations.delete(this.scene);
    this.remove();
  }

  /** Moving between scenes, or to another mode, is for its bodies to follow. */
  override rebind(): void {
    if (this.node.scene !== this.scene) this.remove();
  }

  treeChanged(): void {
    for (const rigid of this.#bodies.values()) if (!rigid.body) this.#disturb();
  }

  nodeChanged(node: SceneNode, name: string | undefined): void {
    if (name && !PLACING.test(name)) return;
    const own = this.#bodies.get(node);
    if (!own?.following) own?.displace();
    const inside = (holder: SceneNode) => {
      for (const child of holder.children) {
        this.#bodies.get(child)?.displace();
        inside(child);
      }
    };
    if (node.parent) inside(node);
  }

  override update(dt: number): void {
    const { engine, world, events } = this.#running!;
    const steps = Math.min(MOST_STEPS, Math.floor((this.#owed += dt) / STEP + 0.25));
    if (!steps) return;
    this.#owed = Math.min(STEP, this.#owed - steps * STEP);
    const bodies = [...this.#bodies.values()];
    const shifted = this.#disturbed;
    this.#disturbed = false;
    for (const rigid of bodies) rigid.lead(engine, world, steps * STEP);
    // What lay asleep on something that has gone, or has begun to move, must notice.
    if (shifted) for (const { body } of bodies) if (body?.isDynamic()) body.wakeUp();
    const owners = new Map(
      bodies.flatMap((rigid) => rigid.colliders.map(({ handle }) => [handle, rigid] as const)),
    );
    const news: Collision[] = [];
    for (let step = 0; step < steps; step++) {
      let heard = false;
      world.step(events);
      events.drainCollisionEvents((first, second, touching) => {
        const [a, b] = [owners.get(first), owners.get(second)];
        this.#contacts.note([first, second], touching && a && b ? [a, b] : undefined);
        heard = true;
      });
      if (heard) news.push(...this.#contacts.takeNews());
      for (const rigid of bodies) rigid.afterStep();
    }
    const lost = bodies.filter((rigid) => rigid.follow());
    if (!this.#disturbed && !bodies.some(({ moving }) => moving)) this.stopFrames();
    this.#tell(news, lost);
    if (!this.#bodies.size) this.remove();
  }

  readonly #disturb = (): void => {
    this.#disturbed = true;
    // Nobody can say when bodies come to rest, so `settled()` does not wait for that.
    if (this.#running) this.startFrames({ endless: true });
  };

  /** Last, since a handler may change anything. */
  #tell(news: readonly Collision[], lost: readonly Rigid[]): void {
    for (const { bodies, value } of news) {
      for (const [{ node }, { node: other }] of [bodies, bodies.toReversed() as [Rigid, Rigid]])
        if (node.live)
          node.dispatch('collision', { detail: { value, other, label: other.props.label } });
    }
    for (const { node } of lost) if (node.live) node.dispatch('fallen', { detail: {} });
  }
}
