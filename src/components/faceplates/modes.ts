import { type Problem, quote } from '../../core/problem.js';
import { isSame } from '../../data/tags/states.js';
import type { TagSpec } from '../../data/tags/tag-spec.js';

/** The usual names of the two modes that unlock controls. Local and Remote are not here, since plants use them both ways. */
const USUAL_NAMES = {
  hand: /^(hand(betrieb)?|man(u|ual|uale|uel|uell)?|main|mano|手动|手動)$/i,
  auto: /^(auto?|autom[aá]tic[oa]?|automatik(betrieb)?|automatique|自动|自動)$/i,
};

export type ModeKind = keyof typeof USUAL_NAMES;

/**
 * The names of the mode tag's states that are of one kind.
 * @param given The names or codes that the author has listed, in place of the usual names.
 */
export function statesOfKind(
  kind: ModeKind,
  given: string | undefined,
  tag: string,
  { states }: TagSpec,
): string[] | Problem {
  const mistake = (message: string): Problem => ({ code: 'bad-value', message });
  if (!states)
    return mistake(`the tag ${quote(tag)} needs states, such as "0: Hand; 1: Off; 2: Auto".`);
  const names = states.map(({ name }) => name);
  const known = `The states of ${quote(tag)} are ${names.join(', ')}.`;
  if (!given) {
    const usual = names.filter((name) => USUAL_NAMES[kind].test(name));
    return usual.length ? usual : mistake(`no mode is named ${kind}. Set "${kind}-mode". ${known}`);
  }
  const found = [];
  for (const word of given.split(/[,;]/).map((each) => each.trim())) {
    const state = states.find(({ name, code }) => isSame(name, word) || isSame(code, word));
    if (state) found.push(state.name);
    else if (word) return mistake(`${kind}-mode: ${quote(word)} is not a mode. ${known}`);
  }
  return found;
}
