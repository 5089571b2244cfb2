import './controls.js';
import { define } from '../markup/define.js';
import { ColumnElement } from '../components/table/column-element.js';
import { TableElement } from '../components/table/table-element.js';

define('cgi-column', ColumnElement);
define('cgi-table', TableElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-table': TableElement;
    'cgi-column': ColumnElement;
  }
}

export { ColumnElement, TableElement };
