import type { AnimationClip, Group } from 'three';
import { GLTFLoader, type GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { quote } from '../../../core/problem.js';
import { withDecoders } from './decoders.js';
import { addVisibilityTracks, markVisibility } from './node-visibility.js';
import { type Gltf, objectName, readGltf } from './read-gltf.js';
import { convertSpecularGlossiness } from './specular-glossiness.js';
import { type RelatedFileLoader, supplyFiles } from './supply-files.js';

export interface ParsedModel {
  readonly scene: Group;
  readonly clips: readonly AnimationClip[];
  /** The names of the nodes, by their index in the file. */
  readonly nodeNames: readonly (string | undefined)[];
}

interface ParseOptions {
  readonly loadRelated: RelatedFileLoader;
  readonly decoders: string | undefined;
  readonly signal: AbortSignal;
}

/**
 * The material for meshes that have none. glTF's default is white, which is invisible on a light
 * page.
 */
const DEFAULT_MATERIAL = {
  pbrMetallicRoughness: { baseColorFactor: [0.4, 0.43, 0.47, 1], metallicFactor: 0 },
};

export async function parseModel(bytes: ArrayBuffer, options: ParseOptions): Promise<ParsedModel> {
  const { json, body } = readGltf(bytes);
  const nodeNames = (json.nodes ?? []).map(({ name }) => name);
  json.nodes?.forEach((node, index) => (node.name = objectName(index)));
  json.meshes?.forEach((mesh, index) => (mesh.name = `mesh_${index}`));
  markVisibility(json);
  convertSpecularGlossiness(json);
  json.materials ??= [];
  const defaultIndex = json.materials.length;
  json.materials.push(DEFAULT_MATERIAL);
  for (const primitive of json.meshes?.flatMap(({ primitives = [] }) => primitives) ?? [])
    primitive.material ??= defaultIndex;
  // three.js ignores pictures that fail to load, so their errors are collected here.
  const failures: unknown[] = [];
  const loader = new GLTFLoader().register((parser) => {
    supplyFiles(parser, body, options.loadRelated, failures);
    return {
      name: 'cgi-elements',
      beforeRoot: () => checkExtensions(parser),
      afterRoot: addVisibilityTracks,
    };
  });
  const aborted = new Promise<never>((_, reject) =>
    options.signal.addEventListener('abort', () => reject(new Error('the load was cancelled'))),
  );
  aborted.catch(() => {});
  const { scene, animations } = await withDecoders(
    loader,
    json.extensionsUsed ?? [],
    options.decoders,
    () =>
      Promise.race([
        loader.parseAsync(json as unknown as string, '').catch(rethrowExplained),
        aborted,
      ]),
  );
  if (failures.length) throw failures[0];
  if (!scene) throw new Error('the file contains no scene');
  animations.forEach((clip, index) => (clip.name = json.animations![index]!.name ?? ''));
  return { scene, clips: animations, nodeNames };
}

/** Replaces an internal error of three.js or of a decoder with a message that an author can use. */
function rethrowExplained(error: unknown): never {
  const isExplained =
    error instanceof Error && error.constructor === Error && !/^THREE/.test(error.message);
  throw isExplained
    ? error
    : new Error('the file is corrupt. Check it with the glTF validator', { cause: error });
}

function checkExtensions(parser: GLTFParser): Promise<void> {
  const isSupported = (name: string) => name in parser.extensions;
  const unsupported = (parser.json as Gltf).extensionsRequired?.find((name) => !isSupported(name));
  return unsupported
    ? Promise.reject(
        new Error(`the file needs the extension ${quote(unsupported)}, which is not supported`),
      )
    : Promise.resolve();
}
