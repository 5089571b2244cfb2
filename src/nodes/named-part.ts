import { lineageOf } from '../core/lineage.js';
import { SceneNode } from '../core/node.js';
import { rangeOf, type Reading, readingOf, withRange } from '../core/reading.js';
import { token } from './tokens.js';

/** One element of a drawing, or one node or bone of a model, as a node. It moves that from where it rests. */
export class NamedPart extends SceneNode.with({
  kind: 'part',
  properties: {
    /** In a drawing, an element's id or its name in the editor. In a model, a node's name. */
    name: { type: 'string' },
    /** In a model, in place of a name: the node's index in the file. */
    index: { type: 'number', min: 0, whole: true },
    /** In a model: a CSS colour to tint it with. */
    color: { type: 'color', alias: 'tint' },
    /** Recolours what is filled in it. */
    fill: { type: 'color' },
    /** Recolours its lines, with their markers. */
    stroke: { type: 'color' },
    /** The width of its lines, in the drawing's units. */
    strokeWidth: { type: 'length', min: 0 },
    /** Replaces its text. A number keeps the unit beside it, and a line break starts a new line. */
    text: { type: 'text' },
    /** Fills it from the bottom, from 0 to 100. */
    levelPercent: { type: 'number' },
    /** The colour of that. */
    levelFill: { type: 'color', default: token('value') },
    /** What it turns about, as x and y from 0 to 1 across its box. By default, its centre. */
    pivot: { type: 'numbers' },
  },
}) {
  #range: Reading['range'] | null = null;

  /** @internal The drawing or the model that it is of. */
  get file(): SceneNode | undefined {
    return lineageOf(this).find(({ kind }) => kind === 'svg' || kind === 'model');
  }

  /** Until it is found, nothing in it has a place. With no level it is still there, only empty. */
  override get blank(): boolean {
    return !this.shape || this.drives.some(({ name, blank }) => blank && name !== 'levelPercent');
  }

  /** A level beyond its ends is drawn at them, and must not pass for full or empty. */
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
      return 'give it a name or, in a model, an index.';
    return pivot && pivot.length !== 2
      ? 'pivot takes two numbers, such as "0.5 1".'
      : super.validate?.();
  }

  /** @internal */
  override misplaced(): string | undefined {
    return this.file ? undefined : 'a part belongs in a <cgi-svg> or a <cgi-model>.';
  }
}
