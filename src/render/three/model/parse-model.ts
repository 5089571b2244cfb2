import { type AnimationClip, type Group, type Loader, Texture } from 'three';
import { GLTFLoader, type GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import type { KTX2Loader } from 'three/addons/loaders/KTX2Loader.js';
import { quote, wordsOf } from '../../../core/problem.js';
import { withDecoders } from './decoders.js';
import { type Gltf, readGltf } from './read-gltf.js';

export interface ParsedModel {
  readonly scene: Group;
  readonly clips: readonly AnimationClip[];
  /** By their index in the file. */
  readonly nodeNames: readonly (string | undefined)[];
}

export interface ParseOptions {
  /** Gives a file that the model refers to. */
  readonly sibling: (uri: string) => Promise<ArrayBuffer>;
  readonly decoders: string | undefined;
  readonly signal: AbortSignal;
}

/** For what has no material. glTF's own is white, and is lost on a light page. */
const PLAIN = {
  pbrMetallicRoughness: { baseColorFactor: [0.4, 0.43, 0.47, 1], metallicFactor: 0 },
};

/** Its object is called `node_` and its index, since three changes names with dots or spaces. */
const objectName = (index: number): string => `node_${index}`;

export async function parseModel(bytes: ArrayBuffer, options: ParseOptions): Promise<ParsedModel> {
  const { json, body } = readGltf(bytes);
  const nodeNames = (json.nodes ?? []).map(({ name }) => name);
  json.nodes?.forEach((node, index) => (node.name = objectName(index)));
  json.meshes?.forEach((mesh, index) => (mesh.name = `mesh_${index}`));
  const plain = (json.materials ??= []).push(PLAIN) - 1;
  for (const primitive of json.meshes?.flatMap(({ primitives = [] }) => primitives) ?? [])
    primitive.material ??= plain;
  // three shows a model without the pictures that it could not load.
  const failures: unknown[] = [];
  const loader = new GLTFLoader().register((parser) => {
    supplyFiles(parser, body, options, failures);
    return { name: 'cgi-elements', beforeRoot: () => checkExtensions(parser) };
  });
  const aborted = new Promise<never>((_, reject) =>
    options.signal.addEventListener('abort', () => reject(new Error('it is no longer wanted'))),
  );
  aborted.catch(() => {});
  const { scene, animations } = await withDecoders(
    loader,
    json.extensionsUsed ?? [],
    options.decoders,
    () => Promise.race([loader.parseAsync(json as unknown as string, '').catch(explain), aborted]),
  );
  if (failures.length) throw failures[0];
  if (!scene) throw new Error('it holds no scene');
  animations.forEach((clip, index) => (clip.name = json.animations![index]!.name ?? ''));
  return { scene, clips: animations, nodeNames };
}

/** What three or a decoder stumbles over means nothing to an author. */
function explain(error: unknown): never {
  const ours =
    error instanceof Error && error.constructor === Error && !/^THREE/.test(error.message);
  throw ours ? error : new Error('it is corrupt. Try the glTF validator on it', { cause: error });
}

function checkExtensions(parser: GLTFParser): Promise<void> {
  const known = (name: string) => name in parser.extensions;
  const unknown = (parser.json as Gltf).extensionsRequired?.find((name) => !known(name));
  return unknown
    ? Promise.reject(new Error(`it needs the extension ${quote(unknown)}, which is not supported`))
    : Promise.resolve();
}

/** three would fetch data and blob addresses, which a strict policy forbids, and knows no resource managers. */
function supplyFiles(
  parser: GLTFParser,
  body: ArrayBuffer | undefined,
  { sibling }: ParseOptions,
  failures: unknown[],
): void {
  const json = parser.json as Gltf;
  const nameOf = (what: string, uri = 'data:') =>
    uri.startsWith('data:') ? `its ${what}` : `its file ${quote(uri)}`;
  const read = (what: string, uri: string) =>
    sibling(uri).catch((error) =>
      Promise.reject(new Error(`${nameOf(what, uri)} is not there: ${wordsOf(error)}`)),
    );

  parser.loadBuffer = async (index) => {
    const { uri, byteLength } = json.buffers![index]!;
    const bytes = uri === undefined ? body : await read('data', uri);
    if (!bytes || bytes.byteLength < byteLength)
      throw new Error(`${nameOf('data', uri)} is cut short`);
    return bytes;
  };

  const decode = async (index: number, loader: Loader): Promise<Texture> => {
    const { uri, bufferView } = json.images![index]!;
    const bytes = uri
      ? await read('picture', uri)
      : ((await parser.getDependency('bufferView', bufferView!)) as ArrayBuffer);
    try {
      if ('isKTX2Loader' in loader)
        return await new Promise(
          (done, failed) => void (loader as unknown as KTX2Loader).parse(bytes, done, failed),
        );
      const asStored = { premultiplyAlpha: 'none', colorSpaceConversion: 'none' } as const;
      return Object.assign(new Texture(await createImageBitmap(new Blob([bytes]), asStored)), {
        needsUpdate: true,
      });
    } catch {
      throw new Error(`${nameOf('picture', uri)} is corrupt`);
    }
  };
  const pictures = new Map<number, Promise<Texture>>();
  parser.loadImageSource = (index, loader) => {
    const known = pictures.get(index);
    if (known) return known.then((texture) => texture.clone());
    const picture = decode(index, loader);
    pictures.set(index, picture);
    picture.catch((error) => failures.push(error));
    return picture;
  };
}
