import { expect } from 'chai';
import {
  defineRepresentation,
  memoryResources,
  nodeElement,
  SceneNode,
  settled,
  tags,
} from 'cgi-elements';
import { Mesh, MeshBasicMaterial, PlaneGeometry } from 'three';
import {
  BLUE,
  bounds,
  canvasOf,
  centroid,
  difference,
  LIME,
  picture,
  points,
  QUALITY,
  RED,
} from './pixels.js';
import {
  colorAt,
  cube,
  deep,
  extent,
  FRONT,
  mountSpace,
  near,
  notice,
  rendererOf,
  space,
} from './space.js';
import {
  accessible,
  behavior,
  chain,
  countCalls,
  expectError,
  frames,
  insert,
  manualClock,
  mount,
  unique,
  until,
} from './support.js';

const bind = (tag, property) => behavior(`bind tag="${tag}" property="${property}"`);

describe('a 3D scene', () => {
  it('has y up, and turns counter-clockwise', async () => {
    const { scene, arm } = await mountSpace(`<cgi-node id="arm" x="1">${cube('x="2"')}</cgi-node>`);
    near(extent(scene), [140, 80, 180, 120]);
    arm.rotation = 90;
    await settled();
    near(extent(scene), [100, 40, 140, 80]);
    Object.assign(arm, { orientation: [0, 1, 0, 0], scale: 0.5 });
    await settled();
    near(extent(scene), [90, 90, 110, 110]);
  });

  for (const [attributes, width, height, share] of [
    ['shape="box" width="4" height="2"', 80, 40, 1],
    ['shape="sphere" radius="2"', 80, 80, Math.PI / 4],
    ['shape="cylinder" radius="1" height="4"', 40, 80, 1],
    ['shape="cone" radius="2" height="3"', 80, 60, 0.5],
    ['shape="capsule" radius="1" height="4"', 40, 80, 0.5 + Math.PI / 8],
    ['shape="plane" width="3" height="1" rotation-y="180"', 60, 20, 1],
    ['shape="torus" radius="2" depth="1"', 100, 100, (4 * Math.PI) / 25],
  ]) {
    it(`draws ${attributes}`, async () => {
      const { scene } = await mountSpace(`<cgi-mesh ${attributes}></cgi-mesh>`);
      near(extent(scene), [100 - width / 2, 100 - height / 2, 100 + width / 2, 100 + height / 2]);
      expect(points(deep(scene)).length / (width * height)).to.be.closeTo(share, 0.03);
    });
  }

  for (const size of [0.002, 1, 5000]) {
    it(`frames and lights content of size ${size} by itself`, async () => {
      const sizes = `width="${size}" height="${size}" depth="${size}"`;
      const { scene } = await mountSpace(
        `<cgi-mesh x="${9 * size}" ${sizes} color="white"></cgi-mesh>`,
        '',
      );
      const [left, top, right, bottom] = extent(scene);
      expect(Math.min(left, top, 200 - right, 200 - bottom)).to.be.within(8, 25);
      const faces = [
        colorAt(scene, 100, 48),
        colorAt(scene, 80, 115),
        colorAt(scene, 145, 110),
      ].map(([red]) => red);
      expect(Math.min(...faces)).to.be.above(120);
      expect(new Set(faces.map((red) => red >> 3)).size).to.equal(3);
    });
  }

  it('keeps its frame while a node moves, so that the move shows', async () => {
    const { scene, box } = await mountSpace(cube('id="box"'), '');
    const before = centroid(points(deep(scene)));
    box.x = 0.5;
    await settled();
    expect(centroid(points(deep(scene))).x).to.be.above(before.x + 15);
  });

  it('frames each screen by itself, without what is hidden', async () => {
    const { scene, far } = await mountSpace(
      `<cgi-view name="near">${cube()}${cube('x="50" hidden')}</cgi-view><cgi-view id="far" name="far">${cube('x="20"')}</cgi-view>`,
      '',
    );
    const before = extent(scene);
    expect(before[2] - before[0]).to.be.above(140);
    far.open({ effect: 'slide' });
    await settled();
    near(extent(scene), before);
  });

  it('is seen through its first camera that is not hidden, which can ride on a node', async () => {
    const { scene, camera, cart } = await mountSpace(
      `<cgi-node id="cart" x="10"><cgi-camera look-at="-10 0 0" fov="90"></cgi-camera></cgi-node>${cube()}`,
    );
    near(extent(scene), [80, 80, 120, 120]);
    camera.hidden = true;
    await settled();
    near(extent(scene), [89, 89, 111, 111]);
    cart.x = 3;
    await settled();
    near(extent(scene), [50, 50, 150, 150]);
  });

  it('fits its view box into any size, and is sharp there', async () => {
    const { scene } = await mountSpace(cube('x="6"'));
    Object.assign(scene.style, { width: '600px', height: '400px' });
    await settled();
    expect(canvasOf(deep(scene))).to.include({ width: 600, height: 400 });
    near(extent(scene), [500, 160, 580, 240]);
  });

  it('uses only its own lights, once it has any', async () => {
    const { scene, light } = await mountSpace(
      '<cgi-light id="light" z="5" color="lime"></cgi-light><cgi-mesh color="white"></cgi-mesh>',
    );
    const green = async (changes) => {
      Object.assign(light, changes);
      await settled();
      const [red, value] = colorAt(scene, 100, 100);
      return value - red;
    };
    for (const type of ['directional', 'ambient', 'point', 'spot'])
      expect(await green({ type })).to.be.above(235);
    expect(await green({ type: 'directional', z: -5 })).to.equal(0);
    expect(await green({ type: 'sky' })).to.be.above(150);
  });

  it('aims a spot at its look-at, when that comes late, changes or goes', async () => {
    const { scene, light, rig } = await mountSpace(
      `<cgi-node id="rig"><cgi-light id="light" type="spot" z="9" angle="15" color="lime" intensity="2"></cgi-light></cgi-node>
      <cgi-mesh shape="plane" width="10" height="10" color="white"></cgi-mesh>`,
    );
    const lit = async () => {
      await settled();
      return Object.values(centroid(points(deep(scene), LIME)));
    };
    near(await lit(), [100, 100]);
    light.setAttribute('look-at', '2 0 0');
    near(await lit(), [140, 100]);
    light.lookAt = [0, 2, 0];
    near(await lit(), [100, 60]);
    rig.x = -2;
    near(await lit(), [60, 60]);
    light.removeAttribute('look-at');
    near(await lit(), [60, 100]);
  });

  it('casts shadows when asked to', async () => {
    const { scene, light } = await mountSpace(
      '<cgi-light id="light" x="-5" z="5"></cgi-light><cgi-mesh shape="plane" width="9" height="9" color="white"></cgi-mesh><cgi-mesh z="2"></cgi-mesh>',
    );
    expect(colorAt(scene, 140, 100)[0]).to.be.above(180);
    light.shadow = true;
    await settled();
    expect([colorAt(scene, 140, 100)[0] < 30, colorAt(scene, 60, 100)[0] > 180]).to.deep.equal([
      true,
      true,
    ]);
  });

  it('takes any CSS colour, and follows the theme', async () => {
    const { scene, wrapper } = await mountSpace(
      cube('color="var(--paint, color-mix(in oklab, lime, lime))"'),
    );
    expect(colorAt(scene, 100, 100)).to.deep.equal([...LIME, 255]);
    wrapper.style.setProperty('--paint', 'blue');
    await until(() => extent(scene, BLUE));
  });

  it('hands down hidden, opacity and blink', async () => {
    const clock = manualClock();
    const { scene, group } = await mountSpace(
      `<cgi-node id="group" opacity="0.5">${cube('opacity="0.5"')}</cgi-node>`,
    );
    expect(colorAt(scene, 100, 100)[3]).to.be.closeTo(64, 2);
    Object.assign(group, { opacity: 1, blink: true });
    const seen = new Set();
    for (let beat = 0; beat < 3; beat++) {
      clock.advance(500);
      await settled();
      seen.add(colorAt(scene, 100, 100)[3] > 100);
    }
    expect(seen.size).to.equal(2);
    group.hidden = true;
    await settled();
    expect(colorAt(scene, 100, 100)[3]).to.equal(0);
  });

  it('is like a fresh page after its mode has changed and come back', async () => {
    const { scene } = await mountSpace(
      `<cgi-node x="2"><cgi-rect width="9" height="9" fill="lime"></cgi-rect></cgi-node>`,
      FRONT.replace('id', 'data-id'),
    );
    scene.querySelector('cgi-camera').remove();
    scene.mode = '2d';
    await settled();
    expect([deep(scene).shadowRoot, bounds(scene)]).to.deep.equal([null, [2, 0, 11, 9]]);
    scene.mode = '3D';
    scene.insertAdjacentHTML('beforeend', FRONT + cube());
    await settled();
    near(bounds(scene), [140, 100, 149, 109]);
    near(extent(scene), [80, 80, 120, 120]);
  });

  it('shows what changed in a group while it was out of the scene for a moment', async () => {
    const { scene, group } = await mountSpace(`<cgi-node id="group">${cube()}</cgi-node>`);
    group.remove();
    expect(group.node.live).to.equal(false);
    group.x = 3;
    scene.append(group);
    expect(group.node.live).to.equal(true);
    await settled();
    near(extent(scene), [140, 80, 180, 120]);
  });

  it("draws a user's own kind of node", async () => {
    const kind = unique('tile');
    class Tile extends SceneNode.with({
      kind,
      properties: { paint: { type: 'color', default: 'lime' } },
    }) {}
    let disposed = 0;
    defineRepresentation('three', Tile, (node) => {
      const object = new Mesh(new PlaneGeometry(), new MeshBasicMaterial());
      const dispose = () => [disposed++, object.geometry.dispose()];
      return {
        object,
        draw: (look) => (object.material.color = look.color(node.props.paint)),
        dispose,
      };
    });
    customElements.define(kind, nodeElement(Tile));
    const { scene, tile } = await mountSpace(`<${kind} id="tile" y="2">${cube('x="3"')}</${kind}>`);
    near([...extent(scene, LIME), ...extent(scene, RED)], [90, 50, 110, 70, 140, 40, 180, 80]);
    tile.paint = 'blue';
    await settled();
    near(extent(scene, BLUE), [90, 50, 110, 70]);
    tile.remove();
    await settled();
    expect([extent(scene), disposed]).to.deep.equal([undefined, 1]);
  });

  for (const [markup, code, words] of [
    [`<cgi-scene>${cube()}</cgi-scene>`, 'wrong-nesting', 'mode="3d"'],
    [cube(), 'wrong-nesting', 'mode="3d"'],
    [
      space(`<cgi-rect width="9" height="9">${cube()}</cgi-rect>`),
      'wrong-nesting',
      'inside a 2D one',
    ],
    [space('<cgi-mesh shape="spere"></cgi-mesh>'), 'bad-value', 'Did you mean "sphere"'],
    [space('<cgi-light look-at="1 2"></cgi-light>'), 'bad-value', 'three numbers'],
    [space(cube(), '<cgi-camera x="5" y="5" z="5"></cgi-camera>'), 'bad-value', 'Set look-at'],
    [space(cube('texture="#panel"')), 'bad-value', 'screen="#panel"'],
    [space(cube('screen="#scene"')), 'broken-reference', 'a 2D <cgi-scene>'],
    [space(cube('texture="missing.png"')), 'load-failed', 'missing.png'],
  ]) {
    it(`says ${words}`, async () => {
      await mount(markup);
      await expectError(code, words);
    });
  }
});

