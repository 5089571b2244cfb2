import { type Box, box, EMPTY, type Point, union } from '../../nodes/box.js';
import { invert, type Matrix, multiply, transformBox, transformPoint } from '../../nodes/matrix.js';
import { UNDRAWN } from './expand-clones.js';

export const SHAPES = 'path, rect, circle, ellipse, line, polyline, polygon';
export const TEXT_ELEMENTS = 'text, tspan, textPath, foreignObject';

/** A shape, text or image of a drawing, as it was before any part changed it. */
export interface Leaf {
  readonly element: SVGGraphicsElement;
  /** From its own coordinates, and from its parent's, to the artwork's. */
  readonly matrix: Matrix;
  readonly outer: Matrix;
  readonly box: Box;
  /** As the browser has computed them. */
  readonly fill: string;
  readonly stroke: string;
  readonly strokeWidth: number;
  readonly filled: boolean;
  readonly stroked: boolean;
  /** True if its fill is there, but wholly transparent. */
  readonly isTransparent: boolean;
}

/** The matrix from an element's coordinates to the artwork's. `fromScreen` maps screen coordinates to the artwork's. */
export const matrixOf = (element: Element, fromScreen: Matrix): Matrix =>
  multiply(fromScreen, (element as SVGGraphicsElement).getScreenCTM()!);

export const isDrawn = (element: Element | null): boolean =>
  !element || (getComputedStyle(element).display !== 'none' && isDrawn(element.parentElement));

/** The text nodes in an element that are drawn. */
function drawnTextNodes(element: Element): Text[] {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  return nodes.filter(
    ({ data, parentElement }) =>
      data.trim() &&
      parentElement!.closest(TEXT_ELEMENTS) &&
      !parentElement!.matches('title, desc'),
  );
}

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
        outer: matrixOf(each.parentElement!, fromScreen),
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
  const range = new Range();
  return drawnTextNodes(label).reduce((all, node) => {
    range.selectNode(node);
    return union(all, transformBox(fromScreen, range.getBoundingClientRect()));
  }, EMPTY);
}

export const isClosed = (shape: Element): boolean =>
  shape.localName === 'path'
    ? /z\s*$/i.test(shape.getAttribute('d') ?? '')
    : !shape.matches('line, polyline');

/** Whether a point of the artwork, at rest, is on a leaf. A closed outline counts with its inside. */
export function covers(
  { element, matrix, box: { left, top, right, bottom }, filled }: Leaf,
  point: Point,
): boolean {
  if (!(element instanceof SVGGeometryElement)) {
    return point.x >= left && point.x <= right && point.y >= top && point.y <= bottom;
  }
  const local = Object.assign(
    element.ownerSVGElement!.createSVGPoint(),
    transformPoint(invert(matrix), point),
  );
  return (
    ((filled || isClosed(element)) && element.isPointInFill(local)) ||
    element.isPointInStroke(local)
  );
}
