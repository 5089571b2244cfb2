import { type Box, EMPTY, type Point, union } from '../../nodes/box.js';
import { invert, type Matrix, multiply, transformBox, transformPoint } from '../../nodes/matrix.js';
import { withDefaults } from '../../nodes/tokens.js';
import type { ArtworkPart } from './artwork.js';
import { UNDRAWN } from './expand-clones.js';
import { SVG } from './parse-svg.js';

/** Something that a piece draws, as it was before any part changed it. */
interface Leaf {
  readonly element: SVGGraphicsElement;
  /** From its own coordinates, and from its parent's, to the artwork's. */
  readonly matrix: Matrix;
  readonly outer: Matrix;
  readonly box: Box;
  readonly filled: boolean;
  readonly stroked: boolean;
}

const SHAPES = 'path, rect, circle, ellipse, line, polyline, polygon';
const LETTERS = 'text, tspan, textPath, foreignObject';

const create = <K extends keyof SVGElementTagNameMap>(name: K) =>
  document.createElementNS(SVG, name);
const asText = ({ a, b, c, d, e, f }: Matrix) => `matrix(${[a, b, c, d, e, f].join(' ')})`;

let clips = 0;

/** The element that a part stands for: where it lies, and the ways of changing it. */
export class Piece {
  /** The piece of the nearest element around this one that is a part too. */
  outer: Piece | undefined;
  /** In the artwork's coordinates, at rest. */
  box = EMPTY;
  /** A group of its own takes its moves, so that the element's own transform and style can be any. */
  readonly #group = create('g');
  #groupMatrix!: Matrix;
  #leaves: Leaf[] = [];
  #pivot: Point = { x: 0, y: 0 };
  #liquid: { clips: SVGRectElement[]; shapes: SVGElement[] } | undefined;
  #letters: { node: Text; original: string }[] | undefined;

