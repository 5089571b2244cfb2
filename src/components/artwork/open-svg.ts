import type { DOMPurify } from 'dompurify';
import type { Resource } from '../../data/resources.js';
import { textOf } from '../../markup/templates/open-markup.js';
import { createPurifier } from '../../markup/templates/sanitise.js';
import { expandClones } from './expand-clones.js';
import { parseSvg, STYLE_SUBSTITUTE } from './parse-svg.js';

/** A drawing that is safe to put on a page. */
export interface Drawing {
  /** The size of the drawing's view box. */
  readonly width: number;
  readonly height: number;
  readonly sheets: CSSStyleSheet[];
  /** Makes a new copy of the drawing, for the page. */
  copy(): SVGSVGElement;
}

/** The HTML elements that draw.io uses in labels. */
const LABEL_TAGS = `foreignObject div span p br hr b strong i em u s font sub sup h1 h2 h3
  ul ol li table thead tbody tr th td`.split(/\s+/);
const INTERNAL_URL = /^\s*(#|data:image\/)/i;

/** Whether a CSS value could make the browser fetch a file. A backslash counts, since an escape could hide a URL. */
const couldFetch = (css: string) =>
  /url\((?!\s*(["']\s*)?(#|data:(image|font)\/))|(image-set|image|src)\(|\\/i.test(css);

let purifier: DOMPurify | undefined;

export async function openSvg(resource: Resource, signal: AbortSignal): Promise<Drawing> {
  const [text, loadedPurifier] = await Promise.all([
    textOf(resource, signal),
    purifier ?? createPurifier(),
  ]);
  purifier = loadedPurifier;
  const { root, sheets } = parseSvg(text);
  purifier.sanitize(root, {
    IN_PLACE: true,
    USE_PROFILES: { svg: true, svgFilters: true },
    ADD_TAGS: ['use', ...LABEL_TAGS],
    ADD_ATTR: [
      'dominant-baseline',
      'vector-effect',
      'requiredExtensions',
      'face',
      'colspan',
      'rowspan',
      'border',
      'cellpadding',
    ],
    ADD_URI_SAFE_ATTR: ['requiredExtensions'],
    // An animation would show movement whatever the plant does.
    FORBID_TAGS: ['animateColor', 'animateMotion', 'animateTransform'],
    FORBID_ATTR: ['tabindex', 'src'],
    HTML_INTEGRATION_POINTS: { foreignobject: true },
    // The drawing's ids are isolated in a shadow root, so a part may be named "title" or "body".
    SANITIZE_DOM: false,
  });
  for (const element of [root, ...root.querySelectorAll('*')]) {
    for (const { name, value } of [...element.attributes]) {
      const isExternal =
        name === 'href'
          ? !INTERNAL_URL.test(value)
          : !/^(data-|id$)/.test(name) && couldFetch(value);
      if (isExternal) element.removeAttribute(name);
    }
  }
  const fallbackLabels = 'switch > foreignObject:not([requiredExtensions]) ~ *';
  for (const fallback of root.querySelectorAll(fallbackLabels)) fallback.remove();
  expandClones(root);
  return {
    ...sizeOf(root),
    sheets: sheets.map(toSheet),
    copy: () => applyInlineStyles(document.importNode(root, true)),
  };
}

/** Returns the size of the view box, and adds a view box if there is none, so that the drawing scales. */
function sizeOf(root: SVGSVGElement): { width: number; height: number } {
  const { width, height } = root.viewBox.baseVal ?? {};
  if (width && height) return { width, height };
  const sides = [root.width, root.height].map(({ baseVal }) =>
    baseVal.valueAsString.endsWith('%') ? 0 : baseVal.value,
  );
  if (!sides.every((side) => side > 0))
    throw new Error('the drawing has no size. Add a viewBox to its <svg> element');
  root.setAttribute('viewBox', `0 0 ${sides.join(' ')}`);
  return { width: sides[0]!, height: sides[1]! };
}

function applyInlineStyles(root: SVGSVGElement): SVGSVGElement {
  for (const element of [root, ...root.querySelectorAll<SVGElement>(`[${STYLE_SUBSTITUTE}]`)]) {
    element.style.cssText = element.getAttribute(STYLE_SUBSTITUTE) ?? '';
    element.removeAttribute(STYLE_SUBSTITUTE);
    removeFetchingStyles(element.style);
  }
  return root;
}

function toSheet(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css.replace(/@import[^;]*;?/gi, ''));
  const removeUnsafeRules = (parent: CSSStyleSheet | CSSGroupingRule) => {
    for (const [index, rule] of [...Array.from(parent.cssRules).entries()].reverse()) {
      if (rule instanceof CSSStyleRule) {
        removeFetchingStyles(rule.style);
        rule.selectorText = rule.selectorText.replaceAll(':root', ':host > svg > svg');
      }
      if (rule instanceof CSSStyleRule || rule instanceof CSSConditionRule) removeUnsafeRules(rule);
      else parent.deleteRule(index);
    }
  };
  removeUnsafeRules(sheet);
  return sheet;
}

function removeFetchingStyles(style: CSSStyleDeclaration): void {
  for (const name of Array.from(style))
    if (couldFetch(style.getPropertyValue(name))) style.removeProperty(name);
  // The longhands of a shorthand that holds a variable are empty, so the whole text is checked too.
  if (couldFetch(style.cssText)) style.cssText = '';
}
