// The language of elements that have no core object. Core objects learn of a change through `rebind`.
import type { Cancel } from '../core/clock.js';
import { translateLabel } from '../i18n/labels.js';
import { onWordsChanged } from '../i18n/message.js';
import { hostOf, isTranslated, languageOf } from './binding/composed-tree.js';

const LANGUAGE_CHANGES = { subtree: true, attributeFilter: ['lang', 'translate'] };

const listeners = new Set<() => void>();
let observer: MutationObserver | undefined;

function notify(): void {
  for (const listener of [...listeners]) listener();
}

/** Calls back when the language of a connected element, or a translation, may have changed. */
export function watchLanguage(element: Element, listener: () => void): Cancel {
  if (!observer) onWordsChanged(notify);
  observer ??= new MutationObserver(notify);
  for (let node: Node | undefined = element; node; node = hostOf(node.getRootNode()))
    observer.observe(node.getRootNode(), LANGUAGE_CHANGES);
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Like `translateLabel`, for any element of the page. */
export function translateLabelIn(text: string, element: Element): string {
  const host = {
    get translates() {
      return isTranslated(element);
    },
  };
  return translateLabel(text, { lang: languageOf(element), host });
}
