import { SceneNode } from '../../core/node.js';

type Props = SceneNode['props'];

/** A child that configures its instrument, such as a zone. It draws nothing itself. */
export class InstrumentOption<P extends Props = Props> extends SceneNode<P> {
  /** One that is set up wrongly is left out, which needs no badge. */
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
