import fc from 'fast-check';
import { oneOf, weighted } from '../inputs/text.js';

const id = oneOf('a', 'b', 'c', 'd');
const setting = (on, name, ...values) =>
  fc.record({ on: oneOf(on), name: oneOf(name), value: oneOf(...values, null) });
const SHAPES = 'cgi-node, cgi-rect, cgi-circle, cgi-text, cgi-path, fuzz-frame';

const attribute = fc.oneof(
  setting(SHAPES, 'x', '5', '33', 'abc'),
  setting(SHAPES, 'opacity', '0.5', '0'),
  setting(SHAPES, 'hidden', '', 'false'),
  setting(SHAPES, 'fill', 'purple', 'rde'),
  setting(SHAPES, 'clip', ''),
  setting(SHAPES, 'rotaton', '9'),
  setting(SHAPES, 'id', 'a', 'b', 'c', 'd'),
  setting('cgi-behavior', 'type', 'value', 'set', 'map', 'bind', 'fuzz-shift', 'nonsense'),
  setting('cgi-behavior', 'target', '#a', '#b', '#c', '#d', '#e'),
  setting('cgi-behavior', 'value', '1', '3', 'abc'),
  setting('cgi-behavior, cgi-gauge, cgi-bar', 'tag', 'p', 'q', 'r'),
  setting('cgi-gauge, cgi-bar, cgi-tag', 'max', '20', '200', '-5'),
  setting('cgi-gauge, cgi-bar, cgi-tag', 'high-warning', '3', 'x'),
  // Never one name for both, as the one that had it first keeps it.
  setting('.p', 'name', 'p', 'r'),
  setting('.q', 'name', 'q', 's'),
  setting('cgi-tag-group', 'name-prefix', 'x/'),
  setting('cgi-repeat', 'count', '0', '3', '1e9'),
  setting('fuzz-frame', 'size', '30', 'big'),
  setting('cgi-scene', 'width', '60', '240'),
);

const index = fc.nat(99);
const where = oneOf('append', 'prepend', 'before', 'after');
const edit = (kind, fields) =>
  fc.record({
    kind: oneOf(kind),
    subject: index,
    ...fields,
    wait: oneOf('', '', 'microtask', 'settled'),
  });

const edits = weighted(
  [5, edit('move', { place: index, where })],
  [2, edit('remove')],
  [2, edit('reinsert')],
  [1, edit('reverse')],
  [1, edit('insert', { name: oneOf('cgi-node', 'cgi-circle', 'div'), id, where })],
  [2, edit('wrap', { wrapper: oneOf('plain', 'shadow', 'slot') })],
  [1, edit('unwrap')],
  [8, edit('set', { attribute })],
);

const trial = (name, newPage, runs) => ({
  name,
  place: 'page',
  task: 'edits',
  inputs: fc
    .array(edits, { minLength: 1, maxLength: 16, size: 'max' })
    .map((all) => ({ newPage, edits: all })),
  runs,
});

/** A page that loads anew is the true measure, and new elements with new tags are far quicker. */
export const domTrials = () => [
  trial('changes against new elements', false, 150),
  trial('changes against a new page', true, 10),
];
