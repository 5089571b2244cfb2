import { isUnknown } from '../../core/drive.js';
import { lineageOf } from '../../core/lineage.js';
import { placement, type SceneNode } from '../../core/node.js';
import type { Scene, SceneObserver } from '../../core/scene.js';
import { ResourceRequest } from '../../data/resource-request.js';
import type { Binding } from '../../markup/binding/binding.js';
import { sheetFor } from '../../markup/styles.js';
import { box } from '../../nodes/box.js';
import { NamedPart } from '../../nodes/named-part.js';
import { PALETTE, pageColor, type Token } from '../../nodes/tokens.js';
import { cssPlace } from '../../render/page/css-place.js';
import type { Artwork } from './artwork.js';
import { create } from './dom.js';
import { openSvg, type Drawing } from './open-svg.js';
import { Pieces } from './pieces.js';

const TOKENS = Object.keys(PALETTE) as Token[];

// A drawing may use the tokens, and so needs their defaults. The page's text styles stay out.
const FRAME_STYLES = `
:host { ${TOKENS.map((name) => `--_${name}: ${pageColor(name)};`).join('')} }
:host > svg { ${TOKENS.map((name) => `--cgi-${name}: var(--_${name});`).join('')}
  display: block; direction: ltr; font: initial; font-family: var(--cgi-font, system-ui, sans-serif); letter-spacing: normal; text-transform: none; forced-color-adjust: none }`;

const isArtwork = (node: SceneNode): node is Artwork => node.kind === 'svg';

type Task = 'build' | 'place' | 'pose' | 'restyle' | 'fill';

/** Keeps a drawing under a scene's canvas, as the nodes say. A shadow root keeps its ids and styles its own. */
export class ArtworkView implements SceneObserver {
  /** Whatever the drawing's styles say, it can't get out of this. */
  readonly #plane = document.createElement('span');
  readonly #shadow = this.#plane
    .appendChild(document.createElement('span'))
    .attachShadow({ mode: 'open' });
  readonly #request: ResourceRequest<Drawing>;
  readonly #due = new Set<Task>();
  #scene: Scene | undefined;
  #asked = '';
  #drawing: Drawing | undefined;
  #parts: NamedPart[] = [];
  /** Its parts and all that hold them, each with its parent. */
  #holders = new Map<SceneNode, SceneNode | undefined>();
  #pieces: Pieces | undefined;
  #size = { width: 0, height: 0 };

