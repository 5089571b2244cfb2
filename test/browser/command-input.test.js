import { expect } from 'chai';
import { settled, tags } from 'cgi-elements';
import { click, failuresIn, inside, notice, status, within } from './control-support.js';
import { wired } from './link.js';
import { keyboard, mouse, touchScreen } from './operator.js';
import { accessible, behavior, chain, frames, manualClock, scene } from './support.js';

const RUN = '<cgi-tag name="P/a" type="boolean" topic="a" write-topic="set"></cgi-tag>';
const number = (attributes) =>
  `<cgi-tag name="P/a" topic="a" write-topic="set" ${attributes}></cgi-tag>`;
const element = (start, content = '') =>
  `<cgi-${start} id="it" label="Pump" tag="P/a">${content}</cgi-${start.split(' ')[0]}>`;
const node = (action, event = 'click') =>
  scene(
    `<cgi-rect id="it" width="200" height="200" touchable label="Pump">${chain(`event-handler event="${event}"`, action)}</cgi-rect>`,
  );
const htmlButton = (action) =>
  `<button id="it">Pump${chain('event-handler event="click"', action)}</button>`;

/** Mounts markup beside a tag that reads `state`. `aim` is the middle of what there is to press. */
async function plant(markup, state = 'false', tag = RUN, part = '.track, #option-1, .body') {
  const page = await wired(tag, '', markup);
  page.say('a', state);
  await settled();
  await frames();
  const { it: target } = page;
  const parts = part.split(', ').map((each) => target.shadowRoot && inside(target, each));
  return { ...page, aim: () => within(page.scene ?? parts.find(Boolean) ?? target) };
}

const SENDERS = {
  'a button': element('button'),
  'a switch': element('switch'),
  'a select': element('select'),
  'a node with write': node('write tag="P/a" value="true"'),
  'a node that toggles': node('change-value tag="P/a" mode="toggle"'),
  'an HTML button with write': htmlButton('write tag="P/a" value="true"'),
};

describe('a double click', () => {
  for (const [name, markup] of Object.entries(SENDERS)) {
    it(`on ${name} is one command, with nothing to complain of`, async () => {
      const page = await plant(markup);
      await mouse.doubleClick(page.aim());
      await settled();
      expect([page.payloads(), notice()]).to.deep.equal([['true'], undefined]);
    });

    it(`by a finger on ${name} is one command, and a later tap another`, async () => {
      const clock = manualClock();
      const fingers = await touchScreen();
      const page = await plant(markup);
      const tap = async () => {
        await fingers.put(page.aim());
        await fingers.lift();
        await frames(2);
      };
      await tap();
      await tap();
      expect(page.payloads()).to.deep.equal(['true']);
      clock.advance(600);
      await tap();
      expect(page.payloads()).to.have.length(2);
    });
  }

  it('on a switch does not undo itself, though feedback comes between its halves', async () => {
    const page = await plant(element('switch'), 'true');
    page.wrapper.addEventListener('change', () => page.say('a', 'false'));
    await mouse.doubleClick(page.aim());
    await settled();
    expect([page.payloads(), status(page.it)]).to.deep.equal([['false'], '']);
  });

  it("on a button of the page's own is one command from its script", async () => {
    const page = await plant('<button id="it">Start</button>');
    const results = [];
    page.it.onclick = () => results.push(page.write('P/a', true));
    await mouse.doubleClick(page.aim());
    page.say('a', 'true');
    expect(await Promise.all(results)).to.deep.equal(Array(2).fill({ status: 'confirmed' }));
    expect(page.payloads()).to.deep.equal(['true']);
  });

  it('is one command from a script that toggles, though feedback comes between its halves', async () => {
    const page = await plant('<button id="it">Toggle</button>', 'true');
    page.it.onclick = () => {
      void page.write('P/a', !page.get('P/a').value);
      page.say('a', 'false');
    };
    await mouse.doubleClick(page.aim());
    expect(page.payloads()).to.deep.equal(['false']);
  });

  it('that goes on and on gives a command each half second', async () => {
    const clock = manualClock();
    const page = await plant(element('button'));
    for (let count = 0; count < 9; count++)
      await mouse.click(page.aim()).then(() => clock.advance(250));
    expect(page.payloads().length).to.be.within(3, 5);
  });

  it('on a stepper counts twice', async () => {
    const clock = manualClock();
    const page = await plant(element('number'), '40', number(''), '[aria-label^=Increase]');
    await mouse.doubleClick(page.aim());
    clock.advance(600);
    expect(page.payloads()).to.deep.equal(['42']);
  });

  it('on a node that steps counts twice, before the device has answered', async () => {
    const stepper = node('change-value tag="P/a" mode="relative" value="5"');
    const page = await plant(stepper, '40', number(''));
    await mouse.doubleClick(page.aim());
    expect(page.payloads()).to.deep.equal(['45', '50']);
  });

  for (const markup of [element('button momentary'), node('write tag="P/a"', 'pressed')]) {
    it(`on a jog, as ${markup.slice(0, 11)}>, presses and releases twice`, async () => {
      const page = await plant(markup);
      await mouse.doubleClick(page.aim());
      expect(page.payloads()).to.deep.equal(['true', 'false', 'true', 'false']);
    });
  }

  it('that opens a screen commands nothing that this puts under the pointer', async () => {
    const start = behavior('write tag="P/a" value="true"');
    const page = await plant(`<cgi-view name="one">${htmlButton('transition view="two"')}</cgi-view>
      <cgi-view name="two"><button>Start${behavior('event-handler event="click"', start)}</button></cgi-view>`);
    await mouse.doubleClick(page.aim());
    await settled();
    expect([page.payloads(), failuresIn(notice())]).to.deep.equal([
      [],
      [page.own('P/a, On: Not sent: the press began on another element')],
    ]);
  });
});

