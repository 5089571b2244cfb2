import type { Cancel } from '../../core/clock.js';
import { probe } from '../../core/probe.js';
import type { EventLog } from './event-log.js';
import { type Forces, withholds } from './forces.js';
import type { Interlock } from './interlock.js';

/** Listens in at each point that the core offers, until it is cancelled. */
export function installHooks(log: EventLog, forces: Forces, interlock: Interlock): Cancel {
  const hooks: Required<typeof probe> = {
    routed: (event, steps) => log.routed(event, steps),
    call: (part, hook, event, call) =>
      log.call(part, hook, event, () => interlock.call(part, call)),
    stopped: (event, at) => log.stopped(event, at),
    forced: (store, tag) => forces.find(store, tag)?.reading,
    carrying: (begins) => forces.carrying(begins),
    mutes: (part) => forces.mutes(part),
    withholds,
    // A held button must always be able to let go.
    refusal: (phase) => (phase === 'release' ? undefined : (forces.refusal ?? interlock.refusal)),
  };
  Object.assign(probe, hooks);
  return () => Object.keys(hooks).forEach((name) => Reflect.deleteProperty(probe, name));
}
