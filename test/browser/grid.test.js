import { expect } from 'chai';
import { settled, tags } from 'cgi-elements';
import { screen } from './drawing.js';
import {
  bounds,
  canvasOf,
  difference,
  differences,
  picture,
  points,
  RED,
  VALUE,
} from './pixels.js';
import {
  accessible,
  afterTest,
  countCalls,
  frames,
  manualClock,
  mount,
  unique,
  until,
} from './support.js';

const LAYOUT = 'width: 480px; grid-template-columns: repeat(4, 1fr); gap: 0';
const gauge = (attributes = '') =>
  `<cgi-gauge label="Pump" value="40" ease="0" ${attributes}></cgi-gauge>`;
const grid = (content, style = '') =>
  mount(`<cgi-grid style="${LAYOUT}; ${style}">${content}</cgi-grid>`);

/** Expects the same on the screen as a `div` with that markup shows, where each instrument has its own canvas. */
async function expectLikeDiv(element) {
  const actual = picture(await screen(element));
  const div = document.createElement('div');
  div.style.cssText = `display: grid; align-items: start; ${element.style.cssText}`;
  div.innerHTML = element.innerHTML;
  element.parentNode.prepend(div);
  const expected = picture(await screen(div));
  expect(points(await screen(div), VALUE), 'the reference is drawn').to.not.be.empty;
  div.remove();
  expect(differences(actual, expected).filter((amount) => amount > 96).length).to.equal(0);
}

