import { describe, it } from 'node:test';
import { expect } from 'chai';
import { pointersOf, pointIn } from './operator.js';
import { eventually, openStation, startBroker, startDevice } from './support.js';

const NUMBER = { tag: 'min="0" max="100" write-min="20"', before: '50', after: '30' };
const MODE = { tag: 'states="0: Stop; 1: Slow; 2: Fast"', before: '0', after: '2' };
const FLAG = { tag: 'type="boolean"', before: 'off', after: 'true' };

const tapOn = (role, name) => async (pointer, page) =>
  pointer.tap(await pointIn(page.getByRole(role, { name, exact: true })));
const onSlider = (page, value) => pointIn(page.locator('.frame'), value / 100);

function onKnob(page, value) {
  const angle = ((value / 100 - 0.5) * 270 * Math.PI) / 180;
  return pointIn(page.locator('.frame'), 0.5 + Math.sin(angle) / 2, 0.5 - Math.cos(angle) / 2);
}

/** How an operator takes each control from `before` to `after`, and what it shows as confirmed. */
const CONTROLS = {
  button: { ...FLAG, role: 'button', keys: 'Enter', point: tapOn('button', 'Pump') },
  'button confirm': {
    ...FLAG,
    role: 'button',
    keys: 'Enter Tab Enter',
    async point(pointer, page) {
      await tapOn('button', 'Pump')(pointer, page);
      if (await page.getByRole('alertdialog').count())
        await tapOn('button', 'Confirm')(pointer, page);
    },
  },
  switch: {
    ...FLAG,
    role: 'switch',
    keys: 'Space',
    point: tapOn('switch', 'Pump'),
    shows: ['[role=switch][aria-checked=false]', '[role=switch][aria-checked=true]'],
  },
  select: {
    ...MODE,
    role: 'radiogroup',
    keys: 'ArrowRight ArrowRight Space',
    point: tapOn('radio', 'Fast'),
    shows: ['[aria-checked=true]:text("Stop")', '[aria-checked=true]:text("Fast")'],
  },
  'select variant="dropdown"': {
    ...MODE,
    role: 'combobox',
    keys: 'ArrowDown ArrowDown ArrowDown Enter',
    async point(pointer, page) {
      await tapOn('combobox', 'Pump')(pointer, page);
      if (await page.getByRole('listbox').count()) await tapOn('option', 'Fast')(pointer, page);
    },
    shows: ['[role=combobox]:text("Stop")', '[role=combobox]:text("Fast")'],
  },
  slider: {
    ...NUMBER,
    role: 'slider',
    keys: 'PageDown PageDown Enter',
    async point(pointer, page) {
      await pointer.drag(await onSlider(page, 80), await onSlider(page, 30));
      await pointer.up();
    },
    shows: ['[aria-valuenow="50"]', '[aria-valuenow="30"]'],
  },
  knob: {
    ...NUMBER,
    role: 'slider',
    keys: 'PageDown PageDown Enter',
    async point(pointer, page) {
      await pointer.drag(await onKnob(page, 50), await onKnob(page, 30));
      await pointer.up();
    },
    shows: ['[aria-valuenow="50"]', '[aria-valuenow="30"]'],
  },
  'number keypad': {
    ...NUMBER,
    role: 'spinbutton',
    keys: '3 0 Enter',
    async point(pointer, page) {
      await tapOn('spinbutton', 'Pump')(pointer, page);
      if (await page.getByRole('group').count())
        for (const key of ['3', '0', 'Enter']) await tapOn('button', key)(pointer, page);
    },
    shows: ['[aria-valuenow="50"]', '[aria-valuenow="30"]'],
  },
  entry: {
    tag: 'type="string"',
    before: 'a',
    after: 'b7',
    role: 'textbox',
    keys: 'b 7 Enter',
    async point(pointer, page) {
      await tapOn('textbox', 'Pump')(pointer, page);
      for (const key of ['ControlOrMeta+a', 'b', '7', 'Enter']) await page.keyboard.press(key);
    },
  },
  'list items="Stop Slow Fast"': {
    ...MODE,
    role: 'listbox',
    keys: 'End Enter',
    point: tapOn('option', 'Fast'),
    shows: ['[aria-selected=true]:has-text("Stop")', '[aria-selected=true]:has-text("Fast")'],
  },
};

