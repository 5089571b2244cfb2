import { expect } from 'chai';
import { Scale, settled, tags } from 'cgi-elements';
import {
  ALARM,
  BLUE,
  bounds,
  difference,
  LIME,
  picture,
  pixel,
  points,
  QUALITY,
  RED,
  words,
} from './pixels.js';
import { accessible, afterTest, chain, manualClock, mount, scene, unique } from './support.js';

const draw = async (content, attributes) => (await mount(scene(content, attributes))).first;

function expectNear(actual, expected, tolerance = 1) {
  expect(actual, 'nothing is drawn').not.to.equal(undefined);
  actual.forEach((part, i) => expect(part, `${actual}`).to.be.closeTo(expected[i], tolerance));
}

const svg = (color) =>
  `data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='40' height='20'><rect width='40' height='20' fill='${color}'/></svg>`;

describe('geometry', () => {
  const bar = 'cgi-rect x="100" y="100" width="40" height="10"';
  for (const [markup, expected] of [
    ['cgi-rect x="10" y="20" width="30" height="40"', [10, 20, 40, 60]],
    ['cgi-rect y="100" width="30" height="-40"', [0, 60, 30, 100]],
    ['cgi-circle cx="50" cy="60" r="20"', [30, 40, 70, 80]],
    ['cgi-circle x="50" y="60" r="20" stroke="red" stroke-width="10"', [25, 35, 75, 85]],
    ['cgi-arc x="50" y="50" radius="40" start-angle="0" end-angle="90"', [50, 10, 90, 50]],
    ['cgi-arc x="50" y="50" radius="40" start-angle="0" end-angle="-180"', [10, 10, 50, 90]],
    ['cgi-path d="M10 50a40 40 0 0180 0v20H10z"', [10, 10, 90, 70]],
    [`${bar} rotation="90"`, [90, 100, 100, 140]],
    [`${bar} orientation="0 0 1 1"`, [90, 100, 100, 140]],
    [`${bar} rotation-y="60"`, [100, 100, 120, 110]],
    [`${bar} scale="2" scale-x="-1"`, [20, 100, 100, 120]],
  ]) {
    it(`of <${markup}>`, async () => {
      expectNear(bounds(await draw(`<${markup} fill="red" stroke="none">`)), expected);
    });
  }

  it('of a child is that within its parent', async () => {
    const element = await draw(`<cgi-node x="100" y="100" rotation="180" scale="2" opacity="0.8">
      <cgi-rect x="10" width="10" height="5" fill="red" opacity="0.75">`);
    expectNear(bounds(element), [60, 90, 80, 100]);
    expectNear(pixel(element, 70, 95), [...RED, 153]);
  });

  it('of a scene is a view box, centred in the size that CSS gives', async () => {
    const full = '<cgi-rect width="200" height="200"></cgi-rect>';
    expectNear(bounds(await draw(full, 'style="width: 300px; height: 100px"')), [100, 0, 200, 100]);
    expectNear(bounds(await draw(full, 'style="width: 50px"')), [0, 0, 50, 50]);
  });
});

describe('paint', () => {
  const fill = (css) => draw(`<cgi-rect width="100" height="100" fill="${css}"></cgi-rect>`);

  it('follows document order', async () => {
    const element = await draw(`<cgi-rect width="9" height="9" fill="red"></cgi-rect>
      <cgi-rect width="9" height="9" fill="blue"></cgi-rect>`);
    expectNear(pixel(element, 4, 4), [...BLUE, 255]);
    element.append(element.firstChild);
    await settled();
    expectNear(pixel(element, 4, 4), [...RED, 255]);
  });

  for (const [css, red, blue] of [
    ['linear-gradient(red, blue)', [50, 0], [50, 99]],
    ['linear-gradient(to right, red 50%, var(--none, blue) 50%)', [48, 5], [52, 5]],
    ['linear-gradient(270deg, rgb(255, 0, 0), blue)', [99, 5], [0, 5]],
    ['radial-gradient(red 10%, blue)', [50, 50], [1, 1]],
    ['conic-gradient(from 90deg, red 0 25%, blue 0)', [80, 80], [80, 20]],
  ]) {
    it(`may be ${css}`, async () => {
      const element = await fill(css);
      expectNear(pixel(element, ...red), [...RED, 255], 4);
      expectNear(pixel(element, ...blue), [...BLUE, 255], 4);
    });
  }

  it('may be dashed', async () => {
    const element = await draw(`<cgi-path d="M0 10H200" stroke="red" stroke-width="4"
      stroke-dasharray="10 20" stroke-dashoffset="-5"></cgi-path>`);
    expect([2, 10, 20, 40].map((x) => pixel(element, x, 10)[3])).to.deep.equal([0, 255, 0, 255]);
  });

  it('is clipped to a parent with clip, live', async () => {
    const element = await draw(`<cgi-circle x="50" y="50" r="20" fill="none" clip>
      <cgi-rect width="100" height="100" fill="red"></cgi-rect></cgi-circle>`);
    expectNear(bounds(element), [50, 50, 70, 70]);
    expect(pixel(element, 68, 68)[3]).to.equal(0);
    element.firstChild.r = 40;
    await settled();
    expectNear(bounds(element), [50, 50, 90, 90]);
  });
});

