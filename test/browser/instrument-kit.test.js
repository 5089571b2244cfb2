import { expect } from 'chai';
import { defineInstrument, defineSymbol, defineWords, settled, tags } from 'cgi-elements';
import { defineExamplesOf } from './guides.js';
import {
  ALARM,
  BLUE,
  bounds,
  difference,
  differences,
  picture,
  points,
  RED,
  VALUE,
  words,
} from './pixels.js';
import { countCalls, expectError, manualClock, mount, takeErrors, unique } from './support.js';

await defineExamplesOf('writing-an-instrument', 'writing-a-symbol');

const fill = (css) => (context, paint) => {
  context.fillStyle = paint.color(css);
  context.fillRect(0, 0, paint.width, paint.height);
};

async function own(definition, ...attributes) {
  const name = unique('my-kind');
  defineInstrument(name, { size: [100, 100], ...definition });
  const { wrapper } = await mount(attributes.map((each) => `<${name} ${each}></${name}>`).join(''));
  return [...wrapper.children];
}

describe("a user's instrument", () => {
  it('has its fill follow the value, and the colour of the condition', async () => {
    const { first } = await mount(
      '<my-thermometer value="25" high-alarm="90" ease="0" style="--cgi-track: red">',
    );
    const [[, top], [, level, , bottom]] = [bounds(first, RED), bounds(first, VALUE)];
    expect((bottom - level) / (bottom - top)).to.be.closeTo(0.25, 0.01);
    first.value = 95;
    await settled();
    expect(points(first, VALUE)).to.be.empty;
    expect(bounds(first, ALARM)[1]).to.be.closeTo(top + 0.05 * (bottom - top), 1);
  });

  it('paints its static picture once for all that are equal, and not again for a value', async () => {
    const definition = { paintStatic: fill('track') };
    const paints = countCalls(definition, 'paintStatic');
    const [first] = await own(definition, 'value="1" label="A"', 'value="2" label="B"');
    first.value = 3;
    await settled();
    expect(paints.calls).to.equal(1);
  });

  for (const painter of ['paintStatic', 'paintValue']) {
    it(`shares no picture of ${painter} between elements whose own variable differs`, async () => {
      const text = { status: { left: 0, width: 100, y: 90, size: 10, align: 'start' } };
      const styles = Array.from(
        { length: 12 },
        (_, i) => `value="1" ease="0" style="--own: ${i < 10 ? 'red' : 'blue'}"`,
      );
      const definition = { layout: () => ({ text, travel: 100 }), [painter]: fill('var(--own)') };
      const elements = await own(definition, ...styles);
      for (const element of elements) element.value = 2;
      await settled();
      expect(elements.map((element) => !!bounds(element, BLUE))).to.deep.equal(
        styles.map((_, i) => i >= 10),
      );
    });
  }

  it('leaves no trace of what it paints outside its box', async () => {
    const paintValue = (context, { fraction }) => {
      context.fillStyle = 'red';
      context.fillRect(100 * fraction, -500, 10, 1000);
    };
    const [moved, fresh] = await own({ paintValue }, 'value="10" ease="0"', 'value="70"');
    moved.value = 70;
    await settled();
    expect(difference(picture(moved), picture(fresh))).to.be.below(4);
  });

  for (const [what, definition, ...message] of [
    ['paintValue throws', { paintValue: () => null.x }, 'paintValue() failed with this error'],
    ['paintStatic throws', { paintStatic: () => null.x }, 'paintStatic() failed with this error'],
    [
      'layout has no status',
      { layout: () => ({ text: {} }), paintStatic: fill('red') },
      'text.status',
    ],
  ]) {
    it(`still shows its number and its alarm when ${what}`, async () => {
      const [element] = await own(definition, 'value="95" high-alarm="90"');
      await expectError('exception', ...message);
      expect(words(element)).to.deep.equal(['95.0', 'High alarm']);
      expect(points(element, ALARM)).not.to.be.empty;
    });
  }

  it('shows its text with no painter at all', async () => {
    const [element] = await own({}, 'value="5" label="Flow"');
    expect(words(element)).to.deep.equal(['Flow', '5.0']);
  });

  for (const [definition, message] of [
    [{ size: [1, 1], properties: { max: { type: 'number' } } }, '"max"'],
    [{ size: [1, 1], properties: { title: { type: 'text' } } }, '"title"'],
    [{}, 'size'],
    [{ size: [1, 1], paintvalue: 1 }, 'Did you mean "paintValue"'],
    [{ size: [1, 1], properties: { tube: { type: Number } } }, "'length'"],
  ]) {
    it(`is refused with ${JSON.stringify(definition)}`, () => {
      expect(() => defineInstrument(unique('my-kind'), definition)).to.throw(message);
    });
  }
});

describe("a user's symbol", () => {
  it('has its ports where its drawing is, in any direction', async () => {
    const name = unique('my-symbol');
    defineSymbol(name, { body: 'M30-4H50V4H30Z', ports: { end: [50, 0] } });
    for (const [direction, side, axis] of [
      ['right', 2, 'x'],
      ['down', 3, 'y'],
      ['left', 0, 'x'],
      ['up', 1, 'y'],
    ]) {
      const { first } = await mount(
        `<${name} value="on" color="red" direction="${direction}" width="200">`,
      );
      // Half of the outline's stroke lies beyond the path.
      expect(first.node.ports.end[axis], direction).to.be.closeTo(bounds(first, RED)[side], 4.5);
      first.parentNode.remove();
    }
  });

  for (const [definition, message] of [
    [{ body: 'M0 0', roter: 'M0 0' }, 'Did you mean "rotor"'],
    [{ body: '<circle r="5"/>' }, 'path data'],
    [{ body: 'M0 0', ports: { in: { x: 0, y: 0 } } }, '[x, y]'],
  ]) {
    it(`is refused with ${JSON.stringify(definition)}`, () => {
      expect(() => defineSymbol(unique('my-symbol'), definition)).to.throw(message);
    });
  }

  it('turns its rotor only while it runs', async () => {
    const clock = manualClock();
    const { first } = await mount('<my-blower value="on" animated></my-blower>');
    const moves = () => {
      const before = picture(first);
      clock.advance(100);
      return difference(before, picture(first)) > 100;
    };
    expect(moves()).to.equal(true);
    first.value = 'off';
    await settled();
    expect(moves()).to.equal(false);
  });
});

