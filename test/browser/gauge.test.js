import { expect } from 'chai';
import { settled, tags } from 'cgi-elements';
import { expectNoViolations } from './axe.js';
import {
  ALARM,
  angleOf,
  bounds,
  centroid,
  difference,
  INK,
  LIME,
  picture,
  points,
  QUALITY,
  RED,
  VALUE,
  WARNING,
  words,
} from './pixels.js';
import {
  accessible,
  chain,
  emulateMedia,
  expectError,
  manualClock,
  mount,
  scene,
  takeErrors,
  unique,
} from './support.js';

const DASHES = '– – –';
const STATES = 'no-data bad uncertain stale over-range under-range warning alarm'.split(' ');
const statesOf = (gauge) => STATES.filter((state) => gauge.matches(`:state(${state})`));
const numberOf = (gauge) => words(gauge).find((word) => /^[-–\d]/.test(word));

// Only the track is lime, and only the needle is red, whatever its state.
const MARKED = '--cgi-track: lime; --cgi-value: red; --cgi-ink: black';

async function gauge(attributes = '', content = '') {
  return (await mount(`<cgi-gauge ${attributes}>${content}</cgi-gauge>`)).first;
}

const needleGauge = (attributes) => gauge(`variant="needle" style="${MARKED}" ${attributes}`);

/** The centre of a dial whose track passes nine, twelve and three o'clock. */
function centreOf(element) {
  const [left, top, right] = bounds(element, LIME);
  return { x: (left + right) / 2, y: top + (right - left) / 2 };
}

/** Where the needle points, going by its pixels outside the hub. */
function needleAngle(element, color = RED) {
  const centre = centreOf(element);
  const radius = centre.x - bounds(element, LIME)[0];
  const blade = points(element, color).filter(({ x, y }) => {
    const distance = Math.hypot(x - centre.x, y - centre.y);
    return distance > 0.15 * radius && distance < 0.42 * radius;
  });
  return blade.length ? angleOf(centroid(blade), centre) : undefined;
}

describe('a gauge, given', () => {
  for (const value of [undefined, null, '', '  ']) {
    it(`${JSON.stringify(value)}, shows no data: dashes and no pointer`, async () => {
      const element = await needleGauge('value="50"');
      element.value = value;
      await settled();
      expect(element.reading).to.include({ value: null, quality: 'no-data' });
      expect(statesOf(element)).to.deep.equal(['no-data']);
      expect(words(element)).to.deep.equal([DASHES, 'No data']);
      expect(difference(picture(element), picture(await needleGauge('')))).to.be.below(4);
      expect(points(element, RED)).to.be.empty;
    });
  }

  for (const value of [NaN, Infinity, -Infinity, 'abc', '12abc', '0x10', {}, [5]]) {
    it(`${typeof value} ${String(value)}, shows bad: dashes and no pointer`, async () => {
      const element = await needleGauge('value="50"');
      element.value = value;
      await takeErrors();
      expect(element.reading).to.include({ value: null, quality: 'bad' });
      expect(statesOf(element)).to.deep.equal(['bad']);
      expect(words(element)).to.deep.equal([DASHES, 'Bad value']);
      expect(points(element, RED)).to.be.empty;
      expect(points(element, QUALITY)).not.to.be.empty;
    });
  }

  for (const [value, number, text] of [
    [0, 0, '0.0'],
    ['12.5', 12.5, '12.5'],
    [' 1e3 ', 1000, '1,000.0'],
    ['12,5', 12.5, '12.5'],
    [-0.04, -0.04, '0.0'],
    [-0, 0, '0.0'],
  ]) {
    it(`${JSON.stringify(value)}, reads ${text}`, async () => {
      const element = await gauge('min="-10" max="2000" decimals="1"');
      element.value = value;
      await settled();
      expect(element.reading).to.include({ value: number, quality: 'good' });
      expect(statesOf(element)).to.be.empty;
      expect(words(element)).to.deep.equal([text]);
    });
  }

  it('"1,234", shows bad and says that the comma is ambiguous', async () => {
    const element = await gauge('value="1,234" max="2000"');
    await expectError('bad-value', '<cgi-gauge>', 'comma', 'ambiguous');
    expect(element.reading.quality).to.equal('bad');
    expect(element.reading.message).to.include('ambiguous');
  });

  for (const [value, range, angle] of [
    [150, 'over', 135],
    [-20, 'under', -135],
  ]) {
    it(`${value} on 0 to 100, reads true, with the pointer at the stop and a mark`, async () => {
      const element = await needleGauge(`value="${value}" decimals="0"`);
      expect(element.reading).to.include({ value, range });
      expect(statesOf(element)).to.deep.equal([`${range}-range`]);
      expect(numberOf(element)).to.equal(`${value}`);
      expect(needleAngle(element, ALARM)).to.be.closeTo(angle, 3);
      const centre = centreOf(element);
      const radius = centre.x - bounds(element, LIME)[0];
      const mark = points(element, ALARM).filter(
        ({ x, y }) => Math.abs(Math.hypot(x - centre.x, y - centre.y) / radius - 1.07) < 0.07,
      );
      expect(mark.some((at) => Math.abs(angleOf(at, centre) - 1.06 * angle) < 4)).to.equal(true);
    });
  }

  it('nothing new within stale-after, keeps the value and shows its age', async () => {
    const clock = manualClock();
    const element = await gauge('value="42" stale-after="5s" label="Flow" unit="l/s"');
    clock.advance(4999);
    expect(statesOf(element)).to.be.empty;
    clock.advance(1);
    expect(statesOf(element)).to.deep.equal(['stale']);
    clock.advance(7020);
    expect(words(element)).to.include.members(['42.0', 'Stale 12 s']);
    expect(points(element, VALUE)).to.be.empty;
    expect(points(element, QUALITY)).not.to.be.empty;
    clock.advance(3 * 60_000);
    expect(element.getAttribute('aria-valuetext')).to.equal('42.0 l/s, Stale 3 min');
    element.value = 42;
    expect(statesOf(element)).to.be.empty;
  });

  it('an uncertain value, shows it with a word and a symbol', async () => {
    const tag = unique();
    tags.set(tag, 42, { quality: 'uncertain' });
    const element = await gauge(`tag="${tag}"`);
    expect(statesOf(element)).to.deep.equal(['uncertain']);
    expect(words(element)).to.deep.equal(['42.0', 'Uncertain']);
    expect(points(element, VALUE)).to.be.empty;
  });
});

