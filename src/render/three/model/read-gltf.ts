import { MAX_NESTING } from '../../../core/lifecycle.js';

/** As much of a glTF file's JSON as is looked at before three reads it. */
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

/** A node's object is called `node_` and its index, since three changes names with dots or spaces. */
export const objectName = (index: number): string => `node_${index}`;

const PLACING = ['translation', 'rotation', 'scale', 'matrix'] as const;
const GLB = 0x46546c67;
const GLB_HEADER = 20;
const CUT_SHORT = 'it is cut short. Copy it again';
const NO_GLTF = 'it is no glTF or GLB file. Export it as one';
const OLD = 'only glTF 2 is supported. Export it as that';

/** Gives a file's JSON and, for a GLB, its binary part. Throws with the cause if it is unusable. */
export function readGltf(bytes: ArrayBuffer): { json: Gltf; body: ArrayBuffer | undefined } {
  if (!bytes.byteLength) throw new Error('it is empty');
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
    throw new Error('it is only a pointer. Run git lfs pull');
  if (start.startsWith('<')) throw new Error('it is a page or other markup. Check the address');
  if (!start.startsWith('{')) throw new Error(NO_GLTF);
  try {
    return JSON.parse(text) as Gltf;
  } catch {
    throw new Error(start.trimEnd().endsWith('}') ? 'its JSON is broken or cut short' : CUT_SHORT);
  }
}

/** three would wait for ever for a node that holds itself. */
function checkTree(nodes: NonNullable<Gltf['nodes']>): void {
  const parents = new Map<number, number>();
  nodes.forEach((node, index) => {
    const wrong = PLACING.find((name) => ![node[name] ?? []].flat().every(Number.isFinite));
    if (wrong) throw new Error(`the ${wrong} of its node ${index} is not all numbers`);
    for (const child of node.children ?? []) {
      if (!nodes[child] || parents.has(child))
        throw new Error(`its node ${child} is missing, or has two parents`);
      parents.set(child, index);
    }
  });
  for (const start of parents.keys()) {
    let depth = 0;
    for (let index: number | undefined = start; index !== undefined; index = parents.get(index))
      if (++depth > MAX_NESTING)
        throw new Error(`its nodes hold themselves, or nest more than ${MAX_NESTING} deep`);
  }
}
