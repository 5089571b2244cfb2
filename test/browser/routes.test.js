import { expect } from 'chai';
import { settled, tags } from 'cgi-elements';
import { wired } from './link.js';
import { at, mouse } from './operator.js';
import {
  accessible,
  afterTest,
  chain,
  expectError,
  manualClock,
  mount,
  scene,
  takeErrors,
} from './support.js';

const PLANT = `<nav><a id="toHome" href="#/home">Home</a><button id="toTrends" opens="trends">Trends</button>
    <button id="toHelp">Help${chain('event-handler event="click"', 'transition view="help"')}</button></nav>
  <main>
    <cgi-view id="home" name="home" route><template><button opens="motor" parameters="n: 2; caption: Feed pump">M2</button></template></cgi-view>
    <cgi-view id="trends" name="trends" route><template>
      <cgi-view name="day" route>Day</cgi-view><cgi-view name="week" route>Week</cgi-view></template></cgi-view>
    <cgi-view id="help" name="help">Help</cgi-view>
  </main>
  <cgi-view id="motor" name="motor" label="{caption}" popup route>
    <cgi-property name="n" type="number" required></cgi-property><cgi-property name="caption" default="Motor"></cgi-property>
    <template><p data-n="{n}">{caption}</p></template></cgi-view>`;

/** Sets the URL as a bookmark does, before the page's markup exists. */
function arriveAt(hash) {
  const start = location.href;
  history.replaceState(null, '', location.pathname + location.search + hash);
  afterTest(() => history.replaceState(null, '', start));
}

async function navigate(go) {
  const hasMoved = new Promise((resume) => addEventListener('popstate', resume, { once: true }));
  go();
  await hasMoved;
  await settled();
}

async function click(element) {
  await mouse.click(at(element, 5, 5));
  await settled();
}

const shown = ({ wrapper }) =>
  [...wrapper.querySelectorAll('cgi-view:state(active)')].map(({ name }) => name).join(' ');
const current = ({ wrapper }) =>
  [...wrapper.querySelectorAll('[aria-current=page]')].map(({ id }) => id).join();

describe('views with route', () => {
  it('follow the operator into the URL, and Back and Forward out of it', async () => {
    arriveAt('');
    const page = await mount(PLANT);
    const state = () => [location.hash, shown(page), current(page)];
    expect(state()).to.deep.equal(['', 'home', 'toHome']);
    await click(page.home.querySelector('button'));
    await click(page.toTrends);
    const faceplate = 'motor;caption=Feed%20pump;n=2';
    expect(state()).to.deep.equal([`#/trends/day/${faceplate}`, 'trends day motor', 'toTrends']);
    await navigate(() => history.back());
    expect(state()).to.deep.equal([`#/home/${faceplate}`, 'home motor', 'toHome']);
    await navigate(() => history.back());
    expect(state()).to.deep.equal(['', 'home', 'toHome']);
    await navigate(() => history.forward());
    expect(page.motor.textContent.trim()).to.equal('Feed pump');
  });

  it('leave the URL alone for a view without route, and for an anchor', async () => {
    arriveAt('#/home');
    const page = await mount(PLANT);
    await click(page.toHelp);
    expect([location.hash, shown(page), current(page)]).to.deep.equal(['#/home', 'help', 'toHelp']);
    await click(page.toHome);
    await navigate(() => (location.hash = '#chapter'));
    expect([location.hash, shown(page)]).to.deep.equal(['#chapter', 'home']);
  });

  it('open a nested screen, and never activate the first one on the way', async () => {
    arriveAt('#/trends/week');
    const activated = [];
    const log = ({ detail }) => activated.push(detail.view);
    addEventListener('cgi-view-changed', log);
    afterTest(() => removeEventListener('cgi-view-changed', log));
    const page = await mount(PLANT);
    expect([shown(page), activated]).to.deep.equal(['trends week', ['trends', 'week']]);
  });

  it('mark the present screen in a menu in a scene', async () => {
    arriveAt('#/b');
    const item = (name) =>
      `<cgi-rect label="${name}" opens="${name}" width="9" height="9"></cgi-rect>`;
    const page = await mount(
      scene(
        `${item('a')}${item('b')}<cgi-view name="a" route></cgi-view><cgi-view name="b" route></cgi-view>`,
      ),
    );
    expect(page.scene.shadowRoot.querySelector('[aria-current=page]').ariaLabel).to.equal('b');
  });

  it('show the first screen for an address that is out of date, and say so', async () => {
    arriveAt('#/boiler');
    const page = await mount(PLANT);
    await expectError('bad-value', 'no view "boiler"');
    expect(shown(page)).to.equal('home');
  });

  it('command nothing, by an action, a state, a timer, a chain or a script', async () => {
    arriveAt('#/run');
    const clock = manualClock();
    const write = 'write tag="P/run" value="1"';
    const content = scene(
      chain('event-handler event="activate"', write) +
        chain('state-machine', 'state name="on"', 'on-entry', write) +
        chain('timer duration="50ms"') +
        chain('event-handler event="activate"', 'start-timer') +
        chain('event-handler event="timer"', write),
    );
    const onLeaving = scene(chain('event-handler event="deactivate"', write));
    const page = await wired(
      '<cgi-tag name="P/run" topic="run" write-topic="run/set"></cgi-tag>',
      '',
      `<cgi-view name="idle" route>${onLeaving}</cgi-view><cgi-view id="run" name="run" route><template>${content}</template></cgi-view>`,
    );
    page.run.addEventListener('cgi-activate', () => tags.write(page.own('P/run'), 1));
    await navigate(() => (location.hash = '#/idle'));
    await navigate(() => history.back());
    clock.advance(100);
    await takeErrors();
    expect([page.run.active, page.payloads()]).to.deep.equal([true, []]);
    void page.write('P/run', 1);
    await settled();
    expect(page.payloads()).to.have.length(1);
  });
});

