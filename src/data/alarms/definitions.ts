import { Invalid } from '../../core/convert.js';
import { type Problem, quote } from '../../core/problem.js';
import { attributeName } from '../../core/property.js';
import { stateName } from '../tags/states.js';
import { LIMITS, type TagSpec } from '../tags/tag-spec.js';
import type { AlarmRule } from './alarm-rule.js';
import type { Definition } from './alarm.js';

/** Stands for the tag of a rule that names none, so that the rule counts as an alarm that can't be checked. */
export const NO_TAG = '?';

/** The alarms on one tag, by id: its limits, with what rules add to them, and the other rules. */
export function definitionsFor(
  tag: string,
  declared: TagSpec | undefined,
  mentioning: readonly AlarmRule[],
): Map<string, Definition> {
  const spec = declared?.orphaned ? undefined : declared;
  // A limit with a mistake in it still makes an alarm, which counts as not checked.
  const limits = LIMITS.filter(
    (limit) => spec?.[limit] !== undefined || spec?.faultyLimits?.includes(limit),
  );
  const definitions = new Map<string, Definition>();
  for (const limit of limits) {
    const definition = { tag, limit, threshold: spec?.[limit], host: spec?.host };
    definitions.set(`${tag}:${attributeName(limit)}`, definition);
  }
  const ofLimits = [...definitions.keys()];
  const taken = new Set<string>();
  const rules = mentioning
    .map((rule) => ({ rule, settings: rule.settings }))
    .filter(({ settings }) => settings.tag === tag)
    // What is said of one limit goes before what is said of all.
    .sort((a, b) => +!!a.settings.limit - +!!b.settings.limit);
  for (const { rule, settings } of rules) {
    const { limit, activeTag } = settings;
    const state = settings.when && spec?.states && stateName(spec.states, settings.when, 'name');
    const when = typeof state === 'string' && state ? state : settings.when;
    const ofAll = !limit && !when && !activeTag && limits.length > 0;
    const id = limit ? `${tag}:${limit}` : when ? `${tag}=${when}` : tag;
    const numeric = spec?.type ? spec.type === 'number' : (spec?.min ?? spec?.max) !== undefined;
    let problem: Problem | undefined;
    if (taken.has(id)) {
      problem = { code: 'duplicate', message: `the alarm ${quote(id)} is already declared.` };
    } else if (state instanceof Invalid) {
      problem = { code: 'bad-value', message: `when: ${state.reason}` };
    } else if (limit ? !ofLimits.includes(id) : !when && !ofAll && !activeTag && numeric) {
      const message = `the tag ${quote(tag)} declares no ${limit ?? 'limit'}. Add one to it.`;
      problem = { code: 'broken-reference', message };
    }
    taken.add(id);
    // Beside a mistake in the tag, it is most likely its effect.
    rule.flag('(alarm)', spec?.fault || tag === NO_TAG ? undefined : problem);
    if (problem?.code === 'duplicate' || (problem && spec?.fault)) continue;
    const given = Object.entries(settings).filter(
      ([, value]) => value !== undefined && value !== false,
    );
    for (const each of ofAll ? ofLimits : [id]) {
      const base = definitions.get(each);
      // A limit that is missing has no threshold, and so is never reached.
      const kind = base?.limit ?? (problem?.code === 'broken-reference' ? 'highAlarm' : undefined);
      const own = { tag, when, limit: kind, faulty: !!rule.fault, hasRule: true, host: rule.host };
      definitions.set(each, { ...base, ...Object.fromEntries(given), ...own });
    }
  }
  return definitions;
}
