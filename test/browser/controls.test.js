import { expect } from 'chai';
import { defineWords, settled, tags } from 'cgi-elements';
import { expectNoViolations } from './axe.js';
import { click, failuresIn, inside, status, within } from './control-support.js';
import { wired } from './link.js';
import { at, keyboard, mouse, touchScreen } from './operator.js';
import {
  accessible,
  behavior,
  chain,
  expectError,
  frames,
  manualClock,
  mount,
  scene,
  unique,
  until,
} from './support.js';

async function press(...keys) {
  for (const key of keys) await keyboard.press(key);
}

const sent = ({ wire }) => wire.sent.map(({ topic, payload }) => `${topic} ${payload}`);

function hear(control, ...types) {
  const heard = [];
  for (const type of types)
    control.parentNode.addEventListener(type, ({ target, detail }) =>
      heard.push(`${type} ${detail?.direction ?? detail?.value ?? target.value}`),
    );
  return heard;
}

const control = async (start, content = '') =>
  (await mount(`<cgi-${start}>${content}</cgi-${start.split(' ')[0]}>`)).first;

describe('a control alone', () => {
  for (const [start, keys, before, after] of [
    ['switch', [' '], false, true],
    ['select options="A B" value="A"', ['ArrowRight'], 'A', 'B'],
    ['slider value="5"', ['ArrowRight', 'Enter'], 5, 6],
    ['knob value="5"', ['ArrowUp', 'Tab'], 5, 6],
    ['number value="5"', ['7', 'Tab'], 5, 7],
    ['entry value="a"', ['b', 'Tab'], 'a', 'b'],
    ['list items="A B" value="A"', ['ArrowDown'], 'A', 'B'],
  ]) {
    it(`<cgi-${start}> tells of the operator's changes only, and is a field of its form`, async () => {
      const { first: form, it: field } = await mount(
        `<form><label for="it">Named</label><fieldset><cgi-${start} id="it" name="n"></cgi-${start.split(' ')[0]}></fieldset><button type="button">Next</button></form>`,
      );
      const heard = hear(field, 'input', 'change');
      const sent = () => new FormData(form).get('n');
      expect([field.value, sent(), field.form]).to.deep.equal([before, `${before}`, form]);
      expect(inside(field, '[aria-label=Named]')).not.to.equal(null);
      field.focus();
      await press(...keys);
      expect([field.value, sent(), ...heard]).to.deep.equal([
        after,
        `${after}`,
        `input ${after}`,
        `change ${after}`,
      ]);
      form.reset();
      expect(field.value).to.equal(before);
      field.value = after;
      expect([field.value, heard.length]).to.deep.equal([after, 2]);
      field.parentNode.disabled = true;
      await settled();
      expect([sent(), field.matches(':state(disabled)')]).to.deep.equal([null, true]);
    });
  }

  it('is enabled by disabled="false", and gives its reason otherwise', async () => {
    const toggle = await control(
      'switch label="Fan" disabled="false" disabled-reason="Guard open"',
    );
    await click(toggle);
    toggle.setAttribute('disabled', '');
    await settled();
    await click(toggle);
    expect(toggle.value).to.equal(true);
    expect((await accessible('switch'))[0]).to.include({
      name: 'Fan',
      description: 'Guard open',
      disabled: true,
    });
  });

  it('hosts behaviors, and works after a move', async () => {
    const name = unique();
    tags.set(name, 0);
    const slider = await control(
      'slider',
      chain('event-handler event="change"', `change-value tag="${name}"`),
    );
    slider.remove();
    await settled();
    (await mount('<div></div>')).first.append(slider);
    await settled();
    await click(slider);
    expect(tags.get(name).value).to.equal(50);
  });

  it('keeps a required, empty field from being sent', async () => {
    const entry = await control('entry required');
    expect(entry.checkValidity()).to.equal(false);
    entry.value = 'x';
    expect(entry.checkValidity()).to.equal(true);
  });

  for (const [start, phrase] of [
    ['slider min="5" max="5"', 'Make them differ'],
    ['button hold momentary', 'only one of'],
    ['button hold="soon"', 'not a duration'],
    ['select options="0: A; 0: B"', 'repeats'],
  ]) {
    it(`<cgi-${start}> is disabled, and says why`, async () => {
      const wrong = await control(start);
      await expectError('bad-value', phrase);
      expect(status(wrong)).to.include(phrase);
      expect(wrong.matches(':state(disabled)')).to.equal(true);
    });
  }

  it('requests no frame and holds no timer at rest', async () => {
    const clock = manualClock();
    await mount(
      ['button', 'switch', 'slider', 'number', 'list']
        .map((name) => `<cgi-${name}></cgi-${name}>`)
        .join(''),
    );
    await frames();
    await settled();
    expect(clock.pending).to.equal(0);
  });
});