describe("a gauge's scale", () => {
  for (const [min, max, value, angle] of [
    [-10, 10, 0, 0],
    [-50, 50, -25, -67.5],
    [900, 1100, 950, -67.5],
    [0, 1e9, 7.5e8, 67.5],
    [0, 0.3, 0.15, 0],
    [100, 0, 25, 67.5],
  ]) {
    it(`puts ${value} on ${min} to ${max} at ${angle} degrees`, async () => {
      const element = await needleGauge(`min="${min}" max="${max}" value="${value}"`);
      expect(needleAngle(element)).to.be.closeTo(angle, 2);
    });
  }

  it('has one mapping for the bar, limits, zones and setpoint', async () => {
    const element = await gauge(
      `min="900" max="1100" value="950" low-warning="950" setpoint="950"
       style="--cgi-warning: red; --cgi-track: lime; --cgi-ink: blue; width: 400px"`,
      '<cgi-zone from="950" to="1000" color="cyan"></cgi-zone>',
    );
    const [, top, right] = bounds(element, LIME);
    const centre = { x: 200, y: top + right - 200 };
    const radius = right - 200;
    const anglesIn = (color, inner, outer) =>
      points(element, color)
        .filter(({ x, y }) => {
          const distance = Math.hypot(x - centre.x, y - centre.y) / radius;
          return distance > inner && distance < outer && y < centre.y + 0.7 * radius;
        })
        .map((point) => angleOf(point, centre));
    expect(Math.max(...anglesIn(RED, 0.88, 0.98))).to.be.closeTo(-67.5, 2);
    expect(Math.max(...anglesIn(RED, 1.03, 1.1))).to.be.closeTo(-67.5, 2);
    expect(Math.min(...anglesIn([0, 255, 255], 0, 1))).to.be.closeTo(-67.5, 1);
    expect(Math.max(...anglesIn([0, 255, 255], 0, 1))).to.be.closeTo(0, 1);
    const setpoint = anglesIn([0, 0, 255], 1.08, 1.2);
    expect((Math.min(...setpoint) + Math.max(...setpoint)) / 2).to.be.closeTo(-67.5, 1);
  });

  it('takes any sweep', async () => {
    const element = await needleGauge('start-angle="120" end-angle="-120" value="25"');
    expect(needleAngle(element)).to.be.closeTo(60, 2);
  });

  it('passes through min above max, and min equal to max, without a word', async () => {
    const element = await needleGauge('min="0" max="10" value="5"');
    element.min = 10;
    element.min = 100;
    element.max = 200;
    element.value = 175;
    await settled();
    expect(needleAngle(element)).to.be.closeTo(67.5, 2);
  });

  it('is an error when min stays equal to max, and shows no value', async () => {
    const element = await gauge('min="5" max="5" value="5"');
    await expectError('bad-value', 'min and max are both 5');
    expect(statesOf(element)).to.deep.equal(['bad']);
    expect(numberOf(element)).to.equal(DASHES);
  });

  it('shows no value under a misspelt limit', async () => {
    const element = await gauge('value="95" high-alram="90"');
    await expectError('unknown-attribute', 'Did you mean "high-alarm"?');
    expect(statesOf(element)).to.deep.equal(['bad']);
    element.removeAttribute('high-alram');
    element.setAttribute('high-alarm', '90');
    await settled();
    expect(statesOf(element)).to.deep.equal(['alarm']);
  });

  it('shows and drops a zone that is added, changed and removed', async () => {
    const element = await gauge('value="5"');
    element.innerHTML = '<cgi-zone from="20" to="40" color="lime"></cgi-zone>';
    await settled();
    const narrow = points(element, LIME).length;
    element.firstChild.to = 60;
    await settled();
    expect(points(element, LIME).length / narrow).to.be.closeTo(2, 0.2);
    expect(statesOf(element)).to.be.empty;
    element.firstChild.remove();
    await settled();
    expect(points(element, LIME)).to.be.empty;
  });
});

