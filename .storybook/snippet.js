import { FILES } from './files.js';

const fileNote = (name) => `<!-- Save this file beside your page: ${new URL(name, location)} -->`;

/**
 * The code that Storybook shows and copies. Its own would be escaped, as it takes a string for text.
 * A story's `snippet` parameter may give `setup` to put first, and `markup` in place of what it renders.
 */
export function snippet(_escaped, context) {
  const { setup, markup = context.originalStoryFn(context.args, context) } =
    context.parameters.snippet ?? {};
  const files = Object.keys(FILES).filter((name) => markup.includes(`"${name}"`));
  return [...files.map(fileNote), setup, markup].filter(Boolean).join('\n');
}
