import { expect } from 'chai';
import { settled } from 'cgi-elements';
import { at, keyboard, logEvents, mouse } from './operator.js';
import { accessible, behavior, chain, mount, scene } from './support.js';

const area = (id, attributes = '', content = '') =>
  `<cgi-rect id="${id}" touchable ${attributes} width="40" height="30">${content}</cgi-rect>`;

const focused = (element) => element.shadowRoot.activeElement;

describe('a touchable node', () => {
  it('is a button, named by its label or its text', async () => {
    await mount(
      scene(`${area('a', 'label="Start"')}${area('b', 'disabled', '<cgi-text>Stop</cgi-text>')}
        ${area('c', 'label="Unseen" hidden')}
        ${area('d', 'label="Lock"', behavior('control-state toggle selected'))}`),
    );
    const buttons = await accessible('button');
    expect(buttons.map(({ name, disabled, pressed }) => [name, disabled, pressed])).to.deep.equal([
      ['Start', undefined, undefined],
      ['Stop', true, undefined],
      ['Lock', undefined, 'true'],
    ]);
  });

  it('has no fault that axe can find', async () => {
    await import('axe-core/axe.min.js');
    const { wrapper } = await mount(scene(area('a', 'label="Start"'), 'label="Panel"'));
    expect((await window.axe.run(wrapper)).violations.map(({ id }) => id)).to.deep.equal([]);
  });

  it('takes focus in document order, with a ring that follows it', async () => {
    const page = await mount(
      `<input id="before">${scene(area('a', 'x="20" y="20"') + area('b', 'disabled') + area('c', 'x="100" y="50"'))}`,
    );
    const log = logEvents(page.scene, 'focus');
    page.before.focus();
    await keyboard.press('Tab');
    await keyboard.press('Tab');
    expect(log).to.deep.equal(['a focus true', 'a focus false', 'c focus true']);
    page.c.x = 120;
    await settled();
    const ring = focused(page.scene);
    const { left, top, width, height } = ring.getBoundingClientRect();
    const corner = at(page.scene, 120, 50);
    expect(
      [left - corner.x, top - corner.y, width, height].map((n) => Math.round(n) + 0),
    ).to.deep.equal([0, 0, 40, 30]);
    expect(getComputedStyle(ring)).to.include({ outlineStyle: 'solid', outlineWidth: '2px' });
  });

  it('takes focus from a click, with no ring', async () => {
    const { first } = await mount(scene(area('a', 'label="A"')));
    await mouse.click(at(first, 20, 20));
    expect(focused(first).ariaLabel).to.equal('A');
    expect(getComputedStyle(focused(first)).outlineStyle).to.equal('none');
  });

  for (const key of ['Enter', ' ']) {
    it(`is pressed and clicked once by "${key}", however long that is held`, async () => {
      const { first, a } = await mount(scene(area('a')));
      const log = logEvents(first, 'pressed', 'click');
      a.focus();
      await keyboard.down(key);
      await keyboard.down(key);
      expect(log).to.deep.equal(['a pressed true']);
      await keyboard.up(key);
      expect(log).to.deep.equal(['a pressed true', 'a pressed false', 'a click 1']);
    });
  }

  it('is released with no click when focus moves on during a key press', async () => {
    const { first, a } = await mount(scene(area('a') + area('b')));
    const log = logEvents(first, 'pressed', 'click');
    a.focus();
    await keyboard.down(' ');
    await keyboard.press('Tab');
    await keyboard.up(' ');
    expect(log).to.deep.equal(['a pressed true', 'a pressed false']);
  });

  it('is clicked by assistive technology', async () => {
    const { first, a } = await mount(scene(area('a')));
    const log = logEvents(first, 'click');
    a.focus();
    focused(first).click();
    expect(log).to.deep.equal(['a click 1']);
  });

  it('hears keys, and keeps those that it uses from the browser', async () => {
    const onKey = (keys, step) =>
      behavior(
        'event-handler event="key"',
        behavior(`check-key keys="${keys}"`),
        behavior(`change-value mode="relative" value="${step}"`),
      );
    const { first, a } = await mount(
      scene(
        area(
          'a',
          '',
          chain('value value="0"', 'set property="x"') +
            onKey('ArrowUp +', 1) +
            onKey('Ctrl+ArrowUp', 10),
        ),
      ),
    );
    const prevented = [];
    first.addEventListener('keydown', ({ key, defaultPrevented }) => {
      if (key !== 'Shift' && key !== 'Control') prevented.push(defaultPrevented);
    });
    a.focus();
    await keyboard.press('ArrowUp');
    await keyboard.press('Shift', '+');
    await keyboard.press('Control', 'ArrowUp');
    await keyboard.press('ArrowLeft');
    expect([a.x, ...prevented]).to.deep.equal([12, true, true, true, false]);
  });
});

describe('control-state', () => {
  it('hands on what the operator is doing', async () => {
    const { first, state, a } = await mount(
      scene(area('a', '', behavior('control-state id="state"'))),
    );
    const seen = [];
    const note = () => seen.push(state.behavior.output.value);
    const steps = [
      () => {},
      () => mouse.move(at(first, 9, 9)),
      () => mouse.down(at(first, 9, 9)),
      () => mouse.move(at(first, 99, 99)).then(() => mouse.up(at(first, 99, 99))),
      () => state.setAttribute('selected', ''),
      () => (a.disabled = true),
    ];
    for (const step of steps) await Promise.resolve(step()).then(note);
    expect(seen.join(' ')).to.equal('enabled hovered pressed focused selected disabled');
  });
});
