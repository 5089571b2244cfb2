import { executeServerCommand } from '@web/test-runner-commands';
import { expect } from 'chai';
import { ManualClock, setClock, settled, systemClock, tags } from 'cgi-elements';

const cleanUps = [];
const logError = console.error;
let errors = [];
let logged = [];
let names = 0;

addEventListener('cgi-error', ({ detail, target }) => errors.push({ ...detail, target }));

beforeEach(async () => {
  console.error = (message) => logged.push(message);
  // A Tab from the last element of an earlier test leads out of the page.
  if (!document.hasFocus()) await drive('focusPage');
});

// A test that causes a mistake must take it. All others thereby assert that there is none.
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  await settled();
  dismissCommands(tags);
  await settled();
  console.error = logError;
  const unexpected = logged;
  [errors, logged] = [[], []];
  expect(unexpected.join('\n')).to.equal('');
});

/** A failed command is shown until it is dismissed, and would be in the way of the next test. */
export function dismissCommands(store) {
  for (const command of store.commands.open) {
    command.dismiss();
    command.withdraw('The test is over.');
  }
}

export const afterTest = (cleanUp) => cleanUps.push(cleanUp);

/** A name that no other test on this page has, for a tag, a type or an element. */
export const unique = (stem = 'test') => `${stem}-${++names}`;

/** Puts markup on the page, and gives the element around it. */
export function insert(markup) {
  const wrapper = document.body.appendChild(document.createElement('div'));
  afterTest(() => wrapper.remove());
  wrapper.innerHTML = markup;
  return wrapper;
}

/** Puts markup on the page and waits until it is drawn. Gives its first element, and all with an id. */
export async function mount(markup) {
  const wrapper = insert(markup);
  await settled();
  const named = [...wrapper.querySelectorAll('[id]')].map((element) => [element.id, element]);
  return { wrapper, first: wrapper.firstElementChild, ...Object.fromEntries(named) };
}

/** The `cgi-error` events since the last call. Each must have been logged exactly once. */
export async function takeErrors() {
  await settled();
  const taken = errors;
  expect(logged).to.deep.equal(taken.map(({ message }) => message));
  [errors, logged] = [[], []];
  return taken;
}

export async function expectError(code, ...phrases) {
  const taken = await takeErrors();
  const messages = taken.map(({ message }) => message).join('\n');
  expect(taken.map((error) => error.code).join(), messages).to.equal(code);
  for (const phrase of phrases) expect(taken[0].message).to.include(phrase);
  return taken[0];
}

export function manualClock() {
  const clock = new ManualClock();
  setClock(clock);
  afterTest(() => setClock(systemClock));
  return clock;
}

/** Calls a method of the browser's driver, in `drivers/`. */
export const drive = (method, ...parameters) =>
  executeServerCommand('drive', { method, parameters });

export async function emulateMedia(name, value) {
  const query = matchMedia(`(${name}: ${value})`);
  await drive('emulateMedia', name, value);
  afterTest(() => drive('emulateMedia', name).then(() => until(() => !query.matches)));
  await until(() => query.matches);
  await frames();
}

/** Waits for real frames, for tests of what happens with no call to `settled()`. */
export async function frames(count = 3) {
  while (count--) await new Promise(requestAnimationFrame);
}

/** Waits, frame by frame, until a condition holds. The test's timeout ends a wait in vain. */
export async function until(condition) {
  while (!condition()) await frames(1);
}

/** Counts the calls of a method, until the test ends. */
export function countCalls(object, method) {
  const original = object[method];
  const counter = { calls: 0 };
  object[method] = function (...parameters) {
    counter.calls++;
    return original.apply(this, parameters);
  };
  afterTest(() => (object[method] = original));
  return counter;
}

/** The nodes of the browser's accessibility tree that have a role. */
export const accessible = (role) => drive('accessible', role);

/** Writes nested behaviors: `chain('value value="5"', 'set property="x"')`. */
export const chain = (...steps) => steps.reduceRight((inner, step) => behavior(step, inner), '');

export const behavior = (step, ...children) =>
  `<cgi-behavior ${step.replace(/^\S+/, 'type="$&"')}>${children.join('')}</cgi-behavior>`;

export const scene = (content, attributes = '') =>
  `<cgi-scene id="scene" width="200" height="200" ${attributes}>${content}</cgi-scene>`;

export const square = (attributes = '', content = '') =>
  `<cgi-rect ${attributes} width="10" height="10" fill="red">${content}</cgi-rect>`;

export const repeat = (attributes, template) =>
  `<cgi-repeat ${attributes}><template>${template}</template></cgi-repeat>`;
