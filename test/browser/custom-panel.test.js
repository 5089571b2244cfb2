import { expect } from 'chai';
import { css, html } from 'lit';
import {
  AlarmController,
  alarms,
  baseStyles,
  definePanel,
  defineWords,
  OperatorController,
  PanelElement,
  settled,
  tags,
} from 'cgi-elements';
import { at, mouse } from './operator.js';
import { afterTest, countCalls, expectError, frames, insert, mount, unique } from './support.js';

const properties = {
  area: { type: 'string', default: '' },
  level: { type: 'number', default: 0 },
  compact: { type: 'boolean' },
};

class AlarmCount extends PanelElement.with({ properties }) {
  static styles = [
    baseStyles,
    css`
      p {
        width: 123px;
      }
    `,
  ];

  renders = 0;
  #alarms = new AlarmController(this, { area: () => this.area });
  #operator = new OperatorController(this);

  willUpdate(changed) {
    this.changed = Object.fromEntries(changed);
  }

  render() {
    this.renders++;
    const open = this.#alarms.list().filter((alarm) => alarm.needsAcknowledging);
    const acknowledge = () => this.#alarms.acknowledge(open, this.#operator.refusalFor(this.level));
    return html`<p>${open.length}</p>
      <button @click=${acknowledge}>${this.localize('Acknowledge')}</button>
      <output>${this.#alarms.announcement}</output>`;
  }
}
definePanel('test-alarm-count', AlarmCount);

/** Mounts the panel over some boolean alarms, none of them active. */
async function mountPanel(count, attributes = '') {
  const area = `${unique('area')}/`;
  const names = Array.from({ length: count }, (_, index) => `${area}${index}`);
  const declared = names.map(
    (name) =>
      `<cgi-tag name="${name}" value="false"><cgi-alarm message="Trip"></cgi-alarm></cgi-tag>`,
  );
  afterTest(() => Promise.all(alarms.list().map((alarm) => alarm.acknowledge())));
  const { first: panel } = await mount(
    `<test-alarm-count area="${area}" ${attributes}></test-alarm-count>${declared.join('')}`,
  );
  const find = (selector) => panel.shadowRoot.querySelector(selector);
  return { panel, names, find, text: (selector) => find(selector).textContent.trim() };
}

describe('a panel of your own', () => {
  it('renders once for a flood of changes, and settled() waits for that', async () => {
    const { panel, names, text } = await mountPanel(50);
    panel.renders = 0;
    for (const name of names) {
      tags.set(name, true);
      await Promise.resolve();
    }
    await settled();
    expect([panel.renders, text('p')]).to.deep.equal([1, '50']);
  });

  it('requests no frame while idle, or once it is removed', async () => {
    const { panel, names } = await mountPanel(1);
    await frames();
    const requests = countCalls(window, 'requestAnimationFrame');
    await new Promise((resume) => setTimeout(resume, 100));
    expect(requests.calls).to.equal(0);
    panel.remove();
    await settled();
    panel.renders = 0;
    tags.set(names[0], true);
    await settled();
    expect(panel.renders).to.equal(0);
  });

  it('has a new value at once, reflects it, and tells Lit the old one', async () => {
    const { panel } = await mountPanel(0, 'level="1"');
    panel.level = '2';
    panel.compact = true;
    expect([panel.level, panel.getAttribute('level')]).to.deep.equal([2, '2']);
    await panel.updateComplete;
    expect(panel.changed).to.deep.equal({ level: 1, compact: false });
    panel.compact = false;
    expect(panel.hasAttribute('compact')).to.equal(false);
  });

  it('shows a mistake instead of its template, until that is mended', async () => {
    const { panel, text } = await mountPanel(0, 'level="high"');
    await expectError('bad-value', 'level');
    expect(text('p')).to.include('level');
    panel.level = 0;
    await settled();
    expect(text('p')).to.equal('0');
  });

  it('acknowledges only at the level that it needs, and says why not', async () => {
    const { panel, names, find, text } = await mountPanel(1, 'level="2"');
    tags.set(names[0], true);
    await settled();
    await mouse.click(at(find('button'), 10, 10));
    await settled();
    expect([text('p'), text('output')]).to.deep.equal([
      '1',
      'Trip: Not sent. Locked: needs level 2',
    ]);
    panel.level = 0;
    await mouse.click(at(find('button'), 60, 30));
    await settled();
    expect([text('p'), text('output')]).to.deep.equal(['0', 'Trip: acknowledged']);
  });

  it('follows its language, and words that are defined later', async () => {
    const { text } = await mountPanel(0, 'lang="fy"');
    defineWords('fy', { Acknowledge: 'Befêstigje' });
    await settled();
    expect(text('button')).to.equal('Befêstigje');
  });

  it('keeps its styles, and follows alarms, after a move to another document', async () => {
    const { panel, names, find, text } = await mountPanel(1);
    insert('<iframe></iframe>').firstElementChild.contentDocument.body.append(panel);
    tags.set(names[0], true);
    await settled();
    expect([find('p').offsetWidth, text('p')]).to.deep.equal([123, '1']);
    panel.remove();
  });
});