describe("a gauge's limits", () => {
  const limits = 'low-alarm="10" low-warning="20" high-warning="80" high-alarm="90"';
  for (const [value, state, word, color] of [
    [10, 'alarm', 'Low alarm', ALARM],
    [20, 'warning', 'Low warning', WARNING],
    [80, 'warning', 'High warning', WARNING],
    [95, 'alarm', 'High alarm', ALARM],
  ]) {
    it(`say ${word} at ${value}, in colour and in words`, async () => {
      const element = await gauge(`${limits} value="${value}"`);
      expect(statesOf(element)).to.deep.equal([state]);
      expect(words(element)).to.include(word);
      expect(points(element, color).length).to.be.above(200);
    });
  }

  it('are grey while the value is between them', async () => {
    const element = await gauge(`${limits} value="50"`);
    expect(statesOf(element)).to.be.empty;
    expect([...points(element, ALARM), ...points(element, WARNING)]).to.be.empty;
  });

  it('stay reached when the value goes stale', async () => {
    const clock = manualClock();
    const element = await gauge(`${limits} value="95" stale-after="1s"`);
    clock.advance(1000);
    expect(statesOf(element)).to.deep.equal(['stale', 'alarm']);
  });
});

describe('a gauge on a tag', () => {
  it('takes from the tag what it does not give itself, live', async () => {
    const name = unique();
    const { element, tag } = await mount(`
      <cgi-gauge id="element" tag="${name}" high-alarm="9.5"></cgi-gauge>
      <cgi-tag id="tag" name="${name}" value="9" max="10" unit="bar" decimals="2"
        high-warning="7" high-alarm="8"></cgi-tag>`);
    expect(element.getAttribute('aria-valuetext')).to.equal('9.00 bar, High warning');
    tag.setAttribute('unit', 'psi');
    tag.setAttribute('max', '8.5');
    await settled();
    expect(element.getAttribute('aria-valuetext')).to.equal('9.00 psi, Over range, High warning');
  });

  it('gets the last value when it is added late', async () => {
    const tag = unique();
    tags.set(tag, 61);
    expect(numberOf(await gauge(`tag="${tag}"`))).to.equal('61.0');
  });

  it("never shows the last tag's value under a new tag", async () => {
    const tag = unique();
    tags.set(tag, 61);
    const element = await gauge(`tag="${tag}"`);
    element.tag = unique();
    tags.set(tag, 62);
    expect(element.reading.quality).to.equal('no-data');
  });

  it('takes the quality of a chain that sets its value', async () => {
    const tag = unique();
    tags.set(tag, 5, { quality: 'uncertain' });
    const steps = chain(`value tag="${tag}"`, 'map from="0 10" to="0 100"', 'set property="value"');
    const element = await gauge('', steps);
    expect(element.reading).to.include({ value: 50, quality: 'uncertain' });
    tags.set(tag, NaN);
    expect(element.reading.quality).to.equal('bad');
    tags.set(tag, 6);
    expect(element.reading).to.include({ value: 60, quality: 'good' });
  });

  it('does not pass off a value that a chain has clamped as healthy', async () => {
    const steps = chain('value value="15"', 'map from="0 10" to="0 50"', 'set property="value"');
    expect(statesOf(await gauge('', steps))).to.deep.equal(['over-range']);
  });
});

