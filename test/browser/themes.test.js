import { expect } from 'chai';
import { defineWords, settled, tags } from 'cgi-elements';
import { PHRASES } from '../../scripts/generate/phrases.mjs';
import { wired } from './link.js';
import { at, keyboard, mouse } from './operator.js';
import { ALARM, bounds, centroid, points, VALUE, words } from './pixels.js';
import {
  afterTest,
  chain,
  emulateMedia,
  expectError,
  manualClock,
  mount,
  scene,
  unique,
  until,
} from './support.js';

const themes = new CSSStyleSheet();
themes.replaceSync(await (await fetch('/dist/themes.css')).text());

function useThemes() {
  document.adoptedStyleSheets.push(themes);
  afterTest(
    () =>
      (document.adoptedStyleSheets = document.adoptedStyleSheets.filter(
        (sheet) => sheet !== themes,
      )),
  );
}

function colorOf(element, css) {
  const probe = element.appendChild(document.createElement('i'));
  probe.style.cssText = `color: ${css}; forced-color-adjust: none`;
  const color = getComputedStyle(probe)
    .color.match(/[\d.]+/g)
    .slice(0, 3)
    .map(Number);
  probe.remove();
  return color;
}

function contrast(...colors) {
  const linear = (part) => (part <= 10 ? part / 3294 : ((part / 255 + 0.055) / 1.055) ** 2.4);
  const [a, b] = colors.map(
    ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05,
  );
  return Math.max(a / b, b / a);
}

describe('a theme', () => {
  for (const theme of ['light', 'dark', 'night']) {
    it(`${theme} has 4.5:1 for text, and 3:1 for marks`, async () => {
      useThemes();
      const { first } = await mount(`<div class="cgi-${theme}"></div>`);
      const on = (name) =>
        contrast(colorOf(first, `var(--cgi-${name})`), colorOf(first, 'var(--cgi-surface)'));
      for (const name of ['ink', 'muted', 'value', 'warning', 'alarm', 'quality'])
        expect(on(name), name).to.be.at.least(4.5);
      for (const name of ['line', ...[2, 3, 4, 5, 6, 7, 8].map((pen) => `pen-${pen}`)])
        expect(on(name), name).to.be.at.least(3);
    });
  }

  it('is switched live, for a part of the page', async () => {
    useThemes();
    const bar = (id) => `<cgi-bar id="${id}" value="50"></cgi-bar>`;
    const { first, a, b } = await mount(
      `<div>${bar('a')}<div class="cgi-light">${bar('b')}</div></div>`,
    );
    first.className = 'cgi-night';
    await until(() => points(a, colorOf(first, 'var(--cgi-value)')).length);
    expect([points(a, VALUE).length, points(b, VALUE).length > 0]).to.deep.equal([0, true]);
  });

  it('gives way to forced colours', async () => {
    const { first, wrapper } = await mount(
      '<cgi-bar value="50" style="--cgi-value: rgb(1, 200, 3)"></cgi-bar>',
    );
    await emulateMedia('forced-colors', 'active');
    await until(() => !points(first, [1, 200, 3]).length);
    expect(points(first, colorOf(wrapper, 'CanvasText'))).not.to.be.empty;
  });
});

describe('on a right-to-left page', () => {
  it('text changes sides, live, and a number keeps its sign in front', async () => {
    const { first, wrapper } = await mount(
      '<cgi-bar label="לחץ" value="-5" min="-10" max="10" low-alarm="0" variant="indicator"></cgi-bar>',
    );
    const status = () => centroid(points(first, ALARM).filter(({ y }) => y < 12)).x;
    const before = status();
    wrapper.dir = 'rtl';
    await settled();
    expect([before > 140, status() < 140]).to.deep.equal([true, true]);
    expect(words(first)).to.include('-5.0');
    expect(bounds(first)[2]).to.be.at.most(280);
  });
});

