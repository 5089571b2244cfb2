import { expect } from 'chai';
import { settled, tags } from 'cgi-elements';
import 'cgi-elements/physics';
import { arm } from './gltf.js';
import { at, logEvents, mouse } from './operator.js';
import { LIME, points, QUALITY } from './pixels.js';
import { cube, extent, inMemory, mountSpace, near, space } from './space.js';
import { behavior, expectError, manualClock, mount, unique, until } from './support.js';

const body = (attributes = '', ...content) => behavior(`body ${attributes}`, ...content);
const floor = (attributes = '', more = '') =>
  `<cgi-mesh id="floor" label="Floor" y="-3.5" width="40" depth="9" material="flat">${body(`${attributes} motion="fixed"`)}${more}</cgi-mesh>`;

/** Gives the named elements, and a function that lets seconds pass. */
async function world(content) {
  const clock = manualClock();
  const named = await mountSpace(content);
  const { node } = named.scene.querySelector('[type=body]').parentElement;
  await until(() => (clock.advance(17), node.representation('physics').body));
  const pass = async (seconds) => {
    await settled();
    clock.advance(1000 * seconds);
    await settled();
  };
  return { ...named, clock, pass };
}

describe('physics', () => {
  it('drops a node with its children, tells of the collision once, and then sleeps', async () => {
    const { scene, box, clock, pass } = await world(
      cube('id="box" y="3"', body() + cube('x="3" color="lime"')) + floor(),
    );
    const log = logEvents(scene, 'collision');
    await pass(0.5);
    expect(box.y).to.be.closeTo(3 - (9.81 * 0.5 ** 2) / 2, 0.25);
    await pass(6);
    near(extent(scene, LIME), [140, 120, 180, 160]);
    expect(log.toSorted()).to.deep.equal(['box collision true', 'floor collision true']);
    expect(clock.pending).to.equal(0);
    expect(['three', 'physics'].every((name) => box.node.representation(name))).to.equal(true);
  });

  it('moves the body of a node that a behavior moves, and wakes for that', async () => {
    const lift = behavior('event-handler event="lift"', behavior('set property="y" value="4"'));
    const { scene, box, clock, pass } = await world(
      cube('id="box" y="-2"', body() + lift) + floor(),
    );
    await pass(5);
    const log = logEvents(scene, 'collision');
    box.dispatch('lift');
    await pass(0.2);
    expect(box.node.representation('physics').body.translation().y).to.be.within(3.6, 4);
    await pass(6);
    expect([Math.round(box.y), clock.pending]).to.deep.equal([-2, 0]);
    expect(log.filter((line) => line.startsWith('box'))).to.deep.equal([
      'box collision false',
      'box collision true',
    ]);
  });

  it('lets a kinematic body push gently, though its parent moves in steps', async () => {
    const name = unique();
    tags.declare(name, { staleAfter: Infinity });
    tags.set(name, -4);
    const { box, clock, pass } = await world(
      `${cube('id="box" y="-2"', body())}${floor()}<cgi-node y="-1.9">${behavior(`bind tag="${name}" property="x"`)}${cube('', body('motion="kinematic"'))}</cgi-node>`,
    );
    for (let x = -4; x < 1.1; x += 0.2) {
      tags.set(name, x);
      clock.advance(200);
    }
    await pass(6);
    expect(box.x).to.be.within(2.9, 4);
    expect(clock.pending).to.equal(0);
  });

  it('works inside a parent that is moved, turned and scaled', async () => {
    const { scene, box, pass } = await world(
      `<cgi-node x="2" rotation="90" scale="0.5">${cube('id="box" color="lime"', body())}</cgi-node>${floor()}`,
    );
    await pass(5);
    near(extent(scene, LIME), [130, 140, 150, 160]);
    near([box.x, box.y, box.rotation], [-5, 0, 0], 0.1);
  });

  it('carries on a belt while its speed is good, past a sensor', async () => {
    const name = unique();
    tags.set(name, 1);
    const belt = `<cgi-mesh y="-3.5" width="40" depth="9">${behavior('body id="belt" motion="fixed"')}${behavior(`bind tag="${name}" target="#belt" property="belt-speed"`)}</cgi-mesh>`;
    const eye = `<cgi-node id="eye" x="2" y="-2.7">${body('motion="fixed" sensor', behavior('collider width="0.1"'))}</cgi-node>`;
    const { scene, box, clock, pass } = await world(cube('id="box" y="-2"', body()) + belt + eye);
    const log = logEvents(scene, 'collision');
    await pass(4);
    expect(box.x).to.be.closeTo(4, 0.2);
    expect(log.filter((line) => line.startsWith('eye'))).to.deep.equal([
      'eye collision true',
      'eye collision false',
    ]);
    tags.set(name, 1, { quality: 'uncertain' });
    await pass(5);
    expect([box.x < 4.3, clock.pending]).to.deep.equal([true, 0]);
    expect(points(scene, QUALITY)).not.to.be.empty;
  });

  it('rests once a belt has pressed its load against a stop, and goes on without that', async () => {
    const { box, stop, clock, pass } = await world(
      cube('id="box" y="-2"', body()) +
        floor('belt-speed="1"') +
        cube('id="stop" x="3" y="-2"', body('motion="fixed"')),
    );
    await pass(5);
    near([box.x, clock.pending], [1, 0], 0.05);
    stop.remove();
    await pass(2);
    expect(box.x).to.be.above(2.5);
  });

  it('leaves alone what has been scaled to nothing', async () => {
    const { box, group, pass } = await world(
      `<cgi-node id="group" scale="0">${cube('id="box"', body())}</cgi-node>${floor()}`,
    );
    await pass(1);
    expect(box.y).to.equal(0);
    group.scale = 1;
    await pass(2);
    expect(box.y).to.be.closeTo(-2, 0.05);
  });

  it('weighs, and has the shapes of its colliders', async () => {
    const shapes =
      behavior('collider shape="sphere" y="-1" radius="1"') +
      behavior('collider width="0.1" y="-1"');
    const { box, pass } = await world(cube('id="box"', body('mass="12"', shapes)) + floor());
    await pass(1.5);
    expect(box.y).to.be.closeTo(-1, 0.05);
    expect(box.node.representation('physics').body.mass()).to.be.closeTo(12, 0.01);
  });

  it('loses the shape of a collider that is removed, or goes to another body', async () => {
    const leg = (id, y) => behavior(`collider id="${id}" y="${y}"`);
    const { box, other, long, short, pass } = await world(
      cube('id="box" y="1"', body('', leg('long', -3), leg('short', -2), behavior('collider'))) +
        cube('id="other" x="4" y="-2"', body()) +
        floor(),
    );
    await pass(5);
    expect(box.y).to.be.closeTo(0.5, 0.05);
    long.remove();
    await pass(5);
    expect(box.y).to.be.closeTo(-0.5, 0.05);
    other.y = 0;
    other.firstChild.append(short);
    await pass(5);
    near([box.y, other.y], [-2.5, -0.5], 0.05);
  });

  it('lets fall what has lost its floor, and gives up on it far below', async () => {
    const {
      scene,
      box,
      floor: ground,
      clock,
      pass,
    } = await world(cube('id="box" y="-2"', body()) + floor());
    await pass(5);
    const log = logEvents(scene, 'collision', 'fallen');
    ground.remove();
    await pass(6);
    box.firstChild.setAttribute('mass', 2);
    await pass(6);
    expect([log, clock.pending]).to.deep.equal([['box collision false', 'box fallen'], 0]);
  });

  it('leaves a dragged body where it is let go, to fall from there', async () => {
    const mover = (axis) =>
      behavior(
        `interactor property="${axis}" category="relative" take-event="drag-start" move-event="drag" field="d${axis}" release-event="drag-end"`,
      );
    const handles =
      behavior('interactive properties="x y" category="relative"') + mover('x') + mover('y');
    const { scene, box, clock, pass } = await world(
      cube('id="box" y="-2" touchable drag', body() + handles) + floor(),
    );
    await mouse.down(at(scene, 100, 140));
    for (const x of [120, 160]) await mouse.move(at(scene, x, 60));
    clock.advance(200);
    expect(box.y).to.be.closeTo(2, 0.05);
    await mouse.up(at(scene, 160, 60));
    await pass(6);
    near([box.x, box.y], [3, -2], 0.1);
  });

  it('does no work out of view, nor for a belt with nothing on it', async () => {
    const { scene, box, clock, pass } = await world(
      cube('id="box" y="-2"', body()) + floor('belt-speed="1"'),
    );
    scene.hidden = true;
    await until(() => !scene.node.scene.motion);
    await pass(2);
    expect([box.x < 0.2, clock.pending]).to.deep.equal([true, 0]);
    scene.hidden = false;
    await settled();
    await pass(1);
    expect(box.x).to.be.above(0.7);
    box.remove();
    await pass(2);
    expect(clock.pending).to.equal(0);
  });

  it('stands still while a body has no place, and keeps its speed through a change of quality', async () => {
    const [height, paint] = [unique(), unique()];
    tags.set(height, -3.5);
    tags.set(paint, 'red');
    const { box, pass } = await world(
      cube('id="box" y="20"', body() + behavior(`bind tag="${paint}" property="color"`)) +
        floor('', behavior(`bind tag="${height}" property="y"`)),
    );
    await pass(0.5);
    tags.set(paint, 'red', { quality: 'uncertain' });
    tags.set(height, NaN);
    await pass(3);
    tags.set(height, -3.5);
    await pass(0.5);
    expect(box.y).to.be.closeTo(20 - 9.81 / 2, 0.5);
  });

  it('takes the body of a part along with the joint that its file hangs it on', async () => {
    const { upper, fore, pass } = await world(
      `<cgi-model ${inMemory(arm())}><cgi-part id="upper" index="0"></cgi-part><cgi-part id="fore" index="1">${body('motion="kinematic"', behavior('collider'))}</cgi-part></cgi-model>`,
    );
    upper.rotation = 90;
    await pass(1);
    const { x, y } = fore.node.representation('physics').body.translation();
    near([x, y], [-2, 0], 0.01);
  });

  it('goes with its node to another scene', async () => {
    const { box, pass } = await world(cube('id="box" y="-2"', body()) + floor());
    const { first: other } = await mount(space(floor().replace('-3.5', '-5.5')));
    other.append(box);
    await pass(0.1);
    await pass(5);
    expect(box.y).to.be.closeTo(-4, 0.05);
  });

  for (const [markup, words] of [
    [`<cgi-scene><cgi-node>${body()}</cgi-node></cgi-scene>`, 'mode="3d"'],
    [space(cube('', body('motion="fixed"') + body())), 'a body already'],
  ]) {
    it(`says ${words}`, async () => {
      await mount(markup);
      await expectError('bad-value', words);
    });
  }

  it('asks for a collider where a node has no shape', async () => {
    await world(`<cgi-node>${body('motion="fixed"')}</cgi-node>`);
    await expectError('missing-attribute', '"collider"');
  });
});
