import { expect } from 'chai';
import { settled, tags, wallOffset, recordingTime } from 'cgi-elements';
import { expectNoViolations } from './axe.js';
import { wired } from './link.js';
import { keyboard, mouse, touchScreen } from './operator.js';
import {
  accessible,
  afterTest,
  countCalls,
  expectError,
  frames,
  manualClock,
  mount,
  unique,
} from './support.js';

const [MINUTE, HOUR] = [60_000, 3_600_000];

const all = (chart, selector) => [...chart.shadowRoot.querySelectorAll(selector)];
const wordsIn = (element) => element.textContent.replace(/\s+/g, ' ').trim();
const textOf = (chart, selector) => all(chart, selector).map(wordsIn).join(' | ');
/** Without strokes, which Firefox includes in a client rectangle. */
const boxes = (chart, selector) =>
  all(chart, `.drawing ${selector}`).map((each) => {
    const [{ x, y, width, height }, { a, d, e, f }] = [each.getBBox(), each.getScreenCTM()];
    return new DOMRect(a * x + e, d * y + f, a * width, d * height);
  });
const rows = (chart) => all(chart, 'tbody tr').map(({ cells }) => [...cells].map(wordsIn));
const column = (chart, index = 1) => rows(chart).map((cells) => cells[index]);
const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
const series = (...list) =>
  list.map((attributes) => `<cgi-series ${attributes}></cgi-series>`).join('');
const chartOf = (attributes, content = '') =>
  `<cgi-chart id="chart" label="Chart" lang="en-GB" ${attributes}>${content}</cgi-chart>`;
const HOURLY = 'period="hour" time-zone="UTC"';

/** A manual clock at the start of an hour. */
function onTheHour() {
  const clock = manualClock();
  const time = recordingTime() + wallOffset();
  clock.advance(HOUR - (time % HOUR));
  return clock;
}

/** A chart of three tags with the values 20, 50 and 30. */
async function threeTags(attributes) {
  const names = [unique(), unique(), unique()];
  names.forEach((name, i) => tags.set(name, [20, 50, 30][i]));
  const content = series(...names.map((name, i) => `label="${'ABC'[i]}" tag="${name}"`));
  const { chart } = await mount(chartOf(`unit="kg" decimals="0" ${attributes}`, content));
  const set = (index, value, quality) => {
    tags.set(names[index], value, { quality });
    return settled();
  };
  return { chart, set };
}

