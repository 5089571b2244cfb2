import { expect } from 'chai';
import { settled, tags } from 'cgi-elements';
import { skin, squares } from './gltf.js';
import { at, logEvents, mouse } from './operator.js';
import { colorAt, extent, inMemory, mountSpace, near } from './space.js';
import { behavior, chain, expectError, unique } from './support.js';

const GREEN = [0, 1, 0];
const FIRST = { index: 0 };
const UNLIT = { KHR_materials_unlit: {} };
const RED_PART = '<cgi-part id="part" index="0" color="red"></cgi-part>';

const show = (file, content = '', beside = '') =>
  mountSpace(`<cgi-model ${inMemory(file)}>${content}</cgi-model>${beside}`);

const matte = (more) => ({ pbrMetallicRoughness: { metallicFactor: 0, ...more } });
const extended = (extensions) => ({ ...matte(), extensions });

/** A file's one picture, with a colour for each half. */
function pictured(left, right = left) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 16, height: 16 });
  for (const [half, fillStyle] of [left, right].entries())
    Object.assign(canvas.getContext('2d'), { fillStyle }).fillRect(8 * half, 0, 8, 16);
  return () => ({ images: [{ uri: canvas.toDataURL() }], textures: [{ source: 0 }] });
}

/** One channel is bright, and the others are far below it. */
function expectHue(color, channel, least = 140) {
  const others = color.slice(0, 3).filter((_, i) => i !== channel);
  expect(color[channel], `${color}`).to.be.at.least(least);
  expect(Math.max(...others), `${color}`).to.be.below(0.4 * color[channel]);
  expect(color[3], `${color}`).to.be.at.least(200);
}

describe('a tinted part', () => {
  const colored = (color) => (add) => ({
    attributes: { COLOR_0: add('VEC3', Array(6).fill(color).flat()) },
  });
  const picture = matte({ baseColorTexture: FIRST });
  const mirror = { KHR_materials_ior: { ior: 0 } };
  for (const [kind, [material, more]] of Object.entries({
    'green light of its own': [
      {
        ...extended({ KHR_materials_emissive_strength: { emissiveStrength: 20 } }),
        emissiveFactor: GREEN,
      },
    ],
    'a glowing picture': [{ emissiveFactor: [1, 1, 1], emissiveTexture: FIRST }, pictured('lime')],
    'a green picture': [picture, pictured('lime')],
    'a black picture': [picture, pictured('black')],
    'an unlit black picture': [{ ...picture, extensions: UNLIT }, pictured('black')],
    'green vertices': [matte(), colored(GREEN)],
    'unlit black vertices': [{ extensions: UNLIT }, colored([0, 0, 0])],
    'polished metal': [{ pbrMetallicRoughness: { roughnessFactor: 0 } }],
    'full occlusion': [{ ...matte(), occlusionTexture: FIRST }, pictured('black')],
    'green glass': [
      extended({
        KHR_materials_transmission: { transmissionFactor: 1 },
        KHR_materials_volume: {
          thicknessFactor: 1,
          attenuationColor: GREEN,
          attenuationDistance: 1,
        },
      }),
    ],
    'a faint colour': [{ ...matte({ baseColorFactor: [...GREEN, 0.1] }), alphaMode: 'BLEND' }],
    'a faint picture': [{ ...picture, alphaMode: 'BLEND' }, pictured('#0f03')],
    'green sheen': [
      extended({ KHR_materials_sheen: { sheenColorFactor: GREEN, sheenRoughnessFactor: 1 } }),
    ],
    'a green reflection': [
      extended({ ...mirror, KHR_materials_specular: { specularColorFactor: GREEN } }),
    ],
    'iridescence under a clear coat': [
      extended({
        KHR_materials_iridescence: { iridescenceFactor: 1, iridescenceIor: 2.5 },
        KHR_materials_clearcoat: { clearcoatFactor: 1 },
      }),
    ],
  })) {
    it(`is red with ${kind}, and leaves the material to other nodes`, async () => {
      const { scene, part } = await show(squares(material, more), RED_PART);
      const [tinted, other] = [colorAt(scene, 100, 100), colorAt(scene, 160, 100)];
      expectHue(tinted, 0);
      part.color = undefined;
      await settled();
      near([...colorAt(scene, 100, 100), ...colorAt(scene, 160, 100)], [...other, ...other], 3);
    });
  }

  for (const [kind, mode] of Object.entries({ points: 0, lines: 3 })) {
    it(`is red where it is green ${kind}`, async () => {
      const more = (add) => ({ ...colored(GREEN)(add), primitive: { mode } });
      // Half a pixel puts them on the centres of pixels.
      const part = '<cgi-part index="0" color="red" x="0.025" y="0.025"></cgi-part>';
      const { scene } = await show(squares(matte(), more), part);
      near(extent(scene, [255, 0, 0]), [80, 79, 121, 120]);
    });
  }

  it('is red under a green light', async () => {
    const light = '<cgi-light type="ambient" color="lime"></cgi-light>';
    const { scene } = await show(squares(matte()), RED_PART, light);
    expectHue(colorAt(scene, 100, 100), 0, 110);
  });

  it('keeps the markings of its picture', async () => {
    const { scene } = await show(squares(picture, pictured('black', 'white')), RED_PART);
    expect(colorAt(scene, 110, 100)[0] - colorAt(scene, 90, 100)[0]).to.be.above(25);
  });

  for (const alphaMode of ['MASK', 'BLEND']) {
    it(`keeps the holes of a picture with ${alphaMode}, also when faded`, async () => {
      const file = squares({ ...picture, alphaMode }, pictured('transparent', 'lime'));
      const { scene, part } = await show(file, RED_PART);
      const alphas = () => [90, 110].map((x) => colorAt(scene, x, 100)[3]);
      near(alphas(), [0, 255]);
      part.opacity = 0.4;
      await settled();
      near(alphas(), [0, 102]);
    });
  }

  it('that is a bone is red on a glowing skin, whose other half stays as it is', async () => {
    const glowing = { ...matte({ baseColorTexture: FIRST }), emissiveFactor: GREEN };
    const file = { ...skin(), ...pictured('lime')(), materials: [glowing] };
    const { scene } = await show(file, '<cgi-part index="2" color="red"></cgi-part>');
    expectHue(colorAt(scene, 100, 40), 0);
    expectHue(colorAt(scene, 100, 80), 1);
  });
});

