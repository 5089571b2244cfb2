import { SceneNode } from '../../core/node.js';
import { ArtworkView } from './artwork-view.js';

/** A drawing from a file, under everything else in its scene. */
export class Artwork extends SceneNode.with({
  kind: 'svg',
  properties: {
    /** The URL or resource id of the file. */
    src: { type: 'string', required: true, alias: 'href' },
    /** The resource manager. By default, all locations are searched. */
    manager: { type: 'string' },
    /** The width that the drawing is fitted into. By default, taken from the file's view box. */
    width: { type: 'length', min: 1e-6 },
    /** The height that the drawing is fitted into. By default, taken from the file's view box. */
    height: { type: 'length', min: 1e-6 },
  },
}) {
  #view: ArtworkView | undefined;

  override init(): void {
    this.#view = new ArtworkView(this);
    this.#view.refresh();
  }

  override rebind(): void {
    this.#view?.refresh();
  }

  override dispose(): void {
    this.#view?.dispose();
    this.#view = undefined;
  }
}
