import { expect } from 'chai';
import { settled, tags } from 'cgi-elements';
import { expectNoViolations } from './axe.js';
import { difference, paintedText, picture, pixel, VALUE, words } from './pixels.js';
import { chain, countCalls, expectError, frames, mount, repeat, unique } from './support.js';

const plant = (content) => mount(`<cgi-scene width="600" height="400">${content}</cgi-scene>`);
const element = (name, attributes, content = '') =>
  `<cgi-${name} ${attributes}>${content}</cgi-${name}>`;
const pump = (id, x, y, attributes = '') =>
  element('pump', `id="${id}" label="${id}" value="on" x="${x}" y="${y}" ${attributes}`);
const block = (id, x, y) => element('rect', `id="${id}" x="${x}" y="${y}" width="20" height="20"`);
const pipe = (attributes, content) => element('pipe', attributes, content);
const PAIR = pump('a', 0, 100) + pump('b', 400, 100);

const cornersOf = (line) => line.node.route.flatMap(({ x, y }) => [Math.round(x), Math.round(y)]);
const isPainted = (scene, x, y) => pixel(scene, x, y)[3] > 0;
const colorAt = (scene, x, y) => [...pixel(scene, x, y)].slice(0, 3);

function expectAtPort(point, symbol, name) {
  const port = symbol.node.ports[name];
  expect(point.x).to.be.closeTo(symbol.x + port.x, 0.01);
  expect(point.y).to.be.closeTo(symbol.y + port.y, 0.01);
}

