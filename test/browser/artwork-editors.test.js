import { expect } from 'chai';
import { drawing, expectBox, expectLike, screen } from './drawing.js';
import { at, logEvents, mouse } from './operator.js';
import { BLUE, bounds, LIME, pixel, RED } from './pixels.js';
import { expectError } from './support.js';

describe('a recoloured line', () => {
  const HEAD = 'd="M0 -2L4 0L0 2z"';
  const marker = (content, more = '') =>
    `<marker id="m" overflow="visible" ${more}>${content}</marker>`;
  const line = (more, y = 50) =>
    `<path d="M20 ${y}H90H160" fill="none" stroke="lime" stroke-width="6" ${more}/>`;
  const GREEN_HEAD = marker(`<path ${HEAD} fill="lime"/>`);
  const END = 'marker-end="url(#m)"';
  const RED_LINE = '<cgi-part id="part" name="v" stroke="red"></cgi-part>';

  for (const [kind, [definitions, use]] of Object.entries({
    'an attribute': [GREEN_HEAD, END],
    'a style, at the start, middle and end': [GREEN_HEAD, 'style="marker: url(#m)"'],
    'a class': [
      `<style>.a { marker-mid: url('#m'); marker-end: url(#m) }</style>${GREEN_HEAD}`,
      'class="a"',
    ],
    'a rule for the marker': [
      `<style>#m path { fill: lime !important; stroke: lime; stroke-width: 0.3 }</style>${marker(`<path ${HEAD}/>`)}`,
      END,
    ],
    "Visio's clones": [
      `<defs><g id="end"><path ${HEAD} style="stroke: none"/></g>${marker('<use xlink:href="#end"/>', 'fill="lime" stroke="lime"')}</defs>`,
      END,
    ],
    'a clone with its own colour': [
      `<defs><path id="end" ${HEAD} fill="lime"/></defs>${marker('<use href="#end"/>')}`,
      END,
    ],
    'context-stroke': [marker(`<path ${HEAD} fill="context-stroke"/>`), END],
    'a head of another colour': [marker(`<path ${HEAD}/>`), END],
  })) {
    it(`takes along markers from ${kind}, and leaves those of other lines`, async () => {
      const content = definitions + line(`id="v" ${use}`) + line(use, 150);
      const { scene, part } = await drawing(content, RED_LINE);
      const shown = await screen(scene);
      expect(pixel(shown, 164, 56).slice(0, 3)).to.deep.equal(RED);
      expect(bounds(shown, LIME)[1]).to.be.above(100);
      expect(bounds(shown, RED)[3]).to.be.below(100);
      part.stroke = undefined;
      await expectLike(scene, content);
    });
  }

  it('keeps a hollow head hollow, and differs from another part with that marker', async () => {
    const hollow = marker(`<path ${HEAD} fill="white" stroke="lime" stroke-width="0.5"/>`);
    const { scene } = await drawing(
      `${hollow}<g id="v" ${END}>${line('')}</g>${line(`id="w" ${END}`, 150)}`,
      `${RED_LINE}<cgi-part name="w" stroke="blue"></cgi-part>`,
    );
    const shown = await screen(scene);
    const colors = [
      [168, 50],
      [160, 58],
      [160, 158],
    ].map((point) => pixel(shown, ...point).slice(0, 3));
    expect(colors).to.deep.equal([[255, 255, 255], RED, BLUE]);
    expect(bounds(shown, LIME)).to.equal(undefined);
  });

  for (const [editor, outline] of Object.entries({ 'draw.io': 'lime', LibreOffice: 'none' })) {
    it(`takes along a head that ${editor} saves as a shape`, async () => {
      const head = `<path d="M160 40L180 50L160 60Z" fill="lime" stroke="${outline}"/>`;
      const { scene } = await drawing(`<g id="v">${line('')}${head}</g>`, RED_LINE);
      await expectBox(scene, LIME, undefined);
      expect(pixel(await screen(scene), 165, 50).slice(0, 3)).to.deep.equal(RED);
    });
  }

  it('leaves the fill of a symbol at its end', async () => {
    const { scene } = await drawing(
      '<g id="v"><path d="M20 50H100" stroke="lime"/><rect x="100" y="20" width="60" height="60" fill="lime"/></g>',
      RED_LINE,
    );
    await expectBox(scene, LIME, [100, 20, 160, 80]);
  });
});

