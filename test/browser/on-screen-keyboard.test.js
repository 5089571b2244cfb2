import { expect } from 'chai';
import { keyboardLayout, settled, tags } from 'cgi-elements';
import { click, inside, status, within } from './control-support.js';
import { keyboard, mouse, touchScreen } from './operator.js';
import { behavior, manualClock, mount, unique, until } from './support.js';

let clock;
beforeEach(() => (clock = manualClock()));

/** The open keys of a control, or else those of the page. */
function keysOf(root) {
  const hosts = [root, ...root.querySelectorAll('*'), ...document.querySelectorAll('.cgi-keys')];
  const nested = hosts.flatMap((host) => [host, host.shadowRoot?.querySelector('.cgi-keys')]);
  return nested.map((host) => host?.shadowRoot?.querySelector('[part=popup]')).find(Boolean);
}

async function touch(element) {
  // The next press is no double click.
  clock.advance(600);
  await mouse.click(within(element));
  await settled();
}

async function press(root, ...keys) {
  for (const key of keys) {
    const buttons = [...keysOf(root).querySelectorAll('button')];
    await touch(buttons.find((each) => (each.dataset.key ?? each.textContent.trim()) === key));
  }
}

/** Logs what a form and its fields report. */
function logForm(form) {
  const log = [];
  form.addEventListener('keydown', ({ key }) => log.push(key));
  form.addEventListener('change', ({ target }) => log.push(`change ${target.value}`));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    log.push(`submit ${new URLSearchParams(new FormData(form, event.submitter))}`);
  });
  return log;
}

describe('on-screen keys', () => {
  const FORMS = {
    'a keypad': ['<cgi-number name="a" keypad></cgi-number>', 'submit a=7'],
    'a keyboard': ['<cgi-entry name="a" keyboard></cgi-entry>', 'submit a=7'],
    'an input': ['<input name="a"><button name="b" value="1">Go</button>', 'submit a=7&b=1'],
    'an input with a disabled button': ['<input name="a"><button disabled>Go</button>'],
    'one of two inputs with no button': ['<input name="a"><input name="b">'],
  };
  for (const [name, [fields, ...submission]] of Object.entries(FORMS)) {
    it(`do in a form what the real keys do, on ${name}`, async () => {
      for (const isReal of [true, false]) {
        const { first, wrapper } = await mount(
          `<form>${fields}</form><cgi-keyboard></cgi-keyboard>`,
        );
        const log = logForm(first);
        const field = first.firstElementChild;
        await touch(field.shadowRoot?.querySelector('input') ?? field);
        if (isReal) for (const key of ['7', 'Enter']) await keyboard.press(key);
        else await press(first, '7', 'Enter');
        await settled();
        expect(keysOf(first)).to.equal(undefined);
        field.blur();
        expect(log).to.have.members(['7', 'Enter', 'change 7', ...submission]);
        wrapper.remove();
      }
    });
  }

  it('reach behaviors, and stay open while the text is refused', async () => {
    const [name, count] = [unique(), unique()];
    const onEnter = behavior(
      'event-handler event="key"',
      behavior('check-key keys="9"'),
      behavior(`write tag="${count}" value="1"`),
    );
    const { field } = await mount(`<cgi-tag name="${count}" value="0"></cgi-tag>
      <cgi-tag name="${name}" min="-50" max="50" value="40"></cgi-tag>
      <cgi-number id="field" tag="${name}" keypad>${onEnter}</cgi-number>`);
    await touch(inside(field, 'input'));
    await press(field, '9', '7', '5', 'Enter');
    expect([tags.get(count).value, tags.get(name).value].map(Number)).to.deep.equal([1, 40]);
    expect(status(field)).to.include('50');
    await press(field, 'Backspace', '±', 'Enter');
    expect(tags.get(name).value).to.equal(-7);
  });

  it('type capitals, accents and at the caret, up to maxlength, and send only on Enter', async () => {
    const name = unique();
    const { field } = await mount(`<cgi-tag name="${name}" type="string" value="old"></cgi-tag>
      <cgi-entry id="field" tag="${name}" keyboard maxlength="4" lang="de-AT"></cgi-entry>`);
    await touch(inside(field, 'input'));
    await press(field, 'Shift', 'Ö', 'l', 'ArrowLeft', 'áàâ', 'é', ' ', 'ç');
    expect([inside(field, 'input').value, tags.get(name).value]).to.deep.equal(['Öé l', 'old']);
    await press(field, 'Enter');
    expect(tags.get(name).value).to.equal('Öé l');
  });

  it('work by finger, and make voiced katakana', async () => {
    const { first } = await mount('<cgi-entry keyboard lang="ja"></cgi-entry>');
    const finger = await touchScreen();
    const tap = async (selector) => {
      clock.advance(600);
      const point = { ...within(inside(first, selector)), id: 1 };
      await finger.put(point);
      await finger.lift(point);
    };
    await tap('input');
    await until(() => keysOf(first));
    await settled();
    for (const key of ['Shift', 'ホ', '゛゜小', '゛゜小', 'Enter'])
      await tap(`[data-key="${key}"]`);
    expect(first.value).to.equal('ポ');
  });

  it('serve a filter in a modal pop-up, which Cancel leaves open', async () => {
    const { first, list } = await mount(`<cgi-view name="${unique()}" popup modal active>
      <cgi-alarm-list id="list" filter="p"></cgi-alarm-list></cgi-view><cgi-keyboard></cgi-keyboard>`);
    const filter = inside(list, 'input');
    await touch(filter);
    expect(filter.inputMode).to.equal('none');
    await press(first, '1');
    expect(list.filter).to.equal('p1');
    await press(first, 'Escape');
    expect([list.filter, first.active, keysOf(first)]).to.deep.equal(['p', true, undefined]);
  });

  it('close with their field, and open for no field that is disabled or read-only', async () => {
    const { wrapper, off, fixed, plain } = await mount(`<cgi-keyboard></cgi-keyboard>
      <cgi-entry id="off" keyboard disabled></cgi-entry><input id="fixed" readonly><input id="plain" type="number">`);
    await click(off, 'input');
    await touch(fixed);
    expect(keysOf(wrapper)).to.equal(undefined);
    await touch(plain);
    await press(wrapper, '1', '.', '5', '±');
    expect(plain.value).to.equal('-1.5');
    plain.hidden = true;
    await until(() => !keysOf(wrapper));
  });

  it('have every letter of each language', () => {
    const LETTERS = {
      de: 'äöüß',
      fr: 'àâæçéèêëîïôœùûüÿ',
      es: 'áéíñóúü¿¡',
      pt: 'áàâãçéêíóôõú',
      cs: 'áčďéěíňóřšťúůýž',
      pl: 'ąćęłńóśźż',
      tr: 'çğıöşü',
      ru: 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя',
      zh: '',
    };
    const ascii = Array.from({ length: 94 }, (_, i) => String.fromCharCode(33 + i).toLowerCase());
    for (const [lang, letters] of Object.entries(LETTERS)) {
      const keys = keyboardLayout(lang).pages.flatMap(({ rows }) => rows.flat());
      expect(keys.map(({ key }) => key)).to.include.members([...new Set(ascii), ...letters]);
    }
  });
});
