import { expect } from 'chai';
import { settled, tags } from 'cgi-elements';
import { drawing, expectLike, file, screen, shadowOf, svg } from './drawing.js';
import { BLUE, bounds, RED } from './pixels.js';
import { behavior, expectError, mount, unique } from './support.js';

const sized = (content) => `<g font-family="sans-serif" font-size="20">${content}</g>`;
const text = (content, more = '', x = 20, y = 50) =>
  `<text x="${x}" y="${y}" ${more}>${content}</text>`;
const named = (content, more = '', x, y) => text(content, `id="v" ${more}`, x, y);
const label = (content, left = 0, width = 200) =>
  `<switch><foreignObject width="100%" height="100%"><div xmlns="http://www.w3.org/1999/xhtml" style="display: flex; align-items: center; justify-content: center; width: ${width}px; height: 1px; padding-top: 100px; margin-left: ${left}px"><div style="text-align: center; line-height: 1.2; white-space: nowrap">${content}</div></div></foreignObject><text>Old</text></switch>`;
const cell = (content) => `<g data-cell-id="v">${content}</g>`;

const MIDDLE = 'text-anchor="middle"';
const UNIT = '<tspan font-size="12"> bar</tspan>';
const PLAIN = text('888.8');

const retitled = (content, value, more = '') =>
  drawing(sized(content), `<cgi-part id="part" name="v" text="${value}" ${more}></cgi-part>`);

/** Each case is what the editor saved, the new text, and a drawing of how that should look. */
function check(cases) {
  for (const [kind, [saved, value, expected]] of Object.entries(cases)) {
    it(kind, async () => {
      const { scene, part } = await retitled(saved, value);
      await expectLike(scene, sized(expected));
      part.text = undefined;
      await expectLike(scene, sized(saved));
    });
  }
}

describe('new text is set evenly, and the old comes back, with', () => {
  check({
    'a position for each glyph': [named('1.11', '', '20 29 34 43'), '888.8', PLAIN],
    'lists of heights, offsets and angles': [
      named('1.11', 'dx="0 -4 -4" dy="0 2 -4" rotate="0 30 60"', 20, '50 45 40'),
      '888.8',
      PLAIN,
    ],
    'lists on nested spans': [
      '<text id="v" dx="0 -3"><tspan x="20 25" y="40"><tspan dy="10 3" rotate="40">11</tspan></tspan></text>',
      '888.8',
      PLAIN,
    ],
    'a length': [named('1', 'textLength="11" lengthAdjust="spacingAndGlyphs"'), '888.8', PLAIN],
    "LibreOffice's spans": [
      '<text id="v"><tspan class="TextParagraph"><tspan class="TextPosition" x="20" y="50"><tspan textLength="24">11</tspan></tspan></tspan></text>',
      '888.8',
      PLAIN,
    ],
    "Illustrator's kerning": [
      '<text id="v" transform="translate(20 50)"><tspan letter-spacing="-0.2em">1</tspan><tspan x="8" y="0">1.1</tspan></text>',
      '888.8',
      PLAIN,
    ],
    'a text for each glyph': [
      `<g id="v">${text('1')}${text('1', '', 32)}${text('1', '', 44)}</g>`,
      '888.8',
      PLAIN,
    ],
    'positions on the text around the part': [
      text('<tspan id="v">1.1</tspan> bar', '', '20 31 36 47 53 64 75'),
      '888.8',
      text('888.8 bar'),
    ],
    'an anchor and a baseline': [
      named('<tspan>1</tspan>', 'text-anchor="end" dominant-baseline="central" dy="0.5em"', 120),
      '888.8',
      text('888.8', 'text-anchor="end" dominant-baseline="central"', 120, 60),
    ],
    "Visio's centring": [
      named(
        '<v:paragraph v:horizAlign="1"/>1',
        'textLength="12" lengthAdjust="spacingAndGlyphs"',
        94,
      ),
      '888.8',
      text('888.8', MIDDLE, 100),
    ],
    "Visio's shadow": [
      `<g id="v"><g fill="red">${text('1', '', 23, 53)}</g>${text('1')}</g>`,
      '888.8',
      text('888.8', 'fill="red"', 23, 53) + PLAIN,
    ],
    'a path that is too short for it': [
      `<path id="p" d="M90 50h20"/><text id="v" ${MIDDLE} dy="-5"><textPath href="#p" startOffset="50%">1</textPath></text>`,
      '888.8',
      text('888.8', MIDDLE, 100, 45),
    ],
    'vertical writing': [
      named('11', 'writing-mode="tb"', 50, '20 26'),
      '888.8',
      text('888.8', 'writing-mode="tb"', 50, 20),
    ],
    'no text at all': [named('') + text('A', '', 150), '888.8', PLAIN + text('A', '', 150)],
  });

  it('a scene that is hidden when the text comes', async () => {
    const { scene, part, box } = await mount(
      `<div id="box" hidden><cgi-scene id="scene" width="200" height="200"><cgi-svg ${file(svg(sized(named('1.11', '', '20 29 34 43'))))}>
      <cgi-part id="part" name="v"></cgi-part></cgi-svg></cgi-scene></div>`,
    );
    part.text = '888.8';
    await settled();
    box.hidden = false;
    await expectLike(scene, sized(PLAIN));
  });
});

