import { expect } from 'chai';
import { alarms, defineSource, settled, tags } from 'cgi-elements';
import { wired } from './link.js';
import { expectError, manualClock, mount, repeat, takeErrors, unique } from './support.js';

const tag = (attributes, name = 'a') => `<cgi-tag name="P/${name}" ${attributes}></cgi-tag>`;
const bytes = (text) => new TextEncoder().encode(text);
const STATES = 'states="0: Stopped; 1: Running"';
const RAW = 'raw-min="0" raw-max="27648" min="-50" max="150"';
const QUALITY = 'path="v" quality-path="q"';

describe("a source's tag reads", () => {
  for (const [attributes, payload, value, quality = 'good', cause] of [
    ['', '12.5', 12.5],
    ['', 'true', true],
    ['', '007', '007'],
    ['type="number"', '\ufeff  12,5\r\n\0\0', 12.5],
    ['type="number"', '"12.5"', 12.5],
    ['type="number"', '', null, 'no-data'],
    ['type="number"', 'null', null, 'no-data'],
    ['type="number"', '12 bar', null, 'bad', 'not a number'],
    ['type="number"', '1e999', null, 'bad', 'not a number'],
    ['type="number"', '{"value":1}', null, 'bad', 'Add "value", or another field'],
    ...['ON', ' True ', '1'].map((word) => ['type="boolean"', word, true]),
    ...['off', 'FALSE', '0', '"0"'].map((word) => ['type="boolean"', word, false]),
    ['type="boolean"', '2', null, 'bad', 'neither on nor off'],
    ['type="string"', '12.50', '12.50'],
    ['type="string"', '[WARN] <b>hot</b>', '[WARN] <b>hot</b>'],
    [STATES, '1', 'Running'],
    [STATES, ' stopped', 'Stopped'],
    [`${STATES} path="s"`, '{"s":true}', 'Running'],
    [STATES, '2', null, 'bad', 'not one of the states Stopped, Running'],
    ['states="0=Off, 1=Not ready, 2=On"', '1.0', 'Not ready'],
    ['states="Hand Auto"', 'AUTO', 'Auto'],
    ['states="0: N; 1: R; 2: 1"', '1', 'R'],
    ['path="a.b[1].c"', '{"a":{"b":[0,{"c":0}]}}', 0],
    [`path='$["x.y"]'`, '{"x.y":3}', 3],
    ['path="a.b"', '{"a":null}', null, 'no-data'],
    ['path="a.b"', '{"a":"offline"}', null, 'bad', 'has no field "b"'],
    ['path="a"', 'a=1', null, 'bad', 'not JSON'],
    ['path="constructor"', '{}', null, 'no-data'],
    ['bit="3"', '8', true],
    ['bit="0"', '0x10', false],
    ['bit="15"', '-32768', true],
    ['bit="40"', `${2 ** 40}`, true],
    ['bit="0"', '1.5', null, 'bad', 'whole number'],
    [RAW, '6912', 0],
    [RAW, '27648', 150],
    ['raw-min="4" raw-max="20" min="0" max="10"', '12', 5],
    [QUALITY, '{"v":1,"q":"Good"}', 1],
    [QUALITY, '{"v":1,"q":"Uncertain_SensorNotAccurate"}', 1, 'uncertain'],
    [QUALITY, '{"v":1,"q":false}', null, 'bad', 'quality'],
    [QUALITY, '{"v":1}', 1, 'uncertain'],
    [QUALITY, '{"v":1,"q":0}', null, 'bad', 'quality-codes'],
    [QUALITY, '{"q":"BadNoCommunication"}', null, 'bad', 'BadNoCommunication'],
    [`${QUALITY} quality-codes="opc-ua"`, '{"v":1,"q":0}', 1],
    [`${QUALITY} quality-codes="opc-ua"`, '{"v":1}', 1],
    [`${QUALITY} quality-codes="opc-ua"`, '{"v":1,"q":"0x40920000"}', 1, 'uncertain'],
    [`${QUALITY} quality-codes="opc-ua"`, '{"v":1,"q":{"Code":2150694912}}', null, 'bad'],
    [`${QUALITY} quality-codes="sparkplug"`, '{"v":1,"q":0}', null, 'bad'],
    [`${QUALITY} quality-codes="sparkplug"`, '{"v":1,"q":192}', 1],
    [`${QUALITY} quality-codes="sparkplug"`, '{"v":1,"q":500}', 1, 'stale'],
  ]) {
    it(`${JSON.stringify(payload)} under ${attributes || 'no type'} as ${value}, ${quality}`, async () => {
      const { say, get } = await wired(tag(attributes));
      say('P/a', bytes(payload));
      expect(get('P/a')).to.include({ value, quality });
      if (cause) expect(get('P/a').message).to.include(cause);
      await takeErrors();
    });
  }

  it('a raw value beyond its range as out of range', async () => {
    const { say, get } = await wired(tag(RAW));
    say('P/a', '32767');
    expect(get('P/a').range).to.equal('over');
  });

  it('a time in seconds, milliseconds, nanoseconds or words', async () => {
    const { say, get } = await wired(tag('path="v" time-path="t"'));
    for (const t of [1.7e9, 1.7e12, 1.7e18, '2023-11-14T22:13:20Z']) {
      say('P/a', { v: 1, t });
      expect(get('P/a').time).to.equal(1.7e12);
    }
  });

  it('nothing from a message about other tags, which does not keep it fresh either', async () => {
    const clock = manualClock();
    const group = `<cgi-tag-group prefix="P/" topic="state" stale-after="5s" quality-path="q">
      <cgi-tag name="a"></cgi-tag><cgi-tag name="b" path="motor.b"></cgi-tag></cgi-tag-group>`;
    const { say, shown } = await wired(group);
    say('state', '{"a":1,"motor":{"b":2},"q":"good"}');
    clock.advance(4000);
    say('state', '{"a":3,"q":"good"}');
    expect([shown('P/a'), shown('P/b')]).to.deep.equal(['3 good', '2 good']);
    clock.advance(1000);
    expect([shown('P/a'), shown('P/b')]).to.deep.equal(['3 good', '2 stale']);
  });
});

