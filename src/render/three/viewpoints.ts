import { Box3, type Sphere } from 'three';
import type { Extent } from '../../core/scene.js';
import { type Box, box, containsPoint, type Point } from '../../nodes/box.js';
import type { Camera } from '../../nodes/spatial.js';
import type { RenderNode } from './render-node.js';
import { Viewpoint } from './viewpoint.js';

/** The views of one scene: the main view, and one more for each camera that has a `viewport`. */
export class Viewpoints {
  /** The view that fills the picture. It is not shown if every camera has a viewport. */
  readonly main = new Viewpoint();
  /** The views that are shown, in paint order. There is always at least one. */
  all: readonly Viewpoint[] = [this.main];
  /** The area that the whole picture covers, in scene units. */
  shown: Box | undefined;
  #content = new Box3();

  /** The bounding sphere of the content when it was last framed. */
  get content(): Sphere {
    return this.main.content;
  }

  frame(content: Box3): void {
    this.#content = content;
    for (const viewpoint of new Set([this.main, ...this.all])) viewpoint.frame(content);
  }

  update(cameras: readonly RenderNode[], extent: Extent, shown: Box): void {
    const areaOf = ({ node }: RenderNode) => (node as Camera).viewportArea;
    const mainCamera = cameras.find((camera) => camera.shown && !areaOf(camera));
    const insets = cameras
      .filter((camera) => camera.shown && areaOf(camera))
      .map((camera) => {
        const viewpoint = this.#insetFor(camera);
        viewpoint.update(camera, areaOf(camera)!);
        return viewpoint;
      });
    this.main.update(mainCamera, box(0, 0, extent.width, extent.height), shown);
    this.all = mainCamera || !insets.length ? [this.main, ...insets] : insets;
    this.shown = shown;
  }

  /** The view that the operator sees at a point. The main view also has the points beside the picture. */
  at(point: Point): Viewpoint | undefined {
    return this.all.findLast((each) => each === this.main || containsPoint(each.shown!, point));
  }

  /** The areas of the views that are painted over a view. */
  areasOver(viewpoint: Viewpoint): Box[] {
    return this.all.slice(this.all.indexOf(viewpoint) + 1).map(({ shown }) => shown!);
  }

  #insetFor({ node }: RenderNode): Viewpoint {
    const known = this.all.find((each) => each !== this.main && each.node === node);
    const viewpoint = known ?? new Viewpoint();
    if (!known) viewpoint.frame(this.#content);
    return viewpoint;
  }
}
