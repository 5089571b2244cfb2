import { lineageOf } from '../../core/ancestors.js';
import type { SceneNode } from '../../core/node.js';
import { type Problem, quote } from '../../core/problem.js';
import { didYouMean } from '../../core/suggest.js';
import { labelOf } from '../../i18n/labels.js';
import { box, EMPTY, grow, localMatrix, transformBox, union } from '../../kit/geometry.js';
import { Instrument } from '../../kit/instrument/instrument.js';
import type { Port } from '../../kit/state/ports.js';
import type { Box } from '../../nodes/box.js';
import { Text } from '../../nodes/text.js';
import type { Line } from './line.js';
import type { LineStyle } from './line-style.js';
import { roomFor } from './line-text.js';

export const ENDS = ['from', 'to'] as const;
export type EndName = (typeof ENDS)[number];

/** A port that a line may use. */
export interface PortChoice extends Port {
  readonly name: string;
  readonly isSecondChoice: boolean;
}

/** The names of the ports that each medium takes by default. `outlet` also stands for `outlet-2`. */
const DEFAULT_PORTS = {
  fluid: { from: /^(outlet|out|discharge)\b/i, to: /^(inlet|in|suction|feed|feedwater)\b/i },
  power: { from: /^(load|secondary|output)\b/i, to: /^(supply|line|primary|input)\b/i },
  signal: { from: /^(signal|actuator)\b/i, to: /^(signal|actuator)\b/i },
};
/** The ports that a medium takes only if there is no other. */
const UNSUITED_PORTS = {
  fluid: /^(signal|actuator|supply|shaft)\b/i,
  power: /^(signal|inlet|outlet|shaft)\b/i,
  signal: /^(inlet|outlet|shaft)\b/i,
};
/** A vessel is drained at the bottom and filled at the top. */
const VESSEL_PORTS = { from: 'bottom', to: 'top' };
/** The width that is kept for a text that a chain writes, so that no route moves with a reading. */
const LIVE_TEXT_EMS = 5;
/** The space between a text and a line that ends at that text. */
const TEXT_GAP_EMS = 0.4;

export const isLine = (node: SceneNode): node is Line => 'lineStyle' in node;

export const isLiveText = (node: SceneNode): boolean =>
  node instanceof Text && node.writers.some(({ name }) => name === 'text');

/** Whether lines go round a node that is not the end of any line. Shapes are not obstacles, as they are often backgrounds. */
export const isObstacle = (node: SceneNode): boolean =>
  node instanceof Instrument
    ? !isLine(node)
    : node instanceof Text || node.kind === 'control' || !!node.viewport;

/** A node's box in its own coordinates, if its properties give one. The box does not depend on fonts or readings. */
export function declaredBoxOf(node: SceneNode): Box | undefined {
  if (node instanceof Text) return textBoxOf(node);
  const { width, height } = (node instanceof Instrument ? node.naturalSize : node.props) as {
    width?: unknown;
    height?: unknown;
  };
  if (typeof width !== 'number' || typeof height !== 'number') return undefined;
  return box(Math.min(0, width), Math.min(0, height), Math.max(0, width), Math.max(0, height));
}

function textBoxOf(node: Text): Box | undefined {
  const { fontSize, maxWidth, textAnchor, dominantBaseline } = node.props;
  const width = isLiveText(node)
    ? (maxWidth ?? LIVE_TEXT_EMS * fontSize)
    : Math.min(maxWidth ?? Infinity, roomFor(labelOf(node, 'text')) * fontSize);
  const left = -width * { start: 0, middle: 0.5, end: 1 }[textAnchor];
  const ascent = { auto: 0.8, alphabetic: 0.8, middle: 0.5, central: 0.5, hanging: 0 };
  const top = -fontSize * ascent[dominantBaseline];
  return width ? box(left, top, left + width, top + fontSize) : undefined;
}

const holdsLine = (node: SceneNode): boolean => isLine(node) || node.children.some(holdsLine);

