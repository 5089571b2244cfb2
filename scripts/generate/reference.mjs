import * as library from 'cgi-elements';
import 'cgi-elements/physics';
import { attributeName } from '../../dist/lib/core/property.js';
import { Instrument } from '../../dist/lib/kit/instrument/instrument.js';
import { StateInstrument } from '../../dist/lib/kit/state/state-instrument.js';
import { definedElements } from '../../dist/lib/markup/define.js';
import * as sharedEvents from './events.mjs';
import { exportsOf } from './exports.mjs';
import { kindOf, sourceKinds } from './kinds.mjs';
import { READING } from './manifest.mjs';
import { PHRASES } from './phrases.mjs';
import { describedSchema } from './property-docs.mjs';
import * as sharedStates from './states.mjs';
import { colorTokens } from './tokens.mjs';

export const code = (text) => `\`${text}\``;
const row = (cells) => `| ${cells.join(' | ')} |`;
export const table = (headings, rows) =>
  rows.length ? [headings, headings.map(() => '---'), ...rows].map(row).join('\n') : '';
export const page = (title, ...blocks) =>
  [`# ${title}`, '<!-- Written by `npm run generate`. Change the source, not this page. -->']
    .concat(blocks.flat(Infinity).filter(Boolean))
    .join('\n\n') + '\n';

const KINDS = {
  target: '`#id`',
  stops: 'numbers or colours',
  value: 'any',
  node: '`#id` of a node',
  behavior: '`#id` of a behavior',
};

function defaultOf({ required, type, default: value }) {
  if (required) return 'required';
  if (value === undefined || value === '') return '';
  return code(
    /duration|timeout/.test(type) ? (value % 1000 ? `${value}ms` : `${value / 1000}s`) : value,
  );
}

/** A table of the properties in a schema, apart from those that it has from another. */
const attributes = (schema = {}, inherited = {}) =>
  table(
    ['attribute', 'takes', 'default', 'meaning'],
    Object.entries(schema)
      .filter(([name, meta]) => inherited[name]?.description !== meta.description)
      .map(([name, meta]) => [
        [attributeName(name), meta.alias ?? []].flat().map(code).join(' or '),
        meta.values?.map(code).join(', ') ?? KINDS[meta.type] ?? meta.type,
        defaultOf(meta),
        meta.description,
      ]),
  );

const listing = (heading, entries = []) =>
  table(
    [heading, 'meaning'],
    entries.map(({ name, description }) => [code(name), description]),
  );

const SHARED = new Set([sharedEvents, sharedStates].flatMap(Object.values).flat());
// Few elements load a file, so each says so.
SHARED.delete(sharedEvents.RESOURCE_EVENT);
const unshared = (entries = []) => entries.filter((entry) => !SHARED.has(entry));

/** Each type, with what it adds to the one that it is most like. */
export function sourcesPage() {
  const plain = kindOf('SourceElement');
  const section = (title, introduction, kind, base) => {
    const added = (own, inherited) => {
      const known = describedSchema(inherited);
      return Object.entries(describedSchema(own)).filter(
        ([name, meta]) => known[name]?.description !== meta.description,
      );
    };
    const places = {
      source: added(kind, base),
      group: added(kind.Group, base.Group),
      tag: added(kind.Tag, base.Tag),
    };
    const tables = new Map();
    for (const [name, meta] of Object.values(places).flat()) {
      const where = Object.keys(places).filter((place) => new Map(places[place]).has(name));
      const heading = `On a ${where.join(' or a ')}:`;
      tables.set(heading, { ...tables.get(heading), [name]: meta });
    }
    return [
      `## ${title}`,
      introduction,
      [...tables].map(([heading, schema]) => [heading, attributes(schema)]),
    ];
  };
  const [mqtt, socket] = [sourceKinds.get('mqtt'), sourceKinds.get('websocket')];
  return page(
    'Sources',
    'What each type of source adds to the attributes of [`<cgi-source>`](elements.md#cgi-source), [`<cgi-tag-group>`](elements.md#cgi-tag-group) and [`<cgi-tag>`](elements.md#cgi-tag). What a tag does not say, it takes from its group or its source.',
    section('`mqtt`, `websocket` and `sse`', 'Types of your own take these too.', socket, plain),
    section('`mqtt` alone', '', mqtt, socket),
    ['sparkplug', 'simulator'].map((type) => section(code(type), '', sourceKinds.get(type), plain)),
  );
}

