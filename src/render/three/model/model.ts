import { Group, type Object3D } from 'three';
import { isUnknown } from '../../../core/drive.js';
import { defineRepresentation } from '../../../core/representation.js';
import { ResourceRequest } from '../../../data/resource-request.js';
import { type Resource, resourceService } from '../../../data/resources.js';
import { Model } from '../../../nodes/model.js';
import { NamedPart } from '../../../nodes/named-part.js';
import { representationOf } from '../dimensions.js';
import type { NodeLook } from '../node-look.js';
import type { ThreeRepresentation } from '../representation.js';
import { Shared } from '../shared.js';
import { Clips } from './clips.js';
import { Copy } from './copy.js';
import { bytesOf } from './download.js';
import { ModelFile } from './model-file.js';
import type { ParsedModel } from './parse-model.js';
import { Parts } from './parts.js';
import { Placeholder } from './placeholder.js';

class ModelView implements ThreeRepresentation<NodeLook> {
  readonly object = new Group();
  progress: number | undefined;
  readonly #file = new Shared<ModelFile>();
  readonly #request: ResourceRequest<ParsedModel>;
  readonly #parts: Parts;
  readonly #clips: Clips;
  #copy: Copy | undefined;
  #placeholder: Placeholder | undefined;
  /** The instance or placeholder that the scene was last framed for. */
  #framed: unknown;

  constructor(readonly node: Model) {
    this.#parts = new Parts(node, this.object);
    node.clips = this.#clips = new Clips(node);
    this.#request = new ResourceRequest(node, {
      open: (resource, signal) => this.#open(resource, signal),
      done: (parsed) => this.#show(parsed, undefined),
      followsLocations: true,
    });
    this.#load();
  }

  get doubted(): Object3D | undefined {
    return this.#clips.doubted;
  }

  changed(name: string): void {
    if (name === 'src' || name === 'manager' || name === 'decoders') this.#load();
  }

  rehearse(look: () => void): void {
    this.#clips.rehearse(look);
  }

  arrange(): void {
    this.#clips.prune();
    this.#parts.bind(this.#copy);
    this.node.scene?.nodeChanged(this.node, 'parts');
  }

  draw(look: NodeLook): void {
    // While `src` is unknown, the previous model must not be shown.
    const copy = isUnknown(this.node, 'src') ? undefined : this.#copy;
    if (copy || this.progress !== undefined) {
      this.#placeholder?.dispose();
      this.#placeholder = undefined;
    } else {
      this.#placeholder ??= new Placeholder();
      this.object.add(this.#placeholder.object);
    }
    this.#placeholder?.draw(look);
    this.#clips.pose();
    copy?.resetVisibility();
    if (this.#copy) this.#copy.root.visible = !!copy;
    const tintOf = this.#parts.draw(look);
    this.#clips.hideUnknown();
    for (const coat of copy?.coats ?? []) coat.apply(tintOf);
    const shown = copy ?? this.#placeholder;
    if (shown !== this.#framed) look.studio.reframe();
    this.#framed = shown;
  }

  dispose(): void {
    this.#request.cancel();
    this.#file.release();
    this.#copy?.dispose();
    this.#placeholder?.dispose();
    this.node.clips = undefined;
  }

  #load(): void {
    const { src, manager } = this.node.props;
    this.#file.release();
    if (src) this.#request.load(src, manager);
    else this.#request.cancel();
    // Remove the previous model at once. It would be misleading while the next one loads.
    this.#show(undefined, src ? 0 : undefined);
  }

  async #open(resource: Resource, signal: AbortSignal): Promise<ParsedModel> {
    const { node } = this;
    const { src = '', manager, decoders } = node.props;
    const resources = node.service(resourceService);
    const beside = (name: string, until: AbortSignal) =>
      resources.open(src.slice(0, src.lastIndexOf('/') + 1) + name, manager, until, (found) =>
        bytesOf(found, until),
      );
    const onProgress = (loaded: number, total: number | undefined) => {
      if (signal.aborted) return;
      const value = total && loaded / total;
      this.progress = value ?? 0;
      this.#request.keepWaiting();
      node.scene?.nodeChanged(node, 'progress');
      node.dispatch('progress', { detail: { loaded, total, value, resource: src } });
    };
    signal.throwIfAborted();
    // The resource has changed, and is being loaded again.
    if (this.#copy) this.#show(undefined, 0);
    const { listeners, parsed } = ModelFile.hold(this.#file, resource, {
      id: src,
      decoders,
      beside,
    });
    listeners.add(onProgress);
    return parsed.finally(() => listeners.delete(onProgress));
  }

  #show(parsed: ParsedModel | undefined, progress: number | undefined): void {
    this.#copy?.dispose();
    this.#copy = parsed && new Copy(parsed);
    this.progress = progress;
    if (this.#copy) this.object.add(this.#copy.root);
    else this.#file.release();
    this.#parts.bind(this.#copy);
    this.#clips.load(this.#copy);
    this.node.invalidate();
  }
}

/**
 * A part's own object only holds the part's children. The model applies all of the part's
 * properties.
 */
function representPart(part: NamedPart): ThreeRepresentation {
  return {
    object: new Group(),
    changed(name) {
      const { file } = part;
      if (file instanceof Model && (name === 'name' || name === 'index'))
        representationOf(file)?.arrange?.();
    },
  };
}

defineRepresentation('three', Model, (node) => new ModelView(node));
defineRepresentation('three', NamedPart, representPart);
