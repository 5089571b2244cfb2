import type { Object3D } from 'three';
import type { SceneNode } from '../../core/node.js';

/** The node that receives a touch on a three.js object or on its descendants. */
export const owners = new WeakMap<Object3D, SceneNode>();
