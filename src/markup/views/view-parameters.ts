import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import { attributeName, parseProperty, propertyName, type Schema } from '../../core/property.js';
import { didYouMean } from '../../core/suggest.js';
import { labelOf, translateLabel } from '../../i18n/labels.js';
import type { View, ViewParameters } from '../../nodes/view.js';
import { parsePlaceholders, type TemplateValues } from '../templates/placeholders.js';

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

/**
 * The title of a pop-up: its label with the placeholders filled in, or else its name and parameters.
 * @param values Absent while the view is closed, or has a wrong parameter.
 */
export function titleOf(
  view: View,
  published: Schema,
  values: TemplateValues | undefined,
  outerValues: TemplateValues = new Map(),
): string {
  const { label, name = '' } = view.props;
  const names = [...outerValues.keys(), ...Object.keys(published).map(attributeName)];
  const interpolate = parsePlaceholders(label, names);
  const message = interpolate instanceof Invalid && `label: ${interpolate.reason}`;
  view.setFault('(title)', message ? { code: 'broken-reference', message } : undefined, true);
  if (typeof interpolate === 'function')
    return translateLabel(interpolate(new Map([...outerValues, ...(values ?? [])])) ?? name, view);
  const shown = [...(values?.values() ?? [])].filter((value) => /string|number/.test(typeof value));
  return labelOf(view) || [name, ...shown].join(' ');
}

/** Another library's element may have attributes `opens` and `parameters` of its own. */
export const isForeignElement = ({ localName }: Pick<Element, 'localName'>): boolean =>
  localName.includes('-') && !localName.startsWith('cgi-');
