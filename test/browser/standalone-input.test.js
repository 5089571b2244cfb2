import { expect } from 'chai';
import { settled, tags } from 'cgi-elements';
import { at, keyboard, mouse } from './operator.js';
import { accessible, behavior, manualClock, mount, unique, until } from './support.js';

const click = (element) => mouse.click(at(element, 20, 20));
const find = (selector) => document.querySelector(selector);

/** Handlers for some events, and how often each has run. */
function counters(...events) {
  const names = events.map(() => unique());
  for (const name of names) tags.set(name, 0);
  const add = (name) => behavior(`change-value tag="${name}" mode="relative" value="1"`);
  return {
    markup: events
      .map((event, i) => behavior(`event-handler event="${event}"`, add(names[i])))
      .join(''),
    counts: () => names.map((name) => tags.get(name).value),
  };
}

describe('input outside a scene', () => {
  for (const name of ['cgi-gauge', 'cgi-pump', 'cgi-video'])
    for (const around of ['div', 'cgi-grid'])
      it(`clicks a ${name} in a ${around} once`, async () => {
        const [own, outer] = [counters('click', 'pressed', 'hover'), counters('click')];
        await mount(
          `<div style="margin: 50px">${outer.markup}<${around}><${name}>${own.markup}</${name}></${around}></div>`,
        );
        await click(find(name));
        expect([...own.counts(), ...outer.counts()]).to.eql([1, 2, 1, 1]);
        await mouse.click(at(find(name), -20, -20));
      });

  it('makes a touchable gauge a button for the keyboard, until it is disabled', async () => {
    const { markup, counts } = counters('click', 'focus', 'key');
    await mount(
      `<input id="before"><cgi-gauge touchable label="Flow" value="5">${markup}</cgi-gauge>`,
    );
    find('#before').focus();
    await keyboard.press('Tab');
    await keyboard.press('Enter');
    await keyboard.press(' ');
    expect(counts()).to.eql([2, 1, 2]);
    expect((await accessible('button')).map(({ name }) => name)).to.eql(['Flow']);
    find('cgi-gauge').disabled = true;
    await keyboard.press('Enter');
    await click(find('cgi-gauge'));
    expect(counts()).to.eql([2, 1, 2]);
    expect((await accessible('button'))[0].disabled).to.equal(true);
  });

  it('gives a long click in place of the click', async () => {
    const { markup, counts } = counters('click', 'long-click');
    await mount(`<cgi-gauge touchable>${markup}</cgi-gauge>`);
    const clock = manualClock();
    find('cgi-gauge').focus();
    await keyboard.down(' ');
    await clock.advance(2000);
    await keyboard.up(' ');
    expect(counts()).to.eql([0, 1]);
  });

  for (const [change, apply] of Object.entries({
    removed: (gauge) => gauge.remove(),
    disabled: (gauge) => gauge.setAttribute('disabled', ''),
  }))
    it(`releases a gauge that is ${change} while pressed`, async () => {
      const { markup, counts } = counters('pressed', 'click');
      await mount(`<cgi-gauge touchable>${markup}</cgi-gauge>`);
      find('cgi-gauge').focus();
      await keyboard.down(' ');
      apply(find('cgi-gauge'));
      await settled();
      await keyboard.up(' ');
      expect(counts()).to.eql([2, 0]);
    });

  it('keeps the click from a card only if the gauge has a handler', async () => {
    const { markup, counts } = counters('click');
    const view = unique();
    await mount(`<div opens="${view}"><cgi-gauge id="own">${markup}</cgi-gauge><cgi-gauge id="plain"></cgi-gauge></div>
      <cgi-view name="${view}" popup><p id="inside">Details</p></cgi-view>`);
    const isOpen = () => !!find('#inside')?.checkVisibility();
    await click(find('#own'));
    await settled();
    expect([...counts(), isOpen()]).to.eql([1, false]);
    await click(find('#plain'));
    await until(isOpen);
  });

  it('runs the handler of a gauge with opens once for a key', async () => {
    const { markup, counts } = counters('click');
    const view = unique();
    await mount(`<cgi-gauge touchable opens="${view}">${markup}</cgi-gauge>
      <cgi-view name="${view}" popup><p id="inside">Details</p></cgi-view>`);
    find('cgi-gauge').focus();
    await keyboard.press('Enter');
    await until(() => find('#inside')?.checkVisibility());
    expect(counts()).to.eql([1]);
  });
});

describe('a doubtful reading on a property of an HTML element', () => {
  it("is named after the page's own tooltip and description, which come back", async () => {
    const tag = unique();
    tags.set(tag, 5);
    await mount(
      `<meter max="10" aria-label="Level" title="Tank">${behavior(`bind tag="${tag}"`)}</meter>`,
    );
    const meter = find('meter');
    tags.set(tag, 5, { quality: 'stale' });
    await settled();
    expect([meter.title, meter.ariaDescription]).to.eql(['Tank (Stale)', 'Tank (Stale)']);
    meter.title = 'Tank 2';
    tags.set(tag, 6);
    await settled();
    expect([meter.title, meter.ariaDescription]).to.eql(['Tank 2', null]);
  });
});
