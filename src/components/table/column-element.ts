import { css } from 'lit';
import { quote } from '../../core/problem.js';
import type { PropsOf } from '../../core/property.js';
import { didYouMean } from '../../core/suggest.js';
import { measurement, measurementMistake } from '../../data/tags/tag-spec.js';
import { type ElementInMarkup, PanelElement } from '../../kit/panel/panel-element.js';

const properties = {
  /** The heading. By default, the field or the suffix. */
  label: { type: 'text', default: '', cosmetic: true },
  /** The field of a record. For tags: `name`, `value`, `status` or `time`. For groups: `name` or `status`. */
  field: { type: 'string' },
  /** Shows the tag whose name is that of the row's group or tag, followed by this text. */
  suffix: { type: 'string' },
  /** For records: shows the tag whose name is in this field, followed by `suffix`. */
  tagField: { type: 'string' },
  /** The least width. By default, the column fits its texts. */
  width: { type: 'length', min: 44, cosmetic: true },
  /** Start of the range. */
  min: measurement.min,
  /** End of the range. */
  max: measurement.max,
  /** Unit, such as bar. */
  unit: measurement.unit,
  /** Shows the values in this unit, such as psi. All numbers in markup stay in `unit`. */
  displayUnit: measurement.displayUnit,
  /** Decimals shown. */
  decimals: measurement.decimals,
  /** Shows the values as times, such as `h:mm:ss` or `yyyy-MM-dd HH:mm`. */
  format: measurement.format,
  /** A cell is in alarm at or below this limit. */
  lowAlarm: measurement.lowAlarm,
  /** A cell is in warning at or below this limit. */
  lowWarning: measurement.lowWarning,
  /** A cell is in warning at or above this limit. */
  highWarning: measurement.highWarning,
  /** A cell is in alarm at or above this limit. */
  highAlarm: measurement.highAlarm,
  /** The control that commands the tag, in each row whose tag can be written. `auto` chooses by the tag's type. */
  control: { type: 'enum', values: ['auto', 'number', 'switch', 'select', 'entry', 'button'] },
  /** The access level that the operator needs to use the controls. */
  level: { type: 'number' },
  /** The control is disabled unless the row's tag with this suffix is true and good. */
  enabledSuffix: { type: 'string' },
  /** Fields open on-screen keys when they are touched. */
  keypad: { type: 'boolean', alias: 'keyboard' },
  /** For a select: the choices, such as `Hand, Auto`. By default, the tag's states. */
  options: { type: 'string' },
  /** For a button: the value that a click writes. By default, true. */
  value: { type: 'string' },
  /** For a button: asks this question first. */
  confirm: { type: 'value' },
} as const;

export type ColumnProps = Partial<PropsOf<typeof properties>>;

export const COLUMN_PROPERTIES = Object.keys(properties) as (keyof ColumnProps)[];

const FIELDS = { tags: ['name', 'value', 'status', 'time'], groups: ['name', 'status'] };

/** Each attribute for controls, and the controls on which it has an effect. */
const CONTROL_ATTRIBUTES: [keyof ColumnProps, string, readonly string[]][] = [
  ['level', 'level', properties.control.values],
  ['enabledSuffix', 'enabled-suffix', properties.control.values],
  ['keypad', 'keypad', ['auto', 'number', 'entry']],
  ['options', 'options', ['select']],
  ['value', 'value', ['button']],
  ['confirm', 'confirm', ['button']],
];

function contentMistake(props: ColumnProps, table: ElementInMarkup): string | undefined {
  const { field, suffix, tagField } = props;
  const kind = (['tags', 'groups'] as const).find((name) => table.getAttribute(name)?.trim());
  if (!field && !suffix && !tagField)
    return 'a column needs "field", or "suffix" to show a tag of each row.';
  if (field && (suffix ?? tagField))
    return 'a column shows a field or a tag. Remove field, or suffix and tag-field.';
  if (kind && tagField) return `tag-field is for records. In a table of ${kind}, use suffix.`;
  if (!kind && suffix && !tagField && table.getAttribute('tag'))
    return 'suffix: add tag-field, which names the field with the start of the tag’s name.';
  if (!kind || !field || FIELDS[kind].includes(field.toLowerCase())) return undefined;
  const hint = didYouMean(field, FIELDS[kind]) || ` To show a tag, write suffix=${quote(field)}.`;
  return `field: ${quote(field)} is not one of ${FIELDS[kind].join(', ')}.${hint}`;
}

function controlMistake(props: ColumnProps, table: ElementInMarkup): string | undefined {
  const { control, field } = props;
  const showsTag = !field || (field.toLowerCase() === 'value' && !!table.getAttribute('tags'));
  if (control && !showsTag)
    return 'control: only a tag can be commanded. Replace field with suffix or tag-field.';
  for (const [name, attribute, controls] of CONTROL_ATTRIBUTES) {
    const isSet = (props[name] ?? false) !== false;
    if (isSet && !controls.includes(control!))
      return `${attribute} needs control="${controls[0]}".`;
  }
  return undefined;
}

function validate(props: ColumnProps, element: ElementInMarkup): string | undefined {
  const table = element.closest('cgi-table');
  if (!table) return 'a column belongs in a <cgi-table>.';
  return contentMistake(props, table) ?? controlMistake(props, table) ?? measurementMistake(props);
}

/** For each table, the function to call when one of its columns has changed. */
export const columnWatchers = new WeakMap<Element, () => void>();

/**
 * One column of a `<cgi-table>`. Its range, unit and limits replace those of the tags that it shows.
 *
 * @tag cgi-column
 * @attr {boolean} hidden - Leaves the column out.
 * @fires {CustomEvent<Problem>} cgi-error - There is a mistake in an attribute.
 */
export class ColumnElement extends PanelElement.with({ properties, validate }) {
  static override styles = css`
    :host {
      display: none;
    }
  `;

  #table: Element | null = null;

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'hidden'];
  }

  override attributeChangedCallback(): void {
    this.stateChanged();
  }

  protected override stateChanged(): void {
    const formerTable = this.#table;
    this.#table = this.closest('cgi-table');
    for (const table of [formerTable, this.#table]) if (table) columnWatchers.get(table)?.();
  }
}