describe('a reading in 3D', () => {
  it('leaves a node undrawn with no data, and badges it where it is when stale', async () => {
    const name = unique();
    const { scene } = await mountSpace(cube('', bind(name, 'y')));
    expect([extent(scene), (await accessible('image'))[0].name]).to.deep.equal([
      undefined,
      'No data',
    ]);
    tags.set(name, 3);
    await settled();
    expect(bounds(scene)).to.equal(undefined);
    near(extent(scene), [80, 20, 120, 60]);
    tags.set(name, -3, { quality: 'uncertain' });
    await settled();
    const { x, y } = centroid(points(scene, QUALITY));
    near([x, y], [100, 160], 15);
    tags.set(name, -3);
    await settled();
    expect(bounds(scene)).to.equal(undefined);
  });

  it('sizes and colours a mesh through a chain', async () => {
    const { scene } = await mountSpace(
      cube(
        '',
        chain('value value="5"', 'map from="0 10" to="0 8"', 'set property="height"') +
          chain('value value="lime"', 'set property="color"'),
      ),
    );
    near(extent(scene, LIME), [80, 60, 120, 140]);
  });
});

describe('2D nodes in a 3D scene', () => {
  const mark = (attributes = '') =>
    `<cgi-rect ${attributes} width="10" height="10" fill="lime"></cgi-rect>`;

  it('are anchored to the node around them, in scene units, and follow it and the camera', async () => {
    const { scene, box, camera, stop } = await mountSpace(
      cube(
        'id="box" rotation="30" scale="2"',
        `${mark('x="5"')}<cgi-button id="stop" label="Stop" y="20"></cgi-button>`,
      ),
    );
    const corner = () =>
      ['x', 'y'].map(
        (axis) => stop.getBoundingClientRect()[axis] - scene.getBoundingClientRect()[axis],
      );
    near([...bounds(scene), ...corner()], [105, 100, 115, 110, 100, 120]);
    [box.x, camera.y] = [-2, -1];
    await settled();
    near([...bounds(scene), ...corner()], [65, 80, 75, 90, 60, 100]);
    box.hidden = true;
    await settled();
    expect([bounds(scene), stop.checkVisibility({ visibilityProperty: true })]).to.deep.equal([
      undefined,
      false,
    ]);
  });

  it('are not shown from behind the camera', async () => {
    const { scene } = await mountSpace(
      `<cgi-node z="20">${mark()}</cgi-node>`,
      '<cgi-camera z="10"></cgi-camera>',
    );
    expect(bounds(scene)).to.equal(undefined);
  });

  it('give way to one that is nearer, so that two are never read as one', async () => {
    const { scene, front } = await mountSpace(
      `<cgi-node id="front" z="1">${mark()}</cgi-node><cgi-node>${mark('x="2" fill="blue"')}</cgi-node>`,
    );
    expect([bounds(scene), bounds(scene, BLUE)]).to.deep.equal([[100, 100, 110, 110], undefined]);
    for (const [changes, shown] of [
      [{ hidden: true }, true],
      [{ hidden: false }, false],
      [{ opacity: 0 }, true],
      [{ opacity: 1 }, false],
    ]) {
      Object.assign(front.firstChild, changes);
      await settled();
      expect(!!bounds(scene, BLUE)).to.equal(shown);
    }
    front.x = -1;
    await settled();
    expect(bounds(scene, BLUE)).to.deep.equal([102, 100, 112, 110]);
  });

  it('hide a further control once a nearer one has grown over it, until it leaves the scene', async () => {
    const { wrapper, nearer, further } = await mountSpace(
      '<cgi-node z="1" x="-4"><cgi-button id="nearer" label="A"></cgi-button></cgi-node><cgi-node x="2"><cgi-button id="further" label="B"></cgi-button></cgi-node>',
    );
    expect(further.checkVisibility()).to.equal(true);
    nearer.style.width = '220px';
    await until(() => !further.checkVisibility());
    wrapper.firstChild.hidden = true;
    await frames();
    wrapper.append(further);
    await settled();
    expect(further.checkVisibility()).to.equal(true);
  });

  it('offer no control of a machine that stands behind another', async () => {
    const { front, drain } = await mountSpace(
      cube('id="front" z="3"') + cube('', '<cgi-button id="drain" label="Drain"></cgi-button>'),
    );
    expect(drain.checkVisibility()).to.equal(false);
    front.x = 3;
    await settled();
    expect(drain.checkVisibility()).to.equal(true);
  });

  it('keep their own groups 2D, so that a hand-made needle turns', async () => {
    const { scene } = await mountSpace(
      `<cgi-node y="2"><cgi-node rotation="90">${mark('x="20"')}</cgi-node></cgi-node>`,
    );
    near(bounds(scene), [90, 80, 100, 90]);
  });

  it('lie on the picture where no 3D node holds them, and do not have it drawn again', async () => {
    const { scene, gauge } = await mountSpace(
      `${cube()}<cgi-gauge id="gauge" label="Load" x="10" width="90" value="20"></cgi-gauge>`,
    );
    const [before, drawn] = [picture(scene), countCalls(rendererOf(scene), 'render')];
    gauge.value = 80;
    await settled();
    expect([difference(before, picture(scene)) > 100, drawn.calls]).to.deep.equal([true, 0]);
    expect(bounds(scene)[2]).to.be.below(101);
  });
});