describe('<cgi-button>', () => {
  async function button(attributes) {
    const name = unique();
    tags.set(name, 0);
    const element = await control(`button tag="${name}" value="7" label="Go" ${attributes}`);
    return { element, heard: hear(element, 'click'), written: () => tags.get(name).value };
  }

  it('does nothing if the pointer leaves before it is let go', async () => {
    const { element, heard, written } = await button('');
    await mouse.down(within(inside(element, '.body')));
    await mouse.move({ x: 400, y: 400 });
    await mouse.up({ x: 400, y: 400 });
    expect([written(), heard]).to.deep.equal([0, []]);
  });

  it('asks first, with Cancel in focus, and neither writes nor clicks before the answer', async () => {
    const clock = manualClock();
    const { element, heard, written } = await button('confirm="Sure?"');
    await click(element);
    expect((await accessible('alertdialog'))[0].name).to.equal('Sure?');
    await expectNoViolations(element.parentNode);
    await press('Enter');
    await click(element);
    clock.advance(15_000);
    await settled();
    expect([written(), heard, inside(element, '[popover]')]).to.deep.equal([0, [], null]);
    await click(element);
    await click(element, '.answers :last-child');
    expect([written(), heard.length]).to.deep.equal(['7', 1]);
  });

  it('acts once when it has been held long enough, and asks assistive technology instead', async () => {
    const clock = manualClock();
    const { element, heard, written } = await button('hold="2s"');
    const hold = async (time) => {
      await mouse.down(within(inside(element, '.body')));
      clock.advance(time);
      await mouse.up(within(inside(element, '.body')));
    };
    await hold(1900);
    clock.advance(1000);
    expect([written(), status(element)]).to.deep.equal([0, 'Not sent: hold it longer']);
    await hold(9000);
    expect([written(), heard.length]).to.deep.equal(['7', 1]);
    element.click();
    await settled();
    expect([heard.length, (await accessible('alertdialog')).length]).to.deep.equal([1, 1]);
  });

  it('takes its text from its content, and submits its form', async () => {
    const { first, go } = await mount(
      '<form><cgi-button id="go" type="submit">Send</cgi-button></form>',
    );
    let submitted = 0;
    first.onsubmit = () => (submitted++, false);
    await click(go);
    expect([(await accessible('button'))[0].name, submitted]).to.deep.equal(['Send', 1]);
  });
});

