import { type Context, createContext } from '@lit/context';
import { type Resources, resourceService } from '../../data/resources.js';

/** Provide a `Resources` under this context to give a subtree its own search locations. */
export const resourcesContext: Context<unknown, Resources> = createContext(resourceService);
