// What every control must do, ours and a user's alike.
import { expect } from 'chai';
import { ControlElement, defineControl, html, settled, tags } from 'cgi-elements';
import { LitElement } from 'lit';
import { expectNoViolations } from './axe.js';
import { click, failuresIn, inside, notice, status, within } from './control-support.js';
import { defineExamplesOf, examplesOf } from './guides.js';
import { wired } from './link.js';
import { keyboard, mouse } from './operator.js';
import {
  afterTest,
  chain,
  expectError,
  frames,
  manualClock,
  mount,
  scene,
  unique,
} from './support.js';

await defineExamplesOf('writing-a-control');

const NUMBER = { tag: 'min="0" max="100"', from: 0, to: 50 };
const clickOn = (selector) => (control) => click(control, selector);
const type = (text) => async (control) => {
  control.focus();
  await keyboard.type(text);
  await keyboard.press('Enter');
};

/** For each control: its tag, a value to start from, and real input that changes that to `to`. */
const CONTROLS = {
  'cgi-button': { ...NUMBER, attributes: 'value="50"', act: clickOn('.body'), holdsValue: false },
  'cgi-switch': { tag: 'type="boolean"', from: false, to: true, act: clickOn('.track') },
  'cgi-select': { ...NUMBER, attributes: 'options="0, 50"', act: clickOn('#option-1') },
  'cgi-list': {
    tag: 'type="string"',
    from: '0',
    to: '50',
    attributes: 'items="0, 50"',
    act: clickOn('#row-1'),
  },
  'cgi-slider': { ...NUMBER, act: clickOn('.frame') },
  'cgi-knob': { ...NUMBER, act: (knob) => mouse.click(within(inside(knob, '.frame'), 0.5, 0)) },
  'cgi-number': { ...NUMBER, act: type('50') },
  'cgi-entry': { tag: 'type="string"', from: 'a', to: 'b', act: type('b') },
  'my-presets': { ...NUMBER, act: clickOn('button:nth-of-type(2)') },
};

function hear(target, type, pick) {
  const heard = [];
  const listener = (event) => heard.push(pick(event));
  target.addEventListener(type, listener);
  afterTest(() => target.removeEventListener(type, listener));
  return heard;
}

const expectState = (control, state) =>
  expect(control.matches(`:state(${state})`), state).to.be.true;