describe('a bar chart', () => {
  it('has bars as long as its values, and none that passes for healthy when it is not', async () => {
    manualClock();
    const { chart, set } = await threeTags('min="0" max="100"');
    const [a, b] = boxes(chart, '.shape');
    expect(a.height / b.height).to.be.closeTo(0.4, 0.01);
    await set(0, null, 'bad');
    await set(1, 50, 'stale');
    await set(2, 150);
    expect(column(chart)).to.deep.equal(['Bad value', '50 kg, Stale 0 s', '150 kg, Over range']);
    const [stale, over] = all(chart, '.drawing .shape').map((each) => getComputedStyle(each));
    expect(stale.strokeDasharray).not.to.equal('none');
    expect(over.fill).to.equal('rgb(200, 30, 43)');
    expect(boxes(chart, '.gap')).to.have.length(1);
    expect(textOf(chart, '.legend')).to.match(/Bad value.*Stale.*Over range/);
    expect(chart.matches(':state(bad):state(stale):state(over-range)')).to.equal(true);
  });

  it('turns on its side for long names, and keeps all text apart and inside', async () => {
    const names = [
      'Flaschenreinigungsmaschine',
      'Etikettiermaschine',
      'Palettierer',
      '灌装机一号线',
    ];
    const content = series(...names.map((name, i) => `label="${name}" value="${1234 * (i - 1)}"`));
    const { chart } = await mount(chartOf('width="320" unit="kWh"', content));
    expect(new Set(boxes(chart, '.shape').map(({ height }) => Math.round(height))).size).to.equal(
      1,
    );
    const [frame, texts] = [chart.getBoundingClientRect(), boxes(chart, 'text')];
    for (const a of texts) {
      expect(a.left >= frame.left - 2 && a.right <= frame.right + 2).to.equal(true);
      const touching = texts.filter(
        (b) => b.left < a.right && a.left < b.right && b.top < a.bottom - 2 && a.top < b.bottom - 2,
      );
      expect(touching).to.have.length(1);
    }
  });

  it('is read by mouse, finger and keys, and as a table', async () => {
    const { chart } = await threeTags('');
    await mouse.move(middleOf(boxes(chart, '.shape')[1]));
    await settled();
    expect(textOf(chart, '.tip')).to.equal('B 50 kg');
    await mouse.move({ x: 790, y: 590 });
    await settled();
    expect(textOf(chart, '.tip')).to.equal('');
    await keyboard.press('Tab');
    await keyboard.press('End');
    await keyboard.press('ArrowLeft');
    await settled();
    expect(textOf(chart, '.visually-hidden[role=status]')).to.equal('B: 50 kg');
    const finger = await touchScreen();
    await finger.put({ ...middleOf(boxes(chart, '.shape')[0]), id: 0 });
    await finger.lift();
    await settled();
    expect(textOf(chart, '.tip')).to.equal('A 20 kg');
    expect((await accessible('rowheader')).map(({ name }) => name)).to.deep.equal(['A', 'B', 'C']);
    await expectNoViolations(chart);
  });
});

describe('on paper', () => {
  it('a chart far below the fold is light, and gets its table if it has no room for its names', async () => {
    const names = Array.from({ length: 30 }, (_, i) => `label="Cause number ${i}" value="${i}"`);
    const { chart } = await mount(
      `<div style="padding-top: 3000px; color-scheme: dark">${chartOf('type="pareto"', series(...names))}</div>`,
    );
    const tableHeight = () => all(chart, 'table')[0].parentElement.offsetHeight;
    dispatchEvent(new Event('beforeprint'));
    const printed = [getComputedStyle(all(chart, '.dot')[0]).fill, tableHeight()];
    dispatchEvent(new Event('afterprint'));
    await settled();
    expect(printed[0]).to.equal('rgb(22, 32, 43)');
    expect(printed[1]).to.be.above(30 * 12);
    expect(tableHeight()).to.equal(1);
  });
});

describe('shares', () => {
  it('are sorted and added up in a Pareto chart, until a part is missing', async () => {
    const { chart, set } = await threeTags('type="pareto"');
    expect(rows(chart).map((cells) => cells.join(' '))).to.deep.equal([
      'B 50 kg 50% 50%',
      'C 30 kg 30% 80%',
      'A 20 kg 20% 100%',
      'Total 100 kg  ',
    ]);
    expect(middleOf(boxes(chart, '.dot')[0]).y).to.be.closeTo(boxes(chart, '.shape')[0].top, 1);
    await set(2, null, 'bad');
    expect(boxes(chart, '.dot')).to.be.empty;
    expect(column(chart, 2).slice(0, 3)).to.deep.equal(Array(3).fill('Bad value'));
  });

  it('fill a donut by angle, and are all in doubt when one part is', async () => {
    const { chart, set } = await threeTags('type="donut"');
    const [area] = all(chart, '.area').map((each) => each.getBoundingClientRect());
    const { x, y } = middleOf(area);
    await mouse.move({ x, y: y + 0.4 * area.height });
    await settled();
    expect(textOf(chart, '.tip')).to.equal('B Value 50 kg Share 50%');
    await set(0, 20, 'uncertain');
    expect(boxes(chart, '.slice.doubtful')).to.have.length(3);
    expect(rows(chart).at(-1)[1]).to.equal('100 kg, Uncertain');
    for (const [value, words] of [
      [null, 'No data'],
      [-1, 'Negative value'],
    ]) {
      await set(0, value);
      expect(boxes(chart, '.slice')).to.be.empty;
      expect(rows(chart).at(-1)[1]).to.equal(words);
    }
  });
});

