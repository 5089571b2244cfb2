// This is a separate entry, so that only projects that extend 3D need the types of three.js.
export type { Look, ThreeRepresentation } from '../render/three/representation.js';