for (const [name, subject] of Object.entries(CONTROLS)) {
  const { tag, from, to, act, attributes = '', holdsValue = true } = subject;
  const markup = (more = '', content = '') =>
    `<${name} id="it" label="Pump" ${attributes} ${more}>${content}</${name}>`;

  /** Mounts the control on the tag of a source, which reads `from`. */
  async function onSource(more = '', { source = '', around = (inner) => inner } = {}) {
    const page = await wired(
      `<cgi-tag name="P/a" topic="a" write-topic="set" write-timeout="2s" ${tag}></cgi-tag>`,
      source,
      around(markup(`tag="P/a" ${more}`)),
    );
    page.say('a', `${from}`);
    await settled();
    await frames();
    return { ...page, control: page.it, changes: hear(page.it, 'change', () => page.it.value) };
  }

  describe(`<${name}>`, () => {
    it('is a Lit element on ControlElement', () => {
      const control = document.createElement(name);
      expect(control).to.be.instanceOf(ControlElement).and.instanceOf(LitElement);
    });

    it('sends one command, and is pending until the device confirms it', async () => {
      const { control, payloads, say, changes } = await onSource();
      await act(control);
      await settled();
      expect(payloads()).to.deep.equal([`${to}`]);
      expectState(control, 'pending');
      expect(status(control)).to.include('Sending');
      if (holdsValue) expect([control.reading.value, changes]).to.deep.equal([from, [to]]);
      say('a', `${to}`);
      await settled();
      expect([control.matches(':state(pending)'), status(control)]).to.deep.equal([false, '']);
      expect(payloads()).to.have.length(1);
    });

    it('sends nothing for feedback, or for a script that sets its value', async () => {
      const { control, payloads, say, changes } = await onSource();
      say('a', `${to}`);
      control.value = from;
      await settled();
      expect([payloads(), changes]).to.deep.equal([[], []]);
    });

    it('says that a command is unconfirmed, and the library does once the control has gone', async () => {
      const clock = manualClock();
      const { control, payloads } = await onSource();
      await act(control);
      clock.advance(2100);
      await settled();
      expectState(control, 'unconfirmed');
      expect(status(control)).to.include('Not confirmed');
      expect(inside(control, '[role=status]').textContent).to.include('Pump. Not confirmed');
      control.remove();
      await settled();
      expect(failuresIn(notice()).join()).to.match(/^Pump .*Not confirmed/);
      expect(payloads()).to.have.length(1);
    });

    it('says why a command was refused', async () => {
      const { control, payloads } = await onSource('', { source: 'readonly' });
      await act(control);
      await settled();
      expectState(control, 'refused');
      expect([status(control), payloads()]).to.deep.equal([
        'Not sent: the source is read-only',
        [],
      ]);
    });

    it('is refused on record while it is locked, and commands once the level is high enough', async () => {
      const clock = manualClock();
      const around = (inner) => `<cgi-operator id="operator" level="1">${inner}</cgi-operator>`;
      const { control, operator, payloads, changes } = await onSource('level="2"', { around });
      const records = hear(document, 'cgi-command', ({ detail }) => detail.status);
      expectState(control, 'locked');
      await act(control);
      await settled();
      expect([payloads(), changes, records]).to.deep.equal([[], [], ['refused']]);
      expect(status(control)).to.include('needs level 2');
      operator.level = 2;
      await settled();
      clock.advance(600);
      await act(control);
      await settled();
      expect(payloads()).to.deep.equal([`${to}`]);
    });

    it('sends nothing once its enabled-tag is false, even if it has not rendered since', async () => {
      const permit = unique();
      tags.set(permit, true);
      const { control, payloads, changes } = await onSource(`enabled-tag="${permit}"`);
      control.performUpdate = () => {};
      tags.set(permit, false);
      expectState(control, 'disabled');
      await act(control);
      await settled();
      expect(inside(control, '[aria-describedby]').ariaDisabled).to.equal('false');
      expect([payloads(), changes]).to.deep.equal([[], []]);
    });

    it('shows the quality of its reading', async () => {
      const own = unique();
      const { it: control } = await mount(markup(`tag="${own}"`));
      for (const [quality, words] of Object.entries({
        stale: 'Stale',
        uncertain: 'Uncertain',
        bad: 'Bad value',
      })) {
        tags.set(own, from, { quality });
        await settled();
        expectState(control, quality);
        expect(status(control)).to.include(words);
      }
    });

    it('stands in a scene, where a behavior drives its properties', async () => {
      const own = unique();
      tags.set(own, 30);
      const page = await mount(scene(markup('y="20"', chain(`bind tag="${own}" property="x"`))));
      const place = () => {
        const [inner, outer] = [page.it, page.scene].map((each) => each.getBoundingClientRect());
        return [inner.x - outer.x, inner.y - outer.y];
      };
      expect(place()).to.deep.equal([30, 20]);
      tags.set(own, 45);
      await settled();
      expect(place()).to.deep.equal([45, 20]);
    });

    it('has a name and a description, and no accessibility violations', async () => {
      const { control, wrapper } = await onSource();
      const main = inside(control, '[aria-describedby=status]');
      expect([main.ariaLabel, main.ariaDisabled]).to.deep.equal(['Pump', 'false']);
      await expectNoViolations(wrapper);
    });

    it('reports a misspelt attribute, and is disabled by it', async () => {
      const { it: control } = await mount(markup('enabled-tga="guard"'));
      await expectError('unknown-attribute', 'enabled-tag');
      expectState(control, 'disabled');
    });

    it('holds no timer and requests no frame at rest', async () => {
      const clock = manualClock();
      await mount(markup());
      await frames();
      await settled();
      expect(clock.pending).to.equal(0);
    });

    if (!holdsValue) return;

    it('has a current reading as soon as its value is set', async () => {
      const { it: control } = await mount(markup(`value="${from}"`));
      control.value = to;
      expect(control.reading).to.include({ value: to, quality: 'good' });
    });

    it('is a field of its form', async () => {
      const { first: form, it: control } = await mount(
        `<form method="dialog"><fieldset>${markup(`name="n" value="${from}"`)}</fieldset></form>`,
      );
      const submitted = () => new FormData(form).get('n');
      expect([control.form, submitted()]).to.deep.equal([form, `${from}`]);
      await act(control);
      expect([control.value, submitted()]).to.deep.equal([to, `${to}`]);
      form.reset();
      expect(submitted()).to.equal(`${from}`);
      control.parentNode.disabled = true;
      await settled();
      expectState(control, 'disabled');
      expect(submitted()).to.equal(null);
    });
  });
}

