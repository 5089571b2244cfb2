import fc from 'fast-check';
import { many } from './expand.js';
import { joined, listOf, modest, number, oneOf } from './text.js';

const ARGUMENTS = { m: 2, l: 2, h: 1, v: 1, c: 6, s: 4, q: 4, t: 2, z: 0 };

export function pathData(coordinate) {
  const numbers = (length) =>
    fc
      .tuple(fc.array(coordinate, { minLength: length, maxLength: length }), oneOf(' ', ',', ' , '))
      .map(([items, separator]) => items.join(separator));
  const letter = (lower) => oneOf(lower, lower.toUpperCase());
  const segment = fc.oneof(
    ...Object.entries(ARGUMENTS).map(([name, count]) => joined`${letter(name)}${numbers(count)}`),
    joined`${letter('a')}${numbers(3)} ${oneOf('00', '01', '1 0 ', '1,1,')}${numbers(2)}`,
  );
  return joined`M${numbers(2)}${listOf(segment, ' ', 6)}`;
}

export const field = oneOf('a', 'b', 'value', 'q', 't', '0', 'length', '__proto__', 'toString');

const operand = fc.oneof(
  joined`@.${field}`,
  joined`@["${field}"][${oneOf(0, -1)}]`,
  number,
  oneOf('@', "'on'", '"a\\"b"', 'null', 'true'),
);

export const { condition } = fc.letrec((tie) => ({
  condition: fc.oneof(
    { maxDepth: 3 },
    joined`${operand}${oneOf('==', ' != ', '<', '>=')}${operand}`,
    joined`${oneOf('', '!')}@.${field}`,
    joined`${tie('condition')}${oneOf(' && ', '||')}${tie('condition')}`,
    joined`${oneOf('(', '!(', many('(', 20_000))}${tie('condition')})`,
  ),
}));

export const qualityCodes = fc.oneof(
  oneOf('opc-ua', 'opc-da', 'ignition'),
  listOf(joined`${oneOf('good', 'uncertain', 'bad')}: ${listOf(number, ' ', 3)}`, '; '),
);

export const jsonPath = joined`${oneOf('', '$.')}${field}${listOf(
  fc.oneof(
    joined`.${field}`,
    joined`[${oneOf(0, 1, -1, 2 ** 32, '*')}]`,
    joined`["${field}"]`,
    joined`[?${condition}]`,
    oneOf(''),
  ),
  '',
  3,
)}`;

export const topic = listOf(oneOf('plant', 'p1', 'a', '', '+', '#', '$SYS', '__proto__'), '/');

const word = oneOf('good', 'Bad_Sensor', 'on', '12,5', '1,234', '0x1f', '', '2027-01-01T00:00:00Z');
const DEEP = 20_000;

/** As text, since it has numbers that no value can stand for. */
export const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(number, joined`"${word}"`, oneOf('true', 'false', 'null', '[]', '{}')),
    joined`[${listOf(tie('json'), ',', 3)}]`,
    joined`{${listOf(joined`"${field}":${tie('json')}`, ',', 4)}}`,
  ),
}));

export const deepJson = oneOf(
  many('[', DEEP) + many(']', DEEP),
  `${many('{"a":', DEEP)}1${many('}', DEEP)}`,
);

export function formula(name) {
  const operator = oneOf(...'+ - * / % ** < <= == != && || ^'.split(' '));
  const call = oneOf(...'abs sqrt log exp tan min max clamp atan2 hypot constructor'.split(' '));
  return fc.letrec((tie) => ({
    term: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(number, name, oneOf('true', "'on'", "tag('n')")),
      joined`${tie('term')} ${operator} ${tie('term')}`,
      joined`${oneOf('', '-', '!')}(${tie('term')})`,
      joined`${call}(${listOf(tie('term'), ', ', 3)})`,
      joined`${tie('term')} ? ${tie('term')} : ${tie('term')}`,
    ),
  })).term;
}

export const holeName = fc.oneof(oneOf('item', 'index', 'input'), joined`item.${field}`);

export const textWithHoles = listOf(
  fc.oneof(joined`{${holeName}}`, joined`{${formula(holeName)}}`, oneOf('p', '/', '{{', '}', ' ')),
  '',
  3,
);

export const pairs = fc.oneof(
  listOf(
    joined`${fc.oneof(modest, oneOf('on', "'a;b'"))}: ${oneOf('Off', 'red', '"x:y"', '7')}`,
    '; ',
  ),
  oneOf('0: Off; 1: On', '0=Off, 1=On', 'Off On Auto', 'Off, On', '№: s№;', 's№,', '№=s№ '),
);

export const color = fc.oneof(
  oneOf('red', '#0f08', 'none', 'currentColor', 'var(--a, var(--b, blue))', 'var(--cgi-ink)'),
  joined`rgb(${number} ${number} 0 / ${number})`,
  joined`color-mix(in oklab, red, blue ${number}%)`,
  joined`${oneOf('linear', 'radial', 'conic')}-gradient(${oneOf('', '45deg, ', '1.2.3deg, ', `${'9'.repeat(400)}deg, `, 'to left, ')}red,red, blue ${number}%)`,
);

export const duration = joined`${number}${oneOf('', 'ms', 's', 'min', 'h')}`;

export const numbers = listOf(number, ' ', 6);

export const easing = fc.oneof(
  oneOf('ease-in-out', 'spring', 'linear'),
  joined`${oneOf('steps', 'spring', 'cubic-bezier')}(${listOf(number, ', ', 4)})`,
);

export const writeTemplate = oneOf(
  '{"speed": $value}',
  '{"a":"$tag","b":["$value","\\"x"]}',
  '[{"id":$item,"v":"at $value"}]',
  'pos,$value',
);
