import { expect } from 'chai';
import { at, keyboard, logEvents, mouse } from './operator.js';
import { afterTest, behavior, chain, expectError, manualClock, mount, scene } from './support.js';

const pad = (content = '') =>
  `<cgi-rect id="pad" width="100" height="100" touchable>${content}</cgi-rect>`;
const when = (event, condition, name) =>
  behavior(
    `event-handler event="${event}"`,
    behavior(condition),
    behavior(`dispatch event="${name}"`),
  );

describe('a long press', () => {
  async function hold(content, milliseconds, moveTo = 50) {
    const clock = manualClock();
    const page = await mount(scene(pad(content)));
    const log = logEvents(page.scene, 'click', 'long-click', 'matched');
    await mouse.down(at(page.scene, 50, 50));
    await mouse.move(at(page.scene, moveTo, 50));
    clock.advance(milliseconds);
    await mouse.up(at(page.scene, moveTo, 50));
    return log.map((entry) => entry.split(' ')[1]).join();
  }
  const HANDLER = behavior('event-handler event="long-click"');
  const IF_LONG = when('click', 'check-click length="long"', 'matched');

  it('replaces the click of a node that handles it', async () => {
    expect(await hold(HANDLER, 600)).to.equal('long-click');
  });

  it('still clicks any other node, whose conditions can tell', async () => {
    expect(await hold(IF_LONG, 600)).to.equal('long-click,matched,click');
  });

  it('is none if it is short', async () => {
    expect(await hold(HANDLER + IF_LONG, 590)).to.equal('click');
  });

  it('is none if the pointer moves', async () => {
    expect(await hold(HANDLER, 600, 80)).to.equal('click');
  });

  it('works by key, after the time that the scene sets', async () => {
    const clock = manualClock();
    const page = await mount(scene(pad(), 'long-click-time="2s"'));
    const log = logEvents(page.scene, 'long-click');
    page.pad.focus();
    await keyboard.down(' ');
    clock.advance(1900);
    expect(log).to.deep.equal([]);
    clock.advance(100);
    expect(log).to.deep.equal(['pad long-click']);
  });
});

it('input carries the id of its display, which a condition tests', async () => {
  const content = pad(when('click', 'check-display displays="cab, Dock"', 'matched'));
  const control = `<cgi-button label="Go">${chain('event-handler event="click"')}</cgi-button>`;
  const { wrapper } = await mount(
    `${scene(content)}<div display-id="dock">${scene(content)}${scene(content, 'display-id="office"')}${control}</div>`,
  );
  const log = [];
  for (const type of ['click', 'matched'])
    wrapper.addEventListener(`cgi-${type}`, ({ detail }) =>
      log.push(`${type} ${detail.displayId}`),
    );
  for (const element of wrapper.querySelectorAll('cgi-scene, cgi-button'))
    await mouse.click(at(element, 20, 20));
  expect(log).to.deep.equal([
    'click main',
    'matched dock',
    'click dock',
    'click office',
    'click dock',
  ]);
});

it('a handler for a long click on a control is a mistake', async () => {
  await mount(`<cgi-button label="Go">${chain('event-handler event="long-click"')}</cgi-button>`);
  await expectError('bad-value', 'a control sends no "long-click"');
  await mount(
    `<cgi-button label="Go">${when('click', 'check-click length="short"', 'go')}</cgi-button>`,
  );
  await expectError('bad-value', 'does not time its clicks');
});

it('the URL cannot give a display id', async () => {
  const { href } = location;
  afterTest(() => history.replaceState(null, '', href));
  const url = new URL(href);
  url.searchParams.set('display-id', 'cab');
  history.replaceState(null, '', url);
  const page = await mount(scene(pad(when('click', 'check-display displays="cab"', 'matched'))));
  const log = logEvents(page.scene, 'click', 'matched');
  await mouse.click(at(page.scene, 20, 20));
  expect(log).to.deep.equal(['pad click 1']);
});

it('a handler around several displays gets the id of the one that was pressed', async () => {
  const handlers = ['pressed', 'click'].map((event) =>
    when(event, 'check-display displays="cab"', 'matched'),
  );
  const { wrapper, office, cab } = await mount(
    `<div display-id="cab">${handlers.join('')}
      <button id="office" display-id="office">Go</button><button id="cab">Go</button>
    </div>`,
  );
  let matches = 0;
  wrapper.addEventListener('cgi-matched', () => matches++);
  await mouse.click(at(office, 5, 5));
  expect(matches).to.equal(0);
  await mouse.click(at(cab, 5, 5));
  expect(matches).to.equal(3);
});
