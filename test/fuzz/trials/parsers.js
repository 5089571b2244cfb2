import fc from 'fast-check';
import { many } from '../inputs/expand.js';
import * as grammars from '../inputs/grammars.js';
import { frame, payload, sparkplugMessages } from '../inputs/payloads.js';
import { modest, number, oneOf, spoilt, weighted } from '../inputs/text.js';

const text = (samples) => spoilt(samples, 300_000);
const value = fc.oneof(
  fc.double({ noNaN: true, noDefaultInfinity: true }),
  oneOf(0, true, 'On', '"', ''),
);
const json = weighted([30, grammars.json], [1, grammars.deepJson]);

const settings = fc.record(
  {
    type: oneOf('number', 'string', 'boolean'),
    path: oneOf('a', 'a.b', '[0]', '__proto__', 'a.length', '[*].a', 'a[-1]', '[?@.a>0].a'),
    listPath: oneOf('$', 'a'),
    match: oneOf('@.q', "@.q!='on'"),
    radix: oneOf('2', '16'),
    qualityPath: oneOf('q', '[*].q'),
    qualityCodes: oneOf('opc-ua', 'opc-da', 'ignition', 'sparkplug', 'good: 1 on'),
    timePath: oneOf('t', '[*].t'),
    bit: oneOf(0, 31, 52),
  },
  { requiredKeys: [] },
);

const INPUTS = {
  property: {
    type: oneOf(...'number length angle duration timeout numbers stops color enum'.split(' ')),
    text: text(
      fc.oneof(number, grammars.duration, grammars.numbers, grammars.color, oneOf('1,234.5')),
    ),
  },
  pathData: { text: text(grammars.pathData(number)) },
  'pathData that is valid': { text: grammars.pathData(modest), valid: oneOf(true) },
  jsonPath: { text: text(grammars.jsonPath), json },
  match: { text: text(grammars.condition), json },
  qualityCodes: { text: text(grammars.qualityCodes), value },
  formula: { text: text(grammars.formula(oneOf('input', 'a.b'))), value },
  holes: { text: text(grammars.textWithHoles), json },
  pairs: { text: text(grammars.pairs) },
  states: { text: text(grammars.pairs), value },
  writeTemplate: { text: text(grammars.writeTemplate), value, format: oneOf('json', 'text') },
  payload: { payload, settings },
  frame: { payload: frame },
  sparkplug: {
    messages: sparkplugMessages,
    wanted: oneOf('speed', 'speed/speed', 'sped', `${many('a', 100_000)}b`),
  },
};

/** The parsers that need no page, by the thousand. */
export const parserTrials = () =>
  Object.entries(INPUTS).map(([name, fields]) => ({
    name,
    place: 'worker',
    task: name.split(' ')[0],
    inputs: fc.record(fields),
    runs: 400,
  }));
