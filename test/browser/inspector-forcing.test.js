import { expect } from 'chai';
import { alarms, Behavior, defineBehavior, tags } from 'cgi-elements';
import { inspect, wordsIn } from './inspector.js';
import { wired } from './link.js';
import { keyboard } from './operator.js';
import { afterTest, behavior, chain, scene, square, unique } from './support.js';

const gaugeOn = (tag, more = '') =>
  `<cgi-tag name="${tag}" value="4" min="0" max="10" unit="bar" decimals="0" ${more}></cgi-tag>
  <cgi-gauge id="gauge" label="Pressure" tag="${tag}" ease="0"></cgi-gauge>`;

const said = ({ gauge }) => gauge.getAttribute('aria-valuetext');

describe('a tag in the inspector', () => {
  it('has its value, quality and age', async () => {
    const tag = unique('p');
    const ui = await inspect(gaugeOn(tag, 'stale-after="1min"'));
    await ui.press('Tags');
    await ui.type('[type=search]', tag);
    ui.clock.advance(10_000);
    await ui.look();
    expect(ui.text('tbody tr')).to.match(/4 bar Good 1\d s$/);
    ui.clock.advance(120_000);
    await ui.look();
    expect(ui.text('tbody tr')).to.equal(`${tag} 4 bar Stale 2 min`);
  });

  it('has no age if it is a retained value that nothing vouches for', async () => {
    const link = await wired('<cgi-tag name="P/a"></cgi-tag>');
    link.say('P/a', '4', { retained: true });
    const ui = await inspect('');
    await ui.press('Tags');
    await ui.type('[type=search]', link.own('P/a'));
    expect(ui.text('tbody tr')).to.equal(link.own('P/a 4 Uncertain'));
  });

  it('tells a wrong path from a wrong topic', async () => {
    const link = await wired(`<cgi-tag name="P/a" topic="P/state" path="motor.rpm"></cgi-tag>
      <cgi-tag name="P/b" topic="P/stat"></cgi-tag>`);
    link.say('P/state', '{"motor":{"speed":40}}');
    const needle = behavior(link.own('bind tag="P/a" property="x"'));
    const ui = await inspect(scene(square('', needle)));
    await ui.select('rect');
    expect(ui.texts('.finding').filter((it) => it.includes('no value'))).to.deep.equal([
      link.own(
        'bind: no value has arrived for the tag "P/a". The tag reads "motor.rpm" in the topic "P/state". The latest message there: {"motor":{"speed":40}}',
      ),
    ]);
    await ui.press('Tags');
    await ui.type('[type=search]', link.own('P/b'));
    await ui.press(link.own('P/b'));
    expect(ui.text('.origin')).to.include(
      'No message has arrived there, and the source is online.',
    );
  });

  it('is one of at most a hundred rows', async () => {
    const stem = unique('many');
    for (let i = 0; i < 3000; i++) tags.set(`${stem}/${i}`, i);
    const ui = await inspect('');
    await ui.press('Tags');
    await ui.type('[type=search]', stem);
    expect(ui.all('tbody tr')).to.have.length(100);
    expect(ui.text('.empty')).to.match(/^And 2900 more/);
  });
});

