import { expect } from 'chai';
import { settled, tags } from 'cgi-elements';
import { expectNoViolations } from './axe.js';
import { click, failuresIn, inside, notice, status, within } from './control-support.js';
import { keyboard, mouse } from './operator.js';
import {
  accessible,
  afterTest,
  expectError,
  insert,
  manualClock,
  mount,
  unique,
} from './support.js';

let clock, sent;
beforeEach(() => {
  clock = manualClock();
  sent = [];
  const log = ({ detail }) => sent.push(`${detail.tag} ${detail.newValue}`);
  addEventListener('cgi-command', log);
  afterTest(() => removeEventListener('cgi-command', log));
});

const MODE = 'mode states="0: Hand; 1: Off; 2: Auto" value="Hand"';
const flag = (name, value = false) => `${name} type="boolean" value="${value}"`;
const MOTOR = [flag('state'), MODE, flag('command')];
const INTERLOCKS = [flag('interlock/overload'), flag('interlock/dry-run')];
const LOOP = [
  'pv min="0" max="120" unit="°C" value="70"',
  'sp min="0" max="120" unit="°C" value="72"',
  'out min="0" max="100" unit="%" value="38"',
  'mode states="Manual, Auto, Cascade" value="Auto"',
];

const declare = (prefix, list, more = '') =>
  list
    .map((tag) => `<cgi-tag ${tag.replace(/^\S+/, `name="${prefix}$&"`)} ${more}></cgi-tag>`)
    .join('');

/** Mounts a faceplate on local tags. */
async function faceplate(kind, list, attributes = '', separator = '/') {
  const name = unique('m');
  const prefix = name + separator;
  const { plate, wrapper } = await mount(`${declare(prefix, list)}
    <div style="width: 360px"><cgi-${kind}-faceplate id="plate" tag-prefix="${name}" ${attributes}></cgi-${kind}-faceplate></div>`);
  const set = async (values, options) => {
    for (const [tag, value] of Object.entries(values)) tags.set(prefix + tag, value, options);
    await settled();
  };
  return { plate, wrapper, prefix, set, get: (tag) => tags.get(prefix + tag).value };
}

const control = (plate, label) => inside(plate, `:is(cgi-button, cgi-number)[label="${label}"]`);
const textIn = (plate, selector) => inside(plate, selector).textContent.replace(/\s+/g, ' ').trim();
const summary = (plate) => textIn(plate, '[part=summary]');

async function press(element) {
  clock.advance(600);
  await mouse.click(within(element));
  await settled();
}

async function type(field, text) {
  await press(inside(field, 'input'));
  inside(field, 'input').select();
  await keyboard.type(text);
}

async function enter(field, text) {
  await type(field, text);
  await keyboard.press('Enter');
  // The bar eases to a new output.
  clock.advance(1000);
  await settled();
}

const pressButton = (plate, label) => press(inside(control(plate, label), 'button'));

