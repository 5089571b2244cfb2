import { expect } from 'chai';
import { census } from './census.js';
import { faults } from './faults.js';
import { expectAllMarked, expectEachCommandOnce, expectLocalTime, expectTruth } from './truth.js';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

export const DAYS = 30;
/** Summer time ends on the 17th day. */
export const START = Date.parse('2027-10-15T06:00:00+02:00');
/** The wall clock is set back on one day, and ahead on another. */
const JUMPS = new Map([
  [10, -3 * HOUR],
  [20, 26 * HOUR],
]);

/** Whole numbers below a limit, the same in each run. */
function seeded(seed) {
  return (limit) => Math.floor(((seed = (seed * 48_271) % 0x7fffffff) / 0x7fffffff) * limit);
}

/** How many of a total are due by the end of one of some equal steps. */
const dueBy = (step, steps, total) => Math.floor((total * (step + 1)) / steps);

/** Runs a dashboard for a month, at a share of its full load. Gives the totals, and a census at each checkpoint. */
export async function runMonth(rig, dashboard, { share, daysApart, onCheckpoint }) {
  const { screens, commands, reportsInRound } = dashboard;
  const devtools = await rig.page.context().newCDPSession(rig.page);
  const random = seeded(1);
  const totals = { 'screen changes': 0, faults: 0, 'readings checked': 0 };
  const [audit, censuses, done] = [[], [], {}];
  const checkpoints = DAYS / daysApart;
  const toursBetween = Math.ceil((share * dashboard.rounds) / screens.length / checkpoints);
  const tours = toursBetween * checkpoints;
  const roundTime = Math.ceil((DAYS * DAY) / (tours * screens.length));

  const command = async () => commands[random(commands.length)]?.(rig.page, random);
  const check = async (expectation) => {
    totals['readings checked'] += await expectation(rig, dashboard);
  };

  async function sufferFaultsDueIn(tour) {
    for (const [name, total] of Object.entries(dashboard.faults)) {
      const due = dueBy(tour, tours, Math.max(3, Math.ceil(share * total)));
      for (done[name] ??= 0; done[name] < due; done[name]++, totals.faults++) {
        await faults[name](rig, () => check(expectAllMarked), command, done[name]);
        await rig.reconnect();
        await check(expectTruth);
      }
    }
  }

  async function goRound(tour) {
    for (const [index, change] of screens.entries()) {
      await rig.leap(roundTime);
      await rig.report(reportsInRound);
      await change(rig.page, random);
      totals['screen changes']++;
      await rig.leap(20);
      if (index > 0) continue;
      if (tour % 2 === 0) await command().then(() => rig.report(1));
      await sufferFaultsDueIn(tour);
    }
  }

  for (let checkpoint = 1; checkpoint <= checkpoints; checkpoint++) {
    const day = checkpoint * daysApart;
    for (let tour = 0; tour < toursBetween; tour++)
      await goRound((checkpoint - 1) * toursBetween + tour);
    if (JUMPS.has(day)) await rig.setWall(rig.wall + JUMPS.get(day));
    // By then every command has come to its end.
    await rig.leap(60_000);
    await expectLocalTime(rig);
    await rig.report(1);
    await check(expectTruth);
    audit.push(...(await rig.call('takeAudit')));
    expectEachCommandOnce(rig.received, audit);
    censuses.push({ day, ...(await census(rig, devtools)) });
    onCheckpoint(censuses.at(-1));
  }
  const outdated = Math.max(...(await rig.call('outdatedPixels')));
  expect(outdated, 'the share of pixels that were out of date').to.be.below(0.0005);
  const count = (wanted) => audit.filter(({ status }) => status === wanted).length;
  const outcomes = ['confirmed', 'unconfirmed', 'refused'].map((status) => [status, count(status)]);
  return {
    totals: { updates: await rig.call('updates'), ...totals, ...Object.fromEntries(outcomes) },
    censuses,
  };
}