describe('a gesture', () => {
  const JOG =
    '<cgi-tag id="tag" name="P/a" type="boolean" topic="a" write-topic="a/set"></cgi-tag>';
  const NUMBER = '<cgi-tag name="P/a" min="0" max="100" topic="a" write-topic="a/set"></cgi-tag>';
  const hold = ({ it: button }) => mouse.down(within(inside(button, '.body')));

  it('that began locked does not become a press when the level is raised', async () => {
    const page = await wired(
      JOG,
      '',
      '<cgi-operator id="who"><cgi-button id="it" label="Jog" tag="P/a" momentary level="1"></cgi-button></cgi-operator>',
    );
    await hold(page);
    page.who.level = 1;
    await settled();
    await mouse.up(within(inside(page.it, '.body')));
    expect(sent(page)).to.deep.equal([]);
  });

  it('releases the old device, and starts no other, when its tag is pointed elsewhere', async () => {
    const clock = manualClock();
    const page = await wired(
      JOG,
      '',
      '<cgi-button id="it" label="Jog" tag="P/a" momentary keepalive="100ms"></cgi-button>',
    );
    await hold(page);
    page.tag.setAttribute('topic', 'b');
    page.tag.setAttribute('write-topic', 'b/set');
    await settled();
    clock.advance(500);
    expect(sent(page)).to.deep.equal(['a/set true', 'a/set false']);
  });

  it('of a refused jog says so, whatever becomes of its release', async () => {
    const page = await wired(
      JOG,
      'status-topic="status"',
      '<cgi-button id="it" label="Jog" tag="P/a" momentary></cgi-button>',
    );
    await hold(page);
    page.say('a', 'false');
    await settled();
    expect([status(page.it), page.it.matches(':state(pressed)')]).to.deep.equal([
      'Not sent: the device has given no sign of life yet',
      false,
    ]);
  });

  it('by a finger keeps its tag until the click', async () => {
    const fingers = await touchScreen();
    const page = await wired(
      `${JOG}<cgi-tag name="P/b" type="boolean" write-topic="b/set"></cgi-tag>`,
      '',
      '<cgi-select id="it" label="A" tag="P/a"></cgi-select>',
    );
    await frames();
    await fingers.put(within(inside(page.it, '#option-1')));
    page.it.tag = page.own('P/b');
    await fingers.lift();
    await until(() => sent(page).length);
    expect(sent(page)).to.deep.equal(['a/set true']);
  });

  it('by a finger counts once, also while another finger rests on the glass', async () => {
    const fingers = await touchScreen();
    const page = await wired(JOG, '', '<cgi-select id="it" label="A" tag="P/a"></cgi-select>');
    const [resting, stop] = [
      { x: 500, y: 400, id: 1 },
      { ...within(inside(page.it, '#option-0')), id: 2 },
    ];
    await frames();
    await fingers.put(resting);
    await fingers.put(resting, stop);
    await fingers.lift(stop);
    await fingers.lift();
    await fingers.put(within(inside(page.it, '#option-1')));
    await fingers.lift();
    await frames(5);
    expect(sent(page)).to.deep.equal(['a/set false', 'a/set true']);
  });

  it('that is the second half of a double click on a pop-up commands nothing beneath it', async () => {
    const buttons =
      '<cgi-button id="it" label="Purge" confirm></cgi-button><cgi-button label="Start" tag="P/a" style="display: block; height: 200px"></cgi-button>';
    const page = await wired(JOG, '', buttons);
    await click(page.it);
    const cancel = within(inside(page.it, '.answers button'));
    for (const timestamp of [0, 0.15].map((later) => Date.now() / 1000 + later))
      await mouse.click({ ...cancel, timestamp });
    expect([sent(page), inside(page.it, '[popover]')]).to.deep.equal([[], null]);
  });

  it('on Stop counts right after one on its neighbour, and when feedback comes during it', async () => {
    const page = await wired(
      JOG,
      '',
      '<cgi-button id="go" label="Go" tag="P/a"></cgi-button><cgi-button id="stop" label="Stop" tag="P/a" value="false"></cgi-button><cgi-switch id="it" tag="P/a"></cgi-switch>',
    );
    page.say('a', 'false');
    await mouse.click(within(inside(page.go, '.body'), 0.97));
    await mouse.click(within(inside(page.stop, '.body'), 0.03));
    await click(page.it, '.track');
    const wish = within(inside(page.it, '.requested'));
    await mouse.down(wish);
    page.say('a', 'true');
    await settled();
    await mouse.up(wish);
    expect(page.payloads()).to.deep.equal(['true', 'false', 'true', 'false']);
  });

  it('of a jog warns if an early "off" is followed by a lasting "on"', async () => {
    const clock = manualClock();
    const page = await wired(
      JOG,
      '',
      '<cgi-button id="it" label="Jog" tag="P/a" momentary></cgi-button>',
    );
    await click(page.it);
    for (const state of ['false', 'true']) page.say('a', state);
    await frames();
    clock.advance(5000);
    expect(page.it.matches(':state(unreleased)')).to.equal(true);
  });

  it('on a stepper is sent before a Stop that follows it', async () => {
    const page = await wired(
      NUMBER,
      '',
      '<cgi-number id="it" tag="P/a"></cgi-number><cgi-button id="stop" label="Stop" tag="P/a" value="0"></cgi-button>',
    );
    page.say('a', '40');
    await click(page.it, '[aria-label^=Increase]');
    await click(page.stop);
    expect(sent(page)).to.deep.equal(['a/set 41', 'a/set 0']);
  });

  it('is not sent by the removal of its control', async () => {
    const page = await wired(NUMBER, '', '<cgi-slider id="it" tag="P/a"></cgi-slider>');
    page.say('a', '40');
    page.it.focus();
    await keyboard.down('ArrowUp');
    page.it.remove();
    await keyboard.up('ArrowUp');
    expect(sent(page)).to.deep.equal([]);
  });

  it('in a drop-down keeps its mark when feedback comes', async () => {
    const page = await wired(
      JOG,
      '',
      '<cgi-select id="it" variant="dropdown" tag="P/a"></cgi-select>',
    );
    page.say('a', 'false');
    await click(page.it);
    page.say('a', 'true');
    await press('Enter');
    expect(sent(page)).to.deep.equal(['a/set false']);
  });

  it('in a drop-down stays scrolled where it is when feedback comes', async () => {
    const options = Array.from({ length: 50 }, (_, i) => i).join(', ');
    const page = await wired(
      NUMBER,
      '',
      `<cgi-select id="it" variant="dropdown" tag="P/a" options="${options}"></cgi-select>`,
    );
    page.say('a', '0');
    await click(page.it);
    const popup = inside(page.it, '[popover]');
    await mouse.wheel(within(popup), 600);
    await until(() => popup.scrollTop >= 400);
    page.say('a', '1');
    await settled();
    expect(popup.scrollTop).to.be.at.least(400);
    await press('ArrowDown');
    expect(popup.scrollTop).to.be.below(100);
  });

  it('of a held key on a switch in doubt is one command', async () => {
    const page = await wired(JOG, '', '<cgi-switch id="it" tag="P/a"></cgi-switch>');
    page.it.focus();
    await press('Tab', 'Tab');
    for (let count = 0; count < 3; count++) await keyboard.down('Enter');
    await keyboard.up('Enter');
    expect(sent(page)).to.deep.equal(['a/set true']);
  });

  it('is confirmed late only by its own feedback', async () => {
    const clock = manualClock();
    const tags = `${JOG.replace('topic', 'feedback-tag="P/run" topic')}<cgi-tag name="P/run" type="boolean"></cgi-tag>`;
    const page = await wired(tags, '', '<cgi-button id="it" label="Go" tag="P/a"></cgi-button>');
    await click(page.it);
    clock.advance(5000);
    await frames();
    page.say('a', 'true');
    expect(page.it.matches(':state(unconfirmed)')).to.equal(true);
    page.say('P/run', 'true');
    expect(page.it.matches(':state(unconfirmed)')).to.equal(false);
  });

  it('on the words of a question, or on a control in a row, is no click on what holds them', async () => {
    const list = await control('list items="A"', '<template><cgi-switch></cgi-switch></template>');
    await settled();
    await click(list.querySelector('cgi-switch'), '.track');
    const button = await control('button label="Go" confirm');
    const heard = hear(button, 'click');
    await click(button);
    await click(button, '.question');
    expect([heard, list.value]).to.deep.equal([[], null]);
  });
});

