import type { Cancel } from '../../core/clock.js';
import { dispatchPageEvent, type Host } from '../../core/host.js';
import { applyPending } from '../../core/lifecycle.js';
import { startUp } from '../../core/start-up.js';
import { tags, tagService, TagStore } from '../tags/tag-store.js';
import { isInUnloadedView, unloading } from '../unloading.js';
import type { AlarmRule } from './alarm-rule.js';
import { Alarm, type Definition } from './alarm.js';
import { definitionsFor } from './definitions.js';

/** The alarms of one tag store: one for each limit of each tag, and those that markup adds. */
export class AlarmStore {
  readonly #tags: TagStore;
  readonly #alarms = new Map<string, Alarm>();
  readonly #byTag = new Map<string, Set<Alarm>>();
  /** The rules, under the name of each tag that they refer to. */
  readonly #rules = new Map<string, Set<AlarmRule>>();
  readonly #tagsOfRule = new Map<AlarmRule, readonly string[]>();
  readonly #tagsToUpdate = new Set<string>();
  readonly #unloadedTags = new Set<string>();
  #unopenedCount = 0;
  readonly #subscribers = new Set<(alarm: Alarm) => void>();

  /** @internal */
  constructor(store: TagStore) {
    this.#tags = store;
  }

  /** Returns all alarms, including those in the normal state. */
  list(): Alarm[] {
    applyPending();
    return [...this.#alarms.values()];
  }

  /** Finds an alarm by an id such as `pressure:high-alarm`, `mode=Fault` or `pump1/tripped`. */
  get(id: string): Alarm | undefined {
    applyPending();
    return this.#alarms.get(id);
  }

  /** Calls back whenever anything about an alarm changes. */
  subscribe(callback: (alarm: Alarm) => void): Cancel {
    const subscriber = (alarm: Alarm) => callback(alarm);
    this.#subscribers.add(subscriber);
    return () => this.#subscribers.delete(subscriber);
  }

  /** @internal Records the tags that a rule refers to. An empty list removes the rule. */
  register(rule: AlarmRule, names: readonly string[]): void {
    const before = this.#tagsOfRule.get(rule) ?? [];
    for (const name of before) {
      const rules = this.#rules.get(name);
      if (!names.includes(name)) rules?.delete(rule);
      if (!rules?.size) this.#rules.delete(name);
    }
    for (const name of names) this.#rules.set(name, (this.#rules.get(name) ?? new Set()).add(rule));
    if (names.length) this.#tagsOfRule.set(rule, names);
    else this.#tagsOfRule.delete(rule);
    this.#scheduleUpdate([...before, ...names]);
  }

  /** @internal */
  tagDeclared(name: string): void {
    const rules = [...(this.#rules.get(name) ?? [])];
    this.#scheduleUpdate([name, ...rules.flatMap((rule) => this.#tagsOfRule.get(rule)!)]);
  }

  /**
   * @internal Adds an alarm that cannot be checked. The alarm is a placeholder for a tag's alarms in a view that
   * has never been opened.
   */
  addUnopened(tag: string): Alarm {
    this.#unopenedCount++;
    const id = `${tag}:unopened-${this.#unopenedCount}`;
    const alarm = new Alarm(id, this.#tags, this.#onAlarmChanged);
    this.#alarms.set(alarm.id, alarm);
    alarm.define({ tag, isUnopened: true, maxShelve: 0 });
    return alarm;
  }

  /** Waits until the markup is complete. Otherwise a limit could raise an alarm before its delay is known. */
  #scheduleUpdate(names: readonly string[]): void {
    for (const name of names) this.#tagsToUpdate.add(name);
    startUp('chains', this.#update);
  }

  readonly #update = (): void => {
    for (const tag of this.#tagsToUpdate) {
      this.#tagsToUpdate.delete(tag);
      const spec = this.#tags.spec(tag);
      const definitions = definitionsFor(tag, spec, [...(this.#rules.get(tag) ?? [])]);
      const tagAlarms = this.#byTag.get(tag) ?? new Set();
      // An alarm is not removed when its limit has a mistake. The tag is bad, so the alarm counts as not checked.
      const tagHasMistake = spec?.fault;
      for (const alarm of tagAlarms) {
        if (isInUnloadedView(alarm.host)) this.#keepUnloaded(alarm, definitions);
        else if (!definitions.has(alarm.id) && !tagHasMistake) alarm.retire();
      }
      for (const [id, definition] of definitions) {
        const alarm = this.#alarms.get(id) ?? new Alarm(id, this.#tags, this.#onAlarmChanged);
        this.#alarms.set(id, alarm);
        this.#byTag.set(tag, tagAlarms.add(alarm));
        alarm.define(definition);
      }
    }
  };

  /**
   * An alarm whose view has unloaded keeps its last definition. If its tag was unloaded too, the alarm cannot be
   * checked.
   */
  #keepUnloaded(
    { id, tag, definition: unloaded }: Alarm,
    definitions: Map<string, Definition>,
  ): void {
    const current = definitions.get(id);
    if (current && (current.hasRule || !unloaded.hasRule)) return;
    definitions.set(id, { ...unloaded, threshold: current?.threshold ?? unloaded.threshold });
    this.#unloadedTags.add(tag);
    unloading.watchers.add(this.#updateUnloaded);
  }

  readonly #updateUnloaded = (): void => {
    const names = [...this.#unloadedTags];
    this.#unloadedTags.clear();
    unloading.watchers.delete(this.#updateUnloaded);
    this.#scheduleUpdate(names);
  };

  readonly #onAlarmChanged = (alarm: Alarm, stateChanged: boolean): void => {
    if (alarm.gone && this.#alarms.get(alarm.id) === alarm) {
      const tagAlarms = this.#byTag.get(alarm.tag);
      this.#alarms.delete(alarm.id);
      if (tagAlarms?.delete(alarm) && !tagAlarms.size) this.#byTag.delete(alarm.tag);
    }
    for (const subscriber of [...this.#subscribers]) {
      try {
        subscriber(alarm);
      } catch (error) {
        console.error('cgi-elements: a subscriber to alarms threw.', error);
      }
    }
    if (stateChanged) dispatchPageEvent('alarm', alarm, alarm.host);
  };
}

const stores = new WeakMap<TagStore, AlarmStore>();

/** The alarms of a tag store. */
export function alarmsOf(store: TagStore): AlarmStore {
  if (!stores.has(store)) {
    stores.set(store, new AlarmStore(store));
    for (const name of store.names()) stores.get(store)!.tagDeclared(name);
  }
  return stores.get(store)!;
}

TagStore.onDeclare = (store, name) => alarmsOf(store).tagDeclared(name);

const unopenedAlarms = new WeakMap<Host, Alarm[]>();

unloading.onUnopened = (view, names) => {
  for (const alarm of unopenedAlarms.get(view) ?? []) alarm.retire();
  const added = names.map((tag) => alarmsOf(view.service?.(tagService) ?? tags).addUnopened(tag));
  unopenedAlarms.set(view, added);
};

/** The page's alarms. */
export const alarms = alarmsOf(tags);
