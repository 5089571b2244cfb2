import { expect } from 'chai';
import { settled, tags } from 'cgi-elements';
import { click, status } from './control-support.js';
import { wired } from './link.js';
import { keyboard } from './operator.js';
import {
  behavior,
  chain,
  expectError,
  manualClock,
  mount,
  scene,
  square,
  takeErrors,
  unique,
} from './support.js';

const words = ({ value, quality }) => `${value} ${quality}`;
const tag = (name, attributes = '') =>
  `<cgi-tag name="P/${name}" topic="state" ${attributes}></cgi-tag>`;

describe('a value that is copied to a tag', () => {
  const onValue = (source, action) => chain(`value tag="${source}"`, 'action-on-value', action);
  const byEvent = (source, action) =>
    chain(`value tag="${source}"`, 'send-value event="copy"') +
    chain('event-handler event="copy"', action);
  const ROUTES = {
    bind: (source) => behavior(`bind tag="${source}" target="#copy" property="value"`),
    'a formula': (source) =>
      chain(`expression formula="tag('${source}') * 1"`, 'set target="#copy" property="value"'),
    'action-on-value and change-value': (source, copy) =>
      onValue(source, `change-value tag="${copy}"`),
    'action-on-value and write': (source, copy) => onValue(source, `write tag="${copy}"`),
    'an event and change-value': (source, copy) => byEvent(source, `change-value tag="${copy}"`),
    'an event and write': (source, copy) => byEvent(source, `write tag="${copy}"`),
  };

  for (const [route, markup] of Object.entries(ROUTES)) {
    it(`by ${route} keeps its quality and its age`, async () => {
      const clock = manualClock();
      const [source, copy] = [unique(), unique()];
      const { gauge } =
        await mount(`<cgi-tag name="${source}" value="5" stale-after="10s"></cgi-tag>
        <cgi-tag id="copy" name="${copy}"></cgi-tag><cgi-gauge id="gauge" tag="${copy}" ease="0"></cgi-gauge>
        ${scene(square('', markup(source, copy)))}`);
      const shown = async (time) => (clock.advance(time), await settled(), gauge.ariaValueText);
      expect(await shown(0)).to.equal('5.0');
      expect(await shown(12_000)).to.equal('5.0, Stale 12 s');
      tags.set(source, 5);
      expect(await shown(1000)).to.equal('5.0');
      tags.set(source, 5, { quality: 'bad' });
      expect(await shown(0)).to.equal('Bad value');
    });
  }

  it('keeps its doubt where change-value hands it to an instrument', async () => {
    const source = unique();
    tags.set(source, 5);
    const { gauge } = await mount(
      scene(square('', onValue(source, 'change-value target="#gauge"'))) +
        '<cgi-gauge id="gauge"></cgi-gauge>',
    );
    tags.cutOff(source);
    expect(words(gauge.reading)).to.equal('5 stale');
    tags.set(source, 6);
    expect(words(gauge.reading)).to.equal('6 good');
  });

  it("gives way in that instrument to a script's own value", async () => {
    const source = unique();
    tags.set(source, 5);
    const { gauge, node } = await mount(
      scene(square('id="node"', onValue(source, 'change-value target="#gauge"'))) +
        '<cgi-gauge id="gauge"></cgi-gauge>',
    );
    tags.cutOff(source);
    node.remove();
    await settled();
    expect(words(gauge.reading)).to.equal('5 stale');
    gauge.value = 9;
    expect(words(gauge.reading)).to.equal('9 good');
  });
});

