import { expect } from 'chai';
import { ControlElement, defineControl, html, PressController, settled } from 'cgi-elements';
import { expectNoViolations } from './axe.js';
import { click, failuresIn, inside, notice, status, within } from './control-support.js';
import { wired } from './link.js';
import { keyboard, mouse } from './operator.js';
import {
  afterTest,
  countCalls,
  expectError,
  frames,
  manualClock,
  mount,
  unique,
} from './support.js';

const TAGS = {
  temperature: 'min="40" max="80" unit="°C"',
  water: 'min="0" max="2000" unit="l" raw-min="0" raw-max="20000"',
  stirrer: 'states="0: Slow; 1: Fast; 2: Fault"',
  sparge: 'type="boolean"',
  product: 'type="string"',
  run: 'type="boolean"',
};
const REPORTS = {
  temperature: '62',
  water: '9000',
  stirrer: '0',
  sparge: 'false',
  product: 'Stout',
  run: 'true',
};
const CONTROLS = `
  <cgi-number id="temperature" name="temperature" label="Temperature" tag="P/temperature" step="0.5"></cgi-number>
  <cgi-slider id="water" name="water" label="Water" tag="P/water" live></cgi-slider>
  <cgi-select id="stirrer" name="stirrer" label="Stirrer" tag="P/stirrer" options="Slow, Fast"></cgi-select>
  <cgi-switch id="sparge" name="sparge" label="Sparge" tag="P/sparge"></cgi-switch>
  <cgi-entry id="product" name="product" label="Product" tag="P/product" maxlength="16"></cgi-entry>`;

const textOf = (element) => element?.textContent.replace(/\s+/g, ' ').trim();
const FIXTURE = await (await fetch(new URL('files/recipe-v1.csv', import.meta.url))).blob();

