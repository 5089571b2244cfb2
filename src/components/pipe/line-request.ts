import type { SceneNode } from '../../core/node.js';
import {
  box,
  IDENTITY,
  invert,
  localMatrix,
  multiply,
  shift,
  transformBox,
  transformPoint,
  translation,
} from '../../kit/geometry.js';
import type { Point } from '../../nodes/box.js';
import type { Matrix } from '../../nodes/matrix.js';
import type { Line, LineProps } from './line.js';
import { choosePorts, endBoxOf, type EndName, ENDS, isLine } from './line-ends.js';
import { textFormsOf } from './line-text.js';
import { snap, snapBox, snapPoint, toPoints } from './routing/polyline.js';
import type { End, LineRequest } from './routing/route.js';
import { directionOf } from './routing/terminals.js';

// Translates nodes into the router's plain data. A plan's coordinates are those of its space.

/** The space between a line of the usual diameter and its neighbours. */
const SPACING = 8;
/** Coordinates beyond this are not exact enough to be routed. */
const MAX_COORDINATE = 1e9;
const STUB_LENGTH = 100;
const OUTWARD = { left: [-1, 0], right: [1, 0], top: [0, -1], bottom: [0, 1] } as const;

const ids = new WeakMap<SceneNode, number>();
let nextId = 0;

export function idOf(node: SceneNode): number {
  if (!ids.has(node)) ids.set(node, nextId++);
  return ids.get(node)!;
}

/** Whether a node's content is routed on its own: that of a scene, a view or a scroll area. */
export const isSpace = (node: SceneNode): boolean =>
  !node.parent || node.kind === 'view' || !!node.viewport;

export function spaceOf(node: SceneNode): SceneNode {
  let space = node.parent ?? node;
  while (!isSpace(space)) space = space.parent!;
  return space;
}

export const isShown = (node: SceneNode): boolean =>
  !!node.scene && !node.props.hidden && !node.blank && (!node.parent || isShown(node.parent));

/** The transform from a node's coordinates to those of an ancestor, or of the scene. */
function matrixUpTo(ancestor: SceneNode | undefined, node: SceneNode): Matrix {
  if (node === ancestor || !node.parent) return IDENTITY;
  const own = localMatrix(node);
  return node.parent === ancestor ? own : multiply(matrixUpTo(ancestor, node.parent), own);
}

/** The transform from a node's coordinates to those of a space's content, which scrolling does not change. */
export function matrixInto(space: SceneNode, node: SceneNode): Matrix {
  const matrix =
    spaceOf(node) === space
      ? matrixUpTo(space, node)
      : multiply(invert(matrixUpTo(undefined, space)), matrixUpTo(undefined, node));
  const { offset } = space as { offset?: { x: number; y: number } };
  return space.viewport && offset ? multiply(translation(offset.x, offset.y), matrix) : matrix;
}

export const scaleOf = ({ a, b, c, d }: Matrix): number => Math.sqrt(Math.abs(a * d - b * c));

/** What a line asks of the router. Undefined if the line or one of its ends is not there to be seen. */
export function requestOf(line: Line): LineRequest | undefined {
  const { props, lineStyle, diameter, isRouted } = line;
  if (!isShown(line) || (isRouted && !line.checkEnds())) return undefined;
  const space = spaceOf(line);
  const matrix = matrixInto(space, line);
  const scale = scaleOf(matrix);
  const corners = isRouted ? toPoints(props.via) : line.fixedCorners;
  const points = corners.map((point) => snapPoint(transformPoint(matrix, point)));

  let ends: LineRequest['ends'];
  if (isRouted) {
    const from = props.from === undefined ? { point: points.shift()! } : endOf(line, 'from', space);
    const to = props.to === undefined ? { point: points.pop()! } : endOf(line, 'to', space);
    if (!from || !to) return undefined;
    ends = [from, to];
  }
  const places = [
    ...points,
    ...(ends ?? []).flatMap((end) =>
      'ports' in end ? end.ports : 'point' in end ? end.point : [],
    ),
  ];
  const isInRange = places.every(({ x, y }) => Math.abs(x) + Math.abs(y) < MAX_COORDINATE);
  if (!isInRange || !(scale > 0)) return undefined;

  const length = (value: number) => Math.max(snap(value * scale), 1 / 256);
  return {
    kind: `${line.kind} ${(props as LineProps).variant}`,
    radius: length(line.breadth / 2),
    drawnRadius: length(((line.unmeasured ? lineStyle.plainWidth : 1) * diameter) / 2),
    spacing: length(SPACING * Math.min(1, diameter / lineStyle.diameter)),
    ends,
    points,
    texts: (isRouted ? textFormsOf(line) : []).map(({ width, height, font, reach }) => {
      const turned = transformBox(matrix, box(0, 0, width, height));
      const size = snapBox(shift(turned, -turned.left, -turned.top));
      return {
        width: size.right,
        height: size.bottom,
        margin: length(0.25 * font),
        reach: snap(reach * scale),
      };
    }),
  };
}

function endOf(line: Line, end: EndName, space: SceneNode): End | undefined {
  const node = line.props[end];
  if (!node || !isShown(node)) return undefined;
  if (isLine(node)) return { line: idOf(node) };
  const matrix = matrixInto(space, node);
  const { a, b, c, d } = matrix;
  const bounds = endBoxOf(node);
  const choices = choosePorts(node, bounds, line.props[`${end}Port`], [line.lineStyle.medium, end]);
  const ports = choices.map((port) => {
    const [x, y] = OUTWARD[port.side];
    return {
      ...snapPoint(transformPoint(matrix, port)),
      name: port.name,
      direction: directionOf({ dx: a * x + c * y, dy: b * x + d * y }),
      isSecondChoice: port.isSecondChoice,
    };
  });
  return { owner: idOf(node), box: snapBox(transformBox(matrix, bounds)), ports };
}

/** For a line with no route: a straight line between its ends, or a stub at the one end that is known. */
export function placeholderOf(line: Line): Point[] {
  const space = spaceOf(line);
  const toLocal = invert(matrixInto(space, line));
  const leads = ENDS.flatMap((end) => {
    const node = line.props[end];
    if (!node?.parent || node.scene !== line.scene || isLine(node)) return [];
    const choose = (name?: string) =>
      choosePorts(node, endBoxOf(node), name, [line.lineStyle.medium, end])[0];
    const port = choose(line.props[`${end}Port`]) ?? choose()!;
    const [dx, dy] = OUTWARD[port.side];
    const ahead = { x: port.x + STUB_LENGTH * dx, y: port.y + STUB_LENGTH * dy };
    const matrix = multiply(toLocal, matrixInto(space, node));
    return [[port, ahead].map((point) => transformPoint(matrix, point))];
  }).filter(([point]) => Number.isFinite(point!.x + point!.y));
  if (leads.length === 2) return leads.map(([point]) => point!);
  return leads[0] ?? toPoints([0, 24, STUB_LENGTH, 24]);
}