describe("a source's tags, as markup changes", () => {
  it('declare twelve pumps once, each with its own proof of life', async () => {
    const pump = `<cgi-tag-group name-prefix="P/{item}/" topic="p{item}" status-topic="p{item}/status">
      <cgi-tag name="speed" write-topic="p{item}/set"></cgi-tag></cgi-tag-group>`;
    const { say, shown, wire, write, first } = await wired(repeat('count="12"', pump));
    expect(wire.topics.size).to.equal(24);
    for (const n of [3, 12]) {
      say(`p${n}/status`, 'Online');
      say(`p${n}`, { speed: n });
    }
    say('p3/status', 'lost');
    expect([shown('P/3/speed'), shown('P/12/speed')]).to.deep.equal(['3 stale', '12 good']);
    expect(await write('P/3/speed', 1)).to.include({ status: 'refused' });
    void write('P/12/speed', 1);
    expect(wire.sent.map(({ topic }) => topic)).to.deep.equal(['p12/set']);
    first.firstElementChild.setAttribute('count', 2);
    await settled();
    expect([wire.topics.size, shown('P/12/speed')]).to.deep.equal([4, '12 stale']);
  });

  it('work from a component', async () => {
    const name = unique('pump-tags');
    await mount(`<cgi-component name="${name}"><cgi-property name="pump" type="string"></cgi-property>
      <template><cgi-tag name="{pump}/speed"></cgi-tag></template></cgi-component>`);
    const { say, shown } = await wired(`<${name} pump="P/one"></${name}>`);
    say('P/one/speed', '4');
    expect(shown('P/one/speed')).to.equal('4 good');
  });

  it("drop the old place's value on a new topic, and rescale the last on a new range", async () => {
    const { say, shown, first } = await wired(
      tag('topic="one" raw-min="0" raw-max="10" min="0" max="100"'),
    );
    const element = first.firstElementChild;
    say('one', '5');
    element.setAttribute('max', '200');
    expect(shown('P/a')).to.equal('100 good');
    element.setAttribute('topic', 'two');
    say('one', '6');
    expect(shown('P/a')).to.equal('null no-data');
  });

  it('grow no fresher by a change of attribute', async () => {
    const { say, shown, first, wire } = await wired(tag(''));
    manualClock();
    say('P/a', '5');
    wire.link.close('Gone.');
    first.firstElementChild.setAttribute('unit', 'bar');
    expect(shown('P/a')).to.equal('5 stale');
  });

  it('take no value from the page, and are stale when their source goes', async () => {
    const { say, shown, first, wire } = await wired(tag('value="9"'));
    expect(shown('P/a')).to.equal('null no-data');
    say('P/a', '5');
    first.remove();
    await settled();
    expect([shown('P/a'), wire.link.signal.aborted]).to.deep.equal(['5 stale', true]);
  });
});

