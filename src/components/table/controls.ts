import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { html as staticHtml, literal } from 'lit/static-html.js';
import type { ShownValue } from '../../kit/panel/shown-value.js';
import type { ColumnProps } from './column-element.js';

type ControlKind = Exclude<ColumnProps['control'], 'auto' | undefined>;

const ELEMENTS = {
  number: literal`cgi-number`,
  switch: literal`cgi-switch`,
  select: literal`cgi-select`,
  entry: literal`cgi-entry`,
  button: literal`cgi-button`,
};

export interface CellControl {
  readonly column: ColumnProps;
  readonly tag: string;
  readonly shown: ShownValue;
  readonly enabledTag: string | undefined;
  /** The heading, and the accessible name, which also names the row. */
  readonly heading: string;
  readonly name: string;
  readonly isTabbable: boolean;
  readonly isDisabled: boolean;
}

function kindFor({ spec, reading }: ShownValue): ControlKind {
  const type = spec?.type ?? typeof (reading.value ?? 0);
  if (type === 'enum') return 'select';
  if (type === 'boolean') return 'switch';
  return type === 'string' ? 'entry' : 'number';
}

/** A control is never given another tag. A new tag gets a new control. */
export function renderControl(control: CellControl): unknown {
  const { column, tag, shown, enabledTag, heading, name, isTabbable, isDisabled } = control;
  const kind = column.control === 'auto' ? kindFor(shown) : column.control!;
  const element = ELEMENTS[kind];
  const onlyFor = (kinds: ControlKind[], value: unknown) =>
    kinds.includes(kind) && value !== false ? (value ?? nothing) : nothing;
  const forNumber = (value: unknown) => onlyFor(['number'], value);
  const template = staticHtml`<${element}
    class="control"
    tag=${tag}
    aria-label=${name}
    tabindex=${isTabbable ? nothing : -1}
    ?disabled=${isDisabled}
    level=${column.level ?? nothing}
    enabled-tag=${enabledTag ?? nothing}
    keypad=${onlyFor(['number', 'entry'], column.keypad)}
    min=${forNumber(column.min)}
    max=${forNumber(column.max)}
    unit=${forNumber(column.unit)}
    display-unit=${forNumber(column.displayUnit)}
    decimals=${forNumber(column.decimals)}
    format=${forNumber(column.format)}
    variant=${onlyFor(['select'], 'dropdown')}
    options=${column.options ?? nothing}
    value=${column.value ?? nothing}
    confirm=${column.confirm ?? nothing}
  >${kind === 'button' ? html`${heading}` : nothing}</${element}>`;
  return keyed(tag, template);
}
