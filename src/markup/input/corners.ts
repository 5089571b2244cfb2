import type { Point } from '../../nodes/box.js';
import { untransformPoint } from '../../nodes/matrix.js';

/**
 * Where a pointer is in a box, from 0 to 1 across and down, under any CSS zoom and 2D transform. The browser
 * gives only the bounding box of a rotated element, so `corners` are three empty elements at the top left,
 * top right and bottom left of the box.
 */
export function pointInBox(corners: readonly Element[], { clientX, clientY }: MouseEvent): Point {
  const [origin, right, bottom] = corners.map((corner) => corner.getBoundingClientRect()) as [
    DOMRect,
    DOMRect,
    DOMRect,
  ];
  const { x: e, y: f } = origin;
  const boxToPage = { a: right.x - e, b: right.y - f, c: bottom.x - e, d: bottom.y - f, e, f };
  return untransformPoint(boxToPage, { x: clientX, y: clientY });
}
