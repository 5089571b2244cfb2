import { expect } from 'chai';
import { settled, tags } from 'cgi-elements';
import { keyboard, logEvents, mouse, at } from './operator.js';
import {
  ALARM,
  angleOf,
  bounds,
  centroid,
  difference,
  LIME,
  paintedText,
  picture,
  points,
  RED,
  BLUE,
  words,
} from './pixels.js';
import {
  countCalls,
  emulateMedia,
  expectError,
  frames,
  manualClock,
  mount,
  scene,
  unique,
} from './support.js';

const MARKED = 'style="--cgi-track: lime; --cgi-value: red; --cgi-ink: blue"';

async function make(start, content = '') {
  return (await mount(`<cgi-${start} ${MARKED}>${content}</cgi-${start.split(' ')[0]}>`)).first;
}

/** The ends of a bar's fill, as shares of its track from the left or from the bottom. */
function filled(bar, upright = false) {
  const [fill, rest] = [bounds(bar, RED), bounds(bar, LIME)];
  const ends = ([left, top, right, bottom]) => (upright ? [-bottom, -top] : [left, right]);
  const all = [...ends(fill), ...ends(rest)];
  const [low, high] = [Math.min(...all), Math.max(...all)];
  return ends(fill).map((end) => (end - low) / (high - low));
}

function expectFilled(bar, from, to, upright) {
  const [start, end] = filled(bar, upright);
  expect(start).to.be.closeTo(from, 0.02);
  expect(end).to.be.closeTo(to, 0.02);
}

describe('a bar', () => {
  for (const [attributes, from, to] of [
    ['value="-25" min="-50" max="50"', 0, 0.25],
    ['value="950" min="900" max="1100"', 0, 0.25],
    ['value="25" min="100" max="0"', 0, 0.75],
    ['value="10" min="0.1" max="1000" log', 0, 0.5],
    ['value="-25" min="-50" max="50" variant="centre-zero"', 0.25, 0.5],
    ['value="40" min="-20" max="80" variant="centre-zero"', 0.2, 0.6],
    ['value="37" variant="segments" segments="10"', 0, 0.39],
    ['value="25" dir="rtl"', 0.75, 1],
  ]) {
    it(`with ${attributes} is filled from ${from} to ${to}`, async () => {
      expectFilled(await make(`bar ${attributes}`), from, to);
    });
  }

  it('stands up, with min at the bottom', async () => {
    expectFilled(await make('bar vertical value="25"'), 0, 0.25, true);
  });

  it('has no fill with no value, even after it had one', async () => {
    for (const variant of ['fill', 'centre-zero', 'segments']) {
      const bar = await make(`bar value="40" min="-50" max="50" variant="${variant}"`);
      bar.value = null;
      await settled();
      expect(points(bar, RED)).to.be.empty;
    }
  });

  it('as an indicator, has its pointer, zone and setpoint on one scale', async () => {
    const bar = await make(
      'bar variant="indicator" value="950" min="900" max="1100" setpoint="1050"',
      '<cgi-zone from="1000" color="red"></cgi-zone>',
    );
    const [left, top, right, bottom] = bounds(bar, LIME);
    const share = (some) => (centroid(some).x - left) / (right - left);
    const ink = points(bar, BLUE);
    expect(share(ink.filter(({ y }) => y > top && y < bottom))).to.be.closeTo(0.25, 0.01);
    expect(share(ink.filter(({ y }) => y < top - 4 && y > top - 10))).to.be.closeTo(0.75, 0.01);
    expect(share(points(bar, RED))).to.be.closeTo(0.75, 0.01);
  });

  it('keeps its height when it is made wider', async () => {
    const { first } = await mount('<cgi-bar style="width: 600px"></cgi-bar>');
    expect([first.offsetWidth, first.offsetHeight]).to.deep.equal([600, 84]);
  });

  it('refuses a log scale that reaches zero', async () => {
    const bar = await make('bar log value="5"');
    await expectError('bad-value', 'above 0');
    expect(bar.reading.quality).to.equal('bad');
  });
});

describe('a tank', () => {
  for (const variant of ['dished', 'flat', 'open', 'cone', 'horizontal', 'sphere']) {
    it(`that is ${variant} is filled by height`, async () => {
      expectFilled(await make(`tank variant="${variant}" value="30" width="220"`), 0, 0.3, true);
    });
  }
});

