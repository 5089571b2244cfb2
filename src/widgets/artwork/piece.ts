import { box, EMPTY, type Point, union } from '../../nodes/box.js';
import { IDENTITY, invert, type Matrix, multiply, transformBox } from '../../nodes/matrix.js';
import type { NamedPart } from '../../nodes/named-part.js';
import { withDefaults } from '../../nodes/tokens.js';
import { asText, wrap } from './dom.js';
import { isDrawn, type Leaf, leavesOf, LETTERS, lettersIn, matrixOf, SHAPES } from './leaves.js';
import { Liquid } from './liquid.js';
import type { Override } from './overrides.js';

/** The element that a part stands for: where it lies, and the ways of changing it. */
export class Piece {
  /** The piece of the nearest element around this one that is a part too. */
  outer: Piece | undefined;
  /** In the artwork's coordinates, at rest. */
  box = EMPTY;
  leaves: Leaf[] = [];
  /** From where it is drawn in the file to where it is now, in the artwork's coordinates. */
  move = IDENTITY;
  shown = true;
  /** A group of its own takes its moves, so that the element's own transform and style can be any. */
  readonly #group: SVGGElement;
  #groupMatrix!: Matrix;
  #pivot: Point = { x: 0, y: 0 };
  #liquid: Liquid | undefined;
  #letters: { node: Text; original: string }[] | undefined;

  constructor(
    readonly part: NamedPart,
    readonly element: SVGGraphicsElement,
  ) {
    // Within a text, only the whole can be moved.
    this.#group = wrap(element.closest('text') ?? element);
    // What an editor has hidden is often what a part is there to show.
    const { display, visibility, opacity } = getComputedStyle(element);
    if (display === 'none') element.style.setProperty('display', 'inline', 'important');
    if (visibility !== 'visible') element.style.setProperty('visibility', 'visible', 'important');
    if (opacity === '0') element.style.setProperty('opacity', '1', 'important');
  }

  /** Returns false if it is not drawn. `fromScreen` leads to the artwork's coordinates. */
  measure(fromScreen: Matrix): boolean {
    const { element } = this;
    if (!isDrawn(element)) return false;
    this.#groupMatrix = matrixOf(this.#group, fromScreen);
    this.leaves = leavesOf(element, fromScreen);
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
    const transform = asText(multiply(invert(this.#groupMatrix), multiply(own, this.#groupMatrix)));
    if (transform !== this.#group.getAttribute('transform') && !/NaN|Inf/.test(transform)) {
      this.#group.setAttribute('transform', transform);
    }
    // A word of a text goes alone. Something inside may insist on being visible, but can't undo an opacity.
    const { style } = this.element.parentElement?.closest('text') ? this.element : this.#group;
    Object.assign(style, {
      opacity: shown ? (opacity < 1 ? opacity : '') : 0,
      visibility: shown ? '' : 'hidden',
    });
  }

  /** Adds the styles that its part asks for. A group's text keeps its colour, unless it is all text. */
  collectStyles(override: Override): void {
    const { fill, stroke, strokeWidth } = this.part.props;
    const painted = this.leaves.filter(
      ({ element, filled, stroked }) => element.matches(SHAPES) && (filled || stroked),
    );
    const own = painted.length ? painted : this.leaves;
    const those = (has: (leaf: Leaf) => boolean) => (own.some(has) ? own.filter(has) : own);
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

  /** The first line takes the text, and the rest are emptied. Returns false if it has no text. */
  retitle(text: string | undefined): boolean {
    if (text === undefined && !this.#letters) return true;
    this.#letters ??= this.#findLetters().map((node) => ({ node, original: node.data }));
    for (const [i, { node, original }] of this.#letters.entries()) {
      const data = text === undefined ? original : i ? '' : text;
      if (node.data !== data) node.data = data;
    }
    return text === undefined || this.#letters.length > 0;
  }

  /** To a share of its height, from 0 to 1. */
  fillTo(share: number, color: string): void {
    if (share) this.#liquid ??= new Liquid(this.leaves, this.box);
    this.#liquid?.fill(share, color);
  }

  #findLetters(): Text[] {
    const nodes = lettersIn(this.element);
    const empty = this.leaves.findLast(({ element }) => element.matches('text, tspan'));
    return nodes.length || !empty ? nodes : [empty.element.appendChild(new Text())];
  }
}
