import { expect } from 'chai';
import { settled, tags } from 'cgi-elements';
import { at, keyboard, logEvents, mouse } from './operator.js';
import { BLUE, bounds, pixel, points, QUALITY, RED, words } from './pixels.js';
import {
  accessible,
  behavior,
  chain,
  countCalls,
  emulateMedia,
  expectError,
  frames,
  manualClock,
  mount,
  scene,
  unique,
} from './support.js';

const view = (attributes, content) => `<cgi-view ${attributes}>${content}</cgi-view>`;
const button = (id, attributes, ...actions) =>
  `<cgi-rect id="${id}" label="${id}" touchable ${attributes} width="100" height="100">
    ${behavior('event-handler event="click"', ...actions.map((action) => behavior(action)))}</cgi-rect>`;

const screens = (how = '') =>
  scene(
    view('id="home" name="home"', button('go', 'fill="red"', `transition view="pumps" ${how}`)) +
      view('id="pumps" name="pumps"', button('back', 'fill="blue"', 'transition view="home"')),
  );

describe('screens in a scene', () => {
  it('take turns, starting with the first, and tell of it', async () => {
    const page = await mount(screens());
    const log = [
      logEvents(page.go, 'deactivate'),
      logEvents(page.back, 'activate'),
      logEvents(page.wrapper, 'view-changed'),
    ];
    expect([bounds(page.first, RED), bounds(page.first, BLUE)]).to.deep.equal([
      [0, 0, 100, 100],
      undefined,
    ]);
    await mouse.click(at(page.first, 50, 50));
    await settled();
    expect([bounds(page.first, RED), bounds(page.first, BLUE)]).to.deep.equal([
      undefined,
      [0, 0, 100, 100],
    ]);
    expect(log.flat()).to.deep.equal([
      'go deactivate false',
      'back activate true',
      'home view-changed false',
      'pumps view-changed true',
    ]);
    expect((await accessible('button')).map(({ name }) => name)).to.deep.equal(['back']);
    expect(page.pumps.matches(':state(active)')).to.equal(true);
  });

  it('follow the active attribute, and one shows if the active one is removed', async () => {
    const page = await mount(screens());
    page.pumps.setAttribute('active', '');
    expect([page.pumps.active, page.home.active]).to.deep.equal([true, false]);
    page.pumps.remove();
    await settled();
    expect(bounds(page.first, RED)).to.deep.equal([0, 0, 100, 100]);
  });

  it('that send each other on end as a cycle', async () => {
    const relay = (name, next) =>
      view(`name="${name}"`, chain('event-handler event="activate"', `transition view="${next}"`));
    await mount(scene(relay('a', 'b') + relay('b', 'a')));
    await expectError('cycle');
  });

  it('take the keyboard along', async () => {
    const page = await mount(screens());
    page.go.focus();
    await keyboard.press('Enter');
    await settled();
    expect(page.first.shadowRoot.activeElement.ariaLabel).to.equal('back');
  });

  it('slide, and the one that leaves takes no touch', async () => {
    const clock = manualClock();
    const page = await mount(screens('effect="slide" duration="1s"'));
    page.go.dispatch('click');
    clock.advance(96);
    const [left, , right] = bounds(page.first, RED);
    expect([left, bounds(page.first, BLUE)[0] - right]).to.deep.equal([0, 100]);
    const log = logEvents(page.first, 'click');
    await mouse.click(at(page.first, 5, 50));
    expect(log).to.deep.equal(['scene click 1']);
    clock.advance(2000);
    expect([bounds(page.first), clock.pending]).to.deep.equal([[0, 0, 100, 100], 0]);
  });

  it('fade, but not under reduced motion', async () => {
    const clock = manualClock();
    const page = await mount(screens('effect="fade"'));
    page.go.dispatch('click');
    clock.advance(48);
    expect(Math.min(pixel(page.first, 50, 50)[0], pixel(page.first, 50, 50)[2])).to.be.above(40);
    clock.advance(500);
    page.home.open();
    await emulateMedia('prefers-reduced-motion', 'reduce');
    page.go.dispatch('click');
    clock.advance(16);
    expect(pixel(page.first, 50, 50)).to.deep.equal([...BLUE, 255]);
  });

  it('that are inactive cost no frame, and are current when they come back', async () => {
    const tag = unique();
    tags.set(tag, 0);
    const busy = `<cgi-rect width="9" height="9" blink>${behavior(`bind tag="${tag}" ease="1s" property="x"`)}</cgi-rect>
      <cgi-node>${chain('animation playing loop', 'keyframes property="rotation" values="0 360"')}</cgi-node>`;
    const clock = manualClock();
    const page = await mount(scene(view('name="a"', '') + view('id="b" name="b"', busy)));
    await frames();
    const requests = countCalls(clock, 'nextFrame');
    tags.set(tag, 100);
    clock.advance(5000);
    expect(requests.calls).to.equal(0);
    page.b.open();
    clock.advance(16);
    expect(pixel(page.first, 104, 4)[3]).to.be.above(0);
  });
});

