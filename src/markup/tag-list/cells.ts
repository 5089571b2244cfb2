import { Invalid, toBoolean } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import type { Column } from './columns.js';
import type { CsvRecord } from './records.js';

export type DecimalMark = '.' | ',';

/** The data types of IEC 61131-3, OPC UA and common gateways. */
const PLC_TYPES = [
  [/^(bool|bit|digital|discrete)$/i, 'boolean'],
  [
    /^(u?[sdl]?int(eger)?\d*|l?real|s?byte|[dlq]?word|float\d*|double|u?short|u?l?long|analog)$/i,
    'number',
  ],
  [/^(w?string(\s*[[(]\d+[\])])?|text)$/i, 'string'],
] as const;

/** 1.234 and 1,234 are a thousand in one country, and a fraction in another. */
const EITHER_WAY = /^[+−-]?[1-9]\d{0,2}([.,])\d{3}(?=\s*[a-z]*$)/i;
const MANY_GROUPS = /^[+−-]?[1-9]\d{0,2}([.,])\d{3}(\1\d{3})+$/;
const DECIMAL_COMMA = /,(\d{1,2}|\d{4,})$|^[+−-]?0,|\.\d{3},\d/;
const DECIMAL_POINT = /\.(\d{1,2}|\d{4,})$|^[+−-]?0\.|,\d{3}\.\d/;
const DASHES = /^[–—-]+$/;

const holdsNumbers = ({ meta }: Column): boolean => /^(number|duration|timeout)$/.test(meta.type);

export interface NumberStyle {
  readonly mark: DecimalMark | undefined;
  /** True if the other mark is known to separate thousands. */
  readonly hasGroups: boolean;
}

/**
 * A number with both marks, such as 1.234,5, shows how the list writes thousands. And where the comma is the
 * decimal mark, spreadsheets separate cells with something else. Neither counts if another number disagrees.
 */
export function numberStyleOf(
  rows: readonly CsvRecord[],
  columns: readonly (Column | undefined)[],
  separator: string,
): NumberStyle {
  const isNumeric = columns.map((column) => !!column && holdsNumbers(column));
  const numbers = rows.flatMap(({ cells }) => cells.filter((_, index) => isNumeric[index]));
  const has = (form: RegExp) => numbers.some((number) => form.test(number));
  if (has(/\.\d{3},\d/) && !has(DECIMAL_POINT)) return { mark: ',', hasGroups: true };
  if (has(DECIMAL_COMMA)) return { mark: undefined, hasGroups: false };
  const hasGroups = has(/,\d{3}\.\d/);
  return { mark: hasGroups || separator === ',' ? '.' : undefined, hasGroups };
}

/** People type a dash where a row has no limit or priority. In a column of text, a dash is text. */
export const isBlank = (cell: string, column?: Column): boolean =>
  !cell ||
  (DASHES.test(cell) &&
    (!column || holdsNumbers(column) || /^(enum|boolean)$/.test(column.meta.type)));

/** Turns the text of a cell into the text of an attribute. */
export function attributeText(cell: string, column: Column, style: NumberStyle): string | Invalid {
  const { attribute, meta } = column;
  if (meta.type === 'enum') {
    const keyword = cell.normalize('NFKC').replace(/\.$/, '');
    const plcType =
      attribute === 'type' ? PLC_TYPES.find(([names]) => names.test(keyword)) : undefined;
    return plcType?.[1] ?? keyword;
  }
  // A spreadsheet's autocorrection changes minus signs and quotes.
  if (attribute === 'formula')
    return cell
      .normalize()
      .replace(/ [–−] /g, ' - ')
      .replace(/[‘’]/g, "'");
  if (meta.type === 'boolean') {
    const isOn = /^(yes|no|x)$/i.test(cell) ? cell.toLowerCase() !== 'no' : toBoolean(cell);
    return isOn instanceof Invalid ? isOn : `${isOn}`;
  }
  return holdsNumbers(column) ? numberText(cell, style) : cell.normalize();
}

/** Removes thousands separators, where the text is certain to have them. */
export function numberText(cell: string, { mark, hasGroups }: NumberStyle): string | Invalid {
  const text = cell.normalize('NFKC').replace(/(?<=\d)[\s'’](?=\d{3}(?!\d))/g, '');
  const groupMark = MANY_GROUPS.exec(text)?.[1];
  if (groupMark) return text.replaceAll(groupMark, '');
  const found = EITHER_WAY.exec(text)?.[1];
  if (!found) return text;
  // A fourth decimal makes the number unambiguous for whatever reads the attribute.
  if (found === mark) return text.replace(EITHER_WAY, '$&0');
  const whole = text.replace(found, '');
  if (hasGroups) return whole;
  return new Invalid(
    `${quote(cell)} may be a fraction, or ${whole}. Add decimal-mark="comma" or decimal-mark="point" to <cgi-tags>.`,
  );
}
