/// <reference types="node" />
import 'cgi-elements';
import 'cgi-elements/physics';
import { pathToFileURL } from 'node:url';
import type { CoreObject } from '../../core/core-object.js';
import { messageOf } from '../../core/problem.js';
import { behaviors } from '../../core/registry.js';
import { definedElements } from '../../markup/define.js';
import { installBrowserStubs } from './browser-stubs.js';

export type Kind = (new () => CoreObject) & Pick<typeof CoreObject, 'meta'>;

/** The elements that markup can name. Behaviors and sources are in their registries. */
export interface Catalog {
  readonly elements: ReadonlyMap<string, Kind | undefined>;
  /** The names given with `--allow`: elements, and types of behavior and source, that are not checked. */
  readonly allowed: ReadonlySet<string>;
  /** The names of the project's own elements, from `--import` and `--allow`. */
  readonly projectNames: readonly string[];
}

const kindsOfElements = () =>
  [...definedElements].map(([name, element]) => [name, (element as { kind?: Kind }).kind] as const);

const libraryKinds = new Set<unknown>([
  ...behaviors.entries.values(),
  ...kindsOfElements().map(([, kind]) => kind),
]);

const libraryNames = new Set(definedElements.keys());

/** Whether a kind of node or behavior comes from the library, and not from the user's project. */
export const isBuiltIn = (kind: Kind): boolean => libraryKinds.has(kind);

installBrowserStubs();

/** Imports the project's modules, and returns everything that is then defined. */
export async function loadCatalog(
  modules: readonly string[],
  allowed: readonly string[],
): Promise<Catalog> {
  for (const path of modules) {
    await import(pathToFileURL(path).href).catch((cause: unknown) => {
      const advice = /\.[cm]?tsx?$/.test(path) ? ' Compile it to JavaScript first.' : '';
      throw new Error(`${path} could not be imported: ${messageOf(cause)}${advice}`, { cause });
    });
  }
  const allowedNames = allowed.map((name) => name.trim().toLowerCase());
  const importedNames = [...definedElements.keys()].filter((name) => !libraryNames.has(name));
  return {
    elements: new Map(kindsOfElements()),
    allowed: new Set(allowedNames),
    projectNames: [...importedNames, ...allowedNames].filter((name) => name.includes('-')),
  };
}
