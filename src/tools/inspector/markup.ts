/** What an instrument writes on its own element. */
const METER = /^(role|aria-value(min|max|now|text))$/;

const escape = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');

function isAuthored({ name, value }: Attr, element: Element): boolean {
  if (element.getAttribute('role') !== 'meter' || !element.localName.includes('-')) return true;
  return name === 'aria-label' ? value !== element.getAttribute('label') : !METER.test(name);
}

/** An element as its author would write it, indented. */
export function markupOf(element: Element, indent = ''): string {
  const { localName, childNodes } = element;
  if (!localName.includes('-')) return indent + element.outerHTML;
  const attributes = [...element.attributes]
    .filter((attribute) => isAuthored(attribute, element))
    .map(({ name, value }) => (value ? ` ${name}="${escape(value)}"` : ` ${name}`));
  const [start, end] = [`${indent}<${localName}${attributes.join('')}>`, `</${localName}>`];
  // A repeat makes its other children from its template.
  const template = element.querySelector(':scope > template');
  const children = template && localName === 'cgi-repeat' ? [template] : [...element.children];
  const hasText = [...childNodes].some((node) => node instanceof Text && node.data.trim());
  if (hasText && !template) return start + element.innerHTML + end;
  if (!children.length) return start + end;
  const inner = children.map((child) => markupOf(child, `${indent}  `));
  return [start, ...inner, indent + end].join('\n');
}
