// Makes demo/arm.glb: a six-axis arm with a gripper, in metres. Each joint turns about an axis of its own node.
import { Document, NodeIO } from '@gltf-transform/core';
import { Color, CylinderGeometry, Euler, Quaternion } from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';

const file = new Document();
const buffer = file.createBuffer();
const accessor = (type, array) =>
  file.createAccessor().setType(type).setArray(array).setBuffer(buffer);

const material = (name, css, roughness, metal) =>
  file
    .createMaterial(name)
    .setBaseColorFactor([...new Color(css).toArray(), 1])
    .setRoughnessFactor(roughness)
    .setMetallicFactor(metal);

const PAINT = material('Paint', '#c9d0d8', 0.45, 0);
const DARK = material('Drive', '#39434f', 0.5, 0.2);
const STEEL = material('Steel', '#b4bcc6', 0.35, 0.8);

const block = (width, height, depth, round = 0.02) =>
  new RoundedBoxGeometry(width, height, depth, 2, round);
const drum = (radius, length, end = radius) => new CylinderGeometry(end, radius, length, 32);
const alongX = (geometry) => geometry.rotateZ(-Math.PI / 2);
const alongZ = (geometry) => geometry.rotateX(Math.PI / 2);

function shape(name, ...pieces) {
  const mesh = file.createMesh(name);
  for (const [paint, geometry, ...place] of pieces) {
    const { attributes, index } = mergeVertices(geometry.translate(...place).deleteAttribute('uv'));
    const primitive = file
      .createPrimitive()
      .setMaterial(paint)
      .setIndices(accessor('SCALAR', index.array));
    primitive.setAttribute('POSITION', accessor('VEC3', attributes.position.array));
    mesh.addPrimitive(primitive.setAttribute('NORMAL', accessor('VEC3', attributes.normal.array)));
  }
  return file.createNode(name).setMesh(mesh);
}

const joint = (name, place, ...children) =>
  children.reduce(
    (node, child) => node.addChild(child),
    file.createNode(name).setTranslation(place),
  );

const finger = (side, name) =>
  shape(name, [STEEL, block(0.12, 0.05, 0.016, 0.005), 0, 0, 0]).setTranslation([
    0.13,
    0,
    side * 0.068,
  ]);
const fingers = [finger(1, 'Left finger'), finger(-1, 'Right finger')];

const six = joint(
  'Joint 6',
  [0.1, 0, 0],
  shape(
    'Link 6',
    [STEEL, alongX(drum(0.05, 0.03)), 0.015, 0, 0],
    [DARK, block(0.05, 0.08, 0.24, 0.012), 0.05, 0, 0],
  ),
  ...fingers,
);
const five = joint(
  'Joint 5',
  [0.4, 0, 0],
  shape(
    'Link 5',
    [DARK, alongZ(drum(0.058, 0.17)), 0, 0, 0],
    [PAINT, alongX(drum(0.052, 0.1)), 0.05, 0, 0],
  ),
  six,
);
const four = joint(
  'Joint 4',
  [0.25, 0, 0],
  shape(
    'Link 4',
    [DARK, alongX(drum(0.082, 0.03)), 0.015, 0, 0],
    [PAINT, alongX(drum(0.075, 0.28, 0.06)), 0.16, 0, 0],
    [PAINT, block(0.2, 0.13, 0.15, 0.05), 0.36, 0, 0],
  ),
  five,
);
const three = joint(
  'Joint 3',
  [0, 0.7, 0],
  shape(
    'Link 3',
    [PAINT, block(0.4, 0.2, 0.2, 0.06), 0.05, 0, 0],
    [DARK, alongX(drum(0.07, 0.1)), -0.19, 0, 0],
    [DARK, alongZ(drum(0.08, 0.36)), 0, 0, 0.06],
  ),
  four,
);
const two = joint(
  'Joint 2',
  [0.1, 0.32, 0],
  shape(
    'Link 2',
    [PAINT, block(0.17, 0.7, 0.11, 0.04), 0, 0.35, 0.17],
    [PAINT, alongZ(drum(0.14, 0.12)), 0, 0, 0.17],
    [PAINT, alongZ(drum(0.11, 0.12)), 0, 0.7, 0.17],
    [DARK, alongZ(drum(0.1, 0.03)), 0, 0, 0.24],
  ),
  three,
);
const one = joint(
  'Joint 1',
  [0, 0.18, 0],
  shape(
    'Link 1',
    [PAINT, drum(0.22, 0.12, 0.2), 0, 0.06, 0],
    [PAINT, block(0.28, 0.3, 0.22, 0.05), 0.06, 0.2, 0],
    [PAINT, alongZ(drum(0.145, 0.225)), 0.1, 0.32, 0],
    [DARK, alongZ(drum(0.095, 0.14)), 0.1, 0.32, -0.17],
  ),
  two,
);
const base = shape(
  'Base',
  [DARK, block(0.56, 0.05, 0.56), 0, 0.025, 0],
  [DARK, drum(0.24, 0.13, 0.21), 0, 0.115, 0],
);
file.getRoot().setDefaultScene(file.createScene('Arm').addChild(base).addChild(one));

function clip(name, seconds, tracks) {
  const animation = file.createAnimation(name);
  for (const [node, path, keys] of tracks) {
    const sampler = file
      .createAnimationSampler()
      .setInput(
        accessor(
          'SCALAR',
          Float32Array.from(keys, (_, i) => (seconds * i) / (keys.length - 1)),
        ),
      )
      .setOutput(accessor(`VEC${keys[0].length}`, new Float32Array(keys.flat())));
    animation
      .addSampler(sampler)
      .addChannel(
        file.createAnimationChannel().setTargetNode(node).setTargetPath(path).setSampler(sampler),
      );
  }
}

const turns = (node, axis, degrees) => [
  node,
  'rotation',
  degrees.map((angle) =>
    new Quaternion()
      .setFromEuler(Object.assign(new Euler(), { [axis]: (angle * Math.PI) / 180 }))
      .toArray(),
  ),
];

clip(
  'Open gripper',
  1,
  fingers.map((node, i) => [node, 'translation', [0.068, 0.108].map((z) => [0.13, 0, i ? -z : z])]),
);
clip('Pick', 4, [
  turns(one, 'y', [0, -40, -40, 40, 40, 0]),
  turns(two, 'z', [0, -10, -30, -10, -30, 0]),
  turns(five, 'z', [0, -80, -60, -80, -60, 0]),
]);

await new NodeIO().write('demo/arm.glb', file);
