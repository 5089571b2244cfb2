/// <reference types="node" />
import { relative } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { PlaySoundBehavior } from '../../behaviors/actions/play-sound.js';
import { beforeFaultReports, delayFaultsUntil } from '../../core/faults.js';
import { messageOf } from '../../core/problem.js';
import { checkAttributes } from './rules/attributes.js';
import { checkCommands } from './rules/commands.js';
import { checkConditions } from './rules/conditions.js';
import { checkEventCycles, checkEvents } from './rules/events.js';
import { checkFaceplate } from './rules/faceplates.js';
import { checkInput } from './rules/input.js';
import { checkRecipes } from './rules/recipes.js';
import { checkRequest } from './rules/requests.js';
import { checkTableParts } from './rules/tables.js';
import { checkTagNames } from './rules/tags.js';
import { loadCatalog } from './catalog.js';
import type { CheckedElement } from './checked-element.js';
import { checkControl } from './controls.js';
import { Expander } from './expand.js';
import { Files, readText } from './files.js';
import { type Finding, findingAt, sortedAndUnique } from './finding.js';
import { linkToParents } from './nest.js';
import { Page } from './page.js';
import { parseMarkup, type ParsedElement } from './parse.js';
import { resolveReferences } from './references.js';
import { start } from './start.js';
import { checkViewLinks, allowTagsInSeparateViews } from './views.js';

interface CheckOptions {
  /** Modules that define the project's own behaviors, sources and nodes. */
  readonly modules?: readonly string[] | undefined;
  /** Elements, and types of behavior and source, to accept without checking. */
  readonly allowed?: readonly string[] | undefined;
  /** The folder in which an address that starts with `/` is looked up. */
  readonly root?: string | undefined;
}

/** Checks each file as a page, except a file that another of these files loads. */
export async function check(
  paths: readonly string[],
  { modules = [], allowed = [], root }: CheckOptions = {},
): Promise<Finding[]> {
  const catalog = await loadCatalog(modules, allowed);
  const results: { file: string; loads: Set<string>; findings: Finding[] }[] = [];
  for (const file of new Set(paths.map((path) => relative('.', path) || '.'))) {
    const page = new Page(file, catalog);
    const files = new Files(page, root);
    const document = await readPage(file)
      .then((html) => parseMarkup(html, file, 'page', page.addFinding))
      .catch((error: unknown) => {
        const message = `the file could not be read: ${messageOf(error)}.`;
        page.addFinding(findingAt({ file, line: 1, column: 1 }, { code: 'load-failed', message }));
      });
    if (document) await checkPage(page, document, files);
    const findings = page.isIncomplete ? page.findings.map(asWarningIfUnsure) : page.findings;
    results.push({ file, loads: new Set(files.loaded.keys()), findings });
  }
  const pages = results.filter(
    ({ file, loads }) => !results.some((other) => other.loads.has(file) && !loads.has(other.file)),
  );
  return sortedAndUnique(pages.flatMap(({ findings }) => findings));
}

async function readPage(file: string): Promise<string> {
  if (!/\.(vue|svelte|[jt]sx?)$/i.test(file)) return readText(file);
  throw new Error("the file is not plain HTML. Check it with its framework's types");
}

/**
 * Makes an unknown type or a broken reference a warning, since a file that was not read may define it. A
 * likely misspelling is still an error.
 */
const asWarningIfUnsure = (finding: Finding): Finding =>
  /^(unknown-type|broken-reference)$/.test(finding.code) &&
  !finding.message.includes('Did you mean')
    ? { ...finding, severity: 'warning' }
    : finding;

/** Builds a page's core objects, and collects their mistakes as findings. Only one page can be checked at a time. */
async function checkPage(page: Page, document: ParsedElement, files: Files): Promise<void> {
  const building = build(page, document, files);
  delayFaultsUntil(building);
  const stop = await building;
  await waitForReports();
  const { elements } = page;
  elements.forEach(checkControl);
  elements.forEach(checkAttributes);
  elements.forEach(checkTableParts);
  checkViewLinks(elements);
  checkConditions(elements);
  checkEventCycles(elements);
  checkEvents(elements);
  checkInput(elements);
  elements.forEach(checkRequest);
  checkTagNames(page);
  elements.forEach(checkFaceplate);
  elements.forEach(checkCommands);
  checkRecipes(elements);
  await checkSoundFiles(elements, files);
  await waitForReports();
  // Mistakes that are reported while the core objects are stopped are not about the markup.
  const { length } = page.findings;
  stop();
  await waitForReports();
  page.findings.length = length;
}

async function build(page: Page, document: ParsedElement, files: Files): Promise<() => void> {
  const expander = new Expander(page, files);
  page.elements = linkToParents(await expander.expand(document));
  for (const element of expander.unused) linkToParents(element);
  resolveReferences(page.elements);
  const stop = start(page.elements);
  allowTagsInSeparateViews(page.elements);
  return stop;
}

async function checkSoundFiles(elements: readonly CheckedElement[], files: Files): Promise<void> {
  for (const element of elements) {
    const { object, unknownAttributes } = element;
    if (!(object instanceof PlaySoundBehavior) || object.fault || unknownAttributes.size) continue;
    if (object.props.src) await files.checkExists(element, object.props.src);
  }
}

async function waitForReports(): Promise<void> {
  await new Promise<void>(beforeFaultReports);
  // A core object reports in a microtask, which may be queued by another microtask.
  await setImmediate();
}
