import { unset } from '../arg-types.js';
import { attributes, element, elementStories, scene, text } from '../support.js';

export default {
  ...elementStories('cgi-repeat', (given) =>
    scene(
      element(
        `cgi-repeat ${given}`,
        element(
          'template',
          element(
            'cgi-circle x="{45 + index % 4 * 70}" y="{40 + floor(index / 4) * 60}" r="24" fill="var(--cgi-track)"',
            text('text="{item}"'),
          ),
        ),
      ),
    ),
  ),
  title: 'Reuse/Repeat',
};

export const Range = { args: { count: 12, ...unset('from step') } };

export const List = { args: { items: 'A, B, C' } };

/** The HTML parser would move a repeat out of a table, so `into` names the place for the rows. */
export const TableRows = {
  args: { items: 'Mash tun, Kettle, Fermenter', into: '#vessels' },
  render: (args) =>
    [
      element('table', element('tbody id="vessels"')),
      element(
        `cgi-repeat ${attributes(args)}`,
        element('template', '<tr><td>{index + 1}</td><td>{item}</td></tr>'),
      ),
    ].join('\n'),
};
