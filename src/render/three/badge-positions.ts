import { Box3, Vector3 } from 'three';
import { area, type Box, box, intersection, isEmpty, type Point } from '../../nodes/box.js';
import type { RenderNode } from './render-node.js';
import type { RenderTree } from './render-tree.js';
import type { Viewpoint } from './viewpoint.js';
import type { Viewpoints } from './viewpoints.js';

/** The position for a node behind the camera. Its badge then stays in a corner. */
const BEHIND_CAMERA = { x: -1e6, y: -1e6 };
/** About half the size of a badge, in CSS pixels. */
const BADGE_REACH = { x: 45, y: 12 };

const point = new Vector3();
const bounds = new Box3();

/** Positions the badges of 3D nodes where the nodes appear in the picture. */
export class BadgePositions {
  readonly marked = new Set<RenderNode>();

  /** Checks again whether a node has a badge. */
  refresh(renderNode: RenderNode): void {
    if (renderNode.parent && renderNode.node.mark) this.marked.add(renderNode);
    else this.marked.delete(renderNode);
  }

  refreshAll({ renderNodes }: RenderTree): void {
    this.marked.clear();
    for (const renderNode of renderNodes.values()) this.refresh(renderNode);
  }

  /**
   * The badge goes on the object's origin, which for a joint is its axis. If the origin is far
   * outside the object, the badge goes on the object's centre.
   */
  update(viewpoints: Viewpoints, zoom: number): void {
    for (const { node, drawn, representation } of this.marked) {
      const target = representation?.badgeTarget ?? drawn;
      bounds.setFromObject(target).expandByScalar(0.1 * bounds.getSize(point).length());
      target.getWorldPosition(point);
      if (!bounds.isEmpty() && !bounds.containsPoint(point)) bounds.getCenter(point);
      bounds.expandByPoint(point);
      const ofCamera = viewpoints.all.find((viewpoint) => viewpoint.node === node);
      const seenIn = ofCamera ? [ofCamera] : viewpoints.all.filter((each) => each.sees(bounds));
      const placeIn = (viewpoint: Viewpoint) => {
        const position = (!ofCamera && viewpoint.project(point)) || BEHIND_CAMERA;
        const covers = viewpoints.areasOver(viewpoint);
        return { ...position, area: freeArea(viewpoint.shown!, covers, position, zoom) };
      };
      // A node that no camera sees keeps one badge, at the edge of the first view.
      node.badgePlaces = (seenIn.length ? seenIn : viewpoints.all.slice(0, 1)).map(placeIn);
    }
  }
}

/** The part of a view to keep a badge in, so that the badge does not seem to belong to another view. */
function freeArea(view: Box, covers: readonly Box[], position: Point, zoom: number): Box {
  const [reachX, reachY] = [BADGE_REACH.x / zoom, BADGE_REACH.y / zoom];
  const centreIn = ({ left, top, right, bottom }: Box): Point => ({
    x: Math.max(left + reachX, Math.min(position.x, right - reachX)),
    y: Math.max(top + reachY, Math.min(position.y, bottom - reachY)),
  });
  const distanceTo = (strip: Box) => {
    const { x, y } = centreIn(strip);
    return Math.hypot(x - position.x, y - position.y);
  };
  return covers.reduce((free, cover) => {
    const { x, y } = centreIn(free);
    const badge = box(x - reachX, y - reachY, x + reachX, y + reachY);
    if (!area(intersection(badge, cover))) return free;
    const strips = [
      { ...free, right: cover.left },
      { ...free, left: cover.right },
      { ...free, bottom: cover.top },
      { ...free, top: cover.bottom },
    ].filter(
      ({ left, top, right, bottom }) =>
        !isEmpty(box(left + reachX, top + reachY, right - reachX, bottom - reachY)),
    );
    return strips.sort((a, b) => distanceTo(a) - distanceTo(b))[0] ?? free;
  }, view);
}