describe('a new number keeps', () => {
  check({
    'a unit in its own span': [named(`<tspan>00.0</tspan>${UNIT}`), '888.8', text(`888.8${UNIT}`)],
    'a unit in the same span': [named('##.# m3/h'), '888.8', text('888.8 m3/h')],
    'a unit with a power': [
      named('0 m<tspan dy="-6" font-size="12">3</tspan><tspan dy="6">/h</tspan>'),
      '888.8',
      text('888.8 m<tspan dy="-6" font-size="12">3</tspan><tspan dy="6">/h</tspan>'),
    ],
    'a unit after a word that stands for the number': [
      named(`value${UNIT}`, MIDDLE, 100),
      '-8,5',
      text(`-8,5${UNIT}`, MIDDLE, 100),
    ],
    'a caption and a unit': [
      named('<tspan>T1 </tspan><tspan font-weight="bold">0</tspan>°C'),
      '88',
      text('T1 <tspan font-weight="bold">88</tspan>°C'),
    ],
    'a unit in its own column': [
      named('0<tspan x="150">bar</tspan>'),
      '888.8',
      PLAIN + text('bar', '', 150),
    ],
    'a unit in a label of HTML': [cell(label('<b>0</b> bar')), '888.8', label('<b>888.8</b> bar')],
    'a unit in the next label of HTML': [
      cell(label('0', 0, 100) + label('bar', 100, 100)),
      '888.8',
      label('888.8', 0, 100) + label('bar', 100, 100),
    ],
    'no second unit beside its own': [named(`0${UNIT}`), '88 psi', text('88 psi')],
    'no unit beside a word': [named(`0${UNIT}`), 'Off', text('Off')],
    'no old digits': [named('<tspan>12</tspan><tspan font-size="12">.5</tspan>'), '888.8', PLAIN],
    'no old number': [
      named('<tspan>12.5 </tspan><tspan font-size="12">13.7</tspan>'),
      '888.8',
      PLAIN,
    ],
    'a caption and a unit in its own span': [named('Level: 0 %'), '62', text('Level: 62 %')],
    'no old state': [
      named('Pump <tspan font-weight="bold">running</tspan>'),
      '– – –',
      text('– – –'),
    ],
    'nothing of a title': [named('Station 7'), '888.8', PLAIN],
  });

  const [value, unit] = ['fill="red"', 'fill="blue"'];
  for (const [kind, saved] of Object.entries({
    'a span with a position': named(`0<tspan x="37" ${unit}>bar</tspan>`, value),
    'a span further off': named(`0<tspan x="70" ${unit}>bar</tspan>`, value),
    'a text of its own': `<g id="v"><g transform="translate(37) scale(0.5)">${text('bar', `${unit} font-size="40"`, 0, 100)}</g>${text('0', value)}</g>`,
  })) {
    it(`clear of a unit in ${kind}`, async () => {
      const { scene } = await retitled(saved, '88888.8');
      const shown = await screen(scene);
      const [[left, , right], [unitLeft, , unitRight]] = [bounds(shown, RED), bounds(shown, BLUE)];
      expect(left).to.be.closeTo(21, 2);
      expect(right - left).to.be.above(65);
      expect(unitLeft - right).to.be.within(2, 45);
      expect(unitRight - unitLeft).to.be.above(20);
    });
  }

  it('its unit while a tag has no data', async () => {
    const name = unique();
    tags.set(name, 5);
    const bind = behavior(`bind tag="${name}" property="text" decimals="1"`);
    const { scene } = await drawing(named(`0${UNIT}`), `<cgi-part name="v">${bind}</cgi-part>`);
    expect(shadowOf(scene).textContent).to.equal('5.0 bar');
    tags.set(name, null, { quality: 'bad' });
    await settled();
    expect(shadowOf(scene).textContent).to.equal('– – – bar');
  });

  it('the text of another part in the same line', async () => {
    const { scene, a, b } = await drawing(
      sized(text('<tspan id="a">1</tspan> of <tspan id="b">2</tspan>')),
      '<cgi-part id="a" name="a" text="888"></cgi-part><cgi-part id="b" name="b" text="999"></cgi-part>',
    );
    await expectLike(scene, sized(text('888 of 999')));
    a.text = undefined;
    b.text = '77';
    await expectLike(scene, sized(text('1 of 77')));
  });
});

