import { Invalid } from '../../core/convert.js';
import { type Problem, quote } from '../../core/problem.js';
import { attributeName } from '../../core/property.js';
import { stateName } from '../tags/states.js';
import { LIMITS, type TagSpec } from '../tags/tag-spec.js';
import type { AlarmRule } from './alarm-rule.js';
import type { Definition } from './alarm.js';

/** The placeholder tag name for a rule that names no tag. Such a rule counts as an alarm that cannot be checked. */
export const NO_TAG = '?';

/**
 * The definitions of one tag's alarms, by id. Each limit makes an alarm, to which rules can add settings. Each
 * other rule makes an alarm of its own.
 */
export function definitionsFor(
  tag: string,
  declaration: TagSpec | undefined,
  referringRules: readonly AlarmRule[],
): Map<string, Definition> {
  const spec = declaration?.orphaned ? undefined : declaration;
  // A limit with a mistake still makes an alarm, which counts as not checked.
  const limits = LIMITS.filter(
    (limit) => spec?.[limit] !== undefined || spec?.faultyLimits?.includes(limit),
  );
  const definitions = new Map<string, Definition>();
  for (const limit of limits) {
    const definition = { tag, limit, threshold: spec?.[limit], host: spec?.host };
    definitions.set(`${tag}:${attributeName(limit)}`, definition);
  }
  const limitIds = [...definitions.keys()];
  const usedIds = new Set<string>();
  const rules = referringRules
    .map((rule) => ({ rule, settings: rule.settings }))
    .filter(({ settings }) => settings.tag === tag)
    // Rules for all limits come first, so that a rule for one limit overrides them.
    .sort((a, b) => Number(!!a.settings.limit) - Number(!!b.settings.limit));
  for (const { rule, settings } of rules) {
    const { limit, activeTag } = settings;
    const state = settings.when && spec?.states && stateName(spec.states, settings.when, 'name');
    const when = typeof state === 'string' && state ? state : settings.when;
    const appliesToAllLimits = !limit && !when && !activeTag && limits.length > 0;
    const id = limit ? `${tag}:${limit}` : when ? `${tag}=${when}` : tag;
    const isNumeric = spec?.type ? spec.type === 'number' : (spec?.min ?? spec?.max) !== undefined;
    const lacksLimit = limit
      ? !limitIds.includes(id)
      : !when && !appliesToAllLimits && !activeTag && isNumeric;
    let problem: Problem | undefined;
    if (usedIds.has(id)) {
      problem = { code: 'duplicate', message: `the alarm ${quote(id)} is already declared.` };
    } else if (state instanceof Invalid) {
      problem = { code: 'bad-value', message: `when: ${state.reason}` };
    } else if (lacksLimit) {
      const message = `the tag ${quote(tag)} declares no ${limit ?? 'limit'}. Add the limit to the tag.`;
      problem = { code: 'broken-reference', message };
    }
    usedIds.add(id);
    // If the tag has a mistake, the rule's problem is most likely a result of that mistake.
    rule.setFault('(alarm)', spec?.fault || tag === NO_TAG ? undefined : problem);
    if (problem?.code === 'duplicate' || (problem && spec?.fault)) continue;
    const overrides = Object.fromEntries(
      Object.entries(settings).filter(([, value]) => value !== undefined && value !== false),
    );
    const fromRule = { ...overrides, tag, when, faulty: !!rule.fault, hasRule: true };
    for (const alarmId of appliesToAllLimits ? limitIds : [id]) {
      const base = definitions.get(alarmId);
      // A limit that is missing has no threshold, and so is never reached.
      const kind = base?.limit ?? (problem?.code === 'broken-reference' ? 'highAlarm' : undefined);
      definitions.set(alarmId, { ...base, ...fromRule, limit: kind, host: rule.host });
    }
  }
  return definitions;
}
