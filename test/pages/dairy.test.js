import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import mqtt from 'mqtt';
import { startDemo } from '../../scripts/plant/demo-server.mjs';
import { afterTest, visit } from './support.js';

const PANEL = { viewport: { width: 1024, height: 600 }, hasTouch: true };

const named = (scope, role, name) => scope.getByRole(role, { name, exact: true });
const untilText = (scope, text) =>
  scope.getByText(text).filter({ visible: true }).first().waitFor();
const untilItReads = (scope, name, text) =>
  named(scope, 'meter', name)
    .and(scope.locator(`[aria-valuetext*="${text}"]`))
    .waitFor({ state: 'attached' });

async function press(scope, ...names) {
  for (const name of names) await named(scope, 'button', name).tap();
}

async function choose(scope, name) {
  await named(scope, 'radio', name).tap();
  await scope.getByRole('radio', { name, exact: true, checked: true }).waitFor();
}

/** Lists what reaches out of the window, needs scrolling or is cut off, also inside shadow roots. */
function findOverflows() {
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      element,
      ...(element.shadowRoot ? within(element.shadowRoot) : []),
    ]);
  const overflows = (element) => {
    const { width, right, bottom } = element.getBoundingClientRect();
    // Text for screen readers is cut off on purpose.
    if (width <= 1 || !element.checkVisibility({ visibilityProperty: true })) return false;
    // A recipe's fields give way to its review, and then scroll.
    if (element.matches('.controls') && element.getRootNode().querySelector('table')) return false;
    const clips = getComputedStyle(element).overflow !== 'visible';
    const excess = Math.max(
      element.scrollWidth - element.clientWidth,
      element.scrollHeight - element.clientHeight,
    );
    const isOutside = right > innerWidth || bottom > innerHeight;
    return (clips && excess > 1) || (isOutside && element.getRootNode() === document);
  };
  return within(document.body)
    .filter(overflows)
    .map((element) => element.cloneNode().outerHTML);
}

/** Lists the lines that have a kink: two bends that are less than a pipe's width apart. */
function findKinks() {
  const lines = document.querySelectorAll('cgi-pipe, cgi-wire, cgi-signal-line');
  const hasKink = (route) =>
    route
      .slice(2, -1)
      .some(({ x, y }, i) => Math.hypot(x - route[i + 1].x, y - route[i + 1].y) < 10);
  return [...lines].filter(({ node }) => hasKink(node.route ?? [])).map((line) => line.outerHTML);
}

/** Opens the dairy on a touch panel, and changes to German as an operator does. */
async function openPanel() {
  const demo = await startDemo();
  afterTest(demo.close);
  const listener = await mqtt.connectAsync(demo.brokerUrl);
  afterTest(() => listener.endAsync(true));
  const messages = [];
  listener.on('message', (topic, text) => messages.push([topic, JSON.parse(text).value]));
  await listener.subscribeAsync('dairy/+/set/+');

  const { page, expectNoErrors } = await visit(`${demo.url}dairy.html`, PANEL);
  const dialog = page.locator('cgi-view[popup]');
  const settled = () => page.evaluate(async () => (await import('/cgi.js')).settled());
  const panel = {
    page,
    dialog,
    async close() {
      // A valve's faceplate has a second button of this name.
      await named(dialog, 'button', 'Schließen').first().tap();
      await page.getByRole('dialog').waitFor({ state: 'hidden' });
    },
    async show(screen) {
      await page
        .getByRole('navigation')
        .getByRole('button', { name: new RegExp(`^${screen}`) })
        .tap();
      await settled();
    },
    /** A symbol's button is only for the keyboard, so the finger lands on the canvas under it. */
    async touch(symbol) {
      await named(page, 'button', symbol).tap({ force: true });
      await page.getByRole('dialog').waitFor();
    },
    async expectToFit() {
      await settled();
      expect(await page.evaluate(findOverflows)).to.deep.equal([]);
    },
    async expectSent(...expected) {
      while (messages.length < expected.length)
        await new Promise((resume) => listener.once('message', resume));
      expect(messages).to.deep.equal(expected);
      expectNoErrors();
    },
  };
  await press(page, 'Settings');
  await choose(dialog, 'Deutsch');
  await untilText(dialog, 'Einstellungen');
  await panel.close();
  await untilItReads(page, 'Charge', 'M-2417');
  return panel;
}

