import type { SceneNode } from '../../core/node.js';
import { quote } from '../../core/problem.js';
import type { PageStyle, Palette } from '../page/page-style.js';
import type { Theme } from './drawing.js';
import { type Typeface, typefaceOf } from './typeface.js';

/** The theme of one node. It records the colours and fonts that a drawing uses, for that drawing's cache key. */
export class NodeTheme implements Theme {
  trace = '';

  constructor(
    readonly node: SceneNode,
    readonly style: Pick<PageStyle, 'resolve' | 'palette'>,
  ) {}

  get zoom(): number {
    return this.node.scene?.extent.zoom ?? 1;
  }

  get palette(): Palette {
    const palette = this.style.palette(this.node);
    if (palette.invalid) this.#reportInvalid(palette.invalid, 'colour');
    return palette;
  }

  color(css: string): string | undefined {
    if (css.length === 4 && css.toLowerCase() === 'none') return undefined;
    const color = this.style.resolve('color', css, this.node);
    if (!color) this.#reportInvalid(css, 'colour');
    this.trace += `${color};`;
    return color || undefined;
  }

  typeface(familyCss: string, weightCss: string): Typeface {
    const family = this.style.resolve('font-family', familyCss, this.node);
    const weight = this.style.resolve('font-weight', weightCss, this.node);
    if (!family) this.#reportInvalid(familyCss, 'font family');
    if (!weight) this.#reportInvalid(weightCss, 'font weight');
    const typeface = typefaceOf(family || 'sans-serif', weight || '400');
    this.trace += `${typeface.key};`;
    return typeface;
  }

  #reportInvalid(css: string, what: string): void {
    const fix = css.includes('var(') ? 'Define the variable.' : 'Check its spelling.';
    const message = `${quote(css)} is not a CSS ${what}. ${fix}`;
    this.node.report({ code: 'bad-value', message }, what);
  }
}
