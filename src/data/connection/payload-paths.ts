import type { CoreObject } from '../../core/core-object.js';
import { filterById, startsAtRoot, toFilter, toPath } from './path-syntax.js';
import { type Filter, isFilter, type Path } from './path.js';
import type { Settings } from './settings.js';

/** Where in a JSON payload a tag's value, quality and time are. */
export interface PayloadPaths {
  /** The filter that a message must pass to apply to the tag. */
  readonly match: Filter | undefined;
  readonly value: Path | undefined;
  readonly quality: Path | undefined;
  readonly time: Path | undefined;
}

export const isNone = (text: string | undefined): boolean => text?.toLowerCase() === 'none';

/** The path of the id in an item of a list, if the author has given one. */
export const idPathOf = ({ idPath }: Settings): Path | undefined =>
  idPath && !isNone(idPath) ? (toPath(idPath) as Path) : undefined;

/** The id of a tag's item in a list. */
export const itemOf = ({ item, name = '' }: Settings): string => item ?? name;

/** The `match` of a tag or a group, joined with those of the groups and the source around it. */
export function matchOf(objects: readonly CoreObject[]): string | undefined {
  const conditions = objects
    .map(({ props }) => (props as Settings).match)
    .filter((match) => match !== undefined);
  return conditions.length > 1 ? conditions.map((text) => `(${text})`).join(' && ') : conditions[0];
}

/** With `list-path`, each path starts at the tag's item, unless the path starts with `$`. */
export function pathsOf(settings: Settings): PayloadPaths {
  const { listPath, match, path, qualityPath, timePath } = settings;
  const item = listPath
    ? [...(toPath(listPath) as Path), filterById(idPathOf(settings) ?? ['id'], itemOf(settings))]
    : undefined;
  const resolve = (text: string | undefined) => {
    const steps = text ? (toPath(text) as Path) : undefined;
    return steps && item && !startsAtRoot(text!) ? [...item, ...steps] : steps;
  };
  return {
    match: match ? (toFilter(match) as Filter) : undefined,
    value: resolve(path) ?? item,
    quality: isNone(qualityPath) ? undefined : resolve(qualityPath),
    time: resolve(timePath),
  };
}

/** Whether the values in a message, and not only its fields, decide if the message is about the tag. */
export const selectsByValue = ({ match, value }: PayloadPaths): boolean =>
  !!match || !!value?.some(isFilter);
