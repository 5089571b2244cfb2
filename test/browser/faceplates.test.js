import { expect } from 'chai';
import { settled } from 'cgi-elements';
import { expectNoViolations } from './axe.js';
import { at, keyboard, mouse } from './operator.js';
import { accessible, chain, expectError, frames, mount } from './support.js';

const motor = (attributes = '', content = '<p id="body">Motor {n}</p><button>Start</button>') =>
  `<cgi-view id="motor" name="motor" label="Motor {n}" popup ${attributes}>
    <cgi-property name="n" type="number" required></cgi-property><template>${content}</template></cgi-view>`;
const OPENS = 'id="opener" opens="motor" parameters="n: 2"';
const part = (view, name) => view.shadowRoot.querySelector(`[part=${name}]`);
const rectOf = (element) => element.getBoundingClientRect();
const names = async (role) => (await accessible(role)).map(({ name }) => name);

async function click(element, x = 6, y = 6) {
  await mouse.click(at(element, x, y));
  await settled();
}

async function press(key) {
  await keyboard.press(key);
  await settled();
}

async function drag(element, dx, dy) {
  const from = at(element, 30, 20);
  const to = { x: from.x + dx, y: from.y + dy };
  await mouse.down(from);
  await mouse.move(to);
  await mouse.up(to);
  await settled();
}

describe('opens', () => {
  const OPENERS = {
    'a gauge': [`<cgi-gauge ${OPENS} label="M2" value="4"></cgi-gauge>`, 'M2'],
    'a symbol in a grid': [
      `<cgi-grid><cgi-pump ${OPENS} label="M2" value="1"></cgi-pump></cgi-grid>`,
      'M2',
    ],
    'a node': [
      `<cgi-scene width="99" height="99"><cgi-rect ${OPENS} label="M2" width="50" height="50"></cgi-rect></cgi-scene>`,
      'M2',
    ],
    'a cgi-button': [`<cgi-button ${OPENS} label="M2"></cgi-button>`, 'M2'],
    'an HTML button': [`<button ${OPENS}>M2</button>`, 'M2'],
    'a card': [`<cgi-card ${OPENS} label="M2">Text</cgi-card>`, 'Open M2'],
  };
  for (const [what, [markup, name]] of Object.entries(OPENERS)) {
    it(`works on ${what}, by pointer and by keyboard, and is a button to a screen reader`, async () => {
      const page = await mount(`<input id="before"><div id="around">${markup}</div>${motor()}`);
      expect(await names('button')).to.deep.equal([name]);
      page.before.focus();
      await press('Tab');
      await press('Enter');
      expect(await names('dialog')).to.deep.equal(['Motor 2']);
      await press('Escape');
      expect([page.motor.active, page.around.matches(':focus-within')]).to.deep.equal([
        false,
        true,
      ]);
      await click(page.around, 12, 12);
      expect(page.motor.querySelector('p').textContent).to.equal('Motor 2');
    });
  }

  it('leaves a control inside the opener its own click, and gives a control a button', async () => {
    const page = await mount(
      `<cgi-card ${OPENS}><cgi-switch id="run" label="Run" opens="motor" parameters="n: 3"></cgi-switch></cgi-card>${motor()}`,
    );
    await click(page.run.shadowRoot.querySelector('[role=switch], [role=checkbox]'));
    expect([page.run.value, page.motor.active]).to.deep.equal([true, false]);
    await click(part(page.run, 'open'));
    expect([page.run.value, await names('dialog')]).to.deep.equal([true, ['Motor 3']]);
  });

  const onClick = chain('event-handler event="click"', 'dispatch event="start"');
  const touchable = `<cgi-rect width="99" height="99" touchable>${onClick}</cgi-rect>`;
  const inScene = (nodes) => `<cgi-scene id="own" width="99" height="99">${nodes}</cgi-scene>`;
  const HAND_MADE = {
    'a node in a group': inScene(`<cgi-node ${OPENS}>${touchable}</cgi-node>`),
    'a node in a scene that opens': inScene(touchable).replace(
      'id=',
      'opens="motor" parameters="n: 2" id=',
    ),
    'a node in a card': `<cgi-card ${OPENS}>${inScene(touchable)}</cgi-card>`,
    'a span in a card': `<cgi-card ${OPENS}><span id="own">Start${onClick}</span></cgi-card>`,
    'a cell in a row': `<table><tr ${OPENS}><td id="own">Start${onClick}</td></tr></table>`,
  };
  for (const [what, markup] of Object.entries(HAND_MADE)) {
    it(`leaves ${what} its own click`, async () => {
      const page = await mount(markup + motor());
      let starts = 0;
      page.wrapper.addEventListener('cgi-start', () => starts++);
      const { width, height } = rectOf(page.own);
      await click(page.own, width / 2, height / 2);
      expect([starts, page.motor.active]).to.deep.equal([1, false]);
    });
  }

  it('works on a whole scene, and on a group', async () => {
    const shape = '<cgi-rect width="99" height="99"></cgi-rect>';
    for (const markup of [
      inScene(shape).replace('id=', 'opens="motor" parameters="n: 2" id='),
      inScene(`<cgi-node ${OPENS}>${shape}</cgi-node>`),
    ]) {
      const page = await mount(markup + motor());
      await click(page.own);
      expect(page.motor.active, markup).to.equal(true);
      page.wrapper.remove();
    }
  });

  it('follows the property, and does nothing while disabled', async () => {
    const page = await mount(
      `<cgi-gauge id="gauge" label="M" value="4" disabled></cgi-gauge>${motor()}`,
    );
    Object.assign(page.gauge, { opens: 'motor', parameters: 'n: 5' });
    await click(page.gauge);
    expect(page.motor.active).to.equal(false);
    page.gauge.disabled = false;
    await click(page.gauge);
    await expectNoViolations(page.wrapper);
    expect(await names('dialog')).to.deep.equal(['Motor 5']);
    page.gauge.opens = undefined;
    await settled();
    expect([page.gauge.role, page.gauge.tabIndex]).to.deep.equal(['meter', -1]);
  });

  it('names a view that is misspelt', async () => {
    await mount(`<cgi-lamp opens="moter"></cgi-lamp>${motor()}`);
    await expectError('broken-reference', 'Did you mean "motor"?');
  });
});