async function rig(start, { tag, before }) {
  const broker = await startBroker();
  const device = await startDevice(broker, { listen: 'set/#' });
  for (const [topic, payload] of Object.entries({
    status: 'online',
    a: before,
    b: before,
    permit: 'true',
  }))
    await device.say(topic, payload, true);
  const station = await openStation(
    broker,
    `<main><cgi-source type="mqtt" url="URL" status-topic="status"><cgi-tag name="permit" type="boolean"></cgi-tag>
       ${['a', 'b'].map((name) => `<cgi-tag name="${name}" ${tag} write-topic="set/${name}"></cgi-tag>`).join('')}</cgi-source>
     <cgi-operator level="1"><cgi-view name="one"><cgi-${start} id="it" label="Pump" tag="a" level="1" enabled-tag="permit"></cgi-${start.split(' ')[0]}></cgi-view>
     <cgi-view name="two"></cgi-view></cgi-operator></main>`,
    { context: { hasTouch: true } },
  );
  const { page } = station;
  const control = page.locator('#it');
  await station.shows('permit', 'true good');
  await page.evaluate(() =>
    Object.assign(document.body.style, { padding: '200px 40px', height: '3000px' }),
  );
  await station.text('#it');
  return {
    station,
    device,
    page,
    control,
    pointers: await pointersOf(page),
    is: (state) =>
      eventually(async () =>
        expect(
          await control.evaluate((element, name) => element.matches(`:state(${name})`), state),
          state,
        ).to.equal(true),
      ),
    says: (words) => eventually(async () => expect(await station.text('#it')).to.include(words)),
    /** All that has reached the device since the last call. */
    async arrived() {
      await station.sync();
      await device.sync();
      return device.commands.splice(0);
    },
  };
}

for (const [start, kind] of Object.entries(CONTROLS)) {
  describe(`<cgi-${start}>`, { timeout: 120_000 }, () => {
    const { role, keys, point, before, after, shows } = kind;

    function operator({ page, pointers }, input) {
      if (input !== 'keyboard') return () => point(pointers[input], page);
      return async () => {
        await page.evaluate(() => document.activeElement.blur());
        await page.locator('#it').focus();
        for (const key of keys.split(' ')) await page.keyboard.press(key);
      };
    }

    for (const input of ['mouse', 'touch', 'keyboard']) {
      it(`by ${input}: commands once, shows only what is confirmed, and is never late`, async () => {
        const setUp = await rig(start, kind);
        const { station, device, page, is, says, arrived } = setUp;
        const operate = operator(setUp, input);
        const showing = (index) =>
          eventually(
            async () => (
              await station.text('#it'),
              shows && expect(await page.locator(shows[index]).count()).to.equal(1)
            ),
          );
        const announced = () => page.getByRole('status').textContent();
        expect(await page.getByRole(role, { name: 'Pump', exact: true }).count()).to.equal(1);

        station.cable.pull();
        await operate();
        await station.advance(1000);
        await is('refused');
        await says('Not sent: the link is not answering');
        expect(await announced()).to.include('Pump. Not sent');
        station.cable.plug();
        expect(await arrived()).to.deep.equal([]);

        await operate();
        expect(await arrived()).to.deep.equal([`set/a ${after}`]);
        await is('pending');
        await showing(0);
        await station.advance(5000);
        await is('unconfirmed');
        await showing(0);
        expect(await announced()).to.include('Pump. Not confirmed');

        await device.say('a', after);
        await showing(1);
        await eventually(async () => expect(await announced()).to.include('Pump. Confirmed'));
        await device.say('a', before);
        await showing(0);
        expect(await arrived()).to.deep.equal([]);
      });
    }

    it('writes nothing that nobody meant, and lets a swipe scroll the page', async () => {
      const setUp = await rig(start, kind);
      const { page, control, pointers, arrived } = setUp;
      const centre = await pointIn(page.locator('.body'), 0.3, 0.3);
      await page.keyboard.press('Tab');
      await page.keyboard.press('Shift+Tab');
      await control.evaluate((element, value) => (element.value = value), after);
      await page.mouse.click(centre.x, centre.y, { button: 'right' });
      await pointers.touch.drag(centre, { x: centre.x, y: centre.y - 150 }, 8);
      await pointers.touch.up();
      await eventually(async () => expect(await page.evaluate(() => scrollY)).to.be.above(50));
      expect(await arrived()).to.deep.equal([]);
    });

    it('writes nothing while it is not permitted, or locked', async () => {
      const setUp = await rig(start, kind);
      const { station, device, page, is, says, arrived } = setUp;
      for (const [permit, words] of [
        ['off', 'Not permitted now'],
        ['', 'Permission unknown'],
      ]) {
        await device.say('permit', permit);
        await says(words);
        await is('disabled');
        for (const input of ['mouse', 'keyboard']) await operator(setUp, input)();
      }
      await device.say('permit', 'on');
      await page.locator('cgi-operator').evaluate((element) => (element.level = 0));
      await is('locked');
      await operator(setUp, 'mouse')();
      await says('Not sent: locked: needs level 1');
      expect([await arrived(), (await station.audit()).map(({ status }) => status)]).to.deep.equal([
        [],
        ['refused'],
      ]);
    });

    it('keeps a gesture on the tag that it began on', async () => {
      const { page, control, pointers, arrived } = await rig(start, kind);
      const { mouse } = pointers;
      const rebind = () => control.evaluate((element) => element.setAttribute('tag', 'b'));
      const up = () => rebind().then(mouse.up);
      const rebinding = { ...mouse, up, tap: (place) => mouse.down(place).then(up) };
      if (start === 'entry') {
        await control.focus();
        await page.keyboard.type(after);
        await rebind();
        await page.keyboard.press('Enter');
      } else await point(rebinding, page);
      expect(await arrived()).to.deep.equal([`set/a ${after}`]);
    });
  });
}