describe('totals', () => {
  async function totalling(attributes, declaration = '') {
    const [clock, name] = [onTheHour(), unique()];
    const page = await mount(
      `<cgi-tag name="${name}" stale-after="never" ${declaration}></cgi-tag>${chartOf(`tag="${name}" ${HOURLY} ${attributes}`)}`,
    );
    /** Each step is a value, and how many minutes it lasts. */
    const play = async (...steps) => {
      for (const [value, minutes] of steps) {
        tags.set(name, value);
        clock.advance(minutes * MINUTE);
      }
      // With no reading, a total is drawn again only every few seconds.
      tags.set(name, steps.at(-1)[0]);
      await settled();
    };
    return { ...page, clock, play, name };
  }

  it('tell whole, partial, empty and unfinished hours apart', async () => {
    const { chart, play } = await totalling('aggregate="integral" periods="4"', 'unit="L/min"');
    await play([10, 60], [10, 30], [null, 90], [20, 15]);
    expect(column(chart)).to.deep.equal([
      '600 L',
      '300 L, Partial, Data for 50% of the time',
      'No data',
      '300 L, In progress',
    ]);
    const looks = all(chart, '.drawing :is(.shape, .gap)').map((each) => {
      const { fillOpacity, strokeDasharray } = getComputedStyle(each);
      return `${fillOpacity} ${strokeDasharray}`;
    });
    expect(new Set(looks).size).to.equal(4);
    const [halfHour, wholeHour] = boxes(chart, '.gap');
    expect(halfHour.width / wholeHour.width).to.be.closeTo(0.5, 0.03);
  });

  it("take the element's range as that of the bars, and not of the counter", async () => {
    const { chart, play } = await totalling('aggregate="increase" periods="2" max="100"');
    await play([5000, 10], [5050, 60], [5200, 1]);
    expect(column(chart)).to.deep.equal(['50', '150, Over range, In progress']);
    const [half, full] = boxes(chart, '.shape');
    expect(half.height / full.height).to.be.closeTo(0.5, 0.01);
  });

  it('move on to the next hour with no reading, and with no animation frame', async () => {
    const { chart, play, clock } = await totalling('aggregate="increase" periods="2"');
    await play([100, 10], [130, 10]);
    await frames();
    clock.advance(1000);
    const requests = countCalls(clock, 'nextFrame');
    clock.advance(41 * MINUTE);
    expect(column(chart)).to.deep.equal(['30', '0, In progress']);
    expect(requests.calls).to.equal(0);
  });

  it('are split by state, and survive a change of the period', async () => {
    const { chart, play } = await totalling(
      'type="pareto" aggregate="duration" state="jam, 2"',
      'states="0: Running; 1: Jam; 2: Starved"',
    );
    await play([0, 10], [1, 5], [0, 10], [2, 12], [1, 3]);
    const expected = ['Starved 12.0 min', 'Jam 8.0 min', 'Total 20.0 min'];
    expect(rows(chart).map(([name, value]) => `${name} ${value}`)).to.deep.equal(expected);
    chart.period = 'day';
    await settled();
    expect(column(chart)[0]).to.include('12.0 min');
  });

  it('of several shifts leave out the time between the shifts', async () => {
    const time = (hours) => new Date(recordingTime() + wallOffset() + hours * HOUR).getUTCHours();
    const { chart, play } = await totalling('type="pareto" aggregate="duration" periods="2"');
    const shifts = `${time(0.5)}:00-${time(1.5)}:00; ${time(3.5)}:00-${time(4.5)}:00`;
    Object.assign(chart, { shifts, period: 'shift' });
    await play([true, 210]);
    expect(column(chart)[0]).to.equal('90.0 min');
  });

  it('doubt values of the history that are out of range', async () => {
    const { chart } = await totalling('aggregate="mean" periods="3" stepped', 'min="0" max="100"');
    chart.history = ({ to }) => [
      { time: to - 3 * HOUR, value: 50 },
      { time: to - HOUR / 2, value: -20 },
    ];
    await settled();
    expect(column(chart).slice(0, 2)).to.deep.equal(['50.0', '15.0, Uncertain']);
  });

  it('join history to what is recorded, with nothing lost or counted twice', async () => {
    const { chart, play, clock } = await totalling('aggregate="increase" periods="3"');
    const begun = recordingTime() + wallOffset();
    let calls = 0;
    chart.history = ({ from, to }) => {
      calls++;
      const samples = [];
      for (let minute = -1; begun + minute * MINUTE > from; minute--)
        samples.push({ time: begun + minute * MINUTE, value: 1000 + 2 * minute });
      expect(to).to.be.closeTo(begun, 1);
      return samples;
    };
    await settled();
    clock.advance(2000);
    await play([1000, 10], [1020, 1]);
    expect(column(chart)).to.deep.equal(['120', '118', '22, In progress']);
    expect(calls).to.equal(1);
  });

  for (const [aggregate, amount] of [
    ['sum', '75'],
    ['count', '1'],
    ['increase', '25'],
  ]) {
    it(`take no retained or repeated value as new, for ${aggregate}`, async () => {
      const clock = onTheHour();
      const { chart, say, wire } = await wired(
        '<cgi-tag name="P/a" unit="kg" decimals="0" stale-after="never"></cgi-tag>',
        '',
        chartOf(`tag="P/a" ${HOURLY} periods="1" aggregate="${aggregate}"`),
      );
      for (const value of [0, 25, 25]) say('P/a', value);
      for (const info of [{ retained: true }, {}]) {
        const { link } = wire;
        link.close('The connection was lost.');
        while (wire.link === link) {
          clock.advance(1000);
          await frames(1);
        }
        await frames(1);
        say('P/a', 25, info);
      }
      say('P/a', 25);
      await settled();
      expect(column(chart)[0]).to.match(new RegExp(`^${amount}( kg)?, Partial`));
    });
  }

  it("start again when the computer's clock is set back", async () => {
    const name = unique();
    tags.set(name, 0);
    const { chart } = await mount(chartOf(`tag="${name}" ${HOURLY} aggregate="increase"`));
    tags.set(name, 500);
    const { now } = Date;
    afterTest(() => (Date.now = now));
    Date.now = () => now() - 2 * HOUR;
    tags.set(name, 507);
    await settled();
    expect(
      column(chart)
        .filter((text) => parseInt(text))
        .join(),
    ).to.match(/^7, Partial/);
  });

  it('go on while their view is unloaded', async () => {
    const [clock, name] = [onTheHour(), unique()];
    tags.set(name, 0);
    const { kpi, other } = await mount(`<cgi-view id="kpi" name="kpi"><template>
      ${chartOf(`tag="${name}" ${HOURLY} periods="1" aggregate="sum"`)}</template></cgi-view>
      <cgi-view id="other" name="other"></cgi-view>`);
    const show = async (view) => {
      view.active = true;
      await settled();
    };
    tags.set(name, 5);
    await show(other);
    expect(kpi.querySelector('cgi-chart')).to.equal(null);
    tags.set(name, 5);
    clock.advance(MINUTE);
    tags.set(name, 5);
    await show(kpi);
    expect(column(kpi.querySelector('cgi-chart'))).to.deep.equal(['15, In progress']);
  });
});

