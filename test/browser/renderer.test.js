import { expect } from 'chai';
import { settled, tags } from 'cgi-elements';
import { Typeface } from '../../dist/lib/render/canvas/typeface.js';
import fc from 'fast-check';
import {
  BLUE,
  bounds,
  canvasOf,
  difference,
  differences,
  INK,
  picture,
  pixel,
  points,
  RED,
} from './pixels.js';
import {
  afterTest,
  chain,
  countCalls,
  drive,
  emulateMedia,
  frames,
  insert,
  manualClock,
  mount,
  scene,
  unique,
  until,
} from './support.js';

const block = (attributes = 'fill="red"') =>
  `<cgi-rect x="10" y="10" width="20" height="20" ${attributes}></cgi-rect>`;
const shows = (element, color) => points(element, color).length > 0;

describe('partial repaints', () => {
  const SHAPES = [
    '<cgi-rect width="70" height="40" rx="6" fill="linear-gradient(red, #00f8)">',
    '<cgi-circle r="30" fill="#0a08" stroke="black" stroke-width="5" clip>',
    '<cgi-arc radius="45" stroke="teal" stroke-width="9" stroke-linecap="square" stroke-dasharray="9 14">',
    '<cgi-path d="M0 0 60 4 0 9Q-40 40 9 30" fill="gold" stroke="purple" stroke-width="4">',
    '<cgi-text font-size="24" text="-12.5 jƒÅ">',
    '<cgi-scale radius="60" stroke="navy">',
    '<cgi-gauge width="110" height="110" value="40" high-alarm="70" ease="0" label="G">',
    '<cgi-node>',
  ];
  // Showing this damages the whole canvas, and changes no pixel.
  const VEIL = `<cgi-rect width="200" height="200" fill="transparent">
    ${chain('value value="true"', 'set property="hidden"')}</cgi-rect>`;
  const between = (min, max) => fc.integer({ min: 8 * min, max: 8 * max }).map((n) => n / 8.1);
  const change = fc.oneof(
    fc.tuple(fc.constantFrom('x', 'y'), between(-40, 220)),
    fc.tuple(fc.constant('rotation'), between(-180, 180)),
    fc.tuple(fc.constantFrom('scale', 'scaleX', 'opacity'), between(0, 2)),
    fc.tuple(fc.constantFrom('hidden', 'clip'), fc.boolean()),
    fc.tuple(fc.constantFrom('width', 'r', 'radius', 'value'), between(1, 130)),
    fc.tuple(fc.constantFrom('strokeWidth', 'fontSize'), between(0, 25)),
    fc.tuple(fc.constantFrom('fill', 'stroke'), fc.constantFrom('none', '#f008', 'green')),
    fc.tuple(fc.constant('text'), fc.constantFrom('', '8', 'Wg 1111')),
    fc.tuple(fc.constant('quality'), fc.constantFrom('good', 'uncertain', 'bad')),
  );
  const shape = fc.record({
    markup: fc.constantFrom(...SHAPES),
    parent: fc.nat(20),
    x: between(0, 120),
    y: between(0, 120),
    driven: fc.boolean(),
  });
  const frame = fc.array(fc.tuple(fc.nat(), change), { minLength: 1, maxLength: 3 });
  const plenty = { minLength: 3, size: 'max' };

  function build(root, shapes) {
    const elements = [];
    for (const { markup, parent, x, y, driven } of shapes) {
      const holder = elements[parent]?.closest(':not(cgi-gauge)') ?? root;
      const driver = driven ? chain('value value="15"', 'set property="rotation"') : '';
      holder.insertAdjacentHTML('beforeend', markup + driver);
      elements.push(Object.assign(holder.lastElementChild, { x, y }));
    }
    return elements;
  }

  it('give the same pixels as a full one, whatever changes', async () => {
    const clock = manualClock();
    const scenario = fc.tuple(
      fc.array(shape, { ...plenty, maxLength: 12 }),
      fc.array(frame, { ...plenty, maxLength: 25 }),
      fc.constantFrom(200, 333),
    );
    const property = fc.asyncProperty(scenario, async ([shapes, changes, size]) => {
      const { first, wrapper } = await mount(scene('', `style="width: ${size}px"`));
      const elements = build(first, shapes);
      first.insertAdjacentHTML('beforeend', VEIL);
      await settled();
      for (const together of changes) {
        for (const [index, [name, value]] of together) {
          const element = elements[index % elements.length];
          if (name === 'quality') element.querySelector('[type=value]')?.setAttribute(name, value);
          else if (name in element) element[name] = value;
        }
        await settled();
        clock.advance(16);
      }
      const partial = picture(first);
      canvasOf(first).getContext('2d').fillRect(0, 0, size, size);
      first.lastElementChild.firstElementChild.value = false;
      await settled();
      const full = picture(first);
      // This is the browser's way to say that every pixel is gone, caches included.
      canvasOf(first).dispatchEvent(new Event('contextrestored'));
      await settled();
      const fromScratch = picture(first);
      wrapper.remove();
      expect(difference(partial, full)).to.equal(0);
      // Other things may be cached now, and a cached edge is smoothed a little differently.
      expect(differences(partial, fromScratch).filter((by) => by > 8).length).to.be.below(30);
    });
    await fc.assert(property, { seed: 2, numRuns: 150, includeErrorInReport: true });
  });

  it('show what changed in a node while it was out of the scene, between two frames', async () => {
    const { first, group } = await mount(scene(`<cgi-node id="group">${block()}</cgi-node>`));
    group.remove();
    expect(group.node.live).to.equal(false);
    group.firstChild.fill = 'blue';
    first.append(group);
    await settled();
    expect([bounds(first, RED), bounds(first, BLUE)]).to.deep.equal([undefined, [10, 10, 30, 30]]);
  });

  it('leave the rest of the canvas alone', async () => {
    const { first } = await mount(scene(block()));
    canvasOf(first)
      .getContext('2d')
      .putImageData(new ImageData(Uint8ClampedArray.of(0, 0, 0, 255), 1), 152, 152);
    first.firstChild.x = 20;
    await settled();
    expect(bounds(first, RED)).to.deep.equal([20, 10, 40, 30]);
    expect(pixel(first, 152, 152)[3]).to.equal(255);
  });

  it('draw no label again when a needle moves, and draw equal faces once', async () => {
    const dial = (x) => `<cgi-node x="${x}" y="50"><cgi-scale radius="45" max="4" step="1">
      </cgi-scale><cgi-path d="M0 0V-45" stroke="red"></cgi-path></cgi-node>`;
    const texts = countCalls(Typeface.prototype, 'fill');
    const { first } = await mount(scene(dial(50) + dial(150)));
    expect(texts.calls).to.be.within(5, 10);
    await frames();
    const clock = manualClock();
    const needle = first.querySelector('cgi-path');
    const turn = () => {
      for (let i = 0; i < 10; i++) [(needle.rotation += 7), clock.advance(16)];
    };
    turn();
    texts.calls = 0;
    turn();
    expect(texts.calls).to.equal(0);
  });
});

