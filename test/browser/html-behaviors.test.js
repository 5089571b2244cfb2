import { expect } from 'chai';
import { behaviorTypes, settled, tags } from 'cgi-elements';
import { at, keyboard, mouse } from './operator.js';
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
  repeat,
  scene,
  square,
  takeErrors,
  unique,
  until,
} from './support.js';

const textOf = (element) => element.innerText.trim();
const click = (element) => mouse.click(at(element, 5, 5));
const on = (event, ...steps) => behavior(`event-handler event="${event}"`, ...steps);
const count = (tag) => behavior(`change-value tag="${tag}" mode="relative" value="1"`);
const valueOf = (tag) => tags.get(tag).value;

function counter() {
  const tag = unique();
  tags.set(tag, 0);
  return tag;
}

describe('every type of behavior in an HTML element', () => {
  const SHOW = 'set property="title"';
  const DONE = behavior('set property="title" value="done"');
  const step = (spec, value = 2) => chain(`value value="${value}"`, spec, SHOW);
  const onClick = (...steps) => on('click', ...steps);
  const machine = (...inFirst) =>
    behavior(
      'state-machine',
      behavior('state name="a"', ...inFirst),
      behavior('state name="done"'),
      behavior(SHOW),
    );
  const goTo = behavior('go-to state="done" event="click"');
  const matches = 'check-click count="1"';
  const TIMER = behavior('timer duration="10ms"') + onClick(behavior('start-timer'));
  const ANIMATION =
    chain('animation duration="10ms" hold', SHOW) + onClick(behavior('play-animation'));
  const INTERACTION =
    behavior('interactive properties="title"') +
    behavior('interactor take-event="click" move-event="move"') +
    onClick(behavior('dispatch event="move" value="9"'));
  const PICTURE =
    behavior('external-bitmap target="#picture" resource="/test/browser/files/red.svg"') +
    scene('<cgi-image id="picture"></cgi-image>') +
    on('resource', behavior('check-resource'), DONE);

  /** For each type: markup that sets the element's `title` by the time it is clicked, and that title. */
  const USES = {
    value: [chain('value value="done"', SHOW)],
    set: [onClick(DONE)],
    bind: [behavior('bind value="done" property="title"')],
    map: [step('map from="0 4" to="0 8"'), '4'],
    interpolate: [step('interpolate'), '2'],
    filter: [step('filter deadband="1"'), '2'],
    lookup: [step('lookup cases="2: done"')],
    'interval-switch': [step('interval-switch limits="1"'), '1'],
    expression: [step('expression formula="input * 3"'), '6'],
    format: [step('format unit="m"'), '2.0 m'],
    'action-on-value': [behavior('value value="1"', behavior('action-on-value', DONE))],
    'send-value': [chain('value value="1"', 'send-value event="sent"') + on('sent', DONE)],
    'jump-to-keyframe': [
      chain('animation duration="1s"', SHOW) + chain('value value="1"', 'jump-to-keyframe'),
      '1',
    ],
    'external-bitmap': [PICTURE],
    keyframes: [
      chain('animation duration="10ms" playing hold', 'keyframes property="title" values="3 7"'),
      '7',
    ],
    animation: [ANIMATION, '1'],
    'play-animation': [ANIMATION, '1'],
    'check-animation': [
      behavior('animation duration="10ms" playing') +
        on('animation', behavior('check-animation phase="finished"'), DONE),
    ],
    timer: [TIMER + on('timer', DONE)],
    'start-timer': [TIMER + on('timer', DONE)],
    'check-timer': [TIMER + on('timer', behavior('check-timer'), DONE)],
    'event-handler': [onClick(DONE)],
    dispatch: [onClick(behavior('dispatch event="go"')) + on('go', DONE)],
    'stop-event': [`<b>Inner${onClick(DONE, behavior('stop-event'))}</b>${onClick(DONE)}`, ''],
    'pass-touch': [on('touch', behavior('pass-touch'), DONE)],
    conditional: [onClick(behavior('conditional', behavior(matches), DONE))],
    otherwise: [
      onClick(
        behavior('conditional', behavior('check-click count="2"'), behavior('otherwise', DONE)),
      ),
    ],
    all: [onClick(chain('all', matches), DONE)],
    any: [onClick(chain('any', matches), DONE)],
    not: [onClick(chain('not', 'check-click count="2"'), DONE)],
    'check-click': [onClick(behavior('check-click emitter="#owner"'), DONE)],
    'check-touch': [on('touch', behavior('check-touch phase="up"'), DONE)],
    'check-key': [on('key', behavior('check-key keys="a"'), DONE)],
    'check-value': [onClick(behavior('check-value field="count" above="0"'), DONE)],
    'check-resource': [PICTURE],
    'check-video': [
      chain('value value="ended"', 'send-value event="video"') +
        on('video', behavior('check-video state="ended"'), DONE),
    ],
    'play-sound': [onClick(behavior('play-sound volume="0"'), DONE)],
    'check-display': [onClick(behavior('check-display displays="main"'), DONE)],
    accessible: [step('accessible as="slider"'), '2'],
    'selection-group': [
      `<button>done${behavior('control-state')}</button>${chain('selection-group', SHOW)}`,
    ],
    'change-value': [
      chain('value id="start" value="a"', SHOW) +
        onClick(behavior('change-value target="#start" value="done"')),
    ],
    write: [
      '<cgi-tag name="written" value="a"></cgi-tag>' +
        chain('value tag="written"', SHOW) +
        onClick(behavior('write tag="written" value="done"')),
    ],
    'state-machine': [machine(goTo)],
    state: [machine(goTo)],
    'go-to': [machine(goTo)],
    'on-entry': [behavior('state-machine', behavior('state name="a"', behavior('on-entry', DONE)))],
    'on-exit': [machine(goTo, behavior('on-exit', DONE))],
    'change-state': [machine() + onClick(behavior('change-state state="done"'))],
    'check-state': [
      behavior('control-state') + onClick(behavior('check-state state="focused"'), DONE),
    ],
    'control-state': [chain('control-state', SHOW), 'hovered'],
    interactive: [INTERACTION, '9'],
    'interactor-output': [
      behavior('interactive properties="title"') +
        behavior(
          'interactor take-event="click"',
          behavior('interactor-output property="title" move-event="move"'),
        ) +
        onClick(behavior('dispatch event="move" value="9"')),
      '9',
    ],
    interactor: [INTERACTION, '9'],
    transition: [
      '<cgi-view name="first"></cgi-view><cgi-view name="second"></cgi-view>' +
        onClick(behavior('transition view="second"')) +
        on('view-changed', DONE),
    ],
    'play-video': [
      '<cgi-video id="film"></cgi-video>' +
        onClick(behavior('play-video target="#film" command="pause"'), DONE),
    ],
  };
  /** These act on a body or a model in a 3D scene. */
  const needsNode = ({ dimension }) => dimension === '3d';

  for (const { type } of behaviorTypes().filter((meta) => !needsNode(meta))) {
    it(type, async () => {
      expect(Object.keys(USES), 'Add the type to USES.').to.include(type);
      const [markup, title = 'done'] = USES[type];
      const { owner } = await mount(`<div id="owner" tabindex="0">${markup}Text</div>`);
      await mouse.move({ x: 700, y: 500 });
      await click(owner);
      if (type === 'check-key') await keyboard.press('a');
      for (let left = 60; left && owner.title !== title; left--) await frames(1);
      expect(owner.title).to.equal(title);
    });
  }
});

