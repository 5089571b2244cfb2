import { quote } from '../core/problem.js';

const ACTIVE_ELEMENTS = /^(script|style|base|meta|link|object|embed|iframe|frame|animate|set)$/;
const ACTIVE_ATTRIBUTES = /^(srcdoc|is|(inner|outer)-?html)$/i;

/** Says why data may not be written to an attribute, or with none named to the text, of an element. */
export function writeRefusal(
  element: Pick<Element, 'localName'>,
  attribute = '',
): string | undefined {
  const { localName } = element;
  if (ACTIVE_ELEMENTS.test(localName)) return `a <${localName}> takes no data, which it could run.`;
  const isHandler = /^on/i.test(attribute) && !/^on(line|ce|ly)?(-|$)/i.test(attribute);
  if (!isHandler && !ACTIVE_ATTRIBUTES.test(attribute)) return undefined;
  return `${quote(attribute)} takes no data, which it could run.`;
}

/** Browsers skip spaces and control characters in an address. */
export const isScriptAddress = (text: string): boolean =>
  /^javascript:/i.test(text.replace(/[^!-~]/g, ''));

/** Sets or removes an attribute. Returns false, and removes it, if the text is a script's address. */
export function writeAttribute(element: Element, name: string, text: string | undefined): boolean {
  // Our own elements follow no link, so for them it is only text.
  const refused = !!text && !element.localName.startsWith('cgi-') && isScriptAddress(text);
  if (text === undefined || refused) element.removeAttribute(name);
  // A strict policy blocks the attribute, but not the object model.
  else if (name === 'style') (element as HTMLElement).style.cssText = text;
  else if (text !== element.getAttribute(name)) element.setAttribute(name, text);
  return !refused;
}