describe('text', () => {
  const text = (attributes, content = 'HHHH') =>
    draw(`<cgi-text x="100" y="100" font-size="20" ${attributes}>${content}</cgi-text>`);

  it('is anchored as in SVG', async () => {
    const [left, , , bottom] = bounds(await text(''));
    expectNear([left, bottom], [101, 100], 2);
    const box = bounds(await text('text-anchor="middle" dominant-baseline="central"'));
    expectNear([(box[0] + box[2]) / 2, (box[1] + box[3]) / 2], [100, 100]);
  });

  it('shrinks to max-width', async () => {
    expectNear([bounds(await text('max-width="30"'))[2]], [130], 2);
  });

  it('has digits of one width', async () => {
    const [ones, eights] = [await text('', '1111 H'), await text('', '8888 H')];
    expect(bounds(ones)[2]).to.equal(bounds(eights)[2]);
  });

  it('keeps its minus sign in front on a right-to-left page', async () => {
    const content = '<cgi-text x="50" y="50">-5</cgi-text>';
    const [ltr, rtl] = [await draw(content), await draw(content, 'dir="rtl"')];
    expect(difference(picture(ltr), picture(rtl))).to.equal(0);
  });
});

describe('a scale', () => {
  const colors = 'stroke="red" stroke-width="2" fill="blue"';

  it('with a length has ticks along a line, and labels beside them', async () => {
    const element = await draw(
      `<cgi-scale x="20" y="50" length="160" min="0" max="4" step="1" ${colors}></cgi-scale>`,
    );
    const columns = new Set(points(element, RED).map(({ x }) => Math.round(x / 10) * 10));
    expect([...columns]).to.deep.equal([20, 60, 100, 140, 180]);
    expect(bounds(element, BLUE)[1]).to.be.within(58, 66);
  });

  it('leaves out minor ticks while it is scaled too small for them', async () => {
    const element = await draw(
      `<cgi-scale x="20" y="50" length="160" max="2" step="1" minor="10" ${colors}></cgi-scale>`,
    );
    const ticks = async (scale) => {
      element.firstChild.scale = scale;
      await settled();
      const row = Array.from({ length: 200 }, (_, x) => pixel(element, x, 51)[3] > 60);
      return row.filter((inked, x) => inked && !row[x - 1]).length;
    };
    expect([await ticks(1), await ticks(0.5), await ticks(1)]).to.deep.equal([21, 3, 21]);
  });

  it('has log ticks once their code has come, which for a lone gauge is after it is drawn', async () => {
    const { logTicks } = Scale;
    afterTest(() => (Scale.logTicks = logTicks));
    Scale.logTicks = undefined;
    const element = await draw(
      `<cgi-rect width="200" height="200" fill="white"></cgi-rect>
      <cgi-scale x="25" y="50" length="150" log min="1" max="1000" ${colors}></cgi-scale>`,
    );
    Scale.logTicks = logTicks;
    element.lastElementChild.node.invalidate();
    await settled();
    for (const x of [25, 75, 125, 175]) expect(pixel(element, x, 56)).to.deep.equal([...RED, 255]);
  });

  it('with a radius has ticks on an arc, and labels inside it', async () => {
    const element = await draw(`<cgi-scale x="100" y="100" radius="90" ${colors}></cgi-scale>`);
    const distances = (color) =>
      points(element, color).map((p) => Math.hypot(p.x - 100, p.y - 100));
    expectNear([Math.min(...distances(RED)), Math.max(...distances(RED))], [82, 90]);
    expect(Math.max(...distances(BLUE))).to.be.within(70, 82);
  });
});

