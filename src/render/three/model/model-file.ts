import { type Mesh, Texture } from 'three';
import { isAddress, onResourceChanged, type Resource } from '../../../data/resources.js';
import { evictShared, type Shared } from '../shared.js';
import { bytesOf, type Progress } from './download.js';
import { type ParsedModel, parseModel } from './parse-model.js';

interface FileOptions {
  readonly id: string;
  readonly decoders: string | undefined;
  /**
   * Loads a file that the model refers to, if the model itself has no URL, for example because it
   * comes from memory.
   */
  readonly loadRelative: (name: string, signal: AbortSignal) => Promise<ArrayBuffer>;
}

const absoluteUrl = (url: string) => new URL(url, document.baseURI).href;
const keyOf = (resource: Resource) =>
  isAddress(resource) ? `model ${absoluteUrl(resource.url)}` : resource;

onResourceChanged((id) => {
  if (id === undefined) return;
  const ending = encodeURI(id.replace(/^[./]+/, ''));
  evictShared((key) => typeof key === 'string' && key.startsWith('model ') && key.endsWith(ending));
});

/** One loaded file, with the geometries, materials and textures that all its instances share. */
export class ModelFile {
  readonly parsed: Promise<ParsedModel>;
  readonly listeners = new Set<Progress>();
  readonly #abort = new AbortController();

  static acquire(
    reference: Shared<ModelFile>,
    resource: Resource,
    options: FileOptions,
  ): ModelFile {
    // The id is part of the key, because equal text in another folder refers to different files.
    const key = typeof resource === 'string' ? `text ${options.id} ${resource}` : keyOf(resource);
    return reference.acquire(key, () => {
      const file = new ModelFile(resource, options);
      // A failed file is removed from the cache, so that the next request tries again.
      file.parsed.catch(() => file.#abort.signal.aborted || evictShared((other) => other === key));
      return file;
    });
  }

  private constructor(resource: Resource, { decoders, loadRelative }: FileOptions) {
    const { signal } = this.#abort;
    const notify: Progress = (loaded, total) =>
      [...this.listeners].forEach((listener) => listener(loaded, total));
    const loadRelated = async (uri: string) => {
      if (uri.startsWith('data:')) return bytesOf({ url: uri }, signal);
      const base = new URL(isAddress(resource) ? resource.url : '', document.baseURI);
      const url = new URL(uri, base);
      if (url.origin !== base.origin)
        throw new Error('the file is on another site. Put it beside the model');
      return isAddress(resource)
        ? bytesOf({ url: url.href }, signal, notify)
        : loadRelative(decodeURIComponent(uri), signal);
    };
    this.parsed = bytesOf(resource, signal, notify).then((bytes) =>
      parseModel(bytes, { loadRelated, decoders, signal }),
    );
  }

  dispose(): void {
    this.#abort.abort();
    this.parsed.then(disposeModel, () => {});
  }
}

function disposeModel({ scene }: ParsedModel): void {
  scene.traverse((object) => {
    const { geometry, material = [] } = object as Partial<Mesh>;
    geometry?.dispose();
    for (const each of [material].flat()) {
      each.dispose();
      for (const value of Object.values(each)) if (value instanceof Texture) value.dispose();
    }
  });
}
