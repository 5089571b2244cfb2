import { expect } from 'chai';
import { settled, tags } from 'cgi-elements';
import { at, keyboard, logEvents, mouse } from './operator.js';
import { BLUE, bounds, LIME, points, QUALITY, RED } from './pixels.js';
import { colorAt, cube, extent, FRONT, inMemory, mountSpace, near } from './space.js';
import { accessible, behavior, expectError, unique } from './support.js';

/** Each view has 10 px to a unit. The origin is at 50, 50 from the front, and at 150, 50 from above. */
const SPLIT = `
  <cgi-camera id="front" viewport="0 0 100 100" projection="orthographic" size="10" z="10" orbit label="Front"></cgi-camera>
  <cgi-camera id="plan" viewport="100 0 100 100" projection="orthographic" size="10" y="10" rotation-x="-90" orbit label="Plan"></cgi-camera>`;
const INSET =
  '<cgi-camera id="inset" viewport="80 80 120 120" x="50" z="10" look-at="50 0 0"></cgi-camera>';

const is = (scene, x, y, color) => `${colorAt(scene, x, y)}` === `${[...color, 255]}`;

describe('several cameras', () => {
  it('show one scene, and each is picked and dragged through its own camera', async () => {
    const { scene, box } = await mountSpace(
      cube(
        'id="box" z="3" touchable drag',
        behavior('interactive properties="x z" category="relative"') +
          behavior(
            'interactor property="position" category="relative" take-event="drag-start" move-event="drag"',
          ),
      ),
      SPLIT,
    );
    expect([is(scene, 50, 50, RED), is(scene, 150, 80, RED)]).to.deep.equal([true, true]);
    const log = logEvents(scene, 'click');
    for (const point of [
      [50, 50],
      [150, 80],
      [150, 50],
      [50, 150],
    ])
      await mouse.click(at(scene, ...point));
    expect(log.map((line) => line.split(' ')[0])).to.deep.equal(['box', 'box', 'scene', 'scene']);
    await mouse.down(at(scene, 150, 80));
    await mouse.move(at(scene, 170, 40));
    await mouse.up(at(scene, 170, 40));
    await settled();
    near([box.x, box.y, box.z], [2, 0, -1], 0.01);
    expect([is(scene, 70, 50, RED), is(scene, 170, 40, RED)]).to.deep.equal([true, true]);
  });

  it('orbit one at a time, by pointer and by keys', async () => {
    const { scene } = await mountSpace(cube('x="3"'), SPLIT);
    const seen = () => [is(scene, 80, 50, RED), is(scene, 180, 50, RED)];
    await mouse.down(at(scene, 110, 90));
    await mouse.move(at(scene, 160, 90));
    await mouse.up(at(scene, 160, 90));
    await settled();
    expect(seen()).to.deep.equal([true, false]);
    await keyboard.press('Home');
    await settled();
    expect(seen()).to.deep.equal([true, true]);
    const names = (await accessible('application')).map(({ name }) => name.split('.')[0]);
    expect(names).to.deep.equal(['Front', 'Plan']);
  });

  it('mark a stale node in each view', async () => {
    const tag = unique();
    tags.set(tag, 0, { quality: 'stale' });
    const { scene } = await mountSpace(cube('', behavior(`bind tag="${tag}" property="x"`)), SPLIT);
    const sides = new Set(points(scene, QUALITY).map(({ x }) => x > 100));
    expect(sides.size).to.equal(2);
  });

  it('anchor a node in the first view that shows its parent, and a caption to its view', async () => {
    const flag = (color) => `<cgi-rect width="6" height="6" fill="${color}"></cgi-rect>`;
    const { scene, box } = await mountSpace(
      cube('id="box"', flag('lime')),
      SPLIT.replace('label="Plan">', `$&${flag('blue')}`),
    );
    near(bounds(scene, LIME), [50, 50, 56, 56]);
    near(bounds(scene, BLUE), [100, 0, 106, 6]);
    box.y = 8;
    await settled();
    near(bounds(scene, LIME), [150, 50, 156, 56]);
  });

  it('let an inset cover the main view, with its touches, anchors and badges', async () => {
    const tag = unique();
    tags.set(tag, 0, { quality: 'stale' });
    const content = `${behavior(`bind tag="${tag}" property="x"`)}<cgi-rect width="6" height="6" fill="lime"></cgi-rect>`;
    const { scene, inset } = await mountSpace(
      cube('id="box" y="0.5" touchable', content),
      FRONT + INSET,
    );
    near(extent(scene, RED), [80, 70, 120, 80]);
    expect(bounds(scene, LIME)).to.equal(undefined);
    expect(points(scene, QUALITY).length).to.be.above(0);
    expect(points(scene, QUALITY).some(({ x, y }) => x > 81 && y > 81)).to.equal(false);
    const log = logEvents(scene, 'click');
    for (const y of [75, 100]) await mouse.click(at(scene, 100, y));
    expect(log.map((line) => line.split(' ')[0])).to.deep.equal(['box', 'scene']);
    inset.hidden = true;
    await settled();
    near(extent(scene, RED), [80, 70, 120, 110]);
  });
});