describe('a command whose outcome is unknown', () => {
  /** Acts on a control in a view that unloads, and gives the means to leave that and come back. */
  async function onScreen(tag, markup, wrap = (inner) => `<template>${inner}</template>`) {
    const clock = manualClock();
    const page = await wired(
      `<cgi-tag name="P/a" topic="a" write-topic="a/set" ${tag}></cgi-tag>`,
      '',
      `<cgi-view id="here" name="here">${wrap(markup)}</cgi-view><cgi-view id="away" name="away"></cgi-view>
      <cgi-link-status id="links"></cgi-link-status>`,
    );
    const after = async (milliseconds, view) => {
      view?.open();
      await settled();
      clock.advance(milliseconds);
      await settled();
    };
    return { ...page, after, find: (selector = '[tag]') => page.here.querySelector(selector) };
  }
  const BUTTONS = `<cgi-button label="Start" tag="P/a"></cgi-button>
    <cgi-button label="Stop" tag="P/a" value="false"></cgi-button>`;

  for (const [when, away, back] of [
    ['after it has timed out', 6000, 0],
    ['while it is pending', 1000, 5000],
  ]) {
    it(`shows on the control that its view makes afresh, ${when}`, async () => {
      const page = await onScreen('type="boolean"', BUTTONS);
      await click(page.find());
      await page.after(away, page.away);
      await page.after(back, page.here);
      expect([page.find(), page.find('[label=Stop]')].map(status)).to.deep.equal([
        'Not confirmed',
        '',
      ]);
      page.say('a', 'true');
      await settled();
      expect([status(page.find()), page.payloads()]).to.deep.equal(['', ['true']]);
    });
  }

  it('is gone if its feedback came late, while the view was away', async () => {
    const page = await onScreen('type="boolean"', BUTTONS);
    await click(page.find());
    await page.after(6000, page.away);
    page.say('a', 'true');
    await page.after(0, page.here);
    expect(status(page.find())).to.equal('');
  });

  it('is a warning on the next jog button, if it was a release', async () => {
    const page = await onScreen(
      'type="boolean"',
      '<cgi-button label="Jog" tag="P/a" momentary></cgi-button>',
    );
    const spot = within(inside(page.find(), '.body'));
    await mouse.down(spot);
    page.say('a', 'true');
    await page.after(6000, page.away);
    await mouse.up(spot);
    expect(listed(page)).to.deep.equal([
      page.own('Jog (P/a): Release not confirmed. It may still be on'),
    ]);
    await page.after(0, page.here);
    expect(status(page.find())).to.include('It may still be on');
    page.say('a', 'false');
    await settled();
    expect([status(page.find()), page.payloads()]).to.deep.equal(['', ['true', 'false']]);
  });

  /** A faceplate that can be made afresh, for one pump or another. Its markup has `{pump}` for that. */
  async function faceplate(markup, tags = '') {
    const clock = manualClock();
    const page = await wired(`${tags}<div id="plate"></div>`);
    const wait = async (milliseconds) => {
      await settled();
      clock.advance(milliseconds);
      await settled();
    };
    const show = async (pump) => {
      page.plate.replaceChildren();
      await settled();
      page.plate.innerHTML = page
        .own(markup)
        .replaceAll('{pump}', pump)
        .replaceAll('{type}', page.first.type);
      await settled();
      await new Promise((resume) => setTimeout(resume));
    };
    return {
      ...page,
      wait,
      show,
      find: (selector = '[tag]') => page.plate.querySelector(selector),
    };
  }
  const speed = (pump, name = 'speed') =>
    `<cgi-tag name="P/${name}" topic="${pump}" write-topic="${pump}/set" min="0" max="100"></cgi-tag>`;
  const SPEED = '<cgi-number label="Speed" tag="P/speed"></cgi-number>';
  const JOGGER = `<cgi-tag name="P/jog" type="boolean" topic="{pump}" write-topic="{pump}/set"></cgi-tag>
    <cgi-button label="Jog" tag="P/jog" momentary></cgi-button>`;

  async function enter(page, field, ...keys) {
    field.focus();
    await press(...keys, 'Enter');
    await page.wait(5000);
  }

  async function stepUp(page, field) {
    await click(field, '[aria-label^=Increase]');
    await page.wait(1000);
    return sent(page).at(-1);
  }

  it("stays with its pump when the next faceplate points the tag at another's", async () => {
    const page = await faceplate(speed('{pump}') + SPEED);
    await page.show('p1');
    await enter(page, page.find(), '7', '0');
    await page.show('p2');
    page.say('p2', '30');
    await settled();
    expect(status(page.find())).to.equal('');
    expect(await stepUp(page, page.find())).to.equal('p2/set 31');
    await page.show('p1');
    expect(status(page.find())).to.include('Not confirmed: 70');
  });

  it('stays with its pump when the tag is pointed at another under its control', async () => {
    const page = await faceplate(speed('{pump}') + SPEED);
    const point = async (pump) => {
      page.find('cgi-tag').setAttribute('topic', pump);
      page.find('cgi-tag').setAttribute('write-topic', `${pump}/set`);
      await settled();
      page.say(pump, '30');
      await settled();
    };
    await page.show('p1');
    await enter(page, page.find(), '7', '0');
    await point('p2');
    expect(status(page.find())).to.equal('');
    await point('p1');
    expect(status(page.find())).to.equal('Not confirmed: 70');
    expect(await stepUp(page, page.find())).to.equal('p1/set 71');
    await point('p2');
    expect(await stepUp(page, page.find())).to.equal('p2/set 31');
  });

  it('shows again when its control comes back from another tag', async () => {
    const page = await faceplate(SPEED, speed('p1') + speed('p2', 'other'));
    await page.show();
    await enter(page, page.find(), '7', '0');
    const seen = [];
    for (const tag of ['P/other', 'P/speed']) {
      page.find().tag = page.own(tag);
      await settled();
      seen.push(status(page.find()));
    }
    expect(seen).to.deep.equal(['No data', 'Not confirmed: 70 No data']);
  });

  it('is no warning about another pump, if it was a release', async () => {
    const page = await faceplate(JOGGER);
    await page.show('p1');
    await click(page.find());
    await page.wait(5000);
    await page.show('p2');
    expect(status(page.find())).to.equal('');
    await page.show('p1');
    expect(status(page.find())).to.include('It may still be on');
  });

  it('is settled by its device, though the source too was made afresh', async () => {
    const page = await faceplate(
      `<cgi-source type="{type}" url="ws://plant">${JOGGER}</cgi-source>`,
    );
    await page.show('p1');
    await click(page.find());
    await page.wait(5000);
    await page.show('p1');
    expect(status(page.find())).to.include('It may still be on');
    page.say('p1', 'false');
    await settled();
    expect(status(page.find())).to.equal('');
  });

  it('is gone once another control has commanded the tag meanwhile', async () => {
    const other = '<cgi-button id="slow" label="Slow" tag="P/speed" value="30"></cgi-button>';
    const page = await faceplate(SPEED, speed('p1') + other);
    await page.show();
    await enter(page, page.find(), '7', '0');
    page.plate.replaceChildren();
    await click(page.slow);
    page.say('p1', '30');
    await page.show();
    expect(status(page.find())).to.equal('');
    expect(await stepUp(page, page.find())).to.equal('p1/set 31');
  });

  it('does not pass from Stop to Start where neither has a label of its own', async () => {
    const buttons = `<cgi-button tag="P/speed" value="50" title="Start"></cgi-button>
      <cgi-button tag="P/speed" value="0" title="Stop"></cgi-button>`;
    const page = await faceplate(buttons, speed('p1'));
    await page.show();
    await click(page.find('[title=Stop]'));
    await page.wait(5000);
    await page.show();
    expect([...page.plate.children].map(status)).to.deep.equal(['', 'Not confirmed']);
  });

  const listed = ({ links }) => failuresIn(links);

  for (const [how, wrap] of [
    ['unloads', undefined],
    ['only hides', (markup) => markup],
  ]) {
    it(`is in the link status while a view that ${how} its control is away`, async () => {
      const page = await onScreen('type="boolean"', BUTTONS, wrap);
      await click(page.find('[label=Stop]'));
      await page.after(1000, page.away);
      expect(listed(page)).to.deep.equal([]);
      await page.after(5000);
      expect(listed(page)).to.deep.equal([page.own('Stop (P/a): Not confirmed')]);
      await page.after(0, page.here);
      expect(listed(page)).to.deep.equal([]);
      await page.after(0, page.away);
      await click(page.links, 'button');
      await settled();
      expect(listed(page)).to.deep.equal([]);
    });
  }

  it('is in the link status if it is refused after its control has gone', async () => {
    const page = await onScreen('type="boolean"', BUTTONS);
    let refuse;
    page.wire.outcome = new Promise((_, reject) => (refuse = reject));
    await click(page.find('[label=Stop]'));
    await page.after(0, page.away);
    refuse(new Error('The server refuses: no.'));
    await page.after(0);
    expect(listed(page)).to.deep.equal([page.own('Stop (P/a): Not sent: the server refuses: no')]);
    await page.after(0, page.here);
    expect(status(page.find('[label=Stop]'))).to.include('Not sent');
    await page.after(0, page.away);
    expect(listed(page)).to.deep.equal([]);
  });

  it('gives way to a later command from another control', async () => {
    const page = await onScreen('type="boolean"', BUTTONS);
    await click(page.find());
    await page.after(6000);
    await click(page.find('[label=Stop]'));
    page.say('a', 'false');
    await page.after(0);
    expect(status(page.find())).to.equal('');
  });

  it('gives its time once it is no longer news', async () => {
    const page = await onScreen('type="boolean"', BUTTONS);
    await click(page.find());
    await page.after(5000);
    await page.after(10_000);
    expect(status(page.find())).to.match(/^Not confirmed \(.*\d:\d\d:\d\d.*\)$/);
  });
});