describe('limits, and feedback during a gesture', { timeout: 120_000 }, () => {
  for (const start of ['slider', 'knob', 'number']) {
    it(`<cgi-${start}> stays on its steps and within its limits, and leaves a draft alone`, async () => {
      const { station, device, page, control, arrived } = await rig(`${start} step="0.1"`, NUMBER);
      const run = async (from, key, count, meanwhile) => {
        await device.say('a', `${from}`);
        await station.shows('a', `${from} good`);
        await control.focus();
        for (let press = 0; press < count; press++) {
          await page.keyboard.press(key);
          await station.advance(100);
          if (meanwhile && press === 2)
            await device.say('a', '90').then(() => station.shows('a', '90 good'));
        }
        await station.advance(600);
        const commands = await arrived();
        await station.advance(5000);
        await page.keyboard.press('Escape');
        return commands;
      };
      expect(await run(100, 'ArrowUp', 3)).to.deep.equal([]);
      expect(await run(20.1, 'ArrowUp', 12, true)).to.deep.equal(['set/a 21.3']);
      await device.say('a', '21.3');
      expect(await run(20.3, 'ArrowDown', 9)).to.deep.equal(['set/a 20']);
    });
  }

  it('a live slider is paced, and ends on the final value', async () => {
    const { station, page, pointers, arrived } = await rig('slider live', NUMBER);
    await pointers.mouse.drag(await onSlider(page, 50), await onSlider(page, 70), 10);
    await station.advance(200);
    await pointers.mouse.move(await onSlider(page, 75));
    await pointers.mouse.move(await onSlider(page, 0));
    await pointers.mouse.up();
    await station.advance(1000);
    expect(await arrived()).to.deep.equal(['set/a 52', 'set/a 70', 'set/a 20']);
  });

  for (const [start, stop] of [
    ['switch', tapOn('switch', 'Pump')],
    ['select', tapOn('radio', 'Off')],
  ]) {
    it(`<cgi-${start}> stops after a pending start, and with bad feedback`, async () => {
      const { device, page, pointers, is, arrived, station } = await rig(start, FLAG);
      await (start === 'switch' ? stop : tapOn('radio', 'On'))(pointers.mouse, page);
      await stop(pointers.mouse, page);
      await device.say('a', 'garbage');
      await is('bad');
      await station.text('#it');
      expect(
        await page
          .locator('[aria-checked=true], [role=switch][aria-checked=false], .thumb')
          .count(),
      ).to.equal(0);
      await (start === 'switch' ? tapOn('checkbox', 'Pump') : stop)(pointers.mouse, page);
      expect(await arrived()).to.deep.equal(['set/a true', 'set/a false', 'set/a false']);
      await station.takeErrors();
    });
  }
});

