import { expect } from 'chai';
import { alarms, settled, tags } from 'cgi-elements';
import { expectNoViolations } from './axe.js';
import { at, keyboard, mouse, touchScreen } from './operator.js';
import {
  accessible,
  afterTest,
  countCalls,
  frames,
  manualClock,
  mount,
  unique,
} from './support.js';

/** Mounts a panel over boolean alarms, given as `message: priority`. */
async function panel(element, priorities, attributes = '') {
  const area = `${unique('area')}/`;
  const declared = Object.entries(priorities).map(
    ([name, priority]) =>
      `<cgi-tag name="${area}${name}" value="false"><cgi-alarm message="${name}" priority="${priority}"></cgi-alarm></cgi-tag>`,
  );
  afterTest(() => Promise.all(alarms.list().map((alarm) => alarm.acknowledge())));
  const { first, wrapper } = await mount(
    `<${element} area="${area}" ${attributes}></${element}>${declared.join('')}`,
  );
  const all = (selector) => [...first.shadowRoot.querySelectorAll(selector)];
  const centre = (target) => at(target, target.offsetWidth / 2, target.offsetHeight / 2);
  const button = (name) =>
    all('button').find((each) => (each.ariaLabel ?? each.textContent.trim()) === name);
  return {
    first,
    wrapper,
    area,
    all,
    place: (name) => centre(button(name)),
    press: async (name) => (await mouse.click(centre(button(name))), settled()),
    rows: () => all('.message').map(({ textContent }) => textContent),
    text: () => first.shadowRoot.textContent.replace(/\s+/g, ' '),
    state: (name) => alarms.get(area + name).state,
    set: (names, value, quality) => (
      names.split(' ').forEach((name) => tags.set(area + name, value, { quality })),
      settled()
    ),
  };
}

const THREE = { Door: 'low', Fire: 'critical', Pump: 'high' };
const list = (attributes) => panel('cgi-alarm-list', THREE, attributes);
const leave = async () => (await mouse.move({ x: 790, y: 590 }), settled());
const press = async (key) => (await keyboard.press(key), settled());

describe('<cgi-alarm-list>', () => {
  it('lists by priority, as a grid, and labels what is local', async () => {
    const { set, rows, wrapper, text } = await list();
    expect(text()).to.include('No alarms');
    await set('Door Fire Pump', true);
    expect(rows()).to.deep.equal(['Fire', 'Pump', 'Door']);
    expect((await accessible('gridcell')).map(({ name }) => name)).to.include(
      'Unacknowledged Local',
    );
    await expectNoViolations(wrapper);
  });

  it('leaves no node behind for a row that has gone', async () => {
    const { set, all } = await list('show="unchecked"');
    const counts = [];
    for (let round = 0; round < 4; round++) {
      await set('Door Fire Pump', false, 'bad');
      await set('Door Fire', false);
      counts.push(all('.body')[0].childNodes.length);
    }
    expect(counts.at(-1)).to.equal(counts[1]);
  });

  it('sorts by a column, both ways, and filters by words and by state', async () => {
    const { set, rows, press, first, all } = await list();
    await set('Door Fire Pump', true);
    await press('Alarm');
    expect(rows()).to.deep.equal(['Door', 'Fire', 'Pump']);
    await press('Alarm');
    expect(rows()).to.deep.equal(['Pump', 'Fire', 'Door']);
    await press('Acknowledge Pump');
    first.setAttribute('show', 'unacknowledged');
    await settled();
    expect(rows()).to.deep.equal(['Fire', 'Door']);
    all('input')[0].focus();
    await keyboard.type('cri');
    await settled();
    expect(rows()).to.deep.equal(['Fire']);
  });

  it('shelves for the chosen time, and counts what is shelved', async () => {
    const clock = manualClock();
    const { set, rows, press, state, text } = await list('shelve-for="5min"');
    await set('Door', true);
    await press('Shelve Door');
    await leave();
    expect([rows(), state('Door')]).to.deep.equal([[], 'shelved']);
    expect(text()).to.include('1 shelved').and.include('Door: shelved for 5 min');
    clock.advance(300_000);
    await settled();
    expect(rows()).to.deep.equal(['Door']);
  });

  it('moves no row while the pointer is on it, and says what waits', async () => {
    const { set, rows, place, state, text } = await list();
    await set('Door Pump', true);
    const aim = place('Acknowledge Door');
    await mouse.move(aim);
    await set('Fire', true);
    await set('Pump', false);
    await alarms
      .list()
      .find(({ message, state }) => message === 'Pump' && state === 'returned')
      .acknowledge();
    await settled();
    expect([rows(), place('Acknowledge Door')]).to.deep.equal([['Pump', 'Door', 'Fire'], aim]);
    expect(text()).to.include('Sort in 1 new');
    await mouse.click(aim);
    await leave();
    expect([rows(), state('Door'), state('Fire')]).to.deep.equal([
      ['Fire', 'Door'],
      'acknowledged',
      'unacknowledged',
    ]);
  });

  it('acknowledges the page in view after a move, which scrolls it back to the top', async () => {
    const names = Array.from({ length: 30 }, (_, i) => `A${i}`);
    const priorities = Object.fromEntries(names.map((name) => [name, 'high']));
    const page = await panel('cgi-alarm-list', priorities, 'sort="message"');
    await page.set(names.join(' '), true);
    page.all('[role=row][tabindex="0"]')[0].focus();
    await press('End');
    await frames();
    page.wrapper.prepend(page.first);
    await frames();
    await page.press('Acknowledge page');
    const acknowledged = names.filter((name) => page.state(name) === 'acknowledged');
    expect(acknowledged).to.deep.equal(names.slice(0, 5));
  });

  it('ignores a finger that comes down on a row which has only just moved there', async () => {
    const [clock, fingers] = [manualClock(), await touchScreen()];
    const { set, place, state, text } = await list();
    const tap = async (point) => (
      await fingers.put(point),
      await fingers.lift(),
      await frames(),
      settled()
    );
    await set('Door', true);
    const aim = place('Acknowledge Door');
    await set('Fire', true);
    await frames();
    await tap(aim);
    expect(state('Fire')).to.equal('unacknowledged');
    expect(text()).to.include('have just moved');
    clock.advance(600);
    await tap(place('Acknowledge Door'));
    expect(state('Door')).to.equal('acknowledged');
  });

  it('is worked by keys, and focus stays with its alarm', async () => {
    const { set, state, all, first } = await list();
    await set('Door Pump', true);
    all('[role=row][tabindex="0"]')[0].focus();
    await press('ArrowDown');
    await press('Tab');
    await set('Fire', true);
    expect(first.shadowRoot.activeElement.ariaLabel).to.equal('Acknowledge Door');
    await press('Enter');
    expect(['Door', 'Pump', 'Fire'].map(state)).to.deep.equal([
      'acknowledged',
      'unacknowledged',
      'unacknowledged',
    ]);
    await set('Door', false);
    expect(first.shadowRoot.activeElement.role).to.equal('row');
  });

  it('makes few rows of 5,000, reaches the last, and acknowledges only the page in view', async () => {
    const { area, all, rows, press: click } = await panel('cgi-alarm-list', {}, 'sort="message"');
    const names = Array.from({ length: 5000 }, (_, i) => area + i);
    for (const name of names) {
      tags.declare(name, { highAlarm: 1 });
      tags.set(name, 2);
    }
    afterTest(() => names.forEach((name) => tags.declare(name, undefined)));
    await settled();
    expect(all('[role=grid]')[0].ariaRowCount).to.equal('5001');
    all('[role=row][tabindex="0"]')[0].focus();
    await press('End');
    expect(rows().at(-1)).to.equal(`${area}4999`);
    expect(rows().length).to.be.below(20);
    await click('Acknowledge page');
    const acknowledged = names.filter(
      (name) => alarms.get(`${name}:high-alarm`).state === 'acknowledged',
    );
    expect(acknowledged).to.deep.equal(names.slice(-5));
  });
});

