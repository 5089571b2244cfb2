import { expect } from 'chai';
import { memoryResources, settled, tags } from 'cgi-elements';
import { arm, asGlb, dataOf, skin, withPicture } from './gltf.js';
import { at, logEvents, mouse } from './operator.js';
import { BLUE, bounds, centroid, LIME, points, QUALITY, RED } from './pixels.js';
import {
  colorAt,
  cube,
  extent,
  inMemory,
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
  expectError,
  insert,
  manualClock,
  mount,
  unique,
  until,
} from './support.js';

const AT_REST = [90, 50, 140, 100];

const model = (file, content = '', attributes = '') =>
  `<cgi-model id="model" ${inMemory(file)} ${attributes}>${content}</cgi-model>`;
const part = (attributes, content = '') => `<cgi-part ${attributes}>${content}</cgi-part>`;

function png(color) {
  const context = new OffscreenCanvas(4, 4).getContext('2d');
  Object.assign(context, { fillStyle: color }).fillRect(0, 0, 4, 4);
  return context.canvas.convertToBlob();
}

describe('a model', () => {
  for (const [kind, file] of Object.entries({
    glTF: arm,
    GLB: () => asGlb(arm()),
    'glTF with a byte-order mark': () => new Blob([`\ufeff${JSON.stringify(arm())}`]),
  })) {
    it(`loads from ${kind}`, async () => {
      const { scene } = await mountSpace(model(file()));
      near(extent(scene, RED), AT_REST);
    });
  }

  it('finds the files beside it through its manager', async () => {
    const [folder, file] = [unique('folder'), withPicture(arm(), 'green%20paint.png')];
    inMemory(new Blob([dataOf(file)]), `${folder}/arm.bin`);
    inMemory(await png('lime'), `${folder}/green paint.png`);
    file.buffers[0].uri = 'arm.bin';
    const { scene } = await mountSpace(
      `<cgi-model ${inMemory(file, `${folder}/arm.gltf`)}></cgi-model>`,
    );
    near(extent(scene, LIME), AT_REST);
  });

  it('tells of its progress, and has its parts by the time that it has loaded', async () => {
    const wrapper = insert(
      space(`<cgi-model src="/demo/arm.glb">${part('name="Joint 1"')}</cgi-model>`),
    );
    const [scene, heard] = [wrapper.firstChild, []];
    const { node } = wrapper.querySelector('cgi-part');
    scene.addEventListener('cgi-progress', ({ detail }) => heard.push(detail.loaded));
    scene.addEventListener('cgi-resource', ({ detail }) => heard.push(detail.phase, node.blank));
    await settled();
    const { size } = await (await fetch('/demo/arm.glb')).blob();
    expect([...heard.slice(-3), notice(scene)]).to.deep.equal([size, 'loaded', false, '']);
  });

  it('shares its GPU data with an equal one, and not its pose or its tint', async () => {
    const source = inMemory(arm());
    const { scene } = await mountSpace(`<cgi-model ${source}></cgi-model>`);
    const { memory } = rendererOf(scene).info;
    const before = memory.geometries;
    scene.insertAdjacentHTML(
      'beforeend',
      `<cgi-model ${source} y="-3" color="lime">${part('name="Forearm" rotation="180"')}</cgi-model>`,
    );
    await settled();
    near([...extent(scene, RED), ...extent(scene, LIME)], [...AT_REST, 60, 110, 110, 160]);
    expect(memory.geometries).to.equal(before);
  });

  it('loads again when its resource changes, and shows nothing old for a source that is unknown', async () => {
    const [name, choice] = [unique(), unique()];
    inMemory(arm(), name);
    tags.set(choice, name);
    const { scene } = await mountSpace(
      `<cgi-model manager="memory">${behavior(`bind tag="${choice}" property="src"`)}</cgi-model>`,
    );
    near(extent(scene, RED), AT_REST);
    const { memory } = rendererOf(scene).info;
    const before = memory.geometries;
    memoryResources.set(name, asGlb(skin()));
    await settled();
    expect(memory.geometries).to.equal(before);
    near(extent(scene, RED), [90, 20, 110, 100]);
    tags.set(choice, null);
    await settled();
    expect(extent(scene, RED)).to.equal(undefined);
  });

  for (const codec of ['draco', 'meshopt', 'ktx2']) {
    it(`is decoded from ${codec}`, async () => {
      const { scene } = await mountSpace(
        `<cgi-model src="/test/browser/files/square-${codec}.glb" decoders="/dist/decoders"></cgi-model>`,
      );
      near(extent(scene, RED), [80, 80, 120, 120]);
    });
  }

  const cut = (blob, share) => blob.slice(0, share * blob.size);
  const json = (changes) => ({ ...arm(), ...changes });
  for (const [source, words] of [
    [() => 'src="missing.glb"', 'answered 404'],
    [() => inMemory(cut(asGlb(arm()), 0.9)), 'cut short'],
    [() => inMemory(cut(asGlb(arm()), 0.005)), 'cut short'],
    [() => inMemory(cut(new Blob([JSON.stringify(arm())]), 0.5)), 'cut short'],
    [
      () => inMemory(json({ buffers: [{ ...arm().buffers[0], byteLength: 9999 }] })),
      'embedded data is cut short',
    ],
    [
      () => inMemory(json({ buffers: [{ uri: 'gone.bin', byteLength: 9 }] })),
      '"gone.bin" is not there',
    ],
    [
      () => inMemory(json({ buffers: [{ uri: 'https://example.invalid/a.bin', byteLength: 9 }] })),
      'another site',
    ],
    [
      () => inMemory(withPicture(arm(), 'data:image/png;base64,AAAA')),
      'embedded picture is corrupt',
    ],
    [() => inMemory(new Blob([])), 'the file is empty'],
    [() => inMemory(new Blob(['solid part\nendsolid'])), 'not glTF or GLB'],
    [() => inMemory(new Blob(['<!doctype html>'])), 'Check the address'],
    [() => inMemory(json({ asset: { version: '1.0' } })), 'only glTF 2'],
    [() => inMemory(json({ extensionsRequired: ['ACME_gears'] })), '"ACME_gears"'],
    [() => inMemory(json({ nodes: [{ children: [1] }, { children: [0] }] })), 'contain themselves'],
    [() => inMemory(json({ nodes: [{ scale: [1, 'n/a', 1] }] })), 'not all numbers'],
    [() => inMemory(json({ accessors: [] })), 'the file is corrupt'],
    [
      () => 'src="/test/browser/files/square-draco.glb" decoders="/nowhere"',
      'Draco decoder was not found',
    ],
    [
      () => 'src="/test/browser/files/square-ktx2.glb" decoders="/nowhere"',
      'KTX2 decoder was not found',
    ],
  ]) {
    it(`gives a placeholder, and says: ${words}`, async () => {
      const { scene } = await mountSpace(
        `<cgi-model ${source()} scale="3">${part('name="Forearm"')}</cgi-model>`,
      );
      await expectError('load-failed', words);
      near(extent(scene), [70, 70, 130, 130]);
      await until(() => scene.shadowRoot.querySelector('canvas').ariaLabel === 'Not loaded');
    });
  }

  it("leaves three's counts where they began, after 200 rounds", async function () {
    this.timeout(120_000);
    const picture = unique();
    inMemory(await png('lime'), picture);
    const content = () =>
      `<cgi-scene id="panel" width="20" height="20"><cgi-rect width="9" height="9"></cgi-rect></cgi-scene>${space(
        `<cgi-light type="sky"></cgi-light>${cube('screen="#panel"')}<cgi-model ${inMemory(withPicture(arm(), picture))}></cgi-model>
      <cgi-model ${inMemory(skin())}>${part('index="2" color="blue"')}</cgi-model>`,
      )}`;
    // It stays, and so keeps the shaders compiled.
    const { scene } = await mount(content());
    const { memory } = rendererOf(scene).info;
    const before = { ...memory };
    for (let round = 0; round < 200; round++) {
      const wrapper = insert(content().replaceAll('panel', `panel-${round}`));
      await settled();
      expect([
        memory.geometries > before.geometries,
        memory.textures > before.textures,
      ]).to.deep.equal([true, true]);
      wrapper.remove();
    }
    await settled();
    expect(memory).to.deep.equal(before);
  });
});

