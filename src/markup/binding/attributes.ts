import { type Problem, quote } from '../../core/problem.js';
import { attributeName, perSchema, type Schema } from '../../core/property.js';
import { nearest } from '../../core/suggest.js';

/** The property that an attribute names, either exactly or with a likely misspelling. */
export interface AttributeMatch {
  readonly property: string;
  readonly misspelt: boolean;
}

/** Attributes of the platform and of frameworks. They are never reported as misspellings. */
const FOREIGN =
  /^(class|key|ref|is|type|name|tabindex|on.*|_.*|(data|aria|ng|hx|v|x)-.*|.*[:.@].*)$/;

export const isForeign = (attribute: string): boolean =>
  FOREIGN.test(attribute) || attribute in HTMLElement.prototype;

/**
 * The names that other systems use for the limits. Their high-high is our alarm, and not our
 * warning.
 */
const SYNONYMS = new Map([
  ['high-alarm', /^(hh|(hi|high|upper)-?(hi|lim))/],
  ['low-alarm', /^(ll|(lo|low|lower)-?(lo|lim))/],
]);

const propertiesByAttributeOf = perSchema((entries) => {
  const propertiesByAttribute = new Map<string, string>();
  for (const [name, { alias }] of entries) {
    propertiesByAttribute.set(attributeName(name), name);
    if (alias) propertiesByAttribute.set(alias, name);
  }
  return propertiesByAttribute;
});

export function matchAttribute(attribute: string, schema: Schema): AttributeMatch | undefined {
  const propertiesByAttribute = propertiesByAttributeOf(schema);
  const property = propertiesByAttribute.get(attribute);
  if (property) return { property, misspelt: false };
  if (isForeign(attribute)) return undefined;
  const names = [...propertiesByAttribute.keys()];
  const words = attribute.split('-');
  // Such as "maximum" for "max", and "alarm" or "alarm-high" for "high-alarm".
  const isSimilar = (name: string) =>
    /^m(in|ax)$/.test(name)
      ? attribute.startsWith(name)
      : words.every((word) => name.split('-').includes(word));
  const synonym = names.find((name) => SYNONYMS.get(name)?.test(attribute));
  const suggestion = synonym ?? nearest(attribute, names) ?? names.find(isSimilar);
  return suggestion
    ? { property: propertiesByAttribute.get(suggestion)!, misspelt: true }
    : undefined;
}

export const misspelling = (attribute: string, property: string): Problem => ({
  code: 'unknown-attribute',
  message: `Unknown attribute ${quote(attribute)}. Did you mean "${attributeName(property)}"?`,
});
