import { readdirSync, readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import * as library from 'cgi-elements';
import { nodeProperties } from '../../dist/lib/core/node.js';
import { attributeName } from '../../dist/lib/core/property.js';
import { Instrument } from '../../dist/lib/kit/instrument/instrument.js';
import { StateInstrument } from '../../dist/lib/kit/state/state-instrument.js';
import * as events from './events.mjs';
import { kindOf, sourceKindsOf } from './kinds.mjs';
import { describedSchema } from './property-docs.mjs';
import * as states from './states.mjs';
import { cssProperties, penProperties, signProperties } from './tokens.mjs';

const PROPERTY_TYPES = {
  length: 'number',
  angle: 'number',
  duration: 'number',
  timeout: 'number',
  numbers: 'readonly number[]',
  text: 'string',
  color: 'string',
  value: 'unknown',
};

const NODE_MEMBERS = [
  { kind: 'field', name: 'node', readonly: true, description: 'The core object, up to date.' },
  {
    kind: 'method',
    name: 'dispatch',
    description: 'Sends an event to behaviors and page listeners, at once.',
    parameters: [
      { name: 'name', type: { text: 'string' } },
      { name: 'options', optional: true, type: { text: 'DispatchOptions' } },
    ],
    return: { type: { text: 'DispatchResult' } },
  },
];

export const READING = {
  kind: 'field',
  name: 'reading',
  readonly: true,
  description: 'The reading that it shows.',
};

/** The custom elements manifest. JSDoc gives each element's prose, and its meta the attributes. */
export function createManifest() {
  const sources = readdirSync('src', { recursive: true })
    .map((path) => `src/${path.replaceAll('\\', '/')}`)
    .filter((path) => /-elements?\.ts$/.test(path))
    .sort()
    .map((path) =>
      ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true),
    );
  const { schemaVersion, modules } = create({ modules: sources });
  return {
    schemaVersion,
    modules: modules.map(publishedModule).filter(({ declarations }) => declarations.length),
  };
}

function publishedModule({ kind, path: source, declarations: all }) {
  const path = source.replace(/^src\/(.*)\.ts$/, 'dist/lib/$1.js');
  const declarations = all.filter(({ tagName }) => tagName).map(withMeta);
  const exports = declarations.flatMap(({ name, tagName }) => [
    { kind: 'js', name, declaration: { name, module: path } },
    { kind: 'custom-element-definition', name: tagName, declaration: { name, module: path } },
  ]);
  return { kind, path, declarations, exports };
}

const described = (meta) => ({
  type: { text: typeOf(meta) },
  description: meta.description,
  default: JSON.stringify(meta.default),
});

/** Joins the lists that apply. Of entries with one name, the first counts. */
function merged(...lists) {
  const all = lists.flatMap((list) => list || []);
  const unique = all.filter((entry) => entry === all.find(({ name }) => name === entry.name));
  return unique.length ? unique : undefined;
}

function attributesOf(properties, hasField) {
  const aliases = properties.filter(([, { alias }]) => alias);
  return [
    ...properties.map(([name, meta]) => ({
      name: attributeName(name),
      fieldName: hasField(name) ? name : undefined,
      category: library.categoryOf(name, meta),
      ...described(meta),
    })),
    ...aliases.map(([name, meta]) => ({
      name: meta.alias,
      category: library.categoryOf(name, meta),
      ...described({ ...meta, description: `The same as \`${attributeName(name)}\`.` }),
    })),
  ];
}

/** The attributes that it has only with some types of source, each saying which. */
function sourceAttributesOf(className) {
  const all = sourceKindsOf(className).flatMap(([type, kind]) =>
    attributesOf(Object.entries(describedSchema(kind)), () => false).map((attribute) => ({
      type,
      attribute,
    })),
  );
  return all.map(({ attribute }) => {
    const namesakes = all.filter((other) => other.attribute.name === attribute.name);
    const meanings = [...new Set(namesakes.map((other) => other.attribute.description))];
    const said = meanings.map((meaning) => {
      const types = namesakes.filter((other) => other.attribute.description === meaning);
      return `With ${types.map(({ type }) => `\`${type}\``).join(', ')}: ${meaning}`;
    });
    return { ...attribute, description: said.join(' ') };
  });
}

/** An attribute that only JSDoc describes has no meta. */
const withCategory = (attribute) => ({
  ...attribute,
  category: attribute.category ?? library.categoryOf(attribute.name, { type: 'string' }),
});

function withMeta(declaration) {
  const { name: className, tagName } = declaration;
  const kind = kindOf(className);
  const isNode = kind?.prototype instanceof library.SceneNode || kind === library.SceneNode;
  const isControl = kind?.meta.kind === 'control';
  const isPanel = library[className]?.prototype instanceof library.PanelElement;
  const isInstrument = kind?.prototype instanceof Instrument;
  const hasLooks = kind?.prototype instanceof StateInstrument;
  const isSeen = isNode || declaration.slots?.length || declaration.cssParts?.length;
  const isStaged = isInstrument
    ? !(library[className].prototype instanceof library.HtmlInstrumentElement)
    : tagName === 'cgi-video';
  const properties = Object.entries(describedSchema(kind)).sort(
    ([a], [b]) => (a in nodeProperties) - (b in nodeProperties),
  );
  const fields = properties.map(([name, meta]) => ({ kind: 'field', name, ...described(meta) }));
  const documented = (declaration.members ?? []).filter(
    (member) =>
      member.description && !/^(private|protected)$/.test(member.privacy) && !member.inheritedFrom,
  );
  const hasField = (name) => isNode || isPanel || documented.some((member) => member.name === name);
  const attributes = merged(
    declaration.attributes,
    attributesOf(properties, hasField),
    sourceAttributesOf(className),
  );
  const loads = isNode && attributes.some(({ name }) => name === 'src');
  return {
    ...declaration,
    description: declaration.description.replace(/\s+/g, ' '),
    superclass: { name: 'HTMLElement' },
    mixins: undefined,
    attributes: (attributes ?? []).map(withCategory),
    members: isNode
      ? [...fields, ...documented, ...(isInstrument ? [READING] : []), ...NODE_MEMBERS]
      : [...(isPanel ? fields : []), ...documented],
    events: merged(
      declaration.events,
      kind && [events.ERROR_EVENT],
      loads && [events.RESOURCE_EVENT],
      isControl && tagName !== 'cgi-button' && events.VALUE_EVENTS,
      isControl ? events.CONTROL_EVENTS : isNode && events.INPUT_EVENTS,
      isNode && events.BEHAVIOR_EVENTS,
    ),
    cssStates: merged(
      declaration.cssStates,
      isInstrument && states.INSTRUMENT_STATES,
      hasLooks && states.LOOK_STATES,
      isStaged && states.STAGE_STATES,
      isControl && states.CONTROL_STATES,
    ),
    cssProperties: merged(
      isSeen && cssProperties,
      hasLooks && signProperties,
      /^cgi-(trend|pen|chart|series)$/.test(tagName) && penProperties,
    ),
  };
}

const typeOf = ({ type, values }) =>
  values?.map((value) => `'${value}'`).join(' | ') ?? PROPERTY_TYPES[type] ?? type;
