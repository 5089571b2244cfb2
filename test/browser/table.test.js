import { expect } from 'chai';
import { settled, tags } from 'cgi-elements';
import { expectNoViolations } from './axe.js';
import { status, within } from './control-support.js';
import { wired } from './link.js';
import { keyboard, mouse, touchScreen } from './operator.js';
import {
  accessible,
  countCalls,
  expectError,
  frames,
  manualClock,
  mount,
  unique,
  until,
} from './support.js';

const textOf = (element) => element.textContent.replace(/\s+/g, ' ').trim();

/** Functions to look at a table. */
function inspect(table) {
  const all = (selector) => [...table.shadowRoot.querySelectorAll(selector)];
  const rows = () => all('.body [role=row]').map((row) => [...row.children].map(textOf));
  return {
    all,
    rows,
    names: () => rows().map(([name]) => name.replace(/^.*\//, '')),
    footer: () => textOf(all('.footer, .notice')[0]),
    control: (end) => all(`.control[tag$='${end}']`)[0],
    heading: (text) => all('[role=columnheader]').find((each) => textOf(each) === text),
    focused: () => table.shadowRoot.activeElement,
  };
}

async function tableOf(declarations, attributes = '', columns = '') {
  const prefix = `${unique('t')}/`;
  const { first: table, wrapper } =
    await mount(`<cgi-table tags="${prefix}" ${attributes}>${columns}</cgi-table>
    <cgi-tag-group name-prefix="${prefix}">${declarations}</cgi-tag-group>`);
  const set = (name, ...reading) => (tags.set(prefix + name, ...reading), settled());
  return { table, wrapper, prefix, set, ...inspect(table) };
}

const BOILER = `<cgi-tag name="p10" value="9.44" max="12" unit="bar" high-alarm="9"></cgi-tag>
  <cgi-tag name="p2" value="2" max="12" unit="bar" stale-after="5s"></cgi-tag>
  <cgi-tag name="burner" states="Off, Running, Fault" value="Running"></cgi-tag>
  <cgi-tag name="level" max="100"></cgi-tag>`;

const press = async (...keys) => {
  for (const key of keys) (await keyboard.press(key), await settled());
};
const leave = async () => (await mouse.move({ x: 790, y: 590 }), settled());

describe('<cgi-table> of tags', () => {
  it('shows each value with its quality, as a grid', async () => {
    const { rows, prefix, wrapper, footer } = await tableOf(BOILER, 'label="Boiler"');
    expect(rows()).to.deep.equal([
      [`${prefix}burner`, 'Running', 'Normal'],
      [`${prefix}level`, '– – –', 'No data'],
      [`${prefix}p2`, '2.0 bar', 'Normal'],
      [`${prefix}p10`, '9.4 bar', 'High alarm'],
    ]);
    expect(footer()).to.equal('Rows: 4');
    expect((await accessible('grid')).map(({ name }) => name)).to.deep.equal(['Boiler']);
    expect(await accessible('rowheader')).to.have.length(4);
    await expectNoViolations(wrapper);
  });

  it('counts the age of a stale value', async () => {
    const clock = manualClock();
    const { rows } = await tableOf(BOILER);
    clock.advance(7100);
    await settled();
    expect(rows()[2].slice(1)).to.deep.equal(['2.0 bar', 'Stale 7 s']);
  });

  it('follows tags that come and go, and says when there are none', async () => {
    const { names, set, footer, wrapper } = await tableOf('<cgi-tag name="a"></cgi-tag>');
    wrapper.querySelector('cgi-tag').remove();
    await settled();
    expect(footer()).to.equal('No data');
    await set('b', 1);
    expect(names()).to.deep.equal(['b']);
  });

  it('sorts by a click, with missing values last, and follows live values', async () => {
    const { names, heading, set, table } = await tableOf(BOILER);
    await mouse.click(within(heading('Value')));
    await settled();
    expect(names()).to.deep.equal(['p2', 'p10', 'burner', 'level']);
    await set('p2', 11);
    expect(names()).to.deep.equal(['p10', 'p2', 'burner', 'level']);
    await press('Enter');
    expect(names()).to.deep.equal(['burner', 'p2', 'p10', 'level']);
    expect([table.sort, heading('Value').ariaSort]).to.deep.equal(['value', 'descending']);
  });

  it('filters by words, and by what is abnormal', async () => {
    const { names, all, set, footer, table } = await tableOf(BOILER, 'abnormal');
    expect(names()).to.deep.equal(['level', 'p10']);
    await set('burner', 'Fault');
    expect(names()).to.deep.equal(['burner', 'level', 'p10']);
    all('[type=search]')[0].focus();
    await press('b', 'a', 'r');
    expect([names(), footer(), table.filter]).to.deep.equal([['p10'], 'Rows: 1 of 4', 'bar']);
  });

  it('filters by what the rows say now, after a change of a value or of the language', async () => {
    const { table, names, set } = await tableOf(BOILER, 'filter="high"');
    expect(names()).to.deep.equal(['p10']);
    await set('p10', 5);
    expect(names()).to.deep.equal([]);
    table.filter = 'keine';
    await settled();
    expect(names()).to.deep.equal([]);
    table.lang = 'de';
    await settled();
    expect(names()).to.deep.equal(['level']);
  });

  it('has every row ready for paper before a script can go on', async () => {
    const { all, table } = await tableOf(BOILER, 'filter="bar"');
    table.reverse = true;
    dispatchEvent(new Event('beforeprint'));
    const printed = all('caption, tbody tr').map(textOf);
    dispatchEvent(new Event('afterprint'));
    expect(printed.join('\n')).to.match(
      /^Filter: bar Rows: 2 of 4 .*\n.*p10.*High alarm\n.*p2.*Normal$/,
    );
  });

  it('requests no frames for a tag that is out of view', async () => {
    const declarations = Array.from(
      { length: 60 },
      (_, i) => `<cgi-tag name="n${i}" value="1"></cgi-tag>`,
    );
    const { prefix } = await tableOf(declarations.join(''));
    await frames();
    const requests = countCalls(window, 'requestAnimationFrame');
    tags.set(`${prefix}n59`, 2);
    await new Promise((resume) => setTimeout(resume));
    expect(requests.calls).to.equal(0);
  });

  for (const [column, phrase] of [
    ['field="temp"', 'suffix="temp"'],
    ['field="name" control="switch"', 'only a tag can be commanded'],
    ['field="value" control="switch" confirm', 'confirm needs control="button"'],
  ]) {
    it(`shows no rows beside a column with ${column}`, async () => {
      const { rows, footer } = await tableOf(BOILER, '', `<cgi-column ${column}></cgi-column>`);
      await expectError('bad-value', phrase);
      expect(footer()).to.include(phrase);
      expect(rows()).to.deep.equal([]);
    });
  }
});

describe('<cgi-table> of records', () => {
  it('renders few of 10,000 rows, and reaches the last by keys', async () => {
    const { first: table } = await mount('<cgi-table></cgi-table>');
    const { all, focused } = inspect(table);
    table.records = Array.from({ length: 10_000 }, (_, id) => ({ id, name: `<b>${id}</b>` }));
    await settled();
    expect(all('[role=row]').length).to.be.below(25);
    expect(all('[role=grid]')[0].ariaRowCount).to.equal('10001');
    all('[type=search]')[0].focus();
    await press('Tab', 'ArrowDown', 'ArrowDown', 'ArrowRight');
    expect(textOf(focused())).to.equal('<b>1</b>');
    await keyboard.down('Control');
    await press('End');
    await keyboard.up('Control');
    expect(textOf(focused())).to.equal('<b>9999</b>');
    const { x, y } = within(focused());
    expect(focused().contains(table.shadowRoot.elementFromPoint(x, y))).to.equal(true);
  });

  it("shows the quality of a tag's list, and no rows from a bad one", async () => {
    const { table, say, own } = await wired(
      '<cgi-tag name="P/orders" type="string"></cgi-tag>',
      '',
      '<cgi-table id="table" tag="P/orders"></cgi-table>',
    );
    const { rows, footer, all } = inspect(table);
    expect(footer()).to.equal('No data');
    say('P/orders', '{"orders": [{"id": 100234, "volume": 60.125}]}');
    await settled();
    expect(rows()).to.deep.equal([['100234', '60.125']]);
    tags.cutOff(own('P/orders'));
    await settled();
    expect(footer()).to.match(/^Stale.* Rows: 1$/);
    expect(getComputedStyle(all('.number')[0]).fontStyle).to.equal('italic');
    say('P/orders', 'offline');
    await expectError('bad-value', 'is not JSON');
    expect(rows()).to.deep.equal([]);
  });

  it('names a misspelt field, and refuses too many rows', async () => {
    const { first } = await mount(
      `<cgi-table records='[{"volume": 1}]'><cgi-column field="volme"></cgi-column></cgi-table>`,
    );
    await expectError('bad-value', 'Did you mean "volume"?');
    first.records = new Array(100_001).fill({});
    await expectError('limit', '100000 rows');
  });
});

describe('cells that command', () => {
  const tank = (n) => `<cgi-tag name="P/t${n}/level"></cgi-tag>
    <cgi-tag name="P/t${n}/sp" max="100" write-topic="sp${n}"></cgi-tag>
    <cgi-tag name="P/t${n}/run" type="boolean" ${n === 3 ? '' : `write-topic="run${n}"`}></cgi-tag>`;

  async function tanks(count = 3) {
    const numbers = Array.from({ length: count }, (_, i) => i + 1);
    const page = await wired(
      numbers.map(tank).join(''),
      '',
      `<cgi-table id="table" groups="P/" sort="level" style="width: 760px">
        <cgi-column field="name"></cgi-column><cgi-column suffix="level"></cgi-column>
        <cgi-column suffix="sp" control="number"></cgi-column>
        <cgi-column label="Start" suffix="run" control="button"></cgi-column>
      </cgi-table>`,
    );
    for (const n of numbers)
      for (const [name, value] of [
        ['level', `${n}`],
        ['sp', '50'],
        ['run', 'false'],
      ])
        page.say(`P/t${n}/${name}`, value);
    await settled();
    const sent = () => page.wire.sent.map(({ topic, payload }) => `${topic} ${payload}`);
    const setLevel = (n, level) => (page.say(`P/t${n}/level`, `${level}`), settled());
    return { ...page, ...inspect(page.table), sent, setLevel };
  }

  it('are reached by keys that send nothing, and name their rows', async () => {
    const { all, rows, sent, focused, control, wrapper, own } = await tanks();
    expect(rows()[2][3]).to.equal('Off');
    expect((await accessible('spinbutton'))[1].name).to.equal(own('P/t2 sp'));
    await expectNoViolations(wrapper);
    all('[role=columnheader]')[0].focus();
    await press('ArrowDown', 'End', 'Enter');
    expect(focused() === control('t1/run')).to.equal(true);
    await press('Escape', 'ArrowLeft', 'ArrowDown', 'Enter', '7');
    expect(sent()).to.deep.equal([]);
    await press('Enter');
    expect(sent()).to.deep.equal(['sp2 7']);
    expect(status(control('t2/sp'))).to.include('Sending 7');
  });

  it('stay under the mouse while the order changes', async () => {
    const { names, control, setLevel, sent, footer } = await tanks();
    const place = within(control('t1/run'), 0.5, 0.25);
    await mouse.move(place);
    await setLevel(1, 9);
    expect(footer()).to.include('Sort again');
    await mouse.click(place);
    expect(sent()).to.deep.equal(['run1 true']);
    control('t1/run').blur();
    await leave();
    expect(names()).to.deep.equal(['t2', 't3', 't1']);
    expect(status(control('t1/run'))).to.include('Sending');
    expect(status(control('t2/run'))).to.equal('');
  });

  it('keep an open edit through a new order, and a scroll out of view and back', async () => {
    const { all, control, setLevel, sent, names } = await tanks(30);
    const [grid] = all('[role=grid]');
    const scrollTo = async (top, name) => {
      grid.scrollTop = top;
      await until(() => names().includes(name));
    };
    control('t5/sp').focus({ preventScroll: true });
    await press('4');
    await setLevel(5, 99);
    await scrollTo(0, 't1');
    await scrollTo(2000, 't26');
    await scrollTo(0, 't1');
    await press('2', 'Enter');
    expect(sent()).to.deep.equal(['sp5 42']);
  });

  it('ignore a touch on a row that has only just moved', async () => {
    const clock = manualClock();
    const { control, setLevel, sent, footer } = await tanks();
    const finger = await touchScreen();
    const place = within(control('t1/run'), 0.5, 0.25);
    const tap = async () => (
      await finger.put(place),
      await finger.lift(place),
      await frames(),
      settled()
    );
    clock.advance(1000);
    await setLevel(1, 9);
    await tap();
    expect(sent()).to.deep.equal([]);
    expect(footer()).to.include('Touch again');
    clock.advance(1000);
    await tap();
    await until(() => sent().length);
    expect(sent()).to.deep.equal(['run2 true']);
  });

  it('are never pointed at another tag by a new list of records', async () => {
    const { table, wire, own } = await wired(
      [1, 2].map(tank).join(''),
      '',
      `<cgi-table id="table"><cgi-column field="order"></cgi-column>
        <cgi-column label="Start" tag-field="tank" suffix="/run" control="button"></cgi-column></cgi-table>`,
    );
    const { control, rows } = inspect(table);
    table.records = [{ order: 'A', tank: own('P/t1') }];
    await settled();
    const place = within(control('t1/run'), 0.5, 0.25);
    await mouse.move(place);
    table.records = [{ order: 'B', tank: own('P/t2') }];
    await settled();
    await mouse.click(place);
    expect(wire.sent).to.deep.equal([]);
    expect(rows().map(([name]) => name)).to.deep.equal(['A Removed', 'B']);
  });
});
