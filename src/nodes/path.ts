import { Invalid } from '../core/convert.js';
import { SceneNode } from '../core/node.js';
import { type Box, EMPTY } from './box.js';
import { outline } from './outline.js';
import { pathBounds } from './path-bounds.js';

/** Any outline, in SVG's path syntax. */
export class Path extends SceneNode.with({
  kind: 'path',
  properties: {
    /** SVG path data. */
    d: { type: 'string', default: '' },
    ...outline,
  },
}) {
  #measured?: { d: string; bounds: Box | Invalid };

  get bounds(): Box {
    const bounds = this.#measure();
    return bounds instanceof Invalid ? EMPTY : bounds;
  }

  override validate(): string | undefined {
    const bounds = this.#measure();
    return bounds instanceof Invalid ? `d: ${bounds.reason}` : super.validate?.();
  }

  #measure(): Box | Invalid {
    const { d } = this.props;
    if (this.#measured?.d !== d) this.#measured = { d, bounds: pathBounds(d) };
    return this.#measured.bounds;
  }
}
