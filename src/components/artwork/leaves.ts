import { box, type Box, contains, EMPTY, type Point, union } from '../../nodes/box.js';
import { invert, type Matrix, multiply, transformBox, transformPoint } from '../../nodes/matrix.js';
import { textNodesIn } from './dom.js';
import { UNDRAWN } from './expand-clones.js';

export const SHAPES = 'path, rect, circle, ellipse, line, polyline, polygon';
export const TEXT_ELEMENTS = 'text, tspan, textPath, foreignObject';

/** A shape, text or image of a drawing, as it was before any part changed it. */
export interface Leaf {
  readonly element: SVGGraphicsElement;
  /** From the element's coordinates to the artwork's. */
  readonly matrix: Matrix;
  /** From the coordinates of the element's parent to the artwork's. */
  readonly parentMatrix: Matrix;
  readonly box: Box;
  /** The computed styles. */
  readonly fill: string;
  readonly stroke: string;
  readonly strokeWidth: number;
  readonly filled: boolean;
  readonly stroked: boolean;
  /** True if `fill-opacity` is 0. */
  readonly isTransparent: boolean;
}

/** The matrix from an element's coordinates to the artwork's. `fromScreen` maps screen coordinates to the artwork's. */
export const matrixOf = (element: Element, fromScreen: Matrix): Matrix =>
  multiply(fromScreen, (element as SVGGraphicsElement).getScreenCTM()!);

export const isDrawn = (element: Element | null): boolean =>
  !element || (getComputedStyle(element).display !== 'none' && isDrawn(element.parentElement));

/** Measures every leaf that an element draws, in paint order. */
export function leavesOf(element: SVGGraphicsElement, fromScreen: Matrix): Leaf[] {
  return [element, ...element.querySelectorAll<SVGGraphicsElement>('*')]
    .filter(
      (each) =>
        each.matches(`${SHAPES}, ${TEXT_ELEMENTS}, image`) &&
        !each.closest(UNDRAWN) &&
        isDrawn(each),
    )
    .map((each) => {
      const { x, y, width, height } = each.getBBox();
      const { fill, stroke, strokeWidth, fillOpacity } = getComputedStyle(each);
      const matrix = matrixOf(each, fromScreen);
      return {
        element: each,
        matrix,
        parentMatrix: matrixOf(each.parentElement!, fromScreen),
        box:
          each.localName === 'foreignObject'
            ? labelBox(each, fromScreen)
            : transformBox(matrix, box(x, y, x + width, y + height)),
        fill,
        stroke,
        strokeWidth: parseFloat(strokeWidth),
        filled: fill !== 'none' && each.localName !== 'line',
        stroked: stroke !== 'none',
        isTransparent: fillOpacity === '0',
      };
    });
}

/** draw.io gives each label the whole drawing as its box. So the label's text is measured instead. */
function labelBox(label: Element, fromScreen: Matrix): Box {
  const nodes = textNodesIn(label).filter(({ data }) => data.trim());
  return textBounds(nodes, fromScreen);
}

/** The box around some text nodes. `fromScreen` maps screen coordinates to those of the result. */
export function textBounds(nodes: readonly Text[], fromScreen: Matrix): Box {
  const range = new Range();
  return nodes.reduce((bounds, node) => {
    range.selectNode(node);
    return union(bounds, transformBox(fromScreen, range.getBoundingClientRect()));
  }, EMPTY);
}

export const containsPoint = (bounds: Box, { x, y }: Point): boolean =>
  contains(bounds, box(x, y, x, y));

export const isClosed = (shape: Element): boolean =>
  shape.localName === 'path'
    ? /z\s*$/i.test(shape.getAttribute('d') ?? '')
    : !shape.matches('line, polyline');

/** Whether a point is on a leaf, before any part has moved the leaf. The inside of a closed outline counts too. */
export function covers({ element, matrix, box: bounds, filled }: Leaf, point: Point): boolean {
  if (!(element instanceof SVGGeometryElement)) return containsPoint(bounds, point);
  const local = Object.assign(
    element.ownerSVGElement!.createSVGPoint(),
    transformPoint(invert(matrix), point),
  );
  return (
    ((filled || isClosed(element)) && element.isPointInFill(local)) ||
    element.isPointInStroke(local)
  );
}
