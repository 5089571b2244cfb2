import { quote } from '../core/problem.js';

const UNSAFE_ELEMENTS = /^(script|style|base|meta|link|object|embed|iframe|frame|animate|set)$/;
const UNSAFE_ATTRIBUTES = /^(srcdoc|is|(inner|outer)-?html)$/i;

/**
 * Returns the reason why data must not be written to an attribute of an element. Without an
 * attribute, it checks the element's text.
 */
export function unsafeWriteReason(
  element: Pick<Element, 'localName'>,
  attribute = '',
): string | undefined {
  const { localName } = element;
  if (UNSAFE_ELEMENTS.test(localName))
    return `a <${localName}> takes no data, because the browser could run the data as code.`;
  // `online`, `once` and `only` are no event handlers.
  const isHandler = /^on/i.test(attribute) && !/^on(line|ce|ly)?(-|$)/i.test(attribute);
  if (!isHandler && !UNSAFE_ATTRIBUTES.test(attribute)) return undefined;
  return `${quote(attribute)} takes no data, because the browser could run the data as code.`;
}

/**
 * Whether the text is a `javascript:` URL. Browsers ignore spaces and control characters in a URL.
 */
export const isJavaScriptUrl = (text: string): boolean =>
  /^javascript:/i.test(text.replace(/[^!-~]/g, ''));

/**
 * Sets or removes an attribute. If the text is a `javascript:` URL, removes the attribute and
 * returns false.
 */
export function writeAttribute(element: Element, name: string, text: string | undefined): boolean {
  // Our own elements never navigate to a URL, so the text is harmless for them.
  const refused = !!text && !element.localName.startsWith('cgi-') && isJavaScriptUrl(text);
  if (text === undefined || refused) element.removeAttribute(name);
  // A strict Content Security Policy blocks the `style` attribute, but not the CSS object model.
  else if (name === 'style') (element as HTMLElement).style.cssText = text;
  else if (text !== element.getAttribute(name)) element.setAttribute(name, text);
  return !refused;
}
