import { expect } from 'chai';
import { settled, tags } from 'cgi-elements';
import { expectNoViolations } from './axe.js';
import { wired } from './link.js';
import { at, keyboard, mouse, touchScreen } from './operator.js';
import { ALARM, BLUE, canvasOf, centroid, picture, points, RED } from './pixels.js';
import {
  accessible,
  afterTest,
  countCalls,
  drive,
  expectError,
  frames,
  insert,
  manualClock,
  mount,
  unique,
  until,
} from './support.js';

const inside = (trend, selector) => trend.shadowRoot.querySelector(selector);
const textOf = (trend, selector) => inside(trend, selector).textContent.replace(/\s+/g, ' ').trim();

/** The pixels of a line, as shares of the plot from its left and from its bottom. */
function line(trend, color = RED) {
  const [area, canvas] = [inside(trend, '.area'), canvasOf(trend)].map((each) =>
    each.getBoundingClientRect(),
  );
  const { data, width } = picture(trend);
  const scale = canvas.width / width;
  const found = [];
  for (let i = 0; i < data.length; i += 4) {
    if (data[i + 3] < 60 || color.some((part, channel) => Math.abs(data[i + channel] - part) > 60))
      continue;
    const [x, y] = [((i / 4) % width) + 0.5, Math.floor(i / 4 / width) + 0.5];
    found.push({
      x: (canvas.left + scale * x - area.left) / area.width,
      y: (area.bottom - canvas.top - scale * y) / area.height,
    });
  }
  return found;
}

const between = (some, from, to) => some.filter(({ x }) => x > from && x < to);
const heightAt = (trend, x, color) => centroid(between(line(trend, color), x - 0.01, x + 0.01)).y;
const point = (trend, across, down = 0.5) => {
  const area = inside(trend, '.area');
  const { width, height } = area.getBoundingClientRect();
  return at(area, across * width, down * height);
};

/** A trend of 100 s on a tag, and a way to feed that a sample a second. */
async function fed(attributes = '', wrap = (markup) => markup) {
  const [clock, name] = [manualClock(), unique()];
  const page = await mount(
    wrap(
      `<cgi-trend id="trend" label="Level" tag="${name}" span="100s" min="0" max="100" color="red" ${attributes}></cgi-trend>`,
    ),
  );
  const feed = (seconds, value, quality) => {
    for (let second = 0; second < seconds; second++) {
      tags.set(name, value, { quality });
      clock.advance(1000);
    }
  };
  return { ...page, clock, name, feed };
}

