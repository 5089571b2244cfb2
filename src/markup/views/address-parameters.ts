// Anyone can write a URL, so its parameters are checked against the use that the view's markup makes of them.
import { Invalid, toBoolean } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import {
  attributeName,
  type PropertyMeta,
  propertyName,
  type Schema,
} from '../../core/property.js';
import type { ViewParameters } from '../../nodes/view.js';

/** A placeholder in an attribute. `before` is the attribute's text up to the placeholder. */
interface Use {
  readonly attribute: string;
  readonly before: string;
  readonly formula: string;
}

const TEXT_ATTRIBUTES =
  /^(label|title|alt|text|unit|message|description|confirm|placeholder|aria-.*)$/;
const TAG_ATTRIBUTES = /(^|-)(tag|topic|prefix|metric)$/;
const FILE_ATTRIBUTES =
  /(^|[-:])(src|srcset|href|url|base|poster|action|formaction|texture|decoders|style)$/;
const UP_TO_HOST = /(^\s*|[:("'])\/\/[^/]*$/;

const WORD = /^[\p{L}\p{N}_-]+$/u;
const NAME = /^[\p{L}\p{N}_-]+([ /][\p{L}\p{N}_-]+)*$/u;
const TAG_NAME = /^[\p{L}\p{N}_-]+([ /.:][\p{L}\p{N}_-]+)*$/u;
/** These characters are invisible or reorder text, so that "12" could read as "21". */
const INVISIBLE = /[\p{Cc}\u200b\u2060\ufeff\u202a-\u202e\u2066-\u2069]/u;

const MISNAMES =
  'the value is only shown, and could name another machine. Open the view from an element with "opens", or derive the text from the other parameters.';

const isFreeText = ({ type }: PropertyMeta): boolean => /^(string|text|value|color)$/.test(type);

/** For parameters that the page itself does not offer: returns those to use, and the reason to refuse them, if any. */
export function checkAddressParameters(
  published: Schema,
  given: ViewParameters,
  markup: DocumentFragment | undefined,
): [parameters: ViewParameters, refusal: string | undefined] {
  const allUses = markup ? usesIn(markup) : [];
  const parameters = { ...given };
  const captions: string[] = [];
  for (const [name, text] of Object.entries(given as Record<string, string>)) {
    if (!Object.hasOwn(published, propertyName(name))) continue;
    const meta = published[propertyName(name)]!;
    const uses = allUses.filter(({ formula }) => mentions(formula, name));
    const value = meta.type === 'boolean' ? toBoolean(text) : text;
    const reason = value instanceof Invalid ? value.reason : refusalOf(text, meta, uses);
    if (reason) return [given, `the parameter ${name} in the address: ${reason}`];
    parameters[name] = value;
    if (!uses.length) captions.push(name);
  }
  // In `n=2;title=Pump 1`, the caption would put one pump's name over the controls of another.
  const deciding = Object.entries(published)
    .map(
      ([name, meta]) => [attributeName(name), given[attributeName(name)] ?? meta.default] as const,
    )
    .filter(
      ([name, value]) =>
        value !== undefined && allUses.some(({ formula }) => mentions(formula, name)),
    );
  if (!deciding.length) return [parameters, undefined];
  for (const name of captions) {
    const meta = published[propertyName(name)]!;
    if (isFreeText(meta)) parameters[name] = deciding.map(([, value]) => value).join(' ');
    else if (meta.type !== 'boolean')
      return [given, `the parameter ${name} in the address: ${MISNAMES}`];
  }
  return [parameters, undefined];
}

function refusalOf(text: string, meta: PropertyMeta, uses: readonly Use[]): string | undefined {
  if (meta.type === 'enum') return undefined;
  if (INVISIBLE.test(text)) return 'the value has an invisible character.';
  const fix = 'To allow the value, give the property type="enum" and its values.';
  for (const { attribute, before } of uses) {
    if (UP_TO_HOST.test(before)) return `the value would choose a server. ${fix}`;
    if (isFreeText(meta) && !patternFor(attribute).test(text))
      return `${quote(text)} is not a plain name, as "${attribute}" needs. ${fix}`;
  }
  return undefined;
}

function patternFor(attribute: string): RegExp {
  if (FILE_ATTRIBUTES.test(attribute)) return WORD;
  return TAG_ATTRIBUTES.test(attribute) ? TAG_NAME : NAME;
}

/** A hyphen is a part of a name, or a minus sign. */
const mentions = (formula: string, name: string): boolean =>
  [/[^\w-]+/, /\W+/].some((separator) => formula.split(separator).includes(name));

/** The placeholders that do more than show text, also in nested templates. */
function usesIn(markup: DocumentFragment): Use[] {
  return [...markup.querySelectorAll('*')].flatMap((element) => {
    if (element instanceof HTMLTemplateElement) return usesIn(element.content);
    return [...element.attributes]
      .filter(({ name }) => !TEXT_ATTRIBUTES.test(name))
      .flatMap(({ name, value }) =>
        [...value.matchAll(/\{([^{}]*)\}/g)].map(({ 1: formula, index }) => ({
          attribute: name,
          before: value.slice(0, index),
          formula: formula!,
        })),
      );
  });
}
