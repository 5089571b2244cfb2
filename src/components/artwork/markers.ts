import { grow, type Point } from '../../nodes/box.js';
import { transformPoint } from '../../nodes/matrix.js';
import { copyOf } from './dom.js';
import { isClosed, type Leaf, SHAPES } from './leaves.js';
import type { Override } from './style-overrides.js';

const MARKER_PROPERTIES = ['marker-start', 'marker-mid', 'marker-end'];
/** In line widths. A larger shape at the end of a line is a symbol, and not an arrowhead. */
const MAX_ARROWHEAD_SIZE = 20;

type Paint = [element: SVGElement, property: string];

let copies = 0;

/** The markers and arrowheads of a part's lines, which take the colour of those lines. */
export class Markers {
  readonly #paints: Paint[] = [];
  readonly #references: { line: SVGElement; place: string; id: string }[] = [];

  /** The lines must be laid out. */
  constructor(leaves: readonly Leaf[]) {
    const shapes = leaves.filter(({ element }) => element.matches(SHAPES));
    // Other lines may use the same marker, so the part gets a copy.
    const ids = new Map<string, string>();
    for (const line of shapes) {
      for (const place of MARKER_PROPERTIES) {
        const marker = markerAt(line.element, place);
        if (!marker) continue;
        const key = `${marker.id} ${line.stroke}`;
        if (!ids.has(key)) ids.set(key, this.#copy(marker, line.stroke));
        this.#references.push({ line: line.element, place, id: ids.get(key)! });
      }
    }
    for (const [i, line] of shapes.entries())
      for (const next of shapes.slice(Math.max(0, i - 2), i + 3))
        if (isArrowheadOf(line, next)) this.#paints.push([next.element, 'fill']);
  }

  recolor(color: string, override: Override): void {
    for (const { line, place, id } of this.#references) override(line, place, `url(#${id})`);
    for (const [element, property] of this.#paints) override(element, property, color);
  }

  #copy(marker: SVGMarkerElement, lineColor: string): string {
    const copy = copyOf(marker, `cgi-marker-${++copies}`);
    const shapes = [...copy.querySelectorAll<SVGElement>(`${SHAPES}, text, tspan`)];
    for (const shape of shapes) {
      const { fill, stroke, strokeWidth } = getComputedStyle(shape);
      const outlined = stroke !== 'none' && parseFloat(strokeWidth) > 0;
      if (outlined) this.#paints.push([shape, 'stroke']);
      // A hollow arrowhead is filled with the background colour, and stays hollow.
      const inner = outlined ? fill !== stroke : shapes.length > 1 && fill === WHITE;
      const isHollow = inner && fill !== lineColor && (GREY.test(fill) || fill === 'context-fill');
      if (fill !== 'none' && !CLEAR.test(fill) && !isHollow) this.#paints.push([shape, 'fill']);
    }
    return copy.id;
  }
}

const WHITE = 'rgb(255, 255, 255)';
const GREY = /^rgba?\((\d+), \1, \1\b/;
const CLEAR = /^rgba\(.*, 0\)$/;

function markerAt(line: SVGElement, place: string): SVGMarkerElement | undefined {
  const [, id = ''] = /#(.*?)"?\)$/.exec(getComputedStyle(line).getPropertyValue(place)) ?? [];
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
  const near = grow(shape.box, scale * line.strokeWidth);
  const touches = ({ x, y }: Point) =>
    x >= near.left && x <= near.right && y >= near.top && y <= near.bottom;
  return [0, length].some((at) => touches(transformPoint(line.matrix, path.getPointAtLength(at))));
}