describe("a control on a source's enum", () => {
  const MODE =
    '<cgi-tag name="P/a" topic="a" write-topic="set" states="0: Stopped; 1: Running"></cgi-tag>';

  for (const [start, payloads] of [
    ['button value="1"', ['1']],
    ['button value="running"', ['1']],
    ['button', ['1']],
    ['button momentary', ['1', '0']],
    ['switch', ['1']],
  ]) {
    it(`commands by a code or in any case: ${start}`, async () => {
      const page = await wired(
        MODE,
        '',
        `<cgi-${start} id="it" label="Go" tag="P/a"></cgi-${start.split(' ')[0]}>`,
      );
      page.say('a', '0');
      await settled();
      await click(page.it);
      for (const payload of payloads) page.say('a', payload);
      await until(() => status(page.it) === '');
      expect(page.payloads()).to.deep.equal(payloads);
    });
  }

  it('says that a value which is no state was not sent', async () => {
    const page = await wired(
      MODE,
      '',
      '<cgi-button id="it" label="Go" tag="P/a" value="Stop"></cgi-button>',
    );
    await click(page.it);
    await settled();
    expect(status(page.it)).to.include('Not sent: "Stop" is not one of the states');
    expect(page.payloads()).to.deep.equal([]);
  });
});

describe('<cgi-slider> and <cgi-knob>', () => {
  for (const [attributes, style, across, down, value] of [
    ['', '', 0.25, 0.5, 25],
    ['dir="rtl"', '', 0.25, 0.5, 75],
    ['vertical', '', 0.5, 0.25, 75],
    ['min="100" max="0"', '', 0.25, 0.5, 75],
    ['min="-50" max="50"', 'zoom: 1.5', 0.25, 0.5, -25],
    ['', 'margin: 150px; transform: rotate(90deg) scale(0.8)', 0.5, 0.25, 25],
  ]) {
    it(`put the thumb under the pointer with ${attributes} ${style}`, async () => {
      const slider = await control(`slider ${attributes} style="${style}"`);
      const aim = within(inside(slider, '.frame'), across, down);
      await mouse.click(aim);
      const thumb = within(inside(slider, '.thumb'));
      expect(slider.value).to.equal(value);
      expect(Math.hypot(thumb.x - aim.x, thumb.y - aim.y)).to.be.below(2);
    });
  }

  it('turn the arrows round in a right-to-left page', async () => {
    const slider = await control('slider dir="rtl" value="50"');
    slider.focus();
    await press('ArrowLeft', 'ArrowUp');
    expect(slider.value).to.equal(52);
  });

  async function bound(start) {
    const page = await wired(
      '<cgi-tag name="P/a" min="0" max="100" write-topic="set"></cgi-tag>',
      '',
      `<cgi-${start} id="it" label="A" tag="P/a"></cgi-${start.split(' ')[0]}>`,
    );
    page.say('P/a', '50');
    await settled();
    return { ...page, place: (share) => within(inside(page.it, '.frame'), share) };
  }

  it('write nothing on Escape, or for a thumb that is only touched', async () => {
    const { payloads, place, it: slider } = await bound('slider');
    await mouse.click(place(0.53));
    await mouse.down(place(0.5));
    await mouse.move(place(0.9));
    await press('Escape');
    await mouse.up(place(0.9));
    await press('ArrowUp', 'Escape', 'Tab');
    expect([payloads(), slider.value]).to.deep.equal([[], 50]);
  });

  it('write the old value back on Escape in live mode', async () => {
    const { payloads, place } = await bound('slider live');
    await mouse.down(place(0.9));
    await press('Escape');
    await mouse.up(place(0.9));
    expect(payloads()).to.deep.equal(['90', '50']);
  });

  it('leave the thumb to the operator while feedback lags, and show the confirmed number', async () => {
    const { say, place, it: slider } = await bound('slider');
    await mouse.down(place(0.9));
    say('P/a', '10');
    await settled();
    expect(within(inside(slider, '.thumb')).x).to.be.closeTo(place(0.9).x, 1);
    expect(within(inside(slider, '.tick')).x).to.be.closeTo(place(0.1).x, 1);
    expect([inside(slider, '.number').textContent, status(slider)]).to.deep.equal([
      '10',
      'Set to 90',
    ]);
  });

  it('show no thumb with no value, step from none, and show a value beyond the range', async () => {
    const { say, payloads, it: slider } = await bound('slider');
    say('P/a', '');
    await settled();
    slider.focus();
    await press('ArrowUp', 'Enter');
    expect([inside(slider, '.thumb'), inside(slider, '.fill'), payloads()]).to.deep.equal([
      null,
      null,
      [],
    ]);
    say('P/a', '150');
    await settled();
    await press('ArrowUp', 'Enter');
    expect([inside(slider, '[role=slider]').ariaValueText, payloads()]).to.deep.equal([
      '150, Over range',
      [],
    ]);
  });

  it('do not jump from one end of a knob to the other', async () => {
    const knob = await control('knob');
    const on = (degrees) =>
      within(
        inside(knob, '.frame'),
        0.5 + Math.sin((degrees * Math.PI) / 180) / 2,
        0.5 - Math.cos((degrees * Math.PI) / 180) / 2,
      );
    await mouse.down(on(90));
    for (const degrees of [130, 170, 200, 235]) await mouse.move(on(degrees));
    await mouse.up(on(235));
    expect(knob.value).to.equal(100);
  });
});