export function elementsPage({ modules }) {
  const common = describedSchema(library.SceneNode);
  const ofControls = describedSchema(Object.getPrototypeOf(kindOf('ButtonElement')));
  const [ofInstruments, ofStates] = [Instrument, StateInstrument].map(describedSchema);
  const sharedBy = (kind) =>
    kind?.meta.kind === 'control'
      ? ofControls
      : kind?.prototype instanceof StateInstrument
        ? ofStates
        : kind?.prototype instanceof Instrument
          ? ofInstruments
          : common;
  const elements = modules.flatMap(({ declarations }) => declarations);
  return page(
    'Elements',
    '[Writing markup](../markup.md) says how each kind of value is written.',
    '## Every node',
    'Groups, shapes and instruments take these. Each attribute of a node is also a property of its element, in camel case.',
    attributes(common),
    '## Every instrument',
    '[Instruments](../instruments.md) also take these, and have the property `reading`.',
    attributes(ofInstruments, common),
    listing('CSS state', [...sharedStates.INSTRUMENT_STATES, ...sharedStates.STAGE_STATES]),
    '## Every lamp and symbol',
    '[Lamps and process symbols](../symbols.md) are instruments, and also take these.',
    attributes(ofStates, ofInstruments),
    '## Every control',
    '[Controls](../controls.md) also take these. A button has no events for input and change.',
    attributes(ofControls, common),
    listing('CSS state', sharedStates.CONTROL_STATES),
    listing('event', [...sharedEvents.VALUE_EVENTS, ...sharedEvents.CONTROL_EVENTS]),
    elements
      .sort((a, b) => (a.tagName < b.tagName ? -1 : 1))
      .map(({ name, tagName, description, members, cssStates, cssParts, events }) => {
        const schema = describedSchema(kindOf(name));
        const own = members.filter((member) => !(member.name in schema) && member !== READING);
        return [
          `## ${code(`<${tagName}>`)}`,
          description,
          attributes(schema, sharedBy(kindOf(name))),
          listing(
            'property',
            own.filter((member) => !schema.opacity || !/^(node|dispatch)$/.test(member.name)),
          ),
          listing('CSS state', unshared(cssStates)),
          listing('CSS part', cssParts),
          listing(
            'event',
            unshared(events).filter((event) => event.name !== 'cgi-error'),
          ),
          tagName === 'cgi-source' && '[Sources](sources.md) lists what each type adds.',
          tagName === 'cgi-behavior' && '[Behaviors](behaviors.md) lists the types.',
        ];
      }),
  );
}

export function behaviorsPage() {
  const types = library.behaviorTypes();
  const typeNamed = (name) => types.find((meta) => meta.name === name).type;
  const naming = (verb, names) => names.length && `${verb} ${names.map(code).join(' or ')}.`;
  return page(
    'Behaviors',
    'Each is written `<cgi-behavior type="…">`. [Behaviors](../behaviors.md) says how they combine.',
    [...new Set(types.map(({ category }) => category))]
      .sort()
      .reverse()
      .map((category) => [
        `## ${category}`,
        types
          .filter((meta) => meta.category === category)
          .map(({ type, description, roles, dimension, properties, suits, parents, outputs }) => [
            `### ${code(type)}`,
            [
              description,
              `Role: ${roles.join(' or ')}.`,
              dimension !== 'both' && `For ${dimension.toUpperCase()} nodes only.`,
              naming('Goes in', parents.map(typeNamed)),
              naming('Suits', suits),
              naming('Sends', outputs),
            ]
              .filter(Boolean)
              .join(' '),
            attributes(properties),
          ]),
      ]),
  );
}

export const tokensPage = () =>
  page(
    'Colour tokens',
    'Set these in CSS on any element, and they apply from there down. See [Themes](../styling.md).',
    table(
      ['token', 'light', 'dark', 'night', 'used for'],
      colorTokens.map(({ name, light, dark, night, description }) => [
        ...[name, light, dark, night].map(code),
        description,
      ]),
    ),
  );

export const wordsPage = () =>
  page(
    'Built-in words',
    'Every phrase that the library shows or reads out to an operator. See [Languages](../languages.md).',
    Object.entries(PHRASES).map(([heading, phrases]) => [
      `## ${heading}`,
      `\`\`\`json\n${JSON.stringify(Object.fromEntries(phrases.map((phrase) => [phrase, phrase])), null, 2)}\n\`\`\``,
    ]),
  );

export function exportsPage() {
  const inCore = new Set(exportsOf('core').map(({ name }) => name));
  const registered = new Set(definedElements.values());
  const all = exportsOf('index').filter(
    ({ name }) => !registered.has(library[name]) && !/^[A-Z]\w*Behavior$/.test(name),
  );
  const rows = all
    .filter(({ isType }) => !isType)
    .map(({ name, summary, parameters }) => {
      if (!summary) throw new Error(`The export ${name} needs a JSDoc comment.`);
      return [
        code(parameters === undefined ? name : `${name}(${parameters})`),
        summary,
        inCore.has(name) ? 'yes' : '',
      ];
    });
  const types = all.filter(({ isType }) => isType).map(({ name }) => code(name));
  return page(
    'Exports',
    'What `cgi-elements` and `dist/cgi.js` export. Each element also has a class, such as `GaugeElement`, and each behavior one, such as `MapBehavior`.',
    table(['name', 'meaning', 'in `cgi-elements/core`'], rows),
    '## Types',
    `${types.join(', ')}.`,
  );
}