describe('a script that writes when a state machine starts', () => {
  const MACHINE = scene(
    chain('state-machine', 'state name="on"', 'on-entry', 'dispatch event="start"'),
  );
  const TEMPLATE = `<template>${MACHINE}</template>`;
  const file = URL.createObjectURL(new Blob([MACHINE], { type: 'text/html' }));
  const INCLUDE = `<template><cgi-include src="${file}"></cgi-include></template>`;
  const run = (attributes, content = '') =>
    `<cgi-view name="run" route ${attributes}>${content}</cgi-view>`;
  const IDLE = '<cgi-view name="idle" route><button id="go" opens="run">Run</button></cgi-view>';

  async function withScript() {
    const link = await wired('<cgi-tag name="P/run" topic="run" write-topic="run/set"></cgi-tag>');
    const write = () => {
      link.writes++;
      void link.write('P/run', link.writes);
    };
    link.writes = 0;
    addEventListener('cgi-start', write);
    afterTest(() => removeEventListener('cgi-start', write));
    return link;
  }

  const VIEWS = {
    'a template': run('', TEMPLATE),
    'a file': run(`src="${file}"`),
    'an included file': run('', INCLUDE),
    'a nested view': run('', `<template><cgi-view name="inner">${TEMPLATE}</cgi-view></template>`),
  };
  for (const [what, view] of Object.entries(VIEWS)) {
    it(`in ${what} commands only if the operator opens the view`, async () => {
      const link = await withScript();
      arriveAt('#/run');
      const page = await mount(IDLE + view);
      await navigate(() => (location.hash = '#/idle'));
      await navigate(() => history.back());
      expect([link.writes, link.payloads()]).to.deep.equal([2, []]);
      await navigate(() => history.forward());
      await click(page.go);
      expect(link.payloads()).to.have.length(1);
    });
  }

  it('commands nothing in a component whose file arrives after the view has opened', async () => {
    const link = await withScript();
    arriveAt('#/run');
    const definer = `<cgi-component name="late-machine" src="${file}"></cgi-component>`;
    await mount(definer + IDLE + run('', '<template><late-machine></late-machine></template>'));
    expect([link.writes, link.payloads()]).to.deep.equal([1, []]);
  });

  for (const [hash, attributes] of [
    ['', ''],
    ['#/run', 'active'],
  ]) {
    it(`commands nothing on the start screen, at the address "${hash}"`, async () => {
      const link = await withScript();
      arriveAt(hash);
      await mount(run(attributes, TEMPLATE) + IDLE);
      expect([link.writes, link.payloads()]).to.deep.equal([1, []]);
    });
  }
});

