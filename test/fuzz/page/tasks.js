import { defineSource, defineWords, memoryResources, settled } from './cgi.js';
import { MARKUP } from './edited-markup.js';
import { applyEdits } from './edits.js';
import { expanded, payloadOf } from './expand.js';
import { chain, scene } from './markup.js';
import { assertSame, snapshot } from './snapshot.js';
import { clearStages, drawn, newStage, parsed, pause } from './stage.js';

const TAG_VALUES = { p: 30, q: 7, 'x/q': 60 };
const TAG_NAMES = [...Object.keys(TAG_VALUES), 'r', 's'];
const LONGEST_MESSAGE = 2000;

let failures = [];
let link;

const fail = (error) =>
  failures.push(
    String(error?.stack ?? error)
      .split('\n', 2)
      .join(' ')
      .slice(0, 400),
  );
addEventListener('error', ({ error, message }) => fail(error ?? message));
addEventListener('unhandledrejection', ({ reason }) => fail(reason));
addEventListener('cgi-error', ({ detail: { code, message } }) => {
  if (code === 'exception') fail(message);
  if (message.length > LONGEST_MESSAGE)
    fail(`a message of ${message.length} characters: ${message}`);
});
// The log would keep every element alive.
console.error = (first) => first instanceof Error && fail(first);

defineWords('de', { 'No data': 'Keine Daten', 'At most {high}': 'Höchstens {high}' });
defineSource('scripted', {
  connect(opened) {
    link = opened;
    const answer = (topic) => opened.receive(topic, '5');
    return { subscribe: (topics) => queueMicrotask(() => topics.forEach(answer)) };
  },
});
document.body.append(
  parsed(`<div>
    <cgi-component name="fuzz-frame"><cgi-property name="size" type="number" default="9"></cgi-property>
      <template><cgi-rect id="c" width="{size}" height="{size}" fill="gray"><slot></slot></cgi-rect></template></cgi-component>
    <cgi-block name="fuzz-shift"><cgi-property name="value" type="number" default="1"></cgi-property><cgi-property name="property"></cgi-property>
      <template>${chain('value value="{value}"', 'set property="{property}"')}</template></cgi-block></div>`),
);

function assertNoNonsense(stage) {
  const wordsOf = (node) => [node.props.text, node.text, ...node.children.flatMap(wordsOf)];
  for (const { node, localName } of stage.querySelectorAll('[tag]')) {
    const nonsense =
      node && wordsOf(node).find((words) => /^(-?NaN|-?∞|undefined)( |$)/.test(words ?? ''));
    if (nonsense) throw new Error(`${localName} shows "${nonsense}"`);
  }
}

/** The values come from the store, as they outlast any element that gives them. */
function stageWithValues(markup) {
  const made = newStage();
  for (const [name, value] of Object.entries(TAG_VALUES)) made.tags.set(name, value);
  made.show(markup);
  return made;
}

async function freshSnapshot(markup, newPage) {
  await clearStages();
  if (!newPage) return tasks.snapshot(markup);
  const frame = document.body.appendChild(
    Object.assign(document.createElement('iframe'), { src: '/' }),
  );
  await new Promise((resume) => frame.addEventListener('load', resume));
  const { result, failure } = await frame.contentWindow.runTask('snapshot', markup);
  if (failure) throw new Error(failure);
  return result;
}

