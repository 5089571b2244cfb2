import { expect } from 'chai';
import { interactiveAt, settled } from 'cgi-elements';
import { at, keyboard, logEvents, mouse, touchScreen } from './operator.js';
import { centroid, points, RED } from './pixels.js';
import { cube, deep, extent, FRONT, mountSpace, near, notice, rendererOf } from './space.js';
import { accessible, afterTest, behavior, frames, until } from './support.js';

async function drag(scene, from, to) {
  await mouse.down(at(scene, ...from));
  await mouse.move(at(scene, (from[0] + to[0]) / 2, (from[1] + to[1]) / 2));
  await mouse.move(at(scene, ...to));
  await settled();
  return () => mouse.up(at(scene, ...to));
}

describe('a touch in 3D', () => {
  it('goes to the nearest node, whatever the order of the markup, and on if that passes it', async () => {
    const { scene, front } = await mountSpace(
      cube('id="front" z="3" touchable') + cube('id="back" x="1" touchable'),
    );
    const log = logEvents(scene, 'click');
    for (const x of [110, 130]) await mouse.click(at(scene, x, 100));
    front.innerHTML = behavior('event-handler event="touch"', behavior('pass-touch'));
    await mouse.click(at(scene, 110, 100));
    expect(log.map((line) => line.split(' ')[0])).to.deep.equal(['front', 'back', 'back']);
  });

  it('is kept from what is out of sight, but not by glass', async () => {
    const { scene, wall } = await mountSpace(cube('id="stop" touchable') + cube('id="wall" z="3"'));
    const log = logEvents(scene, 'click');
    for (const changes of [
      {},
      { opacity: 0.5 },
      { opacity: 1, touchable: true, disabled: true },
      { hidden: true },
    ]) {
      Object.assign(wall, changes);
      await mouse.click(at(scene, 100, 100));
    }
    expect(log.map((line) => line.split(' ')[0])).to.deep.equal(['scene', 'stop', 'scene', 'stop']);
  });

  it('goes by the true shape, through perspective and a CSS transform, and says where it is', async () => {
    const { scene, wrapper } = await mountSpace(
      '<cgi-mesh id="ball" shape="sphere" x="2" radius="2" touchable></cgi-mesh>',
      '<cgi-camera x="2" z="10" fov="60"></cgi-camera>',
    );
    Object.assign(wrapper.style, { transformOrigin: '0 0', scale: 2 });
    const clicks = [];
    scene.addEventListener('cgi-click', ({ target, detail }) => clicks.push([target.id, detail]));
    for (const point of [
      [200, 200],
      [260, 260],
    ])
      await mouse.click(at(scene, ...point));
    const [[, { localX, localY, localZ }]] = clicks;
    near([localX, localY, localZ], [0, 0, 2], 0.05);
    expect(clicks.map(([id]) => id)).to.deep.equal(['ball', 'scene']);
  });

  it('goes to an anchored 2D node first', async () => {
    const { scene } = await mountSpace(
      cube('id="box" touchable', '<cgi-rect id="tab" width="15" height="15" touchable></cgi-rect>'),
    );
    const log = logEvents(scene, 'click');
    for (const x of [105, 95]) await mouse.click(at(scene, x, 105));
    expect(log).to.deep.equal(['tab click 1', 'box click 1']);
  });

  it('has a button over its node, for the keyboard', async () => {
    const { scene, box } = await mountSpace(cube('id="box" x="2" touchable label="Valve"'));
    const log = logEvents(scene, 'click');
    box.focus();
    await keyboard.press('Enter');
    const { x, y, width } = scene.shadowRoot.activeElement.getBoundingClientRect();
    near([x - at(scene, 0, 0).x, y - at(scene, 0, 0).y, width], [120, 80, 40]);
    expect([log, (await accessible('button'))[0].name]).to.deep.equal([['box click 1'], 'Valve']);
  });

  it('presses nothing while there is no picture', async () => {
    const { scene } = await mountSpace(cube('id="box" touchable'));
    const log = logEvents(scene, 'pressed');
    const losing = rendererOf(scene).getContext().getExtension('WEBGL_lose_context');
    losing.loseContext();
    await until(() => notice(scene));
    await mouse.click(at(scene, 100, 100));
    losing.restoreContext();
    await until(() => !notice(scene));
    expect(log.filter((line) => line.startsWith('box'))).to.deep.equal([]);
  });
});

