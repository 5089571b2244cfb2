import { box, EMPTY, type Point, union } from '../../nodes/box.js';
import { IDENTITY, invert, type Matrix, multiply, transformBox } from '../../nodes/matrix.js';
import type { NamedPart } from '../../nodes/named-part.js';
import { withDefaults } from '../../nodes/tokens.js';
import { matrixText, wrap } from './dom.js';
import { isDrawn, type Leaf, leavesOf, TEXT_ELEMENTS, matrixOf, SHAPES } from './leaves.js';
import { LevelFill } from './level-fill.js';
import { Markers } from './markers.js';
import type { Override } from './style-overrides.js';
import { PartText } from './text/part-text.js';

/** One element of a part. */
interface Target {
  readonly element: SVGGraphicsElement;
  /** A wrapper that gets the part's transform, so that the element can keep its own transform and style. */
  readonly group: SVGGElement;
  /** From the group's coordinates to the artwork's, before any part has moved. */
  matrix: Matrix;
  leaves: Leaf[];
}

function prepareTarget(element: SVGGraphicsElement): Target {
  // A `<tspan>` cannot be transformed, so its whole `<text>` is wrapped.
  const group = wrap(element.closest('text') ?? element);
  // Authors often hide an element in the editor, and let the part show it.
  const { display, visibility, opacity } = getComputedStyle(element);
  if (display === 'none') element.style.setProperty('display', 'inline', 'important');
  if (visibility !== 'visible') element.style.setProperty('visibility', 'visible', 'important');
  if (opacity === '0') element.style.setProperty('opacity', '1', 'important');
  return { element, group, matrix: IDENTITY, leaves: [] };
}

/** The SVG elements of one `<cgi-part>`: their geometry, and the changes that the part makes to them. */
export class SvgPart {
  /** The part for the nearest SVG ancestor that is also a part. */
  outer: SvgPart | undefined;
  /** The bounds in the artwork's coordinates, before any part has moved. */
  box = EMPTY;
  leaves: Leaf[] = [];
  /** From the position in the file to the current position, in the artwork's coordinates. */
  transform = IDENTITY;
  shown = true;
  #targets: Target[];
  #editorPivotOffset: Point = { x: 0, y: 0 };
  #levelFill: LevelFill | undefined;
  #markers: Markers | undefined;
  #texts: PartText[] | undefined;

  /** @param elements One element, or all the elements that share a ThingsBoard tag. */
  constructor(
    readonly part: NamedPart,
    readonly elements: readonly SVGGraphicsElement[],
  ) {
    this.#targets = elements.map(prepareTarget);
  }

  /** Returns false if none of the elements is drawn. `fromScreen` maps screen coordinates to the artwork's. */
  measure(fromScreen: Matrix): boolean {
    this.#targets = this.#targets.filter(({ element }) => isDrawn(element));
    const element = this.#targets[0]?.element;
    if (!element) return false;
    for (const target of this.#targets) {
      target.matrix = matrixOf(target.group, fromScreen);
      target.leaves = leavesOf(target.element, fromScreen);
    }
    this.leaves = this.#targets.flatMap(({ leaves }) => leaves);
    // A label beside a symbol must not shift its centre.
    const shapes = this.leaves.filter((leaf) => !leaf.element.matches(TEXT_ELEMENTS));
    this.box = (shapes.length ? shapes : this.leaves).reduce(
      (bounds, leaf) => union(bounds, leaf.box),
      EMPTY,
    );
    if (this.box.left === Infinity)
      this.box = transformBox(matrixOf(element, fromScreen), box(0, 0, 0, 0));
    const { pivotX = 0, pivotY = 0 } = element.dataset;
    const { a: unit } = matrixOf(element.ownerSVGElement!, fromScreen);
    this.#editorPivotOffset = { x: unit * +pivotX || 0, y: -unit * +pivotY || 0 };
    return true;
  }

  /** The part's own pivot, or else Inkscape's centre of rotation, or else the centre. */
  get pivot(): Point {
    const { left, top, right, bottom } = this.box;
    const { pivot } = this.part.props;
    const [fractionX = 0.5, fractionY = 0.5] = pivot ?? [];
    const { x, y } = pivot ? { x: 0, y: 0 } : this.#editorPivotOffset;
    return { x: left + fractionX * (right - left) + x, y: top + fractionY * (bottom - top) + y };
  }

  updateTransform(transform: Matrix, opacity: number, shown: boolean): void {
    this.transform = transform;
    this.shown = shown;
    const relative = multiply(invert(this.outer?.transform ?? IDENTITY), transform);
    const visibleOpacity = opacity < 1 ? opacity : '';
    for (const { element, group, matrix } of this.#targets) {
      const text = matrixText(multiply(invert(matrix), multiply(relative, matrix)));
      if (text !== group.getAttribute('transform') && !/NaN|Inf/.test(text))
        group.setAttribute('transform', text);
      // A span is hidden without the rest of its text. A descendant can override `visibility`, but not `opacity`.
      const { style } = element.parentElement?.closest('text') ? element : group;
      Object.assign(style, {
        opacity: shown ? visibleOpacity : 0,
        visibility: shown ? '' : 'hidden',
      });
    }
  }

  /** False if `prepare` must run. Measuring is slow, so it waits until the part has a text or a stroke. */
  get isPrepared(): boolean {
    const { text, stroke } = this.part.props;
    return (text === undefined || !!this.#texts) && (!stroke || !!this.#markers);
  }

  /** Measures the part's texts and finds its markers. The drawing must be laid out. */
  prepare(): void {
    const { text, stroke } = this.part.props;
    if (stroke) this.#markers ??= new Markers(this.leaves);
    if (text !== undefined)
      this.#texts ??= this.#targets.map(({ element, leaves }) => new PartText(element, leaves));
  }

  /** Overrides the fill and the stroke. Text keeps its colour, unless the part has only text. */
  collectStyles(override: Override): void {
    const { fill, stroke, strokeWidth } = this.part.props;
    const painted = this.leaves.filter(
      ({ element, filled, stroked }) => element.matches(SHAPES) && (filled || stroked),
    );
    const candidates = painted.length ? painted : this.leaves;
    const leavesWhere = (test: (leaf: Leaf) => boolean) =>
      candidates.some(test) ? candidates.filter(test) : candidates;
    if (stroke) this.#markers?.recolor(withDefaults(stroke), override);
    if (fill) {
      const color = withDefaults(fill);
      const filledLeaves = leavesWhere((leaf) => leaf.filled && !leaf.isTransparent);
      for (const { element, isTransparent } of filledLeaves) {
        override(element, 'fill', color);
        if (isTransparent) override(element, 'fill-opacity', '1');
        for (const label of element.querySelectorAll<HTMLElement>('foreignObject *'))
          override(label, 'color', color);
      }
    }
    for (const { element } of leavesWhere((leaf) => leaf.stroked)) {
      if (stroke) override(element, 'stroke', withDefaults(stroke));
      if (strokeWidth !== undefined) override(element, 'stroke-width', `${strokeWidth}px`);
    }
  }

  /** Replaces the text, or with undefined restores it. Returns false if the elements hold no text. */
  setText(text: string | undefined): boolean {
    for (const each of this.#texts ?? []) {
      if (text === undefined) each.restore();
      else each.write(text);
    }
    return text === undefined || !!this.#texts?.some(({ isEmpty }) => !isEmpty);
  }

  /** Fills to a fraction of the height, from 0 to 1. */
  setLevel(fraction: number, color: string): void {
    if (fraction) this.#levelFill ??= new LevelFill(this.leaves, this.box);
    this.#levelFill?.fill(fraction, color);
  }
}