describe('a named material', () => {
  const painted = (x, name) => `<cgi-mesh x="${x}" material="${name}"></cgi-mesh>`;
  const flat = (attributes, content = '') =>
    `<cgi-material finish="flat" ${attributes}>${content}</cgi-material>`;

  it('is shared, changes all its meshes, and gives way to a nearer one and to a colour', async () => {
    const { scene, paint } = await mountSpace(
      painted(-3, 'Paint') +
        painted(-1, 'paint') +
        `<cgi-node>${painted(1, 'paint')}${flat('name="paint" color="lime"')}</cgi-node>` +
        '<cgi-mesh x="3" material="paint" color="lime"></cgi-mesh>' +
        flat('id="paint" name="paint" color="red"'),
    );
    near(extent(scene, RED), [30, 90, 90, 110]);
    near(extent(scene, LIME), [110, 90, 170, 110]);
    paint.color = 'blue';
    await settled();
    near(extent(scene, BLUE), [30, 90, 90, 110]);
  });

  it('has a picture, and is chosen by a chain', async () => {
    const picture = new OffscreenCanvas(1, 1).getContext('2d');
    picture.fillStyle = 'lime';
    picture.fillRect(0, 0, 1, 1);
    const tag = unique();
    tags.set(tag, 'plain');
    const { scene } = await mountSpace(
      flat('name="plain" color="red"') +
        flat(`name="printed" ${inMemory(picture.canvas).replace('src', 'texture')}`) +
        `<cgi-mesh>${behavior(`bind tag="${tag}" property="material"`)}</cgi-mesh>`,
    );
    near(extent(scene, RED), [90, 90, 110, 110]);
    tags.set(tag, 'printed');
    await settled();
    near(extent(scene, LIME), [90, 90, 110, 110]);
  });

  it('marks its meshes while its colour is stale', async () => {
    const tag = unique();
    tags.set(tag, 'red');
    const { scene } = await mountSpace(
      painted(-3, 'lamp') +
        painted(3, 'lamp') +
        flat('name="lamp"', behavior(`bind tag="${tag}" property="color"`)),
    );
    expect(points(scene, QUALITY)).to.have.length(0);
    tags.set(tag, 'red', { quality: 'stale' });
    await settled();
    expect(new Set(points(scene, QUALITY).map(({ x }) => x > 100)).size).to.equal(2);
  });

  it('is missed when it goes, and found when it comes', async () => {
    const { scene, steel } = await mountSpace(
      painted(0, 'steel') + flat('id="steel" name="steel" color="red"'),
    );
    steel.remove();
    await expectError('bad-value', '"steel"', '<cgi-material>');
    expect(extent(scene, RED)).to.equal(undefined);
    scene.append(steel);
    await settled();
    near(extent(scene, RED), [90, 90, 110, 110]);
    expect(points(scene, QUALITY)).to.have.length(0);
  });
});
