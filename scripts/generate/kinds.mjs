import * as library from 'cgi-elements';
import { sources } from '../../dist/lib/data/tags/source.js';

const kinds = new Map(Object.entries(library).map(([name, { kind }]) => [name, kind]));

/** The core class behind an element's class, by the name of that. */
export const kindOf = (name) => kinds.get(name);

export const sourceKinds = sources.entries;

const IN_A_SOURCE = {
  SourceElement: (source) => source,
  TagGroupElement: (source) => source.Group,
  TagElement: (source) => source.Tag,
};

/** The classes that take its place, as `[type, kind]`, for each type of source. */
export const sourceKindsOf = (name) =>
  name in IN_A_SOURCE
    ? [...sourceKinds].map(([type, source]) => [type, IN_A_SOURCE[name](source)])
    : [];
