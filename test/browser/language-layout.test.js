import { setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { alarms, defineWords, localize, settled, tags } from 'cgi-elements';
import { PHRASES } from '../../scripts/generate/phrases.mjs';
import { checkButtons, findAll } from './clipping.js';
import { click, inside } from './control-support.js';
import { afterTest, frames, mount, takeErrors, unique } from './support.js';

const SHIPPED = ['en', 'de', 'fr', 'es', 'pt', 'zh', 'ja'];
/** A language in which each phrase is there twice. */
const DOUBLED = 'eo';
/** The first is a small phone's, less a scroll bar. */
const WIDTHS = [304, 760, 1280];

defineWords(
  DOUBLED,
  Object.fromEntries(
    Object.values(PHRASES)
      .flat()
      .map((phrase) => [phrase, `${phrase} ${phrase}`]),
  ),
);

/** Shows the page in each language at each width. `phrases` must be among the buttons that are checked. */
async function expectNoClipping(phrases, prepare) {
  const { body } = document;
  const original = { width: innerWidth, height: innerHeight };
  afterTest(() => (body.removeAttribute('lang'), setViewport(original)));
  const faults = [];
  for (const width of WIDTHS) {
    await setViewport({ width, height: 800 });
    // Lists learn their width from an observer.
    await frames();
    for (const lang of [...SHIPPED, DOUBLED]) {
      body.lang = lang;
      await settled();
      await prepare?.();
      await settled();
      const { texts, clipped } = checkButtons(body, { mayBreakWords: lang === DOUBLED });
      expect(texts, lang).to.include.members(phrases.map((phrase) => localize(phrase, lang)));
      faults.push(...clipped.map((fault) => `${lang} at ${width}: ${fault}`));
    }
  }
  expect(faults.join('\n')).to.equal('');
}

describe('in each language, at each width, no button is clipped', () => {
  it('in the alarm list and the banner, also when locked', async () => {
    const area = `${unique('area')}/`;
    afterTest(() => Promise.all(alarms.list().map((alarm) => alarm.acknowledge())));
    const panels = (level) =>
      `<cgi-alarm-banner area="${area}" level="${level}"></cgi-alarm-banner>
      <cgi-alarm-list area="${area}" show="all" level="${level}"></cgi-alarm-list>`;
    const declared = ['a', 'b'].map(
      (name) =>
        `<cgi-tag name="${area}${name}" value="true"><cgi-alarm message="Door"></cgi-alarm></cgi-tag>`,
    );
    const { wrapper } = await mount(panels(0) + panels(5) + declared.join(''));
    alarms.get(`${area}b`).shelve(60_000);
    const leftEdges = (selector) =>
      findAll(wrapper.querySelector('cgi-alarm-list').shadowRoot, selector).map(
        (cell) => cell.getBoundingClientRect().left,
      );
    await expectNoClipping(
      ['Acknowledge', 'Shelve', 'Unshelve', 'Acknowledge page', 'Raised'],
      // Shelve and Unshelve differ in length, but the rows keep their columns.
      () => expect(new Set(leftEdges('.body .actions')).size).to.equal(1),
    );
  });

  it('in trends, switches, selects and the notice of failed commands', async () => {
    const name = unique();
    const { trend } = await mount(`<cgi-tag name="${name}" type="boolean"></cgi-tag>
      <cgi-trend id="trend" label="Pressure" value="1" paused></cgi-trend><cgi-trend value="1"></cgi-trend>
      <cgi-switch tag="${name}"></cgi-switch><cgi-select tag="${name}"></cgi-select>`);
    trend.history = () => Promise.reject(new Error('The historian is down.'));
    await takeErrors();
    await expectNoClipping(['Go live', 'Pause', 'On', 'Off', 'Dismiss', 'Dismiss all'], () => {
      for (const command of [...tags.commands.open]) command.dismiss();
      return Promise.all([1, 2, 3].map((n) => tags.write(`${name}/${n}`, 1)));
    });
  });

  it('in a recipe and its review', async () => {
    const name = unique();
    const { first } = await mount(`<cgi-recipe><cgi-switch tag="${name}"></cgi-switch></cgi-recipe>
      <cgi-tag name="${name}" type="boolean" value="false"></cgi-tag>`);
    await click(first.firstElementChild, '[role=switch]');
    await expectNoClipping(['Load', 'Save', 'Discard', 'Review']);
    findAll(first.shadowRoot, 'button')
      .find((button) => button.textContent.trim() === localize('Review', DOUBLED))
      .click();
    await expectNoClipping(['Cancel', 'Send']);
  });

  it('in a table whose order is out of date', async () => {
    const area = `${unique('area')}/`;
    const { first } = await mount(`<cgi-table tags="${area}" sort="value">
        <cgi-column field="value" control="switch"></cgi-column></cgi-table>
      <cgi-tag name="${area}a" type="boolean" value="false"></cgi-tag>
      <cgi-tag name="${area}b" type="boolean" value="true"></cgi-tag>`);
    inside(first, '.control').focus();
    tags.set(`${area}a`, true);
    tags.set(`${area}b`, false);
    await expectNoClipping(['Sort again']);
  });

  it('in the faceplates', async () => {
    const prefix = `${unique('machine')}/`;
    const declared = (names, attributes) =>
      names.split(' ').map((name) => `<cgi-tag name="${prefix}${name}" ${attributes}></cgi-tag>`);
    await mount(
      [
        ...declared('state command reset interlock/a', 'type="boolean" value="false"'),
        ...declared('pv sp out kp', 'max="100" value="5"'),
        ...declared('mode', 'states="Hand, Off, Auto" value="Hand"'),
        ...['motor', 'valve', 'pid'].map(
          (kind) => `<cgi-${kind}-faceplate tag-prefix="${prefix}"></cgi-${kind}-faceplate>`,
        ),
      ].join(''),
    );
    await expectNoClipping(['Start', 'Stop', 'Reset', 'Open valve', 'Close valve']);
  });

  it('in the question of a button', async () => {
    const { first } = await mount('<cgi-button confirm="Start?">Start</cgi-button>');
    first.click();
    await expectNoClipping(['Cancel', 'Confirm']);
  });

  for (const markup of ['number keypad value="1"', 'entry keyboard']) {
    it(`in the keys of <cgi-${markup}>`, async () => {
      const { first } = await mount(`<cgi-${markup}></cgi-${markup.split(' ')[0]}>`);
      const input = first.shadowRoot.querySelector('input');
      await expectNoClipping(['Cancel', 'Enter'], async () => {
        input.blur();
        await settled();
        input.focus();
        input.click();
      });
    });
  }
});
