import { setTimeout as pause } from 'node:timers/promises';

const PATIENCE = 60_000;

/** Tries until there is no failure, and gives the last one if that takes too long. */
export async function eventually(attempt) {
  for (const end = Date.now() + PATIENCE; ; await pause(100)) {
    try {
      return await attempt();
    } catch (failure) {
      if (Date.now() > end) throw failure;
    }
  }
}
