import { ContextProvider } from '@lit/context';
import { expect } from 'chai';
import {
  Behavior,
  defineBehavior,
  defineRepresentation,
  nodeElement,
  SceneNode,
  settled,
  tags,
  TagStore,
  tagStoreContext,
} from 'cgi-elements';
import fc from 'fast-check';
import { BLUE, bounds, difference, picture, RED, words } from './pixels.js';
import {
  afterTest,
  behavior,
  chain,
  expectError,
  manualClock,
  mount,
  scene,
  square,
  takeErrors,
  unique,
} from './support.js';

/** Defines a behavior that logs its hooks. */
function defineLogger(type = unique('logger')) {
  const log = [];
  const meta = {
    name: 'Logger',
    role: 'control',
    properties: {
      size: { type: 'number', default: 1, description: 'Any number.' },
      peer: { type: 'behavior', description: 'Any behavior.' },
    },
  };
  defineBehavior(
    type,
    class extends Behavior.with(meta) {
      init = () => log.push(`init ${this.props.size}`);
      changed = (name) => log.push(`changed ${name}`);
      dispose = () => log.push('dispose');
    },
  );
  return { type, log };
}

describe('attributes', () => {
  it('are live, and go back to their default when removed', async () => {
    const { first, rect } = await mount(scene(square('id="rect" x="20"')));
    rect.setAttribute('y', '30');
    rect.removeAttribute('x');
    await settled();
    expect(bounds(first, RED)).to.deep.equal([0, 30, 10, 40]);
  });

  it('and properties overwrite each other in order', async () => {
    const { rect } = await mount(scene(square('id="rect"')));
    rect.setAttribute('x', '1');
    rect.x = 2;
    expect(rect.node.props.x).to.equal(2);
    rect.setAttribute('x', '3');
    expect(rect.x).to.equal(3);
  });

  it('are read as people write them', async () => {
    const clean = `<cgi-path d="M0 0 50 50" x="12.5" rotation="10" stroke="red" stroke-width="8"
      stroke-linecap="round" stroke-dasharray="5 12"></cgi-path>`;
    const messy = `<CGI-PATH STROKE-DASHARRAY=" 5,12 " stroke-linecap=" Round " hidden="false" x="12,5"
      rotation="10deg" stroke=RED stroke-width="8px" d="
        M0,0 50,50 " opacity="" data-x="1" class="a" _ngcontent-a1></CGI-PATH>`;
    const [a, b] = [await mount(scene(clean)), await mount(scene(messy))];
    expect(bounds(a.first)).not.to.equal(undefined);
    expect(difference(picture(a.first), picture(b.first))).to.equal(0);
  });

  it('that are set to false by a framework are off', async () => {
    const { first, rect } = await mount(scene(square('id="rect" clip hidden')));
    rect.clip = false;
    rect.hidden = false;
    await settled();
    expect(rect.node.props).to.include({ clip: false, hidden: false });
    expect(bounds(first, RED)).to.deep.equal([0, 0, 10, 10]);
  });

  it('of <cgi-text> include its content, live and as text', async () => {
    const { first, text } = await mount(scene('<cgi-text id="text">\n a &lt;b>\n</cgi-text>'));
    expect(words(first)).to.deep.equal(['a <b>']);
    text.firstChild.data = 'c';
    await settled();
    expect(words(first)).to.deep.equal(['c']);
  });
});

