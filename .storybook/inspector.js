import { addons } from 'storybook/preview-api';

const inspector = document.createElement('cgi-inspector');
inspector.addEventListener('close', () =>
  addons.getChannel().emit('updateGlobals', { globals: { inspector: 'closed' } }),
);

/** Lets the toolbar open the inspector. It stands outside the story, and so out of its source view. */
export function withInspector(story, { globals }) {
  inspector.className = `cgi-${globals.scheme}`;
  inspector.open = globals.inspector === 'open';
  if (!inspector.isConnected) document.body.append(inspector);
  return story();
}
