import type { SceneNode } from '../core/node.js';

/** Returns an error message if a 3D node is not inside a 3D scene. */
export function outside3DSceneMistake({ parent }: SceneNode): string | undefined {
  const { mode } = (parent?.scene?.root.props ?? {}) as { mode?: string };
  return parent && mode !== '2d' ? undefined : 'this element belongs in a <cgi-scene mode="3d">.';
}
