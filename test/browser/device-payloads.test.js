import { expect } from 'chai';
import { alarms, settled, tags } from 'cgi-elements';
import { wired } from './link.js';
import { expectError, manualClock, mount, takeErrors } from './support.js';

const tag = (attributes, name = 'a') => `<cgi-tag name="P/${name}" ${attributes}></cgi-tag>`;
const group = (attributes, content) => `<cgi-tag-group ${attributes}>${content}</cgi-tag-group>`;
const list = (...items) => JSON.stringify({ values: items });
const LEVEL = { id: 'Tank.Level', v: 48, q: true };
const SPEED = { id: 'Pump.Speed', v: 990, q: true };
const LIST = 'topic="gw" list-path="values" path="v" quality-path="q" time-path="t"';
const LOCK =
  'read-true="LOCKED" read-false="UNLOCKED, open" write-true="LOCK" write-false="UNLOCK"';

function heard(name) {
  const readings = [];
  tags.subscribe(name, ({ value, quality }) => readings.push(`${value} ${quality}`));
  readings.length = 0;
  return readings;
}

describe('a payload reads', () => {
  for (const [attributes, payload, value, cause] of [
    [`path="values[?@.id=='Pump.Speed'].v"`, list(LEVEL, SPEED), 990],
    [`path='$.values[?(@.id == "Tank.Level" && @.q)].v'`, list(LEVEL, SPEED), 48],
    [`path="[?@.at[0]=='a]b'].v"`, '[{"at":["a]b"],"v":1},{"at":["c"],"v":2}]', 1],
    [`path="m[?@.w==2].p[?@.n!='x'].v"`, '{"m":[{"w":2,"p":[{"n":"y","v":3}]},{"w":"2"}]}', 3],
    [`path="values[?@.id=='x'].v"`, '{"values":7}', null, 'not a list'],
    ['path="a[-1].t"', '{"a":[{"t":21},{"t":95}]}', 95],
    ['path="a[-2]"', '{"a":[1,2,3]}', 2],
    ['path="cover:0.pos ?"', '{"cover:0":{"pos ?":4}}', 4],
    ['list-path="$" item="101" path="val"', '[{"id":101,"val":5}]', 5],
    [
      'list-path="l" id-path="tags.n" item="it\'s" path="v"',
      '{"l":[{"tags":{"n":"it\'s"},"v":6}]}',
      6,
    ],
    ['list-path="values" item="Tank.Level"', list(LEVEL), null, 'Add "v", or another field'],
    ['radix="16"', '0120', 288],
    ['radix="16"', '1E2', 482],
    ['radix="16" path="d"', '{"d":"0x01 e2"}', 482],
    ['radix="16" path="d"', '{"d":39}', 39],
    ['radix="2"', '2#0000_0101', 5],
    ['radix="16" bit="1"', 'FFFFFFFFFFFFFFFFFF02', true],
    ['radix="16" raw-min="0" raw-max="1000" min="0" max="10"', '01F4', 5],
    ['radix="16"', '12G', null, 'not a number in radix 16'],
    ['radix="16"', 'FFFFFFFFFFFFFFFF', null, 'too large'],
    ['path="a"', '{"a":17.5,"b":nan}', 17.5],
    ['path="b"', '{"a":17.5,"b":nan}', null, 'NaN'],
    ['path="b" type="string"', '{"b":-Infinity}', null, 'not a number'],
    ['path="b" type="string"', '{"a":NaN,"b":"NaN"}', 'NaN'],
    ['path="b"', '{"b":nano}', null, 'not JSON'],
    ['path="n" type="string"', '{"a":nan,"n":9007199254740995}', '9007199254740995'],
    [LOCK, 'locked', true],
    [LOCK, 'OPEN', false],
    [LOCK, 'JAMMED', null, 'neither "LOCKED" nor'],
    ['read-true="0" read-false="1"', '0', true],
    ['read-true="2" read-false="3"', '1', null, 'neither'],
  ]) {
    it(`${payload} under ${attributes} as ${value}`, async () => {
      const { say, get } = await wired(tag(attributes));
      say('P/a', payload);
      expect(get('P/a')).to.include({ value, quality: cause ? 'bad' : 'good' });
      if (cause) expect(get('P/a').message).to.include(cause);
    });
  }
});

