import { lineageOf } from '../core/lineage.js';
import { SceneNode } from '../core/node.js';
import { rangeOf, type Reading, readingOf, withRange } from '../core/reading.js';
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
    return !this.shape || this.drives.some(({ name, blank }) => blank && name !== 'levelPercent');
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
    const [before, range] = [this.#range, rangeOf(this.props.levelPercent ?? 0, 0, 100)];
    this.#range = range;
    if (range !== before) this.invalidate();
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
  override misplaced(): string | undefined {
    return this.file ? undefined : 'a part belongs in a <cgi-svg> or a <cgi-model>.';
  }
}
