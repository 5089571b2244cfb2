import type { CSSResult } from 'lit';

const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** Equal elements share a sheet, which lets the browser share its work on them. */
export function sheetFor(document: Document, css: string): CSSStyleSheet {
  const known = sheets.get(document) ?? new Map<string, CSSStyleSheet>();
  let sheet = known.get(css);
  if (!sheet) {
    if (known.size >= 100) known.clear();
    // A sheet works only in the document whose window made it.
    sheet = new (document.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(document, known.set(css, sheet));
  }
  return sheet;
}

/** Gives a shadow root exactly these styles. A move to another document drops them. */
export function dress(shadow: ShadowRoot, ...styles: (CSSResult | string)[]): void {
  const { adoptedStyleSheets: worn, ownerDocument } = shadow;
  if (!ownerDocument.defaultView) return;
  const wanted = styles.map((css) => sheetFor(ownerDocument, css.toString()));
  if (wanted.length !== worn.length || wanted.some((sheet, i) => sheet !== worn[i])) {
    shadow.adoptedStyleSheets = wanted;
  }
}
