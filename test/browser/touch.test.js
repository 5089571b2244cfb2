import { expect } from 'chai';
import { settled, tags } from 'cgi-elements';
import { at, logEvents, mouse, touchScreen } from './operator.js';
import {
  afterTest,
  behavior,
  chain,
  frames,
  manualClock,
  mount,
  scene,
  unique,
  until,
} from './support.js';

const area = (id, attributes = '', content = '') =>
  `<cgi-rect id="${id}" touchable ${attributes} width="60" height="60">${content}</cgi-rect>`;

/** Clicks at points of a scene, and gives the id of what each click was for. */
async function clicked(element, ...points) {
  const log = logEvents(element, 'click');
  for (const [x, y] of points) await mouse.click(at(element, x, y));
  return log.map((entry) => entry.split(' ')[0]).join(' ');
}

describe('a touchable node is hit', () => {
  for (const [markup, inside, outside] of [
    ['cgi-circle x="50" y="50" r="40"', [50, 15], [15, 15]],
    ['cgi-path d="M0 0H100L0 100Z"', [20, 20], [70, 70]],
    ['cgi-arc x="50" y="50" radius="40" stroke-width="10"', [50, 10], [50, 50]],
    [
      'cgi-rect x="9" y="9" width="80" height="80" fill="none" stroke="red" stroke-width="8"',
      [10, 50],
      [50, 50],
    ],
    ['cgi-rect x="100" y="100" width="80" height="10" rotation="45"', [140, 146], [170, 105]],
    ['cgi-rect width="50" height="50" opacity="0"', [20, 20], [60, 20]],
    ['cgi-text y="50" font-size="30" text="Start"', [30, 40], [30, 80]],
    ['cgi-gauge width="100" height="100"', [5, 95], [110, 50]],
  ]) {
    it(`by the true shape of <${markup}>`, async () => {
      const { first } = await mount(scene(`<${markup} id="it" touchable>`));
      expect(await clicked(first, inside, outside)).to.equal('it scene');
    });
  }

  it('through the shapes that it holds, as far as they are clipped', async () => {
    const { first } = await mount(
      scene(`<cgi-node id="it" touchable x="50" y="50" scale="2"><cgi-circle r="20" fill="none" clip>
        <cgi-rect width="50" height="50"></cgi-rect></cgi-circle></cgi-node>`),
    );
    expect(await clicked(first, [60, 60], [100, 100], [40, 40])).to.equal('it scene scene');
  });

  for (const [css, point] of [
    ['zoom: 2', [240, 60]],
    ['transform: scale(0.5); transform-origin: 0 0', [60, 15]],
    ['transform: rotate(90deg)', [170, 120]],
    ['width: 600px; height: 400px', [340, 60]],
    ['padding: 20px 50px; border: 5px solid', [175, 55]],
    ['direction: rtl', [120, 30]],
  ]) {
    it(`under ${css}, with scene and local coordinates`, async () => {
      const { first } = await mount(
        scene(area('it', 'x="100" y="20" scale="0.5"'), `style="${css}"`),
      );
      let detail;
      first.firstChild.addEventListener('cgi-click', (event) => ({ detail } = event));
      await mouse.click(at(first, ...point));
      const { x, y, localX, localY } = detail;
      expect([x, y, localX, localY].map(Math.round)).to.deep.equal([120, 30, 40, 20]);
    });
  }

  it('never while it, or what holds it, is hidden, disabled or of unknown position', async () => {
    const { first } = await mount(
      scene(`${area('under')}${area('a', 'hidden')}${area('b', 'disabled')}
        <cgi-node disabled>${area('c')}</cgi-node><cgi-node hidden>${area('d')}</cgi-node>
        ${area('e', '', chain('value', 'set property="x"'))}`),
    );
    expect(await clicked(first, [30, 30])).to.equal('under');
  });
});

describe('areas are tried', () => {
  it('topmost first, or the other way round', async () => {
    const { first } = await mount(scene(area('low') + area('high')));
    expect(await clicked(first, [30, 30])).to.equal('high');
    first.touchOrder = 'bottom-first';
    expect(await clicked(first, [30, 30])).to.equal('low');
  });

  it('until one takes the touch, and the scene gets what none does', async () => {
    const pass = chain('event-handler event="touch"', 'pass-touch');
    const { first } = await mount(scene(area('low', 'x="40"') + area('high', '', pass)));
    expect(await clicked(first, [50, 30], [10, 30])).to.equal('low scene');
  });
});