  constructor(readonly artwork: Artwork) {
    this.#request = new ResourceRequest(artwork, {
      open: openSvg,
      done: (drawing) => {
        this.#drawing = drawing;
        this.#ask('build');
        // Its parts are there by the time that anyone hears that it has loaded.
        this.#run();
      },
      followsLocations: true,
    });
  }

  refresh(): void {
    const { scene } = this.artwork;
    if (scene !== this.#scene) {
      this.#scene?.observers.delete(this);
      (this.#scene = scene)?.observers.add(this);
    }
    this.#load();
    this.treeChanged();
  }

  dispose(): void {
    this.#request.cancel();
    this.#scene?.observers.delete(this);
    this.#scene = this.#drawing = undefined;
    this.#due.clear();
    this.#plane.remove();
    for (const part of this.#parts) part.shape = undefined;
  }

  treeChanged(): void {
    this.#ask('place', 'pose');
  }

  nodeChanged(node: SceneNode, name: string | undefined): void {
    if (node === this.artwork) {
      if (!name || name === 'src' || name === 'manager') this.#load();
      return this.#ask(name === 'width' || name === 'height' ? 'build' : 'place');
    }
    if (lineageOf(this.artwork).includes(node)) return this.#ask('place');
    if (!this.#holders.has(node)) return;
    if (name === 'name' || name === 'pivot') this.#ask('build');
    else if (!name) this.#ask('pose', 'fill');
    else if (name in placement) this.#ask('pose');
    else if (name.startsWith('level')) this.#ask('fill');
    else this.#ask('restyle', 'fill');
  }

  #load(): void {
    const { props } = this.artwork;
    const unknown = isUnknown(this.artwork, 'src');
    const src = unknown ? undefined : props.src;
    const asked = JSON.stringify([src, props.manager]);
    if (asked === this.#asked) return;
    // While the next one loads, the last would show what is not so.
    this.#asked = asked;
    this.#drawing = undefined;
    this.#ask('build');
    if (src) this.#request.load(src, props.manager);
    else this.#request.cancel();
  }

  #ask(...tasks: Task[]): void {
    if (!this.#due.size) queueMicrotask(() => this.#run());
    for (const task of tasks) this.#due.add(task);
  }

  #run(): void {
    const due = new Set(this.#due);
    this.#due.clear();
    if (!this.#scene || !this.artwork.live) return;
    this.artwork.guard('draw', () => {
      const rebuilt = (due.has('place') && this.#findParts()) || due.has('build');
      if (rebuilt) this.#build();
      if (rebuilt || due.has('place')) this.#place(this.#scene!);
      if (rebuilt || due.has('pose')) this.#pieces?.pose();
      if (rebuilt || due.has('restyle')) this.#pieces?.restyle((measure) => this.#laidOut(measure));
      if (rebuilt || due.has('fill')) this.#pieces?.fill();
    });
  }

  /** Returns whether they are others now, or nested otherwise. */
  #findParts(): boolean {
    const within = (node: SceneNode): NamedPart[] =>
      node.children
        .filter((child) => child.live && !isArtwork(child))
        .flatMap((child) =>
          child instanceof NamedPart ? [child, ...within(child)] : within(child),
        );
    const before = this.#holders;
    this.#parts = within(this.artwork);
    this.#holders = new Map(this.#parts.flatMap(lineageOf).map((node) => [node, node.parent]));
    const moved = ([node, parent]: [SceneNode, unknown]) =>
      !before.has(node) || before.get(node) !== parent;
    return before.size !== this.#holders.size || [...this.#holders].some(moved);
  }

  /** Always from a new copy, so that any order of changes gives what a fresh page would. */
  #build(): void {
    const { artwork } = this;
    const drawing = this.#drawing;
    this.#findParts();
    for (const part of this.#parts) {
      part.shape = undefined;
      part.invalidate();
    }
    this.#pieces = artwork.shape = undefined;
    this.#shadow.replaceChildren();
    if (!drawing) return;
    const ratio = drawing.width / drawing.height;
    const width = artwork.props.width ?? (artwork.props.height ?? drawing.height) * ratio;
    const height = artwork.props.height ?? width / ratio;
    const [frame, root] = [create('svg'), drawing.copy()];
    for (const svg of [frame, root]) {
      for (const [name, length] of Object.entries({ width, height })) {
        svg.setAttribute(name, `${length}`);
        svg.style.setProperty(name, `${length}px`, 'important');
      }
    }
    // draw.io's would follow the system, where the page may not.
    root.style.setProperty('color-scheme', 'inherit', 'important');
    for (const offset of ['x', 'y']) root.removeAttribute(offset);
    this.#size = { width, height };
    artwork.shape = { box: box(0, 0, width, height) };
    this.#shadow.adoptedStyleSheets = [sheetFor(document, FRAME_STYLES), ...drawing.sheets];
    this.#shadow.appendChild(frame).append(root);
    this.#plane.remove();
    this.#laidOut(() => {
      this.#pieces = new Pieces(artwork, this.#parts, frame);
    });
  }

  /** Only what is laid out can be measured, and the scene may be hidden. */
  #laidOut(measure: () => void): void {
    const plane = this.#plane;
    if (plane.getClientRects().length) return measure();
    const [parent, styles] = [plane.parentNode, plane.style.cssText];
    plane.style.cssText = 'position: fixed; left: 0; top: 0; contain: strict';
    document.documentElement.append(plane);
    try {
      measure();
    } finally {
      plane.remove();
      plane.style.cssText = styles;
      parent?.prepend(plane);
    }
  }

  #place(scene: Scene): void {
    const picture = (
      scene.root.host as Binding | undefined
    )?.element.shadowRoot?.querySelector<HTMLElement>('.picture');
    if (!picture) return;
    const all = (node: SceneNode): SceneNode[] => [
      ...(isArtwork(node) ? [node] : []),
      ...node.children.flatMap(all),
    ];
    const drawings = all(scene.root);
    const { width, height } = this.#size;
    this.#plane.style.cssText = `position: absolute; inset: 0; contain: strict; pointer-events: none; z-index: ${drawings.indexOf(this.artwork) - drawings.length}`;
    (this.#shadow.host as HTMLElement).style.cssText =
      `${cssPlace(this.artwork, scene)} width: ${width}px; height: ${height}px`;
    picture.style.isolation = 'isolate';
    if (this.#plane.parentNode !== picture) picture.prepend(this.#plane);
  }
}