describe('a key press that began elsewhere', () => {
  const FIRST_IN_DIALOG = {
    'a button': element('button'),
    'the buttons of a switch in doubt': element('switch'),
    'an HTML button with write': htmlButton('write tag="P/a" value="true"'),
  };

  for (const [name, markup] of Object.entries(FIRST_IN_DIALOG)) {
    for (const key of ['Enter', ' ']) {
      it(`does not command by ${name} that ${key.trim() || 'Space'} has put in focus`, async () => {
        const page = await wired(RUN, '', `<input id="field"><dialog id="box">${markup}</dialog>`);
        const focusTarget = () => (page.it.shadowRoot && inside(page.it, 'button')) ?? page.it;
        page.field.onkeydown = () => (page.box.showModal(), focusTarget().focus());
        page.field.focus();
        for (let repeat = 0; repeat < 3; repeat++) await keyboard.down(key);
        await keyboard.up(key);
        expect([page.box.open, page.payloads()]).to.deep.equal([true, []]);
        await keyboard.press(key);
        expect(page.payloads()).to.have.length(1);
      });
    }
  }

  it('does not command when a field of ours submits its form', async () => {
    const page = await wired(
      RUN,
      '',
      `<form id="form"><cgi-entry id="field"></cgi-entry></form><dialog id="box">${element('button')}</dialog>`,
    );
    page.form.onsubmit = () => (page.box.showModal(), false);
    page.field.focus();
    await keyboard.press('Enter');
    expect([page.box.open, page.payloads()]).to.deep.equal([true, []]);
  });

  it("still lets Enter in a field press its form's own submit button", async () => {
    const page = await wired(
      RUN,
      '',
      '<form id="form"><input id="field"><button>Go</button></form>',
    );
    page.form.onsubmit = () => (page.write('P/a', true), false);
    page.field.focus();
    await keyboard.press('Enter');
    expect(page.payloads()).to.deep.equal(['true']);
  });
});

it('a held Enter on an HTML button is one command', async () => {
  const page = await plant(htmlButton('write tag="P/a" value="true"'));
  page.it.focus();
  for (let repeat = 0; repeat < 4; repeat++) await keyboard.down('Enter');
  await keyboard.up('Enter');
  expect(page.payloads()).to.deep.equal(['true']);
});

describe('a press just after the pump has tripped', () => {
  for (const [name, markup] of Object.entries(SENDERS)) {
    it(`on ${name} is visibly refused, and goes once the operator can have seen that`, async () => {
      const clock = manualClock();
      const page = await plant(markup, 'true');
      clock.advance(10_000);
      page.say('a', 'false');
      clock.advance(3);
      await mouse.down(page.aim());
      clock.advance(600);
      await mouse.up(page.aim());
      await settled();
      const shown = page.it.shadowRoot && !page.scene ? status(page.it) : failuresIn(notice())[0];
      expect(shown).to.include('Not sent: the state has just changed');
      expect(page.payloads()).to.deep.equal([]);
      await mouse.click(page.aim());
      expect(page.payloads()).to.deep.equal(['true']);
    });
  }

  it('is refused on a tag that holds 1 for on', async () => {
    const page = await plant(element('button value="1"'), '1', number('type="number"'));
    page.say('a', '0');
    await mouse.click(page.aim());
    expect(page.payloads()).to.deep.equal([]);
  });

  it('is not taken for a bit that the PLC resets after each command', async () => {
    const clock = manualClock();
    const page = await plant(element('button'));
    await mouse.click(page.aim());
    page.say('a', 'true');
    clock.advance(600);
    page.say('a', 'false');
    await mouse.click(page.aim());
    expect(page.payloads()).to.deep.equal(['true', 'true']);
  });

  it('still stops a pump that has just started', async () => {
    const page = await plant(element('switch'));
    page.say('a', 'true');
    await mouse.click(page.aim());
    expect(page.payloads()).to.deep.equal(['false']);
  });
});

