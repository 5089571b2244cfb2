import { expect } from 'chai';
import { settled, tags } from 'cgi-elements';
import { wired } from './link.js';
import { at, mouse } from './operator.js';
import {
  afterTest,
  behavior,
  chain,
  countCalls,
  expectError,
  manualClock,
  scene,
  square,
  unique,
} from './support.js';

const tag = (attributes, name = 'a') =>
  `<cgi-tag name="P/${name}" topic="${name}" write-topic="set" ${attributes}></cgi-tag>`;

function audit() {
  const records = [];
  const note = ({ detail }) => records.push(detail);
  addEventListener('cgi-command', note);
  afterTest(() => removeEventListener('cgi-command', note));
  return records;
}

describe('a command goes out', () => {
  for (const [attributes, value, payload] of [
    ['', 30, '30'],
    ['type="number"', ' 12,5', '12.5'],
    ['type="boolean"', 'on', 'true'],
    ['type="boolean" write-true="ON" write-false="OFF"', false, 'OFF'],
    ['type="boolean" write-true="1" write-format="json"', true, '{"value":1}'],
    ['bit="2"', true, 'true'],
    ['states="0: Stopped; 1: Running"', 'running', '1'],
    ['states="0: N; 1: R; 2: 1"', '1', '2'],
    ['raw-min="0" raw-max="27648" min="0" max="100"', 33.3, '9207'],
    ['raw-min="0" raw-max="27648" min="0" max="100" write-max="33.3"', 33.3, '9206'],
    ['raw-min="4" raw-max="20" min="0" max="100"', 33.3, '9.328'],
    ['write-format="json"', 'a"},\n', '{"value":"a\\"},\\n"}'],
    [
      `write-template='{"set":{"to":"$value"},"n":$value}'`,
      '$tag"',
      '{"set":{"to":"$tag\\""},"n":"$tag\\""}',
    ],
    ['min="0" max="100" write-max="120"', 110, '110'],
  ]) {
    it(`as ${payload} under ${attributes || 'no type'}`, async () => {
      const { write, payloads } = await wired(tag(`no-feedback ${attributes}`));
      expect(await write('P/a', value)).to.deep.equal({ status: 'sent' });
      expect(payloads()).to.deep.equal([payload]);
    });
  }

  it('with a fresh id and an expiry, if asked', async () => {
    const { write, payloads } = await wired(tag('no-feedback'), 'write-expiry="2s"');
    const before = Date.now();
    const results = [await write('P/a', 1), await write('P/a', 1)];
    const sent = payloads().map((payload) => JSON.parse(payload));
    expect(sent.map(({ id }) => id)).to.deep.equal(results.map(({ id }) => id));
    expect(sent[0].id).not.to.equal(sent[1].id);
    expect(sent[0].expires).to.be.within(before + 2000, Date.now() + 2000);
  });

  for (const [attributes, value, reason] of [
    ['min="0" max="100" write-min="20"', 19.9, 'outside the limits'],
    ['min="100" max="0"', 101, 'outside the limits'],
    ['write-max="5"', '6', 'outside the limits'],
    ['states="Hand Auto"', 'Autp', 'Did you mean "Auto"'],
    ['', NaN, 'not a number'],
    ['type="boolean"', 2, 'neither on nor off'],
  ]) {
    it(`not at all for ${value} under ${attributes || 'no type'}`, async () => {
      const { write, payloads } = await wired(tag(attributes));
      expect((await write('P/a', value)).reason).to.include(reason);
      expect(payloads()).to.deep.equal([]);
    });
  }
});

describe('feedback', () => {
  for (const [attributes, value, answer, info, status] of [
    ['', 5, '5', {}, 'confirmed'],
    ['', 0.1, '0.10000000149', {}, 'confirmed'],
    ['', 20_000_000, '20000001', {}, 'unconfirmed'],
    ['tolerance="0.5"', 5, '5.5', {}, 'confirmed'],
    ['tolerance="0.5"', 5, '5.6', {}, 'unconfirmed'],
    ['raw-min="0" raw-max="255" min="0" max="100"', 33.3, '85', {}, 'confirmed'],
    ['states="0: Off; 1: On"', 'On', '1', {}, 'confirmed'],
    ['', 5, '5', { quality: 'uncertain' }, 'unconfirmed'],
    ['', 5, '5', { retained: true }, 'unconfirmed'],
  ]) {
    it(`${answer} ${JSON.stringify(info)} leaves ${value} ${status} under ${attributes}`, async () => {
      const clock = manualClock();
      const { write, say } = await wired(
        tag(attributes),
        'status-topic="status" write-timeout="2s"',
      );
      say('status', 'online');
      const result = write('P/a', value);
      say('a', answer, info);
      clock.advance(2000);
      expect((await result).status).to.equal(status);
    });
  }

  it('from before the command does not count, and the command does not change the reading', async () => {
    const clock = manualClock();
    const { write, say, shown, first } = await wired(tag(''));
    say('a', '5');
    const results = Promise.all([write('P/a', 5), write('P/a', 6)]);
    first.firstElementChild.setAttribute('unit', 'bar');
    expect(shown('P/a')).to.equal('5 good');
    clock.advance(5000);
    expect((await results).map(({ status }) => status)).to.deep.equal([
      'unconfirmed',
      'unconfirmed',
    ]);
  });

  it('from a script, or from the device that the tag has since been pointed at, does not count', async () => {
    const clock = manualClock();
    const { write, say, own, first } = await wired(tag(''));
    const result = write('P/a', 5);
    tags.set(own('P/a'), 5);
    first.firstElementChild.setAttribute('topic', 'other');
    say('other', '5');
    clock.advance(5000);
    expect((await result).status).to.equal('unconfirmed');
  });

  it('may come from another tag of its group', async () => {
    const { write, say } = await wired(`<cgi-tag-group name-prefix="P/">
      <cgi-tag name="start" type="boolean" write-topic="set" feedback-tag="running"></cgi-tag>
      <cgi-tag name="running" topic="word" bit="1"></cgi-tag></cgi-tag-group>`);
    const result = write('P/start', true);
    say('word', '2');
    expect(await result).to.deep.equal({ status: 'confirmed' });
  });
});