describe('the dairy, by touch at 1024 x 600 and in German', { timeout: 180_000 }, () => {
  it('has about 300 tags in its list, and no typed pipe corners', () => {
    const rows = readFileSync('demo/dairy.csv', 'utf8').match(/^\w+\//gm);
    expect(rows.length).to.be.within(280, 320);
    expect(readFileSync('demo/dairy.html', 'utf8')).not.to.match(/\s(points|via)=/);
  });

  it('fits each screen with live values, and keeps the screen and the language at a reload', async () => {
    const { page, show, expectToFit, expectSent } = await openPanel();
    const screens = {
      Übersicht: () => untilItReads(page, 'Produkt', 'Vollmilch'),
      Pasteur: () => untilItReads(page, 'XV-107', 'Vorlauf'),
      Medien: () => untilItReads(page, 'P-214', 'Steht'),
      Kennzahlen: () => untilText(page, /Ziel 120,0\sm³/),
      Rezept: () => untilText(page, 'Keine Änderungen zu senden'),
      Alarme: () => untilText(page.getByRole('main'), 'Keine Alarme'),
      Strom: () => untilItReads(page, 'Q11', 'Geschlossen'),
    };
    for (const [screen, untilLive] of Object.entries(screens)) {
      await show(screen);
      await untilLive();
      await expectToFit();
      expect(await page.evaluate(findKinks)).to.deep.equal([]);
      const doubtful = page.locator('main :is(:state(no-data), :state(bad), :state(stale))');
      await doubtful.filter({ visible: true }).first().waitFor({ state: 'detached' });
    }
    await page.reload();
    await screens.Strom();
    const load = named(page, 'meter', 'Leistung');
    const first = await load.getAttribute('aria-valuenow');
    await load.and(page.locator(`:not([aria-valuenow="${first}"])`)).waitFor({ state: 'attached' });
    await expectSent();
  });

  it('runs a motor and a valve by hand, and resets a trip that names its first out', async () => {
    const { page, dialog, show, touch, close, expectToFit, expectSent } = await openPanel();
    await press(page, 'Einstellungen', 'P-103 blockieren');
    await close();
    await untilText(page, 'P-103 ausgelöst');
    await show('Pasteur');
    await touch('P-109');
    await untilText(dialog, 'Gesperrt in Betriebsart Auto');
    await expectToFit();
    await choose(dialog, 'Hand');
    await press(dialog, 'Stopp');
    await untilItReads(page, 'P-109', 'Steht');
    await press(dialog, 'Start');
    await untilItReads(page, 'P-109', 'Läuft');
    await choose(dialog, 'Aus');
    await untilItReads(page, 'P-109', 'Steht');
    await close();

    await touch('XV-102');
    await expectToFit();
    await choose(dialog, 'Hand');
    await press(dialog, 'Öffnen');
    await untilItReads(page, 'XV-102', 'Offen');
    await close();

    await touch('P-103');
    await untilText(dialog, 'Erstwert: Überlast');
    await expectToFit();
    // While the shaft is still jammed, the pump would trip again.
    await page.evaluate(async () => {
      const { tags } = await import('/cgi.js');
      while (tags.get('faults/jam').value) await new Promise(requestAnimationFrame);
    });
    await press(dialog, 'Rücksetzen');
    await untilItReads(page, 'P-103', 'Läuft');
    await expectSent(
      ['dairy/faults/set/jam', true],
      ['dairy/p109/set/mode', 0],
      ['dairy/p109/set/command', false],
      ['dairy/p109/set/command', true],
      ['dairy/p109/set/mode', 1],
      ['dairy/xv102/set/mode', 0],
      ['dairy/xv102/set/command', true],
      ['dairy/p103/set/reset', true],
    );
  });

  it('takes a setpoint from the keypad, and tuning only from an engineer', async () => {
    const { page, dialog, show, touch, close, expectToFit, expectSent } = await openPanel();
    await show('Pasteur');
    await touch('TIC-106');
    await expectToFit();
    await named(dialog, 'spinbutton', 'Sollwert').tap();
    await press(dialog, '7', '6', ',', '5', 'Eingabe');
    await dialog
      .getByText(/Bestätigt: 76,5/)
      .first()
      .waitFor({ state: 'attached' });
    await named(dialog, 'tab', 'Parameter').tap();
    const gain = dialog.getByRole('spinbutton', { name: 'Verstärkung' });
    expect(await gain.isDisabled()).to.equal(true);
    await close();

    await press(page, 'Einstellungen');
    await choose(dialog, 'Techniker');
    await close();
    await touch('TIC-106');
    await named(dialog, 'tab', 'Parameter').tap();
    await gain.tap();
    await press(dialog, '5', 'Eingabe');
    await expectSent(['dairy/tic106/set/sp', 76.5], ['dairy/tic106/set/kp', 5]);
  });

  it('downloads the recipe as one message, after a review', async () => {
    const { page, show, expectToFit, expectSent } = await openPanel();
    await show('Rezept');
    await named(page, 'textbox', 'Charge').tap();
    await press(page, 'ü', '7', 'Eingabe');
    await named(page, 'radio', 'Fettarm').tap();
    await named(page, 'spinbutton', 'Fettgehalt').tap();
    await press(page, '1', ',', '5', 'Eingabe', 'Prüfen');
    await page.getByRole('row', { name: /Fettgehalt.*3,5.*1,5/ }).waitFor();
    await expectToFit();
    await expectSent();
    await press(page, 'Senden');
    await untilText(page, 'Übertragung vollständig: 3 von 3 bestätigt');
    await expectToFit();
    await show('Übersicht');
    await untilItReads(page, 'Produkt', 'Fettarm');
    const unchanged = { volume: 120, flow: 20, pressure: 180, temperature: 75, outlet: 4 };
    await expectSent(['dairy/recipe/set/all', { batch: 'ü7', product: 2, fat: 1.5, ...unchanged }]);
  });
});
