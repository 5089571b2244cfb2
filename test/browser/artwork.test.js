import { expect } from 'chai';
import { settled, tags } from 'cgi-elements';
import { drawing, expectBox, file, screen, shadowOf, svg } from './drawing.js';
import { at, logEvents, mouse } from './operator.js';
import { BLUE, bounds, LIME, points, QUALITY, RED } from './pixels.js';
import { behavior, expectError, mount, unique } from './support.js';

const WHITE = [255, 255, 255];

// A bar of 40 by 20 about 100, 100, under parents that turn and scale it, with a style that fights back.
const BAR = `<style>#bar { fill: red !important }</style><g transform="translate(100 100) rotate(90)"><g style="transform: scale(2)">
  <rect id="bar" inkscape:label="Feed bar" x="0" y="0" width="10" height="20" transform="translate(-5 -10)" style="fill: red; stroke: none"/></g></g>`;

describe('a drawing', () => {
  it('lies under the canvas, and follows its node and the size of its scene', async () => {
    const { scene, art } = await drawing(
      BAR,
      '<cgi-rect x="80" y="90" width="20" height="20" fill="blue"></cgi-rect>',
    );
    await expectBox(scene, RED, [100, 90, 120, 110]);
    Object.assign(art, { x: 20, width: 100 });
    scene.style.width = '400px';
    await expectBox(scene, RED, [120, 90, 160, 110]);
    art.hidden = true;
    await expectBox(scene, RED, undefined);
  });

  it('does not clash with a copy of itself, or with the page', async () => {
    const tinted = (color) =>
      file(
        svg(
          `<style>p, .a { stroke: none; color: red }</style><linearGradient id="g"><stop stop-color="${color}"/></linearGradient><rect id="r" class="a" width="50" height="50" fill="url(#g)"/>`,
        ),
      );
    const { scene, p } =
      await mount(`<p id="p"></p><cgi-scene id="scene" width="200" height="200"><cgi-svg ${tinted('red')}></cgi-svg>
      <cgi-svg x="100" ${tinted('blue')}><cgi-part name="r" y="100"></cgi-part></cgi-svg></cgi-scene>`);
    await expectBox(scene, RED, [0, 0, 50, 50]);
    await expectBox(scene, BLUE, [100, 100, 150, 150]);
    expect(getComputedStyle(p).color).to.equal('rgb(0, 0, 0)');
  });

  it('keeps nothing that could run or fetch', async () => {
    const { scene } =
      await drawing(`<script>window.ran = 1</script><style>@import '/a.css'; rect { fill: url(/b.svg#x); --c: image-set('/c.png' 1x) }</style>
      <a xlink:href="javascript:window.ran = 1"><rect width="9" height="9" onclick="window.ran = 1" style="filter: url(/d.svg#x)"><set attributeName="x" to="9"/></rect></a>
      <image href="/e.png" onerror="window.ran = 1"/><use href="/f.svg#x"/>
      <foreignObject width="9" height="9"><div xmlns="http://www.w3.org/1999/xhtml"><iframe src="/g"/><img src="/h.png"/><input/>Label</div></foreignObject>`);
    const shadow = shadowOf(scene);
    const kept =
      shadow.innerHTML +
      shadow.adoptedStyleSheets
        .slice(1)
        .flatMap(({ cssRules }) => [...cssRules].map(({ cssText }) => cssText));
    expect(kept)
      .to.include('Label')
      .and.not.match(/ran|["'(]\/\w|<(script|set|iframe|img|input|a)\b/);
  });

  for (const [text, cause] of [
    ['<svg><g></svg>', 'not well-formed'],
    ['<html></html>', 'not SVG'],
    ['<svg xmlns="http://www.w3.org/2000/svg"/>', 'no size'],
    ['<!DOCTYPE svg [<!ENTITY a "x"><!ENTITY b "&a;&a;">]><svg>&b;</svg>', 'entities'],
    [
      svg(
        `<g id="c0"/>${Array.from({ length: 30 }, (_, i) => `<g id="c${i + 1}"><use href="#c${i}"/><use href="#c${i}"/></g>`).join('')}`,
      ),
      'clones',
    ],
  ]) {
    it(`is refused, with a badge, for: ${cause}`, async () => {
      const { first } = await mount(
        `<cgi-scene width="200" height="200"><cgi-svg ${file(text)}></cgi-svg></cgi-scene>`,
      );
      await expectError('load-failed', cause);
      expect(points(first, QUALITY)).not.to.be.empty;
    });
  }

  for (const [editor, text] of Object.entries({
    'a byte-order mark, a declaration and no view box':
      '\ufeff<?xml version="1.0"?>\r\n<svg xmlns="http://www.w3.org/2000/svg" width="200px" height="200px"><rect id="r" width="50" height="50"/></svg>',
    'no namespace': '\n <svg viewBox="0,0,200,200"><rect id="r" width="50" height="50"/></svg>',
    'a prefix':
      '<s:svg xmlns:s="http://www.w3.org/2000/svg" viewBox="-10 -10 200 200"><s:style>rect { fill: blue }</s:style><s:rect id="r" x="-10" y="-10" width="50" height="50"/></s:svg>',
    "Illustrator's own data": svg(
      '<switch><foreignObject requiredExtensions="urn:ai" width="1" height="1"/><g><rect id="r" width="50" height="50"/></g></switch>',
    ),
    'flowed text': svg(
      '<rect id="r" width="50" height="50"/><flowRoot><flowRegion><rect width="99" height="99"/></flowRegion></flowRoot>',
    ),
    entities:
      '<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]><svg xmlns="&ns;" viewBox="0 0 200 200"><rect data-name="r" width="50" height="50"/></svg>',
  })) {
    it(`reads the same with ${editor}`, async () => {
      const { first } = await mount(
        `<cgi-scene width="200" height="200"><cgi-svg ${file(new Blob([text]))}><cgi-part name="r" fill="red" x="10"></cgi-part></cgi-svg></cgi-scene>`,
      );
      await expectBox(first, RED, [10, 0, 60, 50]);
    });
  }
});

describe('a part', () => {
  it('is recoloured, moved, turned and hidden whatever its styles and parents, and put back', async () => {
    const { scene, part } = await drawing(
      BAR,
      '<cgi-part id="part" name="Feed bar" fill="blue" x="30"></cgi-part>',
    );
    await expectBox(scene, BLUE, [110, 90, 150, 110]);
    part.rotation = 90;
    await expectBox(scene, BLUE, [120, 80, 140, 120]);
    part.pivot = [0, 0.5];
    await expectBox(scene, BLUE, [100, 100, 120, 140]);
    part.hidden = true;
    await expectBox(scene, BLUE, undefined);
    Object.assign(part, { hidden: false, fill: undefined, rotation: 0 });
    await expectBox(scene, RED, [110, 90, 150, 110]);
    part.remove();
    await expectBox(scene, RED, [80, 90, 120, 110]);
  });

  it('is filled from the bottom of the scene, and empty with a badge when its level is unknown', async () => {
    const name = unique();
    tags.set(name, 25);
    const { scene } = await drawing(
      BAR,
      `<cgi-part name="bar" level-fill="blue">${behavior(`bind tag="${name}" property="level-percent"`)}</cgi-part>`,
    );
    await expectBox(scene, BLUE, [80, 105, 120, 110]);
    tags.set(name, null, { quality: 'bad' });
    await expectBox(scene, BLUE, undefined);
    expect(points(await screen(scene), RED)).not.to.be.empty;
    expect(points(scene, QUALITY)).not.to.be.empty;
  });

  it('changes a clone apart from its original, also inside it', async () => {
    const { scene } = await drawing(
      `<g id="one"><rect id="rotor" width="20" height="20" style="fill: red"/></g><use id="two" xlink:href="#one" x="50"/><use id="three" href="#one" transform="translate(100)"/>`,
      '<cgi-part name="rotor" fill="lime" y="50"></cgi-part><cgi-part name="two" y="100"><cgi-part name="rotor" fill="blue" x="5"></cgi-part></cgi-part>',
    );
    await expectBox(scene, LIME, [0, 50, 20, 70]);
    await expectBox(scene, BLUE, [55, 100, 75, 120]);
    await expectBox(scene, RED, [100, 0, 120, 20]);
  });

  for (const [how, parts] of Object.entries({
    nested:
      '<cgi-part id="arm" name="arm"><cgi-part id="hand" name="hand" touchable label="Hand"><cgi-circle r="4" fill="lime"></cgi-circle></cgi-part></cgi-part>',
    'side by side':
      '<cgi-part id="hand" name="hand" touchable label="Hand"><cgi-circle r="4" fill="lime"></cgi-circle></cgi-part><cgi-part id="arm" name="arm"></cgi-part>',
  })) {
    it(`follows the part that holds it, with its nodes and its touch area, if the two are ${how}`, async () => {
      const { scene, arm } = await drawing(
        '<g id="arm"><rect x="40" y="95" width="100" height="10"/><circle id="hand" cx="150" cy="100" r="10" fill="red"/></g>',
        parts,
      );
      arm.rotation = 90;
      await expectBox(scene, RED, [90, 140, 110, 160]);
      await expectBox(scene, LIME, [96, 146, 104, 154]);
      const log = logEvents(scene, 'click');
      for (const [x, y] of [
        [150, 100],
        [91, 141],
        [100, 157],
      ])
        await mouse.click(at(scene, x, y));
      expect(log.filter((line) => line.startsWith('hand'))).to.have.length(1);
    });
  }

  it('takes a touch only where it is painted on top', async () => {
    const { scene, valve } = await drawing(
      `<rect id="start" width="100" height="50"/><rect id="stop" width="50" height="50"/>
       <g id="valve"><rect id="gate" y="60" width="50" height="50"/></g>
       <g data-cell-id="note"><foreignObject width="100%" height="100%"><div xmlns="http://www.w3.org/1999/xhtml" style="padding-top: 150px">Note</div></foreignObject></g>`,
      ['stop', 'start', 'gate', 'note', 'valve']
        .map(
          (name) => `<cgi-part id="${name}" name="${name}" label="${name}" touchable></cgi-part>`,
        )
        .join(''),
    );
    const log = logEvents(scene, 'click');
    for (const [x, y] of [
      [25, 25],
      [75, 25],
      [25, 80],
      [10, 158],
      [190, 190],
    ])
      await mouse.click(at(scene, x, y));
    valve.hidden = true;
    await settled();
    await mouse.click(at(scene, 25, 80));
    expect(log.map((line) => line.split(' ')[0]).filter((id) => id !== 'scene')).to.deep.equal([
      'stop',
      'start',
      'gate',
      'note',
    ]);
  });

  it('has one outline above and below its level, and a badge beyond 100', async () => {
    const { scene, part } = await drawing(
      '<rect id="r" x="50" y="50" width="50" height="100" stroke="black" stroke-width="10"/>',
      '<cgi-part id="part" name="r" level-percent="50" stroke="red"></cgi-part>',
    );
    await expectBox(scene, RED, [45, 45, 105, 155]);
    part.stroke = 'blue';
    await expectBox(scene, RED, undefined);
    expect(points(scene)).to.be.empty;
    part.levelPercent = 150;
    await settled();
    expect(points(scene)).not.to.be.empty;
  });

  it('keeps what selectors gave it, and is lit although the file has it clear', async () => {
    const { scene } = await drawing(
      '<style>:root { --c: red } #g > rect { fill: var(--c) }</style><g id="g"><rect id="T_x2D_1" width="20" height="20"/></g><rect id="K&#195;&#188;hler" x="50" width="20" height="20" fill-opacity="0"/>',
      '<cgi-part name="T-1"></cgi-part><cgi-part name="Kühler" fill="blue"></cgi-part>',
    );
    await expectBox(scene, RED, [0, 0, 20, 20]);
    await expectBox(scene, BLUE, [50, 0, 70, 20]);
  });

  it('hides one word of a text, and leaves the rest', async () => {
    const { scene } = await drawing(
      '<text y="60" font-size="60" fill="red">I<tspan id="w" fill="blue">I</tspan></text>',
      '<cgi-part name="w" hidden></cgi-part>',
    );
    await expectBox(scene, BLUE, undefined);
    expect(points(await screen(scene), RED)).not.to.be.empty;
  });

  it('is retitled, with text that stays text, in a text or in a label of HTML', async () => {
    const { scene, a } = await drawing(
      `<text id="a" y="20"><tspan>One</tspan><tspan x="0" dy="20">Two</tspan></text>
       <g data-cell-id="b"><switch><foreignObject width="100%" height="100%"><div xmlns="http://www.w3.org/1999/xhtml"><div>Old</div></div></foreignObject><text>Old</text></switch></g>`,
      '<cgi-part id="a" name="a" text="<b>1</b>"></cgi-part><cgi-part name="b" text="New"></cgi-part>',
    );
    const text = () => shadowOf(scene).textContent.replace(/\s/g, '');
    expect(text()).to.equal('<b>1</b>New');
    a.text = undefined;
    await settled();
    expect(text()).to.equal('OneTwoNew');
  });

  it('shows what the editor had hidden, also in a scene that starts hidden', async () => {
    const { wrapper, scene } =
      await mount(`<div hidden><cgi-scene id="scene" width="200" height="200"><cgi-svg ${file(svg('<g id="layer" style="display: none"><rect width="40" height="20" fill="red"/></g>'))}>
      <cgi-part name="layer" rotation="90" x="50" y="50"></cgi-part></cgi-svg></cgi-scene></div>`);
    wrapper.firstChild.hidden = false;
    await expectBox(scene, RED, [60, 40, 80, 80]);
    expect(bounds(await screen(scene), WHITE)).to.deep.equal([0, 0, 200, 200]);
  });

  it('with a wrong name suggests the nearest, and is found once that is mended', async () => {
    const { scene, part } = await drawing(
      '<rect id="pump1" width="9" height="9"/><rect id="pump2"/><rect id="tank"/>',
      '<cgi-part id="part" name="pump" fill="red"></cgi-part>',
    );
    await expectError('broken-reference', 'Did you mean "pump1" or "pump2"?');
    expect(points(scene, QUALITY)).not.to.be.empty;
    part.name = 'pump1';
    await expectBox(scene, RED, [0, 0, 9, 9]);
  });

  it('does not pick one of several with its name', async () => {
    await drawing(
      '<rect inkscape:label="lamp"/><rect inkscape:label="lamp"/>',
      '<cgi-part name="lamp"></cgi-part>',
    );
    await expectError('duplicate', '2 elements');
  });
});