describe('a momentary button', { timeout: 120_000 }, () => {
  const inPage =
    (change) =>
    ({ control }) =>
      control.evaluate(change);
  const ENDS = {
    'pointer up, far away': ({ pointers }) =>
      pointers.mouse.move({ x: 700, y: 5 }).then(pointers.mouse.up),
    'lost capture': async ({ page, pointers }) => {
      await page.locator('.body').evaluate((button) => button.releasePointerCapture(1));
      await pointers.mouse.move({ x: 700, y: 5 });
    },
    blur: inPage((element) => element.blur()),
    'a blur of the window': inPage(() => dispatchEvent(new Event('blur'))),
    'a hidden tab': inPage(() => document.dispatchEvent(new Event('visibilitychange'))),
    'a change of view': inPage(() =>
      document.querySelector('[name=two]').setAttribute('active', ''),
    ),
    'CSS hiding it': inPage((element) => (element.parentNode.parentNode.style.display = 'none')),
    disabling: inPage((element) => (element.disabled = true)),
    'its enabling tag': ({ device }) => device.say('permit', 'off'),
    'a lower level': inPage((element) => (element.closest('cgi-operator').level = 0)),
    rebinding: inPage((element) => element.setAttribute('tag', 'b')),
    removal: inPage((element) => element.remove()),
    'removal with its source': inPage((element) => element.closest('main').remove()),
    'removal of its source': inPage(() => document.querySelector('cgi-source').remove()),
    'a read-only source': inPage(() =>
      document.querySelector('cgi-source').setAttribute('readonly', ''),
    ),
    'the longest hold': ({ station }) => station.advance(30_000),
    Escape: ({ page }) => page.keyboard.press('Escape'),
  };

  for (const [how, end] of Object.entries(ENDS)) {
    it(`is released exactly once by ${how}`, async () => {
      const setUp = await rig('button momentary', FLAG);
      const { page, pointers, device, arrived } = setUp;
      await pointers.mouse.down(await pointIn(page.locator('.body')));
      expect(await arrived()).to.deep.equal(['set/a true']);
      await end(setUp);
      await eventually(() => expect(device.commands).not.to.be.empty);
      await pointers.mouse.up();
      expect(await arrived()).to.deep.equal(['set/a false']);
    });
  }

  it('is released when the page is left', async () => {
    const { page, pointers, device, arrived } = await rig('button momentary', FLAG);
    await pointers.mouse.down(await pointIn(page.locator('.body')));
    await arrived();
    await page.reload();
    await eventually(() => expect(device.commands).to.deep.equal(['set/a false']));
  });

  it('is pressed once by a finger, a cancelled finger, a held key and a quick tap, and never by the right button', async () => {
    const { page, control, pointers, arrived } = await rig('button momentary', FLAG);
    const place = await pointIn(page.locator('.body'));
    await page.mouse.click(place.x, place.y, { button: 'right' });
    await pointers.touch.tap(place);
    await pointers.touch.down(place);
    const menuOpens = await page
      .locator('.body')
      .evaluate((button) => button.dispatchEvent(new Event('contextmenu', { cancelable: true })));
    await pointers.touch.cancel();
    await control.focus();
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Space');
    await page.keyboard.up('Space');
    await control.evaluate((element) => element.click());
    expect(menuOpens).to.equal(false);
    expect(await arrived()).to.deep.equal(Array(4).fill(['set/a true', 'set/a false']).flat());
  });

  it('feeds a watchdog while it is held, and says so until the device is off if its release is lost', async () => {
    const { station, device, page, pointers, is, says, arrived } = await rig(
      'button momentary keepalive="250ms"',
      FLAG,
    );
    await pointers.mouse.down(await pointIn(page.locator('.body')));
    for (let beat = 0; beat < 3; beat++) await station.advance(250);
    expect(await arrived()).to.deep.equal(Array(4).fill('set/a true'));
    await device.say('a', 'true', true);
    await station.shows('a', 'true good');
    station.cable.pull();
    await station.advance(10_000);
    await is('unreleased');
    await says('It may still be on');
    station.cable.plug();
    await station.reconnects();
    await station.advance(2000);
    await station.shows('a', 'true good');
    await says('It may still be on');
    expect(await arrived()).not.to.include('set/a true');
    await device.say('a', 'off');
    await eventually(async () =>
      expect(await station.text('#it')).not.to.include('It may still be on'),
    );
  });
});