describe('a behavior', () => {
  it('starts once with its properties set, hears changes, survives a move, and stops', async () => {
    const { type, log } = defineLogger();
    const page = await mount(scene(behavior(`${type} id="b" size="2"`) + square('id="rect"')));
    page.b.setAttribute('size', '3');
    expect(page.b.behavior.props.size).to.equal(3);
    page.rect.append(page.b);
    expect(page.b.node === page.rect.node).to.equal(true);
    expect(page.scene.node.behaviors).to.have.length(0);
    page.wrapper.remove();
    await settled();
    expect(log).to.deep.equal(['init 2', 'changed size', 'dispose']);
  });

  it('starts when its type is defined later', async () => {
    const type = unique('late');
    const { b } = await mount(scene(behavior(`${type} id="b" size="4"`)));
    await expectError('unknown-type');
    expect(b.behavior).to.equal(undefined);
    const { log } = defineLogger(type);
    await settled();
    expect(log).to.deep.equal(['init 4']);
  });

  it('is replaced when its type changes', async () => {
    const [one, two] = [defineLogger(), defineLogger()];
    const { b } = await mount(scene(behavior(`${one.type} id="b" size="4"`)));
    b.type = two.type;
    await settled();
    expect([one.log, two.log]).to.deep.equal([['init 4', 'dispose'], ['init 4']]);
  });

  it('is listed by its node in document order', async () => {
    const { type } = defineLogger();
    const { first } = await mount(scene(behavior(`${type} size="2"`)));
    first.insertAdjacentHTML('afterbegin', `<div>${behavior(`${type} size="1"`)}</div>`);
    expect(first.node.behaviors.map(({ props }) => props.size)).to.deep.equal([1, 2]);
  });

  it('keeps the age of its value while it is off the page', async () => {
    const clock = manualClock();
    const { first, v } = await mount(scene(behavior('value id="v" value="5" stale-after="1s"')));
    v.remove();
    await settled();
    clock.advance(1000);
    first.append(v);
    expect(v.behavior.output.quality).to.equal('stale');
  });

  it('gets each reading once, whatever happens to the page around it', async () => {
    const [type, seen] = [unique('counter'), []];
    const Counter = class extends Behavior.with({ name: 'Counter', role: 'value' }) {
      process = ({ value }) => seen.push(value);
    };
    defineBehavior(type, Counter);
    const { first } = await mount(scene(chain('value value="5"', type)));
    first.style.width = '300px';
    await settled();
    expect(seen).to.deep.equal(['5']);
  });

  it('keeps the type of its value property', async () => {
    const { rect, v } = await mount(
      scene(square('id="rect"', chain('value id="v" value="on"', 'set property="hidden"'))),
    );
    expect(rect.node.props.hidden).to.equal(true);
    v.value = false;
    expect([v.value, rect.node.props.hidden]).to.deep.equal([false, false]);
  });
});

describe('a reference', () => {
  const mover = (target) => chain('value value="50"', `set property="x" target="${target}"`);

  it('finds a node or a behavior that comes later in the page', async () => {
    const { type } = defineLogger();
    const { first, b, peer } = await mount(
      scene(`${behavior(`${type} id="b" peer="#peer"`)}${mover('#it')}${square('id="it"')}
        ${behavior(`${type} id="peer"`)}`),
    );
    expect(bounds(first, RED)[0]).to.equal(50);
    expect(b.behavior.props.peer === peer.behavior).to.equal(true);
  });

  it('that is broken writes nothing, is reported, and still resolves later', async () => {
    const { first, rect } = await mount(scene(square('id="rect"', mover('#rekt'))));
    await expectError('broken-reference', '"#rekt"', 'Did you mean "#rect"?');
    expect(rect.x).to.equal(0);
    first.insertAdjacentHTML('beforeend', square('id="rekt" y="100"'));
    await settled();
    expect(bounds(first, RED)).to.deep.equal([0, 0, 60, 110]);
  });

  it('lets go of a target that is removed or renamed', async () => {
    const page = await mount(scene(mover('#it') + square('id="it"') + square('id="next"')));
    page.it.remove();
    await expectError('broken-reference');
    expect(page.it.x).to.equal(0);
    page.next.id = 'it';
    await settled();
    expect(page.next.x).to.equal(50);
  });

  it('stays within its own copy of a scene', async () => {
    const copy = scene(mover('#it') + square('id="it"'));
    const { wrapper } = await mount(copy + copy);
    expect([...wrapper.querySelectorAll('cgi-rect')].map(({ x }) => x)).to.deep.equal([50, 50]);
  });

  it('looks inside its shadow root first, then outward', async () => {
    const page = await mount(scene(`<div id="host"></div>${square('id="a"')}${square('id="b"')}`));
    const shadow = page.host.attachShadow({ mode: 'open' });
    shadow.innerHTML = mover('#a') + mover('#b') + square('id="a"');
    expect([shadow.getElementById('a').x, page.a.x, page.b.x]).to.deep.equal([50, 0, 50]);
  });
});