describe("a unit that is not the tag's", () => {
  const inUnit = (unit, markup) =>
    wired(tag('a', `unit="${unit}" max="10" write-topic="set"`), '', markup);

  for (const name of ['gauge', 'readout', 'number', 'slider']) {
    it(`on <cgi-${name}> is a mistake that offers display-unit, and nothing is written`, async () => {
      const page = await inUnit('bar', `<cgi-${name} id="it" tag="P/a" unit="psi"></cgi-${name}>`);
      page.say('state', '6');
      await expectError('bad-value', 'the tag is in "bar"', 'display-unit="psi"');
      page.it.focus();
      for (const key of ['9', 'Home', 'Enter']) await keyboard.press(key);
      expect([page.it.reading.quality, page.payloads()]).to.deep.equal(['bad', []]);
    });
  }

  it('on a bind is a mistake, unless that converts', async () => {
    const text = (id, more) =>
      `<cgi-text id="${id}">${behavior(`bind tag="P/a" unit="psi" property="text" ${more}`)}</cgi-text>`;
    const page = await inUnit('bar', scene(text('a', '') + text('b', 'from="0 10" to="0 145"')));
    page.say('state', '10');
    await expectError('bad-value', 'converts nothing');
    expect([page.a.text, page.b.text]).to.deep.equal(['– – –', '145.0 psi']);
  });

  for (const [ofTag, own, mistakes] of [
    ['L/s', 'l/s', 0],
    ['rpm', 'U/min', 0],
    ['bar', 'bar(g)', 0],
    ['°C', 'K', 1],
    ['A', 'mA', 1],
    ['kWh', 'MWh', 1],
    ['barg', 'psig', 1],
    ['s', 'min', 1],
  ]) {
    it(`${own} for ${ofTag} is ${mistakes ? 'a mistake' : 'only another word'}`, async () => {
      await inUnit(ofTag, `<cgi-readout tag="P/a" unit="${own}"></cgi-readout>`);
      expect(await takeErrors()).to.have.length(mistakes);
    });
  }
});

describe('a device of which only retained messages have come', () => {
  async function retainedOnly(attributes = '') {
    const clock = manualClock();
    const page = await wired(
      `${tag('a', `write-topic="set" ${attributes}`)}<cgi-tag name="P/b" topic="other"></cgi-tag>`,
      'status-topic="status"',
    );
    page.say('status', 'online', { retained: true });
    page.say('state', '5', { retained: true });
    clock.advance(59_000);
    expect(page.shown('P/a')).to.equal('5 good');
    clock.advance(1000);
    return { ...page, clock };
  }

  it('is uncertain after a minute, takes commands, and is good once anything live comes', async () => {
    const { shown, get, write, payloads, say, clock } = await retainedOnly();
    expect(shown('P/a')).to.equal('5 uncertain');
    expect(get('P/a').message).to.include('no live message');
    void write('P/a', 6);
    expect(payloads()).to.deep.equal(['6']);
    say('other', '1');
    clock.advance(3_600_000);
    expect(shown('P/a')).to.equal('5 good');
  });

  it('stays good under stale-after="never"', async () => {
    expect((await retainedOnly('stale-after="never"')).shown('P/a')).to.equal('5 good');
  });
});

describe('a tag that a script sets', () => {
  function qualityAfter(intervals, silence, name = unique()) {
    const clock = manualClock();
    tags.set(name, 1);
    for (const interval of intervals) {
      clock.advance(interval);
      expect(tags.get(name).quality).to.equal('good');
      tags.set(name, 1);
    }
    clock.advance(silence);
    return tags.get(name).quality;
  }
  const DAY = 86_400_000;

  for (const [how, intervals, silence, quality] of [
    ['each second', Array(10).fill(1000), 5000, 'stale'],
    ['each second', Array(10).fill(1000), 4900, 'good'],
    ['in each frame', Array(300).fill(16), 5000, 'stale'],
    ['in bursts', Array(5).fill([0, 20, 20, 960]).flat(), 5000, 'stale'],
    ['about each minute', [60_000, 62_000, 58_000, 61_000, 60_000], 180_000, 'stale'],
    ['once', [], DAY, 'good'],
    ['for a short animation', Array(60).fill(16), DAY, 'good'],
    ['now and then', [2000, 40_000, 7000, 900, 15_000, 3000, 55_000, 8000], DAY, 'good'],
    ['each hour', Array(10).fill(3_600_000), DAY, 'good'],
  ]) {
    it(`${how} is ${quality} after ${silence / 1000} s of silence`, () => {
      expect(qualityAfter(intervals, silence)).to.equal(quality);
    });
  }

  it('stays good under stale-after="never"', async () => {
    const name = unique();
    await mount(`<cgi-tag name="${name}" stale-after="never"></cgi-tag>`);
    expect(qualityAfter(Array(10).fill(1000), DAY, name)).to.equal('good');
  });

  it("in answer to the operator's own steady presses stays good", async () => {
    const [clock, name] = [manualClock(), unique()];
    const { first } = await mount('<cgi-button label="Next"></cgi-button>');
    first.onclick = () => tags.set(name, 1);
    for (let count = 0; count < 8; count++) await click(first).then(() => clock.advance(1000));
    clock.advance(DAY);
    expect([tags.get(name).quality, status(first)]).to.deep.equal(['good', '']);
  });
});

