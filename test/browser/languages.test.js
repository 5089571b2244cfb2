import { expect } from 'chai';
import { alarms, defineLabels, defineSymbol, defineWords, settled, tags } from 'cgi-elements';
import { click, inside } from './control-support.js';
import { wired } from './link.js';
import { difference, picture, words } from './pixels.js';
import { accessible, afterTest, behavior, chain, expectError, mount, unique } from './support.js';

const stage = (id, content) =>
  `<cgi-scene id="${id}" width="200" height="100">${content}</cgi-scene>`;
const dataUrl = (text) => `data:,${encodeURIComponent(text)}`;
const shadowText = (element) => element.shadowRoot.textContent.replace(/\s+/g, ' ').trim();
const lookOf = (element) =>
  ['off', 'on', 'moving', 'fault', 'other', 'bad'].find((look) =>
    element.matches(`:state(${look})`),
  );

defineLabels('de', {
  Pump: 'Pumpe',
  'Pump {n}': 'Pumpe {n}',
  Idle: 'Leerlauf',
  Rinsing: 'Spült',
  Start: 'Starten',
  'Really?': 'Wirklich?',
  'Door open': 'Tür offen',
});

describe('a language that loads late', () => {
  it('reaches everything that was shown in English', async () => {
    const name = unique();
    const markup = `<div lang="fr"><cgi-gauge id="gauge" tag="${name}"></cgi-gauge><cgi-switch id="toggle" tag="${name}"></cgi-switch>
      <p id="text">${behavior(`bind tag="${name}"`)}</p><cgi-alarm-banner id="banner"></cgi-alarm-banner>
      ${stage('stage', `<cgi-text x="20" y="50">${behavior(`bind tag="${name}" property="text"`)}</cgi-text>`)}</div>`;
    const late = await mount(markup);
    expect(words(late.gauge)).to.include('Pas de données');
    expect(late.text.textContent).to.include('(Pas de données)');
    expect(shadowText(late.toggle)).to.include('Pas de données');
    expect(shadowText(late.banner)).to.include('Aucune alarme');
    const drawnLate = picture(late.stage);
    late.wrapper.remove();
    expect(difference(drawnLate, picture((await mount(markup)).stage))).to.equal(0);
  });
});

