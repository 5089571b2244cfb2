// All that markup can say: the manifest's elements, joined with the meta that the manifest has no room for.
import { readFileSync } from 'node:fs';
import { behaviorTypes } from 'cgi-elements';
import 'cgi-elements/physics';
import { attributeName } from '../../dist/lib/core/property.js';
import { kindOf, sourceKinds, sourceKindsOf } from './kinds.mjs';

const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
const declarations = modules.flatMap((module) => module.declarations);

/** A schema as attributes. Where there are two names, neither is required. */
const attributesIn = (schema = {}) =>
  Object.entries(schema).flatMap(([property, { alias, ...meta }]) => {
    const name = attributeName(property);
    if (!alias) return { ...meta, name };
    const description = `The same as \`${name}\`.`;
    return [
      { ...meta, name, required: false },
      { ...meta, name: alias, required: false, description },
    ];
  });

function elementOf(declaration) {
  const kinds = [
    kindOf(declaration.name),
    ...sourceKindsOf(declaration.name).map(([, kind]) => kind),
  ];
  const metas = kinds.flatMap((kind) => attributesIn(kind?.meta.properties));
  const attributes = declaration.attributes.map(({ name, description, fieldName }) => {
    const namesakes = metas.filter((meta) => meta.name === name);
    const values = namesakes[0]?.values && [
      ...new Set(namesakes.flatMap((meta) => meta.values ?? [])),
    ];
    // A node's attribute may be set by a behavior, so only the page can tell that it is missing.
    return {
      type: 'string',
      ...namesakes[0],
      values,
      required: false,
      name,
      description,
      fieldName,
    };
  });
  const variants = VARIANTS[declaration.tagName]?.(attributes);
  return { ...declaration, attributes, variants };
}

/** For the elements whose `type` decides on their other attributes. */
const VARIANTS = {
  'cgi-behavior': () =>
    behaviorTypes().map(({ type, description, properties }) => ({
      type,
      description,
      attributes: attributesIn(properties).map((attribute) => ({
        ...attribute,
        fieldName: attribute.name === 'value' ? 'value' : undefined,
      })),
    })),
  'cgi-source': (attributes) =>
    [...sourceKinds].map(([type, kind]) => ({
      type,
      description: `A source of the type \`${type}\`.`,
      attributes: attributesIn(kind.meta.properties).map((meta) => ({
        ...meta,
        required: false,
        description: attributes.find(({ name }) => name === meta.name)?.description,
      })),
    })),
};

export const elements = declarations.map(elementOf);

/** An element's attributes for an editor, which can't make them depend on `type`. */
export function flatAttributes({ attributes, variants }) {
  if (!variants) return attributes;
  const choices = variants.map(({ type, description }) => ({ name: type, description }));
  const all = variants.flatMap((variant) =>
    variant.attributes.map((attribute) => ({ ...attribute, of: variant.type })),
  );
  const added = [...new Set(all.map(({ name }) => name))]
    .filter((name) => !attributes.some((own) => own.name === name))
    .map((name) => {
      const uses = all.filter((use) => use.name === name);
      const values = [...new Set(uses.flatMap((use) => use.values ?? []))];
      return {
        name,
        type: uses.every(({ type }) => type === uses[0].type) ? uses[0].type : 'string',
        values: values.length ? values : undefined,
        description: uses.map(({ of, description }) => `- \`${of}\`: ${description}`).join('\n'),
      };
    });
  return [...attributes.map((own) => (own.name === 'type' ? { ...own, choices } : own)), ...added];
}

export const choicesOf = ({ choices, values, suggestions }) =>
  choices ?? (values ?? suggestions)?.map((name) => ({ name }));

/** One of each name, from a list that elements have, such as `cssProperties`. */
export const allOf = (list) => [
  ...new Map(
    elements.flatMap((element) => element[list] ?? []).map((each) => [each.name, each]),
  ).values(),
];
