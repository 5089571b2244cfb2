import type { Camera, Scene as World } from 'three';
import type { Scene } from '../../core/scene.js';
import { box } from '../../nodes/box.js';
import type { Viewport } from '../canvas/renderer.js';
import { Anchors } from './anchors.js';
import { Batches } from './batches.js';
import { boundsOfContent, isPutAway } from './content.js';
import type { Studio } from './node-look.js';
import type { Solid } from './solid.js';
import { Solids } from './solids.js';
import { Spots } from './spots.js';
import { SETTERS } from './transform.js';
import { UsualLights } from './usual-lights.js';
import { Viewpoint } from './viewpoint.js';

/** Changes that reach all that a node holds. With no name, anything may have changed. */
export const HANDED_DOWN = new Set([undefined, 'hidden', 'opacity']);

/** Changes that leave the picture as it is. */
const UNSEEN = new Set<string | undefined>(['label', 'touchable', 'drag', 'disabled', 'blink']);

const LOOKS_PAST = {
  code: 'bad-value',
  message: 'it looks down the z axis, and nothing is there. Give it look-at, such as "0 0 0".',
} as const;

/** A scene as three has it: its objects, camera and lights. It needs no WebGL. */
export class Space implements Studio {
  readonly solids: Solids;
  readonly viewpoint = new Viewpoint();
  readonly anchors = new Anchors(this.viewpoint);
  generation = 0;
  /** Counts the times that it has framed its content. */
  framings = 0;
  /** Whether the operator has a picture of it. */
  pictured = false;
  /** False once anything has changed since `prepare`. */
  current = false;
  readonly #spots = new Spots();
  readonly #usualLights = new UsualLights();
  readonly #batches = new Batches();
  /** What was left out when it last framed its content. */
  #unframed = new Set<Solid>();
  #viewport: Viewport | undefined;
  #mustRebuild = true;
  #mustReframe = true;
  #mustRegroup = true;

  constructor(
    readonly scene: Scene,
    readonly style: Studio['style'],
  ) {
    this.solids = new Solids(scene.root, this);
  }

  get world(): World {
    return this.solids.all.get(this.scene.root)!.object as World;
  }

  /** How much has come of the files that are on their way, if any are. */
  get progress(): number | undefined {
    const shares = this.solids.special.flatMap(
      ({ representation }) => representation?.progress ?? [],
    );
    return shares.length ? shares.reduce((sum, share) => sum + share) / shares.length : undefined;
  }

  reframe(): void {
    this.#mustReframe = true;
  }

  treeChanged(): void {
    this.#mustRebuild = true;
  }

  /** Takes a change of a 3D node. Returns whether that can show. */
  change(solid: Solid, name: string | undefined): boolean {
    const { node, shown } = solid;
    const setter = name && SETTERS.get(name);
    if (setter) {
      if (!solid.isPart) setter(node.props, solid.object);
      return shown || this.#spots.marked.size > 0;
    }
    if (UNSEEN.has(name)) return false;
    const { hidden } = node.props;
    const screenLeft = hidden && name === 'hidden' && node.kind === 'view';
    const firstShown = !hidden && this.#unframed.has(solid);
    if (screenLeft || firstShown) this.reframe();
    this.solids.restyle(solid, HANDED_DOWN.has(name) && this.solids.inherit(solid));
    if (!name) this.#spots.follow(solid);
    return shown || solid.shown || !name;
  }

  restyleAll(): void {
    this.generation++;
    for (const solid of this.solids.all.values()) this.solids.restyle(solid, false);
  }

  /** Gives each node its object, and brings that up to date. */
  arrange(): void {
    if (this.#mustRebuild) {
      this.#mustRebuild = false;
      this.solids.rebuild();
      this.anchors.keep(this.solids.anchored);
      this.#spots.followAll(this.solids);
      this.#mustRegroup = true;
    }
    if (this.solids.draw()) this.#mustRegroup = true;
  }

  /** Brings all up to date: objects, camera, lights and what is anchored. */
  prepare(viewport = this.#viewport): void {
    this.arrange();
    if (!viewport) return;
    this.#viewport = viewport;
    const { world, viewpoint, solids } = this;
    const reframes = this.#mustReframe;
    if (reframes) {
      this.#mustReframe = false;
      this.framings++;
      this.#unframed = new Set([...solids.all.values()].filter(isPutAway));
      viewpoint.frame(boundsOfContent(world, solids.special, this.#unframed));
    }
    const { width, height, matrix } = viewport;
    const { a: scale, e, f } = matrix;
    const shown = box(-e / scale, -f / scale, (width - e) / scale, (height - f) / scale);
    const ofKind = (kind: string) => solids.special.filter(({ node }) => node.kind === kind);
    viewpoint.update(
      ofKind('camera').find((camera) => camera.shown),
      this.scene.extent,
      shown,
    );
    if (reframes && this.progress === undefined && viewpoint.looksPast)
      viewpoint.node!.report(LOOKS_PAST);
    for (const { representation } of solids.special) representation?.aim?.(viewpoint.content);
    if (ofKind('light').length) this.#usualLights.removeFromParent();
    else if (!this.#usualLights.parent) world.add(this.#usualLights);
    this.#usualLights.follow(viewpoint.camera);
    world.updateMatrixWorld();
    this.current = true;
    this.#spots.update(viewpoint);
    this.placeAnchors();
  }

  placeAnchors(): void {
    if (this.#viewport)
      this.anchors.update(this.solids.anchored, this.world, this.#viewport.matrix.a);
  }

  /** For picking, which goes by the nodes as they are now, even before they are drawn. */
  sync(): void {
    if (!this.current && this.scene.root.live) this.prepare();
  }

  /** Hands the world to a renderer, once it is prepared. */
  render<T>(draw: (world: World, camera: Camera) => T): T {
    const { world } = this;
    const batches = this.#batches;
    if (this.#mustRegroup) batches.regroup(this.solids.all.values());
    this.#mustRegroup = false;
    batches.update();
    world.add(batches.object);
    // `prepare` has done that.
    world.matrixWorldAutoUpdate = false;
    try {
      return draw(world, this.viewpoint.camera);
    } finally {
      world.remove(batches.object);
      world.matrixWorldAutoUpdate = true;
    }
  }

  dispose(): void {
    this.pictured = false;
    this.#batches.regroup([]);
    this.anchors.keep(new Map());
    this.solids.dispose();
  }
}