describe('built-in words', () => {
  it('follow a definition and a language that come late, and fall back', async () => {
    const { wrapper, pump, first } = await mount(
      scene(
        `<cgi-pump id="pump" label="Running" value="on" stale-after="never"></cgi-pump><cgi-text>${chain('value', 'set property="text"')}</cgi-text>`,
      ),
    );
    wrapper.lang = 'nl-BE';
    await settled();
    defineWords('nl', { Running: 'Draait', 'No data': 'Geen gegevens' });
    await settled();
    expect(words(pump)).to.deep.equal(['Running', 'Draait']);
    expect(first.shadowRoot.querySelector('canvas').ariaLabel).to.include('Geen gegevens');
    pump.value = false;
    expect(pump.ariaValueText).to.equal('Stopped');
  });

  it('come from a file', async () => {
    const { pump, first } = await mount(
      '<div lang="de"><cgi-words src="/stories/files/de.json"></cgi-words><cgi-pump id="pump" value="on"></cgi-pump></div>',
    );
    expect(pump.ariaValueText).to.equal('Läuft');
    first.lang = 'en';
    await settled();
    expect(pump.ariaValueText).to.equal('Running');
  });

  it('are looked up whole, so one phrase does not change another', async () => {
    const clock = manualClock();
    const name = unique();
    const { wrapper, say, status, gauge } = await wired(
      `<cgi-tag name="${name}" stale-after="1s"></cgi-tag>`,
      'status-topic="p1"',
      `<cgi-link-status id="status"></cgi-link-status><cgi-gauge id="gauge" tag="${name}"></cgi-gauge>`,
    );
    const shown = async () => {
      await settled();
      return status.shadowRoot.textContent;
    };
    wrapper.lang = 'lb';
    defineWords('lb', {
      '{limit} at {value}': '{limit} bei {value}',
      'Stale {age}': 'Al zënter {age}',
      '{n} s': '{n, plural, one {# Sekonn} other {# Sekonnen}}',
    });
    expect(await shown()).to.include('The device at "p1" has given no sign of life yet.');

    say(name, '5');
    clock.advance(2000);
    await settled();
    expect(gauge.ariaValueText).to.include('Al zënter 2 Sekonnen');

    defineWords('lb', {
      'The device at {topic} is offline: {reason}': "D'{topic} ass offline: {reason}",
      'its status is {status}.': 'Status {status}.',
    });
    say('p1', '<b>{topic}#');
    expect(await shown()).to.include('D\'"p1" ass offline: Status "<b>{topic}#".');
  });

  it('must keep their placeholders', async () => {
    await mount(`<cgi-words lang="sv" src='data:,{"Stale {age}": "Gammal"}'></cgi-words>`);
    await expectError('load-failed', 'Stale {age}', 'with {age} in it');
  });

  it('are all in the list of phrases', async () => {
    // In this language each letter is Cyrillic, and so is every text of the author's below.
    const disguised = (text) =>
      text.replace(/\{\w+\}|[a-z]/gi, (found) => (found.length > 1 ? found : 'ж'));
    defineWords(
      'bg',
      Object.fromEntries(
        Object.values(PHRASES)
          .flat()
          .map((phrase) => [phrase, disguised(phrase)]),
      ),
    );
    const clock = manualClock();
    const [a, b] = [unique('ж'), unique('ж')];
    const instruments = [
      'gauge',
      'bar',
      'compass',
      'lamp',
      'valve',
      'pump',
      'pipe',
      'trend',
      'sparkline',
    ].flatMap((name) =>
      ['', `tag="${a}"`, 'value="0"', 'value="1" stale-after="1s"'].map(
        (more) => `<cgi-${name} ${more}></cgi-${name}>`,
      ),
    );
    const { wrapper, wire, say, field, slider } = await wired(
      `<cgi-tag name="${a}" min="0" max="10" high-alarm="9" write-topic="w"><cgi-alarm message="ж"></cgi-alarm></cgi-tag><cgi-tag name="${b}" type="boolean"></cgi-tag>`,
      'label="ж"',
      `<cgi-number id="field" tag="${a}" keypad></cgi-number><cgi-slider id="slider" tag="${a}"></cgi-slider>
       <cgi-switch tag="${b}"></cgi-switch><cgi-select tag="${b}"></cgi-select><cgi-button label="ж" hold level="2"></cgi-button>
       <cgi-button label="ж" enabled-tag="${b}"></cgi-button><cgi-alarm-banner></cgi-alarm-banner><cgi-alarm-list></cgi-alarm-list>
       <cgi-link-status></cgi-link-status><cgi-video></cgi-video><cgi-lamp variant="ne107" value="4"></cgi-lamp>${instruments.join('')}`,
    );
    wrapper.lang = 'bg';
    const english = new Set();
    const look = async () => {
      await settled();
      for (const element of wrapper.querySelectorAll('*')) {
        const all = [element, ...(element.shadowRoot?.querySelectorAll('*') ?? [])];
        const spoken = all.flatMap((each) =>
          ['aria-label', 'aria-valuetext', 'placeholder', 'title'].map((name) =>
            each.getAttribute(name),
          ),
        );
        const texts = [
          ...spoken,
          element.shadowRoot?.textContent,
          ...(element.node?.children ? words(element) : []),
        ];
        for (const [found] of texts.join(' ').matchAll(/[a-z]+( [a-z]+)*/gi)) english.add(found);
      }
    };
    await look();
    say(a, '12');
    clock.advance(3000);
    await look();
    await mouse.click(at(field, 20, 20));
    await keyboard.type('77');
    await keyboard.press('Enter');
    await look();
    for (const down of [false, true]) {
      if (down) wire.link.close('The connection was lost.');
      slider.focus();
      await keyboard.press('Home');
      await look();
      await keyboard.press('Enter');
      await look();
    }
    expect(tags.get(a).quality).to.equal('stale');
    expect([...english]).to.deep.equal([]);
  });
});