describe('quality-codes', () => {
  for (const [codes, expected] of Object.entries({
    'OPC-UA': {
      good: [0, 0x00960000, 0x480, {}, { Symbol: 'Good' }, undefined],
      uncertain: [0x40940500, { Code: 0x40000000 }],
      bad: [
        24,
        516,
        503,
        1,
        192,
        0x10000000,
        -(2 ** 31),
        { Symbol: 'BadTimeout' },
        { symbol: 'BadTimeout' },
      ],
    },
    'opc-da': {
      good: [192, 195, 216, 0x05c0],
      uncertain: [64, 68, 86, undefined],
      bad: [0, 24, 28, 128, 503, 0x400000c0],
    },
    ignition: {
      good: [0, 192, 200, 201, 'Good_Provisional', undefined],
      uncertain: [256, 257, 1073742081],
      stale: [500],
      bad: [24, 301, 512, 516, 770, -2147483132, -1073741056],
    },
    sparkplug: { good: [192, 200], uncertain: [1073742080], stale: [500], bad: [0, 1] },
    'good: 2 3; uncertain: 1': { good: [2, '3'], uncertain: [1, undefined], bad: [0, 192, {}] },
    'Good=0xC8,VALID stale=-1': {
      good: [200, 'valid'],
      stale: [-1],
      bad: [503, 'invalid', true, 'ok'],
    },
  })) {
    it(`"${codes}" judges each code`, async () => {
      const { say, get } = await wired(tag(`path="v" quality-path="q" quality-codes="${codes}"`));
      for (const [quality, given] of Object.entries(expected)) {
        for (const q of given) {
          say('P/a', { v: 1, q });
          expect(get('P/a').quality, JSON.stringify(q)).to.equal(quality);
        }
      }
    });
  }

  it('is asked for by a message that suggests no scheme', async () => {
    const { say, get } = await wired(tag('path="val"'));
    for (const qc of [0, 3, 24, 200]) {
      say('P/a', { val: 1, qc });
      expect(get('P/a').message).to.include('quality-codes');
      expect(get('P/a').message).not.to.match(/opc|sparkplug|ignition/i);
    }
  });

  it('finds the status of an OPC UA value, or of its data set', async () => {
    const { say, shown } = await wired(tag('path="Payload.Level.Value" quality-codes="opc-ua"'));
    const shownFor = (Level, more) => {
      say('P/a', { Payload: { Level, Status: 3 }, ...more });
      return shown('P/a');
    };
    expect([
      shownFor({ Value: 1 }),
      shownFor({ Value: 2, Status: { Code: 0x40000000 } }),
      shownFor({ Value: 3 }, { Status: 0x80000000 }),
    ]).to.deep.equal(['1 good', '2 uncertain', 'null bad']);
  });

  it('makes a tag bad when only a bad code comes', async () => {
    const { say, shown } = await wired(
      tag('path="in.data" radix="16" quality-path="in.code" quality-codes="good: 200"'),
    );
    say('P/a', '{"in":{"code":200,"data":"00FF"}}');
    expect(shown('P/a')).to.equal('255 good');
    say('P/a', '{"in":{"code":503}}');
    expect(shown('P/a')).to.equal('null bad');
  });
});

