import type { Series } from '../../data/history/series.js';
import type { Window } from '../../data/history/trace.js';

/** The state of a band with no data. */
export const NO_STATE = -1;

/** A time in which a tag had one state. */
export interface Band extends Window {
  readonly state: number;
  readonly isUncertain: boolean;
  /** True for several short states together. `state` is then the most serious of them. */
  readonly isMixed?: boolean;
}

type Mutable<T> = { -readonly [Name in keyof T]: T[Name] };

/** Divides a whole window into bands. The series follow one another in time, and the last value continues. */
export function bandsOf(
  seriesList: readonly Series[],
  window: Window,
  stateOf: (value: number) => number,
  isDoubtful?: (value: number) => boolean,
): Band[] {
  const bands: Mutable<Band>[] = [];
  let [from, state, isUncertain] = [window.from, NO_STATE, false];
  const extendTo = (to: number) => {
    if (to <= from) return;
    const last = bands.at(-1);
    if (last?.state === state && last.isUncertain === isUncertain) last.to = to;
    else bands.push({ from, to, state, isUncertain });
    from = to;
  };
  for (const series of seriesList) {
    const { times, values, uncertain, length } = series;
    for (let i = Math.max(0, series.indexAt(window.from)); i < length; i++) {
      extendTo(Math.min(times[i]!, window.to));
      state = Number.isNaN(values[i]) ? NO_STATE : stateOf(values[i]!);
      isUncertain = uncertain[i] === 1 || !!isDoubtful?.(values[i]!);
    }
  }
  extendTo(window.to);
  return bands;
}

/** Joins neighbouring bands that are each shorter than `shortest`, so that their number is bounded by the pixels. */
export function joinShortBands(
  bands: readonly Band[],
  shortest: number,
  seriousness: (state: number) => number,
): Band[] {
  const joined: Band[] = [];
  for (const band of bands) {
    const last = joined.at(-1);
    if (!last || last.to - last.from >= shortest || band.to - band.from >= shortest) {
      joined.push(band);
      continue;
    }
    joined[joined.length - 1] = {
      from: last.from,
      to: band.to,
      state: seriousness(band.state) > seriousness(last.state) ? band.state : last.state,
      isUncertain: last.isUncertain || band.isUncertain,
      isMixed: true,
    };
  }
  const merged: Band[] = [];
  for (const band of joined) {
    const last = merged.at(-1);
    const continues =
      last?.isMixed && band.isMixed && seriousness(last.state) === seriousness(band.state);
    if (!continues) merged.push(band);
    else
      merged[merged.length - 1] = {
        ...last,
        to: band.to,
        isUncertain: last.isUncertain || band.isUncertain,
      };
  }
  return merged;
}