describe('the tree', () => {
  it('runs through wrappers, shadow roots and slots', async () => {
    const { first, host } = await mount(scene(`<p id="host">${square('slot="a"')}</p>`));
    host.attachShadow({ mode: 'open' }).innerHTML = `
      <cgi-node x="20"><span><slot name="a"></slot></span></cgi-node>
      <cgi-node y="40"><slot name="b"></slot></cgi-node>`;
    await settled();
    expect(bounds(first, RED)).to.deep.equal([20, 0, 30, 10]);
    host.firstChild.slot = 'b';
    await settled();
    expect(bounds(first, RED)).to.deep.equal([0, 40, 10, 50]);
  });

  it('runs into a closed shadow root', async () => {
    const { first, host } = await mount(scene('<p id="host"></p>'));
    host.attachShadow({ mode: 'closed' }).innerHTML = `<cgi-node x="20">${square()}</cgi-node>`;
    await settled();
    expect(bounds(first, RED)).to.deep.equal([20, 0, 30, 10]);
  });

  it('leaves the words of a nested text to that', async () => {
    const { first } = await mount(scene('<cgi-text>12<cgi-text>5</cgi-text></cgi-text>'));
    expect(words(first)).to.deep.equal(['12', '5']);
  });

  it('takes up a kind of node that is defined after its children', async () => {
    const name = unique('my-tile');
    const { first } = await mount(scene(`<${name} x="30" side="20">${square()}</${name}>`));
    first.firstChild.side = 40;
    class Tile extends SceneNode.with({
      kind: name,
      properties: { side: { type: 'length', default: 0, description: 'Its size.' } },
    }) {}
    customElements.define(name, nodeElement(Tile));
    await settled();
    defineRepresentation('canvas', Tile, ({ props }) => ({
      draw: () => ({
        box: { left: 0, top: 0, right: props.side, bottom: props.side },
        paint(context) {
          context.fillStyle = 'blue';
          context.fillRect(0, 0, props.side, props.side);
        },
      }),
    }));
    await settled();
    expect(bounds(first, BLUE)).to.deep.equal([30, 0, 70, 40]);
    expect(bounds(first, RED)).to.deep.equal([30, 0, 40, 10]);
  });

  it('is drawn, and bound once, after its scene was away', async () => {
    const tag = unique();
    const content = square('', chain(`value tag="${tag}"`, 'set property="x"'));
    const { wrapper, first } = await mount(scene(content));
    first.remove();
    await settled();
    tags.set(tag, 70);
    wrapper.append(first);
    await settled();
    expect(bounds(first)).to.deep.equal([70, 0, 80, 10]);
    expect(first.firstChild.node.writers).to.have.length(1);
  });

  it('is, after any run of moves and removals, what a fresh page would be', async () => {
    const colors = ['red', 'green', 'blue', 'orange', 'purple'];
    const properties = ['rotation', 'scale', 'scale-x', 'scale-y', 'opacity'];
    const markup = colors.map(
      (color, i) => `<cgi-rect x="${7 * i}" y="9" width="60" height="50" fill="${color}">
        ${chain(`value value="0.${i + 5}"`, `set property="${properties[i]}"`)}</cgi-rect>`,
    );
    const edit = fc.record({
      method: fc.constantFrom('append', 'prepend', 'before', 'remove', 'wrap'),
      subject: fc.nat(9),
      place: fc.nat(5),
      wait: fc.boolean(),
    });
    const property = fc.asyncProperty(fc.array(edit, { maxLength: 12 }), async (edits) => {
      const { wrapper, first } = await mount(scene(markup.join('')));
      const rects = [...first.children];
      const subjects = [...rects, ...rects.map((rect) => rect.firstElementChild)];
      for (const { method, wait, ...indices } of edits) {
        const [subject, place] = [subjects[indices.subject], rects[indices.place] ?? first];
        if (method === 'remove') subject.remove();
        else if (subject.contains(place) || (method === 'before' && place === first)) continue;
        else if (method !== 'wrap') place[method](subject);
        else place.appendChild(document.createElement('div')).append(subject);
        if (wait) await settled();
      }
      const fresh = await mount(first.outerHTML);
      await takeErrors();
      const outline = (node) => [node.props, node.children.map(outline)];
      expect(outline(first.node)).to.deep.equal(outline(fresh.first.node));
      expect(difference(picture(first), picture(fresh.first))).to.be.below(8);
      wrapper.remove();
      fresh.wrapper.remove();
    });
    await fc.assert(property, { seed: 1, numRuns: 60, includeErrorInReport: true });
  });
});