/** A recipe on a source whose device is the test. With `message`, only the recipe's own tag can be written. */
async function plant({ controls = CONTROLS, attributes = '', message } = {}) {
  const clock = manualClock();
  const isMessage = message !== undefined;
  const tags = Object.entries(TAGS).map(
    ([name, more]) =>
      `<cgi-tag name="P/${name}" topic="${name}" ${isMessage ? '' : `write-topic="${name}/set"`} ${more}></cgi-tag>`,
  );
  const markup = `<cgi-recipe id="recipe" label="Mash" ${isMessage ? 'tag="P/all"' : ''} ${attributes}>${controls}</cgi-recipe>`;
  const page = await wired(
    `${tags.join('')}<cgi-tag name="P/all" write-topic="all/set" ${message ?? ''}></cgi-tag>`,
    '',
    `<cgi-operator id="operator" level="1">${markup}</cgi-operator>`,
  );
  afterTest(() => scrollTo(0, 0));
  const wait = async (time = 0) => {
    await settled();
    clock.advance(time);
    await settled();
  };
  for (const [topic, value] of Object.entries(REPORTS)) page.say(topic, value);
  await wait(1000);
  const all = (selector) => [
    ...page.wrapper.querySelector('cgi-recipe').shadowRoot.querySelectorAll(selector),
  ];
  const button = (name) => all('button').find((each) => textOf(each) === name);
  return {
    ...page,
    markup: page.own(markup),
    wait,
    button,
    async press(...names) {
      for (const name of names) {
        await wait(600);
        button(name).scrollIntoView({ block: 'nearest' });
        await mouse.click(within(button(name)));
      }
      await wait();
    },
    async load(...rows) {
      const isLoaded = await page.recipe.load(['name,value,unit', ...rows].join('\n'));
      await wait();
      return isLoaded;
    },
    sent: () => page.wire.sent.map(({ topic, payload }) => `${topic} ${payload}`),
    rows: () => all('tbody tr').map((row) => [...row.cells].map(textOf).join(' | ')),
    notes: () => all('.notes .message').map(textOf),
    outcome: () => textOf(all('.outcome')[0])?.replace(/ \(.*/, ''),
    refusal: () => textOf(all('#refusal')[0]),
  };
}

async function type(field, text, key = 'Enter') {
  field.focus();
  await keyboard.type(text);
  await keyboard.press(key);
  await settled();
}

describe('a recipe holds', () => {
  it('the edits of every kind of control, shows them apart, and sends them after the review', async () => {
    const page = await plant();
    const { temperature, water, stirrer, sparge, product, sent, rows, press, say, wait } = page;
    await type(temperature, '65.5');
    await mouse.click(within(inside(water, '.frame'), 0.75));
    await click(stirrer, '#option-1');
    await click(sparge);
    await type(product, 'Pale', 'Tab');
    await wait(2000);
    expect([temperature, water, stirrer, sparge, product].map(status)).to.deep.equal([
      'Now 62 °C To send: 65.5 °C',
      'To send: 1,500 l',
      'To send: Fast',
      'To send: On',
      'Now "Stout" To send: "Pale"',
    ]);
    expect(inside(temperature, 'input').value).to.equal('65.5');
    expect(getComputedStyle(inside(temperature, '.field')).outlineStyle).to.equal('dashed');
    expect(textOf(inside(stirrer, '[aria-checked=true]'))).to.equal('Slow');

    await press('Review');
    expect(sent()).to.deep.equal([]);
    expect(rows().slice(0, 3)).to.deep.equal([
      'Temperature | 62 °C | 65.5 °C | ',
      'Water | 900 l | 1,500 l | ',
      'Stirrer | Slow | Fast | ',
    ]);
    await expectNoViolations(page.recipe);
    await press('Send');
    expect(sent()).to.deep.equal([
      'temperature/set 65.5',
      'water/set 15000',
      'stirrer/set 1',
      'sparge/set true',
      'product/set Pale',
    ]);
    expect(page.outcome()).to.equal('Sending: 0 of 5 confirmed');
    for (const { topic, payload } of page.wire.sent) say(topic.replace('/set', ''), payload);
    await wait(20_000);
    expect(page.outcome()).to.equal('Download complete: 5 of 5 confirmed');
    expect(page.recipe.querySelector(':state(held)')).to.equal(null);

    // An edit that was sent has ended, and does not return when the device changes.
    say('temperature', '70');
    await wait();
    expect(status(temperature)).to.equal('');
    await frames();
    const requests = countCalls(window, 'requestAnimationFrame');
    await wait(60_000);
    expect(requests.calls).to.equal(0);
  });

  it('no edit that is taken back, also on a switch that is on', async () => {
    const { sparge, temperature, say, wait, button, load, press } = await plant();
    say('sparge', 'true');
    for (const words of ['To send: Off', '']) {
      await wait(1000);
      await click(sparge);
      expect(status(sparge)).to.equal(words);
    }
    await type(temperature, '70');
    await type(temperature, '62');
    expect(button('Review').ariaDisabled).to.equal('true');
    await load('temperature,70');
    await press('Discard');
    expect([status(temperature), inside(temperature, 'input').value]).to.deep.equal(['', '62']);
  });

  it("a user's own control, but no button, jog or immediate control", async () => {
    const [preset, pedal] = [unique('my-preset'), unique('my-pedal')];
    defineControl(
      preset,
      class extends ControlElement {
        render() {
          return html`<button class="body" @click=${() => this.commit(70)}>70</button>`;
        }
      },
    );
    defineControl(
      pedal,
      class extends ControlElement {
        press = new PressController(this, () => this.renderRoot.querySelector('button'), {
          start: () => !this.commit(true),
          end: () => this.commit(false),
          captures: () => true,
        });
        render() {
          return html`<button class="body">Pedal</button>`;
        }
      },
    );
    const page = await plant({
      controls: `<${preset} id="own" tag="P/temperature"></${preset}>
        <cgi-button id="stop" label="Stop" tag="P/run" value="false"></cgi-button>
        <cgi-button id="jog" label="Jog" tag="P/sparge" momentary></cgi-button>
        <${pedal} id="foot" tag="P/sparge"></${pedal}>
        <cgi-select id="mode" tag="P/stirrer" immediate></cgi-select>
        <cgi-entry id="plain" label="Note"></cgi-entry>`,
    });
    const { stop, jog, foot, mode, plain } = page;
    const own = page.wrapper.querySelector('#own');
    expect([stop, jog, foot, mode].map(status)).to.deep.equal(Array(4).fill('Acts at once'));
    expect(status(plain)).to.equal('Not part of the recipe');
    await click(own);
    await page.press('Review');
    expect(status(own)).to.equal('To send: 70');
    for (const control of [stop, jog, foot]) await click(control).then(() => page.wait(600));
    await click(mode, '#option-1');
    const pressAndRelease = ['sparge/set true', 'sparge/set false'];
    expect(page.sent()).to.deep.equal([
      'run/set false',
      ...pressAndRelease,
      ...pressAndRelease,
      'stirrer/set 1',
    ]);
  });
});

describe('a review', () => {
  async function reviewing(options) {
    const page = await plant(options);
    await page.load('temperature,70', 'stirrer,Fast');
    await page.press('Review');
    return page;
  }

  it('must be repeated when the device or an edit changes, even in the frame of the press', async () => {
    const { say, press, sent, rows, refusal, button, temperature, wait } = await reviewing();
    say('temperature', '64');
    button('Send').click();
    await wait();
    expect(refusal()).to.equal('Changed during the review: Temperature');
    expect(rows()[0]).to.equal('Temperature | 62 °C | 70 °C | Now 64 °C');
    await press('Review again');
    await type(temperature, '71');
    await press('Send');
    expect(sent()).to.deep.equal([]);
    await press('Review again');
    expect(rows()[0]).to.equal('Temperature | 64 °C | 71 °C | ');
    await press('Send');
    expect(sent()).to.deep.equal(['temperature/set 71', 'stirrer/set 1']);
  });

  it('sends nothing while the recipe or one control is not permitted', async () => {
    const page = await reviewing({ attributes: 'level="1" enabled-tag="P/run"' });
    const { operator, stirrer, say, press, refusal } = page;
    operator.level = 0;
    await press('Send');
    expect(refusal()).to.equal('Locked: needs level 1');
    operator.level = 1;
    say('run', 'false');
    await press('Send');
    expect(refusal()).to.equal('Not permitted now');
    say('run', 'true');
    stirrer.level = 2;
    await press('Send');
    expect(page.rows()[1]).to.equal('Stirrer | Slow | Fast | Locked: needs level 2');
    expect(page.sent()).to.deep.equal([]);
    operator.level = 2;
    await press('Send');
    expect(page.sent()).to.have.length(2);
  });

  it('does not follow a tag to another device', async () => {
    const { wrapper, press, sent, notes } = await reviewing();
    wrapper.querySelector('cgi-tag').setAttribute('write-topic', 'other/set');
    await press('Send', 'Review again', 'Send');
    expect(sent()).to.deep.equal(['stirrer/set 1']);
    expect(notes()).to.include(
      'Left out, since the control or its device has changed: Temperature',
    );
  });

  it('is not sent by a double click on Review, ends with Escape, and is sent once by a double click on Send', async () => {
    const { load, button, sent, wait, press } = await plant();
    await load('temperature,70');
    await mouse.doubleClick(within(button('Review')));
    await wait(1000);
    button('Send').focus();
    await keyboard.press('Escape');
    await press('Review');
    expect(sent()).to.deep.equal([]);
    await wait(1000);
    await mouse.doubleClick(within(button('Send')));
    await wait();
    expect(sent()).to.deep.equal(['temperature/set 70']);
  });
});

it('Send never appears where Review was, however narrow the recipe is', async () => {
  const { load, press, button, recipe } = await plant();
  await load('temperature,70');
  for (const width of [220, 260, 320]) {
    recipe.style.width = `${width}px`;
    const { left } = button('Review').getBoundingClientRect();
    await press('Review');
    expect(button('Send').getBoundingClientRect().right).to.be.below(left);
    await press('Cancel');
  }
});

describe('a download', () => {
  it('that is partial says so, also after its screen was left, and only the rest is sent again', async () => {
    const { load, press, say, wait, recipe, operator, markup, outcome, rows, sent } = await plant();
    await load('temperature,70', 'stirrer,Fast');
    await press('Review', 'Send');
    recipe.remove();
    say('temperature', '70');
    await wait(5000);
    expect(failuresIn(notice()).join()).to.match(/^Mash: Stirrer \(.*\): Not confirmed: Fast$/);
    operator.innerHTML = markup;
    await wait();
    expect(outcome()).to.equal('Download incomplete: 1 of 2 confirmed');
    expect(rows()).to.deep.equal([
      'Stirrer | Slow | Fast | Not confirmed',
      'Temperature | 62 °C | 70 °C | Confirmed',
    ]);
    expect(notice()).to.equal(undefined);
    await press('Review', 'Send');
    expect(sent().slice(2)).to.deep.equal(['stirrer/set 1']);
    await wait(5000);
    expect(outcome()).to.equal('Download incomplete: 1 of 2 confirmed');
  });

  it('that may have arrived stays incomplete when the second attempt is refused', async () => {
    const { load, press, wait, wire, outcome } = await plant();
    await load('temperature,70', 'stirrer,Fast');
    await press('Review', 'Send');
    await wait(5000);
    wire.outcome = Promise.reject(new Error('No access.'));
    wire.outcome.catch(() => {});
    for (let attempt = 0; attempt < 2; attempt++) {
      await press('Review', 'Send');
      expect(outcome()).to.equal('Download incomplete: 0 of 2 confirmed');
    }
  });

  it('names the values that the device no longer has, and is no success for another device', async () => {
    const { load, press, say, wait, notes, outcome, wrapper } = await plant({ message: '' });
    await load('temperature,70', 'stirrer,Fast');
    await press('Review', 'Send');
    say('temperature', '70');
    await wait();
    const { length } = notes();
    expect(notes().join()).not.to.include('Now');
    say('temperature', '64');
    say('water', '8000');
    say('stirrer', '1');
    await wait();
    expect(notes().slice(length)).to.deep.equal(['Temperature: Now 64 °C, Water: Now 800 l']);
    expect(outcome()).to.equal('Download complete: 2 of 2 confirmed');
    wrapper.querySelector('cgi-tag').setAttribute('topic', 'other');
    await wait();
    expect(outcome()).to.equal(undefined);
  });

  it('as one message has every value as the device takes it, and is confirmed value by value', async () => {
    const { load, press, say, wait, sent, rows, outcome } = await plant({ message: '' });
    await load('temperature,70', 'stirrer,Fast');
    await press('Review');
    expect(rows()).to.have.length(5).and.include('Water | 900 l | 900 l | Unchanged');
    await press('Send');
    expect(sent()).to.deep.equal([
      'all/set {"temperature":70,"water":9000,"stirrer":1,"sparge":false,"product":"Stout"}',
    ]);
    say('stirrer', '1');
    say('temperature', '68');
    await wait(5000);
    expect(outcome()).to.equal('Download incomplete: 1 of 2 confirmed');
  });

  it('as one message needs every value, fills a template, and is refused as a whole', async () => {
    const page = await plant({ message: `write-template='{"load": $value}'` });
    const { load, press, say, sent, rows, wire } = page;
    say('water', '30000');
    await load('temperature,70');
    await press('Review', 'Send');
    expect(rows()[1]).to.include('outside the limits');
    say('water', 'broken');
    await press('Review again', 'Send');
    expect(sent()).to.deep.equal([]);
    expect(rows()[1]).to.match(/^Water .* Give this a value. Bad value$/);
    await load('temperature,70', 'water,5');
    wire.outcome = Promise.reject(new Error('No access.'));
    wire.outcome.catch(() => {});
    await press('Review again', 'Send');
    expect(JSON.parse(wire.sent[0].payload).load).to.include({ temperature: 70, water: 50 });
    expect(page.outcome()).to.equal('Nothing was sent');
    expect(rows()[0]).to.equal('Temperature | 62 °C | 70 °C | Not sent: no access');
  });

  it('to a tag with no feedback is not called complete', async () => {
    const { load, press, outcome, wrapper } = await plant();
    wrapper.querySelector('cgi-tag').setAttribute('no-feedback', '');
    await load('temperature,70');
    await press('Review', 'Send');
    expect(outcome()).to.equal('Sent, but only 0 of 1 can be confirmed');
  });
});

describe('a recipe file', () => {
  it('of version 1 is loaded, and saved as it was', async () => {
    const { recipe, press, rows, sent } = await plant();
    expect(await recipe.load(FIXTURE)).to.equal(true);
    await press('Review');
    expect(rows().map((row) => row.split(' | ')[2])).to.deep.equal([
      '65.5 °C',
      '1,250 l',
      'Fast',
      'On',
      '"=Pale, "No. 7""',
    ]);
    expect(recipe.toCSV()).to.equal(await FIXTURE.text());
    expect(sent()).to.deep.equal([]);
  });

  it('with mistakes loads nothing, and each mistake is named', async () => {
    const { load, notes, recipe } = await plant();
    const rows = [
      'temperature,90',
      'water,100,gal',
      'stirrer,Fault',
      'sparge,maybe',
      'product,Seventeen letters',
    ];
    expect(await load(...rows)).to.equal(false);
    expect(notes()).to.deep.equal([
      'File not loaded',
      'Line 2, Temperature: 90 °C is above the limit of 80 °C.',
      'Line 3, Water: The unit must be "l", not "gal".',
      'Line 4, Stirrer: The control does not take "Fault".',
      'Line 5, Sparge: The control does not take "maybe".',
      'Line 6, Product: The control does not take "Seventeen letters".',
    ]);
    await load('water,5', 'temperature,65.2');
    expect(notes()[1]).to.equal('Line 3, Temperature: The nearest step is 65 °C.');
    expect(recipe.querySelector(':state(held)')).to.equal(null);
    await recipe.load(new Blob([new Uint8Array([0xb0, 0x43])]));
    await settled();
    expect(notes()[1]).to.include('not UTF-8');
  });

  it('has its unknown and missing entries named, up to the review', async () => {
    const { load, notes, press } = await plant();
    await load('Temperature,70,degC', 'hops,3,kg', 'water,900', 'sparge,');
    await press('Review');
    expect(notes()).to.deep.equal([
      'File loaded',
      'In the file, but not in this recipe: "hops"',
      'The file has no value for: Stirrer, Sparge, Product',
    ]);
  });

  it('is reviewed with all digits, and in the unit that is shown', async () => {
    const { load, press, rows, sent, notes } = await plant({
      controls: `<cgi-number name="t" tag="P/temperature" display-unit="°F"></cgi-number>
        <cgi-number name="w" tag="P/water" decimals="0"></cgi-number>`,
    });
    await load('t,70');
    expect(notes()[1]).to.include('unit');
    await load('t,158,°F', 'w,900.4');
    await press('Review');
    expect(rows()).to.deep.equal(['t | 143.6 °F | 158 °F | ', 'w | 900 l | 900.4 l | ']);
    await press('Send');
    expect(sent()).to.deep.equal(['temperature/set 70', 'water/set 9004']);
  });

  it('shows a long text whole, and a held option in a closed drop-down', async () => {
    const { load, press, rows, mode } = await plant({
      controls: `<cgi-entry name="p" tag="P/product"></cgi-entry>
        <cgi-select id="mode" name="s" tag="P/stirrer" variant="dropdown"></cgi-select>`,
    });
    const text = `${'long '.repeat(10)}end`;
    await load(`p,${text}`, 's,1');
    await press('Review');
    expect(rows()[0]).to.include(text);
    expect([textOf(inside(mode, '.body')), status(mode)]).to.deep.equal([
      'Fast',
      'To send: Fast Is Slow',
    ]);
  });

  it('is not saved with a value that is not good', async () => {
    const { say, press, notes, recipe } = await plant();
    say('water', 'broken');
    await press('Save');
    expect([notes(), recipe.toCSV()]).to.deep.equal([
      ['Not saved. There is no good value for: Water'],
      undefined,
    ]);
  });
});

it('two parameters with one name are a mistake', async () => {
  await mount(
    `<cgi-recipe><cgi-number name="a" tag="x"></cgi-number><cgi-number name="a" tag="y"></cgi-number></cgi-recipe>`,
  );
  await expectError('bad-value', 'both have the name "a"');
});

it('a recipe with a mistake sends none of its edits, and keeps its Stop button', async () => {
  const { recipe, stop, temperature, sent, button } = await plant({
    attributes: 'level="high"',
    controls: `${CONTROLS}<cgi-button id="stop" label="Stop" tag="P/run" value="false" slot="actions"></cgi-button>`,
  });
  await expectError('bad-value', 'level');
  expect(recipe.shadowRoot.textContent).to.include('"high" is not a number');
  await type(temperature, '70');
  await click(stop);
  expect(sent()).to.deep.equal(['run/set false']);
  expect(button('Review')).to.equal(undefined);
});