describe('a faceplate', () => {
  const faceplate = (attributes = '') =>
    view(
      `id="plate" name="plate" popup ${attributes}`,
      `<cgi-property name="pump" required></cgi-property><template>
        <cgi-rect x="50" width="150" height="100" fill="blue"><cgi-text id="title" y="20">Pump {pump}</cgi-text>
          ${behavior('timer running loop duration="1s"')}${chain('animation playing loop', 'keyframes property="z" values="0 1"')}
        </cgi-rect>${button('close', 'x="150" y="150"', 'transition close')}</template>`,
    );
  const opener = (pump = 'p1') =>
    button('open', 'fill="red"', `transition view="plate" parameters="pump: ${pump}"`);

  it('opens with parameters, over everything, and covers what is under it', async () => {
    manualClock();
    const page = await mount(scene(faceplate() + opener()));
    const log = logEvents(page.first, 'click');
    await mouse.click(at(page.first, 75, 50));
    await settled();
    expect([words(page.first), pixel(page.first, 75, 50)]).to.deep.equal([
      ['Pump p1'],
      [...BLUE, 255],
    ]);
    await mouse.click(at(page.first, 75, 50));
    await mouse.click(at(page.first, 25, 50));
    expect(log).to.deep.equal(['open click 1', 'open click 2']);
    page.plate.open({ parameters: { pump: 'p2' } });
    expect(words(page.first)).to.deep.equal(['Pump p2']);
  });

  it('that is modal keeps all input from the screen, and closes on Escape', async () => {
    const page = await mount(scene(opener() + faceplate('modal')));
    const log = logEvents(page.open, 'click');
    await mouse.click(at(page.first, 25, 50));
    await mouse.click(at(page.first, 25, 50));
    await settled();
    expect(log).to.have.length(1);
    expect((await accessible('button')).map(({ name }) => name)).to.deep.equal(['close']);
    await keyboard.press('Escape');
    await settled();
    expect([page.plate.active, page.first.shadowRoot.activeElement.ariaLabel]).to.deep.equal([
      false,
      'open',
    ]);
  });

  it('takes the focus when it opens, and gives it back', async () => {
    const page = await mount(scene(opener() + button('other', 'y="100"') + faceplate()));
    const focusAfter = async (key) => {
      await keyboard.press(key);
      await settled();
      return page.first.shadowRoot.activeElement.ariaLabel;
    };
    page.open.focus();
    expect([await focusAfter('Enter'), await focusAfter('Escape')]).to.deep.equal([
      'close',
      'open',
    ]);
  });

  it('covers the badges of the screen', async () => {
    const stale = `<cgi-rect x="110" y="40" width="9" height="9">${chain('value value="1" quality="uncertain"', 'set property="opacity"')}</cgi-rect>`;
    const page = await mount(scene(stale + faceplate()));
    expect(points(page.first, QUALITY)).not.to.be.empty;
    page.plate.open({ parameters: { pump: 'p1' } });
    await settled();
    expect(points(page.first, QUALITY)).to.be.empty;
  });

  it('leaves no timer, node or dangling reference when it closes', async () => {
    const clock = manualClock();
    const page = await mount(
      scene(
        `${opener()}${behavior('bind id="outside" value="77" property="x" target="#title"')}${faceplate()}`,
      ),
    );
    for (let round = 0; round < 2; round++) {
      page.open.dispatch('click');
      expect(page.plate.querySelector('#title').x).to.equal(77);
      clock.advance(1500);
      await mouse.click(at(page.first, 175, 175));
      await settled();
      clock.advance(1000);
      expect([
        page.plate.node.childObjects.length,
        page.outside.behavior.props.target,
        clock.pending,
      ]).to.deep.equal([0, null, 0]);
      expect(points(page.first, QUALITY)).to.be.empty;
    }
  });

  it('releases a held button to its own behaviors before it unloads', async () => {
    const tag = unique();
    tags.set(tag, false);
    const jog = `<cgi-rect width="99" height="99" touchable>${chain('event-handler event="pressed"', `change-value tag="${tag}"`)}</cgi-rect>`;
    const page = await mount(
      scene(view('id="plate" name="plate" popup active', `<template>${jog}</template>`)),
    );
    const log = logEvents(page.first, 'pressed');
    await mouse.down(at(page.first, 50, 50));
    expect(tags.get(tag).value).to.equal(true);
    page.plate.close();
    expect([tags.get(tag).value, log.length]).to.deep.equal([false, 2]);
  });

  it('that opens later lies on top, wherever it stands', async () => {
    const page = await mount(
      scene(
        view('id="ask" name="ask" popup modal', button('yes', 'x="50" fill="red"')) + faceplate(),
      ),
    );
    page.plate.open({ parameters: { pump: 'p1' } });
    await settled();
    page.ask.open();
    await settled();
    const log = logEvents(page.first, 'click');
    for (const x of [75, 10]) await mouse.click(at(page.first, x, 50));
    expect([pixel(page.first, 75, 50), log]).to.deep.equal([[...RED, 255], ['yes click 1']]);
  });

  it('is about the same pump after its scene was away, and is not doubled in a clone', async () => {
    const page = await mount(scene(faceplate()));
    page.plate.open({ parameters: { pump: 'p7' } });
    const clone = page.first.cloneNode(true);
    page.first.remove();
    await settled();
    page.wrapper.append(page.first, clone);
    await settled();
    expect([words(page.first), clone.querySelector('cgi-text')]).to.deep.equal([['Pump p7'], null]);
  });

  it("of one copy never gets another copy's values", async () => {
    const copy = `<cgi-node>${behavior('bind value="{item}" property="text" target="#level"')}
      ${view('name="plate" popup', '<template><cgi-text id="level"></cgi-text></template>')}</cgi-node>`;
    const { first } = await mount(
      scene(`<cgi-repeat items="10 20"><template>${copy}</template></cgi-repeat>`),
    );
    first.querySelector('cgi-view').open();
    expect(words(first)).to.deep.equal(['10']);
  });

  it('shows nothing of a pump that it was not given', async () => {
    const page = await mount(scene(faceplate()));
    page.plate.open({ parameters: { pmup: 'p1' } });
    await expectError('bad-value', 'Did you mean "pump"?');
    expect(words(page.first)).to.be.empty;
  });
});

