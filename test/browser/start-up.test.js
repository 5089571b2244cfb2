import { expect } from 'chai';
import { memoryResources } from 'cgi-elements';
import { behavior, chain, expectError, mount, repeat, scene, unique } from './support.js';

const node = (content) => scene(`<cgi-node id="it">${content}</cgi-node>`);
const act = behavior('set property="x" value="9"');
const onLoad = (...content) => behavior('value value="1"', behavior('action-on-value', ...content));

describe('first effects wait for the whole tree, so', () => {
  it('an action does not run before its repeated conditions are there', async () => {
    const { it } = await mount(
      node(onLoad(repeat('count="2"', behavior('check-value above="{item}"')), act)),
    );
    expect(it.x).to.equal(0);
  });

  it('an action in a block from a file runs once that has come', async () => {
    const name = unique('act');
    memoryResources.set(name, act);
    const { it } = await mount(`${node(onLoad(behavior(name)))}
      <cgi-location manager="memory"></cgi-location><cgi-block name="${name}" src="${name}"></cgi-block>`);
    expect(it.x).to.equal(9);
  });

  it('a machine starts in its first state, though that is repeated', async () => {
    const states =
      repeat('items="a b"', behavior('state name="{item}"')) +
      behavior('state name="run"', behavior('on-entry', act));
    const { it, machine } = await mount(node(behavior('state-machine id="machine"', states)));
    expect([machine.behavior.state, it.x]).to.deep.equal(['a', 0]);
  });

  it('a machine hears an alarm that is there from the start', async () => {
    const states =
      chain('state name="ok"', 'go-to state="alarm" event="alarm"') +
      behavior('state name="alarm"');
    const page = await mount(
      node(
        chain('value value="1"', 'send-value event="alarm"') +
          behavior('state-machine id="inner"', states),
      ) + behavior('state-machine id="outer"', states),
    );
    expect([page.inner, page.outer].map(({ behavior }) => behavior.state)).to.deep.equal([
      'alarm',
      'alarm',
    ]);
  });

  for (const [where, around] of Object.entries({ 'in a scene': scene, 'on the page': String })) {
    it(`the first screen shows ${where}, though that is repeated`, async () => {
      const views = `${repeat('items="a b"', '<cgi-view name="{item}"></cgi-view>')}<cgi-view name="last"></cgi-view>`;
      const { wrapper } = await mount(around(views));
      expect(wrapper.querySelector(':state(active)').name).to.equal('a');
    });
  }

  it('a repeat of conditions that fails leaves its handler shut', async () => {
    const { it } = await mount(
      node(
        behavior(
          'event-handler event="go"',
          repeat('count="abc"', behavior('check-value equals="1"')),
          act,
        ),
      ),
    );
    await expectError('bad-value');
    it.dispatch('go');
    expect(it.x).to.equal(0);
  });
});