describe("an author's texts", () => {
  it('are not translated by the built-in words, nor the built-in words by labels', async () => {
    defineWords('de', { Boiler: 'Kessel' });
    defineLabels('de', { Stopped: 'Halt' });
    const { a, b } = await mount(`<div lang="de">
      <cgi-pump id="a" label="Boiler" value="off"></cgi-pump><cgi-pump id="b" label="Off" value="Running"></cgi-pump></div>`);
    expect([words(a), words(b)]).to.deep.equal([
      ['Boiler', 'Steht'],
      ['Off', 'Running'],
    ]);
  });

  it('follow the language in instruments, scenes, cards, pop-ups and plain HTML', async () => {
    const name = unique();
    const { wrapper, ...e } = await mount(`
      <cgi-tag name="${name}" states="0: Idle; 1: Rinsing" value="0"></cgi-tag>
      <cgi-pump id="pump" label="Pump 2" tag="${name}"></cgi-pump><cgi-readout id="readout" tag="${name}"></cgi-readout>
      <cgi-card id="card" label="Pump"></cgi-card><h1><cgi-translate id="heading"> Door
        open </cgi-translate></h1>
      <p id="state">${behavior(`bind tag="${name}"`)}</p>
      <p id="lookup">${chain('value value="1"', 'lookup cases="1: Start"', 'set property="text" target="#result"')}<b id="result"></b></p>
      ${stage('stage', '<cgi-text y="50">Pump 7</cgi-text>')}
      ${stage('german', '<cgi-text y="50">Pumpe 7</cgi-text>')}
      <cgi-view id="view" name="${name}" popup active label="Pump 3">Text</cgi-view>`);
    const shown = () =>
      [
        ...words(e.pump),
        e.pump.ariaLabel,
        e.readout.ariaValueText,
        shadowText(e.card),
        e.card.ariaLabel,
        shadowText(e.heading),
        e.state.textContent.trim(),
        e.result.textContent,
        inside(e.stage, 'canvas').ariaLabel,
        inside(e.view, '[part=title]').textContent,
      ].join();
    const english = shown();
    wrapper.lang = 'de-AT';
    await settled();
    expect(shown()).to.equal(
      'Pumpe 2,Leerlauf,Pumpe 2,Leerlauf,Pumpe,Pumpe,Tür offen,Leerlauf,Starten,Pumpe 7,Pumpe 3',
    );
    expect(difference(picture(e.stage), picture(e.german))).to.equal(0);
    expect([lookOf(e.pump), e.pump.label, tags.get(name).value]).to.deep.equal([
      'off',
      'Pump 2',
      'Idle',
    ]);

    wrapper.translate = false;
    await settled();
    expect(shown()).to.equal(english);
  });

  it('leave data alone', async () => {
    const name = unique();
    const bind = (property) => behavior(`bind tag="${name}" property="${property}"`);
    const e =
      await mount(`<div lang="de"><cgi-tag name="${name}" type="string" value="Pump"></cgi-tag>
      <cgi-readout id="readout" tag="${name}">${bind('label')}</cgi-readout><cgi-entry id="entry" tag="${name}"></cgi-entry>
      <p id="text">${behavior(`bind tag="${name}"`)}</p>${stage('stage', `<cgi-text>${bind('text')}</cgi-text>`)}</div>`);
    expect([
      ...words(e.readout),
      inside(e.entry, 'input').value,
      e.text.textContent.trim(),
      inside(e.stage, 'canvas').ariaLabel,
    ]).to.deep.equal(Array(5).fill('Pump'));
  });

  it('change nothing that is sent', async () => {
    const [mode, text] = [unique(), unique()];
    const { wrapper, say, payloads, select, plain, button } = await wired(
      `<cgi-tag name="${mode}" states="Idle, Rinsing" write-topic="mode"></cgi-tag>
      <cgi-tag name="${text}" type="string" write-topic="text"></cgi-tag>`,
      '',
      `<cgi-select id="select" label="Pump" tag="${mode}"></cgi-select>
      <cgi-select id="plain" tag="${text}"><option>Idle</option><option>Start</option></cgi-select>
      <cgi-button id="button" tag="${text}" value="Pump" confirm="Really?">Start</cgi-button>`,
    );
    wrapper.lang = 'de';
    say(mode, 'Idle');
    say(text, 'Idle');
    await settled();
    expect((await accessible('radio')).map(({ name }) => name)).to.deep.equal([
      'Leerlauf',
      'Spült',
      'Leerlauf',
      'Starten',
    ]);
    await click(select, '#option-1');
    await click(plain, '#option-1');
    await click(button);
    expect(shadowText(button)).to.include('Starten Wirklich? Abbrechen');
    await click(button, '.answers :last-child');
    expect(shadowText(select)).to.include('Pumpe').and.include('Sende Spült');
    expect(payloads().join()).to.match(/^"?Rinsing"?,"?Start"?,"?Pump"?$/);

    button.firstChild.data = 'Pump';
    await settled();
    expect(inside(button, 'button').textContent.trim()).to.equal('Pumpe');
  });

  it('are what an alarm list shows, sorts and filters by', async () => {
    const area = `${unique()}/`;
    afterTest(() => Promise.all(alarms.list().map((alarm) => alarm.acknowledge())));
    const declared = ['Door open', 'Pump'].map(
      (text, i) =>
        `<cgi-tag name="${area}${i}" value="true"><cgi-alarm message="${text}"></cgi-alarm></cgi-tag>`,
    );
    const { first } = await mount(
      `<cgi-alarm-list lang="de" area="${area}" sort="message"></cgi-alarm-list>${declared.join('')}`,
    );
    const rows = () =>
      [...first.shadowRoot.querySelectorAll('.message')].map((row) => row.textContent);
    expect(rows()).to.deep.equal(['Pumpe', 'Tür offen']);
    first.filter = 'tür';
    await settled();
    expect([rows(), alarms.get(`${area}0`).message]).to.deep.equal([['Tür offen'], 'Door open']);
  });

  it('come from a spreadsheet with a column for each language, or from JSON', async () => {
    const table =
      '\ufeffsep=;\r\nText;Comment;fi;sv-SE\r\n"Tank; big";Hall 2;"Säiliö; iso";\r\n\r\nValve;;Venttiili;Ventil\r\n';
    const { wrapper } = await mount(`<cgi-labels src="${dataUrl(table)}"></cgi-labels>
      <cgi-labels lang="nb" src="${dataUrl('{"Valve": "Kran"}')}"></cgi-labels>
      ${['fi', 'sv-SE', 'nb'].map((lang) => `<p lang="${lang}"><cgi-card label="Tank; big"></cgi-card><cgi-card label="Valve"></cgi-card></p>`).join('')}`);
    expect([...wrapper.querySelectorAll('cgi-card')].map(shadowText).join()).to.equal(
      'Säiliö; iso,Venttiili,Tank; big,Ventil,Tank; big,Kran',
    );
  });

  for (const [file, cause] of [
    ['Text,German\nPump,Pumpe', 'the first row names no language'],
    ['text,de\nPump, big,Große Pumpe', 'line 2 has an unclosed quote or too many cells'],
    ['text,is\nLine {n},Lína', 'must have {n} in it'],
  ]) {
    it(`report that ${cause}`, async () => {
      await mount(`<cgi-labels src="${dataUrl(file)}"></cgi-labels>`);
      await expectError('load-failed', cause);
    });
  }

  it('never hide a live value', async () => {
    const { first } = await mount('<cgi-translate lang="de">Pump <b>1</b></cgi-translate>');
    await expectError('wrong-nesting', 'only text');
    expect(first.firstElementChild.checkVisibility()).to.equal(true);
  });
});

