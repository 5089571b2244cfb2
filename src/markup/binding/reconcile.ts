import { setFaultScheduler } from '../../core/faults.js';
import { batch, setPendingHandler } from '../../core/lifecycle.js';
import { automaticCause, runAsAddress } from '../../core/operator-input.js';
import { onWordsChanged } from '../../i18n/message.js';
import { releaseBeforeChanges } from '../input/scene-input.js';
import { preloadLanguagesOfPage } from '../preload-languages.js';
import { references } from '../references/references.js';
import { arrange } from './arrange.js';
import type { Binding } from './binding.js';
import { bindingOf, standaloneHooks } from './binding-map.js';
import { hostOf } from './composed-tree.js';
import { afterLoading } from './errors.js';
import { applyDeferredZero } from './authored-values.js';
import { providerAppeared } from './services.js';

const LANGUAGE_ATTRIBUTES = ['lang', 'dir', 'translate'];
const LANGUAGE_CHANGES = { subtree: true, attributeFilter: LANGUAGE_ATTRIBUTES };

const moved = new Set<Binding>();
/** The bindings that are connected now. */
export const placed = new Set<Binding>();
const watchedRoots = new WeakSet<Node>();
let mutations: MutationObserver | undefined;
let records: MutationRecord[] = [];
let scheduled = false;
let flushing = false;
/** True if the page's URL has led to one of the pending moves. What that markup starts may not command. */
let isMovedByAddress = false;

/**
 * Observes an element's attributes. `observedAttributes` cannot be used, because the attributes
 * depend on the element's `type`.
 */
export function observe(binding: Binding): void {
  mutations ??= start();
  const text = !!binding.textChanged;
  mutations.observe(binding.element, {
    attributes: true,
    childList: text,
    characterData: text,
    subtree: text,
  });
}

/**
 * Schedules a binding to be placed again in a microtask. The delay makes a removal and an insertion
 * count as one move.
 */
export function markMoved(binding: Binding): void {
  moved.add(binding);
  isMovedByAddress ||= automaticCause.isAddress;
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(() => {
    scheduled = false;
    flush();
  });
}

export const isFlushing = (): boolean => flushing;

/** Calls `markMoved` for each connected binding that passes a test. */
export function markAllMoved(test: (binding: Binding) => boolean): void {
  for (const binding of placed) if (test(binding)) markMoved(binding);
}

/** Applies all pending changes in markup to the core objects. */
export function flush({ attributesOnly = false } = {}): void {
  if (flushing || !mutations) return;
  flushing = true;
  try {
    // This runs while `flushing` is set, so that a 0 that is assigned as a result is not deferred
    // again.
    applyDeferredZero();
    // Hooks that run at the end of a batch may change the markup again.
    while (collectRecords() || (moved.size && !attributesOnly)) {
      if (isMovedByAddress && !attributesOnly) runAsAddress(() => applyChanges(attributesOnly));
      else applyChanges(attributesOnly);
    }
  } finally {
    flushing = false;
  }
}

function applyChanges(attributesOnly: boolean): void {
  batch(() => {
    releaseBeforeChanges(records);
    standaloneHooks.beforeChanges?.(records);
    for (const record of records.splice(0)) applyRecord(record);
    while (moved.size && !attributesOnly) placeMoved();
    isMovedByAddress &&= moved.size > 0;
    references.resolve();
  });
}

/** Whether there are changes in markup that have not been applied yet. */
export const hasChanges = (): boolean => moved.size > 0 || collectRecords();

function start(): MutationObserver {
  setPendingHandler(flush);
  onWordsChanged(() => markAllMoved(() => true));
  preloadLanguagesOfPage();
  addEventListener('DOMContentLoaded', () => preloadLanguagesOfPage(), { once: true });
  setFaultScheduler((announce) =>
    afterLoading(() => {
      flush();
      announce();
    }),
  );
  addEventListener('context-provider', providerAppeared, true);
  const observer = new MutationObserver((delivered) => {
    records = records.concat(delivered);
    flush();
  });
  observer.observe(document, LANGUAGE_CHANGES);
  return observer;
}

function collectRecords(): boolean {
  const taken = mutations?.takeRecords();
  if (taken?.length) records = records.concat(taken);
  return records.length > 0;
}

function applyRecord({ target, attributeName }: MutationRecord): void {
  if (LANGUAGE_ATTRIBUTES.includes(attributeName!))
    markAllMoved(({ element }) => isWithin(element, target));
  else if (attributeName) bindingOf(target)?.attributeChanged(attributeName);
  else
    for (let node: Node | null = target; node; node = node.parentNode)
      bindingOf(node)?.textChanged?.();
}

function isWithin(element: Element, ancestor: Node): boolean {
  const host = hostOf(element.getRootNode());
  return ancestor.contains(element) || (!!host && isWithin(host, ancestor));
}

function placeMoved(): void {
  const round = [...moved];
  moved.clear();
  for (const binding of arrange(round, updatePlaced)) moved.add(binding);
}

function updatePlaced(binding: Binding): void {
  if (binding.connected) {
    watchShadowsAround(binding.element);
    placed.add(binding);
  } else placed.delete(binding);
}

/** The content of a slot can change without any element being connected or disconnected. */
function watchShadowsAround(element: Element): void {
  const root = element.getRootNode();
  const host = hostOf(root);
  if (!host || watchedRoots.has(root)) return;
  watchedRoots.add(root);
  mutations?.observe(root, LANGUAGE_CHANGES);
  watchShadowsAround(host);
  const markContentMoved = () => {
    for (const inner of host.querySelectorAll('*')) bindingOf(inner)?.moved();
  };
  root.addEventListener('slotchange', markContentMoved);
  markContentMoved();
}