describe('a gauge whose settings come from chains', () => {
  const inScene = async (property) => {
    const steps = chain('value', `set property="${property}"`);
    return (
      await mount(scene(`<cgi-gauge id="it" value="95" high-warning="90">${steps}</cgi-gauge>`))
    ).it;
  };

  it('still shows its warning with no setpoint', async () => {
    const element = await inScene('setpoint');
    expect(statesOf(element)).to.deep.equal(['warning']);
    expect(points(element.parentElement, WARNING).length).to.be.above(200);
  });

  it('shows no value with no limit to judge it by', async () => {
    expect(words(await inScene('high-alarm'))).to.deep.equal([DASHES, 'No data']);
  });
});

describe('a gauge that is handled by a page', () => {
  it('takes false for a setting as none', async () => {
    const element = Object.assign(await gauge('value="5"'), { unit: false, highAlarm: false });
    await settled();
    expect(element.ariaValueText).to.equal('5.0');
  });

  it('counts the age of a value from when that was given', async () => {
    const clock = manualClock();
    const element = Object.assign(document.createElement('cgi-gauge'), { staleAfter: '1s' });
    clock.advance(5000);
    element.value = 5;
    (await mount('')).wrapper.append(element);
    expect(element.reading.quality).to.equal('good');
  });

  it('ends on a value that a listener for its mistake sets', async () => {
    const element = await gauge('value="1"');
    element.addEventListener('cgi-error', () => (element.value = 50));
    element.value = 'abc';
    await expectError('bad-value');
    expect(element.reading.value).to.equal(50);
  });

  it('keeps its size after a stay in another document', async () => {
    const { wrapper, first } = await mount('<cgi-gauge value="1"></cgi-gauge>');
    document.createElement('template').content.append(first);
    await settled();
    wrapper.append(first);
    await settled();
    expect([first.offsetWidth, first.offsetHeight]).to.deep.equal([200, 200]);
  });

  it('follows the language inside a shadow root', async () => {
    const shadow = (await mount('')).wrapper.attachShadow({ mode: 'closed' });
    shadow.innerHTML = '<p><cgi-gauge max="5000" value="1234"></cgi-gauge></p>';
    await settled();
    shadow.firstChild.lang = 'de';
    expect(numberOf(shadow.firstChild.firstChild)).to.equal('1.234');
  });
});

describe("a gauge's pointer", () => {
  it('eases, while the number changes at once', async () => {
    const clock = manualClock();
    const element = await needleGauge('value="0" ease="1s"');
    element.value = 100;
    clock.advance(160);
    expect(numberOf(element)).to.equal('100.0');
    expect(needleAngle(element)).to.be.within(-100, 50);
    clock.advance(1000);
    expect(needleAngle(element)).to.be.closeTo(135, 2);
  });

  it('ends on the newest of values that come faster than it moves', async () => {
    const clock = manualClock();
    const element = await needleGauge('value="0"');
    for (const value of [90, 10, 70, 100, 25]) {
      element.value = value;
      clock.advance(30);
    }
    clock.advance(220);
    expect(needleAngle(element)).to.be.closeTo(-67.5, 2);
  });

  it('does not sweep in from a value that was never measured', async () => {
    const clock = manualClock();
    const element = await needleGauge('ease="10s"');
    element.value = 75;
    clock.advance(16);
    expect(needleAngle(element)).to.be.closeTo(67.5, 2);
  });

  it('does not ease under reduced motion', async () => {
    await emulateMedia('prefers-reduced-motion', 'reduce');
    const clock = manualClock();
    const element = await needleGauge('value="0" ease="10s"');
    element.value = 75;
    clock.advance(16);
    expect(needleAngle(element)).to.be.closeTo(67.5, 2);
  });
});

