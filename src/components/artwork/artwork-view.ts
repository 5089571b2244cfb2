import { isUnknown } from '../../core/property-writer.js';
import { lineageOf } from '../../core/ancestors.js';
import type { SceneNode } from '../../core/node.js';
import type { Scene, SceneObserver } from '../../core/scene.js';
import { ResourceRequest } from '../../data/resource-request.js';
import { Underlay } from '../../kit/underlay.js';
import { box } from '../../nodes/box.js';
import { NamedPart } from '../../nodes/named-part.js';
import type { Artwork } from './artwork.js';
import { createSvgElement } from './dom.js';
import { openSvg, type Drawing } from './open-svg.js';
import { SvgParts } from './svg-parts.js';

/** The properties of a part that change the styles or the text of its elements. */
const STYLE_PROPERTIES = new Set(['fill', 'stroke', 'strokeWidth', 'text']);

const isArtwork = (node: SceneNode): node is Artwork => node.kind === 'svg';

type Task = 'build' | 'position' | 'transforms' | 'styles' | 'levels';

/** Loads a drawing, and keeps the drawing synchronized with the artwork's nodes. */
export class ArtworkView implements SceneObserver {
  readonly #underlay: Underlay;
  readonly #request: ResourceRequest<Drawing>;
  readonly #pending = new Set<Task>();
  #scene: Scene | undefined;
  #requestKey = '';
  #drawing: Drawing | undefined;
  #parts: NamedPart[] = [];
  /** The parent of each part, and of each ancestor of a part. */
  #parents = new Map<SceneNode, SceneNode | undefined>();
  #svgParts: SvgParts | undefined;
  #size = { width: 0, height: 0 };

  constructor(readonly artwork: Artwork) {
    this.#underlay = new Underlay(artwork);
    this.#request = new ResourceRequest(artwork, {
      open: openSvg,
      done: (drawing) => {
        this.#drawing = drawing;
        this.#schedule('build');
        // Run at once, so that the parts exist when the `resource` event is sent.
        this.#runPendingTasks();
      },
      followsLocations: true,
    });
  }

  refresh(): void {
    const { scene } = this.artwork;
    if (scene !== this.#scene) {
      this.#scene?.observers.delete(this);
      this.#scene = scene;
      scene?.observers.add(this);
    }
    this.#load();
    this.treeChanged();
  }

  dispose(): void {
    this.#request.cancel();
    this.#scene?.observers.delete(this);
    this.#scene = undefined;
    this.#drawing = undefined;
    this.#pending.clear();
    this.#underlay.setContent(undefined);
    for (const part of this.#parts) part.shape = undefined;
  }

  treeChanged(): void {
    this.#schedule('position', 'transforms');
  }

  nodeChanged(node: SceneNode, name: string | undefined): void {
    if (node === this.artwork) {
      if (!name || name === 'src' || name === 'manager') this.#load();
      return this.#schedule(name === 'width' || name === 'height' ? 'build' : 'position');
    }
    if (lineageOf(this.artwork).includes(node)) return this.#schedule('position');
    if (!this.#parents.has(node)) return;
    if (name === 'name' || name === 'pivot') this.#schedule('build');
    else if (!name) this.#schedule('transforms', 'levels');
    else if (name.startsWith('level')) this.#schedule('levels');
    else if (STYLE_PROPERTIES.has(name)) this.#schedule('styles', 'levels');
    else this.#schedule('transforms');
  }

  #load(): void {
    const { props } = this.artwork;
    const isSrcUnknown = isUnknown(this.artwork, 'src');
    const src = isSrcUnknown ? undefined : props.src;
    const requestKey = JSON.stringify([src, props.manager]);
    if (requestKey === this.#requestKey) return;
    // The old drawing is removed at once, because it would mislead while the new one loads.
    this.#requestKey = requestKey;
    this.#drawing = undefined;
    this.#schedule('build');
    if (src) this.#request.load(src, props.manager);
    else this.#request.cancel();
  }

  #schedule(...tasks: Task[]): void {
    if (!this.#pending.size) queueMicrotask(() => this.#runPendingTasks());
    for (const task of tasks) this.#pending.add(task);
  }

  #runPendingTasks(): void {
    const pending = new Set(this.#pending);
    this.#pending.clear();
    if (!this.#scene || !this.artwork.live) return;
    this.artwork.guard('draw', () => {
      const havePartsChanged = pending.has('position') && this.#findParts();
      const needsBuild = havePartsChanged || pending.has('build');
      if (needsBuild) this.#build();
      if (needsBuild || pending.has('position'))
        this.#underlay.position(this.#size.width, this.#size.height);
      if (needsBuild || pending.has('transforms')) this.#svgParts?.updateTransforms();
      if (needsBuild || pending.has('styles'))
        this.#svgParts?.updateStyles((measure) => this.#underlay.measure(measure));
      if (needsBuild || pending.has('levels')) this.#svgParts?.updateLevels();
    });
  }

  /** Collects the artwork's parts. Returns whether they, or their nesting, have changed. */
  #findParts(): boolean {
    const partsIn = (node: SceneNode): NamedPart[] =>
      node.children
        .filter((child) => child.live && !isArtwork(child))
        .flatMap((child) =>
          child instanceof NamedPart ? [child, ...partsIn(child)] : partsIn(child),
        );
    const previousParents = this.#parents;
    this.#parts = partsIn(this.artwork);
    this.#parents = new Map(this.#parts.flatMap(lineageOf).map((node) => [node, node.parent]));
    const hasMoved = ([node, parent]: [SceneNode, unknown]) =>
      !previousParents.has(node) || previousParents.get(node) !== parent;
    return previousParents.size !== this.#parents.size || [...this.#parents].some(hasMoved);
  }

  /** Starts from a new copy of the drawing, so that the result does not depend on the order of changes. */
  #build(): void {
    const { artwork } = this;
    const drawing = this.#drawing;
    this.#findParts();
    for (const part of this.#parts) {
      part.shape = undefined;
      part.invalidate();
    }
    this.#svgParts = undefined;
    artwork.shape = undefined;
    if (!drawing) return this.#underlay.setContent(undefined);
    const ratio = drawing.width / drawing.height;
    const width = artwork.props.width ?? (artwork.props.height ?? drawing.height) * ratio;
    const height = artwork.props.height ?? width / ratio;
    const [frame, root] = [createSvgElement('svg'), drawing.copy()];
    for (const svg of [frame, root]) {
      for (const [name, length] of Object.entries({ width, height })) {
        svg.setAttribute(name, `${length}`);
        svg.style.setProperty(name, `${length}px`, 'important');
      }
    }
    // draw.io sets a colour scheme that follows the operating system. The drawing must use the page's scheme.
    root.style.setProperty('color-scheme', 'inherit', 'important');
    for (const offset of ['x', 'y']) root.removeAttribute(offset);
    this.#size = { width, height };
    artwork.shape = { box: box(0, 0, width, height) };
    frame.append(root);
    this.#underlay.setContent(frame, drawing.sheets);
    this.#underlay.measure(() => {
      this.#svgParts = new SvgParts(artwork, this.#parts, frame);
    });
  }
}