describe('a press', () => {
  async function pressed(attributes = '') {
    const page = await mount(
      scene(`<cgi-node id="group">${area('it')}</cgi-node>${area('next', 'x="80"')}`, attributes),
    );
    const log = logEvents(page.first, 'touch', 'pressed', 'click');
    await mouse.down(at(page.first, 30, 30));
    expect(log.splice(0)).to.deep.equal(['it touch down', 'it pressed true']);
    return { ...page, log };
  }

  it('ends in a click, counted while they come quickly', async () => {
    const clock = manualClock();
    const { first, log } = await pressed();
    await mouse.up(at(first, 30, 30));
    expect(log).to.deep.equal(['it touch up', 'it pressed false', 'it click 1']);
    for (const [wait, count] of [
      [400, 2],
      [600, 1],
    ]) {
      clock.advance(wait);
      await mouse.click(at(first, 30, 30));
      expect(log.at(-1)).to.equal(`it click ${count}`);
    }
  });

  it('tunnels to handlers with capture, which can keep it from the node', async () => {
    const guard = chain('event-handler event="click" capture', 'stop-event');
    const { first, it } = await mount(
      scene(
        guard + area('it', '', chain('event-handler event="click"', 'set property="x" value="9"')),
      ),
    );
    await mouse.click(at(first, 30, 30));
    expect(it.x).to.equal(0);
  });

  it('stays with its taker outside it and outside the scene, and is no click there', async () => {
    const { first, log } = await pressed();
    await mouse.move(at(first, 100, 30));
    await mouse.move(at(first, 400, 300));
    await mouse.up(at(first, 400, 300));
    expect(log).to.deep.equal([
      'it touch move',
      'it touch move',
      'it touch up',
      'it pressed false',
    ]);
  });

  it('is lost on leaving, with binding off', async () => {
    const { first, log } = await pressed('touch-binding="none"');
    await mouse.move(at(first, 100, 30));
    await mouse.up(at(first, 100, 30));
    expect(log).to.deep.equal([
      'it touch cancel',
      'it pressed false',
      'next touch move',
      'next touch up',
    ]);
  });

  for (const [cause, change, who = 'it'] of [
    ['hiding', ({ group }) => (group.hidden = true)],
    ['disabling', ({ it }) => (it.disabled = true)],
    ['removal', ({ it }) => it.remove(), 'group'],
    ['the window losing focus', () => dispatchEvent(new Event('blur'))],
    ['the tab being hidden', () => document.dispatchEvent(new Event('visibilitychange'))],
  ]) {
    it(`is released exactly once, with no click, by ${cause}`, async () => {
      const page = await pressed();
      change(page);
      await settled();
      expect(page.log).to.deep.equal([`${who} touch cancel`, `${who} pressed false`]);
      await mouse.up(at(page.first, 30, 30));
      expect(page.log).to.have.length(2);
    });
  }

  it('is not released if its node went before it began', async () => {
    const { first, it } = await mount(scene(`<cgi-node id="group">${area('it')}</cgi-node>`));
    const log = logEvents(first, 'touch', 'pressed');
    it.addEventListener('cgi-touch', () => it.remove());
    await mouse.click(at(first, 30, 30));
    expect(log).to.deep.equal(['it touch down', 'group touch cancel']);
  });

  it('makes no click if its node goes on release', async () => {
    const { first, it, log } = await pressed();
    it.addEventListener('cgi-pressed', () => it.remove());
    await mouse.up(at(first, 30, 30));
    expect(log).to.deep.equal(['it touch up', 'it pressed false']);
  });

  it("does not step an instrument's value that is stale", async () => {
    const clock = manualClock();
    const step = chain(
      'event-handler event="click"',
      'change-value target="#dial" mode="relative" value="1"',
    );
    const { first, dial } = await mount(
      scene(
        `${area('it', '', step)}<cgi-gauge id="dial" x="70" value="1" stale-after="1s"></cgi-gauge>`,
      ),
    );
    await mouse.click(at(first, 30, 30));
    clock.advance(1100);
    await mouse.click(at(first, 30, 30));
    expect(dial.node.reading).to.include({ value: 2, quality: 'stale' });
  });

  it('is released to the tag that it started on', async () => {
    const [one, two] = [unique(), unique()];
    for (const tag of [one, two]) tags.set(tag, 'untouched');
    const jog = chain('event-handler event="pressed"', `change-value id="write" tag="${one}"`);
    const { first, write } = await mount(scene(area('it', '', jog)));
    await mouse.down(at(first, 30, 30));
    write.setAttribute('tag', two);
    await mouse.up(at(first, 30, 30));
    expect([one, two].map((tag) => tags.get(tag).value)).to.deep.equal([false, 'untouched']);
  });

  it('is released when its scene is removed', async () => {
    const { first, log } = await pressed();
    first.remove();
    await settled();
    expect(log.filter((entry) => entry.endsWith('pressed false'))).to.have.length(1);
  });

  it('comes only from the primary button, and ends with that', async () => {
    const { first, log } = await pressed();
    first.addEventListener('contextmenu', (event) => event.preventDefault());
    await mouse.down(at(first, 30, 30), 'right');
    await mouse.up(at(first, 30, 30));
    expect(log).to.include('it pressed false');
    await mouse.up(at(first, 30, 30), 'right');
    log.length = 0;
    await mouse.click(at(first, 30, 30), 'right');
    expect(log).to.be.empty;
  });
});