/** The box of a node at which a line ends, in the node's own coordinates. */
export function endBoxOf(node: SceneNode): Box {
  const declared = declaredBoxOf(node);
  if (declared && node instanceof Text) return grow(declared, TEXT_GAP_EMS * node.props.fontSize);
  if (declared) return declared;
  // The lines in a group are left out, since their routes depend on this box.
  const drawn = holdsLine(node) ? undefined : node.scene?.picker?.boundsOf(node, node);
  const bounds =
    drawn ??
    node.children
      .filter((child) => !isLine(child) && !child.props.hidden)
      .reduce((all, child) => union(all, transformBox(localMatrix(child), endBoxOf(child))), EMPTY);
  return bounds.left <= bounds.right ? bounds : box(0, 0, 0, 0);
}

const ownPortsOf = (node: SceneNode) => {
  const { ports } = node as { ports?: Record<string, Port> };
  return ports && Object.keys(ports).length ? ports : undefined;
};

function sidesOf({ left, top, right, bottom }: Box): Record<string, Port> {
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  return {
    left: { x: left, y, side: 'left' },
    right: { x: right, y, side: 'right' },
    top: { x, y: top, side: 'top' },
    bottom: { x, y: bottom, side: 'bottom' },
  };
}

/** A node with no ports of its own has one at the middle of each side. */
export const portNamesOf = (node: SceneNode): string[] =>
  Object.keys(ownPortsOf(node) ?? sidesOf(EMPTY));

const isSameName = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

/** The port with a name, or with no name the ports that suit an end of a line. */
export function choosePorts(
  node: SceneNode,
  bounds: Box,
  name: string | undefined,
  [medium, end]: readonly [LineStyle['medium'], EndName],
): PortChoice[] {
  const own = ownPortsOf(node);
  const ports = own ?? sidesOf(bounds);
  const names = Object.keys(ports);
  const defaults = DEFAULT_PORTS[medium];
  const otherEnd = defaults[end === 'from' ? 'to' : 'from'];
  const filters: ((each: string) => boolean)[] = name
    ? [(each) => isSameName(each, name)]
    : [
        (each) => defaults[end].test(each),
        (each) => !UNSUITED_PORTS[medium].test(each) && !otherEnd.test(each),
        () => true,
      ];
  const chosen = filters.map((filter) => names.filter(filter)).find(({ length }) => length) ?? [];
  const isVessel = !!own && medium === 'fluid' && chosen.includes(VESSEL_PORTS[end]);
  return chosen.map((each) => ({
    ...ports[each]!,
    name: each,
    isSecondChoice: isVessel && each !== VESSEL_PORTS[end],
  }));
}

/** Names a node for a message, such as `the pump "P-101"`. */
export function describeNode({ kind, props }: SceneNode): string {
  const name = kind === 'node' ? 'group' : kind;
  return props.label ? `the ${name} ${quote(props.label)}` : `the ${name}`;
}

/** A mistake in what one end of a line refers to. */
export function endMistake(line: Line, end: EndName): Problem | undefined {
  const node = line.props[end];
  const port = line.props[`${end}Port`];
  if (!node?.scene) return undefined;
  const mistake = (message: string): Problem => ({ code: 'bad-value', message });
  if (node === line) return mistake(`${end}: a line cannot end on itself.`);
  if (node.scene !== line.scene || !node.parent)
    return mistake(`${end}: a line and its ends must be inside one <cgi-scene>.`);
  if (lineageOf(node).some(({ kind }) => kind === 'mesh' || kind === 'model'))
    return mistake(`${end}: a line cannot end at a 3D node, or at a node inside one.`);
  if (!port) return undefined;
  if (isLine(node))
    return mistake(`${end}-port: ${describeNode(node)} has no ports. Place the tee with "via".`);
  const names = portNamesOf(node);
  if (names.some((name) => isSameName(name, port))) return undefined;
  return mistake(
    `${end}-port: ${describeNode(node)} has no port ${quote(port)}. Its ports are ${names.join(', ')}.${didYouMean(port, names)}`,
  );
}