describe('an image', () => {
  it('has its own size, or fits the one given', async () => {
    expectNear(bounds(await draw(`<cgi-image href="${svg('red')}">`), RED), [0, 0, 40, 20]);
    const fitted = await draw(`<cgi-image href="${svg('red')}" width="80" height="80">`);
    expectNear(bounds(fitted, RED), [0, 20, 80, 60]);
  });

  it('shows the latest href', async () => {
    const element = await draw(`<cgi-image href="${svg('red')}">`);
    element.firstChild.href = svg('blue');
    element.firstChild.href = svg('lime');
    await settled();
    expectNear(pixel(element, 5, 5), [...LIME, 255]);
  });
});

describe('a hand-made dial', () => {
  async function dial(value, options, setAttributes = '') {
    const tag = unique();
    tags.set(tag, value, options);
    const source = `value tag="${tag}" stale-after="5s"`;
    const element = await draw(
      `<cgi-path x="100" y="100" d="M-3 0V-75H3V0Z" fill="red">
        ${chain(source, 'map from="0 10" to="-90 90"', `set property="rotation" ${setAttributes}`)}
      </cgi-path>
      <cgi-text x="20" y="180">
        ${chain(source, 'format unit="bar"', 'set property="text" no-badge')}
      </cgi-text>`,
      'label="Dial"',
    );
    return { element, tag };
  }

  it('has no badge while all is well', async () => {
    const { element } = await dial(5);
    expectNear(bounds(element, RED), [97, 25, 103, 100]);
    expect(words(element)).to.deep.equal(['5.0 bar']);
    expect([...points(element, QUALITY), ...points(element, ALARM)]).to.be.empty;
  });

  for (const [value, word] of [
    [undefined, 'No data'],
    [NaN, 'Bad value'],
  ]) {
    it(`has dashes, no pointer and a badge for ${value}`, async () => {
      const { element } = await dial(value);
      expect(points(element, RED)).to.be.empty;
      expect(points(element).filter(({ y }) => y < 150).length).to.be.above(300);
      expect((await accessible('image'))[0]).to.include({
        name: 'Dial',
        description: `${word}, – – –`,
      });
    });
  }

  it('rests at the stop with a badge, and reads true, when over range', async () => {
    const { element } = await dial(15);
    expectNear(bounds(element, RED).slice(0, 2), [100, 97]);
    expect(words(element)).to.deep.equal(['15.0 bar']);
    expect(points(element, ALARM)).not.to.be.empty;
  });

  it('keeps counting the age on its badge after a second stale reading', async () => {
    const clock = manualClock();
    const { element, tag } = await dial(5, { quality: 'stale' });
    clock.advance(400);
    tags.set(tag, 5, { quality: 'stale' });
    clock.advance(20);
    const young = picture(element);
    clock.advance(3000);
    expect(difference(picture(element), young)).to.be.above(50);
  });

  it('gets a badge with an age when stale, and loses it with the next value', async () => {
    const clock = manualClock();
    const { element, tag } = await dial(5);
    const healthy = picture(element);
    clock.advance(5020);
    expect(points(element, QUALITY)).not.to.be.empty;
    const young = picture(element);
    clock.advance(1000);
    expect(difference(picture(element), young)).to.be.above(50);
    tags.set(tag, 5);
    clock.advance(20);
    expect(difference(picture(element), healthy)).to.be.below(8);
  });

  for (const y of [16, 100]) {
    it(`keeps its badge off a number at y = ${y}`, async () => {
      const number = (quality) =>
        draw(`<cgi-text x="9" y="${y}" fill="red">
          ${chain(`value value="72.4" quality="${quality}"`, 'set property="text"')}</cgi-text>`);
      const [good, doubted] = [await number('good'), await number('uncertain')];
      expect(points(doubted, QUALITY)).not.to.be.empty;
      expect(points(doubted, RED)).to.deep.equal(points(good, RED));
    });
  }

  it('has no badge if its author opts out', async () => {
    const { element } = await dial(5, { quality: 'uncertain' }, 'no-badge');
    expect(points(element, QUALITY)).to.be.empty;
  });

  it('is badged even where a doubtful reading has hidden it', async () => {
    const hider = chain('value id="v" value="true" quality="stale"', 'set property="hidden"');
    const element = await draw(`<cgi-circle x="99" y="99" r="9" fill="red">${hider}</cgi-circle>`);
    expect(points(element, RED)).to.be.empty;
    expect(points(element, QUALITY)).not.to.be.empty;
    element.querySelector('#v').removeAttribute('quality');
    await settled();
    expect(points(element)).to.be.empty;
  });
});