describe('a part of a model', () => {
  it('is found by its name as the file gives it, and moves from its rest pose', async () => {
    const name = unique();
    tags.set(name, 0);
    const { scene, upper, fore } = await mountSpace(
      model(
        arm(),
        part(
          'id="upper" name="Upper arm.001"',
          part('id="fore" name="Forearm"', behavior(`bind tag="${name}" property="rotation"`)),
        ),
      ),
    );
    near(extent(scene), AT_REST);
    tags.set(name, 90);
    await settled();
    near(extent(scene), [90, 20, 110, 100]);
    tags.set(name, 0);
    [upper.rotation, fore.y] = [90, 1];
    await settled();
    near(extent(scene), [50, 40, 100, 110]);
    upper.remove();
    await settled();
    near(extent(scene), AT_REST);
  });

  it('is tinted, faded and hidden with all that it holds', async () => {
    const { scene, upper, fore } = await mountSpace(
      model(arm(), part('id="upper" index="0" color="lime"') + part('id="fore" name="Forearm"')),
    );
    near(extent(scene, LIME), AT_REST);
    [fore.color, upper.opacity] = ['blue', 0.5];
    await settled();
    near(colorAt(scene, 130, 60), [...BLUE, 128], 3);
    fore.hidden = true;
    await settled();
    near([colorAt(scene, 130, 60)[3], colorAt(scene, 100, 90)[1]], [0, 255], 3);
  });

  it('carries children, in its own axes', async () => {
    const { scene } = await mountSpace(
      model(
        arm(),
        part(
          'name="Forearm" color="blue"',
          `${cube('y="3" color="lime"')}<cgi-rect width="5" height="5"></cgi-rect>`,
        ),
      ),
    );
    near([...extent(scene, LIME), ...bounds(scene)], [140, 40, 180, 80, 100, 60, 105, 65]);
  });

  it('hides what hangs on the parts that its file puts in it', async () => {
    const { scene } = await mountSpace(
      model(
        arm(),
        part('index="0" hidden') + part('index="1"', `${cube().repeat(32)}<cgi-text>A</cgi-text>`),
      ),
    );
    expect([extent(scene), bounds(scene)]).to.deep.equal([undefined, undefined]);
  });

  it('is marked on its joint when stale, and not drawn with no data', async () => {
    const [name, clock] = [unique(), manualClock()];
    const { scene } = await mount(
      `<cgi-tag name="${name}" stale-after="1s"></cgi-tag>${space(model(arm(), part('name="Forearm"', behavior(`bind tag="${name}" property="rotation"`))))}`,
    );
    near(extent(scene), [90, 60, 110, 100]);
    tags.set(name, 0);
    clock.advance(3000);
    await settled();
    const { x, y } = centroid(points(scene, QUALITY));
    near([x, y], [100, 60], 15);
    near(extent(scene), AT_REST);
    expect((await accessible('image'))[0].name).to.equal('Stale');
  });

  it('is touched where its file nests it', async () => {
    const { scene, fore } = await mountSpace(
      model(
        arm(),
        part('id="fore" name="Forearm" touchable') + part('id="upper" index="0" touchable'),
      ),
    );
    const log = logEvents(scene, 'click');
    for (const point of [
      [130, 60],
      [100, 90],
      [130, 90],
    ])
      await mouse.click(at(scene, ...point));
    fore.touchable = false;
    await mouse.click(at(scene, 130, 60));
    expect(log).to.deep.equal(['fore click 1', 'upper click 1', 'scene click 1', 'upper click 1']);
  });

  it('can be a bone, which bends, tints, takes the touches of, and hides its skin', async () => {
    const { scene, bone } = await mountSpace(
      model(skin(), part('id="bone" index="2" rotation="-90" color="lime" touchable')),
    );
    near(extent(scene, LIME), [100, 50, 140, 70]);
    near(extent(scene, RED), [90, 60, 110, 100]);
    const log = logEvents(scene, 'click');
    for (const point of [
      [130, 60],
      [100, 90],
    ])
      await mouse.click(at(scene, ...point));
    expect(log).to.deep.equal(['bone click 1', 'scene click 1']);
    bone.hidden = true;
    await settled();
    near(extent(scene), [90, 60, 110, 100]);
  });

  for (const [file, content, code, words] of [
    [arm, part('name="Upper_arm001"'), 'broken-reference', 'Did you mean "Upper arm.001"'],
    [arm, part('index="2"'), 'broken-reference', 'from 0 to 1'],
    [skin, part('name="Elbow"'), 'broken-reference', 'no names, so give an index'],
    [arm, part('name="Forearm"', part('index="0"')), 'broken-reference', 'outside the part around'],
    [arm, part('name="Forearm"') + part('index="1"'), 'duplicate', 'another part'],
    [arm, part(''), 'bad-value', 'give the part a name'],
    [arm, part('name="Forearm" fill="red"'), 'bad-value', 'a part has "color"'],
    [
      arm,
      `<cgi-node x="1">${part('name="Forearm"')}</cgi-node>`,
      'wrong-nesting',
      'Move the part itself',
    ],
    [
      arm,
      behavior('animation clip="Slide left"'),
      'broken-reference',
      'Did you mean "Slide left.1"',
    ],
  ]) {
    it(`says ${words}`, async () => {
      await mountSpace(model(file(), content));
      await expectError(code, words);
    });
  }
});