describe('cgi-command', () => {
  it('ends every command once, also when its tag has left the page or never was', async () => {
    const [clock, records] = [manualClock(), audit()];
    const { write, say, own, first } = await wired(tag('type="number"'));
    say('a', '1');
    const pending = write('P/a', '2');
    await write('P/none', 3);
    first.remove();
    clock.advance(5000);
    await pending;
    expect(
      records.map(({ tag, oldValue, newValue, status }) => [tag, oldValue, newValue, status]),
    ).to.deep.equal([
      [own('P/none'), null, 3, 'refused'],
      [own('P/a'), 1, 2, 'unconfirmed'],
    ]);
  });
});

describe('a listener that answers each refusal with another write', () => {
  it('is stopped', async () => {
    const { write, wrapper } = await wired(tag('min="0" max="1"'));
    const logged = countCalls(console, 'error');
    console.error = () => logged.calls++;
    let heard = 0;
    wrapper.addEventListener('cgi-command', () => (heard++, write('P/a', 2)));
    await write('P/a', 2);
    await new Promise((resume) => setTimeout(resume));
    expect([heard, logged.calls]).to.deep.equal([64, 1]);
  });
});

describe('the write action', () => {
  const WRITE = behavior('write tag="P/a" value="7"');
  const TAGS = `${tag('no-feedback')}<cgi-tag name="P/b"></cgi-tag>`;

  it('commands on a click, and its node hears the outcome', async () => {
    const heard = unique();
    tags.set(heard, '');
    const handlers =
      behavior('event-handler event="click"', WRITE) +
      chain('event-handler event="command"', `change-value tag="${heard}" field="status"`);
    const page = await wired(TAGS, '', scene(square('touchable label="Go"', handlers)));
    const ended = new Promise((resolve) => page.scene.addEventListener('cgi-command', resolve));
    await mouse.click(at(page.scene, 5, 5));
    await ended;
    expect([page.payloads(), tags.get(heard).value]).to.deep.equal([['7'], 'sent']);
  });

  it('still sends the release of a node that a value has disabled', async () => {
    const jog =
      chain('event-handler event="pressed"', 'write tag="P/a"') +
      behavior('bind tag="P/b" property="disabled"');
    const page = await wired(TAGS, '', scene(square('touchable label="Jog"', jog)));
    page.say('P/b', 'false');
    await mouse.down(at(page.scene, 5, 5));
    page.say('P/b', 'true');
    await settled();
    expect(page.payloads()).to.deep.equal(['true', 'false']);
  });

  const onValue = (...actions) =>
    behavior('value tag="P/b"', behavior('action-on-value', ...actions));
  for (const [way, markup] of Object.entries({
    directly: onValue(WRITE),
    'by change-value': onValue(behavior('change-value tag="P/a" value="7"')),
    'by an event':
      chain('value tag="P/b"', 'send-value event="go"') +
      behavior('event-handler event="go"', WRITE),
    'by value-changed':
      behavior('value tag="P/b"') + behavior('event-handler event="value-changed"', WRITE),
    'by opening a screen that has a timer':
      onValue(behavior('transition to="there"')) +
      `<cgi-view name="here"></cgi-view><cgi-view name="there"><template>${behavior('timer duration="1s" running')}${behavior('event-handler event="timer"', WRITE)}</template></cgi-view>`,
    'by a timer':
      onValue(behavior('start-timer')) +
      behavior('timer duration="1s"') +
      behavior('event-handler event="timer"', WRITE),
    "by a state's timed exit":
      onValue(behavior('dispatch event="go"')) +
      behavior(
        'state-machine',
        behavior('state name="a"', behavior('go-to state="b" event="go"')),
        behavior('state name="b"', behavior('go-to state="c" delay="1s"', WRITE)),
        behavior('state name="c"'),
      ),
  })) {
    it(`is refused when a value sets it off ${way}`, async () => {
      const [clock, records] = [manualClock(), audit()];
      const { say, payloads } = await wired(TAGS, '', scene(square('', markup)));
      say('P/b', '1');
      await settled();
      clock.advance(1000);
      await expectError('wrong-nesting', 'triggered this action');
      expect([payloads(), records[0].status]).to.deep.equal([[], 'refused']);
    });
  }
});