describe('a motor faceplate', () => {
  it('starts only in Hand, says why not, and always stops', async () => {
    const { plate, set, get } = await faceplate('motor', MOTOR);
    await pressButton(plate, 'Start');
    expect(get('command')).to.equal(true);
    await press(inside(inside(plate, 'cgi-select'), '#option-2'));
    expect(status(control(plate, 'Start'))).to.equal('Locked in mode Auto');
    await pressButton(plate, 'Stop');
    await pressButton(plate, 'Start');
    expect(get('command')).to.equal(false);
    await set({ mode: 'Hand' }, { quality: 'stale' });
    expect(status(control(plate, 'Start'))).to.equal('Locked: the mode is unknown');
  });

  it('locks Start for an interlock, a permissive or an unknown one', async () => {
    const { plate, set, get } = await faceplate('motor', [
      ...MOTOR,
      ...INTERLOCKS,
      flag('permissive/guard-closed'),
    ]);
    const reason = () => status(control(plate, 'Start'));
    expect(reason()).to.equal('Not met: Guard closed');
    await set({ 'interlock/dry-run': true, 'permissive/guard-closed': true });
    expect([reason(), textIn(plate, '[part=summary] p')]).to.deep.equal([
      'Interlocked',
      'Interlocked: Dry run',
    ]);
    await set({ 'interlock/dry-run': false }, { quality: 'stale' });
    await pressButton(plate, 'Start');
    expect([reason(), get('command')]).to.deep.equal(['Not known: Dry run', false]);
    await press(inside(plate, '#tab-1'));
    expect(textIn(plate, '#page-1')).to.equal(
      'Interlocks Overload OK Dry run Stale Permissives Guard closed OK',
    );
    expect(await accessible('radiogroup')).to.have.length(0);
  });

  it("finds a PLC's names, writes states by name, and leaves out what is not declared", async () => {
    const list = [
      flag('State'),
      'MODE states="1: Handbetrieb; 2: Automatik" value="1"',
      'Cmd states="0: Idle; 1: Stop; 2: Start" value="0"',
      'RunHours value="12"',
      flag('ILK_LowOil', true),
    ];
    const { plate, get } = await faceplate('motor', list, 'invert-interlocks', '.');
    await pressButton(plate, 'Start');
    expect(get('Cmd')).to.equal('Start');
    await pressButton(plate, 'Stop');
    expect(get('Cmd')).to.equal('Stop');
    const labels = [...plate.shadowRoot.querySelectorAll('[label]')].map(({ label }) => label);
    expect(labels).to.deep.equal(['Run hours', 'Start', 'Stop']);
    expect(textIn(plate, '#page-1')).to.equal('Interlocks Low oil OK');
  });

  it('takes listed conditions with labels and inversions', async () => {
    const list = 'interlocks="overload: Too hot, !oil: Oil: low; dry-run"';
    const { plate } = await faceplate('motor', [...MOTOR, ...INTERLOCKS, flag('oil')], list);
    expect(textIn(plate, '#page-1')).to.equal('Interlocks Too hot OK Oil: low Tripped Dry run OK');
  });

  it('names a missing tag, and recovers when that tag is declared', async () => {
    const { plate, prefix } = await faceplate('motor', [flag('state')]);
    await expectError('broken-reference', `no tag "${prefix}mode" is declared`, 'mode-tag');
    expect(textIn(plate, '.notice')).to.include(`${prefix}mode`);
    await mount(declare(prefix, [MODE]));
    expect(inside(plate, 'cgi-select').value).to.equal('Hand');
  });
});

describe('the first out', () => {
  const UNKNOWN = 'did not see the order';

  it("is the PLC's own, whatever the page saw", async () => {
    const firstOut = 'first-out states="0: Keine; 1: Overload; 2: Dry run" value="0"';
    const { plate, set } = await faceplate('motor', [...MOTOR, ...INTERLOCKS, firstOut]);
    await set({ 'interlock/overload': true });
    clock.advance(5000);
    expect(summary(plate)).to.equal('Interlocked: Overload');
    await set({ 'interlock/dry-run': true, 'first-out': 2 });
    expect(summary(plate)).to.include('First out: Dry run');
    expect(inside(plate, 'mark').parentElement.textContent).to.include('Dry run');
    await set({ 'first-out': 2 }, { quality: 'stale' });
    expect([summary(plate).endsWith('First out: Stale'), inside(plate, 'mark')]).to.deep.equal([
      true,
      null,
    ]);
  });

  it('is named when the page saw one trip well before the other, until a reading is lost', async () => {
    const { plate, set } = await faceplate('motor', [...MOTOR, ...INTERLOCKS]);
    await set({ 'interlock/dry-run': true });
    expect(summary(plate)).to.equal('Interlocked: Dry run');
    clock.advance(1100);
    await set({ 'interlock/overload': true });
    expect(summary(plate)).to.include('First seen here: Dry run');
    expect(inside(plate, 'mark')).to.equal(null);
    await set({ 'interlock/overload': true }, { quality: 'stale' });
    await set({ 'interlock/overload': true });
    expect(summary(plate)).to.include(UNKNOWN);
  });

  const UNSEEN = {
    'close together': async (set) => {
      await set({ 'interlock/dry-run': true });
      clock.advance(200);
      await set({ 'interlock/overload': true });
    },
    'with time stamps in the other order': async (set) => {
      await set({ 'interlock/dry-run': true }, { time: 2000 });
      clock.advance(3000);
      await set({ 'interlock/overload': true }, { time: 1000 });
    },
    'just after an earlier trip has cleared': async (set) => {
      await set({ 'interlock/dry-run': true });
      clock.advance(60_000);
      await set({ 'interlock/dry-run': false });
      clock.advance(500);
      await set({ 'interlock/overload': true });
    },
    'while another interlock is unknown': async (set) => {
      await set({ 'interlock/overload': null });
      await set({ 'interlock/dry-run': true });
      await set({ 'interlock/overload': false });
    },
  };
  for (const [name, trip] of Object.entries(UNSEEN)) {
    it(`is not guessed for trips ${name}`, async () => {
      const { plate, set } = await faceplate('motor', [...MOTOR, ...INTERLOCKS]);
      await trip(set);
      clock.advance(5000);
      await settled();
      expect([summary(plate).includes(UNKNOWN), inside(plate, 'mark')]).to.deep.equal([true, null]);
    });
  }

  it('is not guessed for a trip before the faceplate opened', async () => {
    const { plate } = await faceplate('motor', [
      ...MOTOR,
      INTERLOCKS[0],
      flag('interlock/oil', true),
    ]);
    expect(summary(plate)).to.include(UNKNOWN);
  });
});

