// JetBrains' web-types.
import { readFileSync } from 'node:fs';
import { allOf, choicesOf, elements, flatAttributes } from './vocabulary.mjs';

const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));

const named = (entries = []) => entries.map(({ name, description }) => ({ name, description }));

function attributeOf(attribute) {
  const { name, description, type } = attribute;
  const choices = choicesOf(attribute);
  if (type === 'boolean') return { name, description, value: { type: 'boolean', required: false } };
  if (!choices) return { name, description };
  // With the type `enum`, the editor would mark a value that is not among the suggestions.
  const value = { kind: 'plain', type: attribute.suggestions ? ['enum', 'string'] : 'enum' };
  return { name, description, value, values: choices };
}

export const webTypes = {
  $schema: 'https://raw.githubusercontent.com/JetBrains/web-types/master/schema/web-types.json',
  name,
  version,
  'js-types-syntax': 'typescript',
  'description-markup': 'markdown',
  contributions: {
    html: {
      elements: elements.map((element) => ({
        name: element.tagName,
        description: element.description,
        attributes: flatAttributes(element).map(attributeOf),
        slots: named(element.slots),
        js: {
          properties: named(element.members.filter(({ kind }) => kind === 'field')),
          events: named(element.events),
        },
        css: { parts: named(element.cssParts) },
      })),
    },
    css: { properties: named(allOf('cssProperties')) },
  },
};