describe('a scene, by itself,', () => {
  const sharpAt = (element, ratio) => {
    const edges = bounds(element, RED)?.join();
    return edges === [10, 10, 30, 30].map((edge) => edge * ratio).join();
  };

  it('draws at the pixel ratio, as that changes', async () => {
    const { first } = await mount(scene(block()));
    await drive('setPixelRatio', 2);
    afterTest(() => drive('setPixelRatio', 1));
    await until(() => sharpAt(first, 2));
    expect(first.getBoundingClientRect().width).to.equal(200);
  });

  for (const css of ['zoom: 1.5', 'transform: scale(1.5); transform-origin: 0 0']) {
    it(`stays sharp under ${css}`, async () => {
      const { first, wrapper } = await mount(scene(block()));
      wrapper.style = css;
      await until(() => sharpAt(first, 1.5));
      expect(canvasOf(first).width).to.equal(300);
    });
  }

  it('follows a resize before the next paint', async () => {
    const { first } = await mount(scene(block()));
    await frames();
    first.style.width = '400px';
    await frames(2);
    expect(sharpAt(first, 2)).to.equal(true);
  });

  for (const change of ['class', 'style sheet']) {
    it(`follows a variable and currentColor that a ${change} changes`, async () => {
      const { first, wrapper, sheet } = await mount(`
        ${scene(block('fill="var(--paint)" stroke="currentColor" stroke-width="4"'))}
        <style id="sheet">div { --paint: red } .night { --paint: blue; color: red }</style>`);
      await frames();
      if (change === 'class') wrapper.className = 'night';
      else sheet.sheet.insertRule('div { --paint: blue; color: red }', 1);
      await until(() => shows(first, BLUE));
      expect(bounds(first, RED)).to.deep.equal([8, 8, 32, 32]);
    });
  }

  it('takes a variable that is set on a node, from there down', async () => {
    const { first } = await mount(
      scene(`${block('fill="var(--p, red)"')}
        <cgi-node x="50" style="--p: blue">${block('fill="var(--p, red)"')}</cgi-node>`),
    );
    expect([bounds(first, RED)[0], bounds(first, BLUE)[0]]).to.deep.equal([10, 60]);
  });

  it("follows the system's colour scheme where the page does", async () => {
    const { first } = await mount(scene(block(''), 'style="color-scheme: light dark"'));
    expect(shows(first, INK)).to.equal(true);
    await emulateMedia('prefers-color-scheme', 'dark');
    await until(() => shows(first, [0xe8, 0xed, 0xf2]));
  });

  it('redraws its text when a font arrives late', async () => {
    const family = unique('font');
    const { first } = await mount(
      scene(`<cgi-text y="50" font-family="${family}, serif">HHHH</cgi-text>`),
    );
    const width = bounds(first)[2];
    await frames();
    const installed = ['DejaVu Sans', 'Liberation Sans', 'Arial'].map((name) => `local("${name}")`);
    const font = new FontFace(family, installed.join(), { sizeAdjust: '200%' });
    document.fonts.add(await font.load());
    afterTest(() => document.fonts.delete(font));
    await until(() => bounds(first)[2] > 1.5 * width);
  });

  it('starts hidden, and is current when it is shown', async () => {
    const wrapper = insert(`<div hidden>${scene(block('fill="var(--p, red)"'))}</div>`);
    await settled();
    const element = wrapper.querySelector('cgi-scene');
    element.firstChild.x = 50;
    wrapper.style.setProperty('--p', 'blue');
    wrapper.firstChild.hidden = false;
    await frames(2);
    expect(bounds(element, BLUE)).to.deep.equal([50, 10, 70, 30]);
  });

  it('repaints all after its canvas was lost', async () => {
    const { first } = await mount('<cgi-gauge value="30" label="Lost"></cgi-gauge>');
    const before = picture(first);
    canvasOf(first).getContext('2d').reset();
    canvasOf(first).dispatchEvent(new Event('contextrestored'));
    await frames();
    expect(difference(picture(first), before)).to.equal(0);
  });
});

