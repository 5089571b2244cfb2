import { expect } from 'chai';
import { behaviorTypes, memoryResources, settled, tags } from 'cgi-elements';
import { at, mouse } from './operator.js';
import { bounds, pixel, RED, words } from './pixels.js';
import {
  behavior,
  chain,
  expectError,
  manualClock,
  mount,
  repeat,
  scene,
  square,
  takeErrors,
  unique,
} from './support.js';

const property = (attributes) => `<cgi-property ${attributes}></cgi-property>`;
const define = (kind, name, properties, template) =>
  `<cgi-${kind} name="${name}">${properties.map(property).join('')}<template>${template}</template></cgi-${kind}>`;

describe('a block', () => {
  it('used twice on one rectangle turns it red on a click and green on a double click', async () => {
    const clock = manualClock();
    const use = (count, color) =>
      behavior(
        `on-click count="${count}" emitter="#lamp"`,
        behavior(`set property="fill" value="${color}"`),
      );
    const { scene: element } = await mount(`
      ${scene(`<cgi-rect id="lamp" width="80" height="40" fill="white" touchable label="Lamp">
        ${use(1, 'red')}${use(2, 'green')}</cgi-rect>`)}
      ${define(
        'block',
        'on-click',
        ['name="count" type="number" default="1"', 'name="emitter" type="node"'],
        behavior(
          'event-handler event="click"',
          behavior('check-click count="{count}" emitter="{emitter}"'),
          '<slot></slot>',
        ),
      )}`);
    const colorAfter = async (clicks) => {
      clock.advance(1000);
      while (clicks--) await mouse.click(at(element, 40, 20));
      await settled();
      return pixel(element, 40, 20).slice(0, 3).join();
    };
    const colors = [
      await colorAfter(0),
      await colorAfter(1),
      await colorAfter(2),
      await colorAfter(1),
    ];
    expect(colors).to.deep.equal(['255,255,255', '255,0,0', '0,128,0', '255,0,0']);
    expect(behaviorTypes().find(({ type }) => type === 'on-click').properties).to.have.keys(
      'count',
      'emitter',
    );
  });

  it('can be a step of a chain, with live properties, and its slot never hears the raw value', async () => {
    const name = unique('times');
    const page = await mount(
      define(
        'block',
        name,
        ['name="by" type="number"'],
        behavior('expression formula="input * {by}"', '<slot></slot>'),
      ) + scene(''),
    );
    const heard = [];
    page.scene.addEventListener('cgi-result', ({ detail }) => heard.push(detail.value));
    page.scene.innerHTML = chain('value value="5"', `${name} by="2"`, 'send-value event="result"');
    await settled();
    page.scene.querySelector('[by]').setAttribute('by', '3');
    await settled();
    expect(heard).to.deep.equal([10, 15]);
  });

  it('keeps the ids of each use to itself', async () => {
    const name = unique('counter');
    const inner =
      chain('value id="n" value="0"', 'set property="x"') +
      chain('event-handler event="go"', 'change-value target="#n" mode="relative" value="1"');
    const { a, b } = await mount(
      define('block', name, [], inner) +
        scene(square('id="a"', behavior(name)) + square('id="b"', behavior(name))),
    );
    b.dispatch('go');
    expect([a.x, b.x]).to.deep.equal([0, 1]);
  });

  it('with a wrong attribute does nothing, until that is mended', async () => {
    const name = unique('when');
    const { a, use } = await mount(
      define(
        'block',
        name,
        ['name="level" type="number" default="0"'],
        behavior('check-value above="{level}"'),
      ) +
        scene(
          square(
            'id="a"',
            behavior(
              'event-handler event="go"',
              behavior(`${name} id="use" level="high"`),
              behavior('set property="x" value="9"'),
            ),
          ),
        ),
    );
    await expectError('bad-value', 'level');
    a.dispatch('go', { detail: 5 });
    expect(a.x).to.equal(0);
    use.setAttribute('level', '1');
    a.dispatch('go', { detail: 5 });
    expect(a.x).to.equal(9);
  });

  it('that holds itself, even by way of another, is refused', async () => {
    const [a, b] = [unique('a'), unique('b')];
    await mount(
      define('block', a, [], behavior(b)) +
        define('block', b, [], behavior(a)) +
        scene(behavior(a)),
    );
    await expectError('cycle', 'contains itself');
  });

  it('that would explode is refused before anything is made', async () => {
    const names = Array.from({ length: 12 }, () => unique('level'));
    const blocks = names.map((name, i) =>
      define('block', name, [], behavior(names[i + 1] ?? 'value').repeat(10)),
    );
    const { use } = await mount(blocks.join('') + scene(behavior(`${names[0]} id="use"`)));
    await expectError('limit', '100000');
    expect(use.shadowRoot.children).to.have.length(0);
  });

  it('comes from a file, with no noise while that loads', async () => {
    const name = unique('shift');
    memoryResources.set(`${name}.html`, behavior('bind value="{by}" property="x"'));
    const { a } = await mount(`${scene(square('id="a"', behavior(`${name} by="40"`)))}
      <cgi-location manager="memory"></cgi-location>
      <cgi-block name="${name}" src="${name}.html">${property('name="by"')}</cgi-block>`);
    expect(a.x).to.equal(40);
  });

  for (const [markup, code, phrase] of [
    [define('block', 'map', [], 'x'), 'duplicate', 'already'],
    [define('component', 'card', [], 'x'), 'bad-value', 'hyphen'],
    ['<cgi-block name="bare"></cgi-block>', 'missing-attribute', '<template>'],
    [define('block', 'hollow', [], ''), 'missing-attribute', 'React and Vue'],
    [define('block', 'odd', ['name="n" type="number" default="x"'], 'x'), 'bad-value', 'default'],
    [define('block', 'twin', [], 'x') + define('block', 'twin', [], 'y'), 'duplicate', 'already'],
  ]) {
    it(`is reported as ${code}: ${phrase}`, async () => {
      await mount(markup);
      await expectError(code, phrase);
    });
  }
});

