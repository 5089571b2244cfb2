import assert from 'node:assert/strict';
import { parentPort } from 'node:worker_threads';
import { toPairs } from '../../../dist/lib/behaviors/shared/pairs.js';
import { parseFormula } from '../../../dist/lib/data/tags/formula.js';
import { Invalid } from '../../../dist/lib/core/convert.js';
import { parseProperty } from '../../../dist/lib/core/property.js';
import { Decoder } from '../../../dist/lib/data/connection/decode.js';
import { commandFor, commandFormatMistake } from '../../../dist/lib/data/connection/encode.js';
import { ReceivedMessage } from '../../../dist/lib/data/connection/received-message.js';
import { toFilter, toPath } from '../../../dist/lib/data/connection/path-syntax.js';
import { valueAt, ListIndexes } from '../../../dist/lib/data/connection/path.js';
import { PositionCheck } from '../../../dist/lib/data/connection/position-check.js';
import { toQualityCodes } from '../../../dist/lib/data/connection/quality-codes.js';
import { receiveJson } from '../../../dist/lib/data/sources/json-messages.js';
import { EdgeNode } from '../../../dist/lib/data/sources/sparkplug/edge-node.js';
import { stateName, toStates } from '../../../dist/lib/data/tags/states.js';
import { inEnglish } from '../../../dist/lib/i18n/message.js';
import { parsePlaceholders } from '../../../dist/lib/markup/templates/placeholders.js';
import { pathBounds } from '../../../dist/lib/nodes/path-bounds.js';
import { expanded, payloadOf } from '../inputs/expand.js';

const QUALITIES = ['good', 'uncertain', 'stale', 'bad', 'no-data'];

/** Whether a result is a refusal. One must give a reason that can be read. */
function refused(result) {
  if (!(result instanceof Invalid)) return false;
  const { length } = result.reason;
  assert.ok(length > 5 && length < 2000, `the reason has ${length} characters`);
  return true;
}

function assertScalar(value) {
  if (refused(value) || value === null || value === undefined) return;
  assert.match(typeof value, /^(number|string|boolean)$/);
}

const tasks = {
  property({ type, text }) {
    const value = parseProperty({ type, values: ['left', 'right'] }, text);
    if (refused(value) || /^\s*never\s*$/i.test(text)) return;
    for (const item of [value].flat())
      assert.ok(typeof item !== 'number' || Number.isFinite(item), `it gives ${item}`);
  },

  pathData({ text, valid }) {
    const bounds = pathBounds(text.trim());
    if (refused(bounds)) return assert.ok(!valid, bounds.reason);
    assert.ok(!Object.values(bounds).some(Number.isNaN), 'its bounds are NaN');
  },

  jsonPath({ text, json }) {
    const path = toPath(text);
    if (refused(path)) return;
    const parsed = JSON.parse(json);
    const [found, indexed] = [valueAt(parsed, path), valueAt(parsed, path, new ListIndexes())];
    assert.notEqual(typeof found, 'function');
    assert.ok(Object.is(found, indexed) || refused(found), 'an index changes what is found');
  },

  match({ text, json }) {
    const filter = toFilter(text);
    if (!refused(filter)) assert.equal(typeof filter.test(JSON.parse(json)), 'boolean');
  },

  qualityCodes({ text, value }) {
    const codes = toQualityCodes(text);
    if (!refused(codes)) assert.ok([...QUALITIES, undefined].includes(codes.qualityOf(value)));
  },

  formula({ text, value }) {
    const formula = parseFormula(text);
    if (refused(formula)) return;
    const result = formula.evaluate(() => value);
    assertScalar(result);
    assert.ok(typeof result !== 'number' || Number.isFinite(result), `it gives ${result}`);
  },

  holes({ text, json }) {
    const fill = parsePlaceholders(text, ['item', 'index', 'input']);
    if (!fill || refused(fill)) return;
    const item = JSON.parse(json);
    const filled = fill(new Map(Object.entries({ item, index: 2, input: item })));
    if (filled !== undefined) assert.doesNotMatch(filled, /\[object |native code/);
  },

  pairs({ text }) {
    const pairs = toPairs(text);
    if (!refused(pairs)) assert.ok(pairs.every((pair) => pair.length === 2));
  },

  states({ text, value }) {
    const states = toStates(text);
    if (refused(states)) return;
    assertScalar(stateName(states, value, 'code'));
    for (const { code, name } of states.slice(0, 5))
      assert.equal(stateName(states, code, 'code'), name);
  },

  writeTemplate({ text, value, format }) {
    const settings = { writeTemplate: text, writeFormat: format };
    if (!text || commandFormatMistake(settings)) return;
    const { payload } = commandFor('a', 'a/set', value, settings);
    if (format === 'text') assert.ok(payload.includes(value), 'the value is not in the command');
    else assert.doesNotThrow(() => JSON.parse(payload));
  },

  payload({ payload, settings }) {
    const [decoder, message] = [new Decoder(settings), new ReceivedMessage(payloadOf(payload))];
    assertScalar(new PositionCheck().faultOf(message, decoder.positions));
    for (const { value, quality, time = 0, earlierBy = 0 } of decoder.read(message)) {
      assertScalar(value);
      assert.ok(QUALITIES.includes(quality), `its quality is ${quality}`);
      assert.ok(Number.isFinite(time) && earlierBy >= 0, `its time is ${time}`);
    }
  },

  frame({ payload }) {
    const hear = (reason) =>
      assert.ok(inEnglish(reason).length < 2000, 'the reason is too long to read');
    const receive = (_, content, info) => {
      assert.ok(QUALITIES.includes(info.quality) && Number.isFinite(info.time ?? 0));
      assertScalar(new Decoder({}).read(new ReceivedMessage(content, info))[0]?.value);
    };
    receiveJson(
      { props: {}, receive, missed: hear, refuse: hear },
      new ReceivedMessage(payloadOf(payload)),
    );
  },

  sparkplug({ messages, wanted }) {
    const emit = (_device, _metric, value) => assertScalar(value);
    const node = new EdgeNode({
      emit,
      qualityCodes: toQualityCodes('sparkplug'),
      afterNextPingReply() {},
      expectLargeMessages() {},
    });
    for (const device of ['', 'pump'])
      node.subscribedMetrics.set(device, new Set([undefined, wanted]));
    try {
      for (const { type, payload } of messages)
        node.receive(type, type.startsWith('D') ? 'pump' : '', payloadOf(payload));
    } finally {
      node.stop();
    }
  },
};

parentPort.on('message', ({ task, input }) => {
  try {
    tasks[task](expanded(input));
    parentPort.postMessage(undefined);
  } catch (error) {
    parentPort.postMessage(error.stack.split('\n').slice(0, 4).join('\n'));
  }
});
parentPort.postMessage('ready');
