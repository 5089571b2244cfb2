import { fallbacksOf } from '../../i18n/language-tag.js';
import { isSameName, type Sense, sensesOf, type StateMeaning } from '../../i18n/state-names.js';
import type { Look } from '../instrument/condition.js';

/** The names of all looks. */
export const LOOK_NAMES = [
  'off',
  'on',
  'moving',
  'warning',
  'fault',
  'failure',
  'function-check',
  'out-of-spec',
  'maintenance',
  'other',
] as const;

/** One of the ways in which a lamp or a symbol can show a state. */
export type LookName = (typeof LOOK_NAMES)[number];

/** The looks that count as a warning or an alarm. */
export const LOOK_LEVELS: Partial<Record<LookName, Look['level']>> = {
  warning: 'warning',
  fault: 'alarm',
  failure: 'alarm',
  'function-check': 'warning',
  'out-of-spec': 'warning',
};

/** What helps to tell the look of a name. */
export interface NameContext {
  /** The symbol's own texts for off and on. With `['Open', 'Closed']`, closed is on in every language. */
  readonly words?: readonly [off: string, on: string] | undefined;
  /** Further names that the symbol knows, each with its look. A usual name stands for its translations too. */
  readonly looks?: Readonly<Record<string, LookName>> | undefined;
  /** The other states of the same value. They tell the language of a name that two languages read differently. */
  readonly states?: readonly { readonly name: string }[] | undefined;
  /** Tells the language of such a name if the other states do not. */
  readonly lang?: string | undefined;
}

/** The default look for the name of a state. A name that is unknown or ambiguous has the look `other`. */
export function lookOf(name: string, context: NameContext = {}): LookName {
  const ownLooks = ownLooksOf(context);
  const senses = sensesOf(name);
  const own = ownLooks.find(([ownName]) => isSameName(ownName, name));
  if (own) return own[1];
  const sharedLook = (candidates: readonly Sense[]) => {
    const looks = new Set(candidates.map(({ meaning }) => lookOfMeaning(meaning, ownLooks)));
    return looks.size === 1 ? [...looks][0] : undefined;
  };
  const inLanguage = (language: string | undefined) =>
    senses.filter((sense) => sense.language === language);
  return sharedLook(senses) ?? sharedLook(inLanguage(languageOfNames(context))) ?? 'other';
}

type OwnLooks = readonly (readonly [name: string, look: LookName])[];

/** The symbol's own names, without those that have their usual look anyway. */
function ownLooksOf({ words, looks }: NameContext): OwnLooks {
  const fromWords: OwnLooks = words
    ? [
        [words[0], 'off'],
        [words[1], 'on'],
      ]
    : [];
  return [...Object.entries(looks ?? {}), ...fromWords].filter(([name, look]) => {
    const meaning = sensesOf(name)[0]?.meaning;
    return !meaning || usualLookOf(meaning) !== look;
  });
}

function lookOfMeaning(meaning: StateMeaning, ownLooks: OwnLooks): LookName {
  const own = ownLooks.find(([name]) => sensesOf(name)[0]?.meaning === meaning);
  return own?.[1] ?? usualLookOf(meaning);
}

function usualLookOf(meaning: StateMeaning): LookName {
  if (meaning === 'open') return 'on';
  if (meaning === 'closed' || meaning === 'idle') return 'off';
  return LOOK_NAMES.find((look) => look === meaning) ?? 'other';
}

/** The language of the first state whose name only one language has, or else that of the page. */
function languageOfNames({ states = [], lang = '' }: NameContext): string | undefined {
  for (const { name } of states) {
    const languages = new Set(sensesOf(name).map(({ language }) => language));
    if (languages.size === 1) return [...languages][0];
  }
  return fallbacksOf(lang).at(-1);
}
