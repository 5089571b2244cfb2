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
const DECIMAL_COMMA = /,(\d{1,2}|\d{4,})$|^[+−-]?0,/;

const holdsNumbers = ({ meta }: Column): boolean => /^(number|duration|timeout)$/.test(meta.type);

/**
 * Where the comma is the decimal mark, spreadsheets separate cells with something else. So a list with commas
 * between its cells has decimal points, unless a number shows otherwise. Of other lists, nothing is certain.
 */
export function decimalMarkOf(
  rows: readonly CsvRecord[],
  columns: readonly (Column | undefined)[],
  separator: string,
): DecimalMark | undefined {
  const hasDecimalComma = (cell: string, index: number) =>
    !!columns[index] && holdsNumbers(columns[index]) && DECIMAL_COMMA.test(cell);
  if (separator !== ',') return undefined;
  return rows.some(({ cells }) => cells.some(hasDecimalComma)) ? undefined : '.';
}

export interface NumberStyle {
  readonly mark: DecimalMark | undefined;
  /** True if the author has named the mark. Only then is the other mark taken to separate thousands. */
  readonly isGiven: boolean;
}

/** Turns the text of a cell into the text of an attribute. */
export function attributeText(cell: string, column: Column, style: NumberStyle): string | Invalid {
  const { attribute, meta } = column;
  if (attribute === 'type') return PLC_TYPES.find(([names]) => names.test(cell))?.[1] ?? cell;
  if (meta.type === 'boolean') {
    const isOn = /^(yes|no|x)$/i.test(cell) ? cell.toLowerCase() !== 'no' : toBoolean(cell);
    return isOn instanceof Invalid ? isOn : `${isOn}`;
  }
  return holdsNumbers(column) ? numberText(cell, style) : cell.normalize();
}

/** Removes thousands separators, where the text is certain to have them. */
export function numberText(cell: string, { mark, isGiven }: NumberStyle): string | Invalid {
  const text = cell.normalize('NFKC').replace(/(?<=\d)[\s'’](?=\d{3}(?!\d))/g, '');
  const groupMark = MANY_GROUPS.exec(text)?.[1];
  if (groupMark) return text.replaceAll(groupMark, '');
  const found = EITHER_WAY.exec(text)?.[1];
  if (!found) return text;
  // A fourth decimal makes the number unambiguous for whatever reads the attribute.
  if (found === mark) return text.replace(EITHER_WAY, '$&0');
  const whole = text.replace(found, '');
  if (isGiven) return whole;
  return new Invalid(
    `${quote(cell)} may be a fraction, or ${whole}. Add decimal-mark="comma" or decimal-mark="point" to <cgi-tags>.`,
  );
}