describe('<cgi-number> and <cgi-entry>', () => {
  async function field(start, tag = 'min="0" max="5000" unit="bar"') {
    const page = await wired(
      `<cgi-tag name="P/a" ${tag} write-topic="set"></cgi-tag>`,
      '',
      `<cgi-${start} id="it" label="A" tag="P/a"></cgi-${start.split(' ')[0]}><button>Next</button>`,
    );
    page.say('P/a', '40');
    await settled();
    page.it.focus();
    return { ...page, text: () => inside(page.it, 'input').value };
  }

  for (const [lang, typed, sent, error] of [
    ['en', '12,5', '12.5'],
    ['en', '1.234', '1.234'],
    ['de', '1,234', '1.234'],
    ['de', '12.5 bar', '12.5'],
    ['fr', '1 234,5', '1234.5'],
    ['ar-EG', '١٢٫٥', '12.5'],
    ['en', '1,234', undefined, 'Write 1234 or 1.234'],
    ['de', '1.234', undefined, 'Bitte 1234 oder 1,234 schreiben'],
    ['en', '5001', undefined, 'From 0 to 5,000 bar'],
    ['en', '1x', undefined, 'not a number'],
  ]) {
    it(`read ${typed} in ${lang} as ${sent ?? 'a mistake, and keep the draft'}`, async () => {
      const { payloads, text, it: number } = await field(`number lang="${lang}"`);
      await keyboard.type(typed);
      await press('Enter');
      expect(payloads()[0]).to.equal(sent);
      if (error)
        expect([text(), status(number).includes(error), number.validity.valid]).to.deep.equal([
          typed,
          true,
          false,
        ]);
    });
  }

  it('leave a draft alone when feedback comes, and drop it with a word when focus goes', async () => {
    const { say, payloads, text, it: number } = await field('number');
    say('P/a', '41');
    await settled();
    await keyboard.type('-');
    say('P/a', '42');
    await settled();
    expect([text(), status(number)]).to.deep.equal(['-', 'Now 42 bar']);
    await press('Tab');
    expect([text(), status(number), payloads()]).to.deep.equal([
      '42',
      'Not sent: press Enter to send',
      [],
    ]);
  });

  it('never break a line between a number and its unit', async () => {
    const page = await wired(
      '<cgi-tag name="P/a" topic="a" write-topic="set" unit="%"></cgi-tag>',
      '',
      '<cgi-number id="it" label="A" tag="P/a"></cgi-number>',
    );
    page.say('a', '42');
    await settled();
    page.it.focus();
    await press('7', '5', 'Enter');
    await settled();
    expect(status(page.it)).to.equal('Sending 75 %');
    const line = inside(page.it, '.status');
    const texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
    while (texts.nextNode() && !texts.currentNode.data.includes('75 %'));
    const range = new Range();
    const start = texts.currentNode.data.indexOf('75 %');
    range.setStart(texts.currentNode, start);
    range.setEnd(texts.currentNode, start + 4);
    for (let width = 40; width < 120; width += 4) {
      line.style.width = `${width}px`;
      expect(range.getClientRects(), `at ${width}px`).to.have.length(1);
    }
  });

  it('never cut a number short', async () => {
    const number = await control('number value="1234567.5" unit="m³/h" style="width: 120px"');
    const { scrollWidth, clientWidth, value } = inside(number, 'input');
    expect([value, scrollWidth <= clientWidth]).to.deep.equal(['1234567.5', true]);
  });

  it('make one command of several clicks on a stepper', async () => {
    const clock = manualClock();
    const { payloads, it: number } = await field('number step="0.5"');
    for (let count = 0; count < 3; count++) await click(number, '[aria-label^=Increase]');
    clock.advance(600);
    expect(payloads()).to.deep.equal(['41.5']);
  });

  it('tell of entering, the caret and leaving', async () => {
    const entry = await control('entry value="ab" maxlength="3"');
    const heard = hear(entry, 'cgi-enter-edit', 'cgi-caret', 'cgi-exit-edit');
    entry.focus();
    await press('End', 'c', 'd', 'ArrowLeft');
    entry.blur();
    await settled();
    expect(heard.filter((line) => !line.includes('caret'))).to.deep.equal([
      'cgi-enter-edit ab',
      'cgi-exit-edit abc',
    ]);
    expect(heard.slice(-3, -1)).to.deep.equal(['cgi-caret 3', 'cgi-caret 2']);
  });
});