describe('a valve faceplate', () => {
  for (const [safe, free, locked] of [
    ['closed', 'Close valve', 'Open valve'],
    ['open', 'Open valve', 'Close valve'],
  ]) {
    it(`may move to ${safe} in spite of an interlock, if that is safe`, async () => {
      const list = [
        flag('state'),
        MODE,
        flag('open-cmd'),
        flag('close-cmd'),
        flag('interlock', true),
      ];
      const { plate, set, get } = await faceplate('valve', list, `safe-position="${safe}"`);
      for (const label of [free, locked]) await pressButton(plate, label);
      expect([get('open-cmd'), get('close-cmd')]).to.deep.equal([
        safe === 'open',
        safe === 'closed',
      ]);
      await set({ mode: 'Off' });
      expect(status(control(plate, free))).to.equal('Locked in mode Off');
    });
  }
});

describe('a PID faceplate', () => {
  it('takes the setpoint and the output only in the modes that use them', async () => {
    const { plate, set, get } = await faceplate('pid', LOOP);
    const [setpoint, output] = [control(plate, 'Setpoint'), control(plate, 'Manual output')];
    await enter(setpoint, '80');
    await enter(output, '5');
    expect([get('sp'), +get('out'), status(output)]).to.deep.equal([80, 38, 'Locked in mode Auto']);
    expect(inside(plate, '.pv').setpoint).to.equal(80);
    await set({ mode: 'Manual' });
    await enter(output, '5');
    expect(get('out')).to.equal(5);
    await type(setpoint, '90');
    await set({ mode: 'Cascade' });
    await keyboard.press('Enter');
    expect(get('sp')).to.equal(80);
    expect(status(setpoint)).to.include('Locked in mode Cascade');
    await set({ sp: 80 }, { quality: 'stale' });
    expect(inside(plate, '.pv').setpoint).to.equal(undefined);
  });

  it('is tuned only with the level', async () => {
    const { plate, wrapper, get } = await faceplate('pid', [
      ...LOOP,
      'kp min="0" max="9" value="2"',
    ]);
    await press(inside(plate, '#tab-1'));
    expect(status(control(plate, 'Gain'))).to.equal('Locked: needs level 2');
    insert('<cgi-operator level="2"></cgi-operator>').firstChild.append(wrapper.lastElementChild);
    await settled();
    await enter(control(plate, 'Gain'), '3');
    expect(get('kp')).to.equal(3);
  });

  it('carries no edit and no pending command to another prefix', async () => {
    const [a, b] = [unique('a'), unique('b')];
    const loops = [a, b].map((name) => declare(`${name}/`, LOOP, 'answer-after="never"')).join('');
    const { plate } = await mount(`<cgi-source type="simulator">${loops}</cgi-source>
      <cgi-pid-faceplate id="plate" prefix="${a}"></cgi-pid-faceplate>`);
    await enter(control(plate, 'Setpoint'), '80');
    await keyboard.type('9');
    plate.setAttribute('prefix', b);
    await keyboard.press('Enter');
    await settled();
    const setpoint = control(plate, 'Setpoint');
    expect([setpoint.tag, setpoint.value, status(setpoint)]).to.deep.equal([`${b}/sp`, 72, '']);
    clock.advance(6000);
    await settled();
    expect(sent).to.deep.equal([`${a}/sp 80`]);
    expect(failuresIn(notice()).join()).to.include(`${a}/sp`);
  });
});

