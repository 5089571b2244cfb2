import '../../nodes/log-ticks.js';
import type { Gauge } from './gauge.js';
import { PeakHold } from './peak-hold.js';
import { StartUpSweep } from './start-up-sweep.js';

/** Gives a gauge what few need, and is therefore fetched on first use. */
export function equip(gauge: Gauge): void {
  if (gauge.face.onLayOut) return;
  const extras = [new PeakHold(gauge), new StartUpSweep(gauge)];
  gauge.face.onLayOut = () => extras.forEach((extra) => extra.refresh());
  gauge.append(...extras);
}