describe('tags in a list', () => {
  const both = tag('item="Tank.Level" high-alarm="90"') + tag('item="Pump.Speed"', 'b');

  it('each take their own value, quality and time, wherever their item is', async () => {
    const { say, get, shown } = await wired(group(LIST, both));
    const t = Date.now();
    say('gw', list({ ...LEVEL, t }, { ...SPEED, q: false }));
    expect([shown('P/a'), get('P/a').time, shown('P/b')]).to.deep.equal(['48 good', t, 'null bad']);
    say('gw', list(SPEED));
    expect([shown('P/a'), shown('P/b')]).to.deep.equal(['48 good', '990 good']);
  });

  it('take a time or a quality from further out', async () => {
    const { say, get } = await wired(tag(`${LIST.replace('"t"', '"$.sent"')} item="Tank.Level"`));
    const sent = Date.now() - 5000;
    say('gw', { sent, values: [LEVEL] });
    expect(get('P/a').time).to.equal(sent);
  });

  it('pass on every sample in order of time, so that a spike raises its alarm', async () => {
    const { say, own } = await wired(group(LIST, both));
    const readings = heard(own('P/a'));
    const sample = (v, age, q = true) => ({ ...LEVEL, v, q, t: Date.now() - age });
    say('gw', list(sample(4, 0), SPEED, sample(3, 1000, false), sample(95, 2000), sample(1, 3000)));
    expect(readings).to.deep.equal(['1 good', '95 good', 'null bad', '4 good']);
    await settled();
    const alarm = alarms.get(own('P/a:high-alarm'));
    expect(alarm).to.include({ state: 'returned', value: 95 });
    await alarm.acknowledge();
  });

  it('pair each sample with the time of its own record', async () => {
    const { say, own } = await wired(
      tag(`path="records[*].vals[?@.id=='1'].val" time-path="records[*].ts"`),
    );
    const times = [];
    tags.subscribe(own('P/a'), ({ value, time }) => times.push([value, time]));
    const now = Date.now();
    const record = (val, ts, id = '1') => ({ ts, vals: [{ id, val }] });
    say('P/a', { records: [record(7, now - 9), record(0, now - 5, '2'), record(8, now - 1)] });
    expect(times.filter(([value]) => value)).to.deep.equal([
      [7, now - 9],
      [8, now - 1],
    ]);
  });

  it('confirm a command only by the newest sample', async () => {
    const clock = manualClock();
    const { say, write } = await wired(tag(`${LIST} item="Tank.Level" write-topic="set"`));
    say('gw', list({ ...LEVEL, v: 1 }));
    const outcome = write('P/a', 48);
    await settled();
    say('gw', list(LEVEL, { ...LEVEL, v: 2 }));
    clock.advance(5000);
    expect(await outcome).to.include({ status: 'unconfirmed' });
  });

  for (const [attributes, samples, expected] of [
    [
      'path="s[*].Value" time-path="s[*].t" quality-codes="opc-ua"',
      [
        { Value: 3, t: 0 },
        { StatusCode: 2 ** 30, t: 2 },
        { Value: 1, t: 3 },
      ],
      '3 good',
    ],
    [
      `path="s[?@.id==1].v" quality-path="s[?(@.id == 1)].q" time-path="s[?@.id==1].t"`,
      [
        { id: 1, v: 9, q: false, t: 0 },
        { id: 1, v: 1, q: true, t: 1 },
      ],
      'null bad',
    ],
    [
      'path="s[*].v" quality-path="s[?@.q].q"',
      [{ v: 1, q: true }, { v: 2, q: true }, { v: 3 }],
      'null bad',
    ],
  ]) {
    it(`end on ${expected} under ${attributes}`, async () => {
      const { say, shown } = await wired(tag(attributes));
      say('P/a', { s: samples.map((sample) => ({ ...sample, t: Date.now() - 1000 * sample.t })) });
      expect(shown('P/a')).to.equal(expected);
    });
  }

  it('are not all searched for spelling mistakes when a message lacks them', async () => {
    const many = Array.from({ length: 50 }, (_, i) => tag(`item="Tank.Levle"`, `t${i}`));
    const { say } = await wired(group(LIST, many.join('')));
    for (let i = 0; i < 3; i++) say('gw', list(LEVEL));
    expect(await takeErrors()).to.have.length(10);
  });

  it('are bad past 10,000 samples in a message', async () => {
    const { say, get } = await wired(tag('path="[*]"'));
    say('P/a', Array(10_001).fill(1));
    expect(get('P/a').message).to.include('more than 10000 samples');
  });

  it('that come late get their last value, and never an older one', async () => {
    const { say, shown, first, own } = await wired(
      tag(`${LIST} item="Pump.Speed"`, 'b') + tag('topic="plain" path="values[0].q"', 'c'),
    );
    for (const topic of ['gw', 'plain']) {
      say(topic, list({ ...LEVEL, v: 1 }, SPEED));
      say(topic, list({ ...LEVEL, v: 2 }));
      say(topic, list(SPEED));
    }
    const late = tag(`${LIST} item="Tank.Level"`);
    first.insertAdjacentHTML(
      'beforeend',
      own(late + late.replace('gw', 'plain').replace('/a', '/d')),
    );
    await settled();
    expect([shown('P/a'), shown('P/d')]).to.deep.equal(['2 good', 'null no-data']);
  });

  for (const [attributes, hint] of [
    [`${LIST} item="Tank.Levle"`, `Did you mean "values[?@.id=='Tank.Level'].v"?`],
    [`topic="gw" path="values[?@.id==7].v"`, `Did you mean "values[?@.id=='7'].v"?`],
    [`topic="gw" path="values[0].v" match="@.values[0].id=='tank.level'"`, "=='Tank.Level'"],
  ]) {
    it(`say what was meant by ${attributes}`, async () => {
      const { say } = await wired(tag(attributes));
      for (let i = 0; i < 3; i++) say('gw', list(LEVEL, { id: '7', v: 1 }));
      await expectError('broken-reference', hint);
    });
  }

  it('do not take a neighbour that has been sent for a spelling mistake', async () => {
    const { say, shown } = await wired(group(LIST, tag('item="Tank.LevelB"', 'c') + both));
    for (let i = 0; i < 3; i++) say('gw', list(LEVEL));
    expect([await takeErrors(), shown('P/c')]).to.deep.equal([[], 'null no-data']);
  });
});