describe('context', () => {
  it('gives a subtree its own tags, though the provider comes last', async () => {
    const name = unique();
    tags.set(name, 1);
    const { box, gauge, wrapper } = await mount(
      `<div id="box"><cgi-gauge id="gauge" tag="${name}"></cgi-gauge></div>`,
    );
    const store = new TagStore();
    store.set(name, 2);
    new ContextProvider(box, { context: tagStoreContext, initialValue: store }).hostConnected();
    expect(gauge.reading.value).to.equal(2);
    wrapper.append(gauge);
    expect(gauge.reading.value).to.equal(1);
  });
});

describe('a value that a framework takes back', () => {
  it('does not become the word "undefined"', async () => {
    const { first, toggle } = await mount(
      '<cgi-tag name="taken-back" type="number"></cgi-tag><cgi-switch id="toggle" name="a"></cgi-switch>',
    );
    first.type = toggle.name = undefined;
    expect([first.type, toggle.name]).to.deep.equal(['', '']);
  });

  it('is never heard as the 0 that Vue sets on the way to null, though a true 0 is', async () => {
    const { first } = await mount('<cgi-tag name="by-vue"></cgi-tag>');
    const heard = [];
    afterTest(tags.subscribe('by-vue', ({ value }) => heard.push(value)));
    for (const value of [0, 5, 0]) first.value = value;
    first.removeAttribute('value');
    first.value = 0;
    await Promise.resolve();
    expect(heard).to.deep.equal([0, 5, null, 0]);
  });

  it("does not lose a 0 that is set in answer to another's", async () => {
    const { first, copy, other } = await mount(
      '<cgi-tag name="zeroed" value="5"></cgi-tag><cgi-gauge id="copy"></cgi-gauge><cgi-gauge id="other"></cgi-gauge>',
    );
    afterTest(tags.subscribe('zeroed', ({ value }) => (copy.value = value)));
    first.value = 0;
    other.value = 0;
    await settled();
    expect(copy.reading.value).to.equal(0);
  });

  it('does not stay as the 0 that Vue sets before it removes the attribute', async () => {
    const { first } = await mount('<cgi-gauge></cgi-gauge>');
    for (const name of ['value', 'highAlarm']) {
      first[name] = 0;
      first.removeAttribute(name);
    }
    expect(first.reading.quality).to.equal('no-data');
    expect(first.highAlarm).to.equal(undefined);
  });
});

describe('a change that is made while an element is off the page', () => {
  it('frees an instrument from the behavior that it was misplaced in', async () => {
    const { first, bar, wrapper } = await mount(
      scene(square('', behavior('value', '<cgi-bar id="bar" value="5"></cgi-bar>'))),
    );
    await takeErrors();
    first.remove();
    await settled();
    wrapper.append(bar);
    await settled();
    expect(bar.ariaValueText).to.equal('5.0');
  });

  it('drops a reference that was removed', async () => {
    const { first, a, b } = await mount(
      scene(
        square('id="a"', chain('value value="7"', 'set property="x" target="#b"')) +
          square('id="b"'),
      ),
    );
    a.remove();
    await settled();
    a.querySelector('[target]').removeAttribute('target');
    first.append(a);
    expect([a.x, b.x]).to.deep.equal([7, 0]);
  });
});