describe('a view that Back closes', () => {
  const TAG = '<cgi-tag name="P/run" type="boolean" topic="run" write-topic="run/set"></cgi-tag>';
  const screens = (content) => `<cgi-view name="idle" route></cgi-view>
    <cgi-view id="run" name="run" route><template>${content}</template></cgi-view>`;

  it('reports the write that its deactivate handler was refused', async () => {
    arriveAt('#/run');
    const handler = chain('event-handler event="deactivate"', 'write tag="P/run" value="true"');
    await wired(TAG, '', screens(scene(handler)));
    await navigate(() => (location.hash = '#/idle'));
    await expectError('wrong-nesting', '<cgi-behavior type="write">', 'Opening an address');
  });

  const jog = chain('event-handler event="pressed"', 'write tag="P/run"');
  const JOGS = {
    'a momentary button': '<cgi-button tag="P/run" momentary>Jog</cgi-button>',
    'a node': scene(`<cgi-rect width="50" height="50" touchable>${jog}</cgi-rect>`),
    'an HTML button': `<button>Jog${jog}</button>`,
  };
  for (const [what, markup] of Object.entries(JOGS)) {
    it(`releases ${what} that the operator holds`, async () => {
      arriveAt('#/run');
      const page = await wired(TAG, '', screens(markup));
      const point = at(page.run.lastElementChild, 12, 12);
      await mouse.down(point);
      await navigate(() => (location.hash = '#/idle'));
      await mouse.up(point);
      expect(page.payloads().join()).to.equal('true,false');
    });
  }
});

describe('parameters from the URL', () => {
  const faceplate = (property, content) =>
    `<cgi-view id="plate" name="plate" popup route><cgi-property name="p" ${property}></cgi-property><template>${content}</template></cgi-view>`;
  const FILE = '<cgi-include src="plates/{p}.html"></cgi-include>';
  const REFUSED = [
    ['a number that is none', 'type="number"', '{p}', 'two', 'two'],
    ['a boolean that is none', 'type="boolean"', '{p}', 'maybe', 'neither on nor off'],
    ['a file in another folder', '', FILE, '../uploads/x', 'not a plain name'],
    ['a file on another server', '', '<img src="{p}">', '//localhost/x', 'not a plain name'],
    [
      'a server',
      'type="number"',
      '<a href="http://{p}/">Camera</a>',
      '2130706433',
      'choose a server',
    ],
    [
      'a second parameter',
      '',
      '<b opens="plate" parameters="p: {p}"></b>',
      '1; q: 2',
      'not a plain name',
    ],
    ['reversed text', '', 'Pump {p}', '\u202e21', 'invisible'],
  ];
  for (const [what, property, content, value, phrase] of REFUSED) {
    it(`are refused for ${what}`, async () => {
      arriveAt(`#/plate;p=${encodeURIComponent(value)}`);
      const page = await mount(faceplate(property, content));
      await expectError('bad-value', phrase);
      expect(page.plate.textContent + page.plate.children.length).to.equal('2');
    });
  }

  it('are refused for a number that is only shown, while another parameter chooses the pump', async () => {
    arriveAt('#/plate;p=1;pump=p2');
    const pump = '<cgi-property name="pump"></cgi-property><template>';
    const markup = faceplate('type="number"', 'Pump {p}<cgi-lamp tag="{pump}/run"></cgi-lamp>');
    const page = await mount(markup.replace('<template>', pump));
    await expectError('bad-value', 'the parameter p in the address');
    expect(page.plate.textContent).to.equal('');
  });

  it('stay text', async () => {
    const text = '<img src=x> {p} 50% a/b;c=d';
    arriveAt(`#/plate;p=${encodeURIComponent(text)}`);
    const page = await mount(faceplate('', '{p}'));
    expect([page.plate.textContent, (await accessible('dialog'))[0].name]).to.deep.equal([
      text,
      `plate ${text}`,
    ]);
  });

  it('give a caption only if the page offers it for that pump', async () => {
    arriveAt('#/home/motor;caption=Feed%20pump;n=2');
    const page = await mount(PLANT);
    expect((await accessible('dialog'))[0].name).to.equal('Feed pump');
    await navigate(() => (location.hash = '#/home/motor;caption=Feed%20pump;n=1'));
    expect([(await accessible('dialog'))[0].name, page.motor.textContent.trim()]).to.deep.equal([
      '1',
      '1',
    ]);
  });
});
