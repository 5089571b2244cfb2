import { Invalid } from '../../core/convert.js';
import { type Problem, quote } from '../../core/problem.js';
import { attributeName } from '../../core/property.js';
import { stateName } from '../tags/states.js';
import { LIMITS, type TagSpec } from '../tags/tag-spec.js';
import type { AlarmRule } from './alarm-rule.js';
import type { Definition } from './alarm.js';

/** The tag of a rule that names none. Such a rule counts as an alarm that cannot be checked. */
export const NO_TAG = '?';

/** The alarms on one tag, by id: one for each limit, completed by its rules, and one for each other rule. */
export function definitionsFor(
  tag: string,
  declared: TagSpec | undefined,
  referringRules: readonly AlarmRule[],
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
  const limitIds = [...definitions.keys()];
  const taken = new Set<string>();
  const rules = referringRules
    .map((rule) => ({ rule, settings: rule.settings }))
    .filter(({ settings }) => settings.tag === tag)
    // Rules for all limits come first, so that a rule for one limit overrides them.
    .sort((a, b) => +!!a.settings.limit - +!!b.settings.limit);
  for (const { rule, settings } of rules) {
    const { limit, activeTag } = settings;
    const state = settings.when && spec?.states && stateName(spec.states, settings.when, 'name');
    const when = typeof state === 'string' && state ? state : settings.when;
    const appliesToAllLimits = !limit && !when && !activeTag && limits.length > 0;
    const id = limit ? `${tag}:${limit}` : when ? `${tag}=${when}` : tag;
    const numeric = spec?.type ? spec.type === 'number' : (spec?.min ?? spec?.max) !== undefined;
    let problem: Problem | undefined;
    if (taken.has(id)) {
      problem = { code: 'duplicate', message: `the alarm ${quote(id)} is already declared.` };
    } else if (state instanceof Invalid) {
      problem = { code: 'bad-value', message: `when: ${state.reason}` };
    } else if (
      limit ? !limitIds.includes(id) : !when && !appliesToAllLimits && !activeTag && numeric
    ) {
      const message = `the tag ${quote(tag)} declares no ${limit ?? 'limit'}. Add one to it.`;
      problem = { code: 'broken-reference', message };
    }
    taken.add(id);
    // If the tag has a mistake, the rule's problem is most likely caused by that.
    rule.setFault('(alarm)', spec?.fault || tag === NO_TAG ? undefined : problem);
    if (problem?.code === 'duplicate' || (problem && spec?.fault)) continue;
    const given = Object.entries(settings).filter(
      ([, value]) => value !== undefined && value !== false,
    );
    for (const each of appliesToAllLimits ? limitIds : [id]) {
      const base = definitions.get(each);
      // A limit that is missing has no threshold, and so is never reached.
      const kind = base?.limit ?? (problem?.code === 'broken-reference' ? 'highAlarm' : undefined);
      const own = { tag, when, limit: kind, faulty: !!rule.fault, hasRule: true, host: rule.host };
      definitions.set(each, { ...base, ...Object.fromEntries(given), ...own });
    }
  }
  return definitions;
}
