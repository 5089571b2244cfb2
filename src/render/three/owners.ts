import type { Object3D } from 'three';
import type { SceneNode } from '../../core/node.js';

/** For an object, the node that a touch on it, or on one in it, is on. */
export const owners = new WeakMap<Object3D, SceneNode>();