describe('a routed pipe', () => {
  it('runs from an outlet to an inlet, and from the bottom of a tank, whichever comes first in the markup', async () => {
    const pipes =
      pipe('id="main" from="#a" to="#b" value="on"') +
      pipe('id="feed" from="#t" to="#b" to-port=" OUTLET "');
    const page = await plant(
      pipes + PAIR + element('tank', 'id="t" value="5" x="150" y="180" height="150"'),
    );
    expect(page.main.node.route).to.have.length(2);
    expectAtPort(page.main.node.route[0], page.a, 'outlet');
    expectAtPort(page.main.node.route[1], page.b, 'inlet');
    expectAtPort(page.feed.node.route[0], page.t, 'bottom');
    expectAtPort(page.feed.node.route.at(-1), page.b, 'outlet');
    expect(colorAt(page.first, 250, 144)).to.deep.equal(VALUE);
  });

  it('follows each change, to the same picture as a new page', async () => {
    const page = await plant(
      PAIR +
        element('node', 'id="group"', pump('c', 200, 260)) +
        pipe('id="main" from="#a" to="#b" value="on" label="Main"') +
        pipe('from="#c" to="#main" value="off"') +
        element('wire', 'from="#c" via="580 300" value="on"'),
    );
    const steps = [
      () => page.first.insertAdjacentHTML('beforeend', pump('d', 200, 90)),
      () => page.b.setAttribute('y', '20'),
      () => page.b.setAttribute('direction', 'down'),
      () => page.a.setAttribute('width', '140'),
      () => page.group.setAttribute('x', '-150'),
      () => page.first.querySelector('#d').setAttribute('hidden', ''),
      () => page.main.setAttribute('via', '330 240'),
      () => page.c.setAttribute('hidden', ''),
    ];
    for (const step of steps) {
      const before = picture(page.first);
      step();
      await settled();
      const after = picture(page.first);
      expect(difference(before, after), `${step}`).to.be.above(100);
      const reloaded = await mount(page.first.outerHTML);
      expect(difference(after, picture(reloaded.first)), `${step}`).to.be.below(3);
      reloaded.wrapper.remove();
    }
  });

  it('goes round a symbol, a gauge and a text, but not round a background or what has gone', async () => {
    const page = await plant(
      PAIR +
        pipe('id="it" from="#a" to="#b"') +
        element('rect', 'width="600" height="400" fill="none"'),
    );
    for (const markup of [
      pump('c', 200, 100),
      element('gauge', 'x="200" y="100" width="90" value="1"'),
      element('text', 'x="200" y="152"', 'Cellar'),
    ]) {
      page.first.insertAdjacentHTML('beforeend', markup);
      expect(page.it.node.route, markup).to.have.length(6);
      page.first.lastElementChild.remove();
      expect(page.it.node.route).to.have.length(2);
    }
  });

  it('meets a symbol in a turned and scaled group', async () => {
    const group = element('node', 'x="400" y="200" rotation="90" scale="0.5"', pump('b', 0, 0));
    const page = await plant(
      pump('a', 0, 0) + group + element('node', 'x="7" y="9"', pipe('id="it" from="#a" to="#b"')),
    );
    const { x, y } = page.b.node.ports.inlet;
    const [before, end] = page.it.node.route.slice(-2);
    expect(end.x + 7).to.be.closeTo(400 - y / 2, 0.01);
    expect(end.y + 9).to.be.closeTo(200 + x / 2, 0.01);
    expect([before.x === end.x, before.y < end.y]).to.deep.equal([true, true]);
  });

  it('joins the symbols of its own instance of a template', async () => {
    const unit = element(
      'node',
      'y="{n}20"',
      block('p', 0, 0) + block('q', 100, 0) + pipe('from="#p" to="#q"'),
    );
    const page = await plant(repeat('count="2" as="n"', unit));
    const pipes = [...page.first.querySelectorAll('cgi-pipe')];
    expect(pipes.map(cornersOf)).to.deep.equal(Array(2).fill([20, 10, 100, 10]));
    expect([130, 180, 230].map((y) => isPainted(page.first, 60, y))).to.deep.equal([
      true,
      false,
      true,
    ]);
  });

  it('keeps its route while its area scrolls, and under a pop-up', async () => {
    const content = PAIR + pipe('id="it" from="#a" to="#b"') + block('far', 0, 900);
    const popup = element(
      'view',
      'id="view" name="details" popup',
      `<template>${pump('c', 200, 100)}</template>`,
    );
    const page = await plant(
      element('scroll-area', 'id="area" width="600" height="400"', content) + popup,
    );
    const corners = cornersOf(page.it);
    page.area.scrollY = 100;
    page.a.x = 0.1;
    await settled();
    expect([isPainted(page.first, 150, 48), isPainted(page.first, 150, 148)]).to.deep.equal([
      true,
      false,
    ]);
    page.view.setAttribute('active', '');
    await settled();
    expect(cornersOf(page.it)).to.deep.equal(corners);
  });

  it('has a gap where it crosses another, and none at a tee', async () => {
    const blocks =
      block('w', 0, 190) +
      block('e', 500, 190) +
      block('n', 190, 0) +
      block('s', 190, 370) +
      block('t', 340, 370);
    const { first } = await plant(
      blocks +
        pipe('from="#n" to="#s"') +
        pipe('id="main" from="#w" to="#e"') +
        pipe('from="#t" to="#main"'),
    );
    const column = (x) => [190, 196, 200, 203, 210].map((y) => isPainted(first, x, y));
    expect(column(200)).to.deep.equal([true, false, true, false, true]);
    expect(column(350)).to.deep.equal([false, false, true, true, true]);
  });

  it('shows flow on a way that it shares from a port, whichever pipe has the flow', async () => {
    const page = await plant(
      pump('a', 0, 100) +
        pump('b', 400, 100) +
        pump('c', 400, 260) +
        pipe('id="one" from="#a" to="#b" value="off"') +
        pipe('id="two" from="#a" to="#c" value="off"'),
    );
    const isFilled = () => `${colorAt(page.first, 104, 150)}` === `${VALUE}`;
    for (const [one, two] of [
      [1, 0],
      [0, 0],
      [0, 1],
      [1, 1],
      [0, 0],
    ]) {
      page.one.value = one;
      page.two.value = two;
      await settled();
      expect(isFilled(), `${one} ${two}`).to.equal(!!(one || two));
    }
  });

  it('is a plain line with no tag and no value, but misses a value that it should have', async () => {
    const page = await plant(PAIR + pipe('id="it" from="#a" to="#b" label="Main"'));
    const shown = async () => {
      await settled();
      return [words(page.it), page.it.role, page.it.matches(':state(no-data)')];
    };
    const missing = [['Main', '– – –', 'No data'], 'meter', true];
    expect(await shown()).to.deep.equal([['Main'], 'img', false]);
    await expectNoViolations(page.wrapper);
    page.it.tag = unique();
    expect(await shown()).to.deep.equal(missing);
    page.it.tag = undefined;
    page.it.value = true;
    expect(await shown()).to.deep.equal([['Main', 'Flowing'], 'meter', false]);
    page.it.value = undefined;
    expect(await shown()).to.deep.equal(missing);
  });

  it('writes its text clear of the symbols, also where the pipe is short', async () => {
    for (const gap of [200, 60, 10]) {
      const page = await plant(
        pump('a', 100, 100) +
          pump('b', 200 + gap, 100) +
          pipe('id="it" from="#a" to="#b" label="Main" value="12" unit="l/s"'),
      );
      const lines = paintedText(page.it.node);
      expect(lines.map(({ text }) => text)).to.have.members(['Main', '12', 'l/s']);
      for (const box of lines) {
        const isBetween =
          box.left >= 200 && box.right <= 200 + gap && (box.bottom <= 143 || box.top >= 153);
        expect(isBetween || box.bottom <= 100 || box.top >= 220, `${gap}`).to.equal(true);
      }
    }
  });

  it('has the text of its symbols beside it, however wide it is', async () => {
    const page = await plant(
      element('tank', 'id="t" label="Silo" value="30" x="20" y="10" height="180"') +
        element('damper', 'id="d" label="Air" value="on" direction="down" x="300" y="200"'),
    );
    const gapsAt = (symbol, port) =>
      paintedText(symbol.node)
        .filter(({ text }) => /^(30|Air)/.test(text))
        .map(({ left }) => left - symbol.node.ports[port].x);
    const gaps = () => [...gapsAt(page.t, 'bottom'), ...gapsAt(page.d, 'inlet')];
    const usual = gaps();
    page.first.insertAdjacentHTML('beforeend', element('duct', 'from="#t" to="#d"'));
    for (const diameter of [20, 36]) {
      page.first.lastElementChild.diameter = diameter;
      await settled();
      expect(gaps().map((gap) => gap > diameter / 2)).to.deep.equal([true, true]);
    }
    page.first.lastElementChild.remove();
    await settled();
    expect(gaps()).to.deep.equal(usual);
  });

  it('does not touch the text of a small symbol, or a text at which it ends', async () => {
    const page = await plant(
      element('vessel', 'id="t" value="30" width="75" height="90"') +
        element('text', 'id="drain" x="300" y="200"', 'Drain') +
        pipe('id="it" from="#t" to="#drain" to-port="left" value="on"'),
    );
    const { route } = page.it.node;
    const number = paintedText(page.t.node).find(({ text }) => text.startsWith('30'));
    expect(number.left - route[0].x).to.be.above(7);
    expect(route.at(-1).x).to.be.within(290, 297);
  });

  it('is named after its ends for a screen reader, unless it has a name', async () => {
    const page = await plant(
      PAIR +
        pipe('id="both" from="#a" to="#b" value="on"') +
        pipe('id="open" from="#b" via="590 148" value="on"') +
        pipe('id="own" to="#a" via="0 20" value="on" aria-label="Suction"'),
    );
    const names = [page.both, page.open, page.own].map(({ ariaLabel }) => ariaLabel);
    expect(names).to.deep.equal(['a → b', 'b →', 'Suction']);
    await expectNoViolations(page.wrapper);
  });

  it('runs straight to an open end that is almost in line with its port', async () => {
    const page = await plant(
      pump('a', 200, 100) +
        pipe('id="near" to="#a" via="0 160"') +
        pipe('id="far" from="#a" via="590 200"'),
    );
    expect(cornersOf(page.near).slice(0, 2)).to.deep.equal([0, 148]);
    expect(page.near.node.route).to.have.length(2);
    expect(cornersOf(page.far).slice(-2)).to.deep.equal([590, 200]);
  });

  it('routes nothing for a new reading, and nothing at rest', async () => {
    const name = unique();
    tags.set(name, 1);
    const number = element(
      'text',
      'x="200" y="130"',
      chain(`value tag="${name}"`, 'set property="text"'),
    );
    const page = await plant(
      PAIR + number + pipe(`id="it" from="#a" to="#b" tag="${name}" unit="l/s"`),
    );
    const corners = cornersOf(page.it);
    tags.set(name, 123456789);
    await settled();
    expect(cornersOf(page.it)).to.deep.equal(corners);
    await frames();
    const requests = countCalls(window, 'requestAnimationFrame');
    await frames(2);
    expect(requests.calls).to.equal(2);
  });

  for (const [attributes, code, ...phrases] of [
    [
      'from="#a" from-port="outlt" to="#b"',
      'bad-value',
      'no port "outlt"',
      'inlet, outlet',
      'Did you mean',
    ],
    ['from="#a" to="#r" to-port="inlet"', 'bad-value', 'left, right, top, bottom'],
    ['from="#a" to="#covered"', 'bad-value', 'no route', 'the pump "covered"', 'inlet, outlet'],
    ['from="#a" to="#b" via="50 150"', 'bad-value', 'no route', 'the waypoint 50 150'],
    ['from="#a" to="#nothing"', 'broken-reference', '#nothing'],
    ['from="#a"', 'bad-value', 'needs "to"'],
    ['from="#a" to="#it"', 'bad-value', 'itself'],
    ['from="#a" to="#b" points="0 0 9 9"', 'bad-value', 'via'],
  ]) {
    it(`shows the mistake in ${attributes}, until it is corrected`, async () => {
      const others = block('r', 200, 20) + pump('covered', 300, 270) + pump('cover', 220, 250);
      const page = await plant(PAIR + others + pipe(`id="it" ${attributes} value="on"`));
      await expectError(code, ...phrases);
      expect(words(page.it)).to.include('Bad value');
      for (const name of ['from-port', 'to-port', 'via', 'points']) page.it.removeAttribute(name);
      page.it.setAttribute('to', '#b');
      await settled();
      expect(words(page.it)).to.deep.equal(['Flowing']);
      expect(page.it.node.route).to.have.length(2);
    });
  }

  it('finds an end that comes back', async () => {
    const page = await plant(PAIR + pipe('id="it" from="#a" to="#b"'));
    page.b.remove();
    await expectError('broken-reference', '#b');
    expect(isPainted(page.first, 350, 148)).to.equal(false);
    page.first.append(page.b);
    await settled();
    expect(isPainted(page.first, 350, 148)).to.equal(true);
  });
});

