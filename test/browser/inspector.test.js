import { expect } from 'chai';
import { settled, tags } from 'cgi-elements';
import { probe } from '../../dist/lib/core/probe.js';
import { expectNoViolations } from './axe.js';
import { inspect } from './inspector.js';
import { at, mouse } from './operator.js';
import {
  behavior,
  chain,
  countCalls,
  expectError,
  mount,
  scene,
  square,
  unique,
} from './support.js';

const dial = (tag) =>
  scene(`<cgi-rect id="needle" x="50" y="60" width="40" height="20" fill="red">
    ${chain(`value tag="${tag}"`, 'map from="0 10" to="0 100"', 'set property="x"')}</cgi-rect>`);

const lamp = (...content) =>
  `<cgi-rect id="lamp" width="80" height="40" fill="white" touchable label="Lamp">${content.join('')}</cgi-rect>`;

const on = (event, ...content) => behavior(`event-handler event="${event}"`, ...content);

function tagAt(value) {
  const tag = unique('pressure');
  tags.set(tag, value);
  return tag;
}

describe('a closed inspector', () => {
  it('shows nothing, and has no hook and no timer, before it opens and after', async () => {
    const ui = await inspect(scene(square()), '');
    for (const close of [() => ui.press('Close'), () => ui.inspector.remove(), undefined]) {
      await ui.look();
      const [timers, frames] = ['after', 'nextFrame'].map((name) => countCalls(ui.clock, name));
      dispatchEvent(new Event('scroll'));
      ui.clock.advance(5000);
      expect([timers.calls, frames.calls]).to.deep.equal([0, 0]);
      expect(probe).to.deep.equal({});
      expect(ui.root.childElementCount).to.equal(0);
      if (!close) break;
      ui.inspector.open = true;
      await ui.look();
      expect(ui.text('h2')).to.equal('Inspector');
      await close();
    }
  });

  it('is what the first becomes when a second opens', async () => {
    const ui = await inspect(scene(lamp()));
    const { first: second } = await mount('<cgi-inspector open></cgi-inspector>');
    expect([ui.inspector.open, second.open]).to.deep.equal([false, true]);
    expect(probe).to.have.property('routed').and.not.equal(undefined);
  });
});

