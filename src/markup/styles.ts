import type { CSSResult } from 'lit';

const sheetCaches = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/**
 * Returns one shared sheet for equal CSS, so that the browser can reuse its work between elements.
 */
export function sheetFor(document: Document, css: string): CSSStyleSheet {
  const known = sheetCaches.get(document) ?? new Map<string, CSSStyleSheet>();
  let sheet = known.get(css);
  if (!sheet) {
    if (known.size >= 100) known.clear();
    // A sheet works only in the document whose window made it.
    sheet = new (document.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(css);
    known.set(css, sheet);
    sheetCaches.set(document, known);
  }
  return sheet;
}

/**
 * Sets the styles of a shadow root, and returns whether they are new. Call this again after a move to
 * another document, which drops them.
 */
export function adoptStyles(shadow: ShadowRoot, ...styles: (CSSResult | string)[]): boolean {
  const { adoptedStyleSheets: current, ownerDocument } = shadow;
  if (!ownerDocument.defaultView) return false;
  const sheets = styles.map((css) => sheetFor(ownerDocument, css.toString()));
  const isNew = sheets.length !== current.length || sheets.some((sheet, i) => sheet !== current[i]);
  if (isNew) shadow.adoptedStyleSheets = sheets;
  return isNew;
}