describe('a shared topic', () => {
  const GROUP = `<cgi-tag-group name-prefix="P/" topic="state"><cgi-tag name="flow" min="0" max="99" low-alarm="5">
    <cgi-alarm suppress-tag="stopped"></cgi-alarm></cgi-tag><cgi-tag name="stopped"></cgi-tag></cgi-tag-group>`;

  it('gives a lone value to none of its tags', async () => {
    const { say, shown } = await wired(GROUP);
    say('state', '50');
    expect(shown('P/flow')).to.equal('null bad');
  });

  it('is judged for alarms as a whole', async () => {
    const { say, own } = await wired(GROUP);
    const after = (stopped, flow) => (
      say('state', { stopped, flow }),
      alarms.get(own('P/flow:low-alarm')).state
    );
    expect([after(true, 9), after(true, 0), after(false, 50)]).to.deep.equal([
      'suppressed',
      'suppressed',
      'normal',
    ]);
  });

  it('serves a late tag from an earlier, fuller message', async () => {
    const { say, shown, own, first } = await wired(GROUP);
    for (const message of [{ flow: 9, late: 1 }, { late: 2 }, { flow: 8 }]) say('state', message);
    first.firstElementChild.insertAdjacentHTML('beforeend', '<cgi-tag name="late"></cgi-tag>');
    expect([shown('P/late'), tags.get(own('P/flow')).value]).to.deep.equal(['2 good', 8]);
  });

  it('serves a late tag no old value as good that a quality may have spoilt since', async () => {
    const { say, shown, first } = await wired(GROUP, 'quality-path="q"');
    for (const message of [{ late: 1, q: 'good' }, { q: 'bad' }, { q: 'good' }])
      say('state', message);
    first.firstElementChild.insertAdjacentHTML('beforeend', '<cgi-tag name="late"></cgi-tag>');
    expect(shown('P/late')).to.equal('1 uncertain');
  });

  it('keeps a value and its alarm through a passing mistake', async () => {
    const { say, shown, own, first } = await wired(GROUP);
    const element = first.querySelector('cgi-tag');
    say('state', { flow: 1 });
    const alarm = alarms.get(own('P/flow:low-alarm'));
    await alarm.acknowledge();
    element.setAttribute('low-alarm', '5 l/s');
    await expectError('bad-value', 'low-alarm');
    expect(alarms.get(alarm.id)).to.include({ state: 'acknowledged', quality: 'bad' });
    element.setAttribute('low-alarm', '5');
    expect(shown('P/flow')).to.equal('1 good');
  });

  it("takes a message's own bad quality, and no value from before its tag was the source's", async () => {
    const { say, shown, own, first } = await wired(GROUP);
    tags.set(own('P/late'), 7);
    first.firstElementChild.insertAdjacentHTML('beforeend', '<cgi-tag name="late"></cgi-tag>');
    say('state', { flow: 9 });
    expect(shown('P/late')).to.equal('null no-data');
    say('state', {}, { quality: 'bad' });
    expect(shown('P/flow')).to.equal('null bad');
  });
});

