import { Box3, type Object3D, Vector3 } from 'three';
import { Drive, RANK } from '../../core/drive.js';
import type { SceneNode } from '../../core/node.js';
import { readingOf } from '../../core/reading.js';
import { area, type Box, box, EMPTY, intersection, type Point } from '../../nodes/box.js';
import { localMatrix, transformBox, translation } from '../../nodes/matrix.js';
import { hitsAt, isInside, isOpaque, isVisible } from './sight.js';
import type { Solid } from './solid.js';
import type { Viewpoint } from './viewpoint.js';

/** How much of the smaller of two may lie under the other before they could be taken for one. */
const OVERLAP = 1 / 3;

const overlap = (a: Box, b: Box): boolean =>
  area(intersection(a, b)) > OVERLAP * Math.min(area(a), area(b));

const elementOf = ({ host }: SceneNode) => (host as { element?: HTMLElement } | undefined)?.element;

const takesInput = (node: SceneNode): boolean =>
  node.kind === 'control' || node.props.touchable || node.children.some(takesInput);

/** Keeps 2D nodes where the 3D ones around them appear, and hides those that would pass for another's. */
export class Anchors {
  readonly #hiders = new Map<SceneNode, Drive>();
  /** Those of HTML, which can't be measured while they are hidden. */
  readonly #sizes = new WeakMap<SceneNode, Box>();
  readonly #resizes = new ResizeObserver(() => this.onResize?.());
  /** Called when an anchored control has come, or has another size. */
  onResize: (() => void) | undefined;

  constructor(readonly viewpoint: Viewpoint) {}

  /** Takes those that are anchored now, and lets go of all others. */
  keep(anchored: ReadonlyMap<SceneNode, Solid>): void {
    this.#hideOnly(new Set([...this.#hiders.keys()].filter((node) => anchored.has(node))));
    this.#resizes.disconnect();
    for (const node of anchored.keys()) {
      const element = node.kind === 'control' && elementOf(node);
      if (element) this.#resizes.observe(element);
    }
  }

  /** @param grid Device pixels per scene unit. On whole ones, text stays sharp and cached. */
  update(anchored: ReadonlyMap<SceneNode, Solid>, world: Object3D, grid: number): void {
    const { viewpoint } = this;
    const unseen = new Set<SceneNode>();
    const placed: { node: SceneNode; depth: number; covers: Box }[] = [];
    for (const [node, solid] of anchored) {
      if (!solid.shown) continue;
      const origin = solid.object.getWorldPosition(new Vector3());
      const point = isVisible(solid.object) ? viewpoint.project(origin) : undefined;
      if (point) move(node, Math.round(point.x * grid) / grid, Math.round(point.y * grid) / grid);
      if (!point || (takesInput(node) && this.#isBehind(world, solid, origin, point)))
        unseen.add(node);
      else if (this.#draws(node))
        placed.push({ node, depth: viewpoint.depthOf(origin), covers: this.#boundsOf(node) });
    }
    placed.sort((a, b) => a.depth - b.depth);
    const near = 1e-3 * viewpoint.content.radius;
    for (const { node, depth, covers } of placed) {
      const hidden = placed.some(
        (other) =>
          other.depth < depth - near && !unseen.has(other.node) && overlap(covers, other.covers),
      );
      if (hidden) unseen.add(node);
    }
    this.#hideOnly(unseen);
  }

  /** Whether it would, if it were not hidden here. */
  #draws(node: SceneNode): boolean {
    const hider = this.#hiders.get(node);
    const other = node.drives.findLast((drive) => drive.name === 'hidden' && drive !== hider);
    const hidden = hider ? (other?.value ?? node.authored.hidden) : node.props.hidden;
    return !hidden && !node.blank && node.props.opacity > 0;
  }

  #hideOnly(unseen: ReadonlySet<SceneNode>): void {
    for (const [node, drive] of this.#hiders) {
      if (unseen.has(node)) continue;
      this.#hiders.delete(node);
      drive.release();
    }
    for (const node of unseen) {
      if (this.#hiders.has(node)) continue;
      const drive = new Drive(node, 'hidden', { rank: RANK.view, badged: false });
      this.#hiders.set(node, drive);
      drive.write(readingOf(true));
    }
  }

  /** Whether something else than its own machine is in front of an anchor. */
  #isBehind(world: Object3D, solid: Solid, origin: Vector3, point: Point): boolean {
    let own: Object3D | undefined;
    for (let on = solid; on.parent; on = on.parent) if (on.representation) own = on.object;
    const depth = this.viewpoint.depthOf(origin);
    return hitsAt(world, this.viewpoint, point).some((hit) => {
      const { object } = hit;
      if (!isOpaque(hit) || this.viewpoint.depthOf(hit.point) >= depth) return false;
      if (own && (object === own || isInside(object, own))) return false;
      return !new Box3().setFromObject(object).expandByScalar(1e-3).containsPoint(origin);
    });
  }

  #boundsOf(node: SceneNode): Box {
    const { naturalSize } = node as { naturalSize?: Record<'width' | 'height', number> };
    if (!naturalSize && node.kind !== 'control') return node.scene?.picker?.boundsOf(node) ?? EMPTY;
    const { width = elementOf(node)?.offsetWidth, height = elementOf(node)?.offsetHeight } =
      naturalSize ?? {};
    if (width && height) this.#sizes.set(node, box(0, 0, width, height));
    return transformBox(localMatrix(node), this.#sizes.get(node) ?? EMPTY);
  }
}

function move(node: SceneNode, x: number, y: number): void {
  if (node.rest?.e === x && node.rest.f === y) return;
  node.rest = translation(x, y);
  node.propertyChanged('x');
}
