import { expect } from 'chai';
import { settled, tags } from 'cgi-elements';
import { pixel, points, QUALITY, RED } from './pixels.js';
import {
  behavior,
  chain,
  countCalls,
  emulateMedia,
  expectError,
  frames,
  manualClock,
  mount,
  scene,
  square,
  takeErrors,
  unique,
} from './support.js';

describe('colours in a chain', () => {
  it('are mapped through several stops, and follow variables', async () => {
    const { first, v } = await mount(
      scene(
        square(
          '',
          behavior(
            'bind id="v" value="0" from="0 5 10" to="black, var(--mid), rgb(0, 0, 255)" property="fill"',
          ),
        ),
        'style="--mid: white"',
      ),
    );
    const colorAt = async (value) => {
      v.value = value;
      await settled();
      return pixel(first, 5, 5).slice(0, 3);
    };
    expect([await colorAt(5), await colorAt(10)]).to.deep.equal([
      [255, 255, 255],
      [0, 0, 255],
    ]);
    expect((await colorAt(2.5))[1]).to.be.within(80, 140);
    first.style.setProperty('--mid', 'black');
    expect(await colorAt(2.5)).to.deep.equal([0, 0, 0]);
  });

  it('ease, and end on the newest', async () => {
    const clock = manualClock();
    const { first, v } = await mount(
      scene(
        square('', behavior('bind id="v" value="black" ease="1s" easing="linear" property="fill"')),
      ),
    );
    v.value = 'white';
    clock.advance(496);
    expect(pixel(first, 5, 5)[0]).to.be.within(80, 140);
    for (let i = 0; i < 40; i++) {
      v.value = ['lime', 'red'][i % 2];
      clock.advance(16);
    }
    clock.advance(1100);
    expect(pixel(first, 5, 5)).to.deep.equal([...RED, 255]);
  });

  it('that are none make the reading bad', async () => {
    const { first } = await mount(
      scene(square('', behavior('bind value="grean" property="fill"'))),
    );
    await expectError('bad-value', 'grean');
    expect(points(first, QUALITY)).not.to.be.empty;
  });
});

describe('blinking', () => {
  it('shares one phase across scenes, at 1 Hz, stays legible, and costs two frames a second', async () => {
    const clock = manualClock();
    const one = await mount(scene(square('blink')));
    clock.advance(730);
    const two = await mount(scene(square('', behavior('bind id="v" value="on" property="blink"'))));
    await frames();
    const requests = countCalls(clock, 'nextFrame');
    const seen = new Set();
    for (let i = 0; i < 20; i++) {
      clock.advance(100);
      await settled();
      seen.add([one, two].map(({ first }) => pixel(first, 5, 5)[3]).join());
    }
    expect([...seen].sort()).to.deep.equal(['255,255', '89,89']);
    expect(requests.calls).to.equal(4);
    two.v.value = false;
    one.first.remove();
    await settled();
    clock.advance(1000);
    expect([pixel(two.first, 5, 5)[3], clock.pending]).to.deep.equal([255, 0]);
  });

  it('goes on in a scene that left the page while it was dim', async () => {
    const clock = manualClock();
    const { first, wrapper } = await mount(scene(square('blink')));
    const alphaAfter = async (milliseconds) => {
      clock.advance(milliseconds);
      await settled();
      return pixel(first, 5, 5)[3];
    };
    while ((await alphaAfter(100)) === 255);
    first.remove();
    await settled();
    wrapper.append(first);
    await settled();
    expect([await alphaAfter(500), await alphaAfter(500)]).to.deep.equal([255, 89]);
  });

  it('stops under reduced motion', async () => {
    const clock = manualClock();
    const { first } = await mount(scene(square('blink')));
    await emulateMedia('prefers-reduced-motion', 'reduce');
    clock.advance(1000);
    expect([pixel(first, 5, 5)[3], clock.pending]).to.deep.equal([255, 0]);
  });
});