describe('an item that is read by its position', () => {
  it('is bad for good once another has stood there, offers the filter, and confirms nothing', async () => {
    const clock = manualClock();
    const { say, get, shown, write } = await wired(tag('path="values[0].v" write-topic="set"'));
    say('P/a', list(LEVEL, SPEED));
    expect(shown('P/a')).to.equal('48 good');
    const outcome = write('P/a', 990);
    await settled();
    say('P/a', list(SPEED));
    expect(get('P/a').message).to.include("values[?@.id=='Tank.Level'].v");
    say('P/a', list({ ...LEVEL, v: 990 }));
    clock.advance(5000);
    expect([shown('P/a'), (await outcome).status]).to.deep.equal(['null bad', 'unconfirmed']);
  });

  for (const [attributes, items, shownAfter] of [
    ['path="[-1].v"', [{ Name: 'a' }, { Name: 'b' }], 'null bad'],
    ['path="[*].v"', [{ tagName: 'a' }, { tagName: 'b' }], 'null bad'],
    ['path="[0].v"', [{ DataSetWriterId: 1 }, { DataSetWriterId: 2 }], 'null bad'],
    ['path="[0].v" id-path="at.port"', [{ at: { port: 1 } }, { at: { port: 2 } }], 'null bad'],
    ['path="[0].v"', [{ id: 'a', messageId: 1 }, { messageId: 2 }], '1 good'],
    ['path="[0].v"', [{ n: 'level' }, { n: 'speed' }], 'null bad'],
    ['path="[0].v"', [{ n: 5 }, { n: 6 }], '1 good'],
    [
      'list-path="$" id-path="at" item="X" path="l[0].v"',
      ['a', 'b'].map((id) => ({ at: 'X', l: [{ id, v: 1 }] })),
      'null bad',
    ],
    ['path="[0].v" id-path="none"', [{ id: 1 }, { id: 2 }], '1 good'],
    ['path="[0].name"', [{ name: 'Job 1' }, { name: 'Job 2' }], 'Job 2 good'],
  ]) {
    it(`is ${shownAfter} under ${attributes} after ${JSON.stringify(items)}`, async () => {
      const { say, shown } = await wired(tag(attributes));
      for (const item of items) say('P/a', [{ ...item, v: 1 }]);
      expect(shown('P/a')).to.equal(shownAfter);
    });
  }
});

describe('match', () => {
  const series = (name, cpu, idle) => JSON.stringify({ name, tags: { cpu }, fields: { idle } });
  const markup = group(
    `topic="all" match="@.name=='cpu'" stale-after="5s"`,
    tag(`path="fields.idle" match="@.tags.cpu=='total'"`) + tag('path="fields.idle"', 'b'),
  );

  it("takes the messages that fit the tag's and its group's, and others keep nothing fresh", async () => {
    const clock = manualClock();
    const { say, shown } = await wired(markup);
    say('all', series('cpu', 'total', 91));
    clock.advance(4000);
    say('all', series('cpu', 'core0', 2));
    say('all', series('disk', 'total', 3));
    expect([shown('P/a'), shown('P/b')]).to.deep.equal(['91 good', '2 good']);
    clock.advance(1000);
    expect(shown('P/a')).to.equal('91 stale');
  });

  it("does not take another device's messages for its own heartbeat", async () => {
    const clock = manualClock();
    const { say, shown, write } = await wired(
      group(
        `topic="all" heartbeat-topic="all" match="@.at=='A'"`,
        tag('path="v" write-topic="set"'),
      ),
    );
    say('all', { at: 'A', v: 1 });
    for (let beat = 0; beat < 4; beat++) {
      clock.advance(5000);
      say('all', { at: 'B', v: beat });
    }
    expect([shown('P/a'), (await write('P/a', 2)).status]).to.deep.equal(['1 stale', 'refused']);
  });

  it('does not hide a message that cannot be read', async () => {
    const { say, shown } = await wired(markup);
    say('all', 'cpu,cpu=total idle=91');
    expect(shown('P/a')).to.equal('null bad');
  });
});

