import { box, EMPTY, type Point, union } from '../../nodes/box.js';
import { IDENTITY, invert, type Matrix, multiply, transformBox } from '../../nodes/matrix.js';
import type { NamedPart } from '../../nodes/named-part.js';
import { withDefaults } from '../../nodes/tokens.js';
import { asText, wrap } from './dom.js';
import { isDrawn, type Leaf, leavesOf, LETTERS, matrixOf, SHAPES } from './leaves.js';
import { Liquid } from './liquid.js';
import { Markers } from './markers.js';
import type { Override } from './overrides.js';
import { PartText } from './text/part-text.js';

/** One element of a part. */
interface Member {
  readonly element: SVGGraphicsElement;
  /** A group of its own takes its moves, so that the element's own transform and style can be any. */
  readonly group: SVGGElement;
  /** From that group's coordinates to the artwork's, at rest. */
  matrix: Matrix;
  leaves: Leaf[];
}

function memberOf(element: SVGGraphicsElement): Member {
  // Within a text, only the whole can be moved.
  const group = wrap(element.closest('text') ?? element);
  // What an editor has hidden is often what a part is there to show.
  const { display, visibility, opacity } = getComputedStyle(element);
  if (display === 'none') element.style.setProperty('display', 'inline', 'important');
  if (visibility !== 'visible') element.style.setProperty('visibility', 'visible', 'important');
  if (opacity === '0') element.style.setProperty('opacity', '1', 'important');
  return { element, group, matrix: IDENTITY, leaves: [] };
}

/** The elements that a part stands for: where they lie, and the ways of changing them. */
export class Piece {
  /** The piece of the nearest element around this one that is a part too. */
  outer: Piece | undefined;
  /** In the artwork's coordinates, at rest. */
  box = EMPTY;
  leaves: Leaf[] = [];
  /** From where it is drawn in the file to where it is now, in the artwork's coordinates. */
  move = IDENTITY;
  shown = true;
  #members: Member[];
  #pivot: Point = { x: 0, y: 0 };
  #liquid: Liquid | undefined;
  #markers: Markers | undefined;
  #texts: PartText[] | undefined;

  /** @param elements One, or all that share a ThingsBoard tag. */
  constructor(
    readonly part: NamedPart,
    readonly elements: readonly SVGGraphicsElement[],
  ) {
    this.#members = elements.map(memberOf);
  }

  /** Returns false if it is not drawn. `fromScreen` leads to the artwork's coordinates. */
  measure(fromScreen: Matrix): boolean {
    this.#members = this.#members.filter(({ element }) => isDrawn(element));
    const element = this.#members[0]?.element;
    if (!element) return false;
    for (const member of this.#members) {
      member.matrix = matrixOf(member.group, fromScreen);
      member.leaves = leavesOf(member.element, fromScreen);
    }
    this.leaves = this.#members.flatMap(({ leaves }) => leaves);
    // A label beside a symbol must not shift its centre.
    const shapes = this.leaves.filter((leaf) => !leaf.element.matches(LETTERS));
    this.box = (shapes.length ? shapes : this.leaves).reduce(
      (all, leaf) => union(all, leaf.box),
      EMPTY,
    );
    if (this.box.left === Infinity)
      this.box = transformBox(matrixOf(element, fromScreen), box(0, 0, 0, 0));
    const { pivotX = 0, pivotY = 0 } = element.dataset;
    const { a: unit } = matrixOf(element.ownerSVGElement!, fromScreen);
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

  pose(move: Matrix, opacity: number, shown: boolean): void {
    this.move = move;
    this.shown = shown;
    const own = multiply(invert(this.outer?.move ?? IDENTITY), move);
    for (const { element, group, matrix } of this.#members) {
      const transform = asText(multiply(invert(matrix), multiply(own, matrix)));
      if (transform !== group.getAttribute('transform') && !/NaN|Inf/.test(transform))
        group.setAttribute('transform', transform);
      // A word of a text goes alone. Something inside may insist on being visible, but can't undo an opacity.
      const { style } = element.parentElement?.closest('text') ? element : group;
      Object.assign(style, {
        opacity: shown ? (opacity < 1 ? opacity : '') : 0,
        visibility: shown ? '' : 'hidden',
      });
    }
  }

  /** False if its part has a text or a stroke for the first time. Most never have, and measuring takes time. */
  get isPrepared(): boolean {
    const { text, stroke } = this.part.props;
    return (text === undefined || !!this.#texts) && (!stroke || !!this.#markers);
  }

  /** Measures its texts and finds its markers. The drawing must be laid out. */
  prepare(): void {
    const { text, stroke } = this.part.props;
    if (stroke) this.#markers ??= new Markers(this.leaves);
    if (text !== undefined)
      this.#texts ??= this.#members.map(({ element, leaves }) => new PartText(element, leaves));
  }

  /** Adds the styles that its part asks for. A group's text keeps its colour, unless it is all text. */
  collectStyles(override: Override): void {
    const { fill, stroke, strokeWidth } = this.part.props;
    const painted = this.leaves.filter(
      ({ element, filled, stroked }) => element.matches(SHAPES) && (filled || stroked),
    );
    const own = painted.length ? painted : this.leaves;
    const those = (has: (leaf: Leaf) => boolean) => (own.some(has) ? own.filter(has) : own);
    if (stroke) this.#markers?.recolor(withDefaults(stroke), override);
    for (const { element, clear } of fill ? those((leaf) => leaf.filled && !leaf.clear) : []) {
      override(element, 'fill', withDefaults(fill!));
      if (clear) override(element, 'fill-opacity', '1');
      for (const label of element.querySelectorAll<HTMLElement>('foreignObject *'))
        override(label, 'color', withDefaults(fill!));
    }
    for (const { element } of those((leaf) => leaf.stroked)) {
      if (stroke) override(element, 'stroke', withDefaults(stroke));
      if (strokeWidth !== undefined) override(element, 'stroke-width', `${strokeWidth}px`);
    }
  }

  /** Returns false if it has no text to replace. */
  retitle(text: string | undefined): boolean {
    for (const each of this.#texts ?? []) {
      if (text === undefined) each.restore();
      else each.write(text);
    }
    return text === undefined || !!this.#texts?.some(({ isEmpty }) => !isEmpty);
  }

  /** To a share of its height, from 0 to 1. */
  fillTo(share: number, color: string): void {
    if (share) this.#liquid ??= new Liquid(this.leaves, this.box);
    this.#liquid?.fill(share, color);
  }
}
