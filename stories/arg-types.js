import { behaviorTypes } from 'cgi-elements';
import manifest from '../custom-elements.json' with { type: 'json' };

const NUMBER_TYPES = ['number', 'length', 'angle'];

const attributeName = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

const argType = ({ description, type, options, initial, category }) => ({
  description,
  options,
  type: { name: type === 'boolean' ? type : NUMBER_TYPES.includes(type) ? 'number' : 'string' },
  table: {
    category,
    defaultValue: initial === undefined ? undefined : { summary: String(initial) },
  },
});

/** Describes each attribute of an element. */
export function elementArgTypes(tagName) {
  const declarations = manifest.modules.flatMap((module) => module.declarations);
  const { attributes } = declarations.find((each) => each.tagName === tagName);
  return Object.fromEntries(
    attributes.map(({ name, description, type, category, default: initial }) => {
      const options = type.text.match(/'[^']*'/g)?.map((quoted) => quoted.slice(1, -1));
      return [name, argType({ description, type: type.text, options, initial, category })];
    }),
  );
}

export const behaviorMeta = (type) => behaviorTypes().find((meta) => meta.type === type);

/** Describes each attribute of a type of behavior. */
export const behaviorArgTypes = (type) =>
  Object.fromEntries(
    Object.entries(behaviorMeta(type).properties).map(([name, property]) => [
      attributeName(name),
      argType({ ...property, options: property.values, initial: property.default }),
    ]),
  );

/** Arguments with no value, for attributes that a story leaves out but the reader may set. */
export const unset = (names) =>
  Object.fromEntries(names.split(' ').map((name) => [name, undefined]));

/** These name another part of the story, so any other value would only disconnect it. */
const REFERENCES = ['tag', 'target', 'area', 'source', 'screen'];

/** Parameters for a story that has no controls for some of its arguments. */
export const fixed = (...names) => ({ controls: { exclude: [...REFERENCES, ...names] } });

/** The argument types of a story in which a choice has only some of its options. */
export const only = (name, ...options) => ({ [name]: { options } });