const tasks = {
  /** Fetches the code that comes on first use, so that no case is timed with it. */
  async warmUp() {
    const names = 'gauge bar lamp readout trend slider list select alarm-list'.split(' ');
    newStage().show(
      names.map((name) => `<cgi-${name}></cgi-${name}>`).join('') +
        scene(`<cgi-svg src="drawing.svg"></cgi-svg>${chain('value', 'expression formula="1"')}`) +
        scene('<cgi-mesh></cgi-mesh>', 'mode="3d"'),
    );
    await settled();
  },

  async attributes({ markup, changes }) {
    const { stage, tags, show } = newStage();
    const stir = async (value) => {
      tags.set('n', value);
      tags.set('on', true);
      stage.querySelector('#box')?.dispatch('ping');
      await drawn();
    };
    show(markup);
    await stir(1);
    const subject = stage.querySelector('#subject');
    for (const [index, [name, value]] of changes.entries()) {
      if (value === null) subject.removeAttribute(name);
      else subject.setAttribute(name, value);
      await stir(2 + index);
      if (!/NaN|undefined/.test(changes.join())) assertNoNonsense(stage);
    }
  },

  async items({ markup, items }) {
    const { stage, show } = newStage();
    show(markup);
    await settled();
    for (const json of items) {
      Object.assign(stage.querySelector('#subject') ?? {}, { items: JSON.parse(json) });
      await settled();
    }
  },

  async templateChanges({ markup, changes }) {
    const [changed, fresh] = [newStage(), newStage()];
    changed.show(markup);
    for (const items of changes) {
      await settled();
      changed.stage.querySelector('#subject').setAttribute('items', items);
    }
    const result = await snapshot(changed);
    const items = (changes.at(-1) ?? '4 5').replace(/[&"\r]/g, (c) => `&#${c.charCodeAt(0)};`);
    // The parser of HTML has no way to write these.
    if (/[\0§\ud800-\udfff]/u.test(items)) return;
    fresh.show(markup.replace('items="4 5"', () => `items="${items}"`));
    assertSame(result, await snapshot(fresh));
  },

  async payloads({ markup, messages }) {
    const { stage, show } = newStage();
    show(markup);
    while (stage.firstChild.status?.state === 'connecting' || !link || link.signal.aborted)
      await pause();
    for (const [topic, payload] of messages) {
      link.receive(topic, payloadOf(payload));
      await drawn();
      if (!/NaN|undefined/.test(payload)) assertNoNonsense(stage);
    }
  },

  async drawing(file) {
    memoryResources.set('drawing', file);
    const part = '<cgi-part name="a" level-percent="40" rotation="9"></cgi-part>';
    newStage().show(scene(`<cgi-svg manager="memory" src="drawing">${part}</cgi-svg>`));
    await settled();
  },

  async edits({ edits, newPage }) {
    const changed = stageWithValues(MARKUP);
    await settled();
    await applyEdits(changed.stage, edits);
    const result = await snapshot(changed, TAG_NAMES);
    const markup = changed.stage.getHTML({ serializableShadowRoots: true });
    assertSame(result, await freshSnapshot(markup, newPage));
  },

  snapshot: (markup) => snapshot(stageWithValues(markup), TAG_NAMES),

  /** Gives the milliseconds from putting the input on the page to the error. */
  async refusal({ markup, file, nest, code, words }) {
    const { stage, show, named } = newStage();
    const heard = [];
    stage.addEventListener('cgi-error', ({ detail }) => heard.push(detail));
    if (file) memoryResources.set(named('file-§'), file);
    // The parser of HTML stops nesting at 512.
    let nested;
    for (let depth = nest?.[1]; depth; depth--) {
      const outer = parsed(nest[0]);
      outer.append(nested ?? '');
      nested = outer;
    }
    const began = performance.now();
    show(markup);
    if (nested) (stage.querySelector('#subject') ?? stage.firstChild).append(nested);
    else stage.querySelector('#subject')?.dispatch('ping');
    while (!heard.length) await pause();
    const milliseconds = performance.now() - began;
    await settled();
    memoryResources.delete(named('file-§'));
    if (heard.length > 1 || heard[0].code !== code || !heard[0].message.includes(words))
      throw new Error(`it fired ${heard.length}, first ${heard[0].code}: ${heard[0].message}`);
    return milliseconds;
  },
};

window.runTask = async (task, input) => {
  let result;
  try {
    result = await tasks[task](expanded(input));
  } catch (error) {
    fail(error);
  }
  await clearStages().catch(fail);
  const [failure] = failures;
  failures = [];
  return { result, failure };
};