describe('new text has several lines', () => {
  const lines = (more, x, ...all) => all.map(([words, y]) => text(words, more, x, y)).join('');
  const TWO = `<text id="v" ${MIDDLE}>
    <tspan x="100" y="50">one</tspan><tspan x="100" y="80">two</tspan>
  </text>`;
  check({
    "on Inkscape's lines": [TWO, 'A&#10;B', lines(MIDDLE, 100, ['A', 50], ['B', 80])],
    'beyond those, at their distance': [
      TWO,
      'A&#13;&#10;B&#10;&#10;D',
      lines(MIDDLE, 100, ['A', 50], ['B', 80], ['D', 140]),
    ],
    'or fewer than the file': [TWO, 'A', text('A', MIDDLE, 100)],
    'on lines that count from the one before': [
      named('one<tspan x="20" dy="1.5em">two</tspan><tspan x="20" dy="1.5em">three</tspan>'),
      'A&#10;&#10;C',
      lines('', 20, ['A', 50], ['C', 110]),
    ],
    'where the file has one': [
      named('<tspan font-weight="bold">one</tspan>', MIDDLE, 100),
      'A&#10;BBB',
      lines(`${MIDDLE} font-weight="bold"`, 100, ['A', 50], ['BBB', 74]),
    ],
    'below a value and its unit': [
      named(`<tspan font-weight="bold">0</tspan>${UNIT}`),
      '88&#10;High',
      text(`<tspan font-weight="bold">88</tspan>${UNIT}`) +
        text('High', 'font-weight="bold"', 20, 74),
    ],
    'in the texts of a group': [
      `<g id="v">${lines('', 20, ['one', 50], ['two', 90])}</g>`,
      'A&#10;B',
      lines('', 20, ['A', 50], ['B', 90]),
    ],
    'along a path': [
      '<path id="p" d="M20 50h150"/><text id="v"><textPath href="#p">one</textPath></text>',
      'A&#10;B&#10;C',
      lines('', 20, ['A', 50], ['B', 74], ['C', 98]),
    ],
    'in a label of HTML': [cell(label('<b>one</b>')), 'A&#10;BBB', label('<b>A<br/>BBB</b>')],
    'or fewer than a label of HTML': [
      cell(label('one<br/>two<div>three<br/></div>')),
      'A',
      label('A'),
    ],
  });

  it('that all follow the colour of the part', async () => {
    const saved = named(`<tspan fill="green">0</tspan>${UNIT}`);
    const { scene, part } = await retitled(saved, '8&#10;B', 'fill="red"');
    part.fill = 'blue';
    await expectLike(
      scene,
      sized(`<g fill="blue">${text(`8${UNIT}`)}${text('B', '', 20, 74)}</g>`),
    );
    expect(bounds(await screen(scene), BLUE)[3]).to.be.closeTo(74, 1);
  });
});

it('new text on a part that holds none is a mistake', async () => {
  await retitled('<rect id="v" width="9" height="9"/>', 'A');
  await expectError('bad-value', 'holds no text');
});