describe('many equal instruments', () => {
  const LIMITS = 'unit="bar" high-warning="75" high-alarm="90" ease="0" width="96" height="96"';
  for (const start of [
    'cgi-gauge',
    'cgi-gauge variant="needle"',
    'cgi-gauge start-angle="120" end-angle="-120"',
    'cgi-gauge quality="uncertain"',
    'cgi-bar',
    'cgi-bar variant="centre-zero" vertical',
    'cgi-bar variant="segments"',
    'cgi-bar variant="indicator"',
    'cgi-tank',
    'cgi-compass',
    'cgi-readout',
    'cgi-pump',
    'my-arc',
  ]) {
    it(`<${start}> looks like a single fresh one, whatever came before`, async () => {
      const one = (label, value) =>
        `<${start} label="${label}" value="${value}" ${LIMITS}></${start.split(' ')[0]}>`;
      const { wrapper } = await mount(Array.from({ length: 30 }, (_, i) => one(i, 50)).join(''));
      const elements = [...wrapper.children];
      let seed = 7;
      const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
      const next = (value, round) => {
        if (random() < 0.05) return null;
        // The later moves are small, and repaint only what the pointer sweeps.
        return round < 6
          ? Math.round(220 * random()) / 2
          : +value + Math.round(20 * random() - 10) / 2;
      };
      for (let round = 0; round < 12; round++) {
        for (const element of elements) element.value = next(element.value, round);
        await settled();
      }
      const last = elements
        .slice(0, 6)
        .map((element) => [element.label, element.value ?? '', picture(element)]);
      wrapper.remove();
      for (const [label, value, actual] of last) {
        const fresh = await mount(one(label, value));
        // One glyph may round to another fraction of a pixel. Anything left over would differ by far more.
        const amounts = differences(actual, picture(fresh.first));
        expect(amounts.filter((amount) => amount >= 96).length, `at ${value}`).to.equal(0);
        expect(amounts.filter((amount) => amount >= 16).length, `at ${value}`).to.be.below(24);
        fresh.wrapper.remove();
      }
    });
  }
});

describe('an instrument', () => {
  it('shows the pointer at its goal if easing is cut short by a repeat of the value', async () => {
    const [clock, name] = [manualClock(), unique()];
    tags.set(name, 10);
    const { moved, fresh } = await mount(
      `<cgi-bar id="moved" tag="${name}" ease="1s"></cgi-bar><cgi-bar id="fresh" value="90"></cgi-bar>`,
    );
    tags.set(name, 90);
    clock.advance(100);
    // As in a tab that has just been hidden.
    moved.node.scene.motion = false;
    tags.set(name, 90);
    clock.advance(1000);
    expect(difference(picture(moved), picture(fresh))).to.be.below(4);
  });

  it('paints words whose translation comes late', async () => {
    const { first } = await mount('<cgi-compass lang="af" value="0"></cgi-compass>');
    const before = picture(first);
    defineWords('af', { E: 'O' });
    await settled();
    expect(difference(picture(first), before)).to.be.above(100);
  });

  it('of HTML follows its scene to a new size', async () => {
    const { first, trend } = await mount(`<cgi-scene width="600" height="300" style="width: 600px">
      <cgi-trend id="trend" paused width="600" height="300"></cgi-trend></cgi-scene>`);
    manualClock();
    first.style.width = '300px';
    await settled();
    expect(trend.getBoundingClientRect().width).to.be.closeTo(300, 1);
  });

  it('shows a further pointer whose line of the legend is outside the scene', async () => {
    const { first } = await mount(`<cgi-scene width="200" height="120"><cgi-gauge value="0">
      <cgi-pointer value="50" color="red"></cgi-pointer></cgi-gauge></cgi-scene>`);
    expect(points(first, RED)).not.to.be.empty;
  });

  it("is not asked for the variable in another lamp's case", async () => {
    const { own, other } = await mount(`<cgi-lamp id="own" value="1" style="--run: red">
      <cgi-case value="1" color="var(--run)"></cgi-case></cgi-lamp><cgi-lamp id="other" value="1"></cgi-lamp>`);
    other.value = 0;
    expect(await takeErrors()).to.be.empty;
    expect(points(own, RED)).not.to.be.empty;
  });
});

describe('a reading', () => {
  it('looks for pending markup once on its way to a gauge', async () => {
    const name = unique();
    const { first } = await mount(`<cgi-gauge tag="${name}"></cgi-gauge>`);
    tags.set(name, 1);
    await settled();
    const looks = countCalls(MutationObserver.prototype, 'takeRecords');
    tags.set(name, 2);
    expect(looks.calls).to.equal(1);
    expect(first.reading.value).to.equal(2);
  });

  it('asks for no frame if it changes nothing', async () => {
    const [clock, name] = [manualClock(), unique()];
    tags.set(name, 1);
    await mount(
      `<cgi-gauge tag="${name}"></cgi-gauge><cgi-readout tag="${name}" decimals="0"></cgi-readout>`,
    );
    const requests = countCalls(clock, 'nextFrame');
    tags.set(name, 1);
    expect(requests.calls).to.equal(0);
  });
});
