import { readdirSync, readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import * as library from 'cgi-elements';
import { nodeProperties } from '../../dist/lib/core/node.js';
import { attributeName } from '../../dist/lib/core/property.js';
import { Instrument } from '../../dist/lib/widgets/instrument/instrument.js';
import { kindOf } from './kinds.mjs';
import { describedSchema } from './property-docs.mjs';
import { cssProperties } from './tokens.mjs';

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

const CONTROL_EVENTS = [
  ['input', 'Event', 'The operator is changing it.'],
  ['change', 'Event', 'The operator has committed a value.'],
  ['cgi-command', 'CustomEvent<CommandRecord>', 'A command of it has ended.'],
].map(([name, text, description]) => ({ name, type: { text }, description }));

export const INSTRUMENT_STATES = Object.entries({
  'no-data': 'It has no value.',
  bad: 'Its value is not one that it can show, its source says so, or it is set up wrongly.',
  uncertain: 'Its source doubts the value.',
  stale: 'Nothing new has arrived in time.',
  'over-range': 'The value is above the range.',
  'under-range': 'The value is below the range.',
  warning: 'The value has reached a warning limit, but no alarm limit.',
  alarm: 'The value has reached an alarm limit.',
}).map(([name, description]) => ({ name, description }));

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

function withMeta(declaration) {
  const kind = kindOf(declaration.name);
  const isNode = kind?.prototype instanceof library.SceneNode || kind === library.SceneNode;
  const properties = Object.entries(describedSchema(kind)).sort(
    ([a], [b]) => (a in nodeProperties) - (b in nodeProperties),
  );
  const described = (meta) => ({
    type: { text: typeOf(meta) },
    description: meta.description,
    default: JSON.stringify(meta.default),
  });
  const attributes = properties.map(([name, meta]) => ({
    name: attributeName(name),
    fieldName: isNode ? name : undefined,
    ...described(meta),
  }));
  const fields = properties.map(([name, meta]) => ({ kind: 'field', name, ...described(meta) }));
  const documented = (declaration.members ?? []).filter(
    (member) => member.description && member.privacy !== 'private' && !member.inheritedFrom,
  );
  const isControl = kind?.meta.kind === 'control';
  const isInstrument = kind?.prototype instanceof Instrument;
  const isSeen = declaration.slots?.length || declaration.cssParts?.length;
  return {
    ...declaration,
    description: declaration.description.replace(/\s+/g, ' '),
    superclass: { name: 'HTMLElement' },
    mixins: undefined,
    attributes: [...(declaration.attributes ?? []), ...attributes],
    members: isNode
      ? [...fields, ...documented, ...(isInstrument ? [READING] : []), ...NODE_MEMBERS]
      : documented,
    ...(isInstrument && {
      cssStates: [...INSTRUMENT_STATES, ...(declaration.cssStates ?? [])],
      events: [
        {
          name: 'cgi-error',
          type: { text: 'CustomEvent<Problem>' },
          description: 'A mistake in it.',
        },
      ],
    }),
    ...(isControl &&
      declaration.tagName !== 'cgi-button' && {
        events: [...(declaration.events ?? []), ...CONTROL_EVENTS],
      }),
    cssProperties: isSeen ? cssProperties : undefined,
  };
}

const typeOf = ({ type, values }) =>
  values?.map((value) => `'${value}'`).join(' | ') ?? PROPERTY_TYPES[type] ?? type;
