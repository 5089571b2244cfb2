import { BoxGeometry, Group, Mesh, MeshBasicMaterial, type Object3D } from 'three';
import { isUnknown } from '../../../core/property-writer.js';
import { defineRepresentation } from '../../../core/representation.js';
import { ResourceRequest } from '../../../data/resource-request.js';
import { type Resource, resourceService } from '../../../data/resources.js';
import { NamedPart } from '../../../nodes/named-part.js';
import { Model } from '../../../nodes/spatial.js';
import { token } from '../../../nodes/tokens.js';
import { representationOf } from '../dimensions.js';
import type { NodeLook } from '../node-look.js';
import type { Look, ThreeRepresentation } from '../representation.js';
import { Shared } from '../shared.js';
import { Clips } from './clips.js';
import { bytesOf } from './download.js';
import { ModelFile } from './model-file.js';
import { ModelInstance } from './model-instance.js';
import type { ParsedModel } from './parse-model.js';
import { Parts } from './parts.js';

/** A crossed wire box, in place of a model that can't be shown. */
class Placeholder {
  readonly object = new Mesh(new BoxGeometry(), new MeshBasicMaterial({ wireframe: true }));

  draw(look: Look): void {
    const { material } = this.object;
    material.color = look.color(token('line')) ?? material.color;
  }

  dispose(): void {
    this.object.removeFromParent();
    this.object.geometry.dispose();
    this.object.material.dispose();
  }
}

class ModelRepresentation implements ThreeRepresentation<NodeLook> {
  readonly object = new Group();
  progress: number | undefined;
  readonly #file = new Shared<ModelFile>();
  readonly #request: ResourceRequest<ParsedModel>;
  readonly #parts: Parts;
  readonly #clips: Clips;
  #instance: ModelInstance | undefined;
  #placeholder: Placeholder | undefined;
  /** The instance or placeholder that the scene was last framed for. */
  #framed: unknown;

  constructor(readonly node: Model) {
    this.#parts = new Parts(node, this.object);
    this.#clips = new Clips(node);
    node.clips = this.#clips;
    this.#request = new ResourceRequest(node, {
      open: (resource, signal) => this.#open(resource, signal),
      done: (parsed) => this.#show(parsed, undefined),
      followsLocations: true,
    });
    this.#load();
  }

  get badgeTarget(): Object3D | undefined {
    return this.#clips.badgeTarget;
  }

  changed(name: string): void {
    if (name === 'src' || name === 'manager' || name === 'decoders') this.#load();
  }

  forEachPose(callback: () => void): void {
    this.#clips.forEachPose(callback);
  }

  arrange(): void {
    this.#clips.prune();
    this.#parts.bind(this.#instance);
    this.node.scene?.nodeChanged(this.node, 'parts');
  }

  draw(look: NodeLook): void {
    // While `src` is unknown, the previous model must not be shown.
    const instance = isUnknown(this.node, 'src') ? undefined : this.#instance;
    if (instance || this.progress !== undefined) {
      this.#placeholder?.dispose();
      this.#placeholder = undefined;
    } else {
      this.#placeholder ??= new Placeholder();
      this.object.add(this.#placeholder.object);
    }
    this.#placeholder?.draw(look);
    this.#clips.pose();
    instance?.resetVisibility();
    if (this.#instance) this.#instance.root.visible = !!instance;
    const tintOf = this.#parts.draw(look);
    this.#clips.hideUnknown();
    for (const materialOverride of instance?.materialOverrides ?? [])
      materialOverride.apply(tintOf);
    const shown = instance ?? this.#placeholder;
    if (shown !== this.#framed) look.renderContext.refitCamera();
    this.#framed = shown;
  }

  dispose(): void {
    this.#request.cancel();
    this.#file.release();
    this.#instance?.dispose();
    this.#placeholder?.dispose();
    this.node.clips = undefined;
  }

  #load(): void {
    const { src, manager } = this.node.props;
    this.#file.release();
    if (src) this.#request.load(src, manager);
    else this.#request.cancel();
    // Remove the previous model at once. It would be misleading while the next model loads.
    this.#show(undefined, src ? 0 : undefined);
  }

  async #open(resource: Resource, signal: AbortSignal): Promise<ParsedModel> {
    const { node } = this;
    const { src = '', manager, decoders } = node.props;
    const resources = node.service(resourceService);
    const loadRelative = (name: string, fileSignal: AbortSignal) =>
      resources.open(src.slice(0, src.lastIndexOf('/') + 1) + name, manager, fileSignal, (found) =>
        bytesOf(found, fileSignal),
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
    if (this.#instance) this.#show(undefined, 0);
    const { listeners, parsed } = ModelFile.acquire(this.#file, resource, {
      id: src,
      decoders,
      loadRelative,
    });
    listeners.add(onProgress);
    return parsed.finally(() => listeners.delete(onProgress));
  }

  #show(parsed: ParsedModel | undefined, progress: number | undefined): void {
    this.#instance?.dispose();
    this.#instance = parsed && new ModelInstance(parsed);
    this.progress = progress;
    if (this.#instance) this.object.add(this.#instance.root);
    else this.#file.release();
    this.#parts.bind(this.#instance);
    this.#clips.load(this.#instance);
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

defineRepresentation('three', Model, (node) => new ModelRepresentation(node));
defineRepresentation('three', NamedPart, representPart);