describe('ducts, wires and signal lines', () => {
  async function expectDistinct(lines) {
    const pictures = [];
    for (const [name, attributes] of lines) {
      const line = element(name, `from="#p" to="#q" icon-only ${attributes}`);
      const page = await mount(
        element('scene', 'width="200" height="40"', block('p', 0, 10) + block('q', 180, 10) + line),
      );
      // Only the shape counts: how much each pixel differs from white.
      const { data } = picture(page.first);
      pictures.push(
        data.map((alpha, i) => i % 4 === 3 && alpha > 99 && data[i - 2] < 200).join(''),
      );
      page.wrapper.remove();
    }
    expect(new Set(pictures).size).to.equal(lines.length);
  }

  for (const name of ['pipe', 'duct', 'wire', 'signal-line']) {
    it(`<cgi-${name}> tells its states apart with no colour and no word`, () =>
      expectDistinct(
        ['on', 'off', 'starting', 'fault', ''].map((value) => [name, `value="${value}"`]),
      ));
  }

  it('look different from each other', async () => {
    const variants = ['electric', 'pneumatic', 'hydraulic', 'capillary', 'data', 'process'];
    await expectDistinct(variants.map((variant) => ['signal-line', `variant="${variant}"`]));
    await expectDistinct(['pipe', 'duct', 'wire', 'signal-line'].map((name) => [name, '']));
  });
});
