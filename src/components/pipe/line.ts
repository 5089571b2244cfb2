import type { Problem } from '../../core/problem.js';
import type { PropsOf, Schema } from '../../core/property.js';
import { labelOf } from '../../i18n/labels.js';
import { invert, transformPoint } from '../../kit/geometry.js';
import type { Frame } from '../../kit/instrument/definition.js';
import type { InstrumentKind } from '../../kit/instrument/instrument.js';
import { StateInstrument } from '../../kit/state/state-instrument.js';
import { symbolProperties } from '../../kit/state/symbol.js';
import type { Point } from '../../nodes/box.js';
import { pointsMistake } from '../../nodes/shapes.js';
import { Text } from '../../nodes/text.js';
import { describeNode, endMistake, ENDS, isLine, portNamesOf } from './line-ends.js';
import {
  fixedGeometry,
  isSameRoute,
  layOutLine,
  type LinePaint,
  localCorners,
  piecesOf,
  type Routed,
  type RouteData,
} from './line-layout.js';
import { LineNetwork } from './line-network.js';
import { matrixInto, placeholderOf, scaleOf, spaceOf } from './line-request.js';
import type { LineStyle } from './line-style.js';
import { textFormsOf } from './line-text.js';
import { lengthOf, pointOn, type Polyline, sectionsOf, toPoints } from './routing/polyline.js';
import type { RoutePlan } from './routing/route-plan.js';
import type { NoRoute } from './routing/route.js';

const lineProperties = {
  ...symbolProperties,
  /** The symbol, other node or line at which the line begins. The line then finds its own route. */
  from: { type: 'node' },
  /** The port of `from`. By default, its outlet, or else the port that gives the best route. */
  fromPort: { type: 'string' },
  /** The symbol, other node or line at which the line ends. */
  to: { type: 'node' },
  /** The port of `to`. By default, its inlet, or else the port that gives the best route. */
  toPort: { type: 'string' },
  /** Waypoints of the route, as pairs of x and y. With only `from` or only `to`, a waypoint is the other end. */
  via: { type: 'numbers' },
  /** For a line that is not routed: the corners, as pairs of x and y in the direction of flow. By default, a straight line across the box. */
  points: { type: 'numbers' },
  /** The thickness of the line. */
  diameter: { type: 'length', min: 1e-6, cosmetic: true },
} as const satisfies Schema;

export type LineProps = PropsOf<typeof lineProperties> & {
  iconOnly: boolean;
  color?: string | undefined;
  variant?: string;
};
type LineResult = ReturnType<RoutePlan['resultOf']>;

/** The node of a pipe, a duct, a wire or a signal line. */
export interface Line<S extends Schema = Record<never, never>> extends StateInstrument<
  StateInstrument['props'] & PropsOf<typeof lineProperties> & PropsOf<S>
> {
  /** The corners from end to end, in the line's own coordinates. Undefined while there is no route. */
  readonly route: readonly Point[] | undefined;
  /** @internal */
  readonly lineStyle: LineStyle;
  /** @internal */
  readonly isRouted: boolean;
  /** @internal */
  readonly diameter: number;
  /** @internal The width that the line needs with its marks. */
  readonly breadth: number;
  /** @internal The corners of a line that is not routed. */
  readonly fixedCorners: Polyline;
  /** @internal Of lines that share the way from a port, the one with the highest priority is drawn there. */
  readonly priority: number;
  /** @internal Records the mistakes in what the ends refer to. Returns true if the line can be routed. */
  checkEnds(): boolean;
  /** @internal Takes the router's result. */
  setResult(result: LineResult): void;
}

const MAX_WAYPOINTS = 64;

const isRouted = ({ from, to }: Pick<LineProps, 'from' | 'to'>) =>
  from !== undefined || to !== undefined;

function propertiesMistake(props: Omit<LineProps, 'iconOnly'>): string | undefined {
  const { points, via = [] } = props;
  const idlePort = ENDS.find((end) => props[`${end}Port`] && props[end] === undefined);
  if (idlePort) return `${idlePort}-port needs "${idlePort}", such as ${idlePort}="#pump".`;
  if (!isRouted(props)) {
    if (via.length) return 'via needs "from" or "to". For a line with fixed corners, use "points".';
    const isShort = points && points.length < 4;
    return (
      pointsMistake(points) ?? (isShort ? 'points: a pipe needs two corners or more.' : undefined)
    );
  }
  if (points) return 'points cannot be used with "from" or "to". Give waypoints in "via".';
  if (via.length % 2) return 'via: each x needs a y.';
  if (via.length > 2 * MAX_WAYPOINTS) return `via: use at most ${MAX_WAYPOINTS} waypoints.`;
  if (via.some((value) => Math.abs(value) > 1e8)) return 'via: a waypoint is too far away.';
  const missing = ENDS.find((end) => props[end] === undefined);
  if (missing && !via.length)
    return `the line needs "${missing}", or a point in "via" for that end.`;
  const isLoop = props.from && props.from === props.to && isLine(props.from) && !via.length;
  return isLoop ? 'a line with both ends on one line needs waypoints in "via".' : undefined;
}