describe('set on an element of the page', () => {
  const setting = (property, markup, tag) =>
    mount(
      scene(behavior(`bind id="bind" tag="${tag}" target="#out" property="${property}"`)) + markup,
    );

  it('writes text as text, marks doubt, and gives the element back', async () => {
    const tag = unique();
    tags.set(tag, '<b>1</b>');
    const { out, bind } = await setting('text', '<p id="out">Mine</p>', tag);
    expect(out.innerHTML).to.equal('&lt;b&gt;1&lt;/b&gt;');
    tags.set(tag, 5, { quality: 'stale' });
    expect([
      out.textContent,
      out.dataset.quality,
      getComputedStyle(out).outlineStyle,
    ]).to.deep.equal(['5 (Stale)', 'stale', 'dashed']);
    tags.set(tag, NaN);
    expect(out.textContent).to.equal('– – – (Bad value)');
    bind.remove();
    await settled();
    expect([out.textContent, out.dataset.quality, out.style.outline]).to.deep.equal([
      'Mine',
      undefined,
      '',
    ]);
  });

  for (const [property, markup, value, read, expected] of [
    ['disabled', '<button id="out" disabled></button>', 'off', (out) => out.disabled, false],
    ['hidden', '<p id="out"></p>', 1, (out) => out.hidden, true],
    ['value', '<progress id="out" max="10"></progress>', 4, (out) => out.position, 0.4],
    ['class', '<p id="out"></p>', 'hot', (out) => out.className, 'hot'],
    ['--level', '<p id="out"></p>', 3, (out) => out.style.getPropertyValue('--level'), '3'],
  ]) {
    it(`writes ${property}`, async () => {
      const tag = unique();
      tags.set(tag, value);
      expect(read((await setting(property, markup, tag)).out)).to.equal(expected);
    });
  }

  it('finds an element that comes late', async () => {
    const tag = unique();
    tags.set(tag, 'Here');
    const { wrapper } = await setting('text', '', tag);
    await expectError('broken-reference');
    wrapper.insertAdjacentHTML('beforeend', '<p id="out"></p>');
    await settled();
    expect(wrapper.lastChild.textContent).to.equal('Here');
  });

  for (const [property, markup] of [
    ['onclick', '<p id="out"></p>'],
    ['innerHTML', '<p id="out"></p>'],
    ['srcdoc', '<iframe id="out"></iframe>'],
    ['text', '<script id="out"></script>'],
    ['href', '<a id="out"></a>'],
  ]) {
    it(`can't reach code through ${property} of ${markup}`, async () => {
      const tag = unique();
      tags.set(tag, 'javascript:alert(1)');
      const { out } = await setting(property, markup, tag);
      await expectError('bad-value');
      expect(out.outerHTML).not.to.include('alert');
    });
  }
});

describe('a chain that feeds itself', () => {
  for (const [name, markup] of Object.entries({
    'through set': chain(
      'value id="v" value="1"',
      'expression formula="input + 1"',
      'set target="#v" property="value"',
    ),
    'by way of easing and another chain':
      chain('value id="a" value="1"', 'interpolate', 'set target="#b" property="value"') +
      behavior('bind id="b" value="2" target="#a" property="value"'),
    'through a tag': `<cgi-tag name="runaway" value="1"></cgi-tag>
      ${chain('value tag="runaway"', 'action-on-value', 'change-value mode="relative" value="1"')}`,
  })) {
    it(`${name} ends as a cycle`, async () => {
      await mount(scene(markup));
      const codes = (await takeErrors()).map(({ code }) => code);
      expect([...new Set(codes)]).to.deep.equal(['cycle']);
    });
  }
});

describe('a state machine for the whole page', () => {
  it('hears every scene, and is heard and asked from them', async () => {
    const page = await mount(`
      ${behavior(
        'state-machine id="plant"',
        chain('state name="idle"', 'go-to state="running" event="start"'),
        chain('state name="running"', 'on-entry', 'dispatch event="began"'),
        behavior('set target="#out" property="text"'),
      )}
      <p id="out"></p>
      ${scene(square('id="a"', behavior('event-handler event="ask"', behavior('check-state target="#plant" state="running"'), behavior('set property="x" value="9"'))))}`);
    const heard = [];
    page.wrapper.addEventListener('cgi-began', ({ name }) => heard.push(name));
    page.a.dispatch('ask');
    expect([page.out.textContent, page.a.x]).to.deep.equal(['idle', 0]);
    page.a.dispatch('start');
    page.a.dispatch('ask');
    expect([page.out.textContent, page.a.x, heard]).to.deep.equal(['running', 9, ['began']]);
  });
});
