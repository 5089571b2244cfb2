import { lineageOf } from '../core/ancestors.js';
import { SceneNode } from '../core/node.js';
import { rangeOf, type Reading, readingOf, withRange } from '../core/reading.js';
import { nearest } from '../core/suggest.js';
import { token } from './tokens.js';

/**
 * A node for one element of a drawing, or for one node or bone of a model. Its transform is
 * relative to the rest position in the file.
 */
export class NamedPart extends SceneNode.with({
  kind: 'part',
  properties: {
    /** In a drawing, an element's id or its name in the editor. In a model, a node's name. */
    name: { type: 'string' },
    /** In a model, instead of a name: the node's index in the file. */
    index: { type: 'number', min: 0, whole: true },
    /** In a model: a CSS colour that tints the part. */
    color: { type: 'color', alias: 'tint' },
    /** Recolours the filled areas of the part. */
    fill: { type: 'color' },
    /** Recolours the lines of the part, with their markers. */
    stroke: { type: 'color' },
    /** The width of the part's lines, in the drawing's units. */
    strokeWidth: { type: 'length', min: 0 },
    /**
     * Replaces the part's text. A number keeps the unit beside it, and a line break starts a new
     * line.
     */
    text: { type: 'text' },
    /** Fills the part from the bottom, from 0 to 100. */
    levelPercent: { type: 'number' },
    /** The colour of the level. */
    levelFill: { type: 'color', default: token('value') },
    /**
     * The centre of rotation, as x and y from 0 to 1 across the part's box. By default, the middle.
     */
    pivot: { type: 'numbers' },
  },
}) {
  #range: Reading['range'] | null = null;

  /** @internal The drawing or the model that the part belongs to. */
  get file(): SceneNode | undefined {
    return lineageOf(this).find(({ kind }) => kind === 'svg' || kind === 'model');
  }

  /**
   * Until the part is found in the file, its children have no position. An unknown level does not
   * hide the part, which is drawn empty.
   */
  override get blank(): boolean {
    return !this.shape || this.writers.some(({ name, blank }) => blank && name !== 'levelPercent');
  }

  /**
   * A level outside 0 to 100 is clamped, and needs a badge so that it is not taken for full or
   * empty.
   */
  override get mark(): Reading | undefined {
    const level = withRange(readingOf(this.props.levelPercent), 0, 100);
    return super.mark ?? (level.range && level);
  }

  override changed(name: string): void {
    if (name !== 'levelPercent') return;
    const range = rangeOf(this.props.levelPercent ?? 0, 0, 100);
    if (range === this.#range) return;
    this.#range = range;
    this.invalidate();
  }

  override validate(): string | undefined {
    const { pivot, name, index } = this.props;
    if ((name === undefined) === (index === undefined))
      return 'give the part a name or, in a model, an index.';
    return pivot && pivot.length !== 2
      ? 'pivot takes two numbers, such as "0.5 1".'
      : super.validate?.();
  }

  /** @internal */
  override placementError(): string | undefined {
    return this.file ? undefined : 'a part belongs in a <cgi-svg> or a <cgi-model>.';
  }
}

const MAX_SUGGESTED = 3;
const MAX_COMPARED = 5000;

const contains = (a: string, b: string) => b.length > 2 && a.includes(b);
const isSimilar = (a: string, b: string) => contains(a, b) || contains(b, a);

/**
 * A sentence that suggests similar names from a file. If no name is similar, the sentence lists the
 * first few names.
 */
export function suggestNames(name: string, names: readonly string[]): string | undefined {
  const known = new Set(names.slice(0, MAX_COMPARED));
  const suggestions: string[] = [];
  const typed = name.toLowerCase();
  while (suggestions.length < MAX_SUGGESTED) {
    const next =
      nearest(name, known) ?? [...known].find((each) => isSimilar(each.toLowerCase(), typed));
    if (next === undefined) break;
    suggestions.push(next);
    known.delete(next);
  }
  const list = (names: string[], separator: string) =>
    names.map((each) => `"${each.slice(0, 80)}"`).join(separator);
  if (suggestions.length) return ` Did you mean ${list(suggestions, ' or ')}?`;
  return known.size
    ? ` The names in the file include ${list([...known].slice(0, 5), ', ')}.`
    : undefined;
}
