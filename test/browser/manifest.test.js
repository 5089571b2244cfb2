import { expect } from 'chai';
import * as library from 'cgi-elements';
import { afterTest, insert, takeErrors, unique } from './support.js';

const { settled, tags } = library;
const { modules } = await (await fetch('/custom-elements.json')).json();
const declarations = modules.flatMap((module) => module.declarations);

const names = (entries = []) => entries.map(({ name }) => name);
const hyphenated = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** The attributes that bring out each element's parts and states. */
const SETTINGS = {
  'cgi-button': ['confirm="Sure?"', 'momentary label=""'],
  'cgi-select': ['options="0, 1, 2"', 'options="0, 1, 2" variant="dropdown"'],
  'cgi-slider': ['vertical'],
  'cgi-number': ['keypad'],
  'cgi-entry': ['keyboard'],
  'cgi-list': ['items="0, 1, 2"'],
  'cgi-motor-faceplate': ['tag-prefix="plate"'],
  'cgi-pid-faceplate': ['tag-prefix="plate"'],
  'cgi-valve-faceplate': ['tag-prefix="plate"'],
  'cgi-kpi': ['target="50" previous="40"'],
  'cgi-steps': ['steps="Fill, Heat"'],
  'cgi-table': [`tag="" records='[{"id": 1}]'`],
  'cgi-trend': ['', 'paused'],
  'cgi-view': ['name="a" popup active'],
  'cgi-link-status': ['clock'],
  'cgi-inspector': ['open'],
};
const FACEPLATE_TAGS = 'state command speed-sp position-sp interlock/a pv sp out kp hours'.split(
  ' ',
);
const FACEPLATE_MARKUP = `<cgi-tag name="plate/mode" states="Hand, Auto"></cgi-tag>
  ${FACEPLATE_TAGS.map((name) => `<cgi-tag name="plate/${name}"></cgi-tag>`).join('')}`;
const AROUND = {
  'cgi-pointer': 'cgi-gauge',
  'cgi-pen': 'cgi-trend',
  'cgi-series': 'cgi-chart',
  'cgi-inspector': 'cgi-scene',
};
/** What to click, where that is more than fields and buttons. */
const CLICKED = { 'cgi-inspector': '[aria-pressed], [role=treeitem]' };
const READINGS = [[null], ['?'], [0], [-5], [150], [85], [1, 'stale'], [1, 'uncertain'], [1]];

/** Calls back before each call of a method, until the test ends. */
function watch(prototype, method, callback) {
  const original = prototype[method];
  prototype[method] = function (...parameters) {
    callback(this, ...parameters);
    return original.apply(this, parameters);
  };
  afterTest(() => (prototype[method] = original));
}

/** Puts an element through readings and clicks, and notes all that it shows of itself. */
async function exercise({ tagName, attributes }) {
  const seen = Object.fromEntries(
    ['events', 'slots', 'cssParts', 'cssStates', 'cssProperties'].map((list) => [list, new Set()]),
  );
  const added = new Set();
  watch(CustomStateSet.prototype, 'add', (_, state) => added.add(state));
  watch(EventTarget.prototype, 'dispatchEvent', ({ localName }, { type }) => {
    if (localName === tagName && !type.startsWith('context-')) seen.events.add(type);
  });

  async function look(element) {
    await settled();
    for (const state of added) if (element.matches(`:state(${state})`)) seen.cssStates.add(state);
    const root = element.shadowRoot;
    if (!root) return;
    for (const { part } of root.querySelectorAll('[part]'))
      for (const name of part) seen.cssParts.add(name);
    for (const { name } of root.querySelectorAll('slot')) seen.slots.add(name);
    const rules = root.adoptedStyleSheets.flatMap(({ cssRules }) => [...cssRules]);
    const text = rules.map(({ cssText }) => cssText).join() + root.innerHTML;
    for (const token of text.match(/--cgi-[\w-]+/g) ?? []) seen.cssProperties.add(token);
  }

  for (const setting of SETTINGS[tagName] ?? ['']) {
    const tag = unique();
    const bound = names(attributes).includes('tag') ? `tag="${tag}"` : '';
    const around = AROUND[tagName] ?? 'div';
    const wrapper = insert(`<cgi-source type="simulator"></cgi-source>
      ${tagName.endsWith('-faceplate') ? FACEPLATE_MARKUP : ''}
      <cgi-tag name="${tag}" min="0" max="100" high-warning="80" high-alarm="90"></cgi-tag>
      <${around}><${tagName} ${setting} ${bound} label="A"></${tagName}></${around}>`);
    const element = wrapper.lastElementChild.firstElementChild;
    await look(element);
    for (const [value, quality] of READINGS) {
      tags.set(tag, value, { quality });
      await look(element);
    }
    for (const inner of element.shadowRoot?.querySelectorAll(
      CLICKED[tagName] ?? 'input, [part=button]',
    ) ?? []) {
      inner.focus();
      inner.click();
      await look(element);
    }
    await takeErrors();
    wrapper.remove();
  }
  return seen;
}

describe('the manifest', () => {
  it('has every element', () => {
    const defined = Object.values(library)
      .filter((value) => value.prototype instanceof HTMLElement)
      .map((element) => customElements.getName(element))
      // Base classes have no name.
      .filter(Boolean);
    expect(declarations.map(({ tagName }) => tagName)).to.have.members(defined);
  });

  for (const declaration of declarations) {
    const { tagName, attributes, members } = declaration;

    it(`has the attributes and members of <${tagName}>`, async () => {
      const element = document.createElement(tagName);
      const { kind, observedAttributes = [] } = element.constructor;
      const { meta } = (await kind?.load?.()) ?? kind ?? {};
      const taken = Object.entries(meta?.properties ?? {}).flatMap(([name, { alias }]) =>
        [hyphenated(name), alias ?? []].flat(),
      );
      expect(names(attributes)).to.include.members([...taken, ...observedAttributes]);
      expect(names(members).filter((name) => !(name in element))).to.deep.equal([]);
    });

    it(`has what <${tagName}> shows and fires`, async () => {
      const seen = await exercise(declaration);
      for (const list of ['events', 'cssStates', 'cssProperties'])
        expect(names(declaration[list]), list).to.include.members([...seen[list]]);
      for (const list of ['slots', 'cssParts'])
        expect(names(declaration[list]), list).to.have.members([...seen[list]]);
    });
  }
});
