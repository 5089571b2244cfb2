// uPlot passes `navigator.language` to Intl while it loads. On a panel with no locale set, WebKit
// reports "C", which makes Intl throw. Importing this file before uPlot replaces such a language.

function isLanguageValid(): boolean {
  try {
    Intl.getCanonicalLocales(globalThis.navigator?.language);
    return true;
  } catch {
    return false;
  }
}

const isReplaced = !isLanguageValid();
if (isReplaced) Object.defineProperty(navigator, 'language', { value: 'en', configurable: true });

/** Call this once uPlot has loaded. */
export function restoreLanguage(): void {
  if (isReplaced) Reflect.deleteProperty(navigator, 'language');
}