describe('a field that stops coming', () => {
  /** Sends a message each second for a while, and then others for a minute. Gives how `b` ends. */
  async function endOf(before, after, attributes = '') {
    const clock = manualClock();
    const { say, get } = await wired(
      tag('a', 'path="a"') + tag('b', `path="b" ${attributes}`),
      'status-topic="status"',
    );
    say('status', 'online');
    for (let second = 0; second < 70; second++) {
      say('state', JSON.stringify((second < 10 ? before : after)(second)));
      clock.advance(1000);
      if (second < 10) expect(get('P/b').quality).not.to.equal('stale');
    }
    expect(get('P/a').quality).to.equal('good');
    return get('P/b').quality;
  }
  const onlyA = (second) => ({ a: second });

  for (const [device, before, quality, attributes] of [
    ['repeats it unchanged', (i) => ({ a: i, b: 1 }), 'stale'],
    ['repeats its neighbour unchanged', (i) => ({ a: 1, b: i }), 'stale'],
    ['repeats it in every other message', (i) => (i % 2 ? { a: i } : { b: 1 }), 'stale'],
    ['sends only changes', (i) => (i ? { a: i } : { a: 0, b: 1 }), 'good'],
    ['sends only changes, beside a fixed id', (i) => ({ id: 7, a: i, b: i }), 'good'],
    [
      'repeats it, under stale-after="never"',
      () => ({ a: 1, b: 1 }),
      'good',
      'stale-after="never"',
    ],
  ]) {
    it(`from a device that ${device} ends ${quality}`, async () => {
      expect(await endOf(before, onlyA, attributes)).to.equal(quality);
    });
  }
});

it('a bit that stays the same in a word that changes is no repeat', async () => {
  const clock = manualClock();
  const { say, shown } = await wired(tag('a', 'path="word" bit="0"'), 'status-topic="status"');
  say('status', 'online');
  for (const message of [...[1, 3, 7, 5].map((word) => ({ word })), ...Array(20).fill({ t: 1 })]) {
    say('state', JSON.stringify(message));
    clock.advance(1000);
  }
  expect(shown('P/a')).to.equal('true good');
});

describe('a payload', () => {
  const now = Date.now();

  for (const [attributes, payload, shown, cause] of [
    ['path="value"', '{"value":0,"quality":"bad"}', 'null bad', 'quality as "bad"'],
    ['path="value"', '{"value":0,"quality":"Good"}', '0 good'],
    ['path="value"', '{"value":0,"quality":192}', '0 good'],
    ['path="value"', '{"value":0,"quality":0}', 'null bad', 'quality-codes'],
    ['path="value" quality-codes="opc-ua"', '{"value":0,"quality":0}', '0 good'],
    ['path="value" quality-path="none"', '{"value":0,"quality":"bad"}', '0 good'],
    ['path="v"', '{"v":0,"q":false}', 'null bad'],
    ['path="Value"', '{"Value":0,"StatusCode":{"Code":1073741824}}', '0 uncertain'],
    ['path="data.speed"', '{"data":{"speed":0},"quality":"BAD_COMM"}', 'null bad'],
    ['path="temperature"', '{"temperature":21,"quality":70}', '21 good'],
    ['path="quality" type="string"', '{"quality":"bad"}', 'bad good'],
    ['path="v" time-path="t"', `{"v":1,"t":${now - 6 * 36e5}}`, '1 uncertain', '6 h old'],
    ['path="v" time-path="t" stale-after="never"', `{"v":1,"t":${now - 36e6}}`, '1 good'],
    ['type="string" path="n"', '{"n":9007199254740993}', '9007199254740993 good'],
    ['path="n[1]"', '{"n":["12345678901234567890",-9007199254740993]}', '-9007199254740993 good'],
    ['', '18446744073709551615', '18446744073709551615 good'],
    ['path="n"', '{"n":0.30000000000000004,"t":1767225600000000001}', '0.30000000000000004 good'],
    ['bit="0"', '9007199254740993', 'true good'],
    ['states="9007199254740992: A; 9007199254740993: B"', '9007199254740993', 'B good'],
  ]) {
    it(`${payload.replace(/\d{13}}$/, '…}')} under ${attributes || 'no attributes'} reads ${shown}`, async () => {
      const page = await wired(tag('a', attributes));
      page.say('state', payload);
      expect(page.shown('P/a')).to.equal(shown);
      if (cause) expect(page.get('P/a').message).to.include(cause);
    });
  }

  it('with a whole number past 2^53 is bad as a number, and confirms no neighbour of it', async () => {
    const clock = manualClock();
    const page = await wired(tag('a', 'type="number"') + tag('b', 'write-topic="set"'));
    const result = page.write('P/b', '9007199254740993');
    page.say('state', '9007199254740992');
    page.say('state', '9007199254740995');
    clock.advance(5000);
    expect([page.shown('P/a'), page.payloads()]).to.deep.equal(['null bad', ['9007199254740993']]);
    expect((await result).status).to.equal('unconfirmed');
    await expectError('bad-value', 'too large');
  });
});

