import { expect } from 'chai';
import { alarms, settled, tags } from 'cgi-elements';
import { expectNoViolations } from './axe.js';
import { wired } from './link.js';
import {
  accessible,
  afterTest,
  expectError,
  manualClock,
  mount,
  takeErrors,
  unique,
} from './support.js';

const textsIn = (element, selector) =>
  [...element.shadowRoot.querySelectorAll(selector)].map(({ textContent }) =>
    textContent.replace(/\s+/g, ' ').trim(),
  );

/** Mounts markup in which `P/` is a fresh prefix, under a manual clock. */
async function tile(markup) {
  const clock = manualClock();
  const prefix = `${unique('tile')}/`;
  const { first, wrapper } = await mount(markup.replaceAll('P/', prefix));
  return {
    first,
    wrapper,
    text: (selector) => textsIn(first, selector).join(' | '),
    set: (name, value, quality) => (tags.set(prefix + name, value, { quality }), settled()),
    wait: (seconds) => (clock.advance(seconds * 1000), settled()),
  };
}

describe('<cgi-kpi>', () => {
  const OEE = `<cgi-kpi label="OEE" tag="P/oee" target-tag="P/target" previous="78.9"></cgi-kpi>
    <cgi-tag name="P/oee" value="81.4" max="100" unit="%"></cgi-tag><cgi-tag name="P/target" value="85"></cgi-tag>`;

  it('compares the figure with its target and its earlier value', async () => {
    const { text, set, wrapper, first } = await tile(OEE);
    expect(text('[part=target], [part=change]')).to.equal(
      'Target 85.0 % Below target | ▲ +2.5 % against 78.9 %',
    );
    expect((await accessible('meter'))[0].name).to.equal('OEE');
    await expectNoViolations(wrapper);
    await set('oee', 84.96);
    expect(text('[part=target]')).to.equal('Target 85.0 % · On target');
    first.better = 'lower';
    await set('oee', 90);
    expect(text('[part=target]')).to.include('Above target');
  });

  it('gives no verdict while either number is doubtful', async () => {
    const { text, set } = await tile(OEE);
    await set('oee', 90, 'uncertain');
    expect(text('.line')).to.equal('Uncertain | Target 85.0 % | – – – against 78.9 %');
    await set('oee', 90);
    await set('target', 0, 'bad');
    expect(text('[part=target]')).to.equal('Target – – – Bad value');
  });

  it("converts a target from its tag's unit", async () => {
    const { text } =
      await tile(`<cgi-kpi value="2" unit="bar" decimals="1" target-tag="P/a" previous-tag="P/b"></cgi-kpi>
      <cgi-tag name="P/a" value="150" unit="kPa"></cgi-tag><cgi-tag name="P/b" value="1" unit="kg"></cgi-tag>`);
    expect(text('[part=target]')).to.equal('Target 1.5 bar · On target');
    expect(text('[part=change]')).to.include('Bad value');
  });

  it('gives a change over a time only once it has recorded that long', async () => {
    const { text, set, wait } = await tile(
      '<cgi-kpi tag="P/rate" change-over="1min" decimals="0"></cgi-kpi>',
    );
    await set('rate', 10);
    await wait(30);
    await set('rate', 14);
    expect(text('[part=change]')).to.equal('– – – in 1 min');
    await wait(31);
    expect(text('[part=change]')).to.equal('▲ +4 in 1 min');
    await wait(30);
    expect(text('[part=change]')).to.equal('±0 in 1 min');
  });
});