describe('a specular-glossiness material', () => {
  const NAME = 'KHR_materials_pbrSpecularGlossiness';
  const file = (given, more) => ({
    ...squares({ extensions: { [NAME]: given } }, more),
    extensionsUsed: [NAME],
    extensionsRequired: [NAME],
  });
  const black = [0, 0, 0, 1];
  for (const [kind, [given, more]] of Object.entries({
    'its diffuse colour': [{ diffuseFactor: [...GREEN, 1] }],
    'its diffuse picture': [{ diffuseTexture: FIRST, glossinessFactor: 0.3 }, pictured('lime')],
    'the specular colour of a metal': [
      { diffuseFactor: black, specularFactor: GREEN, glossinessFactor: 0.6 },
    ],
    'the specular picture of a metal': [
      { diffuseFactor: black, specularGlossinessTexture: FIRST },
      pictured('lime'),
    ],
  })) {
    it(`is drawn in ${kind}, and can be tinted`, async () => {
      const { scene } = await show(file(given, more), RED_PART);
      expectHue(colorAt(scene, 160, 100), 1);
      expectHue(colorAt(scene, 100, 100), 0);
    });
  }
});

describe('a node that its file hides', () => {
  const [LEFT, RIGHT, BOTH] = [
    [80, 80, 120, 120],
    [140, 80, 180, 120],
    [80, 80, 180, 120],
  ];
  const visible = (value) => ({ KHR_node_visibility: { visible: value } });
  const file = (pointer = '/nodes/0/extensions/KHR_node_visibility/visible') =>
    squares(matte(), (add) => ({
      extensionsUsed: ['KHR_node_visibility', 'KHR_animation_pointer'],
      extensionsRequired: ['KHR_node_visibility', 'KHR_animation_pointer'],
      nodes: [
        { children: [2], extensions: visible(false) },
        { mesh: 0, translation: [3, 0, 0] },
        { mesh: 0, extensions: visible(true) },
      ],
      animations: [
        {
          samplers: [
            {
              input: add('SCALAR', [0, 1, 2]),
              output: add('SCALAR', [0, 1, 0], Uint16Array),
              interpolation: 'STEP',
            },
          ],
          channels: [
            {
              sampler: 0,
              target: { path: 'pointer', extensions: { KHR_animation_pointer: { pointer } } },
            },
          ],
        },
      ],
    }));

  it('is not drawn or touched, nor is what it holds, also as a part', async () => {
    const { scene, part } = await show(file(), RED_PART.replace('color', 'touchable color'));
    near(extent(scene), RIGHT);
    const log = logEvents(scene, 'click');
    await mouse.click(at(scene, 100, 100));
    expect(log).to.deep.equal(['scene click 1']);
    part.remove();
    await settled();
    near(extent(scene), RIGHT);
  });

  it('is shown by a behavior that drives hidden', async () => {
    const name = unique();
    tags.set(name, false);
    const bind = behavior(`bind tag="${name}" property="hidden"`);
    const { scene } = await show(
      file(),
      `<cgi-part index="0">${bind}</cgi-part><cgi-part index="1" hidden></cgi-part>`,
    );
    near(extent(scene), LEFT);
    tags.set(name, true);
    await settled();
    expect(extent(scene)).to.equal(undefined);
  });

  it('is shown and hidden by a clip', async () => {
    const { scene, value } = await show(
      file(),
      chain('value id="value" value="0.2"', 'jump-to-keyframe clip="0"'),
    );
    near(extent(scene), RIGHT);
    for (const [position, drawn] of [
      [0.7, BOTH],
      [1, RIGHT],
    ]) {
      value.value = position;
      await settled();
      near(extent(scene), drawn);
    }
  });

  it('does not let in a file that needs clips of other properties', async () => {
    await show(file('/materials/0/emissiveFactor'));
    await expectError('load-failed', 'KHR_animation_pointer');
  });
});