describe('bind in HTML', () => {
  const pressure = (tag, more = '') =>
    `<cgi-tag name="${tag}" max="10" unit="bar" decimals="2" value="6.2" ${more}></cgi-tag>`;

  it('shows a value beside the text that is there, and marks doubt', async () => {
    const tag = unique();
    const { cell, bind } = await mount(`${pressure(tag)}
      <table><caption>Pump</caption><tr><td id="cell">Inlet: ${behavior(`bind id="bind" tag="${tag}"`, '…')}!</td></tr></table>`);
    const before = [...cell.childNodes];
    expect(textOf(cell)).to.equal('Inlet: 6.20 bar!');
    tags.set(tag, 7, { quality: 'stale' });
    expect(textOf(cell)).to.equal('Inlet: 7.00 bar (Stale)!');
    expect(getComputedStyle(cell).outlineStyle).to.equal('dashed');
    expect(JSON.stringify(await accessible('cell'))).to.include('(Stale)');
    tags.set(tag, 11);
    expect([textOf(cell), cell.dataset.quality]).to.deep.equal([
      'Inlet: 11.00 bar (Over range)!',
      'over-range',
    ]);
    tags.set(tag, null);
    expect(textOf(cell)).to.equal('Inlet: – – – (No data)!');
    expect(before.every((node, i) => node === cell.childNodes[i])).to.equal(true);
    bind.remove();
    await settled();
    expect([textOf(cell), cell.style.outline]).to.deep.equal(['Inlet: !', '']);
  });

  it('keeps text as text, and follows a move, a clone and a new language', async () => {
    const tag = unique();
    const { a, b, bind } = await mount(
      `${pressure(tag)}<p id="a">${behavior(`bind id="bind" tag="${tag}"`)}</p><p id="b" lang="de"></p>`,
    );
    tags.set(tag, 1, { quality: 'uncertain' });
    b.append(bind);
    await settled();
    expect([textOf(a), a.style.outline, b.dataset.quality]).to.deep.equal(['', '', 'uncertain']);
    a.append(bind.cloneNode(true));
    await settled();
    tags.set(tag, 2);
    expect([textOf(a), textOf(b)]).to.deep.equal(['2.00 bar', '2,00 bar']);
    const { first } = await mount(`<span>${behavior('bind value="<b>1</b>"')}</span>`);
    expect(textOf(first)).to.equal('<b>1</b>');
  });

  it('replaces only the own text of an element for property="text", and fills a meter', async () => {
    const { first, bar } = await mount(
      `<button><b>+</b>Start${on('click', behavior('set property="text" value="Stop"'))}</button>
       <meter id="bar" max="10">${behavior('bind value="4"')}</meter>`,
    );
    await click(first);
    expect([textOf(first), first.children.length, bar.value]).to.deep.equal(['+Stop', 2, 4]);
  });

  it('turns and fades an element', async () => {
    const { first } = await mount(
      `<p>${behavior('bind value="90" property="rotation"')}${behavior('bind value="0.5" property="opacity"')}</p>`,
    );
    const { rotate, opacity } = getComputedStyle(first);
    expect([rotate, opacity]).to.deep.equal(['90deg', '0.5']);
  });

  it('still needs a property in a node', async () => {
    await mount(scene(square('', behavior('bind value="1"'))));
    await expectError('missing-attribute', '"property"');
  });
});

