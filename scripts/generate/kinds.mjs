import * as library from 'cgi-elements';
import { Lazy } from '../../dist/lib/core/lazy.js';
import { sources } from '../../dist/lib/data/source.js';

const loaded = async ([name, kind]) => [name, kind instanceof Lazy ? await kind.load() : kind];
const loadAll = async (entries) => new Map(await Promise.all(entries.map(loaded)));

const kinds = await loadAll(Object.entries(library).map(([name, { kind }]) => [name, kind]));

/** The core class behind an element's class, by the name of that. */
export const kindOf = (name) => kinds.get(name);

export const sourceKinds = await loadAll([...sources.entries]);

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