  constructor(
    readonly part: ArtworkPart,
    readonly element: SVGGraphicsElement,
  ) {
    // Within a text, only the whole can be moved.
    const whole = element.closest('text') ?? element;
    whole.replaceWith(this.#group);
    this.#group.append(whole);
  }

  /** What an editor has hidden is often what a part is there to show. */
  reveal(): void {
    const { display, visibility } = getComputedStyle(this.element);
    if (display === 'none') this.element.style.setProperty('display', 'inline', 'important');
    if (visibility !== 'visible')
      this.element.style.setProperty('visibility', 'inherit', 'important');
  }

  /** Returns false if it is not drawn. `fromScreen` leads to the artwork's coordinates. */
  measure(fromScreen: Matrix): boolean {
    const { element } = this;
    const matrixOf = (each: Element) =>
      multiply(fromScreen, (each as SVGGraphicsElement).getScreenCTM()!);
    const isDrawn = (each: Element): boolean =>
      each.localName === 'svg' && !(each as SVGElement).ownerSVGElement
        ? true
        : getComputedStyle(each).display !== 'none' && isDrawn(each.parentElement!);
    if (!isDrawn(element)) return false;
    this.#groupMatrix = matrixOf(this.#group);
    this.#leaves = [element, ...element.querySelectorAll<SVGGraphicsElement>('*')]
      .filter(
        (each) =>
          each.matches(`${SHAPES}, ${LETTERS}, image`) && !each.closest(UNDRAWN) && isDrawn(each),
      )
      .map((each) => {
        const { x, y, width, height } = each.getBBox();
        const { fill, stroke } = getComputedStyle(each);
        const matrix = matrixOf(each);
        const box = transformBox(matrix, { left: x, top: y, right: x + width, bottom: y + height });
        const filled = fill !== 'none' && each.localName !== 'line';
        return {
          element: each,
          matrix,
          outer: matrixOf(each.parentElement!),
          box,
          filled,
          stroked: stroke !== 'none',
        };
      });
    // A label beside a symbol must not shift its centre, and draw.io's span the whole drawing.
    const shapes = this.#leaves.filter((leaf) => !leaf.element.matches(LETTERS));
    this.box = (shapes.length ? shapes : this.#leaves).reduce(
      (all, { box }) => union(all, box),
      EMPTY,
    );
    if (this.box === EMPTY)
      this.box = transformBox(matrixOf(element), { left: 0, top: 0, right: 0, bottom: 0 });
    const { pivotX = 0, pivotY = 0 } = element.dataset;
    const unit = Math.hypot(matrixOf(this.element.ownerSVGElement!).a, 0);
    this.#pivot = { x: unit * +pivotX || 0, y: -unit * +pivotY || 0 };
    return true;
  }

  /** Inkscape's centre of rotation counts, unless the part gives its own. */
  get pivot(): Point {
    const { left, top, right, bottom } = this.box;
    const { pivot } = this.part.props;
    const [across = 0.5, down = 0.5] = pivot ?? [];
    const { x, y } = pivot ? { x: 0, y: 0 } : this.#pivot;
    return { x: left + across * (right - left) + x, y: top + down * (bottom - top) + y };
  }

  /** Whether a point of the artwork, at rest, is on it. A closed outline counts with its inside. */
  covers(point: Point): boolean {
    return this.#leaves.some(({ element, matrix, box, filled }) => {
      if (!(element instanceof SVGGeometryElement)) {
        return (
          point.x >= box.left && point.x <= box.right && point.y >= box.top && point.y <= box.bottom
        );
      }
      const local = Object.assign(
        element.ownerSVGElement!.createSVGPoint(),
        transformPoint(invert(matrix), point),
      );
      const closed =
        filled ||
        /z\s*$/i.test(element.getAttribute('d') ?? (element.matches('line, polyline') ? '' : 'z'));
      return (closed && element.isPointInFill(local)) || element.isPointInStroke(local);
    });
  }

  /** Moves it by a transform of the artwork's coordinates. */
  pose(move: Matrix, opacity: number, shown: boolean): void {
    const transform = asText(
      multiply(invert(this.#groupMatrix), multiply(move, this.#groupMatrix)),
    );
    if (transform !== this.#group.getAttribute('transform') && !/NaN|Inf/.test(transform))
      this.#group.setAttribute('transform', transform);
    Object.assign(this.#group.style, {
      opacity: opacity < 1 ? opacity : '',
      visibility: shown ? '' : 'hidden',
      clipPath: shown ? '' : 'inset(50%)',
    });
  }

  /** Adds the styles that its part asks for. A group's text keeps its colour, unless it is all text. */
  collectStyles(into: (element: ElementCSSInlineStyle, name: string, value: string) => void): void {
    const { fill, stroke, strokeWidth } = this.part.props;
    const painted = this.#leaves.filter(
      ({ element, filled, stroked }) => element.matches(SHAPES) && (filled || stroked),
    );
    const own = painted.length ? painted : this.#leaves;
    const those = (has: 'filled' | 'stroked') =>
      own.some((leaf) => leaf[has]) ? own.filter((leaf) => leaf[has]) : own;
    for (const { element } of fill ? those('filled') : []) {
      into(element, 'fill', withDefaults(fill!));
      for (const label of element.querySelectorAll<HTMLElement>('foreignObject *'))
        into(label, 'color', withDefaults(fill!));
    }
    for (const { element } of those('stroked')) {
      if (stroke) into(element, 'stroke', withDefaults(stroke));
      if (strokeWidth !== undefined) into(element, 'stroke-width', `${strokeWidth}px`);
    }
  }

  /** The first line takes the text, and the rest are emptied. Returns false if it has no text. */
  retitle(text: string | undefined): boolean {
    if (text === undefined && !this.#letters) return true;
    this.#letters ??= this.#findLetters();
    for (const [i, { node, original }] of this.#letters.entries()) {
      const data = text === undefined ? original : i ? '' : text;
      if (node.data !== data) node.data = data;
    }
    return text === undefined || this.#letters.length > 0;
  }

  /** A share of its height, from 0 to 1. */
  fillTo(share: number, color: string): void {
    if (!share && !this.#liquid) return;
    const { clips, shapes } = (this.#liquid ??= this.#createLiquid());
    const { left, top, right, bottom } = this.box;
    const margin = right - left + bottom - top;
    const y = bottom - share * (bottom - top);
    const sides = {
      x: left - margin,
      y,
      width: right - left + 2 * margin,
      height: share && bottom - y + margin,
    };
    for (const clip of clips)
      for (const [name, length] of Object.entries(sides)) clip.setAttribute(name, `${length}`);
    for (const { style } of shapes) style.setProperty('fill', withDefaults(color), 'important');
  }

  #findLetters(): { node: Text; original: string }[] {
    const walker = document.createTreeWalker(this.element, NodeFilter.SHOW_TEXT);
    const nodes: Text[] = [];
    while (walker.nextNode()) {
      const node = walker.currentNode as Text;
      if (
        node.data.trim() &&
        node.parentElement!.closest(LETTERS) &&
        !node.parentElement!.matches('title, desc')
      )
        nodes.push(node);
    }
    const empty = nodes.length
      ? undefined
      : this.#leaves.findLast(({ element }) => element.matches('text, tspan'));
    if (empty) nodes.push(empty.element.appendChild(new Text()));
    return nodes.map((node) => ({ node, original: node.data }));
  }

  /** Over each shape lies a copy, cut off at the level, so that details and labels stay on top. */
  #createLiquid() {
    const all = this.#leaves.filter(
      ({ element }) => element.matches(SHAPES) && element.localName !== 'line',
    );
    const vessels = all.some(({ filled }) => filled) ? all.filter(({ filled }) => filled) : all;
    const liquid = { clips: [] as SVGRectElement[], shapes: [] as SVGElement[] };
    for (const { element, outer } of vessels) {
      const [group, clipPath, rect] = [create('g'), create('clipPath'), create('rect')];
      const shape = element.cloneNode() as SVGElement;
      clipPath.id = `cgi-level-${++clips}`;
      rect.setAttribute('transform', asText(invert(outer)));
      group.setAttribute('clip-path', `url(#${clipPath.id})`);
      shape.style.setProperty('fill-opacity', '1', 'important');
      clipPath.append(rect);
      group.append(clipPath, shape);
      element.after(group);
      liquid.clips.push(rect);
      liquid.shapes.push(shape);
    }
    return liquid;
  }
}