describe('a faceplate in a pop-up', () => {
  for (const inTemplate of [false, true]) {
    it(`shows the machine of the symbol that opened it${inTemplate ? ', from a template' : ''}`, async () => {
      const [a, b, view] = [unique('a'), unique('b'), unique('view')];
      const markup = '<cgi-motor-faceplate confirm></cgi-motor-faceplate>';
      const { one, two, popup } = await mount(`${declare(`${a}/`, MOTOR)}${declare(`${b}/`, MOTOR)}
        <cgi-scene width="120" height="260">
          <cgi-pump id="one" label="One" tag="${a}/state" opens="${view}"></cgi-pump>
          <cgi-pump id="two" y="130" label="Two" tag="${b}/state" opens="${view}"></cgi-pump>
        </cgi-scene>
        <cgi-view id="popup" name="${view}" popup>${inTemplate ? `<template>${markup}</template>` : markup}</cgi-view>`);
      const open = async (symbol) => {
        clock.advance(600);
        await mouse.click(within(symbol.parentElement, 0.4, symbol === one ? 0.2 : 0.7));
        await settled();
        return popup.querySelector('cgi-motor-faceplate');
      };
      let plate = await open(one);
      expect(textIn(plate, '#heading')).to.equal(`One ${a}`);
      await pressButton(plate, 'Start');
      plate = await open(two);
      expect(textIn(plate, '#heading')).to.equal(`Two ${b}`);
      const start = control(plate, 'Start');
      expect(inside(start, '[popover]')).to.equal(null);
      await pressButton(plate, 'Start');
      clock.advance(600);
      await click(start, '[popover] button:last-of-type');
      expect([a, b].map((name) => tags.get(`${name}/command`).value)).to.deep.equal([false, true]);
    });
  }

  const FULL = {
    pid: [...LOOP, ...['kp', 'ti', 'td'].map((name) => `${name} value="1"`)],
    motor: [
      ...MOTOR.with(1, MODE.replace('value="Hand"', 'value="Auto"')),
      ...INTERLOCKS,
      flag('interlock/oil', true),
      flag('reset'),
      ...['run-hours', 'current', 'speed', 'speed-sp'].map((name) => `${name} value="1"`),
    ],
  };

  it('keeps Stop in its place at a trip, and breaks no word of a button, in any language', async () => {
    const { plate, wrapper, set } = await faceplate('motor', [
      ...MOTOR,
      ...INTERLOCKS,
      flag('reset'),
    ]);
    const buttons = [...plate.shadowRoot.querySelectorAll('cgi-button')];
    const layout = () => [plate.offsetHeight, ...buttons.map(({ offsetTop }) => offsetTop)];
    for (const lang of ['en', 'de', 'es', 'fr', 'ja', 'pt', 'zh']) {
      wrapper.lang = lang;
      await set({ 'interlock/overload': false, 'interlock/dry-run': false });
      const before = layout();
      await set({ 'interlock/overload': true, 'interlock/dry-run': true });
      expect(layout(), lang).to.deep.equal(before);
      for (const button of buttons)
        expect(inside(button, 'button').offsetHeight, lang).to.equal(44);
    }
  });

  for (const [kind, list] of Object.entries(FULL)) {
    it(`with every part of a ${kind} is accessible`, async () => {
      const { plate, wrapper } = await faceplate(kind, list);
      await expectNoViolations(wrapper);
      await press(inside(plate, '#tab-1'));
      await expectNoViolations(wrapper);
    });

    it(`with every part of a ${kind} fits 600 px under a header, and the width of a phone`, async () => {
      const name = unique('m');
      const { popup, plate } = await mount(`${declare(`${name}/`, list)}
        <cgi-view id="popup" name="${name}" popup active>
          <cgi-${kind}-faceplate id="plate" tag-prefix="${name}"></cgi-${kind}-faceplate></cgi-view>`);
      const content = inside(popup, '[part=content]');
      const { width, height } = inside(popup, 'dialog').getBoundingClientRect();
      expect([width <= 400, height <= 600 - 60 - 16], `${width} x ${height}`).to.deep.equal([
        true,
        true,
      ]);
      inside(popup, 'dialog').style.maxWidth = `${320 - 16}px`;
      await settled();
      expect(content.scrollWidth).to.equal(content.clientWidth);
      for (const part of plate.shadowRoot.querySelectorAll('[role=tab], cgi-button, cgi-number'))
        expect(Math.min(part.offsetWidth, part.offsetHeight)).to.be.at.least(44);
    });
  }
});