describe('a component', () => {
  const card = (name) =>
    define(
      'component',
      name,
      ['name="pump"', 'name="top" type="number" default="100"'],
      '<cgi-gauge label="Speed of {pump}" tag="{pump}/speed" max="{top}" width="100" height="100"></cgi-gauge><slot></slot>',
    );

  it('is a part of the page, with live attributes and properties', async () => {
    const [name, one, two] = [unique('pump-card'), unique(), unique()];
    tags.set(`${one}/speed`, 10);
    tags.set(`${two}/speed`, 20);
    const { first } = await mount(`<${name} pump="${one}"></${name}>${card(name)}`);
    const gauge = first.shadowRoot.querySelector('cgi-gauge');
    expect([gauge.label, gauge.reading.value, gauge.max]).to.deep.equal([
      `Speed of ${one}`,
      10,
      100,
    ]);
    expect(bounds(gauge)).not.to.equal(undefined);
    first.pump = two;
    first.setAttribute('top', '15');
    await settled();
    expect(gauge.reading).to.include({ value: 20, range: 'over' });
    first.pump = undefined;
    expect([gauge.tag, gauge.reading.quality]).to.deep.equal(['{pump}/speed', 'no-data']);
  });

  it('is a node in a scene, which holds its slotted children, and can move out and back', async () => {
    const name = unique('pump-card');
    const {
      scene: element,
      use,
      wrapper,
    } = await mount(
      card(name) + scene(`<${name} id="use" pump="p" x="90" y="80">${square()}</${name}>`),
    );
    expect(bounds(element, RED)).to.deep.equal([90, 80, 100, 90]);
    use.firstChild.remove();
    wrapper.append(use);
    await settled();
    expect([bounds(element), !!bounds(use.shadowRoot.querySelector('cgi-gauge'))]).to.deep.equal([
      undefined,
      true,
    ]);
    element.append(use);
    await settled();
    expect(bounds(element)[0]).to.be.above(90);
  });

  it('shows a notice, and not its content, under a wrong value', async () => {
    const name = unique('pump-card');
    const { use } = await mount(`${card(name)}<${name} id="use" pump="p" top="many"></${name}>`);
    await expectError('bad-value', 'top');
    expect(use.shadowRoot.innerHTML).to.equal('<mark>Bad value</mark>');
  });

  it('keeps its styles to itself', async () => {
    const name = unique('styled-card');
    const { use, p } = await mount(
      `${define('component', name, [], '<style>p { color: red }</style><p></p>')}<${name} id="use"></${name}><p id="p"></p>`,
    );
    const colors = [use.shadowRoot.querySelector('p'), p].map(
      (element) => getComputedStyle(element).color,
    );
    expect(colors).to.deep.equal(['rgb(255, 0, 0)', 'rgb(0, 0, 0)']);
  });

  it('suggests the property that a hole misspells', async () => {
    const name = unique('typo-card');
    await mount(
      `${define('component', name, ['name="pump"'], '<p>{pmup} {{pump} {"a": 1}</p>')}<${name}></${name}>`,
    );
    await expectError('broken-reference', 'Did you mean "pump"?');
  });

  it('keeps data as text, and out of anything that runs', async () => {
    const name = unique('link-card');
    const template =
      '<a href="{to}" onclick="{to}" title="{to}x">{to}</a><iframe srcdoc="{to}"></iframe><script>{to}</script>';
    const { use } = await mount(
      `${define('component', name, ['name="to"'], template.replace(/<script.*/, ''))}<${name} id="use" to="<b>"></${name}>`,
    );
    expect((await takeErrors()).map(({ code }) => code)).to.deep.equal(['bad-value', 'bad-value']);
    expect(use.shadowRoot.innerHTML).to.equal(
      '<a href="&lt;b&gt;" title="&lt;b&gt;x">&lt;b&gt;</a><iframe></iframe>',
    );
    use.to = ' Java\nScript:alert(1)';
    await expectError('bad-value', 'javascript:');
    expect(use.shadowRoot.firstChild.hasAttribute('href')).to.equal(false);
  });
});