describe('a readout', () => {
  it('has no range unless it is given one', async () => {
    const readout = await make('readout value="-12345.678"');
    expect(readout.ariaValueText).to.equal('-12,345.7');
    readout.value = 0.1 + 0.2;
    await settled();
    expect(words(readout)).to.deep.equal(['0.3']);
  });

  it('shows the name of a state', async () => {
    const name = unique();
    await mount(`<cgi-tag name="${name}" states="0: Park; 1: Drive" value="1"></cgi-tag>`);
    expect(words(await make(`readout tag="${name}"`))).to.deep.equal(['Drive']);
  });
});

describe('a compass', () => {
  const heading = (compass) => {
    const [left, top, right, bottom] = bounds(compass, LIME);
    return angleOf(centroid(points(compass, RED)), {
      x: (left + right) / 2,
      y: (top + bottom) / 2,
    });
  };

  for (const [value, text, angle] of [
    [47, '47°', 47],
    [359.6, '0°', 0],
    [370, '10°', 10],
    [-90, '270°', -90],
  ]) {
    it(`reads ${value} as ${text}`, async () => {
      const compass = await make(`compass value="${value}"`);
      expect(compass.ariaValueText).to.equal(text);
      expect(heading(compass)).to.be.closeTo(angle, 2);
    });
  }

  it('turns its pointer the short way', async () => {
    const clock = manualClock();
    const compass = await make('compass value="357" ease="1s"');
    compass.value = 3;
    for (let step = 0; step < 11; step++) {
      clock.advance(100);
      expect(heading(compass)).to.be.within(-5, 5);
    }
    expect(heading(compass)).to.be.closeTo(3, 2);
  });

  it('turns its card the short way, and against the heading', async () => {
    const clock = manualClock();
    const compass = await make('compass variant="card" value="357" ease="1s" setpoint="0"');
    const north = () => {
      const [left, top, right, bottom] = bounds(compass, LIME);
      const centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
      const outside = points(compass, BLUE).filter(
        ({ x, y }) => Math.hypot(x - centre.x, y - centre.y) > (right - left) / 2,
      );
      return angleOf(centroid(outside), centre);
    };
    compass.value = 13;
    for (let step = 0; step < 11; step++) {
      clock.advance(100);
      expect(north()).to.be.within(-15, 5);
    }
    expect(north()).to.be.closeTo(-13, 2);
    expect(heading(compass)).to.be.closeTo(0, 2);
  });

  it('keeps the sign of a value in a signed range, as its limits do', async () => {
    const compass = await make('compass value="-30" min="-180" max="180" high-alarm="45"');
    expect(compass.ariaValueText).to.equal('-30°');
    expect(heading(compass)).to.be.closeTo(-30, 2);
  });

  it('has no pointer for a value beyond a range that it was given', async () => {
    const compass = await make('compass value="999" min="0" max="360"');
    expect(compass.ariaValueText).to.equal('999°, Over range');
    expect(points(compass, ALARM).filter(({ y }) => y < 60 || (y > 130 && y < 175))).to.be.empty;
  });
});

