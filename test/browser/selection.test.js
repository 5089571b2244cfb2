import { expect } from 'chai';
import { settled, tags } from 'cgi-elements';
import { at, keyboard, logEvents, mouse } from './operator.js';
import {
  accessible,
  behavior,
  chain,
  expectError,
  insert,
  mount,
  scene,
  unique,
} from './support.js';

const member = (id, index, state = '', more = '') =>
  `<cgi-rect id="${id}" x="${index * 50}" width="50" height="50" touchable label="${id}">
    ${behavior(`control-state id="${id}State" ${state}`)}${behavior('control-state')}${more}</cgi-rect>`;
const MEMBERS = member('a', 0) + member('b', 1, 'selected') + member('c', 2);
const group = (attributes = '', members = MEMBERS) =>
  `<input id="before">${scene(
    `<cgi-node id="group" label="Line">${members}
      ${chain(`selection-group ${attributes}`, 'set target="#shown" property="text"')}
    </cgi-node><cgi-text id="shown"></cgi-text>`,
  )}<input id="after">`;
const focusedName = (page) => page.scene.shadowRoot.activeElement?.ariaLabel;

async function selectedOptions(page) {
  await settled();
  const options = page.scene.shadowRoot.querySelectorAll('[role=option][aria-selected=true]');
  return [...options].map(({ ariaLabel }) => ariaLabel).join();
}

describe('a selection group', () => {
  it('announces its members as they come and go, and no change at the start', async () => {
    const wrapper = insert(group());
    const log = logEvents(wrapper, 'member-registered', 'member-unregistered', 'selection-changed');
    await settled();
    wrapper.querySelector('#b').remove();
    await settled();
    expect(log.map((entry) => entry.replace('group ', ''))).to.deep.equal([
      ...['a', 'b', 'c'].map((id) => `member-registered ${id}`),
      'member-unregistered b',
      'selection-changed',
    ]);
  });

  it('keeps one member selected, and is a list box', async () => {
    const page = await mount(group());
    const log = logEvents(page.scene, 'selection-changed');
    expect(page.shown.text).to.equal('b');
    await mouse.click(at(page.scene, 120, 20));
    await mouse.click(at(page.scene, 120, 20));
    expect([log, page.shown.text]).to.deep.equal([['group selection-changed c'], 'c']);
    expect(await selectedOptions(page)).to.equal('c');
    expect((await accessible('listbox')).map(({ name }) => name)).to.deep.equal(['Line']);
    expect((await accessible('option')).map(({ name }) => name).join()).to.equal('a,b,c');
    await import('axe-core/axe.min.js');
    expect((await window.axe.run(page.scene)).violations.map(({ id }) => id)).to.deep.equal([]);
  });

  it('toggles members if it is multiple, once even if a handler does so too', async () => {
    const toggle = chain(
      'event-handler event="click"',
      'change-state state="selected" mode="toggle"',
    );
    const page = await mount(group('multiple', MEMBERS + member('d', 3, '', toggle)));
    for (const x of [170, 20, 70]) await mouse.click(at(page.scene, x, 20));
    expect(page.shown.text).to.equal('a, d');
    await keyboard.press('Control', 'a');
    expect(await selectedOptions(page)).to.equal('a,b,c,d');
    const log = logEvents(page.scene, 'selection-changed');
    const detail = { state: 'selected', mode: 'toggle' };
    page.group.dispatch('change-state', { strategy: 'broadcast', detail });
    expect(await selectedOptions(page)).to.equal('');
    expect(log).to.have.length(1);
  });

  it('is one tab stop, in which arrows skip what is disabled and Space selects', async () => {
    const page = await mount(group('', MEMBERS + member('d', 3)));
    page.c.disabled = true;
    page.before.focus();
    await keyboard.press('Tab');
    expect(focusedName(page)).to.equal('b');
    await keyboard.press('ArrowRight');
    expect([focusedName(page), page.shown.text]).to.deep.equal(['d', 'b']);
    await keyboard.press(' ');
    await keyboard.press('Home');
    expect([focusedName(page), await selectedOptions(page)]).to.deep.equal(['a', 'd']);
    await keyboard.press('Tab');
    expect(document.activeElement.id).to.equal('after');
  });

  it('selects with the arrows if it follows the focus', async () => {
    const page = await mount(group('follows-focus'));
    page.b.focus();
    await keyboard.press('ArrowUp');
    expect(page.shown.text).to.equal('a');
  });

  it('leaves members that show a tag to that tag', async () => {
    const tag = unique();
    tags.set(tag, 'a');
    const bound = (id, index) =>
      member(
        id,
        index,
        '',
        chain(
          `expression formula="tag('${tag}') == '${id}'"`,
          `set target="#${id}State" property="selected"`,
        ),
      );
    const page = await mount(group('', bound('a', 0) + bound('b', 1)));
    await mouse.click(at(page.scene, 70, 20));
    expect(await selectedOptions(page)).to.equal('a');
    tags.set(tag, 'b');
    expect([await selectedOptions(page), page.shown.text]).to.deep.equal(['b', 'b']);
  });

  it('says so if its nodes have no control state', async () => {
    await mount(group('', '<cgi-rect touchable></cgi-rect>'));
    await expectError('wrong-nesting', 'control-state');
  });
});

describe('a hand-made control', () => {
  const control = (tag, role) =>
    scene(`<cgi-rect width="50" height="50" touchable label="Speed">
      ${chain(`value tag="${tag}"`, `accessible as="${role}"`)}</cgi-rect>`);

  it('is a slider with the range, unit and quality of its tag', async () => {
    const tag = unique();
    const page = await mount(
      `<cgi-tag name="${tag}" value="15" min="10" max="30" unit="rpm"></cgi-tag>${control(tag, 'slider')}`,
    );
    const [slider] = await accessible('slider');
    expect(slider).to.include({ name: 'Speed', value: 15, valuemin: 10, valuemax: 30 });
    tags.set(tag, 20.5, { quality: 'uncertain' });
    await settled();
    const { ariaValueText } = page.scene.shadowRoot.querySelector('[role=slider]');
    expect(ariaValueText).to.equal('20.5 rpm, Uncertain');
  });

  it('is a switch, and never an off switch while its state is unknown', async () => {
    const tag = unique();
    await mount(control(tag, 'switch'));
    expect(await accessible('switch')).to.deep.equal([]);
    expect((await accessible('button'))[0].description).to.equal('No data');
    tags.set(tag, 'on');
    await settled();
    expect((await accessible('switch'))[0]).to.include({ name: 'Speed', checked: 'true' });
  });
});
