/// <reference types="node" />
import { openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { quote, messageOf } from '../../core/problem.js';
import { markupOfFile } from '../../markup/templates/expansion.js';
import { textOf } from '../../markup/templates/open-markup.js';
import type { CheckedElement } from './checked-element.js';
import type { Page } from './page.js';
import { parseMarkup, type ParsedElement } from './parse.js';

const REMOTE = /^([a-z][\w+.-]*:|[/\\]{2})/i;

/** Reads a file, with the limits on size and encoding that a page applies. */
export async function readText(path: string, encoding?: string): Promise<string> {
  return textOf(await openFile(path), new AbortController().signal, encoding);
}

async function openFile(path: string): Promise<Blob> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile())
    throw new Error(stats ? 'the path is not a file' : 'the file was not found');
  return openAsBlob(path);
}

/** The files of markup that one page loads. */
export class Files {
  /** The files that have been parsed, by path. */
  readonly loaded = new Map<string, ParsedElement>();

  /** @param root The folder in which an address that starts with `/` is looked up, if known. */
  constructor(
    readonly page: Page,
    readonly root: string | undefined,
  ) {}

  /** Returns the markup that an element's `src` names, or reports why the file cannot be loaded. */
  load(element: CheckedElement, src: string): Promise<ParsedElement | undefined> {
    return this.find(element, src, (path) => this.#open(path));
  }

  /** Reports a local file that is missing. Such a file holds no markup, so a remote one hides nothing from the checker. */
  async checkExists(element: CheckedElement, src: string): Promise<void> {
    const addresses = this.#addressesOf(src, element.attributes.get('manager'));
    if (addresses.every((address) => this.#pathOf(address) !== undefined))
      await this.find(element, src, openFile);
  }

  /** Opens the first file that an element's `src` can mean, or reports why there is none. */
  async find<T>(
    element: CheckedElement,
    src: string,
    open: (path: string) => Promise<T>,
  ): Promise<T | undefined> {
    const addresses = this.#addressesOf(src, element.attributes.get('manager'));
    const paths = addresses.map((address) => this.#pathOf(address));
    let reason = '';
    for (const path of paths.filter((each) => each !== undefined)) {
      try {
        return await open(path);
      } catch (error) {
        reason ||= messageOf(error);
      }
    }
    if (paths.includes(undefined)) {
      this.page.isIncomplete = true;
      // The content of a resource manager is known only in a running page.
      if (addresses.includes(undefined)) return undefined;
      const advice = /^\/[^/]/.test(src) && !this.root ? ' Give the folder of "/" as --root.' : '';
      const message = `src: ${quote(src)} is not a local file, and is not checked.${advice}`;
      element.report({ code: 'not-followed', message });
    } else {
      const message = `${quote(src)} could not be loaded: ${reason.replace(/[^.?]$/, '$&.')}`;
      element.reportAt('src', { code: 'load-failed', message });
    }
    return undefined;
  }

  /** The addresses to try, in order. A location of a resource manager has no address. */
  #addressesOf(src: string, manager: string | undefined): (string | undefined)[] {
    const searched = REMOTE.test(src) || src.startsWith('/') ? [] : this.page.locations;
    return [...searched, { manager: manager || 'url', base: '' }]
      .filter((location) => !manager || location.manager === manager)
      .map(({ manager, base }) =>
        manager === 'url' ? base.replace(/[\w.]$/, '$&/') + src : undefined,
      );
  }

  /** As in a browser, an address is relative to the page, even in a file that the page loads. */
  #pathOf(address: string | undefined): string | undefined {
    if (address === undefined) return undefined;
    const { file, base } = this.page;
    const segments = address.startsWith('/') ? [address] : [base, address];
    if (REMOTE.test(address) || REMOTE.test(segments[0]!)) return undefined;
    const fromRoot = segments[0]!.startsWith('/');
    if (fromRoot && this.root === undefined) return undefined;
    const start = pathToFileURL(fromRoot ? join(this.root!, 'index.html') : file);
    try {
      const url = segments.reduce((from, step) => new URL(step.replace(/^\//, './'), from), start);
      return relative('.', fileURLToPath(url));
    } catch {
      // The address is malformed, as with a stray "%". Opening it then fails, and is reported.
      return address;
    }
  }

  async #open(path: string): Promise<ParsedElement> {
    const { page } = this;
    const file =
      this.loaded.get(path) ?? parseMarkup(await readText(path), path, 'fragment', page.addFinding);
    this.loaded.set(path, file);
    return markupOfFile(file);
  }
}