describe('events of an HTML element', () => {
  it('runs a block in a button, once for each click or key', async () => {
    const [type, tag] = [unique('block'), counter()];
    const { button } = await mount(`
      <cgi-block name="${type}"><template>${on('click', '<slot></slot>')}</template></cgi-block>
      <button id="button">Go <span>${behavior(type, count(tag))}</span></button>`);
    await click(button);
    await keyboard.press('Enter');
    expect(valueOf(tag)).to.equal(2);
  });

  it('counts a click in a scene inside the element once', async () => {
    const tag = counter();
    const page = await mount(`<div>${scene(square('touchable'))}${on('click', count(tag))}</div>`);
    await click(page.scene);
    expect(valueOf(tag)).to.equal(1);
  });

  it('lets events bubble to, and broadcasts reach, other elements and scenes', async () => {
    const [up, down] = [counter(), counter()];
    const { button } = await mount(`
      <div id="panel">${on('up', count(up))}
        <button id="button">Go${on('click', behavior('dispatch event="up"'), behavior('dispatch event="down" strategy="broadcast" target="#panel"'))}</button>
        <p>${on('down', count(down))}</p>${scene(square('', on('down', count(down))))}
      </div><p>${on('up', count(up))}${on('down', count(down))}</p>`);
    await click(button);
    expect([valueOf(up), valueOf(down)]).to.deep.equal([1, 2]);
  });

  it('passes on the value of a field', async () => {
    const tag = counter();
    const { box } = await mount(
      `<label><input id="box" type="checkbox">${on('change', behavior(`write tag="${tag}"`))}</label>`,
    );
    await click(box);
    expect(valueOf(tag)).to.equal(true);
  });

  for (const [how, end] of Object.entries({
    'let go elsewhere': () => mouse.up({ x: 500, y: 300 }),
    removed: (button) => button.remove(),
    disabled: (button) => (button.disabled = true),
  })) {
    it(`releases a press when the button is ${how}`, async () => {
      const tag = counter();
      const { first } = await mount(
        `<button>Jog${on('pressed', behavior(`write tag="${tag}"`))}</button>`,
      );
      await mouse.down(at(first, 5, 5));
      expect(valueOf(tag)).to.equal(true);
      await end(first);
      await settled();
      expect(valueOf(tag)).to.equal(false);
    });
  }

  it('makes a selection group of buttons, with arrow keys', async () => {
    const option = (name) => `<button id="${name}">${name}${behavior('control-state')}</button>`;
    const { first, hand } = await mount(
      `<div>${option('hand')}${option('auto')}${chain('selection-group follows-focus', 'set property="title"')}</div>`,
    );
    await click(hand);
    expect([first.title, hand.getAttribute('aria-selected')]).to.deep.equal(['hand', 'true']);
    await keyboard.press('ArrowRight');
    expect([first.title, document.activeElement.id]).to.deep.equal(['auto', 'auto']);
  });

  it('sends a long click in place of the click', async () => {
    const clock = manualClock();
    const [short, long] = [counter(), counter()];
    const { first } = await mount(
      `<button>Reset${on('click', count(short))}${on('long-click', count(long))}</button>`,
    );
    await mouse.down(at(first, 5, 5));
    await clock.advance(2000);
    await mouse.up(at(first, 5, 5));
    await click(first);
    expect([valueOf(short), valueOf(long)]).to.deep.equal([1, 1]);
  });

  it('announces a toggle button', async () => {
    const { first } = await mount(`<button>Mute${behavior('control-state toggle')}
      ${on('click', behavior('change-state state="selected" mode="toggle"'))}</button>`);
    expect(first.getAttribute('aria-pressed')).to.equal('false');
    await click(first);
    expect(first.getAttribute('aria-pressed')).to.equal('true');
  });
});

