import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';

export type Path = readonly string[];

const STEP = /(?:^|\.)([^.[\]]+)|\.?\[(?:(\d+)|"([^"]*)"|'([^']*)')\]/gy;

/** Reads `motor.speed`, `phases[0].volts` or `["a.b"]`, with or without `$.` in front. */
export function toPath(text: string): Path | Invalid {
  const rest = text.replace(/^\$(?=[.[])/, '');
  const steps = [...rest.matchAll(STEP)];
  if (steps.map(([whole]) => whole).join('') === rest) {
    return steps.map(([, name, index, double, single]) => (name ?? index ?? double ?? single)!);
  }
  return new Invalid(
    `${quote(text)} is not a path. Write one like motor.speed or phases[0].volts.`,
  );
}

/** A path as an author writes it. */
export const pathText = (path: Path): string =>
  path
    .map((step) =>
      /^\d+$/.test(step) ? `[${step}]` : /[.[\]]/.test(step) ? `['${step}']` : `.${step}`,
    )
    .join('')
    .replace(/^\./, '');

/** What lies at a path. It is `undefined` if the message is silent about that. */
export function follow(json: unknown, path: Path): unknown {
  let value = json;
  for (const step of path) {
    if (value === null || value instanceof Invalid) return value;
    if (typeof value !== 'object')
      return new Invalid(`${quote(value)} has no field ${quote(step)}.`);
    if (!Object.hasOwn(value, step)) return undefined;
    value = (value as Record<string, unknown>)[step];
  }
  return value;
}