describe('a lamp or a symbol', () => {
  const GREY = [
    'ink',
    'value',
    'line',
    'alarm',
    'warning',
    'quality',
    'function-check',
    'out-of-spec',
    'maintenance',
  ]
    .map((name) => `--cgi-${name}: black`)
    .join(';');

  async function expectDistinct(start, values) {
    const pictures = [];
    for (const value of values) {
      const { first } = await mount(
        `<cgi-${start} value="${value}" icon-only style="${GREY}; width: 100px"></cgi-${start.split(' ')[0]}>`,
      );
      const { data, width } = picture(first);
      // Without the row of words.
      const rows = Math.floor(0.62 * first.offsetHeight);
      pictures.push(new ImageData(data.slice(0, 4 * width * rows), width));
      first.remove();
    }
    for (const [i, a] of pictures.entries()) {
      for (const [j, b] of pictures.slice(0, i).entries())
        expect(difference(a, b), `${values[i]} and ${values[j]}`).to.be.above(100);
    }
  }

  for (const name of ['lamp', 'pump', 'valve', 'motor', 'fan', 'pipe']) {
    it(`<cgi-${name}> tells its states apart with no colour and no word`, () =>
      expectDistinct(name, ['on', 'off', 'starting', 'fault', '']));
  }

  it('has five shapes for NE 107, by code or by name', async () => {
    await expectDistinct('lamp variant="ne107"', [0, 1, 2, 3, 4]);
    const lamp = await make('lamp variant="ne107" value="out of specification"');
    expect(lamp.matches(':state(out-of-spec):state(warning)')).to.equal(true);
    lamp.value = 5;
    await expectError('bad-value', 'not one of the states');
  });

  for (const [value, word, state] of [
    [false, 'Stopped', 'off'],
    ['off', 'Stopped', 'off'],
    ['0', 'Stopped', 'off'],
    [' ON ', 'Running', 'on'],
    [1, 'Running', 'on'],
    ['Tripped', 'Tripped', 'fault'],
  ]) {
    it(`shows ${JSON.stringify(value)} as ${word}`, async () => {
      const pump = await make('pump');
      pump.value = value;
      await settled();
      expect(words(pump)).to.deep.equal([word]);
      expect(pump.ariaValueText).to.equal(word);
      expect(pump.matches(`:state(${state})`)).to.equal(true);
    });
  }

  it('shows on with the look other', async () => {
    const lamp = await make('lamp look="other" value="on"');
    expect([lamp.ariaValueText, lamp.matches(':state(bad)')]).to.deep.equal(['On', false]);
  });

  for (const value of ['2', 'maybe']) {
    it(`does not take ${value} for on`, async () => {
      const pump = await make(`pump value="${value}"`);
      await expectError('bad-value', 'neither on nor off');
      expect(pump.matches(':state(bad):not(:state(on))')).to.equal(true);
    });
  }

  it('does not guess what an unknown name of a state means', async () => {
    const pump = await make('pump states="0: Spülen; 1: Ein" value="0"');
    expect([words(pump), pump.matches(':state(other)')]).to.deep.equal([['Spülen'], true]);
  });

  it('takes word, look and colour from its cases, live, and shows nothing under a wrong one', async () => {
    const lamp = await make(
      'lamp value="3"',
      '<cgi-case value="3" label="Hand" look="on" color="lime"></cgi-case><cgi-case value="4" label="Tripped"></cgi-case>',
    );
    expect(points(lamp, LIME)).not.to.be.empty;
    lamp.value = 4;
    expect([lamp.ariaValueText, lamp.matches(':state(alarm)')]).to.deep.equal(['Tripped', true]);
    lamp.lastChild.setAttribute('look', 'falt');
    await expectError('bad-value', 'Did you mean "fault"');
    expect(lamp.reading.quality).to.equal('bad');
  });

  it("gives up the author's colour when it is stale", async () => {
    const clock = manualClock();
    const lamp = await make('lamp value="on" color="lime" stale-after="1s"');
    clock.advance(1000);
    await settled();
    expect(points(lamp, LIME)).to.be.empty;
  });

  it('does not take 1 for on where its cases say that 2 is', async () => {
    const pump = await make(
      'pump value="1"',
      '<cgi-case value="2" label="Ein" look="on"></cgi-case>',
    );
    await expectError('bad-value', 'no case for "1"');
    expect(pump.reading.quality).to.equal('bad');
  });

  it('never contradicts its own word', async () => {
    const valve = await make('valve value="on" true-label="Closed" false-label="Open"');
    expect([words(valve), valve.matches(':state(off)')]).to.deep.equal([['Closed'], true]);
  });

  it('bears the sign of an alarm that has gone stale, however small it is', async () => {
    const name = unique();
    tags.set(name, 95, { quality: 'stale' });
    const pump = await make(`pump tag="${name}" high-alarm="90" width="64"`);
    expect(points(pump, ALARM)).not.to.be.empty;
  });

  it('is off at an amount that reads as zero', async () => {
    const valve = await make('valve value="0.02" max="100" unit="%"');
    expect(valve.matches(':state(off)')).to.equal(true);
    valve.min = 0;
    valve.value = -2;
    expect(valve.matches(':state(off)')).to.equal(true);
    valve.value = 3;
    expect(valve.matches(':state(on)')).to.equal(true);
  });

  it('moves only while it is animated, running and sure, and motion is wanted', async () => {
    const fan = await make('fan value="on" animated');
    const requests = countCalls(window, 'requestAnimationFrame');
    const moves = async () => {
      await settled();
      await document.body.animate([], 60).finished;
      requests.calls = 0;
      await document.body.animate([], 80).finished;
      return requests.calls > 0;
    };
    expect(await moves()).to.equal(true);
    fan.value = 'off';
    expect(await moves()).to.equal(false);
    fan.value = 'on';
    await emulateMedia('prefers-reduced-motion', 'reduce');
    expect(await moves()).to.equal(false);
  });
});

