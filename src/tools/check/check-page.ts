/// <reference types="node" />
import { setImmediate } from 'node:timers/promises';
import { checkLater, holdFaults } from '../../core/faults.js';
import { Tag } from '../../data/tag.js';
import { checkControl } from './controls.js';
import { copiesAround } from './copy.js';
import { Expander } from './expand.js';
import type { Files } from './files.js';
import type { Item } from './item.js';
import { nest } from './nest.js';
import type { Page } from './page.js';
import type { Written } from './parse.js';
import { resolveReferences } from './references.js';
import { checkCondition } from './silent/conditions.js';
import { checkEventCycles } from './silent/cycles.js';
import { checkEvents } from './silent/events.js';
import { checkTagNames } from './silent/tags.js';
import { start } from './start.js';
import { checkTransitions } from './views.js';

/** Builds a page's parts, and gives it all that they flag. One page is checked at a time. */
export async function checkPage(page: Page, document: Written, files: Files): Promise<void> {
  const { items } = page;
  const building = build(page, document, files);
  holdFaults(building);
  const stop = await building;
  await faultsAnnounced();
  items.forEach(checkControl);
  checkTransitions(items);
  items.forEach(checkCondition);
  checkEventCycles(items);
  checkEvents(items);
  checkTagNames(page);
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

/** Here all views are loaded at once. On a page, two that declare one tag need never meet. */
function excuseTagsThatTakeTurns(items: readonly Item[]): void {
  const viewsByTag = new Map<string | undefined, Set<Item | undefined>>();
  for (const item of items) {
    const { part } = item;
    if (!(part instanceof Tag)) continue;
    const view = copiesAround(item).find(({ maker }) => maker.matches('cgi-view'))?.maker;
    const views = viewsByTag.get(part.fullName) ?? new Set();
    if (view && !views.has(view) && !views.has(undefined)) part.flag('(name)', undefined);
    viewsByTag.set(part.fullName, views.add(view));
  }
}