describe('<cgi-grid>', () => {
  it('paints its instruments on one canvas, as they look on their own', async () => {
    const { first } =
      await grid(`<h2 style="grid-column: 1 / -1; margin: 0; font: 20px/30px serif">Line 1</h2>
      ${gauge()} ${gauge('quality="uncertain"')} <cgi-tank value="60"></cgi-tank> <cgi-pump value="true"></cgi-pump>
      ${gauge('style="padding: 7px 9px; border: 3px solid; background: yellow"')}
      <cgi-bar value="30" style="grid-column: span 2"></cgi-bar>
      <cgi-gauge value="20"><cgi-zone from="0" to="30" color="red"></cgi-zone><cgi-pointer label="B" value="70"></cgi-pointer></cgi-gauge>`);
    expect(
      [...first.querySelectorAll('[role=meter]')].filter(
        (each) => each.shadowRoot && canvasOf(each),
      ).length,
    ).to.equal(0);
    await expectLikeDiv(first);
  });

  it('keeps each instrument a meter, with its own states', async () => {
    const { hot } = await grid(gauge() + gauge('id="hot" high-alarm="30"'));
    expect(await accessible('meter')).to.have.length(2);
    expect([hot.matches(':state(alarm)'), hot.matches(':state(in-scene)')]).to.eql([true, false]);
    const { x, y } = hot.getBoundingClientRect();
    expect(document.elementFromPoint(x + 50, y + 50) === hot).to.equal(true);
  });

  it('follows tags, eases, and then asks for no frames', async () => {
    const name = unique();
    tags.set(name, 10);
    const { first } = await grid(`<cgi-bar tag="${name}" ease="1s"></cgi-bar>`);
    const clock = manualClock();
    const fillEnd = () => bounds(first, VALUE)[2];
    const start = fillEnd();
    tags.set(name, 90);
    clock.advance(200);
    const between = fillEnd();
    clock.advance(1000);
    expect(between).to.be.within(start + 5, fillEnd() - 5);
    const asked = countCalls(clock, 'nextFrame');
    clock.advance(2000);
    expect(asked.calls).to.equal(0);
  });

  const CHANGES = {
    'a child is removed': ({ first }) => first.firstElementChild.remove(),
    'a child is added': ({ first }) => first.insertAdjacentHTML('afterbegin', gauge()),
    'children change places': ({ first, subject }) => first.append(subject),
    'a child is hidden': ({ subject }) => (subject.hidden = true),
    'text above grows': ({ text }) => (text.firstChild.data = 'Long words. '.repeat(30)),
    'the grid gets narrower': ({ first }) => (first.style.width = '400px'),
    'the page turns right to left': ({ wrapper }) => (wrapper.dir = 'rtl'),
  };
  for (const [change, apply] of Object.entries(CHANGES)) {
    it(`is right in the next frame when ${change}`, async () => {
      const page =
        await grid(`${gauge('id="subject" max="50"')} <div style="grid-column: 1 / -1; font: 12px/16px serif" id="text">Text</div>
        ${gauge('max="200"')} ${gauge()}`);
      await frames();
      apply(page);
      await frames(2);
      const early = picture(page.first);
      await settled();
      expect(Math.max(0, ...new Set(differences(early, picture(page.first))))).to.equal(0);
      await expectLikeDiv(page.first);
    });
  }

  const STYLES = [
    'opacity: 0.5',
    'visibility: hidden',
    'rotate: 90deg',
    'filter: blur(2px)',
    'z-index: 1',
  ];
  for (const style of STYLES) {
    it(`gives a child with ${style} its own canvas, for as long as that style holds`, async () => {
      const { first, subject } = await grid(gauge(`id="subject" style="${style}"`) + gauge());
      expect(!!canvasOf(subject)).to.equal(true);
      await expectLikeDiv(first);
      subject.style.cssText = '';
      await until(() => !canvasOf(subject));
      await expectLikeDiv(first);
    });
  }

  it('notices styles that a state switches on', async () => {
    const {
      grid: element,
      faded,
      coloured,
      moved,
    } = await mount(`<style>
        #faded:state(over-range) { opacity: 0.5 }
        #coloured:state(warning) { --cgi-warning: red }
        #moved:state(under-range) { order: -1 }
      </style>
      <cgi-grid id="grid" style="${LAYOUT}">${gauge('id="faded"')}${gauge('id="coloured" high-warning="50"')}${gauge('id="moved"')}</cgi-grid>`);
    await frames();
    faded.value = 120;
    await until(() => canvasOf(faded));
    coloured.value = 60;
    await until(() => bounds(element, RED));
    expect(bounds(element, RED)[0]).to.be.within(120, 240);
    moved.value = -5;
    await until(() => bounds(element, RED)[0] > 240);
  });

  const MOVES = {
    'grid areas': '#a { grid-area: 1/1 } [data-x] #a { grid-area: 1/4 }',
    'a relative offset': '[data-x] #a { top: 5px }',
    'the order of another child': '[data-x] span { order: -1 }',
    'a transition of its own':
      '#a { transition: opacity 60s steps(1, start) } [data-x] #a { opacity: 0.1 }',
    'visibility, beside a transition':
      '#a { transition: background 1s } [data-x] #a { visibility: hidden }',
    'another font': '[data-x] #a { --cgi-font: monospace }',
  };
  for (const [cause, css] of Object.entries(MOVES)) {
    it(`notices ${cause}, which no resize and no change of class or style shows`, async () => {
      const { wrapper, element } = await mount(`<style>${css}</style>
        <cgi-grid id="element" style="${LAYOUT}; height: 140px">${gauge('id="a" max="50"')}${gauge()}<span></span></cgi-grid>`);
      await frames();
      const before = picture(element);
      wrapper.dataset.x = '';
      await until(() => difference(before, picture(element)) > 100);
      await expectLikeDiv(element);
    });
  }

  it('leaves an instrument in a wrapper, or outside the canvas, on its own canvas', async () => {
    const { inner, below, above } = await grid(
      `<div>${gauge('id="inner"')}</div>${gauge('id="above"')}${gauge('id="below" style="grid-row: 3"')}`,
      'height: 150px',
    );
    expect([inner, above, below].map((each) => !!canvasOf(each))).to.eql([true, false, true]);
  });

  for (const style of ['height: 50px; overflow: auto', 'height: 300vh']) {
    it(`keeps no canvas with ${style}, and its rows apart`, async () => {
      const { first, last } = await grid(gauge().repeat(4) + gauge('id="last"'), style);
      const side = last.offsetWidth;
      expect([canvasOf(first).width, canvasOf(last).width, last.offsetTop]).to.eql([0, side, side]);
    });
  }

  it('stops animating a symbol that is out of view while the grid is not', async () => {
    const { fan } = await grid(
      `<cgi-fan id="fan" value="on" animated></cgi-fan>${gauge('style="grid-row: 2; margin-top: 150vh"')}`,
    );
    await until(() => fan.node.scene.motion);
    afterTest(() => scrollTo(0, 0));
    scrollTo(0, innerHeight);
    await until(() => !fan.node.scene.motion);
    expect(!!canvasOf(fan)).to.equal(false);
    scrollTo(0, 0);
    await until(() => fan.node.scene.motion);
  });

  it('gives an instrument its own canvas again when it moves out, and survives a move itself', async () => {
    const { first, wrapper, subject } = await grid(gauge('id="subject"') + gauge('max="50"'));
    wrapper.append(subject, first);
    await settled();
    expect(points(subject, VALUE)).to.not.be.empty;
    await expectLikeDiv(first);
    first.append(subject);
    await expectLikeDiv(first);
    expect(!!canvasOf(subject)).to.equal(false);
  });

  it('shows present values when it is displayed again, and under a transform', async () => {
    const { first, wrapper } = await grid(gauge() + gauge());
    wrapper.hidden = true;
    await settled();
    first.firstElementChild.setAttribute('value', 90);
    wrapper.hidden = false;
    await expectLikeDiv(first);
    const upright = picture(first);
    wrapper.style.rotate = '180deg';
    await settled();
    expect(Math.max(...new Set(differences(upright, picture(first))))).to.equal(0);
  });

  it('is printed from canvases that move with their elements', async () => {
    const { first, subject } = await grid(gauge('id="subject"'));
    dispatchEvent(new Event('beforeprint'));
    const [painted, sharedWidth] = [points(subject, VALUE).length, canvasOf(first).width];
    dispatchEvent(new Event('afterprint'));
    expect(painted).to.be.above(0);
    expect(sharedWidth).to.equal(0);
    await until(() => !canvasOf(subject));
  });
});
