import { Lazy } from '../../core/lazy.js';
import { SceneNode } from '../../core/node.js';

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
    this.#view?.dispose();
    this.#view = undefined;
  }

  readonly #refresh = (): void => {
    if (!this.live) return;
    this.#view ??= views.use(this.#refresh)?.viewOf(this);
    this.flag('(code)', views.problem);
    this.#view?.refresh();
  };
}
