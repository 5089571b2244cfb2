import { grow, type Point } from '../../nodes/box.js';
import { transformPoint } from '../../nodes/matrix.js';
import { copyOf } from './dom.js';
import { containsPoint, isClosed, type Leaf, SHAPES } from './leaves.js';
import type { Override } from './style-overrides.js';

const MARKER_PROPERTIES = ['marker-start', 'marker-mid', 'marker-end'];
/** In line widths. A larger shape at the end of a line is a symbol, and not an arrowhead. */
const MAX_ARROWHEAD_SIZE = 20;

type Paint = [element: SVGElement, property: string];

let markerCount = 0;

/** The markers and arrowheads of a part's lines, which take the colour of those lines. */
export class Markers {
  readonly #paints: Paint[] = [];
  readonly #references: { line: SVGElement; property: string; id: string }[] = [];

  /** The lines must be laid out. */
  constructor(leaves: readonly Leaf[]) {
    const shapes = leaves.filter(({ element }) => element.matches(SHAPES));
    // Other lines may use the same marker, so the part gets a copy.
    const ids = new Map<string, string>();
    for (const line of shapes) {
      for (const property of MARKER_PROPERTIES) {
        const marker = markerAt(line.element, property);
        if (!marker) continue;
        const key = `${marker.id} ${line.stroke}`;
        if (!ids.has(key)) ids.set(key, this.#copy(marker, line.stroke));
        this.#references.push({ line: line.element, property, id: ids.get(key)! });
      }
    }
    for (const [i, line] of shapes.entries())
      for (const neighbour of shapes.slice(Math.max(0, i - 2), i + 3))
        if (isArrowheadOf(line, neighbour)) this.#paints.push([neighbour.element, 'fill']);
  }

  recolor(color: string, override: Override): void {
    for (const { line, property, id } of this.#references) override(line, property, `url(#${id})`);
    for (const [element, property] of this.#paints) override(element, property, color);
  }

  #copy(marker: SVGMarkerElement, lineColor: string): string {
    markerCount++;
    const copy = copyOf(marker, `cgi-marker-${markerCount}`);
    const shapes = [...copy.querySelectorAll<SVGElement>(`${SHAPES}, text, tspan`)];
    for (const shape of shapes) {
      const { fill, stroke, strokeWidth } = getComputedStyle(shape);
      const isOutlined = stroke !== 'none' && parseFloat(strokeWidth) > 0;
      if (isOutlined) this.#paints.push([shape, 'stroke']);
      // A hollow arrowhead is filled with the background colour, and stays hollow.
      const hasInnerColor = isOutlined ? fill !== stroke : shapes.length > 1 && fill === WHITE;
      const isHollow =
        hasInnerColor && fill !== lineColor && (GREY.test(fill) || fill === 'context-fill');
      if (fill !== 'none' && !TRANSPARENT.test(fill) && !isHollow)
        this.#paints.push([shape, 'fill']);
    }
    return copy.id;
  }
}

const WHITE = 'rgb(255, 255, 255)';
const GREY = /^rgba?\((\d+), \1, \1\b/;
const TRANSPARENT = /^rgba\(.*, 0\)$/;

function markerAt(line: SVGElement, property: string): SVGMarkerElement | undefined {
  const [, id = ''] = /#(.*?)"?\)$/.exec(getComputedStyle(line).getPropertyValue(property)) ?? [];
  const marker = (line.getRootNode() as ShadowRoot).getElementById(id);
  return marker instanceof SVGMarkerElement ? marker : undefined;
}

/** draw.io, LibreOffice and Illustrator save an arrowhead as a small shape, filled with the line's colour. */
function isArrowheadOf(line: Leaf, shape: Leaf): boolean {
  if (line === shape || !line.stroked || shape.fill !== line.stroke || isClosed(line.element))
    return false;
  const path = line.element as SVGGeometryElement;
  const length = path.getTotalLength();
  const scale = Math.hypot(line.matrix.a, line.matrix.b);
  const { left, top, right, bottom } = shape.box;
  const size = Math.max(right - left, bottom - top);
  if (!length || size > scale * Math.min(2 * length, MAX_ARROWHEAD_SIZE * line.strokeWidth))
    return false;
  const reach = grow(shape.box, scale * line.strokeWidth);
  const touches = (point: Point) => containsPoint(reach, point);
  return [0, length].some((distance) =>
    touches(transformPoint(line.matrix, path.getPointAtLength(distance))),
  );
}