describe('views on the page', () => {
  const pages = (how = '') =>
    view('id="one" name="one"', scene(button('go', 'fill="red"', `transition view="two" ${how}`))) +
    view(
      'id="two" name="two"',
      '<template><cgi-gauge label="Late" value="5"></cgi-gauge></template>',
    );

  it('hold scenes and HTML, and take turns', async () => {
    const page = await mount(pages());
    const log = logEvents(page.go, 'deactivate');
    await mouse.click(at(page.scene, 50, 50));
    await settled();
    expect([page.scene.checkVisibility(), !!bounds(page.two.lastChild), log]).to.deep.equal([
      false,
      true,
      ['go deactivate false'],
    ]);
    page.one.open();
    await settled();
    expect([page.two.querySelector('cgi-gauge'), bounds(page.scene, RED)]).to.deep.equal([
      null,
      [0, 0, 100, 100],
    ]);
  });

  it('share one place while they fade', async () => {
    const clock = manualClock();
    const page = await mount(`<h1>Menu</h1><main>${pages('effect="fade"')}</main>`);
    page.go.dispatch('click');
    clock.advance(48);
    const [one, two] = [page.one, page.two].map((element) => ({
      place: ['left', 'top', 'width'].map((side) =>
        Math.round(element.getBoundingClientRect()[side]),
      ),
      opacity: +getComputedStyle(element).opacity,
    }));
    expect(one.place).to.deep.equal(two.place);
    expect(one.opacity)
      .to.be.within(0.2, 0.8)
      .and.closeTo(1 - two.opacity, 0.01);
    clock.advance(500);
    expect([page.one.checkVisibility(), getComputedStyle(page.two).opacity]).to.deep.equal([
      false,
      '1',
    ]);
  });

  it('are switched by a handler in an HTML button', async () => {
    const go = chain('event-handler event="click"', 'transition view="two"');
    const page = await mount(`<button>Go${go}</button>${pages()}`);
    await mouse.click(at(page.scene, 150, 150));
    expect(page.two.active).to.equal(false);
    await mouse.click(at(page.first, 5, 5));
    expect(page.two.active).to.equal(true);
  });

  it('release a press when they go', async () => {
    const page = await mount(pages());
    const log = logEvents(page.scene, 'pressed', 'click');
    await mouse.down(at(page.scene, 50, 50));
    page.two.open();
    expect(log).to.deep.equal(['go pressed true', 'go pressed false']);
  });

  it('close their pop-ups when they go, so that none locks the page unseen', async () => {
    const page = await mount(
      view('name="a"', view('id="ask" name="ask" popup modal active', 'Sure?')) +
        view('id="b" name="b"', ''),
    );
    page.b.open();
    expect([page.ask.active, page.ask.shadowRoot.querySelector(':modal')]).to.deep.equal([
      false,
      null,
    ]);
  });

  it('that pop up are dialogs', async () => {
    const { first } = await mount(
      view('name="help" label="Help" popup modal', '<button>OK</button>'),
    );
    first.open();
    await settled();
    expect((await accessible('dialog'))[0]).to.include({ name: 'Help', modal: true });
    await keyboard.press('Escape');
    await settled();
    expect([first.active, first.firstChild.checkVisibility()]).to.deep.equal([false, false]);
  });
});