describe('a pipe', () => {
  const pipe = (attributes) =>
    mount(
      scene(`<cgi-pipe id="pipe" diameter="20" unit="l/s" icon-only ${attributes}></cgi-pipe>`),
    );

  it('turns its arrows round for a negative flow', async () => {
    const forth = picture((await pipe('points="0 50 200 50" value="5"')).first);
    const back = picture((await pipe('points="200 50 0 50" value="5"')).first);
    const page = await pipe('points="0 50 200 50" value="5"');
    page.pipe.value = -5;
    await settled();
    expect(difference(forth, back)).to.be.above(100);
    expect(difference(picture(page.first), back)).to.be.below(30);
  });

  it('is touched on its line alone', async () => {
    const { first } = await pipe('points="10 10 10 150 190 150" value="5" touchable label="Main"');
    const log = logEvents(first, 'click');
    await mouse.click(at(first, 100, 50));
    await mouse.click(at(first, 100, 150));
    expect(log.filter((line) => line.startsWith('pipe'))).to.deep.equal(['pipe click 1']);
  });
});

describe('a gauge', () => {
  /** The angle of what has a colour, on the track of a gauge. */
  /** Where a colour lies on the track, or at another share of the radius. */
  function angleOn(gauge, color, { lane = 0.93, track = bounds(gauge, LIME) } = {}) {
    const [, top, right] = track;
    const radius = right - gauge.offsetWidth / 2;
    const centre = { x: right - radius, y: top + radius };
    const onTrack = points(gauge, color).filter(
      ({ x, y }) =>
        Math.abs(Math.hypot(x - centre.x, y - centre.y) / radius - lane) < 0.07 &&
        y < centre.y + 0.72 * radius,
    );
    return onTrack.length ? angleOf(centroid(onTrack), centre) : undefined;
  }

  it('puts the powers of ten evenly on a log scale, and keeps the digits of a small value', async () => {
    const gauge = await make(
      'gauge log min="0.001" max="1000" value="0.01" variant="needle"',
      '<cgi-zone from="0.9" to="1.1" color="blue"></cgi-zone>',
    );
    const labels = paintedText(gauge.node).filter(({ onScale }) => onScale);
    expect(labels.map(({ text }) => text)).to.deep.equal([
      '0.001',
      '0.01',
      '0.1',
      '1',
      '10',
      '100',
      '1,000',
    ]);
    expect(angleOn(gauge, RED, { lane: 0.4 })).to.be.closeTo(-90, 1);
    gauge.value = 0.00234;
    await settled();
    expect(gauge.ariaValueText).to.equal('0.00234');
    gauge.value = 0;
    expect(gauge.reading.range).to.equal('under');
  });

  it('shows a further pointer in its own unit, with its own quality', async () => {
    const name = unique();
    tags.set(name, 108.78);
    const gauge = await make(
      'gauge variant="needle" value="0" max="10" unit="bar"',
      `<cgi-pointer label="Inlet" tag="${name}" unit="psi" color="cyan"></cgi-pointer>`,
    );
    expect(angleOn(gauge, [0, 255, 255])).to.be.closeTo(67.5, 2);
    expect(gauge.ariaValueText).to.equal('0.0 bar; Inlet 7.5 bar');
    tags.set(name, null, { quality: 'bad' });
    await settled();
    expect(angleOn(gauge, [0, 255, 255])).to.equal(undefined);
    expect(words(gauge)).to.include('Bad value');
    expect(gauge.ariaValueText).to.equal('0.0 bar; Inlet Bad value');
  });

  it('holds the peak of a single sample for its time, and never that of a doubtful one', async () => {
    const [clock, name] = [manualClock(), unique()];
    const gauge = await make(`gauge variant="needle" tag="${name}" peak-hold="5s" ease="0"`);
    for (const value of [10, 75, 10]) tags.set(name, value);
    tags.set(name, 99, { quality: 'uncertain' });
    tags.set(name, 10);
    clock.advance(4900);
    await settled();
    expect(angleOn(gauge, BLUE)).to.be.closeTo(67.5, 2);
    clock.advance(200);
    await settled();
    expect(angleOn(gauge, BLUE)).to.equal(undefined);
  });

  it('holds a peak until it is reset, or shows another tag', async () => {
    const gauge = await make('gauge variant="needle" value="75" peak-hold="never" ease="0"');
    for (const forget of [() => gauge.dispatch('reset-peak'), () => (gauge.tag = unique())]) {
      gauge.value = 75;
      gauge.value = 10;
      await settled();
      expect(angleOn(gauge, BLUE)).to.be.closeTo(67.5, 2);
      forget();
      await settled();
      expect(angleOn(gauge, BLUE)).to.equal(undefined);
    }
  });

  it('sweeps only its pointer, and stops for anything abnormal', async () => {
    const clock = manualClock();
    const gauge = await make('gauge value="25" high-alarm="90" peak-hold="never" ease="0"');
    const [arc, track] = [points(gauge, RED).length, bounds(gauge, LIME)];
    gauge.startUpSweep = true;
    clock.advance(800);
    expect(angleOn(gauge, BLUE)).to.be.closeTo(135, 2);
    expect(points(gauge, RED).length).to.be.closeTo(arc, 40);
    expect([words(gauge), gauge.ariaValueText, gauge.reading.value]).to.deep.equal([
      ['25.0'],
      '25.0',
      25,
    ]);
    clock.advance(900);
    expect(angleOn(gauge, BLUE)).to.be.closeTo(-67.5, 1);
    gauge.startUpSweep = false;
    gauge.startUpSweep = true;
    clock.advance(100);
    gauge.value = 90;
    clock.advance(16);
    expect(angleOn(gauge, BLUE, { track })).to.be.closeTo(108, 1);
  });
});