describe('a forced tag', () => {
  it('is marked everywhere, while the truth goes on and then comes back', async () => {
    const tag = unique('p');
    const text = chain(`value tag="${tag}"`, 'set target="#out" property="text"');
    const ui = await inspect(`${gaugeOn(tag)}<p id="out"></p>${scene(square('', text))}`);
    await ui.force(tag, '7');
    tags.set(tag, 5);
    await ui.look();
    expect(said(ui)).to.equal('7 bar, Forced');
    expect(ui.gauge.matches(':state(uncertain)')).to.equal(true);
    expect(ui.out.textContent).to.equal('7 (Forced)');
    expect(ui.text('[part=notice]')).to.equal(`Forced for display: ${tag}`);
    expect(ui.text('tbody tr')).to.include('7 Forced 5 bar Good');
    expect(tags.get(tag)).to.include({ value: 5, quality: 'good' });
    await ui.press('Release');
    expect([said(ui), ui.out.textContent]).to.deep.equal(['5 bar', '5']);
    expect(ui.all('[part=notice]')).to.be.empty;
  });

  for (const [fault, quality, words] of [
    ['No fault', 'uncertain', '4 bar, Forced'],
    ['Stale', 'stale', '4 bar, Forced stale'],
    ['Bad', 'bad', 'Forced bad'],
    ['No data', 'no-data', 'Forced no data'],
  ]) {
    it(`is told from one that is truly ${quality}`, async () => {
      const tag = unique('p');
      const ui = await inspect(gaugeOn(tag));
      tags.set(tag, 4, { quality });
      await ui.force(tag, '', fault);
      expect(said(ui)).to.equal(words);
      await ui.press('Release all');
      expect(said(ui)).not.to.include('Forced');
      expect(ui.gauge.reading.quality).to.equal(quality);
    });
  }

  it("refuses what is not of the tag's type", async () => {
    const tag = unique('p');
    const ui = await inspect(gaugeOn(tag));
    await ui.force(tag, 'high');
    expect(ui.text('[role=alert]')).to.include('"high" is not a number');
    expect(said(ui)).to.equal('4 bar');
  });

  for (const [how, end] of Object.entries({
    closed: (ui) => ui.press('Close'),
    hidden: (ui) => (ui.inspector.hidden = true),
    removed: (ui) => ui.inspector.remove(),
  })) {
    it(`is released when the inspector is ${how}`, async () => {
      const tag = unique('p');
      const ui = await inspect(gaugeOn(tag));
      await ui.force(tag, '7');
      await end(ui);
      await ui.look();
      expect(said(ui)).to.equal('4 bar');
    });
  }

  it('sends no event, writes nothing and raises no alarm', async () => {
    const [tag, note] = [unique('p'), unique('note')];
    const write = behavior(`write tag="${note}" value="1"`);
    const events = [
      'value-changed',
      'interval-changed',
      'property-changed',
      'value-processed',
      'up',
    ];
    const steps = behavior(
      `value tag="${tag}"`,
      behavior('action-on-value', behavior('check-value above="5"'), write),
      behavior('interval-switch limits="5"'),
      behavior('send-value event="up"'),
      chain('filter smoothing="100ms"', 'set property="x"'),
    );
    const ui = await inspect(gaugeOn(tag, 'high-alarm="8"') + scene(square('id="box"', steps)));
    const handlers = events.map((event) => behavior(`event-handler event="${event}"`, write));
    ui.box.insertAdjacentHTML('beforeend', handlers.join(''));
    tags.set(note, 0);
    const heard = [];
    for (const name of [...events, 'command'])
      ui.wrapper.addEventListener(`cgi-${name}`, () => heard.push(name));
    afterTest(alarms.subscribe(() => heard.push('alarm')));
    heard.length = 0;
    await ui.force(tag, '9');
    expect([ui.box.x, ui.box.node.mark.forced]).to.deep.equal([9, 'Forced']);
    await ui.force(tag, '', 'Bad');
    await ui.press('Release');
    expect([heard, tags.get(note).value, ui.box.x]).to.deep.equal([[], 0, 4]);
    tags.set(tag, 6);
    expect(tags.get(note).value).to.equal('1');
  });

  it('leaves nothing behind in a hysteresis, and marks a formula', async () => {
    const tag = unique('p');
    const ui = await inspect(
      gaugeOn(tag) +
        scene(
          square(
            'id="a"',
            chain(
              `value tag="${tag}"`,
              'interval-switch limits="5" hysteresis="3"',
              'set property="x"',
            ),
          ) + square('id="b"', chain(`expression formula="tag('${tag}') * 2"`, 'set property="x"')),
        ),
    );
    await ui.force(tag, '9');
    expect([ui.a.x, ui.b.x, ui.b.node.mark.forced]).to.deep.equal([1, 18, 'Forced']);
    await ui.press('Release');
    expect([ui.a.x, ui.b.x, ui.b.node.mark]).to.deep.equal([0, 8, undefined]);
  });

  it('is still named beside an input that is as doubtful', async () => {
    const [tag, other] = [unique('p'), unique('other')];
    tags.set(other, 1, { quality: 'uncertain' });
    const sum = `expression formula="tag('${other}') + tag('${tag}')"`;
    const ui = await inspect(
      gaugeOn(tag) + scene(square('id="a"', chain(sum, 'set property="x"'))),
    );
    await ui.force(tag, '9');
    expect([ui.a.x, ui.a.node.mark.forced]).to.deep.equal([10, 'Forced']);
  });

  it('never passes into another tag', async () => {
    const [tag, copy] = [unique('p'), unique('copy')];
    const ui = await inspect(`${gaugeOn(tag)}<cgi-tag id="copy" name="${copy}"></cgi-tag>
      ${scene(chain(`value tag="${tag}"`, 'set target="#copy" property="value"'))}`);
    await ui.force(tag, '9');
    expect(tags.get(copy)).to.include({ value: 4, quality: 'stale' });
    await ui.press('Release');
    expect(tags.get(copy)).to.include({ value: 4, quality: 'good' });
  });

  it('is not in the past that a sparkline keeps', async () => {
    const tag = unique('p');
    const ui = await inspect(
      `${gaugeOn(tag)}<cgi-sparkline id="line" tag="${tag}"></cgi-sparkline>`,
    );
    await ui.force(tag, '9');
    tags.set(tag, 5);
    await ui.look();
    await ui.press('Release');
    const { recording } = ui.line.node.recorder;
    expect([...new Set(recording.values.slice(0, recording.length))]).to.deep.equal([4, 5]);
  });

  it("can't be passed on as a command by a step of the page's own", async () => {
    const [tag, note, type] = [unique('p'), unique('note'), unique('copier')];
    const outcomes = [];
    tags.set(note, 0);
    defineBehavior(
      type,
      class extends Behavior.with({ name: 'Copier', role: 'value', needsInput: true }) {
        process({ value }) {
          if (value === 9) outcomes.push(tags.write(note, value));
        }
      },
    );
    const ui = await inspect(gaugeOn(tag) + scene(chain(`value tag="${tag}"`, type)));
    await ui.force(tag, '9');
    tags.set(tag, 5);
    expect((await Promise.all(outcomes)).map(({ status }) => status)).to.deep.equal([
      'refused',
      'refused',
    ]);
    expect((await tags.write(note, 1)).status).to.equal('confirmed');
  });

  it('is not what a control steps from', async () => {
    const tag = unique('p');
    const ui = await inspect(`${gaugeOn(tag)}
      <cgi-slider id="bound" label="Bound" tag="${tag}" step="1" style="width: 300px"></cgi-slider>
      <cgi-slider id="fed" label="Fed" style="width: 300px">${chain(`value tag="${tag}"`, 'set property="value"')}</cgi-slider>`);
    await ui.force(tag, '9');
    expect(ui.fed.matches(':state(disabled)')).to.equal(true);
    expect(wordsIn(ui.fed.shadowRoot.querySelector('.status'))).to.include('Forced');
    ui.bound.focus();
    await keyboard.press('ArrowUp');
    await ui.keys('Enter');
    expect(tags.get(tag).value).to.equal(5);
  });
});
