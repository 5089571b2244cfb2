import type { Color, Object3D, Sphere } from 'three';
import type { Representation } from '../../core/representation.js';

/** What the page and a node's parents say about its look. */
export interface Look {
  /** Its own, times that of its parents. */
  readonly opacity: number;
  /** A CSS colour as it applies to the node. `undefined` for `none`, or after a mistake. */
  color(css: string): Color | undefined;
}

/** Stands for a node in a 3D scene. The scene places, nests and hides its object. */
export interface ThreeRepresentation<L extends Look = Look> extends Representation {
  readonly object: Object3D;
  /** Brings the object up to date. It is called before a frame, if the node or the theme has changed. */
  draw?(look: L): void;
  /** @internal Called when nodes have come, gone or moved. */
  arrange?(): void;
  /** @internal Called before each frame, with the extent of the scene's content. */
  aim?(content: Sphere): void;
  /** @internal Calls back in each pose that it is known to take, so that all are framed. */
  rehearse?(look: () => void): void;
  /** @internal What its badge is about, if that is not all of it. */
  readonly doubted?: Object3D | undefined;
  /** @internal While its file is on its way, how much of that has come. */
  readonly progress?: number | undefined;
}