describe("a gauge's text", () => {
  it('follows the language of the element', async () => {
    const { wrapper, first } = await mount('<cgi-gauge max="5000" decimals="1" value="1234.5">');
    expect(numberOf(first)).to.equal('1,234.5');
    wrapper.lang = 'de';
    await settled();
    expect(numberOf(first)).to.equal('1.234,5');
  });

  it('stays text', async () => {
    const label = '<img src=x onerror=alert(1)>';
    const element = await gauge(`label="${label}" value="1"`);
    expect(words(element)).to.include(label);
    expect(element.shadowRoot.querySelector('img')).to.equal(null);
  });

  for (const size of [64, 120, 500]) {
    for (const variant of ['arc', 'needle']) {
      it(`fits a long number inside the ${variant} dial at ${size} px`, async () => {
        const style = `width: ${size}px; --cgi-track: lime; --cgi-muted: red`;
        const element = await gauge(
          `variant="${variant}" min="-2e6" max="1e8" decimals="2" value="-1234567.89"
           unit="kWh/month" label="A very long name for one small meter" style="${style}"`,
        );
        const [left, top, right, bottom] = bounds(element);
        expect(Math.min(left, top, size - right, size - bottom)).to.be.at.least(0.5);
        const track = bounds(element, LIME);
        const number = points(element, INK).filter(({ x }) => x > size / 2);
        expect(Math.max(...number.map(({ x }) => x))).to.be.below(
          variant === 'arc' ? track[2] - 0.05 * size : size - 1,
        );
        if (variant === 'needle')
          expect(Math.min(...number.map(({ y }) => y))).to.be.above(track[3]);
      });
    }
  }
});

describe('a gauge, to assistive technology,', () => {
  it('is a meter with its label, range, number, unit and state', async () => {
    await gauge('label="Pressure" max="10" value="12" unit="bar"');
    const [meter, ...others] = await accessible('meter');
    expect(others).to.be.empty;
    expect(meter).to.include({ name: 'Pressure', valuemin: 0, valuemax: 10, value: 10 });
    expect(document.querySelector('cgi-gauge').ariaValueText).to.equal('12.0 bar, Over range');
  });

  it('is one in a scene too', async () => {
    await mount(scene('<cgi-gauge label="Inner" value="3"></cgi-gauge>', 'label="Overview"'));
    expect((await accessible('meter'))[0]).to.include({ name: 'Inner', value: 3 });
  });

  it('lags a fast feed by half a second at most, and a change of state not at all', async () => {
    const clock = manualClock();
    const element = await gauge('value="1" high-alarm="90"');
    for (const value of [2, 3, 4]) element.value = value;
    clock.advance(500);
    expect(element.ariaValueText).to.equal('4.0');
    element.value = 95;
    expect(element.ariaValueText).to.equal('95.0, High alarm');
  });

  it('has no fault that axe can find, in any state', async () => {
    const { wrapper } = await mount(`
      <cgi-gauge label="Good" value="5"></cgi-gauge>
      <cgi-gauge label="Over" value="500"></cgi-gauge>
      <cgi-gauge label="Empty"></cgi-gauge>
      ${scene('<cgi-text y="20">Hello</cgi-text><cgi-gauge label="In" value="1">', 'label="S"')}`);
    await expectNoViolations(wrapper);
  });
});

describe('a gauge in a scene', () => {
  const attributes = 'label="Flow" value="60" unit="l/s" high-warning="80"';

  it("paints on the scene's canvas what it would paint on its own", async () => {
    const alone = await gauge(attributes);
    const { first } = await mount(scene(`<cgi-gauge ${attributes}></cgi-gauge>`));
    expect(first.firstChild.shadowRoot).to.equal(null);
    expect(difference(picture(first), picture(alone))).to.be.below(4);
  });

  it('is placed by x, y, width and height', async () => {
    const { first } = await mount(
      scene(`<cgi-gauge ${attributes} x="100" y="50" width="80" height="90"></cgi-gauge>`),
    );
    const [left, top, right, bottom] = bounds(first);
    expect([left >= 100, top >= 50, right <= 180, bottom <= 140]).not.to.include(false);
    expect(right - left).to.be.above(60);
  });

  it('can be moved out of it and back', async () => {
    const { first, wrapper, inner } = await mount(scene(`<cgi-gauge id="inner" ${attributes}>`));
    const before = picture(first);
    wrapper.append(inner);
    await settled();
    expect(bounds(first)).to.equal(undefined);
    expect(difference(picture(inner), before)).to.be.below(4);
    first.append(inner);
    await settled();
    expect(difference(picture(first), before)).to.be.below(4);
  });
});