describe('a mouse click on Stop', () => {
  for (const [name, markup, part] of [
    ['a button', element('button value="false"')],
    ['a switch', element('switch')],
    ['a select', element('select'), '#option-0'],
    ['a list', element('list items="false true"'), '.option'],
    ['a node', node('write tag="P/a" value="false"')],
  ]) {
    for (const [place, neighbour] of Object.entries({
      'the page': 'div',
      'a control': 'cgi-button',
    })) {
      it(`on ${name} goes once, though a finger lifts from ${place} meanwhile`, async () => {
        const fingers = await touchScreen();
        const other = `<${neighbour} id="other" label="Other" style="display: block; width: 200px; height: 80px"></${neighbour}>`;
        const page = await plant(markup + other, 'true', RUN, part);
        await fingers.put({ ...within(page.other), id: 1 });
        await mouse.down(page.aim());
        await fingers.lift();
        await frames(5);
        await mouse.up(page.aim());
        await frames();
        expect(page.payloads()).to.deep.equal(['false']);
      });
    }
  }
});

describe('one step', () => {
  const keys = { 1: 'ArrowUp', '-1': 'ArrowDown' };

  for (const start of ['number', 'slider', 'knob']) {
    for (const [tag, from, direction, written] of [
      ['min="0" max="3600"', 120, 1, '121'],
      ['min="0" max="3600"', 120, -1, '119'],
      ['min="0" max="3600" decimals="1"', 120, 1, '120.1'],
      ['min="0" max="100"', 12.5, 1, '12.6'],
      ['min="0" max="1"', 0, 1, '0.01'],
      ['min="0" max="100"', 101, -1, '100'],
      ['min="0" max="100"', 150, -1, undefined],
      ['min="0" max="100" write-min="20"', 0, 1, undefined],
    ]) {
      it(`of <cgi-${start}> from ${from} under ${tag} ${written ? `writes ${written}` : 'is refused'}`, async () => {
        const page = await plant(element(start), `${from}`, number(tag));
        page.it.focus();
        await keyboard.press(keys[direction]);
        await keyboard.press('Enter');
        expect(page.payloads()[0]).to.equal(written);
        if (!written) expect(status(page.it)).to.include('the next step is outside the limits');
      });
    }
  }

  for (const [name, markup, part] of [
    ['a stepper', element('number'), '[aria-label^=Increase]'],
    ['a node', node('change-value tag="P/a" mode="relative" value="1"')],
  ]) {
    it(`of ${name} starts from the reading, once a request has come to nothing`, async () => {
      const clock = manualClock();
      const page = await plant(markup, '80', number('stale-after="never"'), part);
      for (const time of [3_600_000, 600]) {
        await mouse.click(page.aim());
        clock.advance(time);
        page.say('a', '10');
        await settled();
      }
      expect(page.payloads()).to.deep.equal(['81', '11']);
    });
  }

  it('keeps its size through a whole number', async () => {
    const page = await plant(element('number'), '120.8', number('min="0" max="3600"'));
    page.it.focus();
    for (const key of ['ArrowUp', 'ArrowUp', 'ArrowUp', 'Enter']) await keyboard.press(key);
    expect(page.payloads()).to.deep.equal(['121.1']);
  });
});

it('a number past 2^53 that is typed is refused', async () => {
  const page = await plant(element('number'), '1', number(''));
  page.it.focus();
  await keyboard.type('9007199254740993');
  await keyboard.press('Enter');
  expect(status(page.it)).to.include('too large to be sent exactly');
  expect((await page.write('P/a', 2 ** 53)).reason).to.include('too large');
  expect(page.payloads()).to.deep.equal([]);
});

it('a switch whose state is unknown is never exposed as off', async () => {
  const page = await plant(element('switch'));
  const exposed = async () => {
    await settled();
    const found = [...(await accessible('switch')), ...(await accessible('checkbox'))];
    return found.map(({ checked }) => `${checked}`);
  };
  expect(await exposed()).to.deep.equal(['false']);
  tags.cutOff(page.own('P/a'));
  expect(await exposed()).to.deep.equal(['mixed']);
  await click(page.it, '.track');
  expect(page.payloads()).to.deep.equal(['false']);
});
