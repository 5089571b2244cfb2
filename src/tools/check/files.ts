/// <reference types="node" />
import { openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { quote, wordsOf } from '../../core/problem.js';
import { textOf } from '../../markup/templates/open-markup.js';
import type { Item } from './item.js';
import type { Page } from './page.js';
import { isTemplate, parseMarkup, type Written } from './parse.js';

const REMOTE = /^([a-z][\w+.-]*:|[/\\]{2})/i;

/** Reads a file by the rules for one that a page loads. */
export async function readText(path: string): Promise<string> {
  const found = await stat(path).catch(() => undefined);
  if (!found?.isFile()) throw new Error(found ? 'it is no file' : 'it was not found');
  return textOf(await openAsBlob(path), new AbortController().signal);
}

/** The files of markup that one page loads. */
export class Files {
  /** By path. */
  readonly read = new Map<string, Written>();

  /** @param root The folder that an address from `/` starts in, if that is known. */
  constructor(
    readonly page: Page,
    readonly root: string | undefined,
  ) {}

  /** Gives the markup that an element's `src` names, or reports why not. */
  async load(item: Item, src: string): Promise<Written | undefined> {
    const addresses = this.#addressesOf(src, item.attributes.get('manager'));
    const paths = addresses.map((address) => this.#pathOf(address));
    let reason = '';
    for (const path of paths.filter((each) => each !== undefined)) {
      try {
        return await this.#open(path);
      } catch (error) {
        reason ||= wordsOf(error);
      }
    }
    if (paths.includes(undefined)) {
      this.page.partial = true;
      // What a resource manager holds is a script's business.
      if (addresses.includes(undefined)) return undefined;
      const advice = /^\/[^/]/.test(src) && !this.root ? ' Give the folder of "/" as --root.' : '';
      const message = `src: ${quote(src)} is no local file, and is not checked.${advice}`;
      item.report({ code: 'not-followed', message });
    } else {
      const message = `${quote(src)} could not be loaded: ${reason}.`;
      item.report({ code: 'load-failed', message }, undefined, item.positionOf('src'));
    }
    return undefined;
  }

  /** In the order of the search. One that a resource manager would be asked for has none. */
  #addressesOf(src: string, manager: string | undefined): (string | undefined)[] {
    const searched = REMOTE.test(src) || src.startsWith('/') ? [] : this.page.locations;
    return [...searched, { manager: manager || 'url', base: '' }]
      .filter((location) => !manager || location.manager === manager)
      .map(({ manager, base }) =>
        manager === 'url' ? base.replace(/[\w.]$/, '$&/') + src : undefined,
      );
  }

  /** As in a browser, an address counts from the page, even in a file that the page loads. */
  #pathOf(address: string | undefined): string | undefined {
    if (address === undefined) return undefined;
    const { file, base } = this.page;
    const steps = address.startsWith('/') ? [address] : [base, address];
    if (REMOTE.test(address) || REMOTE.test(steps[0]!)) return undefined;
    const fromRoot = steps[0]!.startsWith('/');
    if (fromRoot && this.root === undefined) return undefined;
    const start = pathToFileURL(fromRoot ? join(this.root!, 'index.html') : file);
    try {
      const url = steps.reduce((from, step) => new URL(step.replace(/^\//, './'), from), start);
      return relative('.', fileURLToPath(url));
    } catch {
      // Such as a stray "%", which no file answers to.
      return address;
    }
  }

  async #open(path: string): Promise<Written> {
    const { page } = this;
    const file =
      this.read.get(path) ?? parseMarkup(await readText(path), path, 'fragment', page.tell);
    this.read.set(path, file);
    const [first, second] = file.children;
    if (!first) throw new Error('it holds no element');
    return isTemplate(first) && !second ? first : file;
  }
}