describe('<cgi-steps>', () => {
  const cleaning = (attributes = '') =>
    tile(`<cgi-steps tag="P/step" ${attributes}></cgi-steps>
      <cgi-tag name="P/step" states="0: Idle; 10: Rinse; 20: Caustic; 30: Drain; 99: Fault" value="10"></cgi-tag>`);

  it('gives a lower bound for a step whose start it did not see, and then exact times', async () => {
    const { text, set, wait, wrapper } = await cleaning();
    await wait(42);
    expect(text('.name')).to.equal('Rinse | Caustic | Drain');
    expect(text('[aria-current] .time')).to.equal('At least 0:42');
    await set('step', 20);
    await wait(65);
    await set('step', 30);
    await wait(3);
    expect(text('.time')).to.equal(' | 1:05 | 0:03');
    await expectNoViolations(wrapper);
  });

  it('takes no start time from a value that replaces the first at once', async () => {
    const { text, set, wait } = await cleaning();
    await set('step', 20);
    await wait(5);
    expect(text('[aria-current] .time')).to.equal('At least 0:05');
  });

  it('shows no running step and forgets its times while the reading is doubtful', async () => {
    const { text, set, wait } = await cleaning();
    await wait(5);
    await set('step', 20);
    await set('step', 20, 'stale');
    await wait(9);
    expect([text('[aria-current]'), text('.time'), text('.heading')]).to.deep.equal([
      '',
      ' |  | ',
      'Stale 9 s',
    ]);
    await set('step', 30);
    await wait(2);
    expect(text('[aria-current] .time')).to.equal('At least 0:02');
  });

  it("shows the PLC's time as it is, and names a state that is no step", async () => {
    const { text, set, wait } = await cleaning('elapsed-tag="P/time" durations="1min; -; 10s"');
    expect(text('[aria-current] .time')).to.equal('– – – (1:00) No data');
    await set('time', 3700);
    await wait(10);
    expect(text('[aria-current] .time')).to.equal('1:01:40 (1:00) Overdue');
    await set('step', 99);
    expect([text('[aria-current]'), text('.heading .alarm')]).to.deep.equal(['', 'Fault']);
  });

  it('counts names from 1, and reports times that do not fit the steps', async () => {
    const { text, first } = await tile('<cgi-steps steps="Fill, Heat" value="2"></cgi-steps>');
    expect(text('[aria-current] .name')).to.equal('Heat');
    first.durations = '1min';
    await expectError('bad-value', 'there are 1 for 2 steps');
  });
});

describe('<cgi-alarm-count>', () => {
  const TAGS = `<cgi-tag name="P/a/level" high-warning="80"></cgi-tag>
    <cgi-tag name="P/a/trip" type="boolean"><cgi-alarm priority="critical"></cgi-alarm></cgi-tag>
    <cgi-tag name="P/b/level" high-alarm="90"></cgi-tag>`;

  async function menu(declarations = TAGS) {
    afterTest(() => Promise.all(alarms.list().map((alarm) => alarm.acknowledge())));
    const page = await wired(
      declarations,
      '',
      '<cgi-alarm-count id="count" area="P/a/"></cgi-alarm-count>',
    );
    const badge = () => page.count.shadowRoot.querySelector('[role=img]');
    const say = (level, trip) => (
      page.say('P/a/level', level),
      page.say('P/a/trip', trip),
      settled()
    );
    const look = () =>
      `${badge().textContent.trim()}${badge().querySelector('.quality') ? '?' : ''}`;
    return { ...page, badge, say, look };
  }

  it('counts its own area, with the most urgent priority', async () => {
    const { say, look, badge, wrapper } = await menu();
    await say('1', 'false');
    expect([look(), badge().ariaLabel]).to.deep.equal(['0', 'Alarms: No alarms']);
    await say('85', 'true');
    expect(look()).to.equal('2');
    expect(badge().ariaLabel).to.equal('Alarms: Critical priority, 2 active, 2 unacknowledged');
    await expectNoViolations(wrapper);
  });

  it('shows no zero before data has come, for a bad input, or once the link is down', async () => {
    const { say, look, wire, badge } = await menu();
    expect(look()).to.equal('?');
    await say('{}', 'false');
    expect(look()).to.equal('?');
    await say('1', 'false');
    expect(look()).to.equal('0');
    wire.link.close('The connection was lost.');
    await settled();
    expect([look(), badge().ariaLabel]).to.deep.equal(['?', 'Alarms: 2 cannot be checked']);
    await takeErrors();
  });

  it('shows no zero for an area with no alarms, or while a tag list is missing', async () => {
    const { say, look, count } = await menu(`${TAGS}<cgi-tags src="/missing.csv"></cgi-tags>`);
    await expectError('load-failed');
    await say('1', 'false');
    expect(look()).to.equal('?');
    document.querySelector('cgi-tags').remove();
    await settled();
    expect(look()).to.equal('0');
    count.area = 'misspelt/';
    await settled();
    expect(look()).to.equal('?');
  });
});
