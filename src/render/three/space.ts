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

/** Changes that affect all descendants of a node. With no name, anything may have changed. */
export const HANDED_DOWN = new Set([undefined, 'hidden', 'opacity']);

/** Changes that do not affect the picture. */
const UNSEEN = new Set<string | undefined>(['label', 'touchable', 'drag', 'disabled', 'blink']);

const LOOKS_PAST = {
  code: 'bad-value',
  message:
    'the camera looks down the z axis, and nothing is there. Give it look-at, such as "0 0 0".',
} as const;

/** The three.js side of a scene: its objects, camera and lights. This class does not need WebGL. */
export class Space implements Studio {
  readonly solids: Solids;
  readonly viewpoint = new Viewpoint();
  readonly anchors = new Anchors(this.viewpoint);
  generation = 0;
  /** Counts how often the content has been framed. */
  framings = 0;
  /** Whether a 3D picture is being shown to the operator. */
  pictured = false;
  /** False once anything has changed since `prepare`. */
  current = false;
  readonly #spots = new Spots();
  readonly #usualLights = new UsualLights();
  readonly #batches = new Batches();
  /** The nodes that were left out when the content was last framed. */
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

  /** The mean progress of the files that are loading, from 0 to 1. Undefined if none is loading. */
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

  /** Applies a change of a 3D node. Returns whether the change can be visible. */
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

  /** Creates the object of each node, and brings it up to date. */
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

  /** Brings everything up to date: objects, camera, lights and anchored nodes. */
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

  /**
   * Called before picking, which must use the current state of the nodes even before they are
   * drawn.
   */
  sync(): void {
    if (!this.current && this.scene.root.live) this.prepare();
  }

  /** Passes the three.js scene and the camera to a renderer. Call `prepare` first. */
  render<T>(draw: (world: World, camera: Camera) => T): T {
    const { world } = this;
    const batches = this.#batches;
    if (this.#mustRegroup) batches.regroup(this.solids.all.values());
    this.#mustRegroup = false;
    batches.update();
    world.add(batches.object);
    // `prepare` has already updated the matrices.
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