describe('<cgi-alarm-banner>', () => {
  const banner = () => panel('cgi-alarm-banner', THREE);

  it('shows and announces the most urgent, at one height', async () => {
    const { set, all, text, wrapper, first } = await banner();
    const height = first.offsetHeight;
    await set('Door Pump', true);
    expect(text()).to.match(/High Pump Unacknowledged.*2 active · 2 unacknowledged/);
    expect(all('[role=alert]')[0].textContent).to.equal('High priority: Pump, and 1 more');
    expect(first.offsetHeight).to.equal(height);
    await expectNoViolations(wrapper);
  });

  it('keeps the alarm that the pointer is on, and then goes to the next', async () => {
    const { set, place, state, text } = await banner();
    await set('Door', true);
    const aim = place('Acknowledge Door');
    await mouse.move(aim);
    await set('Fire', true);
    expect(text()).to.include('New: Fire');
    await mouse.click(aim);
    await settled();
    expect([state('Door'), state('Fire')]).to.deep.equal(['acknowledged', 'unacknowledged']);
    expect(text()).to.include('Critical Fire');
  });

  it('does not say "No alarms" while it cannot tell', async () => {
    const { set, text } = await banner();
    await set('Fire', false, 'stale');
    expect(text()).to.include('1 cannot be checked').and.not.include('No alarms');
  });

  it('shows a spike between two frames, and a message as text', async () => {
    const { area, text, wrapper } = await banner();
    wrapper.querySelector('cgi-alarm').setAttribute('message', '<b>Door</b>');
    for (const value of [true, false]) tags.set(`${area}Door`, value);
    await settled();
    expect(text()).to.include('<b>Door</b> Returned');
  });

  it('blinks with no frames, and has no timer once all is acknowledged', async () => {
    const clock = manualClock();
    const { set, all, press } = await banner();
    await set('Door', true);
    const requested = countCalls(clock, 'nextFrame');
    const opacities = [0, 1].map(
      () => (clock.advance(500), getComputedStyle(all('.priority .sign')[0]).opacity),
    );
    expect([opacities.sort(), requested.calls]).to.deep.equal([['0.35', '1'], 0]);
    await press('Acknowledge Door');
    expect(clock.pending).to.equal(0);
  });
});

describe('<cgi-link-status>', () => {
  it('ticks only with a clock, and says when there is no source', async () => {
    const clock = manualClock();
    const { first } = await mount('<cgi-link-status source="#nowhere"></cgi-link-status>');
    expect(first.shadowRoot.textContent).to.include('There is no source "#nowhere"');
    expect(clock.pending).to.equal(0);
    const realNow = Date.now;
    afterTest(() => (Date.now = realNow));
    Date.now = () => new Date(2030, 0, 1, 9, 30).getTime() + clock.now();
    first.setAttribute('clock', '');
    await settled();
    clock.advance(2020);
    expect(first.shadowRoot.querySelector('time').textContent).to.match(/^09:30:02/);
  });
});
