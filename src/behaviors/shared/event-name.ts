import { quote } from '../../core/problem.js';

/** Catches the DOM's name for an event, written where the scene's name belongs. */
export function eventNameMistake(name = ''): string | undefined {
  if (!name.startsWith('cgi-')) return undefined;
  return `event: only DOM events start with "cgi-". Write ${quote(name.slice(4))}.`;
}

/** The same, for one that is sent. The page relies on these to come from the library alone. */
export const sentNameMistake = (name = ''): string | undefined =>
  ['error', 'command'].includes(name)
    ? `event: ${quote(name)} is the library's own. Choose another name.`
    : eventNameMistake(name);
