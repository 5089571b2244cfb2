import { expect } from 'chai';
import { alarms, settled, tags } from 'cgi-elements';
import { expectNoViolations } from './axe.js';
import { failuresIn, notice } from './control-support.js';
import { wired } from './link.js';
import { at, keyboard, mouse, touchScreen } from './operator.js';
import {
  accessible,
  afterTest,
  countCalls,
  expectError,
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
      () => (clock.advance(500), getComputedStyle(all('.priority .icon')[0]).opacity),
    );
    expect([opacities.sort(), requested.calls]).to.deep.equal([['0.35', '1'], 0]);
    await press('Acknowledge Door');
    expect(clock.pending).to.equal(0);
  });
});

describe('"Acknowledge page"', () => {
  const states = ({ state }) => ['Fire', 'Pump', 'Door'].map(state);

  it('leaves the rows that are scrolled out of the window', async () => {
    const page = await list();
    await page.set('Door Fire Pump', true);
    const [first] = page.all('.body [role=row]');
    page.wrapper.style.marginTop = `${innerHeight - first.getBoundingClientRect().bottom}px`;
    await page.press('Acknowledge page');
    expect(states(page)).to.deep.equal(['acknowledged', 'unacknowledged', 'unacknowledged']);
    await page.press('Acknowledge page');
    expect(page.text()).to.include('No alarm in view needs acknowledging');
  });

  it('leaves a row that something covers', async () => {
    const page = await list();
    await page.set('Door Fire Pump', true);
    const { top, height } = page.all('.body [role=row]')[0].getBoundingClientRect();
    await mount(`<div style="position: fixed; inset: ${top}px 0 auto; height: ${height}px"></div>`);
    await page.press('Acknowledge page');
    expect(states(page)).to.deep.equal(['unacknowledged', 'acknowledged', 'acknowledged']);
  });
});

describe('access levels', () => {
  async function atLevel(level, element, attributes) {
    const page = await panel(element, THREE, attributes);
    const operator = Object.assign(document.createElement('cgi-operator'), { level });
    page.first.before(operator);
    operator.append(page.first);
    await page.set('Fire Pump', true);
    return { ...page, operator };
  }

  for (const [attributes, fire, pump] of [
    ['', 'acknowledged', 'shelved'],
    ['level="2"', 'unacknowledged', 'unacknowledged'],
    ['shelve-level="2"', 'acknowledged', 'unacknowledged'],
    ['ack-level="2"', 'unacknowledged', 'shelved'],
    ['level="2" ack-level="1"', 'acknowledged', 'unacknowledged'],
  ]) {
    it(`at level 1, a list with ${attributes || 'none'} leaves ${fire} and ${pump}`, async () => {
      const { press, state, text } = await atLevel(1, 'cgi-alarm-list', attributes);
      await press('Acknowledge Fire');
      await press('Shelve Pump');
      expect([state('Fire'), state('Pump')]).to.deep.equal([fire, pump]);
      expect(text().includes('Locked: needs level 2')).to.equal(!!attributes);
    });
  }

  for (const [element, button] of [
    ['cgi-alarm-list', 'Acknowledge page'],
    ['cgi-alarm-banner', 'Acknowledge Fire'],
  ]) {
    it(`${button} on <${element}> is locked until the level is raised`, async () => {
      const { press, state, operator } = await atLevel(0, element, 'level="1"');
      const isLocked = async () =>
        !!(await accessible('button')).find(({ name }) => name === button).disabled;
      await press(button);
      expect([state('Fire'), await isLocked()]).to.deep.equal(['unacknowledged', true]);
      operator.level = 1;
      await settled();
      expect(await isLocked()).to.equal(false);
      await press(button);
      expect(state('Fire')).to.equal('acknowledged');
    });
  }
});

describe('what the banner acknowledges can be read', () => {
  const MESSAGE = 'Pump 2 discharge pressure is too high';
  const isWhole = (element) =>
    element.clientWidth > 100 &&
    element.scrollWidth <= element.clientWidth + 1 &&
    element.scrollHeight <= element.clientHeight + 2;

  async function raised(message, style) {
    const page = await panel('cgi-alarm-banner', THREE);
    page.wrapper.style.cssText = style;
    page.wrapper.insertAdjacentHTML('beforeend', '<div style="flex: 1 0 760px"></div>');
    page.wrapper.querySelector('cgi-alarm').setAttribute('message', message);
    await frames();
    const height = page.first.offsetHeight;
    await page.set('Door', true);
    await frames();
    expect(page.first.offsetHeight).to.equal(height);
    return page;
  }

  for (const style of ['width: 400px', 'display: flex']) {
    it(`under ${style}`, async () => {
      const { all, press, state } = await raised(MESSAGE, style);
      expect(isWhole(all('.message')[0])).to.equal(true);
      await press(`Acknowledge ${MESSAGE}`);
      expect(state('Door')).to.equal('acknowledged');
    });
  }

  it('in a pop-up, where the message is too long for the banner', async () => {
    const long = MESSAGE.repeat(4);
    const { all, press, state, wrapper } = await raised(long, 'width: 400px');
    expect((await accessible('button')).map(({ name }) => name)).to.deep.equal([`Read ${long}`]);
    await press(`Read ${long}`);
    expect(isWhole(all('[popover] p')[0])).to.equal(true);
    await expectNoViolations(wrapper);
    await frames(35);
    await press(`Acknowledge ${long}`);
    expect([state('Door'), all('[popover]')]).to.deep.equal(['acknowledged', []]);
  });
});

