import { expect } from 'chai';
import { settled, tags } from 'cgi-elements';
import { failuresIn, notice } from './control-support.js';
import { wired } from './link.js';
import { at, mouse } from './operator.js';
import { accessible, behavior, chain, expectError, mount, scene, unique } from './support.js';

const shows = (source) => behavior(`bind ${source} property="label"`);
const node = (id, ...content) => `<cgi-node id="${id}">${content.join('')}</cgi-node>`;
const button = (...handlers) =>
  `<cgi-rect width="200" height="200" touchable label="All">${handlers.join('')}</cgi-rect>`;
const onClick = (action) => button(chain('event-handler event="click"', action));
const DEVICE = '<cgi-tag name="P/a" topic="a" write-topic="set" max="100"></cgi-tag>';

describe('a change-value event', () => {
  const zero = shows('value="0"');
  const tree = () =>
    mount(scene(node('a', zero, node('b', zero, node('c', zero))) + node('d', zero)));

  for (const [strategy, expected] of Object.entries({
    direct: '0500',
    bubble: '5500',
    tunnel: '5500',
    broadcast: '0550',
  })) {
    it(`reaches the values on a ${strategy} route`, async () => {
      const { a, b, c, d } = await tree();
      b.dispatch('change-value', { strategy, detail: 5 });
      expect([a, b, c, d].map(({ label }) => label).join('')).to.equal(expected);
    });
  }

  it('toggles, and steps within limits, also when the page sends it', async () => {
    const { d } = await tree();
    const send = (detail) => {
      d.dispatchEvent(new CustomEvent('cgi-change-value', { detail }));
      return d.label;
    };
    const step = { mode: 'relative', value: 2, max: 3 };
    expect([step, step, false, { mode: 'toggle' }].map(send).join()).to.equal('2,3,false,true');
  });

  it('with a wrong detail changes nothing, and is reported once', async () => {
    const { a, c } = await tree();
    a.dispatch('change-value', { strategy: 'broadcast', detail: { mode: 'relativ', value: 1 } });
    await expectError('bad-value', 'Did you mean "relative"?');
    expect(c.label).to.equal('0');
  });

  it('carries the quality of a reading', async () => {
    const tag = unique();
    tags.set(tag, 4);
    const copy = 'change-value strategy="broadcast" target="#a"';
    const { a } = await mount(
      scene(node('a', zero) + chain(`value tag="${tag}"`, 'action-on-value', copy)),
    );
    tags.set(tag, 5, { quality: 'uncertain' });
    expect(a.node.mark?.quality).to.equal('uncertain');
  });
});

describe('a request that reaches a tag of a device', () => {
  const readers = node('group', node('a', shows('tag="P/a"')), node('b', shows('tag="P/a"')));
  const broadcast = (more) => `change-value strategy="broadcast" target="#group" ${more}`;

  async function plant(markup, value = '20') {
    const page = await wired(DEVICE, '', scene(readers + markup));
    page.say('a', value);
    await settled();
    return page;
  }

  it('is one command, and changes no reading', async () => {
    const page = await plant(onClick(broadcast('mode="relative" value="5"')));
    await mouse.click(at(page.scene, 50, 50));
    expect([page.payloads(), page.a.label]).to.deep.equal([['25'], '20']);
  });

  it('is one command across HTML elements and the scenes in them', async () => {
    const reader = behavior('value tag="P/a"');
    const markup = `<div id="outer">${reader}<div>${reader}${scene(readers)}</div></div>`;
    const page = await wired(DEVICE, '', markup);
    page.say('a', '20');
    page.a.dispatch('change-value', { detail: 1 });
    page.a.dispatchEvent(new CustomEvent('cgi-change-value', { bubbles: true, detail: 2 }));
    const broadcaster = page.outer.firstElementChild.node;
    broadcaster.dispatch('change-value', { strategy: 'broadcast', detail: 3 });
    await settled();
    expect(page.payloads()).to.deep.equal(['1', '2', '3']);
  });

  it('is refused in view if it is outside the limits', async () => {
    const page = await plant(onClick(broadcast('value="500"')));
    await mouse.click(at(page.scene, 50, 50));
    await settled();
    expect(page.payloads()).to.deep.equal([]);
    expect(failuresIn(notice()).join()).to.include('outside the limits');
  });

  it('is refused if a value caused it', async () => {
    const page = await plant(
      chain('value id="v" value="1"', 'action-on-value', broadcast('value="7"')),
    );
    page.v.value = 2;
    await expectError('wrong-nesting', 'only an operator');
    expect(page.payloads()).to.deep.equal([]);
  });

  it('releases a jog whose values have gone', async () => {
    const page = await plant(
      button(chain('event-handler event="pressed"', broadcast('factor="1"'))),
      '0',
    );
    await mouse.down(at(page.scene, 50, 50));
    page.group.replaceChildren();
    await mouse.up(at(page.scene, 50, 50));
    expect(page.payloads()).to.deep.equal(['1', '0']);
  });
});

it('a change-state event toggles each control once', async () => {
  const watched = (label) =>
    `<cgi-rect touchable label="${label}">${behavior('control-state').repeat(2)}</cgi-rect>`;
  const toggle = 'change-state strategy="broadcast" target="#group" state="disabled" mode="toggle"';
  const page = await mount(scene(node('group', watched('A'), watched('B')) + onClick(toggle)));
  await mouse.click(at(page.scene, 50, 50));
  await settled();
  const disabled = (await accessible('button')).filter((each) => each.disabled);
  expect(disabled.map(({ name }) => name)).to.deep.equal(['A', 'B']);
});

it('a video-control event reaches each video on its route once', async () => {
  const videos = `<cgi-video id="a">${node('inner')}</cgi-video><cgi-video id="b"></cgi-video>`;
  const pause = 'play-video strategy="broadcast" target="#group" command="pause"';
  const page = await mount(scene(node('group', videos) + onClick(pause)));
  await mouse.click(at(page.scene, 50, 50));
  const paused = [page.a.paused, page.b.paused];
  for (const [target, strategy] of [
    ['inner', 'tunnel'],
    ['inner', 'bubble'],
    ['a', 'tunnel'],
    ['a', 'direct'],
  ]) {
    page[target].dispatch('video-control', { strategy, detail: 'toggle' });
    paused.push(page.a.paused);
  }
  expect(paused).to.deep.equal([true, true, false, true, false, true]);
});
