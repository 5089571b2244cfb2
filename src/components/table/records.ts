import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';

export type DataRecord = Readonly<Record<string, unknown>>;

const isObject = (value: unknown): value is DataRecord => !!value && typeof value === 'object';

/** The value of a field. Dots lead into nested objects, unless a field has the whole name. */
export function fieldOf(record: unknown, name: string): unknown {
  if (isObject(record) && Object.hasOwn(record, name)) return record[name];
  let value = record;
  for (const step of name.split('.'))
    value = isObject(value) && Object.hasOwn(value, step) ? value[step] : undefined;
  return value;
}

/** Strings are matched first, so that the digits inside them are left alone. */
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** A whole number past 2^53, such as a serial number, keeps its digits as text. */
function parseJson(text: string): unknown {
  const asText = (token: string) =>
    /^-?\d{16,}$/.test(token) && !Number.isSafeInteger(+token) ? `"${token}"` : token;
  try {
    const json: unknown = JSON.parse(text);
    return /\d{16}/.test(text) ? JSON.parse(text.replace(STRING_OR_NUMBER, asText)) : json;
  } catch {
    return new Invalid(`${quote(text)} is not JSON. Give a list such as [{"id": 1}].`);
  }
}

/** Reads a list of records from an array, from an object that holds one, or from the JSON text of either. */
export function toRecords(data: unknown, listField: string | undefined): DataRecord[] | Invalid {
  const json = typeof data === 'string' ? parseJson(data) : data;
  const list = json instanceof Invalid ? json : listIn(json, listField);
  if (list instanceof Invalid) return list;
  return Array.from(list, (item) => (isObject(item) ? item : { value: item }));
}

function listIn(json: unknown, listField: string | undefined): readonly unknown[] | Invalid {
  const found = listField ? fieldOf(json, listField) : json;
  if (Array.isArray(found)) return found as unknown[];
  const fields = isObject(json) ? Object.keys(json) : [];
  const lists = fields.filter((field) => Array.isArray(fieldOf(json, field)));
  if (!listField && lists.length === 1) return fieldOf(json, lists[0]!) as unknown[];
  if (lists.length) return new Invalid(`set list-field to one of the lists: ${lists.join(', ')}.`);
  return new Invalid(`${quote(json)} holds no list. Give a list such as [{"id": 1}].`);
}