describe('no frame is requested', () => {
  it('by an idle page', async () => {
    const clock = manualClock();
    const { first } = await mount(`<cgi-gauge value="1"></cgi-gauge>${scene(block())}`);
    first.value = 50;
    clock.advance(1000);
    await frames();
    expect(clock.pending).to.equal(0);
  });

  it('for a value that is the same again', async () => {
    const clock = manualClock();
    const { first } = await mount('<cgi-gauge value="1"></cgi-gauge>');
    await frames();
    const requests = countCalls(clock, 'nextFrame');
    first.value = 1;
    clock.advance(1000);
    expect(requests.calls).to.equal(0);
  });

  it('for a scene that is off screen, which is current when it scrolls in', async () => {
    const tag = unique();
    tags.set(tag, 10);
    const mover = chain(`value tag="${tag}"`, 'interpolate', 'set property="x"');
    const { scene: element } = await mount(
      scene(`<cgi-rect width="9" height="9">${mover}</cgi-rect>`) + '<p style="height: 5000px">',
    );
    afterTest(() => scrollTo(0, 0));
    scrollTo(0, 3000);
    await frames(4);
    const clock = manualClock();
    const requests = countCalls(clock, 'nextFrame');
    tags.set(tag, 100);
    clock.advance(1000);
    expect(requests.calls).to.equal(0);
    expect(canvasOf(element).checkVisibility({ visibilityProperty: true })).to.equal(false);
    scrollTo(0, 0);
    await settled();
    expect(bounds(element)).to.deep.equal([100, 0, 109, 9]);
    expect(canvasOf(element).checkVisibility({ visibilityProperty: true })).to.equal(true);
  });
});

describe('a hidden tab', () => {
  it('shows the newest value in its first visible frame', async () => {
    const setHidden = (value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    afterTest(() => delete document.hidden);
    const clock = manualClock();
    const mover = chain('value id="v" value="0"', 'interpolate duration="9s"', 'set property="x"');
    const { first, v } = await mount(scene(`<cgi-rect width="9" height="9">${mover}</cgi-rect>`));
    setHidden(true);
    v.value = 100;
    setHidden(false);
    clock.advance(16);
    expect(bounds(first)[0]).to.equal(100);
  });
});

describe('removal', () => {
  it('leaves no element, node or timer behind', async () => {
    const clock = manualClock();
    const tag = unique();
    const remains = [];
    const visit = async () => {
      const wrapper = document.body.appendChild(document.createElement('div'));
      wrapper.innerHTML = `
        <cgi-source type="simulator">
          <cgi-tag name="${tag}"></cgi-tag><cgi-tag name="${tag}/mode" states="Hand, Auto"></cgi-tag>
        </cgi-source>
        <cgi-tag name="${tag}/double" formula="2 * tag('${tag}')"></cgi-tag>
        <cgi-gauge tag="${tag}" stale-after="1s"></cgi-gauge>
        ${scene(`<cgi-text id="t" y="20"></cgi-text>
          ${chain(`value tag="${tag}"`, 'format', 'set property="text" target="#t"')}
          ${chain('event-handler event="go"', 'dispatch event="on"')}
          <cgi-view name="main"><template><cgi-repeat count="2"><template>
            <cgi-rect width="9" height="9" touchable blink>
              ${chain('timer duration="1s" loop running')}${chain('control-state')}
              ${chain('animation loop playing', 'keyframes property="x" values="0 9"')}
              ${chain('state-machine', 'state name="a"', 'go-to state="a" delay="1s"')}
            </cgi-rect>
          </template></cgi-repeat></template></cgi-view>`)}`;
      await settled();
      clock.advance(600);
      for (const element of wrapper.querySelectorAll('*')) {
        remains.push(new WeakRef(element), new WeakRef(element.node ?? element));
      }
      wrapper.remove();
      await settled();
    };
    for (let i = 0; i < 5; i++) await visit();
    clock.advance(1000);
    expect(clock.pending).to.equal(0);
    for (let i = 0; i < 3; i++) {
      await frames();
      await drive('collectGarbage');
    }
    const kept = remains.flatMap((remain) => remain.deref()?.constructor.name ?? []);
    expect(kept).to.deep.equal([]);
  });
});
