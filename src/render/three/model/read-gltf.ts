import { MAX_NESTING } from '../../../core/lifecycle.js';

/** The parts of a glTF file's JSON that are used before three.js reads the file. */
export interface Gltf {
  asset?: { version?: string };
  extensionsUsed?: string[];
  extensionsRequired?: string[];
  nodes?: GltfNode[];
  meshes?: { name?: string; primitives?: { material?: number }[] }[];
  materials?: { pbrMetallicRoughness?: object; extensions?: Record<string, object> }[];
  animations?: {
    name?: string;
    channels?: Channel[];
    samplers?: { input: number; output: number }[];
  }[];
  buffers?: { uri?: string; byteLength: number }[];
  images?: { uri?: string; bufferView?: number }[];
}

interface GltfNode extends Partial<Record<(typeof TRANSFORM_KEYS)[number], unknown[]>> {
  name?: string;
  children?: number[];
  extras?: unknown;
  extensions?: { KHR_node_visibility?: { visible?: boolean } };
}

export interface Channel {
  sampler: number;
  target?: { extensions?: { KHR_animation_pointer?: { pointer?: string } } };
}

/**
 * A node's object is named `node_` and its index, because three.js changes names that have dots or
 * spaces.
 */
export const objectName = (index: number): string => `node_${index}`;

const TRANSFORM_KEYS = ['translation', 'rotation', 'scale', 'matrix'] as const;
const GLB_MAGIC = 0x46546c67;
const GLB_HEADER_SIZE = 20;
const CUT_SHORT = 'the file is cut short. Copy it again';
const NO_GLTF = 'the file is not glTF or GLB. Export it in one of these formats';
const OLD_VERSION = 'only glTF 2 is supported. Export the model as glTF 2';

/**
 * Returns a file's JSON and, for a GLB, its binary chunk. Throws an error that names the cause if
 * the file is unusable.
 */
export function readGltf(bytes: ArrayBuffer): { json: Gltf; body: ArrayBuffer | undefined } {
  if (!bytes.byteLength) throw new Error('the file is empty');
  const view = new DataView(bytes);
  const uint32At = (offset: number) =>
    offset + 4 <= bytes.byteLength ? view.getUint32(offset, true) : Infinity;
  let text = bytes;
  let body: ArrayBuffer | undefined;
  if (uint32At(0) === GLB_MAGIC) {
    // The magic number is followed by the version, the file's length and the JSON chunk's length.
    if (uint32At(8) > bytes.byteLength || uint32At(12) > bytes.byteLength)
      throw new Error(CUT_SHORT);
    if (uint32At(4) !== 2) throw new Error(OLD_VERSION);
    const end = GLB_HEADER_SIZE + uint32At(12);
    text = bytes.slice(GLB_HEADER_SIZE, end);
    body = bytes.slice(end + 8, end + 8 + uint32At(end));
  }
  const json = parse(new TextDecoder().decode(text));
  if (!json.asset) throw new Error(NO_GLTF);
  if (!`${json.asset.version}`.startsWith('2')) throw new Error(OLD_VERSION);
  checkTree(json.nodes ?? []);
  return { json, body };
}

function parse(text: string): Gltf {
  const start = text.trimStart();
  if (start.startsWith('version https://git-lfs'))
    throw new Error('the file is only a Git LFS pointer. Run git lfs pull');
  if (start.startsWith('<'))
    throw new Error('the file is a page or other markup. Check the address');
  if (!start.startsWith('{')) throw new Error(NO_GLTF);
  try {
    return JSON.parse(text) as Gltf;
  } catch {
    throw new Error(start.trimEnd().endsWith('}') ? 'the JSON is broken or cut short' : CUT_SHORT);
  }
}

/** Checks the tree of nodes. three.js would hang on a node that contains itself. */
function checkTree(nodes: NonNullable<Gltf['nodes']>): void {
  const parents = new Map<number, number>();
  nodes.forEach((node, index) => {
    const invalidKey = TRANSFORM_KEYS.find(
      (name) => ![node[name] ?? []].flat().every(Number.isFinite),
    );
    if (invalidKey) throw new Error(`the ${invalidKey} of node ${index} is not all numbers`);
    for (const child of node.children ?? []) {
      if (!nodes[child] || parents.has(child))
        throw new Error(`node ${child} is missing, or has two parents`);
      parents.set(child, index);
    }
  });
  for (const start of parents.keys()) {
    let depth = 0;
    for (let index: number | undefined = start; index !== undefined; index = parents.get(index)) {
      depth++;
      if (depth > MAX_NESTING)
        throw new Error(`the nodes contain themselves, or nest more than ${MAX_NESTING} deep`);
    }
  }
}