describe('a part is found by its name in', () => {
  const square = (more = '', content = '', x = 0) =>
    `<rect x="${x}" width="20" height="20" ${more}>${content}</rect>`;
  const red = (name, more = '') =>
    `<cgi-part id="part" name="${name}" fill="red" ${more}></cgi-part>`;

  for (const [editor, [name, content]] of Object.entries({
    ThingsBoard: ['housing', square('tb:tag="housing"')],
    Visio: ['Pump.12', `<g id="shape12-3" v:mID="12"><title>Pump.12</title>${square()}</g>`],
    "Visio's shape data": [
      'P-101 (spare)',
      `<g><v:custProps><v:cp v:lbl="Size" v:val="VT0(4):26"/><v:cp v:lbl="Tag" v:val="VT4(P-101 (spare))"/></v:custProps>${square()}</g>`,
    ],
    LibreOffice: [
      'Feed pump',
      `<title>Feed pump</title><g><title>\n Feed pump\n</title><g id="id3">${square()}</g></g>`,
    ],
    'Boxy SVG': ['Lamp', square('', '<bx:title xmlns:bx="https://boxy-svg.com">Lamp</bx:title>')],
    Affinity: [
      'Pump: 1',
      square('id="Pump--1" xmlns:serif="http://www.serif.com/" serif:id="Pump: 1"'),
    ],
    Linearity: [
      'Pump 1',
      square('xmlns:vectornator="http://vectornator.io" vectornator:layerName="Pump 1"'),
    ],
    Illustrator: ['Feed pump_A-1', square('id="Feed_pump_x5F_A_x2D_1"')],
    'Illustrator, with a number': [
      'Pump 1',
      square('id="Pump_1_00000012345678901234567890000001234567890123456789_"'),
    ],
    Sketch: ['Feed pump', square('id="Feed-pump"')],
    "draw.io's SVG data": ['pump', `<g id="cell-pump">${square()}</g>`],
    'a file with decomposed accents': ['K\u00fchler', square('', '<title>Ku\u0308hler</title>')],
    FUXA: ['Pump', square('id="SHE_1" data-name="Pump"')],
    'a file with other prefixes': [
      'Pump',
      square('xmlns:ns1="http://www.inkscape.org/namespaces/inkscape" ns1:label="Pump"'),
    ],
    'an id, before a title or a tag': [
      'pump',
      square('id="pump"') + square('tb:tag="pump"', '<title>pump</title>', 50),
    ],
  })) {
    it(editor, async () => {
      const { scene } = await drawing(content, red(name));
      await expectBox(scene, RED, [0, 0, 20, 20]);
    });
  }

  it('ThingsBoard, where all elements with a tag change, turn and are touched as one', async () => {
    const { scene, part } = await drawing(
      `<g transform="translate(50 90)">${square('tb:tag="body"')}</g><g transform="translate(130 90)">${square('tb:tag="body"')}</g>`,
      red('body', 'touchable label="Body"'),
    );
    await expectBox(scene, RED, [50, 90, 150, 110]);
    part.rotation = 90;
    await expectBox(scene, RED, [90, 50, 110, 150]);
    const log = logEvents(scene, 'click');
    for (const y of [60, 100, 140]) await mouse.click(at(scene, 100, y));
    expect(log.map((entry) => entry.split(' ')[0])).to.deep.equal(['part', 'scene', 'part']);
    part.hidden = true;
    await expectBox(scene, RED, undefined);
  });

  it('no editor if several have that title', async () => {
    await drawing(square('', '<title>Valve</title>').repeat(2), red('Valve'));
    await expectError('duplicate', '2 elements');
  });

  it('a suggestion, if it is mistyped', async () => {
    await drawing(square('tb:tag="housing"'), red('housng'));
    await expectError('broken-reference', 'Did you mean "housing"?');
  });
});
