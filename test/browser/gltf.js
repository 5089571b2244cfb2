const SIZES = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 };

/** Writes a glTF file. `describe` gets a function that adds an accessor and gives its index. */
function gltf(describe) {
  const [bytes, bufferViews, accessors] = [[], [], []];
  const add = (type, values, Kind = Float32Array) => {
    const data = new Uint8Array(new Kind(values).buffer);
    const parts = Array.from({ length: SIZES[type] }, (_, part) =>
      values.filter((_, i) => i % SIZES[type] === part),
    );
    bufferViews.push({ buffer: 0, byteOffset: bytes.length, byteLength: data.length });
    bytes.push(...data);
    const [min, max] = [Math.min, Math.max].map((pick) => parts.map((part) => pick(...part)));
    const componentType = Kind === Float32Array ? 5126 : 5123;
    return (
      accessors.push({
        bufferView: accessors.length,
        type,
        componentType,
        count: parts[0].length,
        min,
        max,
      }) - 1
    );
  };
  const described = describe(add);
  const uri = `data:application/octet-stream;base64,${btoa(String.fromCharCode(...bytes))}`;
  return {
    asset: { version: '2.0' },
    extensionsUsed: ['KHR_materials_unlit'],
    materials: [
      {
        pbrMetallicRoughness: { baseColorFactor: [1, 0, 0, 1] },
        extensions: { KHR_materials_unlit: {} },
      },
    ],
    buffers: [{ uri, byteLength: bytes.length }],
    bufferViews,
    accessors,
    ...described,
  };
}

/** Two triangles, 1 wide, from one height to another. */
const strip = (low, high) => [
  -0.5,
  low,
  0,
  0.5,
  low,
  0,
  0.5,
  high,
  0,
  -0.5,
  low,
  0,
  0.5,
  high,
  0,
  -0.5,
  high,
  0,
];

/**
 * A red arm of two links, each 1 by 2. At rest the first points up from the origin, and the second on to
 * the right. Its clip takes it 4 to the left in 2 s.
 */
export const arm = () =>
  gltf((add) => ({
    scenes: [{ nodes: [0] }],
    nodes: [
      { name: 'Upper arm.001', mesh: 0, children: [1] },
      {
        name: 'Forearm',
        mesh: 0,
        translation: [0, 2, 0],
        rotation: [0, 0, -Math.SQRT1_2, Math.SQRT1_2],
      },
    ],
    meshes: [
      {
        primitives: [
          {
            material: 0,
            attributes: {
              POSITION: add('VEC3', strip(0, 2)),
              TEXCOORD_0: add('VEC2', Array(12).fill(0.5)),
            },
          },
        ],
      },
    ],
    animations: [
      {
        name: 'Slide left.1',
        samplers: [{ input: add('SCALAR', [0, 2]), output: add('VEC3', [0, 0, 0, -4, 0, 0]) }],
        channels: [{ sampler: 0, target: { node: 0, path: 'translation' } }],
      },
    ],
  }));

/** A red strip, 1 by 4, with no names. Its lower half is on node 1, and its upper half on node 2. */
export const skin = () =>
  gltf((add) => {
    const perVertex = (low, high) => [...Array(6).fill(low), ...Array(6).fill(high)].flat();
    const moved = (y) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, y, 0, 1];
    const attributes = {
      POSITION: add('VEC3', [...strip(0, 2), ...strip(2, 4)]),
      JOINTS_0: add('VEC4', perVertex([0, 0, 0, 0], [1, 0, 0, 0]), Uint16Array),
      WEIGHTS_0: add('VEC4', perVertex([1, 0, 0, 0], [1, 0, 0, 0])),
    };
    return {
      scenes: [{ nodes: [0, 1] }],
      nodes: [{ mesh: 0, skin: 0 }, { children: [2] }, { translation: [0, 2, 0] }],
      meshes: [{ primitives: [{ material: 0, attributes }] }],
      skins: [{ joints: [1, 2], inverseBindMatrices: add('MAT4', [...moved(0), ...moved(-2)]) }],
    };
  });

/** The same file, white, and covered with the picture at an address. */
export function withPicture(file, uri) {
  file.materials[0].pbrMetallicRoughness = { baseColorTexture: { index: 0 } };
  return { ...file, images: [{ uri }], textures: [{ source: 0 }] };
}

/** Two squares of side 2, about the origin and 3 to its right. `more` gives what else the file has. */
export const squares = (material, more = () => ({})) =>
  gltf((add) => {
    const { attributes, primitive, ...rest } = more(add);
    const POSITION = add(
      'VEC3',
      strip(-1, 1).map((value, i) => (i % 3 ? value : 2 * value)),
    );
    const TEXCOORD_0 = add('VEC2', [0, 1, 1, 1, 1, 0, 0, 1, 1, 0, 0, 0]);
    const own = { material: 0, attributes: { POSITION, TEXCOORD_0, ...attributes }, ...primitive };
    return {
      scenes: [{ nodes: [0, 1] }],
      nodes: [{ mesh: 0 }, { mesh: 0, translation: [3, 0, 0] }],
      meshes: [{ primitives: [own] }],
      materials: [material],
      ...rest,
    };
  });

export const dataOf = ({ buffers }) =>
  Uint8Array.from(atob(buffers[0].uri.split(',')[1]), (letter) => letter.charCodeAt(0));

/** The same file as the bytes of a GLB. */
export function asGlb(file) {
  const data = dataOf(file);
  const text = JSON.stringify({ ...file, buffers: [{ byteLength: data.length }] });
  const json = new TextEncoder().encode(text.padEnd(4 * Math.ceil(text.length / 4)));
  const words = (...values) => new Uint32Array(values);
  const header = words(0x46546c67, 2, 28 + json.length + data.length, json.length, 0x4e4f534a);
  return new Blob([header, json, words(data.length, 0x004e4942), data]);
}
