import { Lazy } from '../../core/lazy.js';
import { lineageOf } from '../../core/lineage.js';
import { SceneNode } from '../../core/node.js';
import { rangeOf, type Reading, readingOf, withRange } from '../../core/reading.js';
import { token } from '../../nodes/tokens.js';

const views = new Lazy(() => import('./artwork-view.js'));

/** A drawing from a file, under all else in its scene. */
export class Artwork extends SceneNode.with({
  kind: 'svg',
  properties: {
    /** The URL or resource id of the file. */
    src: { type: 'string', required: true, alias: 'href' },
    /** The resource manager. By default, all locations are searched. */
    manager: { type: 'string' },
    /** It is fitted into this. By default, that of its view box. */
    width: { type: 'length', min: 1e-6 },
    /** It is fitted into this. By default, that of its view box. */
    height: { type: 'length', min: 1e-6 },
  },
}) {
  #view: { refresh(): void; dispose(): void } | undefined;

  /** @internal */
  override flow(): void {
    this.#refresh();
  }

  override dispose(): void {
    this.#view = void this.#view?.dispose();
  }

  readonly #refresh = (): void => {
    if (!this.live) return;
    this.#view ??= views.use(this.#refresh)?.viewOf(this);
    this.flag('(code)', views.problem);
    this.#view?.refresh();
  };
}

/** One element of a drawing, as a node. Its origin is where that element has its centre. */
export class ArtworkPart extends SceneNode.with({
  kind: 'part',
  properties: {
    /** The element's id, or its label in the editor. */
    name: { type: 'string', required: true },
    /** Recolours what is filled in it. */
    fill: { type: 'color' },
    /** Recolours its lines. */
    stroke: { type: 'color' },
    /** The width of its lines, in the drawing's units. */
    strokeWidth: { type: 'length', min: 0 },
    /** Replaces its text. */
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
    const { pivot } = this.props;
    return pivot && pivot.length !== 2
      ? 'pivot takes two numbers, such as "0.5 1".'
      : super.validate?.();
  }

  /** @internal */
  override misplaced(): string | undefined {
    const fits = lineageOf(this.parent).some((node) => node instanceof Artwork);
    return fits ? undefined : 'a part belongs in a <cgi-svg>.';
  }
}
