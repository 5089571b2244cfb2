import type { Box } from '../../nodes/box.js';
import { invert } from '../../nodes/matrix.js';
import { withDefaults } from '../../nodes/tokens.js';
import { asText, create } from './dom.js';
import { type Leaf, SHAPES } from './leaves.js';

let clips = 0;

/** What fills a part to its level. Over each shape lies a copy that is cut off there, so that details and labels stay on top. */
export class Liquid {
  readonly #copies: { original: SVGElement; shape: SVGElement; cut: SVGRectElement }[];

  constructor(
    leaves: readonly Leaf[],
    readonly box: Box,
  ) {
    const all = leaves.filter(
      ({ element }) => element.matches(SHAPES) && element.localName !== 'line',
    );
    const vessels = all.some(({ filled }) => filled) ? all.filter(({ filled }) => filled) : all;
    this.#copies = vessels.map(({ element, outer }) => {
      const [group, clipPath, cut] = [create('g'), create('clipPath'), create('rect')];
      const shape = element.cloneNode() as SVGElement;
      clipPath.id = `cgi-level-${++clips}`;
      cut.setAttribute('transform', asText(invert(outer)));
      group.setAttribute('clip-path', `url(#${clipPath.id})`);
      clipPath.append(cut);
      group.append(clipPath, shape);
      element.after(group);
      return { original: element, shape, cut };
    });
  }

  /** To a share of its height, from 0 to 1. */
  fill(share: number, color: string): void {
    const { left, top, right, bottom } = this.box;
    const margin = right - left + bottom - top;
    const y = bottom - share * (bottom - top);
    const sides = {
      x: left - margin,
      y,
      width: right - left + 2 * margin,
      height: share && bottom - y + margin,
    };
    for (const { original, shape, cut } of this.#copies) {
      for (const [name, length] of Object.entries(sides)) cut.setAttribute(name, `${length}`);
      // The outline may have been recoloured since.
      shape.style.cssText = original.style.cssText;
      shape.style.setProperty('fill', withDefaults(color), 'important');
      shape.style.setProperty('fill-opacity', '1', 'important');
    }
  }
}
