/// <reference types="node" />
import { setImmediate } from 'node:timers/promises';
import { checkLater, holdFaults } from '../../core/faults.js';
import { checkControl } from './controls.js';
import { Expander } from './expand.js';
import type { Files } from './files.js';
import { nest } from './nest.js';
import type { Page } from './page.js';
import type { Written } from './parse.js';
import { resolveReferences } from './references.js';
import { checkAttributes } from './silent/attributes.js';
import { checkCommands } from './silent/commands.js';
import { checkConditions } from './silent/conditions.js';
import { checkEventCycles } from './silent/cycles.js';
import { checkEvents } from './silent/events.js';
import { checkTagNames } from './silent/tags.js';
import { start } from './start.js';
import { checkTransitions, excuseTagsThatTakeTurns } from './views.js';

/** Builds a page's parts, and gives it all that they flag. One page is checked at a time. */
export async function checkPage(page: Page, document: Written, files: Files): Promise<void> {
  const { items } = page;
  const building = build(page, document, files);
  holdFaults(building);
  const stop = await building;
  await faultsAnnounced();
  items.forEach(checkControl);
  items.forEach(checkAttributes);
  checkTransitions(items);
  checkConditions(items);
  checkEventCycles(items);
  checkEvents(items);
  checkTagNames(page);
  items.forEach(checkCommands);
  await faultsAnnounced();
  // What parts say as they are taken down is not about the markup.
  const { length } = page.findings;
  stop();
  await faultsAnnounced();
  page.findings.length = length;
}

async function build(page: Page, document: Written, files: Files): Promise<() => void> {
  const expander = new Expander(page, files);
  nest(await expander.expand(document), page.items);
  for (const top of expander.trials) nest(top, []);
  resolveReferences(page.items);
  const stop = start(page.items);
  excuseTagsThatTakeTurns(page.items);
  return stop;
}

async function faultsAnnounced(): Promise<void> {
  await new Promise<void>(checkLater);
  // A part reports in a microtask, which may follow others.
  await setImmediate();
}