describe('a command is written', () => {
  const STATES = 'states="LOCKED: Locked; UNLOCKED: Unlocked; JAMMED: Jammed"';
  const WORDS = `${STATES} write-states="LOCK: Locked; UNLOCK: unlocked"`;
  const text = (template) => `write-format="text" write-template="${template}"`;

  for (const [attributes, value, payload, report] of [
    [LOCK, true, 'LOCK', 'LOCKED'],
    [WORDS, 'Unlocked', 'UNLOCK', 'UNLOCKED'],
    [text('pos,$value'), 30, 'pos,30', '30'],
    [text('$PSET,$value'), '$tag', '$PSET,$tag', '$tag'],
    [`${text('Power $value')} type="boolean" write-true="ON"`, true, 'Power ON', 'ON'],
    [`write-template='{"v":"$value"}'`, 30, '{"v":"30"}', '30'],
    [`write-template='{"c":"say $value!"}'`, 'a"b', '{"c":"say a\\"b!"}', 'a"b'],
    [`item="101" write-template='[{"id":$item,"v":$value}]'`, 2, '[{"id":"101","v":2}]', '2'],
    ['raw-min="0" raw-max="254" min="0" max="100"', 33, '84', '84'],
    ['raw-min="1" raw-max="254" min="0" max="100"', 50, '128', '128'],
    ['raw-min="4" raw-max="20" min="0" max="100"', 33, '9.28', '9.28'],
    ['radix="16"', 482, '01E2', '01E2'],
    ['radix="16" raw-min="0" raw-max="100" min="0" max="1"', 0.256, '1A', '1A'],
  ]) {
    it(`as ${payload} under ${attributes}, and confirmed by ${report}`, async () => {
      const { say, write, payloads } = await wired(
        tag(`topic="P/a" write-topic="set" ${attributes}`),
      );
      const outcome = write('P/a', value);
      await settled();
      expect(payloads()).to.deep.equal([payload]);
      say('P/a', report);
      expect(await outcome).to.deep.equal({ status: 'confirmed' });
    });
  }

  it('with as many hex digits as the device sends', async () => {
    const { say, write, payloads } = await wired(tag('radix="16" write-topic="set" no-feedback'));
    say('P/a', '00000000');
    say('P/a', 'error');
    await write('P/a', 10);
    expect(payloads()).to.deep.equal(['0000000A']);
  });

  for (const [attributes, value, reason] of [
    [WORDS, 'Jammed', 'cannot be written'],
    [text('name,$value'), 'a,reset', 'cannot hold ","'],
    [text('name $value now'), 'a b', 'cannot hold " "'],
    ['radix="16"', -1, 'whole number'],
    ['radix="16"', 1.5, 'whole number'],
  ]) {
    it(`not at all for ${value} under ${attributes}`, async () => {
      const { write, payloads } = await wired(tag(`write-topic="set" ${attributes}`));
      expect((await write('P/a', value)).reason).to.include(reason);
      expect(payloads()).to.deep.equal([]);
    });
  }
});

describe('a mistake in how a payload is read', () => {
  for (const [attributes, phrase] of [
    [`path="values[?@.id='a'].v"`, "values[?@.id=='Tank.Level'].v"],
    ['path="values[?length(@)>1]"', 'not a path'],
    ['match="tags.cpu==total"', "@.tags.cpu=='total'"],
    ['quality-codes="opcua"', 'Did you mean "opc-ua"?'],
    ['quality-codes="god: 1"', '"god" is not one of'],
    ['quality-codes="good: 1; bad: 0x1"', 'two qualities'],
    ['quality-codes="good: 200-299"', 'range'],
    ['radix="hex"', 'not one of 2, 8, 16'],
    ['item="a"', 'list-path'],
    ['read-true="A"', 'go together'],
    ['read-true="A" read-false="B" type="number"', 'make a boolean'],
    ['states="0: Off; 1: On" write-states="On: START"', "device's word first"],
    ['write-template="pos,$value"', 'write-format="text"'],
  ]) {
    it(`${attributes} is told`, async () => {
      const { shown } = await wired(tag(attributes));
      await expectError('bad-value', phrase);
      expect(shown('P/a')).to.equal('null bad');
    });
  }

  it('is told once for a group, and makes its tags bad', async () => {
    const { shown } = await wired(group('list-path="a..b"', tag('') + tag('', 'b')));
    await expectError('bad-value', 'list-path');
    expect([shown('P/a'), shown('P/b')]).to.deep.equal(['null bad', 'null bad']);
  });

  for (const [attributes, phrase] of [
    ['type="mqtt" status-topic="$share/hmi/status"', 'only one screen'],
    ['type="mqtt" keepalive-interval="5s"', 'keepalive-topic'],
    ['type="sse" keepalive-topic="a"', 'sends nothing'],
  ]) {
    it(`${attributes} on a source is told`, async () => {
      await mount(`<cgi-source url="/nowhere" ${attributes}></cgi-source>`);
      await expectError('bad-value', phrase);
    });
  }
});
