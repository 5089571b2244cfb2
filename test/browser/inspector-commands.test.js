import { expect } from 'chai';
import { tags } from 'cgi-elements';
import { inspect } from './inspector.js';
import { wired } from './link.js';
import { at, mouse } from './operator.js';
import { behavior, expectError, mount, scene, unique } from './support.js';

const on = (event, ...content) => behavior(`event-handler event="${event}"`, ...content);
const write = (value) => behavior(`write tag="P/run" value="${value}"`);
const pad = (id, y, ...content) =>
  `<cgi-rect id="${id}" y="${y}" width="80" height="40" touchable label="${id}">${content.join('')}</cgi-rect>`;

/** An inspector on a page whose tag `P/run` is a device's. */
async function withDevice(markup) {
  const device = await wired('<cgi-tag name="P/run" write-topic="P/set" no-feedback></cgi-tag>');
  const ui = await inspect(device.own(markup));
  const outcomes = [];
  ui.wrapper.addEventListener('cgi-command', ({ detail }) => outcomes.push(detail));
  const tap = (y) => mouse.click(at(ui.scene, 20, y + 20)).then(ui.look);
  return { ...ui, outcomes, tap, tag: device.own('P/run'), sent: device.payloads };
}

describe('a device gets no command', () => {
  it('from a handler that was added, while the others go on', async () => {
    const note = unique('note');
    tags.set(note, 0);
    const ui = await withDevice(scene(pad('new', 0) + pad('stop', 50, on('click', write(0)))));
    await ui.select('rect#new');
    await ui.add('click');
    await ui.add('write', { tag: ui.tag, value: '1' });
    await ui.add('write', { tag: note, value: '1' });
    await ui.tap(0);
    expect(ui.sent()).to.deep.equal([]);
    expect(ui.outcomes[0]).to.include({ tag: ui.tag, status: 'refused' });
    expect(ui.outcomes[0].reason).to.include('inspector');
    expect(ui.text('.details')).to.include('commands no device');
    expect(tags.get(note).value).to.equal('1');
    await ui.press('Events');
    expect(ui.texts('.event li')).to.include(`write ${ui.tag} refused: it has edits`);
    await ui.tap(50);
    expect(ui.sent()).to.deep.equal(['0']);
  });

  it('from a handler whose condition was edited, until that is undone', async () => {
    const ui = await withDevice(
      scene(pad('start', 0, on('click', behavior('check-value field="x" below="50"'), write(1)))),
    );
    await ui.select('check-value');
    await ui.type('[name=below]', '60');
    await ui.keys('Enter');
    await ui.tap(0);
    expect(ui.sent()).to.deep.equal([]);
    await ui.press('Undo');
    await ui.tap(0);
    expect(ui.sent()).to.deep.equal(['1']);
  });

  it('from what an added handler has started, even after closing', async () => {
    const ui = await withDevice(
      scene(pad('late', 0, behavior('timer duration="1min"'), on('timer', write(1)))),
    );
    await ui.select('rect#late');
    await ui.add('click');
    await ui.add('start-timer');
    await ui.tap(0);
    await ui.press('Close');
    ui.clock.advance(60_000);
    expect(ui.sent()).to.deep.equal([]);
    await expectError('wrong-nesting');
  });

  it('from a timer that an edit starts', async () => {
    const ui = await withDevice(scene(behavior('timer duration="1min"') + on('timer', write(1))));
    await ui.select('timer');
    await ui.click('[name=running]');
    ui.clock.advance(60_000);
    expect(ui.sent()).to.deep.equal([]);
    await expectError('wrong-nesting');
  });

  for (const [how, end] of Object.entries({
    closing: (ui) => ui.press('Close'),
    removing: (ui) => (ui.inspector.remove(), ui.look()),
  })) {
    it(`from a timer that ${how} the inspector starts again`, async () => {
      const timer = behavior('timer duration="1min" running');
      const ui = await withDevice(scene(timer + on('timer', write(1))));
      await ui.select('timer');
      await ui.click('[name=running]');
      await end(ui);
      ui.clock.advance(60_000);
      expect(ui.sent()).to.deep.equal([]);
      await expectError('wrong-nesting');
    });
  }

  it('from a control that was unlocked, changed or pointed at it', async () => {
    const ui =
      await withDevice(`<cgi-button label="Start" tag="P/run" value="1" level="2"></cgi-button>
      <cgi-button label="Own" level="2">${on('change', write(1))}</cgi-button>
      <cgi-button label="Lone" value="1"></cgi-button>`);
    const editable = () => ui.all('.field [name]:enabled').map(({ name }) => name);
    for (const row of ['button Start', 'button Own']) {
      await ui.select(row);
      expect(editable()).to.have.members(['label', 'disabledReason']);
    }
    await ui.select('button Lone');
    expect(editable()).to.include('value').and.not.include('tag');
  });
});

describe('an inspector with a level', () => {
  it('only looks while the operator is below that, and undoes all when they fall below', async () => {
    const tag = unique('p');
    tags.set(tag, 4);
    const ui = await inspect(
      `<cgi-gauge id="gauge" label="Flow" tag="${tag}"></cgi-gauge>`,
      'open level="2"',
    );
    const { first: operator } = await mount('<cgi-operator level="2"></cgi-operator>');
    operator.append(ui.inspector);
    await ui.look();
    await ui.select('gauge');
    await ui.type('[name=label]', 'Other');
    await ui.force(tag, '7');
    expect([ui.gauge.label, ui.gauge.reading.value]).to.deep.equal(['Other', 7]);
    operator.level = 1;
    await ui.look();
    expect([ui.gauge.label, ui.gauge.reading.value]).to.deep.equal(['Flow', 4]);
    expect(ui.text('section')).to.include('need level 2');
    expect(ui.all('.force :is(input, button):enabled')).to.be.empty;
    await ui.press('Tree');
    expect(ui.all('.details :is(input, select):enabled')).to.be.empty;
    expect(ui.text('.chain')).to.include('4');
  });
});

describe('an inspector whose notice is out of sight', () => {
  for (const [how, hide] of Object.entries({
    hidden: ({ inspector }) => (inspector.hidden = true),
    faulty: ({ inspector }) => (inspector.setAttribute('level', 'high'), expectError('bad-value')),
  })) {
    it(`keeps no edit and takes no touch, when it is ${how}`, async () => {
      const green = behavior('set property="fill" value="green"');
      const ui = await inspect(scene(pad('lamp', 0, on('click', green))));
      await ui.select('rect');
      await ui.type('[name=width]', '120');
      await ui.press('Pick');
      await hide(ui);
      await ui.look();
      await mouse.click(at(ui.scene, 20, 20));
      expect([ui.lamp.width, ui.lamp.fill]).to.deep.equal([80, 'green']);
    });
  }
});
