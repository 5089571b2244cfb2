import { expect } from 'chai';
import {
  alarms,
  defineResourceManager,
  defineSource,
  memoryResources,
  settled,
  tags,
} from 'cgi-elements';
import { expectError, insert, manualClock, mount, takeErrors, unique, until } from './support.js';

let link;
defineSource('listed', { connect: (given) => ((link = given), { close() {} }) });

const inSource = (list) => `<cgi-source type="listed" link-timeout="never">${list}</cgi-source>`;

async function mountList(content, attributes = '', more = '') {
  const src = `${unique()}.csv`;
  const prefix = `${unique()}/`;
  memoryResources.set(src, content);
  const list = `<cgi-tags id="list" src="${src}" manager="memory" name-prefix="${prefix}" ${attributes}></cgi-tags>`;
  const page = await mount(inSource(list) + more.replaceAll('$', prefix));
  await until(() => page.first.status.state !== 'connecting');
  return { ...page, src, prefix };
}

const textOf = ({ shadowRoot }) => shadowRoot.textContent.replace(/\s+/g, ' ');

describe('<cgi-tags>', () => {
  it('declares tags, alarms and formulas that work like those in markup', async () => {
    const { prefix, list, gauge } = await mountList(
      'Name;Max;Unit;High alarm;Message;Formula;Topic\nflow;50;m³/h;45,5;Too much;;in\ntwice;;;;;flow * 2',
      '',
      '<cgi-gauge id="gauge" label="Flow" tag="$flow"></cgi-gauge>',
    );
    const messages = [];
    list.addEventListener('cgi-alarm', ({ detail }) => messages.push(detail.message));
    link.receive('in', '46');
    expect(gauge.node.description).to.equal('46.0 m³/h, High alarm');
    expect(tags.get(`${prefix}twice`).value).to.equal(92);
    expect(messages).to.deep.equal(['Too much']);
    alarms.get(`${prefix}flow:high-alarm`).acknowledge();
    list.remove();
    expect(tags.get(`${prefix}flow`).quality).to.equal('stale');
    expect(alarms.get(`${prefix}flow:high-alarm`)).to.equal(undefined);
  });

  it('reports a bad row with its line, shows its tag as bad, and loads the rest', async () => {
    const { prefix } = await mountList('Title\nname;high-alarm\na;1.234\nb;5');
    await expectError('bad-value', 'line 3: high-alarm: "1.234"');
    for (const name of 'ab') link.receive(prefix + name, '1');
    expect(['a', 'b'].map((name) => tags.get(prefix + name).quality)).to.deep.equal([
      'bad',
      'good',
    ]);
    expect(alarms.get(`${prefix}a:high-alarm`).quality).to.equal('bad');
  });

  it('does not look healthy while it loads, or after it has failed', async () => {
    let answer;
    const manager = unique();
    defineResourceManager(manager, { get: () => new Promise((resolve) => (answer = resolve)) });
    const list = `<cgi-tags src="slow.csv" manager="${manager}"></cgi-tags>`;
    const [source, banner] = insert(
      `${inSource(list)}<cgi-alarm-banner></cgi-alarm-banner>`,
    ).children;
    await until(() => source.status.reason && textOf(banner).includes('1 cannot be checked'));
    expect(source.status.state).to.equal('connecting');
    answer(undefined);
    await expectError('load-failed', 'slow.csv');
    expect(source.status).to.include({ state: 'degraded', reason: 'A tag list has not loaded.' });
    expect(textOf(banner)).to.include('1 cannot be checked');
    defineResourceManager(manager + 2, { get: () => `name\n${manager}` });
    source.firstChild.setAttribute('manager', manager + 2);
    await until(() => source.status.state === 'online' && !textOf(banner).includes('cannot'));
  });

  it('fetches a list again that failed or hung, and reports each cause once', async () => {
    const clock = manualClock();
    const manager = unique();
    const answers = [undefined, undefined, new Promise(() => {}), `name\n${manager}`];
    defineResourceManager(manager, { get: () => answers.shift() });
    const [source] = insert(
      inSource(`<cgi-tags src="late.csv" manager="${manager}"></cgi-tags>`),
    ).children;
    await expectError('load-failed', 'not found');
    clock.advance(1000);
    await settled();
    expect(await takeErrors()).to.have.length(0);
    expect(source.status.state).to.equal('degraded');
    clock.advance(2000);
    await until(() => answers.length === 1);
    clock.advance(30_000);
    await expectError('load-failed', 'no answer');
    clock.advance(4000);
    await until(() => source.status.state === 'online' && tags.spec(manager));
  });

  it('reads a cell that a PLC has padded with NULs', async () => {
    const { prefix } = await mountList('name;unit;max\na;bar\0\0;5');
    expect(tags.spec(`${prefix}a`).unit).to.equal('bar');
  });

  it('follows a new file, and a new type of source', async () => {
    const { src, prefix, first } = await mountList('name\na');
    memoryResources.set(src, 'name,topic,raw-min\nb,t');
    await settled();
    expect([!!tags.spec(`${prefix}a`), !!tags.spec(`${prefix}b`)]).to.deep.equal([false, true]);
    first.type = 'simulator';
    await until(() => tags.get(`${prefix}b`).quality === 'good');
  });

  it('reads another encoding only when told', async () => {
    const file = new Blob(['name;unit\na;', new Uint8Array([0xb0]), 'C']);
    const { list, prefix } = await mountList(file);
    await expectError('load-failed', 'encoding="windows-1252"');
    list.setAttribute('encoding', 'windows-1252');
    await until(() => tags.spec(`${prefix}a`)?.unit === '°C');
  });

  it('makes no local tag of a row that has a topic', async () => {
    memoryResources.set('local.csv', `name,write-topic\n${unique()},cmd`);
    await mount('<cgi-tags src="local.csv" manager="memory"></cgi-tags>');
    await expectError('wrong-nesting', 'line 2');
  });

  it('reports no more than 20 rows', async () => {
    await mountList(`name,max\n${Array.from({ length: 99 }, (_, i) => `t${i},x`).join('\n')}`);
    expect((await takeErrors()).length).to.equal(21);
  });

  it('loads 10,000 rows', async () => {
    const rows = Array.from(
      { length: 10_000 },
      (_, i) => `t${i};0;99,5;bar;90;plant/${i};High ${i}`,
    );
    const { prefix } = await mountList(
      `name;min;max;unit;high-alarm;topic;message\n${rows.join('\n')}`,
    );
    expect(alarms.get(`${prefix}t9999:high-alarm`).message).to.equal('High 9999');
  });
});