describe("the inspector's tree", () => {
  it('shows the reading at each step, and follows the page', async () => {
    const tag = tagAt(4);
    const ui = await inspect(dial(tag));
    expect(ui.texts('[role=treeitem]')).to.deep.equal([
      'scene#scene',
      'rect#needle',
      `value ${tag} 4`,
      'map from="0 10" to="0 100" 40',
      'set x 40',
    ]);
    await ui.select('rect');
    tags.set(tag, 12);
    await ui.look();
    expect(ui.texts('.chain .reading')).to.deep.equal(['12', '100 Over range', '100 Over range']);
    ui.needle.remove();
    await ui.look();
    expect(ui.texts('[role=treeitem]')).to.deep.equal(['scene#scene']);
    expect(ui.all('.details, [part=highlight]')).to.be.empty;
  });

  it('says why a needle is not there', async () => {
    const tag = tagAt(4);
    const ui = await inspect(dial(`${tag}x`));
    await ui.select('rect');
    expect(ui.texts('.finding')).to.deep.equal([
      'the node is not drawn, because its x is unknown.',
      `value: nothing declares or sets the tag "${tag}x". Did you mean "${tag}"?`,
    ]);
  });

  it('says why a handler hears no click', async () => {
    const ui = await inspect(scene(square('', on('click')) + lamp(on('click')) + on('click')));
    const findings = [];
    for (const row of ['rect', 'rect#lamp', 'scene']) {
      await ui.select(row);
      findings.push(ui.texts('.finding'));
    }
    expect(findings[0].join()).to.match(/^event-handler: no "click" comes.*Add "touchable"/);
    expect(findings.slice(1)).to.deep.equal([[], []]);
  });

  it('shows a chain that sets a node from elsewhere, and a mistake in it', async () => {
    const steps = [
      'value value="3"',
      'map from="0 ten" to="0 1"',
      'set target="#far" property="x"',
    ];
    const ui = await inspect(scene(square('id="far"') + chain(...steps)));
    await expectError('bad-value');
    await ui.select('rect#far');
    expect(ui.texts('.chain .link')).to.deep.equal(['value', 'map', 'set']);
    await ui.press('map');
    expect(ui.text('.finding')).to.include('"0 ten" is not a list of numbers');
    expect(ui.text('[aria-selected=true].row')).to.match(/^map .* Mistake$/);
  });

  it('picks and highlights in a scaled scene, and operates nothing meanwhile', async () => {
    const handler = on('click', behavior('set property="fill" value="green"'));
    const ui = await inspect(
      scene(`<cgi-node x="20" y="30">${lamp(handler)}</cgi-node>`, 'style="width: 300px"'),
    );
    await ui.press('Pick');
    await mouse.click(at(ui.scene, 60, 60));
    await ui.look();
    expect(ui.text('h3')).to.equal('rect#lamp Lamp');
    const { x, y, width, height } = ui.all('[part=highlight]')[0].getBoundingClientRect();
    for (const [i, side] of [x, y, width, height].entries())
      expect(side).to.be.closeTo([30, 45, 120, 60][i], 2);
    expect(ui.lamp.fill).to.equal('white');
    await ui.keys('Escape');
    await mouse.click(at(ui.scene, 60, 60));
    expect(ui.lamp.fill).to.equal('green');
  });

  it('picks an instrument as a whole, and a button without pressing it', async () => {
    const tag = tagAt(false);
    const ui = await inspect(`${scene('<cgi-gauge id="g" value="5" width="200"></cgi-gauge>')}
      <cgi-button id="start" label="Start" tag="${tag}" value="true"></cgi-button>`);
    await ui.press('Pick');
    await mouse.click(at(ui.scene, 100, 100));
    await ui.look();
    expect(ui.text('h3')).to.equal('gauge#g');
    await mouse.click(at(ui.start, 20, 20));
    await ui.look();
    expect(ui.text('h3')).to.equal('button#start Start');
    expect(tags.get(tag).value).to.equal(false);
  });

  it('scrolls the tree to what is picked', async () => {
    const ui = await inspect(scene('<cgi-node></cgi-node>'.repeat(14) + lamp('')));
    await ui.press('Pick');
    await mouse.click(at(ui.scene, 10, 10));
    await ui.look();
    const [row, tree] = ['.selected', '.tree'].map((each) =>
      ui.all(each)[0].getBoundingClientRect(),
    );
    expect(row.bottom).to.be.within(tree.top, tree.bottom + 1);
  });

  it('is used by keyboard', async () => {
    const ui = await inspect(dial(tagAt(4)));
    const selected = () => ui.text('.row[aria-selected=true] b');
    ui.all('[role=tab]')[0].focus();
    await ui.keys('Tab', 'Tab', 'ArrowDown', 'ArrowRight', 'ArrowRight');
    expect(selected()).to.equal('value');
    await ui.keys('ArrowLeft');
    expect(ui.all('.row')).to.have.length(3);
    await ui.keys('ArrowLeft');
    expect(selected()).to.equal('rect#needle');
    ui.all('[role=tab]')[0].focus();
    await ui.keys('ArrowLeft');
    expect(ui.text('[role=tab][aria-selected=true]:focus')).to.equal('Tags');
  });

  it('draws only the rows in view of thousands, and finds any', async () => {
    const nodes = Array.from({ length: 5000 }, (_, i) => `<cgi-node id="n${i}"></cgi-node>`);
    const ui = await inspect(scene(nodes.join('')));
    await ui.select('node#n1');
    await ui.keys('End');
    expect(ui.all('.row').length).to.be.below(40);
    expect(ui.text('h3')).to.equal('node#n4999');
    await ui.type('[type=search]', 'n2345');
    expect(ui.texts('.row')).to.deep.equal(['node#n2345']);
  });
});