describe('<cgi-select>', () => {
  it('words the options of a boolean in a language that comes late', async () => {
    const name = unique();
    const { it: select } = await mount(
      `<cgi-tag name="${name}" type="boolean" value="true"></cgi-tag><cgi-select id="it" tag="${name}"></cgi-select>`,
    );
    const chosen = () => inside(select, '[aria-checked=true]').textContent.trim();
    select.lang = 'fi';
    await settled();
    defineWords('fi', { On: 'Päällä' });
    await settled();
    expect(chosen()).to.equal('Päällä');
    select.lang = 'en';
    await settled();
    expect(chosen()).to.equal('On');
  });

  it('follows which of its options is marked as selected', async () => {
    const select = await control('select', '<option>A</option><option>B</option>');
    select.lastChild.defaultSelected = true;
    await frames();
    expect(select.value).to.equal('B');
  });

  it('takes options as children, and shows a state that is none of them', async () => {
    const name = unique();
    const { it: select } =
      await mount(`<cgi-tag name="${name}" states="0: Stopped; 1: Running; 2: Fault" value="2"></cgi-tag>
      <cgi-select id="it" label="Pump" tag="${name}"><option value="0">Stop</option><option value="1">Start</option></cgi-select>`);
    expect([status(select), inside(select, '[aria-checked=true]')]).to.deep.equal([
      'Is Fault',
      null,
    ]);
    await click(select, '#option-1');
    expect(tags.get(name).value).to.equal('Running');
    tags.cutOff(name);
    await settled();
    expect(inside(select, '[aria-checked=true]')).to.equal(null);
    expect(status(select)).to.match(/Stale.*Was Start/);
  });
});

describe('<cgi-list>', () => {
  it('has rows in view after a move, which scrolls it back to the top', async () => {
    const list = await control('list label="Pumps"');
    list.items = Array.from({ length: 100 }, (_, i) => `P${i}`);
    await settled();
    list.focus();
    await press('End');
    await frames();
    list.parentNode.append(list);
    await frames();
    await mouse.click(at(inside(list, '.body'), 20, 20));
    expect(list.value).to.equal('P0');
  });

  it('makes few rows of 10,000 from its template, and tells which way it scrolls', async () => {
    const list = await control(
      'list label="Pumps" value-field="id"',
      '<template><b>{index}: {item.name}</b><cgi-gauge label="g" value="5" width="40" height="40"></cgi-gauge></template>',
    );
    const heard = hear(list, 'cgi-scroll');
    list.items = Array.from({ length: 10_000 }, (_, id) => ({ id, name: `<i>${id}` }));
    await settled();
    list.focus();
    for (const key of ['End', 'PageUp', 'PageUp']) {
      await press(key);
      await frames();
    }
    expect(heard.slice(0, 2)).to.deep.equal(['cgi-scroll down', 'cgi-scroll up']);
    expect(list.value).to.equal(9989);
    expect(list.querySelectorAll('b').length).to.be.below(20);
    expect(list.querySelector('[slot=row-9989] b').textContent).to.equal('9989: <i>9989');
    expect(list.querySelector('cgi-gauge').shadowRoot.querySelector('canvas')).not.to.equal(null);
  });
});

