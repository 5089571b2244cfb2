// uPlot gives `navigator.language` to Intl as it loads. On a panel with no locale set, WebKit
// reports "C", which Intl refuses. So this must be imported before uPlot.
import { validLanguage } from '../../i18n/format-number.js';

const needed = typeof navigator === 'object' && !validLanguage(navigator.language);
if (needed) Object.defineProperty(navigator, 'language', { value: 'en', configurable: true });

export function restoreLanguage(): void {
  if (needed) Reflect.deleteProperty(navigator, 'language');
}
