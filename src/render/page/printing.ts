import { runFrame } from '../../core/loop.js';
import { preparePaper } from './paper.js';

/** Something that changes for printing. */
export interface PrintWatcher {
  /** Called before and after printing. */
  changed(): void;
  /** Called before printing, once all HTML is rendered. Canvases are painted here. */
  paint?(): void;
  /** An element that is longer on paper than on the screen. */
  readonly growingElement?: Element | undefined;
}

const watchers = new Set<PrintWatcher>();
let printMedia: MediaQueryList | undefined;
let screenWidth = 0;
let restoreScreen: (() => void) | undefined;

export const isPrinting = (): boolean => !!restoreScreen;

/** Firefox applies print media to the screen's layout, so only a new width shows that the paper is laid out. */
export const isLaidOutForPaper = (): boolean =>
  isPrinting() && document.documentElement.offsetWidth !== screenWidth;

/** Returns a function that stops watching. */
export function watchPrinting(watcher: PrintWatcher): () => void {
  watchers.add(watcher);
  addEventListener('beforeprint', beforePrint);
  addEventListener('afterprint', afterPrint);
  printMedia ??= matchMedia('print');
  printMedia.addEventListener('change', fitToPaper);
  return () => watchers.delete(watcher);
}

/** The browser prints as soon as this returns. After `print()`, not even a microtask runs first. */
function beforePrint(): void {
  restoreScreen?.();
  const growing = [...watchers].flatMap(({ growingElement }) => growingElement ?? []);
  restoreScreen = preparePaper(customElementsIn(document), growing);
  screenWidth = document.documentElement.offsetWidth;
  renderForPaper([...watchers]);
}

/** Chromium calls this once the paper is laid out, so canvases can be painted at their true sizes. */
function fitToPaper(): void {
  if (isLaidOutForPaper())
    renderForPaper([...watchers].filter(({ growingElement }) => !growingElement));
}

function renderForPaper(toRender: readonly PrintWatcher[]): void {
  for (const watcher of toRender) watcher.changed();
  runFrame();
  renderPending();
  // The rows that a list has just added may hold widgets.
  runFrame();
  renderPending();
  for (const watcher of [...watchers]) watcher.paint?.();
  // The controls in a scene follow its new scale.
  renderPending();
}

function afterPrint(): void {
  restoreScreen?.();
  restoreScreen = undefined;
  for (const watcher of [...watchers]) watcher.changed();
}

/** Renders the Lit elements that are waiting for a microtask. */
function renderPending(): void {
  for (const element of customElementsIn(document)) {
    const { isUpdatePending, performUpdate } = element as {
      isUpdatePending?: boolean;
      performUpdate?: () => void;
    };
    if (isUpdatePending) performUpdate?.call(element);
  }
}

/** The custom elements that have a shadow root, and so may show something. */
function customElementsIn(root: ParentNode): Element[] {
  const hosts = [...root.querySelectorAll('*')].filter(({ shadowRoot }) => shadowRoot);
  return hosts.concat(hosts.flatMap(({ shadowRoot }) => customElementsIn(shadowRoot!)));
}
