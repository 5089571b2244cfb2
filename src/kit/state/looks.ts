import type { Look } from '../instrument/condition.js';
import { LOOK_NAMES, type LookName } from './look-names.js';

/** For each look, the names that are known to mean it, and what it counts as. */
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
} as const satisfies Record<LookName, unknown>;

export const LOOKS = Object.fromEntries(
  LOOK_NAMES.map((name): [string, Look] => [
    name,
    { name, level: (KNOWN[name] as readonly unknown[])[1] as Look['level'] },
  ]),
) as Record<LookName, Look>;

export function lookOf(name: string): LookName {
  const words = name.trim().toLowerCase().replace(/[-_]/g, ' ');
  return LOOK_NAMES.find((look) => KNOWN[look][0].test(words))!;
}
