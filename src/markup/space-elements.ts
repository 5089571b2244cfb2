import { Material } from '../nodes/material.js';
import { Camera, Light, Mesh, Model } from '../nodes/spatial.js';
import { nodeElement } from './node-element.js';

/**
 * A camera of a 3D scene. The first camera that is not hidden fills the picture, and each camera
 * with a `viewport` has a view of its own. A camera with no position frames the scene's content.
 *
 * @tag cgi-camera
 */
export class CameraElement extends nodeElement(Camera) {}

/**
 * A light in a 3D scene. A scene with no light gets default lighting.
 *
 * @tag cgi-light
 */
export class LightElement extends nodeElement(Light) {}

/**
 * A box, a sphere or another solid in a 3D scene, centred on `x`, `y`, `z`.
 *
 * @tag cgi-mesh
 */
export class MeshElement extends nodeElement(Mesh) {}

/**
 * A named surface in a 3D scene. Each mesh whose `material` is that name has this surface.
 *
 * @tag cgi-material
 */
export class MaterialElement extends nodeElement(Material) {}

/**
 * A glTF or GLB file in a 3D scene.
 *
 * @tag cgi-model
 * @fires {CustomEvent} cgi-progress - More of the file has arrived. `detail` has `loaded`, `total` and their ratio, `value`.
 * @fires {CustomEvent<Problem>} cgi-error - The file is missing, cut short or not supported.
 */
export class ModelElement extends nodeElement(Model) {}
