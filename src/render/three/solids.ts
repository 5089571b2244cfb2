import type { SceneNode } from '../../core/node.js';
import type { NamedPart } from '../../nodes/named-part.js';
import { opacityWithin } from '../blinker.js';
import { findSolid, isAnchor, isFlat, isWrapper, liveChildren } from './dimensions.js';
import { NodeLook, type Studio } from './node-look.js';
import { Solid } from './solid.js';
import { place } from './transform.js';

/** The render tree that each node belongs to now. */
const keepers = new WeakMap<SceneNode, Solids>();

const MISPLACED = {
  code: 'wrong-nesting',
  message: 'a 3D node cannot be inside a 2D one, or in a pop-up. Is an end tag missing?',
} as const;

/** Keeps a tree of three.js objects in step with a scene's tree of nodes. */
export class Solids {
  all = new Map<SceneNode, Solid>();
  /** The 2D nodes that are nested in a 3D node, each with that parent. */
  anchored = new Map<SceneNode, Solid>();
  /** The cameras, and the nodes whose representation has `arrange` or `aim`: lights and models. */
  special: Solid[] = [];
  readonly #dirty = new Set<Solid>();
  #misplaced: SceneNode[] = [];

  constructor(
    readonly root: SceneNode,
    readonly studio: Studio,
  ) {}

  rebuild(): void {
    const [known, wereAnchored] = [this.all, this.anchored];
    const misplaced: SceneNode[] = [];
    this.all = new Map();
    this.anchored = new Map();
    this.special = [];
    const visit = (node: SceneNode, parent: Solid | undefined, anchors: boolean): Solid => {
      const solid = this.#solidFor(node, known.get(node), parent);
      const onlyFlat = !!parent && !solid.representation && isAnchor(node);
      anchors ||= !!parent && !isWrapper(node);
      solid.children = [];
      for (const child of liveChildren(node)) {
        if (!onlyFlat && !isFlat(child)) {
          solid.children.push(visit(child, solid, anchors));
          continue;
        }
        if (anchors && child.kind !== 'view') this.anchored.set(child, solid);
        const stray = findSolid(child);
        if (stray) misplaced.push(stray);
      }
      return solid;
    };
    visit(this.root, undefined, false);
    for (const [node, solid] of known) if (this.all.get(node) !== solid) this.#drop(solid);
    for (const node of wereAnchored.keys()) if (!this.anchored.has(node)) node.rest = undefined;
    for (const node of new Set([...this.#misplaced, ...misplaced]))
      node.flag('(3d)', misplaced.includes(node) ? MISPLACED : undefined);
    this.#misplaced = misplaced;
    for (const { representation } of this.special) representation?.arrange?.();
  }

  /** Marks a node to be drawn again. With `deep`, its descendants are marked too. */
  restyle(solid: Solid, deep: boolean): void {
    this.#dirty.add(solid);
    if (deep) for (const child of solid.children) this.restyle(child, true);
    const model = solid.isPart && this.all.get((solid.node as NamedPart).file!);
    if (model) this.#dirty.add(model);
  }

  /**
   * Computes the visibility and opacity that a node passes to its children. Returns whether they
   * have changed.
   */
  inherit(solid: Solid): boolean {
    const { node, parent, shown, opacity } = solid;
    if (!parent) return false;
    const visible = !node.props.hidden && !node.blank;
    solid.object.visible = visible;
    solid.shown = parent.shown && visible;
    solid.opacity = opacityWithin(parent.opacity, node);
    if (!solid.known && !node.blank && solid.representation) this.studio.reframe();
    solid.known ||= !node.blank;
    if (shown === solid.shown && opacity === solid.opacity) return false;
    for (const child of solid.children) this.inherit(child);
    return true;
  }

  /**
   * Brings the objects up to date with their nodes. Returns whether the geometry or material of a
   * mesh may have changed.
   */
  draw(): boolean {
    const changed = [...this.#dirty].some(({ object }) => 'material' in object);
    for (const solid of [...this.#dirty]) {
      const { node, representation, opacity } = solid;
      this.#dirty.delete(solid);
      if (!representation?.draw || !node.live) continue;
      node.guard('draw', () => representation.draw!(new NodeLook(node, this.studio, opacity)));
    }
    return changed;
  }

  dispose(): void {
    const solids = [...this.all.values()];
    this.all.clear();
    for (const solid of solids) this.#drop(solid);
    for (const node of this.anchored.keys()) node.rest = undefined;
    for (const node of this.#misplaced) node.flag('(3d)', undefined);
  }

  #solidFor(node: SceneNode, before: Solid | undefined, parent: Solid | undefined): Solid {
    const kept = before && !before.obsolete;
    const solid = kept ? before : new Solid(node);
    const { representation } = solid;
    const moved = !kept || solid.parent !== parent;
    this.all.set(node, solid);
    keepers.set(node, this);
    solid.parent = parent;
    if (parent) node.spot ??= { x: 0, y: 0 };
    if (moved && kept) this.studio.reframe();
    if (parent && !solid.isPart) {
      place(node.props, solid.object);
      if (moved) parent.object.add(solid.object);
    }
    if (this.inherit(solid) || moved) this.restyle(solid, true);
    if (representation?.arrange || representation?.aim || node.kind === 'camera')
      this.special.push(solid);
    return solid;
  }

  #drop(solid: Solid): void {
    const { node, object, representation } = solid;
    this.#dirty.delete(solid);
    object.removeFromParent();
    if (representation) this.studio.reframe();
    // The node may already belong to another 3D scene.
    if (!this.all.has(node) && keepers.get(node) === this) node.spot = undefined;
  }
}
