import { Invalid } from '../../core/convert.js';
import { beforeFaultReports } from '../../core/faults.js';
import { automaticCause, runAsAddress } from '../../core/operator-input.js';
import { quote } from '../../core/problem.js';
import { settleAfter } from '../../core/settled.js';
import { startUp } from '../../core/start-up.js';
import { routedViews } from '../../nodes/view-registry.js';
import type { View } from '../../nodes/view.js';
import { bindingOf } from '../binding/binding-map.js';
import { composedParent, precedes } from '../binding/composed-tree.js';
import { flush } from '../binding/reconcile.js';
import { formatAddress, formatSegment, isAddress, parseAddress, type Segment } from './address.js';
import type { ViewBinding } from './view-binding.js';

/** Keeps the views that have `route` and the URL in step, while the page has such a view. */
class Router {
  #listeners: AbortController | undefined;
  /** The views that the address names, and that have not been opened yet. They may be in content that loads later. */
  #pending: Segment[] = [];
  /** The number of screens whose content is loading. Pop-ups wait for that content, which may offer their parameters. */
  #loading = 0;
  #isOwnEntry = false;
  #isApplying = false;
  #write: 'pushState' | 'replaceState' | undefined;

  /** Called when a view starts, opens, closes or stops. */
  viewChanged(view: View): void {
    if (!routedViews.size) return this.#stop();
    if (!routedViews.has(view) || !this.#listeners || this.#isApplying) return;
    // A screen that gives way to a view without `route` leaves the URL alone.
    if (!view.openOrder || (!view.props.active && !view.props.popup)) return;
    if (!this.#write) queueMicrotask(() => this.#writeAddress());
    // Back must not have to step through the changes that values and timers have made.
    this.#write = automaticCause.depth ? (this.#write ?? 'replaceState') : 'pushState';
  }

  /** Opens those views of the address that exist by now. */
  readonly resume = (): void => {
    if (!routedViews.size || this.#isApplying) return;
    if (!this.#listeners) this.#start();
    else if (this.#pending.length) this.#apply(() => this.#openPending());
  };

  #start(): void {
    this.#listeners = new AbortController();
    const { signal } = this.#listeners;
    addEventListener('popstate', () => this.#readAddress(), { signal });
    addEventListener('click', (event) => this.#onClick(event), { signal });
    if (isAddress(location.hash)) this.#readAddress();
  }

  #stop(): void {
    this.#listeners?.abort();
    this.#listeners = undefined;
    this.#pending = [];
  }

  /** A link to the present address fires no event, though a view without `route` may be showing. */
  #onClick(event: MouseEvent): void {
    const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
    if (link?.href === location.href && isAddress(link.hash) && !event.defaultPrevented)
      this.#readAddress();
  }

  #readAddress(): void {
    const { hash } = location;
    if (hash && !isAddress(hash)) return;
    flush();
    const parsed = parseAddress(hash);
    if (parsed instanceof Invalid) report(parsed.reason);
    this.#pending = parsed instanceof Invalid ? [] : parsed;
    this.#isOwnEntry = (history.state as { cgiAddress?: string } | null)?.cgiAddress === hash;
    const names = new Set<unknown>(this.#pending.map(({ name }) => name));
    const unnamed = () =>
      [...routedViews].filter(({ props }) => props.active && !names.has(props.name));
    this.#apply(() => {
      for (const view of unnamed())
        if (view.props.popup && (hash || !view.startsActive)) view.close();
      this.#openPending();
      for (const view of unnamed())
        if (!view.props.popup && isShown(view) && view.startScreen !== view)
          view.startScreen.open();
    });
  }

  #apply(changes: () => void): void {
    this.#isApplying = true;
    try {
      runAsAddress(changes);
    } finally {
      this.#isApplying = false;
    }
  }

  #openPending(): void {
    for (const segment of [...this.#pending]) {
      const view = [...routedViews].find(({ props }) => props.name === segment.name);
      if (!view || (view.props.popup && (this.#loading || !isInShownViews(view)))) continue;
      this.#pending = this.#pending.filter((other) => other !== segment);
      // An address may name a screen, and leave out the screens around it.
      for (const outer of viewsAround(view).reverse())
        if (routedViews.has(outer) && !outer.props.active) this.#open(outer, {});
      if (!view.props.active || formatSegment(segmentOf(view)) !== formatSegment(segment))
        this.#open(view, segment.parameters);
    }
    if (this.#pending.length) beforeFaultReports(this.#reportPending);
  }

  #open(view: View, parameters: Segment['parameters']): void {
    view.open({ parameters, address: this.#isOwnEntry ? 'own' : 'foreign' });
    // The content starts now, so that the address counts as the cause of what it does.
    flush();
    this.#loading++;
    const loaded = Promise.resolve((view.page as ViewBinding).pending).then(() =>
      startUp('views', () => {
        this.#loading--;
        this.resume();
      }),
    );
    settleAfter(loaded);
  }

  readonly #reportPending = (): void => {
    const [missing] = this.#pending;
    if (missing && !this.#loading)
      report(`no view ${quote(missing.name)} with "route" can be opened.`);
  };

  #writeAddress(): void {
    const method = this.#write!;
    this.#write = undefined;
    const isAutomatic = method === 'replaceState';
    if (!this.#listeners || (isAutomatic && (this.#pending.length || !isAddress(location.hash))))
      return;
    this.#pending = [];
    const views = [...routedViews].filter(isShown).sort(inAddressOrder);
    const url = new URL(location.href);
    url.hash = formatAddress(views.map(segmentOf));
    if (url.href === location.href) return;
    // A link cannot set the state of an entry, so the state proves that this page chose the parameters.
    const isOwn = !views.some(hasForeignParameters);
    const state = isAutomatic ? (history.state as object | null) : null;
    history[method]({ ...state, cgiAddress: isOwn ? url.hash : undefined }, '', url);
  }
}

export const router = new Router();

const elementOf = ({ page }: View): Element => (page as ViewBinding).element;

export const segmentOf = ({ props, opening }: View): Segment => ({
  name: props.name ?? '',
  parameters: opening.parameters ?? {},
});

const hasForeignParameters = ({ opening }: View): boolean =>
  opening.address === 'foreign' && Object.keys(opening.parameters ?? {}).length > 0;

function viewsAround(view: View): View[] {
  const views: View[] = [];
  for (let outer = composedParent(elementOf(view)); outer; outer = composedParent(outer))
    if (outer.localName === 'cgi-view') views.push(bindingOf(outer)!.object as View);
  return views;
}

const isInShownViews = (view: View): boolean =>
  viewsAround(view).every(({ props }) => props.active);

export const isShown = (view: View): boolean => view.props.active && isInShownViews(view);

/** Screens come first, in document order. Pop-ups follow in the order in which they were opened. */
function inAddressOrder(a: View, b: View): number {
  const rank = ({ props, openOrder }: View) => (props.popup ? openOrder : 0);
  return rank(a) - rank(b) || (precedes(elementOf(a), elementOf(b)) ? -1 : 1);
}

function report(reason: string): void {
  const [view] = routedViews;
  const message = `the address of the page is wrong: ${reason}`;
  view?.report({ code: 'bad-value', message }, 'address');
}
