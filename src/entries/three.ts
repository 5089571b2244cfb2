// Apart from the other entries, so that only those who extend 3D need three's types.
export type { Look, ThreeRepresentation } from '../render/three/representation.js';
