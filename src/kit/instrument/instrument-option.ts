import { SceneNode } from '../../core/node.js';

type Props = SceneNode['props'];

/** A child node that configures its instrument, such as a zone. The child draws nothing itself. */
export class InstrumentOption<P extends Props = Props> extends SceneNode<P> {
  /** The instrument ignores an option that has a fault, so the option needs no badge. */
  override get mark(): undefined {
    return undefined;
  }

  /** @internal */
  override propertyChanged(): void {
    this.invalidate();
  }

  override invalidate(): void {
    this.parent?.childObjectsChanged();
  }
}
