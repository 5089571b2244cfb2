import { ContextProvider } from '@lit/context';
import { TagStore, tagStoreContext } from 'cgi-elements';

const provided = new WeakSet();

/** A docs page shows many stories that declare the same tags, so each gets a store of its own. */
export function withTagStore(story, { viewMode, canvasElement }) {
  if (viewMode === 'docs' && !provided.has(canvasElement)) {
    provided.add(canvasElement);
    const options = { context: tagStoreContext, initialValue: new TagStore() };
    new ContextProvider(canvasElement, options).hostConnected();
  }
  return story();
}