describe('a mouse', () => {
  it('hovers over one node at a time', async () => {
    const { first } = await mount(scene(area('a') + area('b', 'x="80"')));
    const log = logEvents(first, 'hover');
    for (const x of [10, 20, 100, 400]) await mouse.move(at(first, x, 30));
    expect(log).to.deep.equal(['a hover true', 'a hover false', 'b hover true', 'b hover false']);
  });

  it('drags a node and drops it on another, with no click', async () => {
    const { first, bin, box } = await mount(
      scene(area('bin', 'x="100" label="Bin"') + area('box', 'drag label="Box"')),
    );
    const log = logEvents(
      first,
      'drag-start',
      'drag-enter',
      'drag-leave',
      'drop',
      'drag-end',
      'click',
    );
    let dropped;
    bin.addEventListener('cgi-drop', ({ detail }) => (dropped = detail));
    await mouse.down(at(first, 30, 30));
    await mouse.move(at(first, 32, 30));
    expect(log).to.be.empty;
    await mouse.move(at(first, 130, 40));
    await mouse.up(at(first, 130, 40));
    expect(log.join()).to.equal(
      'box drag-start Box,bin drag-enter Box,bin drag-leave Box,bin drop Box,box drag-end Bin',
    );
    expect([
      dropped.source === box.node,
      Math.round(dropped.dx),
      Math.round(dropped.dy),
    ]).to.deep.equal([true, 100, 10]);
  });
});

describe('queued delivery', () => {
  it('waits for the frame, in order and with moves merged, but a release does not', async () => {
    const { first } = await mount(scene(area('it'), 'touch-delivery="queued"'));
    const clock = manualClock();
    const log = [];
    first.addEventListener('cgi-touch', ({ detail }) =>
      log.push(`${detail.phase} ${Math.round(detail.x)}`),
    );
    await mouse.down(at(first, 10, 30));
    for (const x of [20, 30]) await mouse.move(at(first, x, 30));
    expect(log).to.be.empty;
    clock.advance(16);
    expect(log.splice(0)).to.deep.equal(['down 10', 'move 30']);
    await mouse.move(at(first, 40, 30));
    await mouse.up(at(first, 40, 30));
    expect(log).to.deep.equal(['move 40', 'up 40']);
  });
});

describe('fingers', () => {
  it('work several nodes at once', async () => {
    const { first } = await mount(scene(area('a') + area('b', 'x="100"')));
    const log = logEvents(first, 'pressed', 'click');
    const screen = await touchScreen();
    const [one, two] = [
      { id: 1, ...at(first, 30, 30) },
      { id: 2, ...at(first, 130, 30) },
    ];
    await screen.put(one);
    await screen.put(one, two);
    await screen.lift(one);
    await screen.cancel();
    expect(log).to.deep.equal([
      'a pressed true',
      'b pressed true',
      'a pressed false',
      'a click 1',
      'b pressed false',
    ]);
  });

  it('click a node once, however many are on it', async () => {
    const { first } = await mount(scene(area('a')));
    const log = logEvents(first, 'pressed', 'click');
    const screen = await touchScreen();
    const [one, two] = [
      { id: 1, ...at(first, 10, 30) },
      { id: 2, ...at(first, 50, 30) },
    ];
    await screen.put(one);
    await screen.put(one, two);
    await screen.lift();
    await frames();
    expect(log).to.deep.equal(['a pressed true', 'a pressed false', 'a click 1']);
  });

  it('scroll the page from anywhere but a touchable node', async () => {
    const { first } = await mount(
      `${scene(area('a', 'y="130"', behavior('control-state')))}<p style="height: 3000px">`,
    );
    afterTest(() => scrollTo(0, 0));
    const screen = await touchScreen();
    const swipe = async (x) => {
      await frames();
      await screen.put({ x, y: 180 });
      for (const y of [150, 120, 90, 90]) await screen.move({ x, y });
      await screen.lift();
      await frames();
    };
    const log = logEvents(first, 'click');
    await swipe(30);
    expect(scrollY).to.equal(0);
    await swipe(150);
    await until(() => scrollY > 0);
    expect(log).to.be.empty;
  });
});