describe('a control in a scene', () => {
  const BUTTON = '<cgi-button id="it" label="Go" x="10" y="5" width="120" height="50">';
  const boxOf = (element, outer) => {
    const [own, { x, y }] = [element.getBoundingClientRect(), outer.getBoundingClientRect()];
    return [own.x - x, own.y - y, own.width, own.height].map(Math.round);
  };

  it('follows its node and the size of the scene, and hosts behaviors', async () => {
    const handler = chain(
      'event-handler event="click"',
      'set target="#holder" property="y" value="60"',
    );
    const page = await mount(
      scene(
        `<cgi-node id="holder" x="20">${BUTTON}${handler}</cgi-button></cgi-node>`,
        'style="width: 400px"',
      ),
    );
    expect(boxOf(page.it, page.scene)).to.deep.equal([60, 10, 240, 100]);
    await click(page.it);
    await settled();
    expect(boxOf(page.it, page.scene)).to.deep.equal([60, 130, 240, 100]);
    page.scene.style.width = '200px';
    await settled();
    expect(boxOf(page.it, page.scene)).to.deep.equal([30, 65, 120, 50]);
  });

  it('is hidden and disabled with its parent', async () => {
    const { holder, it: button } = await mount(
      scene(`<cgi-node id="holder">${BUTTON}</cgi-button></cgi-node>`),
    );
    holder.disabled = true;
    expect(button.matches(':state(disabled)')).to.equal(true);
    holder.node.set('hidden', true);
    await settled();
    expect(await accessible('button')).to.deep.equal([]);
  });

  it('does not show through a pop-up, and is released by one', async () => {
    const popup =
      '<cgi-view id="popup" name="p" popup modal><cgi-rect width="100" height="100"></cgi-rect></cgi-view>';
    const { popup: view, it: button } = await mount(
      scene(`${BUTTON.replace('id', 'momentary id')}</cgi-button>${popup}`),
    );
    const heard = hear(button, 'cgi-pressed');
    await mouse.down(within(button));
    view.active = true;
    await settled();
    expect([heard, button.checkVisibility({ visibilityProperty: true })]).to.deep.equal([
      ['cgi-pressed true', 'cgi-pressed false'],
      false,
    ]);
  });

  it('shows the doubt of a chain that sets its value', async () => {
    const { it: slider } = await mount(
      scene(
        `<cgi-slider id="it">${behavior('value value="5" quality="uncertain"', behavior('set property="value"'))}</cgi-slider>`,
      ),
    );
    expect([slider.value, status(slider)]).to.deep.equal([5, 'Uncertain']);
  });
});

describe('an interactor in a control', () => {
  it('starts from the current value, within the level of the operator', async () => {
    const page =
      await mount(`${scene(`<cgi-rect id="arm" x="70">${behavior('interactive properties="x" level="2"')}</cgi-rect>`)}
      <cgi-operator id="who" level="2"><cgi-slider id="it" value="10">${behavior('interactor target="#arm" take-key="t" release-key="Escape"')}</cgi-slider></cgi-operator>`);
    const heard = hear(page.it, 'cgi-control-taken', 'cgi-control-lost', 'cgi-control-denied');
    page.it.focus();
    await press('t');
    expect([page.it.value, page.arm.x]).to.deep.equal([70, 70]);
    await press('ArrowUp', 'Enter');
    expect(page.arm.x).to.equal(71);
    page.who.level = 1;
    await press('t');
    expect(page.arm.x).to.equal(70);
    expect(heard.map((line) => line.split(' ')[0])).to.deep.equal([
      'cgi-control-taken',
      'cgi-control-lost',
      'cgi-control-denied',
    ]);
  });

  it('counts a relative move from where the control stood', async () => {
    const page =
      await mount(`${scene(`<cgi-rect id="arm" x="70">${behavior('interactive properties="x" category="relative"')}</cgi-rect>`)}
      <cgi-slider id="it" value="50">${behavior('interactor target="#arm" category="relative" take-key="t"')}</cgi-slider>`);
    page.it.focus();
    await press('t', 'ArrowUp');
    expect(page.arm.x).to.equal(71);
    page.it.disabled = true;
    expect(page.arm.x).to.equal(70);
  });

  it('on a scene finds its node by picking, and drags it', async () => {
    const handle = behavior(
      'interactor take-event="drag-start" move-event="drag" field="dx" release-event="drag-end" category="relative"',
    );
    const page = await mount(
      scene(`<cgi-rect id="box" x="20" width="40" height="40">${behavior('interactive properties="x" category="relative"')}</cgi-rect>
        <cgi-rect width="200" height="200" fill="transparent" touchable drag label="Glass">${handle}</cgi-rect>`),
    );
    await mouse.down(at(page.scene, 30, 20));
    for (const x of [40, 80]) await mouse.move(at(page.scene, x, 20));
    expect(page.box.x).to.equal(70);
    await mouse.up(at(page.scene, 80, 20));
    expect(page.box.x).to.equal(20);
  });
});
