import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import { attributeName, parseProperty, propertyName, type Schema } from '../../core/property.js';
import { didYouMean } from '../../core/suggest.js';
import type { ViewParameters } from '../../nodes/view.js';

/**
 * Converts a view's parameters to the values of its placeholders, and returns an error message if a
 * parameter is wrong.
 */
export function readParameters(
  published: Schema,
  parameters: ViewParameters | undefined,
  loadsContent: boolean,
): [values: Map<string, unknown>, mistake: string | undefined] {
  const entries = Object.entries(parameters ?? {}).map(
    ([name, value]) => [propertyName(name), value] as const,
  );
  const values = new Map<string, unknown>();
  let message: string | undefined;
  for (const [name, meta] of Object.entries(parameters ? published : {})) {
    const value = parseProperty(meta, entries.find(([key]) => key === name)?.[1] ?? meta.default);
    if (value instanceof Invalid) message = `the parameter ${attributeName(name)}: ${value.reason}`;
    if (value === undefined && meta.required)
      message = `the view needs the parameter "${attributeName(name)}".`;
    values.set(attributeName(name), value);
  }
  if (values.size && !loadsContent) {
    message =
      "only a <template> can use the view's parameters. Put the view's content in a <template>.";
  }
  const [unknownName] = entries.find(([name]) => !Object.hasOwn(published, name)) ?? [];
  if (unknownName) {
    const hint = didYouMean(unknownName, values.keys()) || ' Publish it with a <cgi-property>.';
    message = `the view has no parameter ${quote(attributeName(unknownName))}.${hint}`;
  }
  return [values, message];
}
