import { type Context, createContext } from '@lit/context';
import { tagService, type TagStore } from '../../data/tags/tag-store.js';

/** Provide a `TagStore` under this context to give a subtree its own tags. */
export const tagStoreContext: Context<unknown, TagStore> = createContext(tagService);
