import { createSvgElement } from '../dom.js';

/** The number of straight lines by which a path is approximated. */
const STEPS = 256;
/** How far a path is extended at each end, in ems. */
const MARGIN = 100;

let pathCount = 0;

/**
 * A browser omits the glyphs beyond the ends of a path, so that 888.8 could read as 88. This function makes a copy
 * of the path that continues straight at both ends. It returns the attributes that keep the `<textPath>` in the
 * same position on that copy.
 */
export function extendPath(textPath: SVGTextPathElement): Record<string, string | number | null> {
  const href = textPath.getAttribute('href');
  const path = (textPath.getRootNode() as ShadowRoot).getElementById(href?.slice(1) ?? '');
  const length = path instanceof SVGPathElement ? path.getTotalLength() : 0;
  if (!(path instanceof SVGPathElement) || !length)
    return { href, startOffset: textPath.getAttribute('startOffset') };

  const margin = MARGIN * parseFloat(getComputedStyle(textPath).fontSize);
  const transform = new DOMMatrix(getComputedStyle(path).transform);
  const points = Array.from({ length: STEPS + 1 }, (_, step) =>
    transform.transformPoint(path.getPointAtLength((length * step) / STEPS)),
  );
  const distance = (a: DOMPoint, b: DOMPoint) => Math.hypot(a.x - b.x, a.y - b.y);
  const pointBeyond = (end: DOMPoint, inner: DOMPoint) => {
    const scale = margin / (distance(end, inner) || Infinity);
    return { x: end.x + scale * (end.x - inner.x), y: end.y + scale * (end.y - inner.y) };
  };
  const extendedPoints = [
    pointBeyond(points[0]!, points[1]!),
    ...points,
    pointBeyond(points.at(-1)!, points.at(-2)!),
  ];
  const [definitions, extended] = [createSvgElement('defs'), createSvgElement('path')];
  pathCount++;
  extended.id = `cgi-text-path-${pathCount}`;
  extended.setAttribute('d', `M${extendedPoints.map(({ x, y }) => `${x} ${y}`).join(' ')}`);
  definitions.append(extended);
  textPath.ownerSVGElement!.append(definitions);

  const drawnLength = points
    .slice(1)
    .reduce((sum, point, i) => sum + distance(point, points[i]!), 0);
  const { baseVal: start } = textPath.startOffset;
  const offset = start.valueAsString.endsWith('%')
    ? (start.valueInSpecifiedUnits / 100) * drawnLength
    : (start.value * drawnLength) / (path.pathLength.baseVal || drawnLength);
  // The first `x` of the text moves it along its path.
  const { baseVal: x } = textPath.closest('text')!.x;
  const shift = x.numberOfItems ? x.getItem(0).value : 0;
  return { href: `#${extended.id}`, startOffset: margin + offset + shift };
}