describe('a control with a display unit', () => {
  async function control(start, tag) {
    const name = unique();
    const { it: element } = await mount(
      `<form><cgi-tag name="${name}" ${tag}></cgi-tag><cgi-${start} id="it" name="n" tag="${name}"></cgi-${start.split(' ')[0]}></form>`,
    );
    element.focus();
    return [element, () => tags.get(name).value, name];
  }

  it('shows and steps in that, and writes in the unit of the tag', async () => {
    const [slider, value] = await control(
      'slider display-unit="°F" step="1"',
      'value="20" min="0" max="100" unit="°C"',
    );
    expect(slider.shadowRoot.querySelector('[role=slider]').ariaValueText).to.equal('68 °F');
    for (const key of ['PageUp', 'ArrowLeft', 'Enter']) await keyboard.press(key);
    expect([value(), slider.value, slider.reading.value]).to.deep.equal([25, 25, 77]);
    expect(new FormData(slider.form).get('n')).to.equal('25');
  });

  it('never writes beyond a limit', async () => {
    const [field, value] = await control(
      'number',
      'value="100" min="0" max="260" write-max="130" unit="km/h" display-unit="mph"',
    );
    const enter = async (text) => {
      field.shadowRoot.querySelector('input').select();
      await keyboard.type(text);
      await keyboard.press('Enter');
    };
    await enter('81');
    expect(value()).to.equal(100);
    expect(field.validationMessage).to.equal('From 0 to 80.8 mph.');
    await enter('60');
    expect(value()).to.equal(96.56064);
  });

  for (const [tag, shown, typed, written] of [
    ['value="40" unit="kPa" display-unit="MPa"', '0.04', '0.125', 125],
    ['value="1" write-min="0" write-max="6" unit="bar" display-unit="MPa"', '0.1', '0.3', 3],
    ['value="4" min="-18" max="4" unit="°C" display-unit="°F"', '39.2', '-0.4', -18],
    ['value="2" min="1" max="10" unit="bar" display-unit="psi"', '29', '14.5', 1],
  ]) {
    it(`shows ${shown} and takes ${typed} for ${tag}`, async () => {
      const [field, value] = await control('number', tag);
      const input = field.shadowRoot.querySelector('input');
      expect(input.value).to.equal(shown);
      input.select();
      await keyboard.type(typed);
      await keyboard.press('Enter');
      await settled();
      expect([value(), input.value]).to.deep.equal([written, typed]);
    });
  }

  it('steps from the number that it shows', async () => {
    const [slider] = await control(
      'slider',
      'value="100" min="0" max="200" decimals="0" unit="km/h" display-unit="mph"',
    );
    for (const key of ['ArrowDown', 'Enter']) await keyboard.press(key);
    expect(slider.reading.value).to.equal(61);
  });

  it('steps on from what a 32-bit device answers', async () => {
    const [slider, value, name] = await control(
      'slider step="1"',
      'value="0" min="0" max="260" unit="km/h" display-unit="mph"',
    );
    for (let mph = 1; mph < 12; mph++) {
      for (const key of ['ArrowRight', 'Enter']) await keyboard.press(key);
      tags.set(name, Math.fround(value()));
      expect(slider.reading.value).to.equal(mph);
    }
  });

  it("converts from its tag's unit, whatever its own says, and writes back exactly on Escape", async () => {
    const [slider, value] = await control(
      'slider unit="psi" live',
      'value="4" min="0" max="10" unit="bar" display-unit="psi"',
    );
    expect(slider.reading.value).to.be.closeTo(58.015, 0.001);
    await keyboard.down('ArrowUp');
    expect(value()).to.be.within(4.01, 4.1);
    await keyboard.press('Escape');
    await keyboard.up('ArrowUp');
    expect(value()).to.equal(4);
  });

  it('writes nothing to a tag whose unit is unknown', async () => {
    const name = unique();
    tags.set(name, 3);
    const { first } = await mount(`<cgi-number tag="${name}" display-unit="psi"></cgi-number>`);
    await expectError('bad-value', 'unit to convert from');
    expect([first.matches(':state(disabled)'), first.reading.value]).to.deep.equal([true, null]);
  });

  it('does not take a draft in one unit for one in another', async () => {
    const [field, value] = await control(
      'number',
      'value="5" min="0" max="200" unit="bar" display-unit="psi"',
    );
    field.shadowRoot.querySelector('input').select();
    await keyboard.type('100');
    field.displayUnit = 'bar';
    await frames();
    await keyboard.press('Enter');
    expect(value()).to.equal(5);
  });
});