describe('a pop-up on the page', () => {
  const opener = (style = '') =>
    `<button ${OPENS} style="width: 80px; height: 60px; ${style}">M2</button>`;

  it('opens beside its opener, can be dragged within the window, and has a close button', async () => {
    const page = await mount(opener('margin: 100px') + motor());
    await click(page.opener);
    const dialog = part(page.motor, 'dialog');
    const [from, { right, top }] = [rectOf(dialog), rectOf(page.opener)];
    expect([from.left - right, from.top - top]).to.deep.equal([8, 0]);
    await drag(part(page.motor, 'title'), 50, 30);
    expect([rectOf(dialog).left - from.left, rectOf(dialog).top - from.top]).to.deep.equal([
      50, 30,
    ]);
    await drag(part(page.motor, 'title'), 0, -rectOf(dialog).top - 15);
    expect(rectOf(dialog).top).to.equal(8);
    await click(part(page.motor, 'close'));
    expect(page.motor.active).to.equal(false);
  });

  it('opens beside a button whose behavior runs a transition', async () => {
    const go = chain('event-handler event="click"', 'transition view="motor" parameters="n: 2"');
    const page = await mount(`<button id="go" style="margin: 50px">Go${go}</button>${motor()}`);
    await click(page.go);
    expect(rectOf(part(page.motor, 'dialog')).left).to.be.closeTo(rectOf(page.go).right + 8, 1);
  });

  it('that fits on neither side leaves its opener and the alarm banner visible, and scrolls', async () => {
    const large = '<div style="width: 700px; height: 900px"></div>';
    const page = await mount(
      `<cgi-alarm-banner id="banner"></cgi-alarm-banner>${opener('margin: 350px 300px 0')}${motor('', large)}`,
    );
    await click(page.opener);
    const { top, bottom } = rectOf(part(page.motor, 'dialog'));
    expect(top).to.be.at.least(rectOf(page.banner).bottom);
    expect(bottom).to.be.closeTo(rectOf(page.opener).top - 8, 1);
  });

  it('leaves visible an alarm banner that a tall header has pushed to the middle', async () => {
    const banner =
      '<cgi-alarm-banner id="banner" style="position: fixed; top: 35vh; height: 20vh">';
    const large = '<div style="width: 700px; height: 900px"></div>';
    const page = await mount(
      `${banner}</cgi-alarm-banner>${opener('margin: 85vh 300px 0')}${motor('', large)}`,
    );
    await click(page.opener);
    expect(rectOf(part(page.motor, 'dialog')).top).to.be.at.least(rectOf(page.banner).bottom);
  });

  it('stays where the page places it, and has no title bar if it is frameless', async () => {
    const style = '<style>#motor::part(dialog) { margin: 20px auto auto 300px }</style>';
    const page = await mount(style + opener() + motor('frameless'));
    await click(page.opener);
    const { left, top } = rectOf(part(page.motor, 'dialog'));
    expect([left, top, await names('button')]).to.deep.equal([300, 20, ['M2', 'Start']]);
  });

  it('closes on Escape after a click on its text, and only the inner of two closes', async () => {
    const inner =
      '<p>Text</p><button opens="ask">Ask</button><cgi-view name="ask" popup>Sure?</cgi-view>';
    const page = await mount(opener() + motor('', inner));
    await click(page.opener);
    await click(page.motor.querySelector('button'));
    await press('Escape');
    expect(await names('dialog')).to.deep.equal(['Motor 2']);
    await click(page.motor.querySelector('p'));
    await press('Escape');
    expect(page.motor.active).to.equal(false);
  });

  it('fills in its own title inside the template of a screen', async () => {
    const page = await mount(
      `<cgi-view name="home"><template>${opener()}${motor()}</template></cgi-view>`,
    );
    await click(page.opener);
    expect(await names('dialog')).to.deep.equal(['Motor 2']);
  });
});

