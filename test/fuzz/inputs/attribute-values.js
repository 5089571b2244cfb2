import fc from 'fast-check';
import * as grammars from './grammars.js';
import { extreme, joined, junk, listOf, mutated, number, oneOf, pumped, weighted } from './text.js';

const LONG = 200_000;

const reference = oneOf('#scene', '#box', '#subject', '#timer', '#animation', '#nobody');

/** What an attribute takes, by its name and then its type, since a type of "string" says little. */
const KINDS = [
  [/^d /, grammars.pathData(number)],
  [/^formula /, grammars.formula(oneOf('input'))],
  [/^(\w+-)?path /, grammars.jsonPath],
  [/^(\w+-)?topic /, grammars.topic],
  [/^(\w+-)?tag /, oneOf('n', 'on', 'a/b')],
  [/^(states|cases|options|parameters|items) /, grammars.pairs],
  [/^(fill|stroke|color|level-fill) /, grammars.color],
  [/^easing /, grammars.easing],
  [/^write-template /, grammars.writeTemplate],
  [/^(display-)?unit /, oneOf('bar', 'psi', '°C', 'km/h', 'm^3/h')],
  [/^(keys|\w+-key) /, oneOf('Ctrl+Shift+a, Enter', 'F1 +')],
  [/^propert(y|ies) /, oneOf('x', 'fill', 'stroke-dasharray', 'width', 'hidden', '__proto__')],
  [/^(\w+-)?event /, oneOf('ping', 'click', 'error', 'cgi-ping')],
  [/^font-/, fc.oneof(number, oneOf('bold', '"A b", serif', 'var(--a)'))],
  [/^lang /, oneOf('de', 'de-CH', 'ar-EG-u-nu-arab', 'en_US')],
  [/^(ease|span|keep|stale-after|peak-hold) | (duration|timeout)$/, grammars.duration],
  [/ (stops|numbers|readonly number\[\])$/, grammars.numbers],
  [/ (node|behavior|target)\b/, reference],
  [/ (number|length|angle)$/, weighted([1, number], [3, extreme])],
  [/ boolean$/, oneOf('', 'false', 'true')],
  [/ (value|unknown)$/, fc.oneof(number, oneOf('true', 'Off', '12,5'))],
  [/./, fc.oneof(listOf(oneOf('a', 'Pump', 'idle', '1'), ' ', 3), reference)],
];

/** Values for an attribute: valid, nearly so, extreme, very long, and junk. Null removes it. */
export function valuesFor({ name, type, choices }) {
  const [, kind] = KINDS.find(([pattern]) => pattern.test(`${name} ${type}`));
  const samples = choices?.length ? oneOf(...choices) : kind;
  const takesText = !choices?.length && !/^(number|length|angle|boolean)$/.test(type);
  const values = weighted(
    [8, samples],
    [3, mutated(samples)],
    [takesText ? 5 : 1, pumped(samples, LONG)],
    [1, junk],
  );
  // An address stays on the site that serves the page.
  const isAddress = /^(src|href|url|base|texture|decoders|resource|icon)$/.test(name);
  return fc.option(isAddress ? joined`./${values}` : values, { freq: 20 });
}
