import { asByValue } from './cause.js';
import type { Host } from './host.js';

/** Markup sets `tell`. With no page, news goes nowhere. */
export const audience: { tell?(name: string, detail: object, host: Host | undefined): void } = {};

/** Tells the page of something in the plant, from a host's element if that is still there. */
export function tellPage(name: string, detail: object, host?: Host): void {
  asByValue(() => audience.tell?.(name, detail, host));
}