describe('a clip', () => {
  const left = (scene) => extent(scene)[0];

  it('plays for its own length, and hands the pose back', async () => {
    const clock = manualClock();
    const { scene, model: element } = await mountSpace(
      model(
        arm(),
        behavior('animation clip="Slide left.1"') +
          behavior('event-handler event="go"', behavior('play-animation')),
      ),
    );
    const log = logEvents(scene, 'animation');
    element.dispatch('go');
    clock.advance(1008);
    expect(left(scene)).to.be.closeTo(50, 1);
    clock.advance(1008);
    await settled();
    expect([left(scene), ...log]).to.deep.equal([
      90,
      'model animation started',
      'model animation finished',
    ]);
  });

  it('that plays with the page waits for its file', async () => {
    const clock = manualClock();
    const wrapper = insert(space(model(arm(), behavior('animation clip="0" playing loop'))));
    expect(wrapper.firstChild.node.live).to.equal(true);
    clock.advance(500);
    await settled();
    clock.advance(1008);
    expect(left(wrapper.firstChild)).to.be.closeTo(50, 1);
  });

  it('is named by play-animation, with no animation in the markup', async () => {
    const clock = manualClock();
    const { scene, fore } = await mountSpace(
      model(
        arm(),
        part(
          'id="fore" name="Forearm"',
          behavior('event-handler event="go"', behavior('play-animation clip="0"')),
        ),
      ),
    );
    fore.dispatch('go');
    clock.advance(3000);
    await settled();
    expect(left(scene)).to.equal(10);
  });

  it('stays in the frame from its start to its end', async () => {
    const { scene, value } = await mountSpace(
      model(arm(), chain('value id="value" value="0"', 'jump-to-keyframe clip="0"')),
      '',
    );
    expect(extent(scene)[2]).to.be.below(195);
    value.value = 1;
    await settled();
    expect(left(scene)).to.be.within(5, 40);
  });

  it('with no data leaves out only what it moves', async () => {
    const file = arm();
    file.animations[0].channels[0].target.node = 1;
    const { scene } = await mountSpace(model(file, chain('value', 'jump-to-keyframe clip="0"')));
    near(extent(scene), [90, 60, 110, 100]);
  });

  it('is forgotten once no behavior names it', async () => {
    const { scene, jump } = await mountSpace(
      model(arm(), chain('value value="1"', 'jump-to-keyframe id="jump" clip="Wrong"')),
    );
    await expectError('broken-reference', '"Wrong"');
    jump.setAttribute('clip', '0');
    await settled();
    expect([left(scene), bounds(scene)]).to.deep.equal([10, undefined]);
  });

  it('is held where a reading says, under a part, and shows its doubt', async () => {
    const name = unique();
    const { scene } = await mountSpace(
      model(
        arm(),
        chain(`value tag="${name}"`, 'jump-to-keyframe clip="0" max="100"') +
          part('index="0" y="-1"'),
      ),
    );
    expect(extent(scene)).to.equal(undefined);
    tags.set(name, 25);
    await settled();
    near(extent(scene), [70, 70, 120, 120]);
    expect(bounds(scene)).to.equal(undefined);
    tags.set(name, 25, { quality: 'uncertain' });
    await settled();
    expect(points(scene, QUALITY)).not.to.be.empty;
  });
});
