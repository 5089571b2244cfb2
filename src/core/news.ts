import { asByValue } from './cause.js';
import type { Host } from './host.js';

/** The markup layer sets `dispatch`. Without a page, these events are dropped. */
export const audience: { tell?(name: string, detail: object, host: Host | undefined): void } = {};

/**
 * Fires a DOM event about the plant, such as `cgi-alarm`. Its target is the host's element if that
 * is still connected, and otherwise the document.
 */
export function tellPage(name: string, detail: object, host?: Host): void {
  asByValue(() => audience.tell?.(name, detail, host));
}
