import type { Cancel } from '../../core/clock.js';
import type { AlarmStore } from '../../data/alarms/alarm-store.js';
import type { Alarm } from '../../data/alarms/alarm.js';

interface Area {
  readonly alarms: Set<Alarm>;
  readonly watchers: Set<() => void>;
}

/** The alarms of one store by the prefix of their tags. A change costs the same however many areas are watched. */
class AreaIndex {
  readonly #areas = new Map<string, Area>();
  readonly #prefixLengths = new Set<number>();
  /** All alarms in the order of their tags, so that a new area finds its alarms by bisection. */
  #sorted: Alarm[] | undefined;
  #known = new Set<Alarm>();

  constructor(readonly store: AlarmStore) {
    store.subscribe((alarm) => this.#alarmChanged(alarm));
  }

  watch(prefix: string, onChange: () => void): WatchedArea {
    const area = this.#areas.get(prefix) ?? { alarms: this.#find(prefix), watchers: new Set() };
    this.#areas.set(prefix, area);
    this.#prefixLengths.add(prefix.length);
    area.watchers.add(onChange);
    const cancel = () => {
      area.watchers.delete(onChange);
      if (!area.watchers.size) this.#areas.delete(prefix);
    };
    return { alarms: area.alarms, cancel };
  }

  #find(prefix: string): Set<Alarm> {
    if (!this.#sorted) {
      this.#sorted = this.store
        .list()
        .sort((a, b) => Number(a.tag > b.tag) - Number(a.tag < b.tag));
      this.#known = new Set(this.#sorted);
    }
    const sorted = this.#sorted;
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (sorted[middle]!.tag < prefix) low = middle + 1;
      else high = middle;
    }
    while (sorted[high]?.tag.startsWith(prefix)) high++;
    return new Set(sorted.slice(low, high));
  }

  #alarmChanged(alarm: Alarm): void {
    if (this.#sorted && (alarm.gone || !this.#known.has(alarm))) {
      this.#sorted = undefined;
      this.#known.clear();
    }
    for (const length of this.#prefixLengths) {
      const area = length <= alarm.tag.length && this.#areas.get(alarm.tag.slice(0, length));
      if (!area) continue;
      if (alarm.gone) area.alarms.delete(alarm);
      else area.alarms.add(alarm);
      for (const watcher of [...area.watchers]) watcher();
    }
  }
}

export interface WatchedArea {
  /** The area's alarms in whatever state, kept up to date until `cancel` is called. */
  readonly alarms: ReadonlySet<Alarm>;
  readonly cancel: Cancel;
}

const indexes = new WeakMap<AlarmStore, AreaIndex>();

/** Calls back whenever an alarm changes whose tag starts with a prefix. */
export function watchArea(store: AlarmStore, prefix: string, onChange: () => void): WatchedArea {
  if (!indexes.has(store)) indexes.set(store, new AreaIndex(store));
  return indexes.get(store)!.watch(prefix, onChange);
}