describe('states', () => {
  it('draw differently by their German names, with no language', async () => {
    const { wrapper } = await mount(
      [0, 1, 2]
        .map(
          (n) =>
            `<cgi-pump icon-only states="0: Aus; 1: Läuft; 2: Störung" value="${n}"></cgi-pump>`,
        )
        .join(''),
    );
    const [a, b, c] = [...wrapper.children].map(picture);
    expect([...wrapper.children].map(lookOf)).to.deep.equal(['off', 'on', 'fault']);
    expect(Math.min(difference(a, b), difference(b, c), difference(a, c))).to.be.above(100);
  });

  it("follow a symbol's own words", async () => {
    const name = unique('test-contact');
    defineSymbol(name, { body: 'M-40-40H40V40H-40Z', words: ['Open', 'Closed'] });
    const { a, b } = await mount(
      `<${name} id="a" value="Geschlossen"></${name}><${name} id="b" lang="zh" value="true"></${name}>`,
    );
    expect([lookOf(a), b.ariaValueText]).to.deep.equal(['on', '合闸']);
  });

  it('take their cases from the tag, live, under those of the symbol', async () => {
    const name = unique();
    const { pump, lamp, dry } = await mount(`<cgi-pump id="pump" tag="${name}"></cgi-pump>
      <cgi-lamp id="lamp" tag="${name}"><cgi-case value="3" label="Leer"></cgi-case></cgi-lamp>
      <cgi-tag name="${name}" value="3"><cgi-case id="dry" value="3" label="Trockenlauf" look="fault"></cgi-case></cgi-tag>`);
    const shown = async () => (
      await settled(),
      [pump, lamp].map((each) => `${each.ariaValueText} ${lookOf(each)}`)
    );
    expect(await shown()).to.deep.equal(['Trockenlauf fault', 'Leer fault']);
    dry.look = 'moving';
    expect(await shown()).to.deep.equal(['Trockenlauf moving', 'Leer moving']);
    dry.look = 'falt';
    expect(await shown()).to.deep.equal(['Bad value bad', 'Bad value bad']);
    await expectError('bad-value', 'Did you mean "fault"');
    tags.set(name, 1);
    dry.remove();
    expect(await shown()).to.deep.equal(['Running on', 'On on']);
  });

  it('take the cases of a group or a tag list by name only', async () => {
    const prefix = `${unique()}/`;
    const list = 'name,states,value\na,0: Aus; 1: Spülen,1\nb,0: Aus; 1: Heizen,1';
    const { a, b, wrapper } = await mount(`<cgi-tags prefix="${prefix}" src="${dataUrl(list)}">
      <cgi-case value="Spülen" look="moving"></cgi-case></cgi-tags>
      <cgi-pump id="a" tag="${prefix}a"></cgi-pump><cgi-pump id="b" tag="${prefix}b"></cgi-pump>`);
    expect([a, b].map(lookOf)).to.deep.equal(['moving', 'other']);
    wrapper.querySelector('cgi-case').value = '1';
    await expectError('bad-value', 'needs the name of a state');
  });
});