describe('a pop-up in a scene', () => {
  it('gets a frame beside its opener, can be dragged, and closes on Escape after a click on it', async () => {
    const page = await mount(`<cgi-scene id="scene" width="500" height="300">
      <cgi-rect ${OPENS} x="20" y="30" width="50" height="50"></cgi-rect>
      ${motor('', '<cgi-gauge width="150" height="120" value="{n}"></cgi-gauge>')}</cgi-scene>`);
    await click(page.scene, 40, 50);
    const bar = part(page.motor, 'title-bar');
    const place = () => [
      rectOf(bar).left - rectOf(page.scene).left,
      rectOf(bar).top - rectOf(page.scene).top,
    ];
    expect([place(), await names('dialog')]).to.deep.equal([[78, 30], ['Motor 2']]);
    await drag(bar, 100, 20);
    expect(place()).to.deep.equal([178, 50]);
    await click(bar, 50, 100);
    await press('Escape');
    expect([page.motor.active, bar.checkVisibility()]).to.deep.equal([false, false]);
  });
});

describe('a screen with fit', () => {
  it('fills the window without scrollbars, stays sharp, takes input, and does not scale its pop-up', async () => {
    const page = await mount(`<h1>Plant</h1><cgi-view name="home" fit width="200" height="100">
      <cgi-scene id="scene" width="200" height="100"><cgi-rect ${OPENS} x="20" y="20" width="10" height="10"></cgi-rect></cgi-scene>
      ${motor()}</cgi-view>`);
    await frames();
    await settled();
    const { width, left, top } = rectOf(page.scene);
    const scale = width / 200;
    expect(width).to.be.closeTo(page.wrapper.clientWidth, 1);
    expect(document.documentElement.scrollHeight).to.be.at.most(innerHeight);
    expect(page.scene.shadowRoot.querySelector('canvas').width).to.be.closeTo(width, 1);
    await click(page.scene, 25 * scale, 25 * scale);
    const dialog = rectOf(part(page.motor, 'dialog'));
    expect(dialog.left).to.be.closeTo(left + 30 * scale + 8, 1);
    expect(dialog.top).to.be.closeTo(top + 20 * scale, 1);
    expect(rectOf(part(page.motor, 'close')).height).to.be.closeTo(44, 0.1);
    await press('Escape');
    expect(page.motor.querySelector('p')?.textContent).to.equal(undefined);
  });
});
