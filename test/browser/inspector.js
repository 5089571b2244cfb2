import { settled } from 'cgi-elements';
import { keyboard, mouse } from './operator.js';
import { manualClock, mount } from './support.js';

/** An element's words, as they are laid out. */
export const wordsIn = (element) => element?.innerText.replace(/\s+/g, ' ').trim();

export function centreOf(element) {
  element.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: Math.round(left + width / 2), y: Math.round(top + height / 2) };
}

/** Puts markup on the page beside an open inspector, and gives the means to use that as a person does. */
export async function inspect(markup, attributes = 'open') {
  const clock = manualClock();
  const page = await mount(`${markup}<cgi-inspector id="inspector" ${attributes}></cgi-inspector>`);
  const root = page.inspector.shadowRoot;
  const all = (selector) => [...root.querySelectorAll(selector)];
  const ui = {
    ...page,
    clock,
    root,
    all,
    texts: (selector) => all(selector).map(wordsIn),
    text: (selector) => wordsIn(root.querySelector(selector)),
    /** Lets the inspector take its next look at the page. */
    async look() {
      await Promise.resolve();
      clock.advance(300);
      await settled();
    },
    async click(selector, words = '') {
      const target = all(selector).find((element) => wordsIn(element).startsWith(words));
      if (!target) throw new Error(`There is no ${selector} that says "${words}".`);
      await mouse.click(centreOf(target));
      await ui.look();
    },
    press: (words) => ui.click('button', words),
    select: (words) => ui.click('[role=treeitem]', words),
    async keys(...keys) {
      for (const key of keys) {
        await keyboard.press(key);
        await ui.look();
      }
    },
    async type(selector, text) {
      await ui.click(selector);
      root.activeElement.select();
      await (text ? keyboard.type(text) : keyboard.press('Backspace'));
      await ui.look();
    },
    /** Goes down a menu with the keyboard, as a driver can't reach its pop-up. */
    async choose(selector, words) {
      const menu = root.querySelector(selector);
      const index = [...menu.options].findIndex(({ text }) => text === words);
      if (index < 0) throw new Error(`The menu has no "${words}".`);
      menu.focus();
      while (menu.selectedIndex !== index)
        await keyboard.press(menu.selectedIndex < index ? 'ArrowDown' : 'ArrowUp');
      await ui.look();
    },
    async add(choice, fields = {}) {
      await ui.choose('.add-form select', choice);
      for (const [name, text] of Object.entries(fields))
        await ui.type(`.add-form [name=${name}]`, text);
      await ui.press('Add');
    },
    async force(tag, value, fault = 'No fault') {
      await ui.press('Tags');
      await ui.type('[type=search]', tag);
      await ui.press(tag);
      await ui.choose('.force select', fault);
      await ui.type('.force input', value);
      await ui.keys('Enter');
    },
  };
  return ui;
}
