import { BodyBehavior } from '../physics/body.js';
import { ColliderBehavior } from '../physics/collider.js';
import { defineBehavior } from './core.js';

defineBehavior('body', BodyBehavior);
defineBehavior('collider', ColliderBehavior);

export type { PhysicsBody as PhysicsRepresentation } from '../physics/physics-body.js';
export { BodyBehavior, ColliderBehavior };
