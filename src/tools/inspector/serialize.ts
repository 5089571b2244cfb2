import { nestingBoundaries } from '../../markup/binding/binding-map.js';
import { TemplateInstance } from '../../markup/templates/template-instance.js';

/** The attributes that an instrument writes on its own element. */
const GENERATED_ATTRIBUTES = /^(role|aria-value(min|max|now|text))$/;

const escape = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');

function isAuthored({ name, value }: Attr, element: Element): boolean {
  if (element.getAttribute('role') !== 'meter' || !element.localName.includes('-')) return true;
  return name === 'aria-label'
    ? value !== element.getAttribute('label')
    : !GENERATED_ATTRIBUTES.test(name);
}

/** Whether a child was made from a template or a file, or as a row of a list. */
const isCopy = (child: ChildNode): boolean =>
  TemplateInstance.around(child) !== TemplateInstance.around(child.parentNode!) ||
  nestingBoundaries.has(child as Element);

/**
 * The indented markup of an element, without the attributes and children that the library has
 * added.
 */
export function serialize(element: Element, indent = ''): string {
  const { localName } = element;
  if (!localName.includes('-')) return indent + element.outerHTML;
  const attributes = [...element.attributes]
    .filter((attribute) => isAuthored(attribute, element))
    .map(({ name, value }) => (value ? ` ${name}="${escape(value)}"` : ` ${name}`));
  const start = `${indent}<${localName}${attributes.join('')}>`;
  const end = `</${localName}>`;
  const children = [...element.children].filter((child) => !isCopy(child));
  const hasText = [...element.childNodes].some(
    (node) => node instanceof Text && node.data.trim() && !isCopy(node),
  );
  if (hasText && children.length === element.childElementCount)
    return start + element.innerHTML + end;
  if (!children.length) return start + end;
  const inner = children.map((child) => serialize(child, `${indent}  `));
  return [start, ...inner, indent + end].join('\n');
}