describe("a user's control", () => {
  function defineOwn(members) {
    const name = unique('own');
    class Own extends ControlElement {}
    Object.assign(Own.prototype, members);
    defineControl(name, Own);
    return name;
  }

  for (const method of ['commit', 'send']) {
    it(`sends nothing if its template calls ${method}, where it should pass a function`, async () => {
      const tag = unique();
      tags.set(tag, 0);
      const name = defineOwn({
        render() {
          return html`<button @click=${this[method](50)}>Go</button>`;
        },
      });
      await mount(`<${name} tag="${tag}"></${name}>`);
      await expectError('exception', `() => this.${method}(`);
      expect(tags.get(tag).value).to.equal(0);
    });
  }

  it('is refused with a range and no properties for that', () => {
    expect(() => ControlElement.with({ range: 'bounded', properties: {} })).to.throw(
      'numberProperties',
    );
  });

  it('takes under 60 lines', async () => {
    const examples = await examplesOf('writing-a-control');
    expect(examples).to.have.length(2);
    for (const code of examples) expect(code.split('\n').length).to.be.below(60);
  });

  it('is checked by its own validate', async () => {
    const { first } = await mount('<my-presets values="1 2 3 4 5 6 7 8 9"></my-presets>');
    await expectError('bad-value', 'at most 8');
    expectState(first, 'disabled');
  });

  it('sends one command for a held Enter', async () => {
    const clock = manualClock();
    const page = await wired(
      '<cgi-tag name="P/a" write-topic="set"></cgi-tag>',
      '',
      '<my-presets id="it" tag="P/a"></my-presets>',
    );
    page.it.focus();
    for (let repeats = 0; repeats < 3; repeats++) {
      await keyboard.down('Enter');
      clock.advance(600);
    }
    await keyboard.up('Enter');
    expect(page.payloads()).to.deep.equal(['0']);
  });

  it('commits a drag once, and drops the draft on Escape or when it is disabled', async () => {
    const page = await wired(
      '<cgi-tag name="P/a" topic="a" write-topic="set"></cgi-tag>',
      '',
      '<my-drag-pad id="it" tag="P/a"></my-drag-pad>',
    );
    page.say('a', '20');
    await settled();
    const start = within(inside(page.it, '[role=group]'));
    const end = { ...start, x: start.x + 30 };
    const drag = async (meanwhile) => {
      await mouse.down(start);
      await mouse.move(end);
      expect(page.it.value).to.equal(50);
      await meanwhile?.();
      await mouse.up(end);
      await settled();
    };
    await drag(() => keyboard.press('Escape'));
    await drag(() => (page.it.disabled = true));
    expect([page.payloads(), status(page.it)]).to.deep.equal([[], 'Not sent: it was interrupted']);
    page.it.disabled = false;
    await drag();
    expect(page.payloads()).to.deep.equal(['50']);
  });

  it('warns while its template throws, and still takes commands', async () => {
    const name = defineOwn({
      render() {
        if (this.confirmed.value === 2) throw new Error('Broken');
        return html`<button @click=${() => this.commit(3)}>${this.confirmed.value}</button>`;
      },
    });
    const { first: control } = await mount(`<${name} value="1"></${name}>`);
    control.value = 2;
    await expectError('exception', 'Broken');
    expect(status(control)).to.equal('Set up wrongly: Broken');
    await click(control, 'button');
    expect([inside(control, 'button').textContent, status(control)]).to.deep.equal(['3', '']);
  });

  it('cannot take the name of a member, or of another element', () => {
    const properties = { draft: { type: 'string' } };
    expect(() => ControlElement.with({ properties })).to.throw('"draft"');
    expect(() => defineControl('cgi-button', class extends ControlElement {})).to.throw('already');
  });
});

describe('a pop-up', () => {
  for (const style of ['top: 100px', 'top: 50px; zoom: 2', 'bottom: 0', 'top: 100px; right: 0']) {
    it(`lies beside its button and inside the window, with ${style}`, async () => {
      const { first: button } = await mount(
        `<cgi-button label="Purge" confirm="Purge the whole of line 2 now?" style="position: fixed; ${style}"></cgi-button>`,
      );
      await click(button);
      await settled();
      const [anchor, popup] = ['.body', '[popover]'].map((each) =>
        inside(button, each).getBoundingClientRect(),
      );
      const gap = style.startsWith('bottom')
        ? anchor.top - popup.bottom
        : popup.top - anchor.bottom;
      const margin = 6 * button.currentCSSZoom;
      expect(gap).to.be.closeTo(margin, 1);
      expect(popup.left).to.be.within(0, anchor.left + margin + 1);
      expect(popup.right).to.be.within(anchor.right - margin - 1, innerWidth);
    });
  }

  it('follows its button when the page scrolls', async () => {
    const { first: pane, it: button } = await mount(
      `<div style="height: 300px; overflow: auto"><div style="height: 900px; padding-top: 100px">
        <cgi-button id="it" label="Purge" confirm></cgi-button></div></div>`,
    );
    await click(button);
    await settled();
    const top = () => inside(button, '[popover]').getBoundingClientRect().top;
    const before = top();
    pane.scrollTop = 40;
    await frames();
    expect(top()).to.be.closeTo(before - 40, 1);
  });
});
