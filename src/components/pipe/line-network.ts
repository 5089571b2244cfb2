import { lineageOf } from '../../core/ancestors.js';
import { request } from '../../core/loop.js';
import type { SceneNode } from '../../core/node.js';
import type { Scene, SceneObserver } from '../../core/scene.js';
import { box, transformBox } from '../../kit/geometry.js';
import { Instrument } from '../../kit/instrument/instrument.js';
import type { Box } from '../../nodes/box.js';
import type { Line } from './line.js';
import { declaredBoxOf, endBoxOf, ENDS, isLine, isLiveText, isObstacle } from './line-ends.js';
import { idOf, isShown, isSpace, matrixInto, requestOf, scaleOf, spaceOf } from './line-request.js';
import { snapBox } from './routing/polyline.js';
import { RoutePlan } from './routing/route-plan.js';

/** Changes of these properties never affect a route. */
const NO_GEOMETRY = /^(opacity|blink|touchable|disabled|fill|stroke|color)$/;
/** The size of a scroll area's content, which may grow to the right and downwards. */
const UNLIMITED = 2 ** 30;

/** Every symbol leaves room for a line of this width. */
const USUAL_WIDTH = 10;

/** A node that `withMarks` has made. */
type MakesRoom = { setLineWidths?(widths: Record<string, number>): void };

const endsOf = ({ props }: Line): SceneNode[] => ENDS.flatMap((name) => props[name] ?? []);

const networks = new WeakMap<Scene, LineNetwork>();

/**
 * Keeps the routed lines of one scene in step with its nodes. The scene, each view and each scroll area
 * has a plan of its own, so that a pop-up or a scroll moves no line.
 */
export class LineNetwork implements SceneObserver {
  readonly #scene: Scene;
  readonly #members = new Set<Line>();
  readonly #plans = new Map<SceneNode, RoutePlan>();
  /** The lines, obstacles and ends, each with the plan that it is in. */
  #planOf = new Map<SceneNode, RoutePlan>();
  #lineById = new Map<number, Line>();
  #linesEndingAt = new Map<SceneNode, Line[]>();
  /** The nodes whose changes may move a line, an obstacle or an end. */
  #watched = new Set<SceneNode>();
  /** The lines that have an end in another view or scroll area. */
  #linesBetweenSpaces: Line[] = [];
  #endsOfWideLines: SceneNode[] = [];
  readonly #knownSettings = new WeakMap<SceneNode, object>();
  readonly #changed = new Set<SceneNode>();
  #isTreeChanged = true;
  #isUpdating = false;
  #extent: Scene['extent'];

  private constructor(scene: Scene) {
    this.#scene = scene;
    this.#extent = scene.extent;
    scene.observers.add(this);
  }

  /** Adds a routed line to its scene's network. A scene with no routed line has no network. */
  static join(line: Line, scene: Scene): LineNetwork {
    const network = networks.get(scene) ?? new LineNetwork(scene);
    networks.set(scene, network);
    network.#members.add(line);
    network.treeChanged();
    return network;
  }

  get scene(): Scene {
    return this.#scene;
  }

