import { expect } from 'chai';
import { settled, tags } from 'cgi-elements';
import { difference, picture } from './pixels.js';
import {
  afterTest,
  behavior,
  chain,
  expectError,
  mount,
  repeat,
  scene,
  square,
  takeErrors,
  unique,
} from './support.js';

describe('bad input', () => {
  for (const [name, inner] of Object.entries({
    'a range': repeat('to="400"', '<i></i>'),
    'a list': repeat(`items="${'a '.repeat(400)}"`, '<i></i>'),
    'a negative count': repeat('count="400"', '<i></i>') + repeat('count="-400"', '<i></i>'),
  })) {
    it(`a repeat is refused once, whole, with ${name} in it`, async () => {
      const { first } = await mount(repeat('count="400"', inner));
      await expectError('limit');
      expect(first.children).to.have.length(1);
    });
  }

  it('a repeat is weighed with a component that is defined after it', async () => {
    const name = unique('part');
    const use = `<${name}></${name}>`;
    const { first } = await mount(
      `${repeat('count="3"', use)}<cgi-component name="${name}"><template>${use}</template></cgi-component>`,
    );
    await expectError('cycle');
    expect(first.children).to.have.length(1);
  });

  it('a file with no end is refused', async () => {
    const { fetch } = window;
    afterTest(() => (window.fetch = fetch));
    const pull = (stream) => stream.enqueue(new Uint8Array(2 ** 20));
    window.fetch = async () => new Response(new ReadableStream({ pull }));
    await mount('<cgi-include src="endless.html"></cgi-include>');
    await expectError('load-failed', '5 MB');
  });

  it('CSS that nests deep enough to crash the browser never reaches it', async () => {
    const deep = 'var(--a,'.repeat(30_000);
    for (const markup of [
      scene(`<cgi-rect width="9" height="9" fill="${deep}"></cgi-rect>`),
      scene(`<cgi-text font-family="${deep}" text="a"></cgi-text>`),
      `<p id="p"></p>${scene(chain(`value value="${deep}"`, 'set property="--b" target="#p"'))}`,
    ]) {
      await mount(markup);
      await expectError('bad-value');
    }
  });

  it('a gradient at an angle that overflows is a bad colour', async () => {
    const fill = `linear-gradient(${'9'.repeat(400)}deg, red, blue)`;
    await mount(scene(`<cgi-rect width="9" height="9" fill="${fill}"></cgi-rect>`));
    await expectError('bad-value', 'colour');
  });

  it('a font that a canvas cannot take is a mistake, and not the font before', async () => {
    await mount(scene('<cgi-text y="20" font-weight="initial" text="a"></cgi-text>'));
    await expectError('bad-value', 'font weight');
  });

  it('minor ticks count towards the limit', async () => {
    await mount(scene('<cgi-scale length="100" step="1" minor="20"></cgi-scale>'));
    await expectError('bad-value', '1000 ticks');
  });

  it("a behavior cannot send the library's own events", async () => {
    await mount(scene(chain('value value="1"', 'send-value event="command"')));
    await expectError('bad-value', 'Choose another name');
  });

  it('a new language or definition leaves the copies of a repeat alone', async () => {
    const { first, wrapper } = await mount(repeat('items="a b c"', '<p>{item}</p>'));
    first.querySelector('p').remove();
    wrapper.lang = 'de';
    await mount(`<cgi-component name="${unique('part')}"><template>a</template></cgi-component>`);
    expect(first.textContent).to.equal('bc');
  });

  it('a pop-up takes no room, whatever CSS it has', async () => {
    const { first, below } = await mount(
      '<cgi-view name="plate" popup>A</cgi-view><p id="below"></p>',
    );
    first.style.cssText = 'position: relative; min-height: 200px';
    const before = below.offsetTop;
    first.setAttribute('active', '');
    await settled();
    expect([first.matches(':state(active)'), below.offsetTop]).to.deep.equal([true, before]);
  });

  it('a value that overflows in its display unit is bad', async () => {
    const { first } = await mount(
      '<cgi-gauge value="1e308" unit="bar" display-unit="psi"></cgi-gauge>',
    );
    expect(first.reading.quality).to.equal('bad');
  });

  it('only the start of a very long language counts', async () => {
    const { first } = await mount(`<cgi-gauge lang="${'de-CH'.repeat(40_000)}"></cgi-gauge>`);
    expect(first.node.lang).to.have.length(99);
  });

  it('a misplaced step makes what it sets bad, with or without a past', async () => {
    const steps = [
      'value value="1"',
      'set property="x"',
      'map from="0 1" to="0 1"',
      'set property="y"',
    ];
    const { first } = await mount(scene(square('', chain(...steps))));
    await expectError('wrong-nesting');
    expect(first.firstChild.node.mark.quality).to.equal('bad');
  });

  it('the badge of a gauge does not depend on where its pointer last was', async () => {
    const gauge = `<cgi-gauge value="5" ease="0">${chain('value', 'set property="y"')}</cgi-gauge>`;
    const { first } = await mount(scene(gauge));
    first.firstChild.removeAttribute('value');
    await settled();
    const fresh = await mount(first.outerHTML);
    expect(difference(picture(first), picture(fresh.first))).to.equal(0);
  });

  it('a scene inside a misplaced node shows that it is not running', async () => {
    const { wrapper } = await mount(`<cgi-node>${scene(square())}</cgi-node>`);
    await expectError('wrong-nesting');
    expect(wrapper.querySelector('cgi-scene').node.mark.quality).to.equal('bad');
  });

  it('a parent and its child can change places at once', async () => {
    const { first, a, b } = await mount(
      scene('<cgi-node id="a"><cgi-node id="b"></cgi-node></cgi-node>'),
    );
    a.remove();
    first.append(b);
    b.append(a);
    await settled();
    expect([a.node.parent, b.node.parent]).to.have.ordered.members([b.node, first.node]);
  });

  it('a scene can move into what has just left it', async () => {
    const { first, a } = await mount(scene('<cgi-node id="a"></cgi-node>') + scene(''));
    first.nextSibling.append(a);
    a.append(first);
    await expectError('wrong-nesting');
  });

  it('nothing starts inside a misplaced node', async () => {
    const { inner } = await mount(scene(behavior('value', '<cgi-node id="inner"></cgi-node>')));
    await expectError('wrong-nesting');
    inner.innerHTML = square();
    expect(inner.firstChild.node.live).to.equal(false);
  });

  it('a tag keeps its limits when it takes the place of its group', async () => {
    const name = unique();
    tags.set(name, 7);
    const { first, gauge } = await mount(
      `<cgi-tag-group><cgi-tag name="${name}" high-alarm="5"></cgi-tag></cgi-tag-group><cgi-gauge id="gauge" tag="${name}"></cgi-gauge>`,
    );
    first.replaceWith(first.firstChild);
    await settled();
    expect(gauge.matches(':state(alarm)')).to.equal(true);
  });

  it('a badge goes beside a text once that is drawn', async () => {
    const text = `<cgi-text y="100" text="Pump">${chain('map from="0 1" to="0 1"', 'set id="step" property="y"')}</cgi-text>`;
    const { first, step } = await mount(scene(square('id="other"') + text));
    step.setAttribute('target', '#other');
    await settled();
    const fresh = await mount(first.outerHTML);
    await takeErrors();
    expect(difference(picture(first), picture(fresh.first))).to.be.below(8);
  });
});
