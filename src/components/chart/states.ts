import { quote } from '../../core/problem.js';
import { translateLabel } from '../../i18n/labels.js';
import { penColor } from '../../kit/chart/pen-colors.js';
import type { Instrument } from '../../kit/instrument/instrument.js';
import { type LookName, lookOf } from '../../kit/state/looks.js';
import { token } from '../../nodes/tokens.js';
import type { Fill } from './drawing.js';

/** One state of a series, as a chart shows it. */
export interface State extends Fill {
  /** The number by which the state is recorded. */
  readonly index: number;
  readonly label: string;
  readonly look: LookName;
  /** The name and the code, in lower case. */
  readonly spellings: readonly string[];
}

const OFF_AND_ON = [
  ['off', 'false', '0'],
  ['on', 'true', '1'],
];

/** The fills of the looks that mean the same on every screen. Strong colour means abnormal. */
const LOOK_FILLS: Partial<Record<LookName, Fill>> = {
  on: { color: token('value'), pattern: 0 },
  off: { color: token('line'), pattern: 2 },
  fault: { color: token('alarm'), pattern: 3 },
  failure: { color: token('alarm'), pattern: 3 },
  warning: { color: token('warning'), pattern: 1 },
  'function-check': { color: token('warning'), pattern: 1 },
  'out-of-spec': { color: token('warning'), pattern: 1 },
};

/** The states of a series' tag. Any other tag is off at zero, and on at any other value. */
export function statesOf(series: Instrument): State[] {
  const { spec, lang } = series;
  const named =
    spec?.states?.map(({ name, code }) => ({
      label: series.format(name),
      look: lookOf(name, { states: spec.states, lang }),
      spellings: [name, code].map((each) => each.toLowerCase()),
    })) ??
    OFF_AND_ON.map((spellings, index) => ({
      label: series.format(!!index),
      look: spellings[0] as LookName,
      spellings,
    }));
  const cased = named.map((state) => {
    const cases = spec?.cases?.filter(({ value }) => isSpelt(state, value)) ?? [];
    const label = cases.find((each) => each.label)?.label;
    const lookOfLabel = label && lookOf(label, { lang }) !== 'other' && lookOf(label, { lang });
    return {
      ...state,
      label: label ? translateLabel(label, series) : state.label,
      look:
        (cases.find(({ look }) => look)?.look as LookName | undefined) ??
        (lookOfLabel || state.look),
      color: cases.find(({ color }) => color)?.color,
    };
  });
  // No two states share a pattern, until the patterns run out.
  const taken = new Set(cased.map(({ look }) => LOOK_FILLS[look]?.pattern));
  const used = new Set<number>();
  let others = 0;
  return cased.map((state, index) => {
    const usual = LOOK_FILLS[state.look];
    let pattern = usual?.pattern ?? 4;
    if (!usual || used.has(pattern))
      for (pattern = 4; used.has(pattern) || taken.has(pattern);) pattern++;
    used.add(pattern);
    // The first pen colour is that of On, and the last is close to that of Off.
    const color = state.color ?? usual?.color ?? penColor(1 + (others++ % 6));
    return { ...state, index, color, pattern };
  });
}

const isSpelt = ({ spellings }: Pick<State, 'spellings'>, word = ''): boolean =>
  spellings.includes(word.trim().toLowerCase());

/** The states that a `state` attribute lists. Returns a message for a mistake. */
export function chooseStates(series: Instrument, list: string | undefined): State[] | string {
  const states = statesOf(series);
  const named = series.spec?.states;
  if (!list) return named ? states : states.slice(1);
  const find = (word: string) => states.find((state) => isSpelt(state, word));
  const words = find(list) ? [list] : list.split(/[,;]/).filter((word) => word.trim());
  const unknown = words.length ? words.find((word) => !find(word)) : list;
  if (unknown === undefined) return [...new Set(words.map((word) => find(word)!))];
  const names = named?.map(({ name }) => name) ?? ['Off', 'On'];
  return `${quote(unknown.trim())} is not one of the states ${names.join(', ')}.`;
}