  leave(line: Line): void {
    this.#members.delete(line);
    if (this.#members.size) return this.treeChanged();
    for (const node of this.#endsOfWideLines) (node as MakesRoom).setLineWidths?.({});
    this.#scene.observers.delete(this);
    networks.delete(this.#scene);
  }

  lineOf(id: number): Line | undefined {
    return this.#lineById.get(id);
  }

  treeChanged(): void {
    this.#isTreeChanged = true;
    this.#schedule();
  }

  nodeChanged(node: SceneNode, name = ''): void {
    if (this.#isUpdating || !this.#watched.has(node) || NO_GEOMETRY.test(name)) return;
    if (name === 'text' && isLiveText(node)) return;
    // A range or a unit from a tag may move a port. Other changes of condition cannot.
    if (name === 'condition' && this.#knownSettings.get(node) === (node as Instrument).settings)
      return;
    if (isLine(node) && (name === 'from' || name === 'to')) return this.treeChanged();
    const isScroll = name === 'scrollX' || name === 'scrollY';
    for (const changed of isScroll ? this.#linesBetweenSpaces : [node]) this.#changed.add(changed);
    if (this.#changed.size) this.#schedule();
  }

  /** Ports and text depend on the zoom. A resized scene is drawn before the next frame, so the update cannot wait. */
  checkExtent(): void {
    if (this.#extent === this.#scene.extent) return;
    this.#extent = this.#scene.extent;
    this.#isTreeChanged = true;
    this.update();
  }

  /** Brings all routes up to date. */
  readonly update = (): void => {
    if (this.#isUpdating || !this.#members.size) return;
    if (!this.#isTreeChanged && !this.#changed.size) return;
    this.#isUpdating = true;
    try {
      const nodes = this.#isTreeChanged ? this.#readTree() : this.#affectedNodes();
      this.#isTreeChanged = false;
      this.#changed.clear();
      const lines = new Set<Line>();
      for (const node of nodes) {
        this.#readNode(node);
        if (isLine(node)) lines.add(node);
      }
      for (const plan of this.#plans.values())
        for (const id of plan.update()) lines.add(this.#lineById.get(id)!);
      for (const line of lines)
        if (this.#members.has(line)) line.setResult(this.#planOf.get(line)!.resultOf(idOf(line)));
      this.#updateLineWidths(lines);
    } finally {
      this.#isUpdating = false;
    }
  };

  /** A scene that has no size yet is not drawn. `checkExtent` routes its lines. */
  #schedule(): void {
    if (this.#scene.extent.width) request('compute', this.update);
  }

  /** Finds the nodes that matter, and removes from the plans those that have gone. */
  #readTree(): Iterable<SceneNode> {
    const { root } = this.#scene;
    const all = descendantsOf(root);
    const lines = all.filter(isLine);
    this.#lineById = new Map(lines.map((line) => [idOf(line), line]));
    this.#linesEndingAt = new Map();
    this.#linesBetweenSpaces = [];
    for (const line of lines) {
      for (const end of endsOf(line)) {
        if (!this.#linesEndingAt.has(end)) this.#linesEndingAt.set(end, []);
        this.#linesEndingAt.get(end)!.push(line);
        if (spaceOf(end) !== spaceOf(line)) this.#linesBetweenSpaces.push(line);
      }
    }

    const spaces = new Set([...this.#members].map(spaceOf));
    for (const space of this.#plans.keys()) if (!spaces.has(space)) this.#plans.delete(space);
    const order = [...this.#lineById.keys()];
    for (const space of spaces) {
      const plan = this.#plans.get(space) ?? new RoutePlan();
      this.#plans.set(space, plan);
      plan.setBounds(this.#boundsOf(space));
      plan.setOrder(order);
    }

    const former = this.#planOf;
    this.#planOf = new Map();
    this.#watched = new Set();
    for (const node of all) {
      const isEnd = this.#linesEndingAt.has(node);
      const plan = (isEnd || isLine(node) || isObstacle(node)) && this.#plans.get(spaceOf(node));
      if (plan) this.#planOf.set(node, plan);
      if (plan || isEnd) for (const each of lineageOf(node)) this.#watched.add(each);
      if (isEnd) for (const each of descendantsOf(node)) this.#watched.add(each);
    }
    for (const [node, plan] of former) {
      if (this.#planOf.get(node) === plan) continue;
      plan.setLine(idOf(node), undefined);
      plan.setObstacle(idOf(node), undefined);
    }
    return this.#planOf.keys();
  }

  /** The changed nodes, what is inside them, the ends that they are inside, and the lines at all of those. */
  #affectedNodes(): Iterable<SceneNode> {
    const affected = new Set<SceneNode>();
    for (const node of this.#changed) {
      const endsAround = lineageOf(node).filter((each) => this.#linesEndingAt.has(each));
      for (const each of [node, ...descendantsOf(node), ...endsAround]) {
        affected.add(each);
        for (const line of this.#linesEndingAt.get(each) ?? []) affected.add(line);
      }
    }
    return [...affected].filter((node) => this.#planOf.has(node));
  }

  #readNode(node: SceneNode): void {
    const plan = this.#planOf.get(node)!;
    if (node instanceof Instrument) this.#knownSettings.set(node, node.settings);
    if (isLine(node)) return plan.setLine(idOf(node), requestOf(node));
    const own = this.#linesEndingAt.has(node) ? endBoxOf(node) : declaredBoxOf(node);
    const bounds = own && isShown(node) && transformBox(matrixInto(spaceOf(node), node), own);
    plan.setObstacle(idOf(node), bounds && isFiniteBox(bounds) ? snapBox(bounds) : undefined);
  }

  /** Tells the symbols at wide lines, and those that had one, how much room to leave at each port. */
  #updateLineWidths(changed: Iterable<Line>): void {
    const ends = new Set(this.#endsOfWideLines);
    for (const line of changed)
      if (line.breadth > USUAL_WIDTH) for (const end of endsOf(line)) ends.add(end);
    this.#endsOfWideLines = [];
    for (const node of ends) {
      const widths = new Map<string, number>();
      for (const line of this.#linesEndingAt.get(node) ?? []) {
        const route = this.#planOf.get(line)?.resultOf(idOf(line))?.route;
        if (!route || 'failure' in route || line.breadth <= USUAL_WIDTH) continue;
        const space = spaceOf(line);
        const scale = scaleOf(matrixInto(space, line)) / scaleOf(matrixInto(space, node));
        for (const port of route.ports) {
          if (port?.owner !== idOf(node)) continue;
          widths.set(port.name, Math.max(widths.get(port.name) ?? 0, scale * line.breadth));
        }
      }
      if (widths.size) this.#endsOfWideLines.push(node);
      (node as MakesRoom).setLineWidths?.(Object.fromEntries(widths));
    }
  }

  #boundsOf(space: SceneNode): Box | undefined {
    if (lineageOf(space).some(({ viewport }) => viewport)) return box(0, 0, UNLIMITED, UNLIMITED);
    const { width, height } = this.#scene.extent;
    const isPopup = isSpace(space) && 'popup' in space.props && space.props.popup;
    return width && !isPopup ? snapBox(box(0, 0, width, height)) : undefined;
  }
}

const isFiniteBox = ({ left, top, right, bottom }: Box) =>
  Number.isFinite(left + top + right + bottom);

/** The nodes inside a node that are in its scene, in document order. */
function descendantsOf(node: SceneNode, found: SceneNode[] = []): SceneNode[] {
  if (!node.childObjects.length) return found;
  for (const child of node.children) {
    if (!child.scene) continue;
    found.push(child);
    descendantsOf(child, found);
  }
  return found;
}