describe("a trend's line", () => {
  it('has each sample of one message at its own time', async () => {
    const clock = manualClock();
    const { say, trend } = await wired(
      '<cgi-tag name="P/a" path="[*].v" time-path="[*].t" stale-after="never"></cgi-tag>',
      '',
      '<cgi-trend id="trend" label="Level" tag="P/a" span="100s" min="0" max="100" color="red"></cgi-trend>',
    );
    await until(() => inside(trend, '.area'));
    clock.advance(100_000);
    const valueAt = (second) => (second < 20 ? 20 : second < 40 ? 80 : 50);
    const times = Array.from({ length: 61 }, (_, second) => Date.now() - 60_000 + second * 1000);
    say(
      'P/a',
      times.map((t, second) => ({ v: valueAt(second), t })),
    );
    await settled();
    const heights = [0.5, 0.7, 0.9].map((x) => Math.round(10 * heightAt(trend, x)));
    expect(heights).to.deep.equal([2, 8, 5]);
  });

  it('lies where the values were, and has gaps where they were bad or stale', async () => {
    const { trend, feed, clock } = await fed('stale-after="5s"');
    feed(20, 25);
    feed(20, null, 'bad');
    feed(20, 75);
    clock.advance(20_000);
    feed(20, 50);
    await settled();
    for (const [x, y] of [
      [0.1, 0.25],
      [0.5, 0.75],
      [0.9, 0.5],
    ])
      expect(heightAt(trend, x)).to.be.closeTo(y, 0.01);
    // The second gap begins at the last sample, and not when that was found to be stale.
    expect([...between(line(trend), 0.21, 0.39), ...between(line(trend), 0.6, 0.79)]).to.be.empty;
  });

  it('does not slope through a silence', async () => {
    const { trend, feed, clock } = await fed();
    feed(5, 20);
    clock.advance(85_000);
    feed(10, 80);
    await settled();
    expect(heightAt(trend, 0.8)).to.be.closeTo(0.2, 0.01);
  });

  it('keeps a spike of one sample among 300,000', async () => {
    const { trend, name, clock } = await fed();
    for (let i = 0; i < 300_000; i++) {
      tags.set(name, i === 30_001 ? 95 : i === 270_001 ? 5 : 50 + (i % 2));
      if (i % 30 === 0) clock.advance(10);
    }
    await settled();
    expect(centroid(line(trend).filter(({ y }) => y > 0.92)).x).to.be.closeTo(0.1, 0.01);
    expect(centroid(line(trend).filter(({ y }) => y < 0.08)).x).to.be.closeTo(0.9, 0.01);
  });

  it('is marked where it is beyond its axis, and dotted where it is uncertain', async () => {
    const { trend, feed } = await fed();
    trend.color = 'blue';
    feed(30, 150);
    feed(30, 50, 'uncertain');
    feed(40, 50);
    await settled();
    expect(centroid(line(trend, ALARM)).y).to.be.closeTo(1, 0.02);
    const columns = (from) =>
      new Set(between(line(trend, BLUE), from, from + 0.2).map(({ x }) => x)).size;
    expect(columns(0.35) / columns(0.7)).to.be.within(0.4, 0.85);
  });

  it('keeps its place in time, and has a gap, after the machine has slept', async () => {
    const { trend, feed } = await fed();
    feed(30, 20);
    const { now } = Date;
    afterTest(() => (Date.now = now));
    Date.now = () => now() + 40_000;
    feed(30, 20);
    await settled();
    expect(heightAt(trend, 0.1)).to.be.closeTo(0.2, 0.01);
    expect(between(line(trend), 0.32, 0.68)).to.be.empty;
  });

  it('starts afresh under another tag', async () => {
    const { trend, feed } = await fed();
    feed(50, 20);
    trend.tag = unique();
    await settled();
    expect(line(trend)).to.be.empty;
  });

  it('follows the theme', async () => {
    const { trend, feed } = await fed();
    trend.color = undefined;
    feed(50, 20);
    await settled();
    trend.style.setProperty('--cgi-value', 'blue');
    await frames(4);
    await settled();
    expect(heightAt(trend, 0.8, BLUE)).to.be.closeTo(0.2, 0.01);
  });
});

describe('a trend with pens', () => {
  it('gives each unit an axis, draws states in steps, and has a meter for each', async () => {
    const [clock, p] = [manualClock(), unique()];
    const { trend, wrapper } = await mount(`
      <cgi-tag name="${p}a" value="2.5" min="0" max="10" unit="bar" high-warning="2"></cgi-tag>
      <cgi-tag name="${p}b" value="Off" states="Off Slow Fast"></cgi-tag>
      <cgi-trend id="trend" label="Pump" span="10s">
        <cgi-pen label="Pressure" tag="${p}a" color="red"></cgi-pen><cgi-pen label="Mode" tag="${p}b" color="blue"></cgi-pen>
      </cgi-trend>`);
    for (const mode of ['Off', 'Off', 'Off', 'Off', 'Fast']) {
      clock.advance(1000);
      tags.set(`${p}b`, mode);
    }
    clock.advance(5000);
    await settled();
    const steps = line(trend, BLUE).filter(({ y }) => y > 0.2 && y < 0.8);
    expect(Math.max(...steps.map(({ x }) => Math.abs(x - 0.5)))).to.be.below(0.01);
    expect(Math.max(...between(line(trend), 0.6, 0.7).map(({ y }) => y))).to.be.closeTo(0.25, 0.01);
    expect((await accessible('meter')).map(({ name }) => name)).to.deep.equal(['Pressure', 'Mode']);
    expect(textOf(trend, '.legend')).to.equal('1 Pressure 2.5 bar High warning 2 Mode Fast');
    expect(trend.matches(':state(warning):not(:state(no-data))')).to.equal(true);
    await expectNoViolations(wrapper);
    trend.lastElementChild.remove();
    await settled();
    expect(line(trend, BLUE)).to.be.empty;
  });
});

