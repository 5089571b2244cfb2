import type { Look } from '../instrument/condition.js';

/** For each look, the names of states that stand for it, and the level that it counts as. */
const KNOWN = {
  off: [/^(off|stop(ped)?|closed?|shut|idle|standby|inactive)$/],
  on: [/^(on|run(ning)?|open|active|flowing|ok|good|normal)$/],
  moving: [/^(mov|start|stopp|open|clos|travell?)ing$/],
  warning: [/^warning$/, 'warning'],
  fault: [/^(fault(ed)?|trip(ped)?|alarm|error|failed)$/, 'alarm'],
  failure: [/^failure$/, 'alarm'],
  'function-check': [/^(function check|check function)$/, 'warning'],
  'out-of-spec': [/^(out of|off) spec(ification)?$/, 'warning'],
  maintenance: [/^maintenance( required)?$/],
  other: [/^/],
} as const satisfies Record<string, readonly [RegExp, Look['level']?]>;

/** One of the ways in which a lamp or a symbol can show a state. */
export type LookName = keyof typeof KNOWN;

/** The names of all looks. */
export const LOOK_NAMES = Object.keys(KNOWN) as readonly LookName[];

export const levelOfLook = (name: LookName): Look['level'] =>
  (KNOWN[name] as readonly [RegExp, Look['level']?])[1];

/** The look that the name of a state stands for. */
export function lookOf(name: string): LookName {
  const words = name.trim().toLowerCase().replace(/[-_]/g, ' ');
  return LOOK_NAMES.find((look) => KNOWN[look][0].test(words))!;
}
