// The types of markup that all frameworks share.
import { allOf, elements } from './vocabulary.mjs';

const TYPES = {
  number: 'Numeric',
  length: 'Numeric | `${number}px`',
  angle: 'Numeric | `${number}deg`',
  duration: 'Duration',
  timeout: "Duration | 'never'",
  numbers: 'string | number | readonly number[]',
  stops: 'string | readonly number[] | readonly string[]',
  boolean: 'Flag',
  text: 'string | number',
};

/** Elements and frameworks own these second names, so only the first is offered. */
const isOwned = ({ name }) => /^(prefix|on-.*)$/.test(name);

export const offered = (attributes) => attributes.filter((attribute) => !isOwned(attribute));

function typeOf({ name, type, values, fieldName }) {
  if (values) return values.map((value) => `'${value}'`).join(' | ');
  // The platform's own property takes the text "false" for true.
  if (name === 'hidden') return "boolean | ''";
  if (type !== 'value') return TYPES[type] ?? 'string';
  if (name === 'checked') return 'Flag';
  // With no property to take it, React would write true as "" and drop false.
  return fieldName ? 'unknown' : 'string | number';
}

const comment = (text = '') => `/** ${text.replaceAll('*/', '*\\/')} */`;
const block = (lines) => `{\n${lines.join('\n').replace(/^(?=.)/gm, '  ')}\n}`;

const member = (attribute, name = attribute.name) =>
  `${comment(attribute.description)}\n'${name}'${
    attribute.required ? `: ${typeOf(attribute)}` : `?: ${typeOf(attribute)} | null | undefined`
  };`;

const members = (attributes) => block(offered(attributes).map((attribute) => member(attribute)));

const variantsOf = (tagName) =>
  block(
    elements
      .find((element) => element.tagName === tagName)
      .variants.map(
        ({ type, description, attributes }) =>
          `${comment(description)}\n'${type}': ${members(attributes)};`,
      ),
  );

const BY_TYPE = { 'cgi-behavior': 'BehaviorAttributes', 'cgi-source': 'SourceAttributes' };

const attributes = elements.map(
  ({ tagName, description, attributes }) =>
    `${comment(description)}\n'${tagName}': ${
      tagName in BY_TYPE ? `ByType<${BY_TYPE[tagName]}>` : members(attributes)
    };`,
);

const properties = elements.map(({ tagName, attributes }) => {
  const renamed = attributes.filter(({ name, fieldName }) => fieldName && fieldName !== name);
  const lines = renamed.map((attribute) => member(attribute, attribute.fieldName));
  if (tagName === 'cgi-source')
    lines.push("credentials?: HTMLElementTagNameMap['cgi-source']['credentials'];");
  return `'${tagName}': ${block(lines)};`;
});

const events = allOf('events')
  .filter(({ name }) => name.startsWith('cgi-'))
  .map(({ name }) => {
    const all = elements.flatMap(({ events = [] }) => events.filter((each) => each.name === name));
    return `'${name}': ${[...new Set(all.map(({ type }) => type.text))].join(' | ')};`;
  });

export const markupTypes = `import type {
  Alarm, CommandRecord, LinkStatus, PointerDetail, Problem, SceneDomEvent, SceneNode, Value,
} from '../lib/entries/index.js';
import type { VideoState } from '../lib/nodes/video.js';

export type Numeric = number | \`\${number}\`;
export type Duration = Numeric | \`\${number}\${'ms' | 's' | 'min' | 'h'}\`;
export type Flag = boolean | '' | 'true' | 'false';

/** The attributes of each type of behavior. Add your own types to it. */
export interface BehaviorAttributes ${variantsOf('cgi-behavior')}

/** The attributes of each type of source. Add your own types to it. */
export interface SourceAttributes ${variantsOf('cgi-source')}

type ByType<Types> = { [Type in keyof Types]: { type: Type } & Types[Type] }[keyof Types];

/** The attributes of each element. */
export interface ElementAttributes ${block(attributes)}

/** The properties of each element that have no attribute of just that name. */
export interface ElementProperties ${block(properties)}

/** The built-in events. Most bubble, so any element may listen for them. */
export interface ElementEvents ${block(events)}

export type TagName = keyof ElementAttributes;

/** Listeners as \`oncgi-NAME\`, also for events of your own. */
export type Listeners = {
  [Name in keyof ElementEvents as \`on\${Name}\`]?: (event: ElementEvents[Name]) => void;
} & { [name: \`oncgi-\${string}\`]: ((event: any) => void) | undefined };

/** A framework's own HTML attributes, with an element's in place of any namesakes. */
export type Props<Html, Own> = Own extends unknown ? Own & Omit<Html, keyof Own> : never;
`;