describe('the banner does not say "No alarms"', () => {
  async function bannerOver(markup) {
    const page = await wired(
      '',
      '',
      `<cgi-alarm-banner id="it" area="P/"></cgi-alarm-banner>${markup}`,
    );
    afterTest(() => Promise.all(alarms.list().map((alarm) => alarm.acknowledge())));
    const text = async () => (await settled(), page.it.shadowRoot.textContent.replace(/\s+/g, ' '));
    return { ...page, text };
  }
  const views = (content) =>
    `<cgi-view id="here" name="here"><template>${content}</template></cgi-view><cgi-view id="away" name="away"></cgi-view>`;

  for (const [limit, code] of [
    ['high-alram="9"', 'unknown-attribute'],
    ['high-alarm="9o"', 'bad-value'],
  ]) {
    it(`over a tag with ${limit}, until that is mended`, async () => {
      const { text, tag } = await bannerOver(
        `<cgi-tag id="tag" name="P/a" value="1" ${limit}></cgi-tag>`,
      );
      await expectError(code);
      expect(await text()).to.include('1 cannot be checked');
      tag.removeAttribute('high-alram');
      tag.setAttribute('high-alarm', '9');
      expect(await text()).to.include('No alarms');
    });
  }

  it('over an alarm that names no tag', async () => {
    const { text, it: banner } = await bannerOver('<cgi-alarm message="Door"></cgi-alarm>');
    banner.removeAttribute('area');
    await expectError('bad-value', '"tag"');
    expect(await text()).to.include('1 cannot be checked');
  });

  it('when an alarm is raised after its view has unloaded', async () => {
    const rule = '<cgi-alarm tag="P/a" message="Too high" priority="critical"></cgi-alarm>';
    const { text, away, here, own } = await bannerOver(
      `<cgi-tag name="P/a" value="1" high-alarm="9"></cgi-tag><cgi-tag name="P/b" value="false"></cgi-tag>
      ${views(`${rule}<cgi-alarm tag="P/b" message="Door"></cgi-alarm>`)}`,
    );
    away.open();
    await settled();
    tags.set(own('P/a'), 10);
    tags.set(own('P/b'), true);
    expect(await text()).to.match(/Critical Too high.*2 active/);
    here.open();
    expect(await text()).to.match(/Critical Too high.*2 active/);
  });

  it('when a view has unloaded a tag and the chain that set it', async () => {
    const copy = `<cgi-tag id="copy" name="P/b" high-alarm="80"></cgi-tag>
      <cgi-lamp><cgi-behavior type="bind" tag="P/a" target="#copy" property="value"></cgi-behavior></cgi-lamp>`;
    const { text, away } = await bannerOver(
      `<cgi-tag name="P/a" value="50"></cgi-tag>${views(copy)}`,
    );
    expect(await text()).to.include('No alarms');
    away.open();
    expect(await text()).to.include('1 cannot be checked');
  });

  it('while a view with alarms has never been opened', async () => {
    const inner = '<cgi-tag name="P/a" value="1" high-alarm="9"><cgi-alarm></cgi-alarm></cgi-tag>';
    const { text, here } = await bannerOver(`<cgi-view name="first"></cgi-view>${views(inner)}`);
    expect(await text()).to.include('1 cannot be checked');
    here.open();
    expect(await text())
      .to.include('No alarms')
      .and.not.include('declared');
  });

  it('while a view has unloaded the tag of a source, unless the view itself has gone', async () => {
    const source =
      '<cgi-source type="simulator"><cgi-tag name="P/a" high-alarm="200"></cgi-tag></cgi-source>';
    const { text, away, here } = await bannerOver(views(source));
    for (const [view, words] of [
      [here, 'No alarms'],
      [away, '1 cannot be checked'],
      [here, 'No alarms'],
      [away, '1 cannot be checked'],
    ]) {
      view.open();
      expect(await text()).to.include(words);
    }
    here.remove();
    expect(await text()).to.include('No alarms are declared');
  });
});

it('an acknowledgement that the PLC does not follow is shown by the banner, and else by the notice', async () => {
  const clock = manualClock();
  const page = await wired(
    `<cgi-tag name="P/on" topic="word" bit="0"></cgi-tag><cgi-tag name="P/acked" topic="word" bit="1"></cgi-tag>
     <cgi-tag name="P/ack" write-topic="ack"></cgi-tag>
     <cgi-alarm message="Trip" active-tag="P/on" acked-tag="P/acked" ack-tag="P/ack"></cgi-alarm>`,
    '',
    '<cgi-alarm-banner id="it" area="P/"></cgi-alarm-banner>',
  );
  page.say('word', '1');
  await settled();
  page.it.shadowRoot.querySelector('button').click();
  await settled();
  clock.advance(5000);
  await frames();
  await settled();
  expect([page.it.shadowRoot.textContent.includes('Not confirmed'), notice()]).to.deep.equal([
    true,
    undefined,
  ]);
  page.it.remove();
  await settled();
  expect(failuresIn(notice())).to.deep.equal([page.own('Trip (P/ack): Not confirmed')]);
  page.say('word', '3');
  await settled();
  expect(notice()).to.equal(undefined);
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