describe("the inspector's trace", () => {
  it('tells the route, each answer, what ran and who stopped it', async () => {
    const ui = await inspect(
      scene(
        lamp(
          on('click', behavior('check-click count="2"'), behavior('set property="x" value="9"')),
          on('click', behavior('check-value tag="unheard-of" above="1"')),
          on('click', behavior('check-click count="1"'), behavior('stop-event')),
        ),
      ),
    );
    await ui.press('Events');
    await ui.type('[type=search]', 'click');
    await mouse.click(at(ui.scene, 20, 20));
    await ui.look();
    expect(ui.text('summary')).to.match(/^click at rect#lamp stopped/);
    expect(ui.text('.event p')).to.equal('bubble: rect#lamp → scene#scene');
    const heard = 'event-handler click on rect#lamp heard it';
    expect(ui.texts('.event li')).to.deep.equal([
      ...[heard, 'check-click count="2" did not match', 'set x not run'],
      ...[heard, 'check-value tag="unheard-of" above="1" unknown: it is no-data'],
      ...[heard, 'check-click count="1" matched', 'stop-event ran'],
    ]);
    expect(ui.text('.event p:last-child')).to.equal('Stopped by stop-event on rect#lamp');
  });

  it("names a listener that stops the page's own event", async () => {
    const ui = await inspect(scene(lamp() + on('ping')));
    ui.lamp.addEventListener('cgi-ping', (event) => event.stopPropagation());
    ui.lamp.dispatchEvent(new CustomEvent('cgi-ping', { bubbles: true }));
    await ui.press('Events');
    expect(ui.text('.event p:last-child')).to.equal('Stopped by a listener on rect#lamp');
    expect(ui.all('.event li')).to.be.empty;
  });

  it('is bounded, counts repeats, pauses and clears', async () => {
    const ui = await inspect(scene(lamp(on('many').repeat(70))));
    await ui.press('Events');
    for (let i = 0; i < 500; i++) ui.lamp.dispatch(`e${i}`);
    for (const name of ['again', 'again', 'again', 'many']) ui.lamp.dispatch(name);
    await ui.look();
    expect(ui.all('.event')).to.have.length(100);
    expect(ui.texts('summary')[1]).to.match(/^again at rect#lamp ×3 no behavior/);
    expect(ui.all('.event li')).to.have.length(50);
    expect(ui.text('.event')).to.include('And 20 more.');
    await ui.press('Pause');
    ui.lamp.dispatch('late');
    await ui.look();
    expect(ui.text('summary')).to.match(/^many/);
    await ui.press('Clear');
    expect(ui.all('.event')).to.be.empty;
  });
});

describe('editing in the inspector', () => {
  it('sets properties from meta, says so on the page, and undoes it on closing', async () => {
    const ui = await inspect(scene(lamp()));
    ui.lamp.height = 50;
    await ui.select('rect');
    for (const [name, text] of Object.entries({ width: '120', height: '70', fill: '' })) {
      await ui.type(`[name=${name}]`, text);
      await ui.keys('Enter');
    }
    await ui.click('[name=touchable]');
    expect(ui.lamp.node.props).to.include({ width: 120, height: 70, touchable: false });
    expect(ui.lamp.hasAttribute('fill')).to.equal(false);
    expect(ui.text('[part=notice]')).to.equal('4 edits by the inspector');
    await ui.press('Undo');
    expect(ui.all('[name=touchable]')[0].checked).to.equal(true);
    ui.lamp.setAttribute('width', '33');
    await ui.press('Close');
    expect(ui.lamp.node.props).to.include({ width: 33, height: 50, fill: 'white' });
  });

  it('copies a template, and not what was made from it', async () => {
    const markup = [
      '<cgi-view name="v">',
      '  <template><cgi-node></cgi-node></template>',
      '</cgi-view>',
    ];
    const ui = await inspect(scene(markup.join('')));
    await ui.select('view');
    await ui.press('Copy markup');
    while (!ui.all('textarea').length) await ui.keys('Shift');
    expect(ui.all('textarea')[0].value.split('\n')).to.deep.equal(markup);
  });

  it('builds a handler from what suits its event, and gives it as markup', async () => {
    const ui = await inspect(scene(lamp()));
    await ui.select('rect');
    await ui.add('click');
    const offered = ui.all('[label=Conditions] option').map(({ text }) => text);
    expect(offered).to.include.members(['check-click', 'check-value', 'not']);
    for (const unsuited of ['check-key', 'check-timer']) expect(offered).not.to.include(unsuited);
    await ui.add('set', { property: 'fill', value: 'green' });
    await ui.add('check-click', { count: 'one' });
    expect(ui.text('.add-form [role=alert]')).to.include('"one" is not a number');
    await ui.add('check-click', { count: '1' });
    await mouse.click(at(ui.scene, 20, 20));
    expect(ui.lamp.fill).to.equal('green');

    await ui.select('rect');
    await ui.press('Copy markup');
    while (!ui.all('textarea').length) await ui.keys('Shift');
    expect(ui.all('textarea')[0].value.split('\n')).to.deep.equal([
      '<cgi-rect id="lamp" width="80" height="40" fill="white" touchable label="Lamp">',
      '  <cgi-behavior type="event-handler" event="click">',
      '    <cgi-behavior type="check-click" count="1"></cgi-behavior>',
      '    <cgi-behavior type="set" property="fill" value="green"></cgi-behavior>',
      '  </cgi-behavior>',
      '</cgi-rect>',
    ]);
    ui.inspector.remove();
    await settled();
    expect(ui.lamp.childElementCount).to.equal(0);
  });
});

describe('each view of the inspector', () => {
  it("keeps users' text as text, follows the theme, and passes axe", async () => {
    const tag = '<img src=x>';
    tags.set(tag, tag);
    const ui = await inspect(
      scene(lamp(chain(`value tag="${tag}"`, 'set property="label"'), on('ping')), 'label="Lamps"'),
    );
    ui.lamp.dispatch('ping', { detail: { [tag]: tag } });
    for (const open of [
      () => ui.select('rect'),
      () => ui.press('Events'),
      () => ui.force(tag, tag),
    ]) {
      await open();
      expect(ui.text('.view')).to.include(tag);
      expect(ui.all('img')).to.be.empty;
      await expectNoViolations(ui.wrapper);
    }
    ui.wrapper.style.colorScheme = 'dark';
    expect(getComputedStyle(ui.all('section')[0]).backgroundColor).to.equal('rgb(26, 32, 39)');
  });
});