describe('an operator at a trend', () => {
  for (const [place, wrap] of [
    ['alone', undefined],
    [
      'in a scaled scene',
      (markup) => `<cgi-scene width="560" height="300" style="width: 780px">${markup}</cgi-scene>`,
    ],
  ]) {
    it(`${place} reads the past by the cursor, pans, and goes live again`, async () => {
      const { trend, feed } = await fed('', wrap);
      feed(50, 20);
      feed(50, 80);
      await settled();
      await mouse.move(point(trend, 0.45));
      await settled();
      expect(textOf(trend, '.tip')).to.include('Level 20.0');
      expect(textOf(trend, '.legend')).to.equal('80.0');

      await mouse.down(point(trend, 0.2));
      await mouse.move(point(trend, 0.5));
      await mouse.up(point(trend, 0.5));
      feed(30, 40);
      await settled();
      expect([trend.paused, trend.matches(':state(paused)'), textOf(trend, '.note')]).to.deep.equal(
        [true, true, 'Paused'],
      );
      expect(heightAt(trend, 0.76)).to.be.closeTo(0.2, 0.01);
      expect(heightAt(trend, 0.84)).to.be.closeTo(0.8, 0.01);
      expect(textOf(trend, '.legend')).to.equal('40.0');

      await mouse.click(at(inside(trend, '.resume'), 20, 20));
      await settled();
      expect(heightAt(trend, 0.9)).to.be.closeTo(0.4, 0.01);
    });
  }

  it('zooms and pans by keys', async () => {
    const { trend, feed } = await fed();
    feed(75, 20);
    feed(25, 80);
    await settled();
    const edge = async (...keys) => {
      for (const key of keys) await keyboard.press(key);
      await settled();
      return centroid(line(trend).filter(({ y }) => y > 0.7 && y < 0.75)).x;
    };
    inside(trend, '.area').focus();
    expect(await edge('+')).to.be.closeTo(0.5, 0.02);
    expect(await edge('ArrowLeft')).to.be.closeTo(0.75, 0.02);
    expect(await edge('End')).to.be.closeTo(0.75, 0.02);
    expect(trend.paused).to.equal(false);
  });

  it('zooms by a pinch', async () => {
    const { trend, feed } = await fed();
    feed(75, 20);
    feed(25, 80);
    await settled();
    const fingers = await touchScreen();
    // The browser learns with a frame where a pinch is not its own.
    await frames();
    const two = (a, b) => [
      { ...point(trend, a), id: 1 },
      { ...point(trend, b), id: 2 },
    ];
    await fingers.put(...two(0.4, 0.6));
    for (const spread of [0.05, 0.1]) await fingers.move(...two(0.4 - spread, 0.6 + spread));
    await fingers.lift();
    await settled();
    expect(centroid(line(trend).filter(({ y }) => y > 0.7 && y < 0.75)).x).to.be.closeTo(0.5, 0.03);
  });
});

describe('a trend that is not in view', () => {
  for (const [how, content] of [
    ['hidden', (markup) => markup],
    ['unloaded', (markup) => `<template>${markup}</template>`],
  ]) {
    it(`goes on recording in a view that is ${how}`, async () => {
      const { wrapper, one, two, feed } = await fed(
        '',
        (markup) =>
          `<cgi-view id="one" name="one">${content(markup)}</cgi-view><cgi-view id="two" name="two"></cgi-view>`,
      );
      feed(20, 20);
      two.open();
      await settled();
      feed(60, 70);
      one.open();
      await settled();
      feed(20, 40);
      await settled();
      const trend = wrapper.querySelector('cgi-trend');
      for (const [x, y] of [
        [0.1, 0.2],
        [0.5, 0.7],
        [0.9, 0.4],
      ])
        expect(heightAt(trend, x)).to.be.closeTo(y, 0.01);
    });
  }

  it('requests no frames for a feed, and leaves no timer behind', async () => {
    const { trend, feed, clock, name } = await fed('style="margin-top: 3000px"');
    tags.declare(name, { staleAfter: Infinity });
    feed(1, 1);
    await settled();
    const asked = countCalls(clock, 'nextFrame');
    feed(10, 50);
    expect(asked.calls).to.equal(0);
    trend.remove();
    await settled();
    expect(clock.pending).to.equal(0);
  });

  it('can be collected once it is removed', async () => {
    const wrapper = insert('<cgi-trend value="1"></cgi-trend>');
    await settled();
    const gone = new WeakRef(wrapper.firstChild);
    wrapper.replaceChildren();
    await settled();
    await frames();
    await drive('collectGarbage');
    expect(gone.deref()).to.equal(undefined);
  });
});

