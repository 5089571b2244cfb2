import { PALETTE, pageColor } from '../../nodes/tokens.js';

/** Marks the boxes that take the height of their content on paper. The value is the box's `position`. */
const UNROLLED = 'data-cgi-unrolled';

/** Marks the open views. Firefox prints a copy of the page, whose elements have lost their CSS states. */
export const PRINTED_VIEW = 'data-cgi-printed';

const UNROLLED_RULES = `@media print {
  [${UNROLLED}] { height: auto !important; max-height: none !important; min-width: 0 !important; overflow: visible !important; contain: none !important }
  [${UNROLLED}='fixed'], [${UNROLLED}='absolute'] { position: relative !important; inset: auto !important }
}`;

// A canvas is painted before the browser switches to print media, so these rules cannot wait for that.
const LIGHT_THEME_RULES = `
* { color-scheme: light !important;
  ${Object.entries(PALETTE)
    .map(([name, [light]]) => `--cgi-${name}: ${light} !important;`)
    .join(' ')} }
html, body { background: none !important; color: CanvasText !important }`;

/**
 * Gives a dark page the light theme, and lets the boxes around widgets grow instead of scrolling.
 * Returns a function that undoes both.
 */
export function preparePaper(widgets: readonly Element[], growing: readonly Element[]): () => void {
  const boxes = boxesToUnroll(widgets, growing);
  const scrolled = [...boxes, ...widgets.flatMap(({ shadowRoot }) => scrolledIn(shadowRoot!))].map(
    (box) => ({ box, top: box.scrollTop, left: box.scrollLeft }),
  );
  const positions = boxes.map((box) => getComputedStyle(box).position);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(UNROLLED_RULES + (needsLightTheme(widgets) ? LIGHT_THEME_RULES : ''));
  const roots = new Set([document, ...boxes.map((box) => box.getRootNode() as ShadowRoot)]);
  for (const root of roots) root.adoptedStyleSheets.push(sheet);
  boxes.forEach((box, i) => box.setAttribute(UNROLLED, positions[i]!));
  const views = widgets.filter((widget) =>
    widget.matches('cgi-view:state(active):not(:state(dialog))'),
  );
  for (const view of views) view.setAttribute(PRINTED_VIEW, '');
  return () => {
    for (const view of views) view.removeAttribute(PRINTED_VIEW);
    for (const box of boxes) box.removeAttribute(UNROLLED);
    for (const root of roots)
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((each) => each !== sheet);
    // On paper these boxes do not scroll, so the browser forgets their positions.
    for (const { box, top, left } of scrolled)
      if (top || left) box.scrollTo({ top, left, behavior: 'instant' });
  };
}

const scrolledIn = (root: ShadowRoot): Element[] =>
  [...root.querySelectorAll('[role=grid], [role=listbox]')].filter(({ scrollTop }) => scrollTop);

const parentOf = (element: Element): Element | undefined =>
  element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;

function ancestorsOf(element: Element): Element[] {
  const ancestors = [];
  for (let box = parentOf(element); box; box = parentOf(box)) ancestors.push(box);
  return ancestors;
}

/** The growing elements and the boxes that scroll widgets, each with all the boxes around it. */
function boxesToUnroll(widgets: readonly Element[], growing: readonly Element[]): Element[] {
  const scrollers = [...new Set(widgets.flatMap(ancestorsOf))].filter(
    (box) =>
      box.scrollHeight > box.clientHeight + 1 &&
      /auto|scroll/.test(getComputedStyle(box).overflowY),
  );
  const lineages = [...growing, ...scrollers].map((box) => [box, ...ancestorsOf(box)]);
  return [...new Set(lineages.filter((lineage) => !lineage.some(keepsItsBox)).flat())];
}

/** What lies in a scene or a pop-up has a fixed place, with no room to grow. */
const keepsItsBox = (element: Element): boolean =>
  element.matches('cgi-scene, :popover-open, :modal');

/** Whether any widget has light text, unless the page asks for its own colours. */
function needsLightTheme(widgets: readonly Element[]): boolean {
  const bodyStyle = getComputedStyle(document.body);
  const adjust = ['print-color-adjust', '-webkit-print-color-adjust'];
  if (adjust.some((name) => bodyStyle.getPropertyValue(name) === 'exact')) return false;
  const themes = new Map<string, [colorScheme: string, ink: string]>();
  for (const widget of widgets) {
    const style = getComputedStyle(widget);
    const theme: [string, string] = [style.colorScheme, style.getPropertyValue('--cgi-ink')];
    themes.set(theme.join(), theme);
  }
  return [...themes.values()].some(([colorScheme, ink]) => isLight(ink, colorScheme));
}

function isLight(ink: string, colorScheme: string): boolean {
  const sample = document.documentElement.appendChild(document.createElement('u'));
  sample.style.setProperty('--cgi-ink', ink || 'initial');
  sample.style.colorScheme = colorScheme;
  sample.style.color = `color-mix(in oklab, ${pageColor('ink')} 100%, black)`;
  const lightness = /[\d.]+/.exec(getComputedStyle(sample).color)?.[0];
  sample.remove();
  return Number(lightness) > 0.55;
}
