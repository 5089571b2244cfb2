import { BooleanKeyframeTrack, type BufferAttribute, type Object3D } from 'three';
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js';
import { type Channel, type Gltf, objectName } from './read-gltf.js';

const EXTENSION = 'KHR_node_visibility';
const POINTER_EXTENSION = 'KHR_animation_pointer';
const VISIBILITY_POINTER = /^\/nodes\/(\d+)\/extensions\/KHR_node_visibility\/visible$/;

/**
 * The key in an object's `userData`. `visible` cannot be used, because parts and clips with no data
 * also set it.
 */
const VISIBLE_KEY = 'visibleInFile';

/**
 * Whether the file, or a clip that is playing, makes this node visible. Ancestors are not
 * considered.
 */
export const isVisibleInFile = ({ userData }: Object3D): boolean => userData[VISIBLE_KEY] !== false;

const pointerOf = ({ target }: Channel) => target?.extensions?.[POINTER_EXTENSION]?.pointer;

/**
 * Stores the visibility of each node in its `extras`, which three.js copies to `userData`. Call
 * this before three.js reads the file.
 */
export function markVisibility(json: Gltf): void {
  for (const node of json.nodes ?? [])
    node.extras = { [VISIBLE_KEY]: node.extensions?.[EXTENSION]?.visible !== false };
  const pointers = (json.animations ?? [])
    .flatMap(({ channels = [] }) => channels)
    .map(pointerOf)
    .filter((pointer) => pointer !== undefined);
  const supported = [EXTENSION];
  if (pointers.every((pointer) => VISIBILITY_POINTER.test(pointer)))
    supported.push(POINTER_EXTENSION);
  json.extensionsRequired &&= json.extensionsRequired.filter((name) => !supported.includes(name));
}

/** Adds the channels that show and hide nodes to the clips. three.js ignores these channels. */
export async function addVisibilityTracks({ parser, animations: clips }: GLTF): Promise<void> {
  const read = async (accessor: number) =>
    Array.from(((await parser.getDependency('accessor', accessor)) as BufferAttribute).array);
  const { animations = [] } = parser.json as Gltf;
  for (const [index, { channels = [], samplers = [] }] of animations.entries()) {
    for (const channel of channels) {
      const [, node] = VISIBILITY_POINTER.exec(pointerOf(channel) ?? '') ?? [];
      if (!node) continue;
      const { input, output } = samplers[channel.sampler]!;
      const name = `${objectName(Number(node))}.userData[${VISIBLE_KEY}]`;
      const values = (await read(output)).map(Boolean);
      clips[index]!.tracks.push(new BooleanKeyframeTrack(name, await read(input), values));
      clips[index]!.resetDuration();
    }
  }
}
