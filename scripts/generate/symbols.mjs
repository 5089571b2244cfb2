// The catalog of process symbols, read from their definitions.
import * as library from 'cgi-elements';
import { definedElements } from '../../dist/lib/markup/define.js';
import { code, page, table } from './reference.mjs';

const yesIf = (condition) => (condition ? 'yes' : '');

function rowOf(Kind, variant) {
  const node = new Kind({ variant });
  const ports = Object.entries(node.ports).map(([name, { side }]) => `${code(name)} (${side})`);
  const running = { quality: 'good', look: { name: 'on' } };
  const showsState = node instanceof library.StateInstrument;
  return [
    code(variant),
    ports.join(', '),
    showsState ? node.vocabulary.words.join(', ') : '',
    yesIf(node.unmeasured),
    yesIf(showsState && Kind.definition.animates({ ...node.props, animated: true }, running)),
  ];
}

export function symbolsPage() {
  const symbols = [...definedElements].filter(
    ([, { kind }]) => kind?.meta.properties.variant && 'ports' in kind.prototype,
  );
  return page(
    'Symbols and their ports',
    'Each port is listed with the side to which a pipe leaves it, while the symbol is neither turned nor mirrored. The first variant is the default. [Process symbols](../symbols.md#the-catalog) shows the drawings.',
    symbols
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([tagName, { kind }]) => [
        `## ${code(`<${tagName}>`)}`,
        table(
          [
            'variant',
            'ports',
            'words for off and on',
            'plain with no signal',
            'moves if `animated`',
          ],
          kind.meta.properties.variant.values.map((variant) => rowOf(kind, variant)),
        ),
      ]),
  );
}
