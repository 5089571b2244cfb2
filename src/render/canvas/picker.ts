import type { SceneNode } from '../../core/node.js';
import type { Picker, Scene } from '../../core/scene.js';
import { type Box, box, EMPTY, type Point, union } from '../../nodes/box.js';
import { localMatrix, transformBox, untransformPoint } from '../../nodes/matrix.js';
import type { OutlineProps } from '../../nodes/shapes.js';
import { stackingLevelOf } from '../../nodes/view-registry.js';
import type { PageStyle } from '../page/page-style.js';
import { prepare } from './context.js';
import type { CanvasRepresentation, Context, Drawing } from './drawing.js';
import { NodeTheme } from './node-theme.js';
import { setPen, toPath } from './painters/outline.js';

let hitTestContext: Context | undefined;

/** Finds the nodes at a point. The picker uses current properties, so a change counts even before it is drawn. */
export class CanvasPicker implements Picker {
  constructor(
    readonly scene: Scene,
    readonly style: PageStyle,
  ) {}

  pick(x: number, y: number, isCandidate: (node: SceneNode) => boolean): SceneNode[] {
    hitTestContext ??= prepare(document.createElement('canvas'), 1, 1);
    const context = hitTestContext;
    const hits: SceneNode[] = [];
    const visit = (node: SceneNode, outer: Point, isInCandidate: boolean) => {
      if (!node.live || node.props.hidden || node.blank) return;
      const tested = isInCandidate || isCandidate(node);
      if (!tested && !node.childObjects.length) return;
      const point = toNodeCoordinates(node, outer);
      const clips = node.viewport ?? ('clip' in node.props && node.props.clip);
      const drawing = tested || clips ? this.#drawingOf(node) : undefined;
      if (tested && covers(node, drawing, point, context)) hits.push(node);
      const clip = drawing?.clip;
      if (clip && !context.isPointInPath(clip.path, point.x, point.y, clip.rule)) return;
      for (const child of node.children) visit(child, point, tested);
    };
    for (const child of this.scene.root.children) visit(child, { x, y }, false);
    return hits.sort((a, b) => stackingLevelOf(a) - stackingLevelOf(b)).reverse();
  }

  toLocal(node: SceneNode, x: number, y: number): Point {
    return node.parent ? toNodeCoordinates(node, this.toLocal(node.parent, x, y)) : { x, y };
  }

  /** The bounding box of a node and its descendants, in the coordinates of the scene or of an ancestor. */
  boundsOf(node: SceneNode, within?: SceneNode): Box {
    let bounds = this.#localBounds(node);
    for (let on = node; on.parent && on !== within; on = on.parent)
      bounds = transformBox(localMatrix(on), bounds);
    return bounds;
  }

  #localBounds(node: SceneNode): Box {
    const drawing = this.#drawingOf(node);
    const own = drawing?.box ?? fallbackBoxOf(node);
    const shown = drawing?.clip
      ? []
      : node.children.filter(({ live, props }) => live && !props.hidden);
    return shown.reduce(
      (all, child) => union(all, transformBox(localMatrix(child), this.#localBounds(child))),
      own,
    );
  }

  #drawingOf(node: SceneNode): Drawing | undefined {
    const representation = node.representation<CanvasRepresentation>('canvas');
    return node.guard('draw', () => representation?.draw(new NodeTheme(node, this.style)));
  }
}

const toNodeCoordinates = (node: SceneNode, point: Point): Point =>
  untransformPoint(localMatrix(node), point);

/** A node that is not painted on the canvas, such as a control, is touched anywhere in its box. */
function fallbackBoxOf(node: SceneNode): Box {
  if (node.shape) return node.shape.box;
  type Size = { width?: unknown; height?: unknown };
  // A control with no size of its own takes the size of its content.
  const element =
    node.kind === 'control' ? (node.host as { element?: HTMLElement }).element : undefined;
  const { width = element?.offsetWidth, height = element?.offsetHeight } =
    (node as { naturalSize?: Size }).naturalSize ?? (node.props as Size);
  return typeof width === 'number' && typeof height === 'number' ? box(0, 0, width, height) : EMPTY;
}

function covers(node: SceneNode, drawing: Drawing | undefined, { x, y }: Point, context: Context) {
  // The content of a part of an SVG drawing may have moved outside that part's box.
  if (node.shape?.covers) return node.shape.covers(x, y);
  const { left, top, right, bottom } = drawing?.box ?? fallbackBoxOf(node);
  if (!(x >= left && x <= right && y >= top && y <= bottom)) return false;
  if (!drawing?.outline) return drawing?.covers?.(x, y) ?? true;
  const { shape, area = shape } = drawing.outline;
  const props = node.props as unknown as OutlineProps;
  const painted = (css: string) => css.toLowerCase() !== 'none';
  if (painted(props.fill) && context.isPointInPath(toPath(area), x, y, props.fillRule)) return true;
  // The gaps in a dashed line count as part of the line.
  setPen(context, { ...props, strokeDasharray: undefined });
  return (
    painted(props.stroke) && props.strokeWidth > 0 && context.isPointInStroke(toPath(shape), x, y)
  );
}
