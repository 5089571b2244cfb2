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

interface GltfNode extends Partial<Record<(typeof PLACING)[number], unknown[]>> {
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

const PLACING = ['translation', 'rotation', 'scale', 'matrix'] as const;
const GLB = 0x46546c67;
const GLB_HEADER = 20;
const CUT_SHORT = 'the file is cut short. Copy it again';
const NO_GLTF = 'the file is not glTF or GLB. Export it in one of these formats';
const OLD = 'only glTF 2 is supported. Export the model as glTF 2';

/**
 * Returns a file's JSON and, for a GLB, its binary chunk. Throws an error that names the cause if
 * the file is unusable.
 */
export function readGltf(bytes: ArrayBuffer): { json: Gltf; body: ArrayBuffer | undefined } {
  if (!bytes.byteLength) throw new Error('the file is empty');
  const view = new DataView(bytes);
  const word = (at: number) => (at + 4 <= bytes.byteLength ? view.getUint32(at, true) : Infinity);
  let [text, body]: [ArrayBuffer, ArrayBuffer?] = [bytes];
  if (word(0) === GLB) {
    if (word(8) > bytes.byteLength || word(12) > bytes.byteLength) throw new Error(CUT_SHORT);
    if (word(4) !== 2) throw new Error(OLD);
    const end = GLB_HEADER + word(12);
    [text, body] = [bytes.slice(GLB_HEADER, end), bytes.slice(end + 8, end + 8 + word(end))];
  }
  const json = parse(new TextDecoder().decode(text));
  if (!json.asset) throw new Error(NO_GLTF);
  if (!`${json.asset.version}`.startsWith('2')) throw new Error(OLD);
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
    const wrong = PLACING.find((name) => ![node[name] ?? []].flat().every(Number.isFinite));
    if (wrong) throw new Error(`the ${wrong} of node ${index} is not all numbers`);
    for (const child of node.children ?? []) {
      if (!nodes[child] || parents.has(child))
        throw new Error(`node ${child} is missing, or has two parents`);
      parents.set(child, index);
    }
  });
  for (const start of parents.keys()) {
    let depth = 0;
    for (let index: number | undefined = start; index !== undefined; index = parents.get(index))
      if (++depth > MAX_NESTING)
        throw new Error(`the nodes contain themselves, or nest more than ${MAX_NESTING} deep`);
  }
}
