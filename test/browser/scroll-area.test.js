import { expect } from 'chai';
import { settled } from 'cgi-elements';
import { at, keyboard, logEvents, mouse, touchScreen } from './operator.js';
import { BLUE, bounds, points, QUALITY, RED } from './pixels.js';
import { behavior, chain, manualClock, mount, scene, until } from './support.js';

const row = (index, content = '') =>
  `<cgi-rect id="row${index}" y="${index * 50}" width="90" height="50" fill="${index ? 'red' : 'blue'}" touchable label="${index}">${content}</cgi-rect>`;
const area = (content, attributes = '') =>
  scene(
    `<cgi-scroll-area id="area" x="20" y="20" width="100" height="100" label="Rows" ${attributes}>${content}</cgi-scroll-area>`,
  );
const rows = (first = '') => row(0, first) + [1, 2, 3, 4, 5].map((index) => row(index)).join('');
const JOG = behavior('event-handler event="pressed"');

describe('a scroll area', () => {
  it('clips what it draws, and what is hit', async () => {
    const page = await mount(area(rows(), 'scroll-y="30"'));
    expect(bounds(page.scene, BLUE)).to.deep.equal([20, 20, 110, 40]);
    expect(bounds(page.scene, RED)).to.deep.equal([20, 40, 110, 120]);
    const log = logEvents(page.scene, 'click');
    for (const y of [10, 50, 150]) await mouse.click(at(page.scene, 50, y));
    expect(log.map((entry) => entry.split(' ')[0])).to.deep.equal(['scene', 'row1', 'scene']);
  });

  it('does not take a busy page for a resting pointer', async () => {
    const clock = manualClock();
    const page = await mount(area(rows(JOG)));
    const log = logEvents(page.scene, 'pressed');
    await mouse.down(at(page.scene, 50, 60));
    const now = clock.now.bind(clock);
    clock.now = () => now() + 200;
    clock.advance(250);
    await mouse.move(at(page.scene, 50, 25));
    await mouse.up(at(page.scene, 50, 25));
    expect(log).to.deep.equal([]);
    expect(page.area.scrollY).to.equal(35);
  });

  it('follows a drag, tells of each turn, and presses nothing', async () => {
    manualClock();
    const page = await mount(area(rows(JOG)));
    const log = logEvents(
      page.scene,
      'pressed',
      'touch',
      'click',
      'long-click',
      'scroll-direction',
    );
    await mouse.move(at(page.scene, 50, 65));
    log.length = 0;
    await mouse.down(at(page.scene, 50, 65));
    for (const y of [45, 25, 35]) await mouse.move(at(page.scene, 50, y));
    await mouse.up(at(page.scene, 50, 35));
    expect(log).to.deep.equal(['area scroll-direction down', 'area scroll-direction up']);
    expect(page.area.scrollY).to.be.closeTo(30, 0.01);
  });

  it('leaves a pointer that has rested on a jog to that jog', async () => {
    const clock = manualClock();
    const page = await mount(area(rows(JOG)));
    const log = logEvents(page.scene, 'pressed');
    await mouse.down(at(page.scene, 50, 65));
    clock.advance(300);
    await mouse.move(at(page.scene, 50, 30));
    await mouse.up(at(page.scene, 50, 30));
    expect([log.join(), page.area.scrollY]).to.deep.equal([
      'row0 pressed true,row0 pressed false',
      0,
    ]);
  });

  it('glides on after a swipe, and a finger that stops it clicks nothing', async () => {
    const clock = manualClock();
    const page = await mount(area(rows()));
    const [fingers, log] = [await touchScreen(), logEvents(page.scene, 'click')];
    await fingers.put(at(page.scene, 50, 110));
    for (const y of [90, 70]) {
      clock.advance(40);
      await fingers.move(at(page.scene, 50, y));
      await until(() => page.area.scrollY > 109 - y);
    }
    await fingers.lift();
    clock.advance(100);
    await fingers.put(at(page.scene, 50, 50));
    await fingers.lift();
    const stoppedAt = page.area.scrollY;
    clock.advance(500);
    expect(stoppedAt).to.be.above(50);
    expect([page.area.scrollY, log]).to.deep.equal([stoppedAt, []]);
  });

  it('scrolls by wheel and keys, no further than its content, and follows the focus', async () => {
    const page = await mount(area(rows()));
    await mouse.wheel(at(page.scene, 50, 50), 30);
    await until(() => page.area.scrollY > 0);
    page.area.focus();
    const positions = [];
    for (const key of ['End', 'ArrowUp', 'PageUp', 'Tab']) {
      await keyboard.press(key);
      positions.push(page.area.scrollY);
    }
    page.row3.focus();
    expect([...positions, page.area.scrollY]).to.deep.equal([200, 160, 70, 0, 100]);
  });

  it('follows content that shrinks', async () => {
    const page = await mount(area(rows(), 'scroll-y="200"'));
    for (const index of [2, 3, 4, 5]) page[`row${index}`].remove();
    await settled();
    expect(bounds(page.scene, BLUE)).to.deep.equal([20, 20, 110, 70]);
  });

  it('clips HTML controls and badges', async () => {
    const doubtful = chain('value value="0" quality="uncertain"', 'set property="x"');
    const page = await mount(
      area(`${row(3, doubtful)}<cgi-button id="button" y="80" label="Go"></cgi-button>`),
    );
    const idAt = (y) => document.elementFromPoint(...Object.values(at(page.scene, 40, y))).id;
    expect([idAt(110), idAt(130)]).to.deep.equal(['button', 'scene']);
    expect(points(page.scene, QUALITY).length).to.equal(0);
    page.area.scrollY = 100;
    await settled();
    expect([idAt(10), idAt(30)]).to.deep.equal(['scene', 'button']);
    expect(points(page.scene, QUALITY).length).to.be.above(0);
  });
});
