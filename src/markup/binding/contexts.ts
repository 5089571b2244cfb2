import { type Context, createContext } from '@lit/context';
import { type Resources, resourceService } from '../../data/resources.js';
import { tagService, type TagStore } from '../../data/tags/tag-store.js';

/** Provide a `TagStore` under this context to give a subtree its own tags. */
export const tagStoreContext: Context<unknown, TagStore> = createContext(tagService);

/** Provide a `Resources` under this context to give a subtree its own search locations. */
export const resourcesContext: Context<unknown, Resources> = createContext(resourceService);
