import { SceneNode } from '../../core/node.js';
import { token } from '../../nodes/tokens.js';

/** A coloured band on a gauge's scale. It draws nothing itself: its gauge does. */
export class Zone extends SceneNode.with({
  kind: 'zone',
  properties: {
    /** Where it starts. By default, at min. */
    from: { type: 'number' },
    /** Where it ends. By default, at max. */
    to: { type: 'number' },
    /** A CSS colour. */
    color: { type: 'color', default: token('line') },
  },
}) {
  /** A band that is set up wrongly is left out, which needs no badge. */
  override get mark(): undefined {
    return undefined;
  }

  /** @internal */
  override misplaced(): string | undefined {
    return this.parent?.kind === 'gauge' ? undefined : 'a zone belongs directly in a <cgi-gauge>.';
  }

  /** @internal */
  override propertyChanged(): void {
    this.invalidate();
  }

  override invalidate(): void {
    this.parent?.partsChanged();
  }
}
