import type { Library } from '../../core/library.js';
import type { CoreObject } from '../../core/core-object.js';
import { resourceService } from '../../data/resources.js';
import { preloadLanguagesIn } from '../preload-languages.js';
import { readAndCache, openMarkup } from './open-markup.js';
import { purifierLibrary } from './sanitise.js';

const MARKUP_FILES = ':is(cgi-view, cgi-include, cgi-component, cgi-block, cgi-repeat)[src]';
const OTHER_FILES = 'cgi-svg[src], cgi-words[src], :is(cgi-tags, cgi-labels)[src]:not([encoding])';

const libraries = new Map<string, Pick<Library<unknown>, 'preload'>>([
  [`${MARKUP_FILES}, cgi-svg`, purifierLibrary],
]);
const scannedTemplates = new WeakSet<DocumentFragment>();
const requestedFiles = new Set<string>();

/** Registers a library to fetch at start-up if any template or file holds an element that matches the selector. */
export function preloadFor(selector: string, library: Pick<Library<unknown>, 'preload'>): void {
  libraries.set(selector, library);
}

/**
 * Fetches what a template will need, so that the template also works when the web server is down.
 */
export function preloadMarkup(object: CoreObject, markup: DocumentFragment): void {
  if (scannedTemplates.has(markup)) return;
  scannedTemplates.add(markup);
  preloadLanguagesIn(markup);
  for (const [selector, library] of libraries)
    if (markup.querySelector(selector)) void library.preload();
  for (const element of markup.querySelectorAll(`${MARKUP_FILES}, ${OTHER_FILES}`))
    preloadFile(object, element);
  for (const { content } of markup.querySelectorAll('template')) preloadMarkup(object, content);
}

/** Fetches the file that an element names. A failure is reported only when the file is used. */
export function preloadFile(object: CoreObject, element: Element): void {
  const src = element.getAttribute('src')?.trim();
  const manager = element.getAttribute('manager')?.trim() || undefined;
  const key = `${manager} ${src}`;
  // A name with a placeholder is not known yet.
  if (!src || key.includes('{') || requestedFiles.has(key)) return;
  requestedFiles.add(key);
  const { signal } = new AbortController();
  object
    .service(resourceService)
    .open(src, manager, signal, async (resource) => {
      const text = await readAndCache(resource, signal);
      if (!element.matches(OTHER_FILES)) preloadMarkup(object, await openMarkup(text, signal));
    })
    .catch(() => {});
}
