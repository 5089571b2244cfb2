/// <reference types="node" />
import { relative } from 'node:path';
import { wordsOf } from '../../core/problem.js';
import { loadCatalog } from './catalog.js';
import { checkPage } from './check-page.js';
import { Files, readText } from './files.js';
import { type Finding, findingAt, tidy } from './finding.js';
import { Page } from './page.js';
import { parseMarkup } from './parse.js';

interface CheckOptions {
  /** Modules that define the project's own behaviors, sources and nodes. */
  readonly modules?: readonly string[] | undefined;
  /** Elements, and types of behavior and source, to take on trust. */
  readonly allowed?: readonly string[] | undefined;
  /** The folder that addresses from `/` start in. */
  readonly root?: string | undefined;
}

/** Checks each file as a page, apart from one that another of them loads. */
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
      .then((html) => parseMarkup(html, file, 'page', page.tell))
      .catch((error: unknown) => {
        const message = `it could not be read: ${wordsOf(error)}.`;
        page.tell(findingAt({ file, line: 1, column: 1 }, { code: 'load-failed', message }));
      });
    if (document) await checkPage(page, document, files);
    const findings = page.partial ? page.findings.map(inDoubt) : page.findings;
    results.push({ file, loads: new Set(files.read.keys()), findings });
  }
  const pages = results.filter(
    (one) => !results.some((other) => other.loads.has(one.file) && !one.loads.has(other.file)),
  );
  return tidy(pages.flatMap(({ findings }) => findings));
}

async function readPage(file: string): Promise<string> {
  if (!/\.(vue|svelte|[jt]sx?)$/i.test(file)) return readText(file);
  throw new Error("it is not plain HTML. Check it with its framework's types");
}

/** A file that was not followed may define the type or hold the id. A near miss is still a typo. */
const inDoubt = (finding: Finding): Finding =>
  /^(unknown-type|broken-reference)$/.test(finding.code) &&
  !finding.message.includes('Did you mean')
    ? { ...finding, severity: 'warning' }
    : finding;
