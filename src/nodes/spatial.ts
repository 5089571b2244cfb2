import type { SceneNode } from '../core/node.js';

/** Why a node that only 3D can draw can't be where it is, if so. */
export function outsideSpace({ parent }: SceneNode): string | undefined {
  const { mode } = (parent?.scene?.root.props ?? {}) as { mode?: string };
  return parent && mode !== '2d' ? undefined : 'it belongs in a <cgi-scene mode="3d">.';
}

export const lookAtMistake = ({ lookAt }: { lookAt?: readonly number[] | undefined }) =>
  lookAt && lookAt.length !== 3 ? 'look-at takes three numbers: x y z.' : undefined;