describe('mistakes in a source', () => {
  for (const [attributes, phrase] of [
    ['path="a..b"', 'not a path'],
    ['raw-min="0" raw-max="10"', 'needs all of'],
    ['bit="1" write-topic="P/a"', 'cannot be written to the topic of its word'],
    ['type="enum"', 'states go together'],
    ['states="0: A; 0: B"', 'repeats'],
    [`write-template='{"v": $valu}'`, '"$valu" is not one of'],
    [`write-template='{v: $value}'`, 'not JSON'],
    [`write-template='{"v": $value}' write-expiry="1s"`, '$expires'],
    ['write-min="5" write-max="1"', 'is above'],
  ]) {
    it(`${attributes} makes the tag bad`, async () => {
      const { say, shown, write, wire } = await wired(tag(attributes));
      await expectError('bad-value', phrase);
      say('P/a', '1');
      expect([shown('P/a'), (await write('P/a', 1)).status, wire.sent]).to.deep.equal([
        'null bad',
        'refused',
        [],
      ]);
    });
  }

  for (const [attributes, phrase] of [
    ['type="mqtt"', '"url"'],
    ['type="mqtt" url="mqtt://127.0.0.1:1883"', 'starts with ws://'],
    ['type="websocket" url="127.0.0.1:9001"', 'starts with ws://'],
    ['type="mqtt" url="ws://me:s3cret@127.0.0.1:9"', 'credentials property'],
    ['type="mqtt" url="/mqtt" status-topic="a/#"', 'wildcard'],
  ]) {
    it(`${attributes} dials nobody, and says why`, async () => {
      const { first } = await mount(`<cgi-source ${attributes}></cgi-source>`);
      const { message } = await expectError('bad-value', phrase);
      expect(message).not.to.include('s3cret');
      expect(first.status.state).to.equal('offline');
    });
  }

  it('a tag with a write-topic outside any source confirms nothing', async () => {
    const { write } = await wired('', '', tag('write-topic="set"'));
    await expectError('wrong-nesting', 'not inside a <cgi-source>');
    expect(await write('P/a', 1)).to.include({ status: 'refused' });
  });

  it('a protocol that throws is offline with its words, and is tried again', async () => {
    const [clock, type] = [manualClock(), unique('type')];
    let tries = 0;
    defineSource(type, {
      properties: { port: { type: 'number' } },
      connect: ({ props }) =>
        tries++ ? {} : Promise.reject(new Error(`Port ${props.port} is busy.`)),
    });
    const { first, wrapper } = await mount(`<cgi-source type="${type}" port="3"></cgi-source>`);
    const next = () => new Promise((resolve) => wrapper.addEventListener('cgi-link', resolve));
    while (first.status.state !== 'offline') await next();
    expect(first.status.reason).to.equal('Port 3 is busy.');
    clock.advance(500);
    expect((await next()).detail.state).to.equal('online');
  });
});

describe('the age of a retained value', () => {
  async function station(gauge = '<cgi-gauge tag="P/a" decimals="0"></cgi-gauge>', more = '') {
    const clock = manualClock();
    const link = await wired(tag('') + more, 'status-topic="P/status"', gauge);
    const said = async () => {
      clock.advance(2000);
      await settled();
      return document.querySelector('cgi-gauge').ariaValueText;
    };
    return { ...link, said };
  }

  it('is not given for a device that was dead when the page opened', async () => {
    const { say, said } = await station();
    say('P/status', 'offline', { retained: true });
    say('P/a', '4', { retained: true });
    expect(await said()).to.equal('4, Stale');
  });

  it("is not given when an instrument's own stale-after runs out", async () => {
    const { say, said } = await station(
      '<cgi-gauge tag="P/a" decimals="0" stale-after="1s"></cgi-gauge>',
    );
    say('P/a', '4', { retained: true });
    expect(await said()).to.equal('4, Stale');
  });

  it('is not taken from a younger value in the same formula', async () => {
    const { say, said } = await station(
      `<cgi-gauge decimals="0"><cgi-behavior type="expression" formula="tag('P/a') + tag('P/b')">
        <cgi-behavior type="set" property="value"></cgi-behavior></cgi-behavior></cgi-gauge>`,
      '<cgi-tag name="P/b"></cgi-tag>',
    );
    say('P/a', '4');
    say('P/b', '1', { retained: true });
    say('P/status', 'offline');
    expect(await said()).to.equal('5, Stale');
  });

  it('takes the place of an earlier age', async () => {
    const { say, said, wire } = await station();
    say('P/a', '4');
    say('P/status', 'offline');
    expect(await said()).to.equal('4, Stale 2 s');
    wire.link.missed('It was cut short.');
    say('P/a', '5', { retained: true });
    expect(await said()).to.equal('5, Stale');
    await takeErrors();
  });

  it('is given once life has been proved', async () => {
    const { say, said } = await station();
    say('P/a', '4', { retained: true });
    say('P/status', 'online', { retained: true });
    say('P/status', 'offline');
    expect(await said()).to.equal('4, Stale 2 s');
  });
});