function routeMistake(line: Line, { failure, reached = 0 }: NoRoute): Problem | undefined {
  if (failure === 'waiting') return undefined;
  if (failure === 'cycle')
    return {
      code: 'cycle',
      message: 'the lines end on each other. Let one of them end at symbols.',
    };
  const { props } = line;
  const waypoints = toPoints(props.via).map(({ x, y }) => `the waypoint ${x} ${y}`);
  const [from, to] = ENDS.map((end) => {
    const node = props[end];
    const port = props[`${end}Port`];
    return node ? [`${port ? `the port "${port}" of ` : ''}${describeNode(node)}`] : [];
  });
  const stops = [...from!, ...waypoints, ...to!];
  const ports = ENDS.flatMap((end) => {
    const node = props[end];
    return node && !isLine(node)
      ? ` The ports of "${end}" are ${portNamesOf(node).join(', ')}.`
      : [];
  });
  return {
    code: 'bad-value',
    message: `there is no route from ${stops[reached]} to ${stops[reached + 1]}. Move what is in the way, or choose another port.${ports.join('')}`,
  };
}

/** Makes the base class for a kind of line. */
export function lineKind<const S extends Schema = Record<never, never>>(
  kind: string,
  style: LineStyle,
  properties?: S,
): InstrumentKind<Line<S>> {
  const Base = StateInstrument.defineStates(kind, {
    properties: { ...lineProperties, ...(properties as object) },
    size: (props, inScene) =>
      inScene && (props.points || isRouted(props)) ? [1e-6, 1e-6] : [200, 72, 'rigid'],
    vocabulary: () => ({ words: style.words }),
    validate: propertiesMistake,
    layout: (frame) => layOutLine(frame as Frame<LineProps, RouteData | undefined>, style),
    animates: ({ animated }, { look, quality }) =>
      animated && style.medium === 'fluid' && look?.name === 'on' && quality === 'good',
    // A line's box may be most of the screen, which is too large for a cached picture.
    paintValue(context, paint) {
      const { pieces, junctions } = (paint.instrument as LineNode).drawnParts(paint.layout.corners);
      style.paint(context, paint as LinePaint, pieces, junctions);
    },
  });

  class LineNode extends Base implements Line {
    #network: LineNetwork | undefined;
    #route: Routed | undefined;
    /** With no route: the placeholder that the layout was last made from. */
    #placeholderKey = '';
    /** A value that is taken away later is missing, and does not make the line plain. */
    #hasHadValue = false;
    #formerPriority = 0;

    get lineStyle(): LineStyle {
      return style;
    }

    get isRouted(): boolean {
      return isRouted(this.props);
    }

    get diameter(): number {
      if (this.isRouted) return this.props.diameter ?? style.diameter;
      return fixedGeometry(this.extent, this.props, style).diameter;
    }

    get breadth(): number {
      return style.room * this.diameter;
    }

    get fixedCorners(): Polyline {
      return fixedGeometry(this.extent, this.props, style).corners;
    }

    get route(): readonly Point[] | undefined {
      if (!this.isRouted) return this.fixedCorners;
      this.#network?.update();
      return this.#route && localCorners(this.#route);
    }

    get priority(): number {
      if (this.unmeasured) return 0;
      const { look, quality } = this.condition;
      // A line with no flow must not hide the flow of another line, or the doubt about it.
      if (quality !== 'good') return 2;
      return look?.name === 'on' ? 4 : look?.name === 'off' ? 1 : 3;
    }

    /** A pipe that is not routed is an instrument, which shows "No data" until it gets a value. */
    override get unmeasured(): boolean {
      const { tag, value } = this.props;
      if (tag || value !== undefined || this.#hasHadValue || this.fault) return false;
      const isFed = this.writers.some(({ name }) => name === 'value' || name === 'tag');
      return !isFed && (this.isRouted || (kind !== 'pipe' && !!this.props.points));
    }

    override get defaultName(): string | undefined {
      const names = ENDS.map((end) => {
        const node = this.props[end];
        return node ? labelOf(node, node instanceof Text ? 'text' : 'label') : '';
      });
      return names.some(Boolean) ? names.join(' → ').trim() : undefined;
    }

    override init(): void {
      this.#hasHadValue ||= this.props.value !== undefined;
      this.#connect();
    }

    override rebind(): void {
      this.#connect();
      this.#network?.checkExtent();
    }

    override changed(name: string): void {
      if (/^(from|to)(Port)?$/.test(name)) this.#connect();
    }

    override dispose(): void {
      this.#network?.leave(this);
      this.#network = undefined;
      this.#route = undefined;
      this.#placeholderKey = '';
    }

    protected override readingChanged(): void {
      if (!this.#hasHadValue && this.props.value !== undefined) {
        this.#hasHadValue = true;
        // The line now needs room for its text.
        if (this.isRouted) this.reconfigure();
      }
      const shared = this.#route?.details.shared;
      if (!shared || this.priority === this.#formerPriority) return;
      this.#formerPriority = this.priority;
      for (const { line } of shared.flat()) this.#network?.lineOf(line)?.repaintValue();
    }

    override layoutData(): RouteData | undefined {
      if (!this.isRouted || !this.parent) return undefined;
      const route = this.#route;
      const form = route?.details.text?.form;
      const textForm = form === undefined ? undefined : textFormsOf(this)[form];
      return { route, textForm, placeholder: route ? [] : this.#placeholder() };
    }

    checkEnds(): boolean {
      const mistakes = ENDS.map((end) => endMistake(this, end));
      for (const [i, end] of ENDS.entries()) this.setFault(`(${end})`, mistakes[i]);
      return !mistakes.some(Boolean) && !propertiesMistake(this.props);
    }

    setResult(result: LineResult): void {
      const { route, details } = result ?? {};
      const former = this.#route;
      this.#route = undefined;
      if (route && 'points' in route && details) {
        const toLocal = invert(matrixInto(spaceOf(this), this));
        this.#route = { points: route.points, details, toLocal };
      }
      this.setFault('(route)', route && 'failure' in route ? routeMistake(this, route) : undefined);
      const key = this.#route ? '' : JSON.stringify(this.#placeholder());
      if (key === this.#placeholderKey && isSameRoute(former, this.#route)) return;
      this.#placeholderKey = key;
      this.#formerPriority = this.priority;
      this.relayout();
    }

    /** The pieces to paint, and the points at which the line joins another. */
    drawnParts(corners: Polyline): { pieces: Polyline[]; junctions: Point[] } {
      const route = this.#route;
      if (!route) return { pieces: [corners], junctions: [] };
      const sections = sectionsOf(route.points);
      const junctions: Point[] = [];
      const trims = [0, 1].map((end) => {
        const joint = this.#jointAt(route, end);
        if (!joint) return 0;
        const along = end ? lengthOf(sections) - joint.length : joint.length;
        const section = sections.findLast(({ start }) => start <= along) ?? sections[0]!;
        // A dot would be lost on a line that is much thicker.
        if (joint.radius * scaleOf(route.toLocal) < 2 * this.diameter)
          junctions.push(transformPoint(route.toLocal, pointOn(section, along - section.start)));
        // The line reaches into the other line's wall, so that no seam shows.
        return joint.length + 0.75 * joint.radius;
      });
      return { pieces: piecesOf(route, trims), junctions };
    }

    /** Where another line takes over at one end: at a tee, or on a shared way that the other line draws. */
    #jointAt({ details }: Routed, end: number): { length: number; radius: number } | undefined {
      const radius = details.tees[end];
      if (radius !== undefined) return { length: 0, radius };
      const drawnByOthers = details.shared[end]!.filter(({ line, isEarlier }) => {
        const difference = (this.#network?.lineOf(line)?.priority ?? -1) - this.priority;
        return difference > 0 || (difference === 0 && isEarlier);
      });
      return drawnByOthers.sort((a, b) => b.length - a.length)[0];
    }

    /** A line whose end is hidden, or in a view that is closed, has no fault and is not drawn. */
    #placeholder(): Polyline {
      return this.fault ? placeholderOf(this) : [];
    }

    #connect(): void {
      const scene = this.isRouted ? this.scene : undefined;
      if (this.#network?.scene !== scene) {
        this.dispose();
        if (scene) this.#network = LineNetwork.join(this, scene);
        this.setFault('(route)', undefined);
      }
      this.checkEnds();
    }
  }
  return LineNode as unknown as InstrumentKind<Line<S>>;
}