describe('a path that no message has had', () => {
  const MESSAGE = '{"motor":{"speed":40,"temp1":20,"flowA":1}}';

  for (const [path, meant] of [
    ['motor.sped', 'motor.speed'],
    ['Motor.speed', 'motor.speed'],
    ['speed', 'motor.speed'],
  ]) {
    it(`${path} is a mistake that names ${meant}`, async () => {
      const { say } = await wired(tag('a', `path="${path}"`));
      for (let count = 0; count < 9; count++) say('state', MESSAGE);
      await expectError('broken-reference', `field "${path}"`, `Did you mean "${meant}"?`);
    });
  }

  it('is reported after one retained message, too', async () => {
    const clock = manualClock();
    const { say } = await wired(tag('a', 'path="motor.sped"'));
    say('state', MESSAGE, { retained: true });
    clock.advance(5000);
    await expectError('broken-reference', '"motor.speed"');
  });

  it('is no mistake where it may be a field that has not changed yet', async () => {
    const paths = ['motor.temp2', 'motor.flowB', 'motor.flowA', 'motor.trip'];
    const { say } = await wired(paths.map((path) => tag(path, `path="${path}"`)).join(''));
    for (let count = 0; count < 9; count++) say('state', MESSAGE);
    expect(await takeErrors()).to.deep.equal([]);
  });
});

it('a compass at 999 is out of range, and at 370 reads 10', async () => {
  const { first } = await mount('<cgi-compass value="999"></cgi-compass>');
  expect(first.ariaValueText).to.equal('999°, Over range');
  first.value = 370;
  await settled();
  expect(first.ariaValueText).to.equal('10°');
});

describe('a tag with states', () => {
  async function inMode(value, ...behaviors) {
    const name = unique();
    const own = behaviors.join('').replaceAll('MODE', name);
    const page =
      await mount(`<cgi-tag name="${name}" states="0: Hand; 1: Auto" value="${value}"></cgi-tag>
      ${scene(`<cgi-text id="it">${own}</cgi-text>`)}`);
    return { ...page, name };
  }
  const TEXT = 'set property="text"';

  for (const [step, inHand, inAuto] of [
    ['lookup cases="0: H; 1: A" default="?"', 'H', 'A'],
    ['lookup cases="hand: H; Auto: A" default="?"', 'H', 'A'],
    [`expression formula="tag('MODE') == 1"`, 'false', 'true'],
    [`expression formula="'Auto' != input"`, 'true', 'false'],
    [`expression formula="input > 0 ? input : 'none'"`, 'none', 'Auto'],
    ['map from="0 1" to="10 20"', '10', '20'],
  ]) {
    it(`is read by ${step}`, async () => {
      const { it: text, name } = await inMode(0, chain('value tag="MODE"', step, TEXT));
      const before = text.text;
      tags.set(name, 1);
      expect([before, text.text]).to.deep.equal([inHand, inAuto]);
    });
  }

  for (const step of [
    'lookup cases="Atuo: A" default="?"',
    `expression formula="tag('MODE') == 'Atuo'"`,
  ]) {
    it(`makes a mistake of ${step}`, async () => {
      const { it: text } = await inMode(0, chain('value tag="MODE"', step, TEXT));
      await expectError('bad-value', 'Did you mean "Auto"?');
      expect(text.text).to.equal('– – –');
    });
  }

  for (const check of ['equals="1"', 'equals="Auto"', 'above="0"', 'tag="MODE" equals="1"']) {
    it(`matches check-value ${check}`, async () => {
      const rule = behavior(
        'event-handler event="value-changed"',
        behavior(`check-value ${check}`),
        behavior(`${TEXT} value="matched"`),
      );
      const { it: text, name } = await inMode(0, behavior('value tag="MODE"'), rule);
      tags.set(name, 'Auto');
      expect(text.text).to.equal('matched');
    });
  }
});
