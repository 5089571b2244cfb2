import type { Look } from '../instrument/condition.js';

/** For each look, the names of states that get this look by default. */
const STATE_NAMES = {
  off: /^(off|stop(ped)?|closed?|shut|idle|standby|inactive)$/,
  on: /^(on|run(ning)?|open|active|flowing|ok|good|normal)$/,
  moving: /^(mov|start|stopp|open|clos|travell?)ing$/,
  warning: /^warning$/,
  fault: /^(fault(ed)?|trip(ped)?|alarm|error|failed)$/,
  failure: /^failure$/,
  'function-check': /^(function check|check function)$/,
  'out-of-spec': /^(out of|off) spec(ification)?$/,
  maintenance: /^maintenance( required)?$/,
  other: /^/,
};

/** One of the ways in which a lamp or a symbol can show a state. */
export type LookName = keyof typeof STATE_NAMES;

/** The names of all looks. */
export const LOOK_NAMES = Object.keys(STATE_NAMES) as readonly LookName[];

/** The looks that count as a warning or an alarm. */
export const LOOK_LEVELS: Partial<Record<LookName, Look['level']>> = {
  warning: 'warning',
  fault: 'alarm',
  failure: 'alarm',
  'function-check': 'warning',
  'out-of-spec': 'warning',
};

/** The default look for the name of a state. */
export function lookOf(name: string): LookName {
  const words = name.trim().toLowerCase().replace(/[-_]/g, ' ');
  return LOOK_NAMES.find((look) => STATE_NAMES[look].test(words))!;
}