describe("a trend's history", () => {
  it('fills in the past, with its gaps, and is asked again only for what is missing', async () => {
    const { trend, name } = await fed();
    const asked = [];
    const started = Date.now();
    trend.history = async ({ tag, from, to }) => {
      asked.push({ tag, from, to });
      const samples = [];
      for (let time = to - 500; time > from; time -= 1000) {
        const age = (started - time) / 1000;
        if (age < 40 || age > 60)
          samples.push({
            time: new Date(time),
            value: age < 20 ? '30' : 60,
            quality: age > 80 && age < 90 ? 'bad' : 'good',
          });
      }
      return samples;
    };
    await settled();
    expect(heightAt(trend, 0.9)).to.be.closeTo(0.3, 0.01);
    expect(heightAt(trend, 0.3)).to.be.closeTo(0.6, 0.01);
    expect([...between(line(trend), 0.42, 0.58), ...between(line(trend), 0.12, 0.19)]).to.be.empty;
    inside(trend, '.area').focus();
    await keyboard.press('-');
    await settled();
    expect(asked.map(({ tag }) => tag)).to.deep.equal([name, name]);
    expect(asked[1].to).to.be.closeTo(asked[0].from, 5000);
    expect(heightAt(trend, 0.1)).to.be.closeTo(0.6, 0.01);
  });

  it('does not run on where the tag has no value', async () => {
    const { trend, clock, feed } = await fed();
    trend.history = ({ to }) => [2000, 1000].map((age) => ({ time: to - age, value: 20 }));
    await settled();
    clock.advance(50_000);
    feed(10, 90);
    await settled();
    expect(between(line(trend), 0.42, 0.88)).to.be.empty;
  });

  it('says when that fails, and tries again', async () => {
    const { trend, clock } = await fed();
    let down = true;
    trend.paused = true;
    trend.history = ({ to }) =>
      down ? Promise.reject(new Error('It is down.')) : [{ time: to - 5000, value: 50 }];
    await expectError('load-failed', 'It is down.');
    expect(textOf(trend, '.note')).to.equal('History not loaded Paused');
    down = false;
    clock.advance(11_000);
    await settled();
    expect(textOf(trend, '.note')).to.equal('Paused');
    expect(line(trend)).not.to.be.empty;
  });
});

describe('a sparkline', () => {
  it('leaves no timer behind when it is removed', async () => {
    const clock = manualClock();
    const { first } = await mount('<cgi-sparkline value="5" span="24h"></cgi-sparkline>');
    first.remove();
    await settled();
    clock.advance(1000);
    expect(clock.pending).to.equal(0);
  });

  it('keeps spikes and gaps, and rests once its line is flat', async () => {
    const [clock, name] = [manualClock(), unique()];
    const { first } = await mount(
      `<cgi-sparkline tag="${name}" span="100s" min="0" max="100" style="--cgi-value: red"></cgi-sparkline>`,
    );
    tags.declare(name, { staleAfter: Infinity });
    for (let i = 0; i < 10_000; i++) {
      tags.set(name, i === 2500 ? 100 : 0, { quality: i > 6000 && i < 8000 ? 'bad' : 'good' });
      clock.advance(10);
    }
    await settled();
    const red = points(first, RED);
    expect(centroid(red.filter(({ y }) => y < 50)).x / 240).to.be.closeTo(0.26, 0.02);
    expect(red.filter(({ x }) => x > 148 && x < 186)).to.be.empty;
    clock.advance(101_000);
    await until(() => (clock.advance(1000), !clock.pending));
  });
});

describe("a trend's element", () => {
  it('follows its node in a scene, and keeps its line when it is moved in the page', async () => {
    const { trend, feed } = await fed(
      'width="300" height="200"',
      (markup) => `<cgi-scene width="600" height="300">${markup}</cgi-scene>`,
    );
    feed(50, 80);
    await settled();
    const before = trend.getBoundingClientRect().left;
    trend.x = 100;
    await settled();
    expect(trend.getBoundingClientRect().left - before).to.be.closeTo(100, 1);
    trend.parentElement.after(trend);
    await settled();
    expect([trend.offsetWidth, trend.offsetHeight]).to.deep.equal([300, 200]);
    expect(heightAt(trend, 0.75)).to.be.closeTo(0.8, 0.03);
  });

  it('drops the legend entry and the CSS state of a pen that is hidden', async () => {
    const { trend, hot } = await mount(`<cgi-trend id="trend">
      <cgi-pen label="Cold" value="1"></cgi-pen>
      <cgi-pen id="hot" label="Hot" value="95" high-alarm="90"></cgi-pen></cgi-trend>`);
    expect(trend.matches(':state(alarm)')).to.equal(true);
    hot.hidden = true;
    await settled();
    expect(trend.matches(':state(alarm)')).to.equal(false);
    expect(textOf(trend, '.legend')).to.include('Cold').and.not.include('Hot');
  });
});