describe('<cgi-repeat>', () => {
  for (const [attributes, expected] of [
    ['count="3"', '0:1 1:2 2:3'],
    ['from="0" to="0.3" step="0.1"', '0:0 1:0.1 2:0.2 3:0.3'],
    ['from="2" to="1" step="-1"', '0:2 1:1'],
    ['items=" a  b "', '0:a 1:b'],
    ['items="Feed pump, Drain"', '0:Feed pump 1:Drain'],
    ['count="0"', ''],
  ]) {
    it(`with ${attributes} makes ${expected || 'nothing'}`, async () => {
      const { first } = await mount(repeat(attributes, '{index}:{item} '));
      expect(first.textContent.trim()).to.equal(expected);
    });
  }

  it('places nodes by formulas, nests, and keeps ids to each copy', async () => {
    const cell = `${square('id="it" x="{column * 20}"')}${behavior('bind value="{row * 30}" property="y" target="#it"')}`;
    const { first } = await mount(
      scene(repeat('count="2" as="row"', repeat('count="3" as="column"', cell))),
    );
    const places = [...first.querySelectorAll('cgi-rect')].map(({ x, y }) => `${x},${y}`);
    expect(places.join(' ')).to.equal('20,30 40,30 60,30 20,60 40,60 60,60');
  });

  it('keeps each copy with its item, and takes objects', async () => {
    const [a, b, c] = ['A', 'B', 'C'].map((name) => ({ name }));
    const { first } = await mount(
      scene(repeat('id="list" as="pump"', '<cgi-text>{index} {pump.name}</cgi-text>')),
    );
    const list = first.firstChild;
    list.items = [a, b];
    const kept = list.lastChild;
    list.items = [b, c];
    await settled();
    expect(words(first)).to.deep.equal(['0 B', '1 C']);
    expect(list.querySelector('cgi-text') === kept).to.equal(true);
  });

  it('declares tags in a source, and fills cells of a grid', async () => {
    const stem = unique();
    const { grid } =
      await mount(`<div id="grid" style="display: grid; grid-template-columns: 99px 99px">
      <cgi-source type="simulator">${repeat('count="2"', `<cgi-tag name="${stem}{item}" max="5"></cgi-tag>`)}</cgi-source>
      ${repeat('count="2"', `<cgi-gauge tag="${stem}{item}"></cgi-gauge>`)}</div>`);
    const gauges = [...grid.querySelectorAll('cgi-gauge')];
    expect(gauges.map((gauge) => [gauge.offsetLeft, gauge.reading.quality])).to.deep.equal([
      [0, 'good'],
      [99, 'good'],
    ]);
  });

  it('follows the properties of the component that it is in', async () => {
    const name = unique('row-of');
    const { use } = await mount(
      `${define('component', name, ['name="n"', 'name="word"'], repeat('count="{n}"', '{word}{item} '))}<${name} id="use" n="2" word="a"></${name}>`,
    );
    Object.assign(use, { n: 3, word: 'b' });
    await settled();
    expect(use.shadowRoot.textContent).to.equal('b1 b2 b3 ');
  });

  it('is not doubled by being copied', async () => {
    const { first } = await mount(repeat('count="2"', '<i></i>'));
    expect((await mount(first.outerHTML)).first.querySelectorAll('i')).to.have.length(2);
  });

  for (const markup of [
    repeat('count="1e12"', '<i></i>'),
    repeat('count="400"', repeat('count="400"', '<i></i>')),
  ]) {
    it('refuses more than 100,000 nodes', async () => {
      const { first } = await mount(markup);
      await expectError('limit');
      expect(first.children).to.have.length(1);
    });
  }
});