describe('an xy chart', () => {
  it('puts the operating point on its curve, and takes it away with a bad value', async () => {
    const flow = unique();
    tags.set(flow, 25);
    const { chart } = await mount(
      chartOf(
        'type="xy"',
        series(
          `label="Flow" axis="x" tag="${flow}" min="0" max="50"`,
          'label="Head" value="3" unit="bar" display-unit="kPa" min="0" max="6"',
          'label="Pump" points="0,5 50,1"',
        ),
      ),
    );
    const [point, curve] = ['.point', '.curve'].map((selector) =>
      middleOf(boxes(chart, selector)[0]),
    );
    expect(Math.hypot(point.x - curve.x, point.y - curve.y)).to.be.below(1);
    expect(rows(chart)[1]).to.deep.equal(['Pump', '0.0', '500 kPa']);
    tags.set(flow, null, { quality: 'bad' });
    await settled();
    expect(boxes(chart, '.point')).to.be.empty;
    expect(rows(chart)[0]).to.deep.equal(['Operating point', 'Bad value', '300 kPa']);
  });
});

describe('a timeline', () => {
  it('doubts the time in which a measurement was out of range', async () => {
    const [clock, name] = [manualClock(), unique()];
    const { chart } = await mount(`<cgi-tag name="${name}" min="0" max="1500" unit="rpm"></cgi-tag>
      ${chartOf(`type="timeline" tag="${name}" span="50s"`)}`);
    for (const speed of [900, -9999, 900]) {
      tags.set(name, speed);
      clock.advance(20_000);
    }
    await settled();
    expect(column(chart)).to.deep.equal(['On', 'On, Uncertain', 'On']);
  });

  it('has a band for each state, a gap from the last message, and shows a short fault', async () => {
    const [clock, name] = [manualClock(), unique()];
    const { chart } = await mount(`
      <cgi-tag name="${name}" states="Stopped Running Cleaning Fault" stale-after="25s"></cgi-tag>
      ${chartOf(`type="timeline" tag="${name}" span="100s"`)}`);
    for (const [state, seconds] of [
      ['Stopped', 20],
      ['Running', 20],
      ['Fault', 0.01],
      ['Cleaning', 19.99],
      ['Cleaning', 40],
    ]) {
      tags.set(name, state);
      clock.advance(1000 * seconds);
    }
    await settled();
    expect(column(chart)).to.deep.equal(['Stopped', 'Running', 'Fault', 'Cleaning', 'No data']);
    const [stopped, running, , fault] = boxes(chart, '.shape');
    expect(stopped.height).to.be.below(running.height / 2);
    expect(fault.width).to.be.at.least(2.9);
    expect(boxes(chart, '.gap')[0].width / running.width).to.be.closeTo(2, 0.05);
    const patterns = all(chart, '.drawing [fill^=url]').map((each) => each.getAttribute('fill'));
    expect(new Set(patterns).size).to.equal(3);
  });
});

describe('a mistake in a chart', () => {
  for (const [attributes, content, words] of [
    ['value="1" period="hour"', '', 'Set "aggregate" to one of increase'],
    ['value="1" aggregate="increase"', '', 'give the chart a period'],
    ['value="1" aggregate="count" period="shift"', '', 'say when the shifts begin'],
    ['value="1" aggregate="count" period="day" time-zone="Berlin"', '', 'Europe/Berlin'],
    ['value="1" aggregate="count" period="day" state="Jam"', '', 'one of the states Off, On'],
    ['value="1" aggregate="integral" period="day" unit="bar"', '', 'the unit of a rate'],
    ['type="donut"', series('value="1" unit="kg"', 'value="1" unit="t"'), 'display-unit'],
    ['type="xy"', series('value="1"'), 'axis="x"'],
    ['type="timeline" value="2"', '', 'neither on nor off'],
  ]) {
    it(`names the fix, and draws no value: ${attributes}`, async () => {
      const { chart } = await mount(chartOf(attributes, content));
      await expectError('bad-value', words);
      expect(boxes(chart, '.shape')).to.be.empty;
      expect(chart.matches(':state(bad)')).to.equal(true);
    });
  }
});