describe('a texture', () => {
  function flag(top) {
    const context = new OffscreenCanvas(16, 16).getContext('2d');
    for (const [color, y] of [
      [top, 0],
      ['blue', 8],
    ])
      Object.assign(context, { fillStyle: color }).fillRect(0, y, 16, 8);
    return context.canvas;
  }
  const plane = (attributes, content = '') =>
    `<cgi-mesh shape="plane" width="8" height="8" material="flat" ${attributes}>${content}</cgi-mesh>`;

  it('comes from a file', async () => {
    const { scene } = await mountSpace(plane('texture="/test/browser/files/red.svg"'));
    expect(points(deep(scene), RED).length).to.be.above(1000);
  });

  it('comes from a drawing that has only a view box', async () => {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h1v1H0Z" fill="red"/></svg>`;
    const { scene } = await mountSpace(
      plane(`texture="data:image/svg+xml,${encodeURIComponent(svg)}"`),
    );
    near(extent(scene, RED), [20, 20, 100, 100]);
  });

  it('comes the right way up from an external bitmap, and follows that', async () => {
    const name = unique();
    memoryResources.set(name, flag('red'));
    const { scene } = await mountSpace(
      plane('', behavior(`external-bitmap resource="${name}" manager="memory"`)),
    );
    expect([colorAt(scene, 100, 50), colorAt(scene, 100, 150)]).to.deep.equal([
      [...RED, 255],
      [...BLUE, 255],
    ]);
    memoryResources.set(name, flag('lime'));
    await settled();
    expect(colorAt(scene, 100, 50)).to.deep.equal([...LIME, 255]);
  });

  it('is a hidden 2D scene with its badges, sent again only when that changes', async () => {
    const name = unique();
    tags.set(name, 50);
    const { scene, panel, screen } = await mount(
      `<cgi-scene id="panel" width="100" height="100" hidden><cgi-rect height="50" fill="lime">${bind(name, 'width')}</cgi-rect></cgi-scene>
      ${space(plane('id="screen" screen="#panel" color="blue"'))}`,
    );
    near(extent(scene, LIME), [20, 20, 100, 100]);
    const { map } = screen.node.representation('three').object.material;
    const { version } = map;
    screen.x = 1;
    await settled();
    expect(map.version).to.equal(version);
    tags.set(name, 25);
    await settled();
    near(extent(scene, LIME), [40, 20, 80, 100]);
    tags.set(name, 25, { quality: 'uncertain' });
    await settled();
    expect(
      points(deep(scene)).length -
        points(deep(scene), LIME).length -
        points(deep(scene), BLUE).length,
    ).to.be.above(400);
    panel.mode = '3d';
    await expectError('broken-reference', 'a 2D');
    panel.mode = '2d';
    await settled();
    expect(extent(scene, LIME)).not.to.equal(undefined);
    expect(panel.node.scene.motion).to.equal(true);
    screen.remove();
    await until(() => !panel.node.scene.motion);
  });
});

