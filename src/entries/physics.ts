import { BodyBehavior } from '../physics/body.js';
import { ColliderBehavior } from '../physics/collider.js';
import { defineBehavior } from './core.js';

defineBehavior('body', BodyBehavior);
defineBehavior('collider', ColliderBehavior);

export type { Rigid as PhysicsRepresentation } from '../physics/rigid.js';
export { BodyBehavior, ColliderBehavior };