describe('motion in HTML', () => {
  const spinner = () =>
    mount(
      `<p>Fan${chain('animation loop playing', 'keyframes property="rotation" values="0 360"')}</p>`,
    );

  async function expectNoFrames() {
    await frames(4);
    const requests = countCalls(window, 'requestAnimationFrame');
    await new Promise((resolve) => setTimeout(resolve, 60));
    expect(requests.calls).to.equal(0);
  }

  it('requests no frames out of view, and goes on in view', async () => {
    const { first } = await spinner();
    first.style.marginTop = '5000px';
    await expectNoFrames();
    const { rotate } = first.style;
    first.style.marginTop = '';
    await until(() => first.style.rotate !== rotate);
  });

  it('requests no frames under reduced motion', async () => {
    await emulateMedia('prefers-reduced-motion', 'reduce');
    await spinner();
    await expectNoFrames();
  });

  it('blinks', async () => {
    const clock = manualClock();
    const { first } = await mount(`<p>Hot${behavior('bind value="true" property="blink"')}</p>`);
    const opacities = new Set();
    for (let beat = 0; beat < 2; beat++) {
      await clock.advance(500);
      opacities.add(first.style.opacity);
    }
    expect(opacities.size).to.equal(2);
  });
});

describe('rows of a table', () => {
  const rowsOf = (table) => [...table.querySelectorAll('tr')].map((row) => row.innerText.trim());

  it('go into the table, follow their items, and leave with the repeat', async () => {
    const tag = unique();
    tags.set(`${tag}/b`, 5);
    const row = `<tr><th>{item}</th><td>${behavior(`bind tag="${tag}/{item}"`)}</td></tr>`;
    const { table, rows } = await mount(`
      <table id="table"><tbody id="body"><tr><td>First</td></tr></tbody></table>
      ${repeat('id="rows" into="#body" items="a, b"', row)}`);
    expect(rowsOf(table)).to.deep.equal(['First', 'a\t– – – (No data)', 'b\t5']);
    const kept = table.rows[2];
    rows.items = ['b'];
    await settled();
    expect([table.rows.length, table.rows[1] === kept]).to.deep.equal([2, true]);
    rows.remove();
    await settled();
    expect(rowsOf(table)).to.deep.equal(['First']);
  });

  it('can repeat their cells', async () => {
    const cells = repeat('into="#row" count="2" as="n"', '<td>{item}{n}</td>');
    const { table } = await mount(`<table id="table"><tbody id="body"></tbody></table>
      ${repeat('into="#body" items="a, b"', `<tr id="row"></tr>${cells}`)}`);
    expect(rowsOf(table)).to.deep.equal(['a1\ta2', 'b1\tb2']);
  });

  it('are a mistake in a repeat that the parser has moved out', async () => {
    const { wrapper } = await mount(
      `<table><tbody>${repeat('count="2"', '<tr><td>{item}</td></tr>')}</tbody></table>`,
    );
    await expectError('wrong-nesting', 'into="#');
    expect(wrapper.querySelectorAll('tr').length).to.equal(0);
    // A framework builds the same tree without the parser.
    wrapper.querySelector('tbody').append(wrapper.querySelector('cgi-repeat'));
    expect(await takeErrors()).to.be.empty;
    expect(rowsOf(wrapper.querySelector('table'))).to.deep.equal(['1', '2']);
  });
});