describe('the renderer', () => {
  const small = (content, size = 60) =>
    space(content)
      .replaceAll(/ id="\w+"/g, '')
      .replace('mode', `style="width: ${size}px" mode`);

  it('draws 24 scenes from one context, each at its own size, and then rests', async () => {
    const { wrapper } = await mount(small(cube(), 400) + small(cube()).repeat(23));
    const scenes = [...wrapper.children];
    expect(new Set(scenes.map(rendererOf)).size).to.equal(1);
    expect(scenes.map((scene) => extent(scene, RED).join())).to.deep.equal([
      '160,160,240,240',
      ...Array(23).fill('24,24,36,36'),
    ]);
    const renderer = rendererOf(scenes[0]);
    const drawn = countCalls(renderer, 'render');
    scenes[5].querySelector('cgi-mesh').x = 1;
    await settled();
    expect([drawn.calls, renderer.getContext().drawingBufferWidth]).to.deep.equal([1, 60]);
    const requests = countCalls(window, 'requestAnimationFrame');
    await wrapper.animate([], 200).finished;
    expect([requests.calls, drawn.calls]).to.deep.equal([0, 1]);
  });

  it('draws many equal meshes in one call, and each still as its node says', async () => {
    const row = Array.from({ length: 40 }, (_, i) => cube(`x="${i / 5 - 4}" scale="0.1"`));
    const { scene } = await mountSpace(row.join(''));
    near(extent(scene, RED), [18, 98, 178, 102]);
    expect(rendererOf(scene).info.render.calls).to.equal(1);
    const [first, second, third] = scene.querySelectorAll('cgi-mesh');
    [first.hidden, second.color, third.y, third.scaleX] = [true, 'lime', 1, -1];
    await settled();
    near([...extent(scene, LIME), ...extent(scene, RED)], [22, 98, 26, 102, 26, 78, 178, 102]);
    expect(scene.node.scene.picker.pick(176, 100, () => true)).to.deep.equal([
      scene.lastChild.node,
    ]);
  });

  it('draws nothing off screen, and never shows an old picture', async () => {
    const { scene, box, wrapper } = await mountSpace(cube('id="box"'));
    wrapper.style.marginTop = '3000px';
    await until(() => !scene.node.scene.motion);
    const drawn = countCalls(rendererOf(scene), 'render');
    box.x = 2;
    await frames();
    expect([
      drawn.calls,
      canvasOf(deep(scene)).checkVisibility({ visibilityProperty: true }),
    ]).to.deep.equal([0, false]);
    wrapper.style.marginTop = '';
    await until(() => canvasOf(deep(scene)).checkVisibility({ visibilityProperty: true }));
    near(extent(scene), [120, 80, 160, 120]);
  });

  for (const how of ['the browser gives it back', 'it never does']) {
    it(`shows a notice for a lost context, and comes back lit and current when ${how}`, async () => {
      const clock = manualClock();
      const { scene, ball } = await mountSpace(
        '<cgi-mesh id="ball" shape="sphere" radius="2" material="metal" color="gold"></cgi-mesh>',
      );
      const before = picture(deep(scene));
      ball.x = 2;
      await settled();
      const losing = rendererOf(scene).getContext().getExtension('WEBGL_lose_context');
      losing.loseContext();
      await until(() => notice(scene));
      ball.x = 0;
      await settled();
      expect([notice(scene), extent(scene)]).to.deep.equal(['3D view interrupted', undefined]);
      await frames();
      if (how === 'it never does') clock.advance(5000);
      else losing.restoreContext();
      await until(() => !notice(scene));
      await settled();
      expect(difference(before, picture(deep(scene)))).to.be.below(3);
      // Each listener keeps all of a context alive.
      const { geometry, material } = ball.node.representation('three').object;
      expect([geometry, material].map((each) => each._listeners.dispose.length)).to.eql([1, 1]);
    });
  }

  it('shares what is equal, keeps it through a move, and frees it on removal', async () => {
    const { scene } = await mountSpace('<cgi-mesh></cgi-mesh>');
    const { memory } = rendererOf(scene).info;
    const before = memory.geometries;
    const { first: other, wrapper } = await mount(small(cube().repeat(5)));
    expect(memory.geometries).to.equal(before + 1);
    const mesh = other.querySelector('cgi-mesh');
    const { geometry, material } = mesh.node.representation('three').object;
    const freed = [geometry, material].map((each) => countCalls(each, 'dispose'));
    insert('').append(other);
    await settled();
    scene.append(mesh);
    other.remove();
    await settled();
    near(extent(scene, RED), [80, 80, 120, 120]);
    expect(freed.map(({ calls }) => calls)).to.deep.equal([0, 0]);
    for (const element of [mesh, wrapper]) element.remove();
    await settled();
    expect([memory.geometries, ...freed.map(({ calls }) => calls)]).to.deep.equal([before, 1, 1]);
  });
});
