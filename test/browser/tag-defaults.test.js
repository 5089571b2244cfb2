import { expect } from 'chai';
import { settled, tags } from 'cgi-elements';
import { BLUE, points, QUALITY, RED } from './pixels.js';
import { behavior, chain, expectError, mount, scene, square, unique } from './support.js';

/** Mounts a scene beside a tag, whose name takes the place of each `TAG`. */
async function withTag(attributes, content) {
  const tag = unique();
  const markup = `<cgi-tag id="declared" name="TAG" ${attributes}></cgi-tag>${scene(content)}`;
  return { tag, ...(await mount(markup.replaceAll('TAG', tag))) };
}

describe('text from a bind on a tag', () => {
  const BAR = 'value="6.234" max="10" unit="bar" decimals="2"';
  for (const [declaration, own, expected] of [
    [BAR, '', '6.23 bar'],
    [BAR, 'decimals="0"', '6 bar'],
    [BAR, 'unit="barg"', '6.23 barg'],
    [BAR, 'unit="none"', '6.23'],
    [BAR, 'to="0 100" decimals="0"', '62'],
    [`${BAR} display-unit="mbar"`, '', '6,234 mbar'],
    ['value="75" unit="min" format="h:mm"', '', '1:15'],
    ['value="75" unit="min" format="h:mm"', 'format="none"', '75 min'],
    ['value="75"', 'format="m:ss"', '1:15'],
    ['value="6.234" max="10"', '', '6.2'],
    ['value="6.234" unit="m"', '', '6.234 m'],
    ['value="6.234"', '', '6.234'],
    ['value="007" type="string" unit="m"', '', '007'],
    ['value="Auto" unit="m"', '', 'Auto'],
  ]) {
    it(`is ${expected} for ${declaration} and ${own}`, async () => {
      const bind = behavior(`bind tag="TAG" property="text" ${own}`);
      const { text } = await withTag(declaration, `<cgi-text id="text">${bind}</cgi-text>`);
      expect(text.text).to.equal(expected);
    });
  }
});

describe('a map with no "from"', () => {
  it("follows the tag's range, through easing and over several stops", async () => {
    const eased = chain('value tag="TAG"', 'interpolate', 'map to="0 10 100"', 'set property="y"');
    const { box, declared } = await withTag(
      'min="10" max="30" value="25"',
      square('id="box"', behavior('bind tag="TAG" to="0 100" property="x"') + eased),
    );
    expect([box.x, box.y]).to.deep.equal([75, 55]);
    declared.setAttribute('max', '40');
    await settled();
    expect([box.x, box.y]).to.deep.equal([50, 10]);
  });

  it('is a mistake until the tag has a range', async () => {
    const { box, declared } = await withTag(
      'value="5"',
      square('id="box"', behavior('bind tag="TAG" to="0 100" property="x"')),
    );
    await expectError('missing-attribute', '"from"');
    expect(box.node.blank).to.equal(true);
    declared.setAttribute('max', '10');
    await settled();
    expect([box.x, box.node.blank]).to.deep.equal([50, false]);
  });
});

describe('a scale on a tag', () => {
  const labelsOf = ({ node }) => node.ticks.flatMap(({ label }) => label ?? []).join(' ');
  const scale = (own = '') =>
    `<cgi-scale id="scale" tag="TAG" x="20" y="50" length="120" fill="blue" ${own}></cgi-scale>`;

  it('takes what it is not given, and follows the declaration', async () => {
    const page = await withTag('min="2" max="10" unit="bar" decimals="1"', scale());
    const rightmost = () => Math.max(...points(page.scene, BLUE).map(({ x }) => x));
    expect(labelsOf(page.scale)).to.equal('2.0 4.0 6.0 8.0 10.0');
    const withUnit = rightmost();
    page.scale.unit = 'none';
    page.scale.min = 4;
    page.declared.setAttribute('max', '7');
    await settled();
    expect([page.scale.min, page.scale.max]).to.deep.equal([4, 7]);
    expect(rightmost()).to.be.below(withUnit - 15);
  });

  it('has times as labels', async () => {
    const page = await withTag('max="120" unit="min" format="h:mm"', scale());
    expect(labelsOf(page.scale)).to.match(/^0:00 .* 2:00$/);
  });

  it('never rounds a label', async () => {
    const page = await withTag('max="1" decimals="0"', scale());
    expect(labelsOf(page.scale)).to.equal('0 0.2 0.4 0.6 0.8 1');
  });

  it('draws no default range', async () => {
    const page = await withTag('value="1"', scale());
    await expectError('missing-attribute', '"max"');
    expect(points(page.scene, BLUE).length).to.equal(0);
  });
});

describe('a badge', () => {
  for (const value of [0, 2, 5, 7, 10]) {
    it(`covers neither the needle nor the number at ${value}`, async () => {
      const page = await withTag(
        `max="10" unit="bar" value="${value}"`,
        `<cgi-path x="100" y="100" d="M-4 0 0-95 4 0Z" fill="red">
           ${behavior('bind tag="TAG" to="-150 150" property="rotation"')}</cgi-path>
         <cgi-text x="100" y="150" font-size="24" text-anchor="middle" fill="blue">
           ${behavior('bind tag="TAG" property="text"')}</cgi-text>`,
      );
      const inkOf = () => [RED, BLUE].map((color) => points(page.scene, color).length);
      const before = inkOf();
      tags.set(page.tag, value, { quality: 'uncertain' });
      await settled();
      expect(points(page.scene, QUALITY).length).to.be.above(100);
      expect(inkOf()).to.deep.equal(before);
    });
  }
});
