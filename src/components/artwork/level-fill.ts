import type { Box } from '../../nodes/box.js';
import { invert } from '../../nodes/matrix.js';
import { withDefaults } from '../../nodes/tokens.js';
import { matrixText, createSvgElement } from './dom.js';
import { type Leaf, SHAPES } from './leaves.js';

let clipPathCount = 0;

/** Fills a part to its level. Each shape gets a clipped copy directly above it, so that details and labels stay on top. */
export class LevelFill {
  readonly #copies: { original: SVGElement; shape: SVGElement; clipRect: SVGRectElement }[];

  constructor(
    leaves: readonly Leaf[],
    readonly box: Box,
  ) {
    const shapes = leaves.filter(
      ({ element }) => element.matches(SHAPES) && element.localName !== 'line',
    );
    const filledShapes = shapes.filter(({ filled }) => filled);
    const shapesToFill = filledShapes.length ? filledShapes : shapes;
    this.#copies = shapesToFill.map(({ element, parentMatrix }) => {
      const group = createSvgElement('g');
      const clipPath = createSvgElement('clipPath');
      const clipRect = createSvgElement('rect');
      const shape = element.cloneNode() as SVGElement;
      clipPathCount++;
      clipPath.id = `cgi-level-${clipPathCount}`;
      clipRect.setAttribute('transform', matrixText(invert(parentMatrix)));
      group.setAttribute('clip-path', `url(#${clipPath.id})`);
      clipPath.append(clipRect);
      group.append(clipPath, shape);
      element.after(group);
      return { original: element, shape, clipRect };
    });
  }

  /** Fills to a fraction of the height, from 0 to 1. */
  fill(fraction: number, color: string): void {
    const { left, top, right, bottom } = this.box;
    const margin = right - left + bottom - top;
    const y = bottom - fraction * (bottom - top);
    const rectangle = {
      x: left - margin,
      y,
      width: right - left + 2 * margin,
      height: fraction && bottom - y + margin,
    };
    for (const { original, shape, clipRect } of this.#copies) {
      for (const [name, length] of Object.entries(rectangle))
        clipRect.setAttribute(name, `${length}`);
      // The original's outline may have been recoloured since the copy was made.
      shape.style.cssText = original.style.cssText;
      shape.style.setProperty('fill', withDefaults(color), 'important');
      shape.style.setProperty('fill-opacity', '1', 'important');
    }
  }
}