describe('an interactor in 3D', () => {
  const mover = (axis) =>
    behavior(
      `interactor property="${axis}" category="relative" take-event="drag-start" move-event="drag" field="d${axis}" release-event="drag-end"`,
    );

  it('picks a node, and drags it over the floor, under the pointer', async () => {
    const puck = `<cgi-mesh id="puck" shape="sphere" radius="0.3" material="flat" color="red" touchable drag>${behavior('interactive properties="x z" category="relative"')}</cgi-mesh>`;
    const { scene, puck: element } = await mountSpace(
      `${mover('x')}${mover('z')}<cgi-node rotation-y="30" scale="2">${puck}</cgi-node>`,
      '<cgi-camera y="8" z="8" look-at="0 0 0" orbit></cgi-camera>',
    );
    expect(interactiveAt(scene.node, 100, 100)).to.equal(element.node);
    const letGo = await drag(scene, [100, 100], [150, 130]);
    const { x, y } = centroid(points(deep(scene), RED));
    near([x, y], [150, 130], 3);
    expect(element.y).to.equal(0);
    await letGo();
    expect([element.x, element.z]).to.deep.equal([0, 0]);
  });
});

describe('a camera with orbit', () => {
  const mountOrbit = () =>
    mountSpace(
      `${cube('id="box" touchable x="3"')}${cube('x="-3" color="blue"')}`,
      FRONT.replace('z=', 'look-at="0 0 0" orbit z='),
    );
  const AT_REST = [140, 80, 180, 120];

  it('is turned by a drag, which clicks nothing, and reset by a double click', async () => {
    const { scene } = await mountOrbit();
    const log = logEvents(scene, 'pressed', 'click');
    await (
      await drag(scene, [160, 100], [60, 100])
    )();
    near(extent(scene, RED), [80, 80, 120, 120]);
    expect(log).to.deep.equal(['box pressed true', 'box pressed false']);
    await mouse.doubleClick(at(scene, 20, 20));
    await settled();
    near(extent(scene, RED), AT_REST);
  });

  it('is turned, moved, zoomed and reset by keys', async () => {
    const { scene } = await mountOrbit();
    const after = async (...keys) => {
      for (const key of keys) await keyboard.press(...[key].flat());
      await settled();
      return extent(scene, RED);
    };
    near(await after('Tab', '+'), [148, 76, 196, 124]);
    expect((await accessible('application'))[0].name).to.include('Arrow keys');
    near(await after('Home', ['Shift', 'ArrowUp']), [140, 69, 180, 109]);
    near(await after('Home', ...Array(18).fill('ArrowRight')), [20, 80, 60, 120]);
    near(await after('Home'), AT_REST);
  });

  it('takes the wheel only once it has been chosen', async () => {
    const { scene } = await mountOrbit();
    const wheel = async () => {
      const heard = new Promise((resolve) => addEventListener('wheel', resolve, { once: true }));
      await mouse.wheel(at(scene, 20, 20), 200);
      const { defaultPrevented } = await heard;
      await settled();
      return [defaultPrevented, extent(scene, RED)[2] < 170];
    };
    expect(await wheel()).to.deep.equal([false, false]);
    await mouse.click(at(scene, 20, 20));
    expect(await wheel()).to.deep.equal([true, true]);
  });

  it('is zoomed by a pinch, and lets a swipe scroll the page', async () => {
    const fingers = await touchScreen();
    const { scene, wrapper } = await mountOrbit();
    wrapper.style.height = '3000px';
    afterTest(() => scrollTo(0, 0));
    await frames();
    const two = (gap) => [-gap, gap].map((x, id) => ({ ...at(scene, 100 + x, 160), id }));
    await fingers.put(...two(80));
    for (const gap of [60, 40]) await fingers.move(...two(gap));
    await fingers.lift();
    await frames();
    await settled();
    const [left, , right] = extent(scene, RED);
    expect(right - left).to.be.closeTo(20, 2);
    await fingers.put(at(scene, 100, 190));
    for (const y of [160, 120, 80]) await fingers.move({ x: 100, y });
    await fingers.cancel();
    await until(() => scrollY > 0);
  });
});