describe('an instrument', () => {
  it("gives its pointers its own word for the tag's unit", async () => {
    const [a, b] = [unique(), unique()];
    const { gauge } = await mount(
      `<cgi-tag name="${a}" value="4" max="10" unit="bar"></cgi-tag><cgi-tag name="${b}" value="6" unit="bar"></cgi-tag>
      <cgi-gauge id="gauge" tag="${a}" unit="barg"><cgi-pointer tag="${b}" label="B"></cgi-pointer></cgi-gauge>`,
    );
    expect(gauge.ariaValueText).to.equal('4.0 barg; B 6.0 barg');
  });

  it('has no reading while a chain does not know its tag', async () => {
    const [name, choice] = [unique(), unique()];
    tags.set(name, 7);
    tags.set(choice, name);
    const { first } = await mount(
      `<cgi-gauge><cgi-behavior type="bind" tag="${choice}" property="tag"></cgi-behavior></cgi-gauge>`,
    );
    expect(first.reading.value).to.equal(7);
    tags.set(choice, null);
    expect([first.reading.value, first.matches(':state(no-data)')]).to.deep.equal([null, true]);
  });
});

describe('a card', () => {
  it('is a named group, whose heading spans the grid that the page makes of it', async () => {
    const {
      first: card,
      a,
      b,
    } = await mount(
      '<cgi-card label="Pump <1>" style="display: grid; grid-template-columns: 1fr 1fr"><p id="a">A</p><p id="b">B</p></cgi-card>',
    );
    expect([card.role, card.ariaLabel, card.shadowRoot.textContent]).to.deep.equal([
      'group',
      'Pump <1>',
      'Pump <1>',
    ]);
    expect(a.offsetTop).to.equal(b.offsetTop);
  });
});
