import { Behavior } from '../../core/behavior.js';
import { PropertyWriter } from '../../core/property-writer.js';
import { type Reading, readingOf } from '../../core/reading.js';
import { ANY_MANAGER } from '../../nodes/image.js';

const PICTURE_PROPERTIES: Record<string, string | undefined> = { image: 'href', mesh: 'texture' };

export class ExternalBitmapBehavior extends Behavior.with({
  name: 'External bitmap',
  role: 'value',
  children: [],
  category: 'Value processing',
  description:
    'Sets the picture of an image or a mesh. The id of the picture is `resource` or, in a chain, each value.',
  properties: {
    resource: { type: 'string', description: 'The id of the picture.' },
    manager: {
      type: 'string',
      description: 'The resource manager. By default, all locations are searched.',
    },
    target: {
      type: 'node',
      description: "The image or the mesh. By default, the behavior's own node.",
    },
  },
}) {
  #writers: PropertyWriter[] = [];

  override validate(): string | undefined {
    const { target = this.node } = this.props;
    return !target || PICTURE_PROPERTIES[target.kind]
      ? undefined
      : 'the behavior needs an image or a mesh. Put it in a <cgi-image> or a <cgi-mesh>, or set "target".';
  }

  override init(): void {
    this.changed();
  }

  override rebind(): void {
    this.changed();
  }

  override changed(): void {
    if (this.input || !this.inChain) this.process();
  }

  /** @internal */
  override writersChanged(): void {
    super.writersChanged();
    if (this.live) this.changed();
  }

  override process(input = this.input): void {
    const { resource, manager, target = this.node } = this.props;
    if (this.#writers[0]?.target !== target) this.dispose();
    const property = target && PICTURE_PROPERTIES[target.kind];
    if (!property) return;
    if (!this.#writers.length)
      this.#writers = [
        new PropertyWriter(target, 'manager', { showsBadge: false }),
        new PropertyWriter(target, property),
      ];
    // `emit` lowers the quality if a bad reading sets one of this behavior's properties.
    this.emit(this.inChain && input ? input : readingOf(resource));
    const reading: Reading = this.output!;
    this.#writers[0]!.write(readingOf(manager ?? ANY_MANAGER));
    this.#writers[1]!.write(reading);
  }

  override dispose(): void {
    for (const writer of this.#writers.splice(0)) writer.release();
  }
}
