import { expect } from 'chai';
import { alarms, defineSource, settled, tags } from 'cgi-elements';
import { afterTest, expectError, manualClock, mount, unique, until } from './support.js';

/** Mounts tags in a group with a fresh prefix, and gives functions that take their short names. */
async function plant(markup) {
  const prefix = `${unique('plant')}/`;
  const page = await mount(
    `<cgi-tag-group name-prefix="${prefix}">${markup.replaceAll('$', prefix)}</cgi-tag-group>`,
  );
  const record = (name) => {
    const values = [];
    afterTest(tags.subscribe(prefix + name, ({ value }) => values.push(value)));
    return values;
  };
  return {
    ...page,
    prefix,
    record,
    get: (name) => tags.get(prefix + name),
    set: (name, ...rest) => tags.set(prefix + name, ...rest),
    alarm: (id) => alarms.get(prefix + id),
  };
}

const tag = (name, attributes = '') => `<cgi-tag name="${name}" ${attributes}></cgi-tag>`;
const computed = (name, formula, more = '') => tag(name, `formula="${formula}" ${more}`);

describe('a computed tag', () => {
  it('follows its inputs, with limits and alarms like any other tag', async () => {
    const { set, get, alarm, gauge } = await plant(
      computed('sum', "a + tag('b')", 'max="20" high-alarm="10"') +
        tag('a', 'value="1"') +
        tag('b', 'value="2"') +
        '<cgi-gauge id="gauge" label="Sum" tag="$sum"></cgi-gauge>',
    );
    expect(gauge.reading.value).to.equal(3);
    set('a', 9);
    expect(get('sum').value).to.equal(11);
    expect(gauge.matches(':state(alarm)')).to.equal(true);
    expect(alarm('sum:high-alarm').state).to.equal('unacknowledged');
  });

  it('has the worst quality of its inputs, and is bad when there is no result', async () => {
    const clock = manualClock();
    const { set, get } = await plant(
      tag('a', 'value="6" stale-after="1s"') + tag('b') + computed('ratio', 'a / b'),
    );
    expect(get('ratio').quality).to.equal('no-data');
    set('b', 2, { quality: 'uncertain' });
    expect(get('ratio')).to.include({ value: 3, quality: 'uncertain' });
    clock.advance(1500);
    expect(get('ratio')).to.include({ value: 3, quality: 'stale', arrived: get('a').arrived });
    set('b', 0);
    expect(get('ratio')).to.include({ value: null, quality: 'bad' });
  });

  it('never mixes old and new values, in a diamond or when a script sets two inputs', async () => {
    const { set, record, alarm } = await plant(
      computed('gap', 'twice - a - b', 'low-alarm="-1" high-alarm="1"') +
        computed('twice', 'once * 2') +
        computed('once', 'a') +
        tag('a', 'value="5"') +
        tag('b', 'value="5"'),
    );
    const values = record('gap');
    set('a', 50);
    set('b', 50);
    await settled();
    expect(values).to.deep.equal([0, 0]);
    expect([alarm('gap:low-alarm').state, alarm('gap:high-alarm').state]).to.deep.equal([
      'normal',
      'normal',
    ]);
  });

  it('is computed once for each message, before any alarm is checked', async () => {
    let link;
    const type = unique('type');
    defineSource(type, { connect: (given) => ((link = given), { close() {} }) });
    const { first } = await mount(`<cgi-source type="${type}" link-timeout="never">
      <cgi-tag-group name-prefix="${type}/" topic="state">
        ${tag('speed')}${computed('stopped', 'speed < 1')}${computed('slip', 'speed - flow')}
        <cgi-tag name="flow" low-alarm="2"><cgi-alarm suppress-tag="stopped"></cgi-alarm></cgi-tag>
      </cgi-tag-group></cgi-source>`);
    await until(() => first.status.state === 'online');
    const [slips, states] = [[], []];
    afterTest(tags.subscribe(`${type}/slip`, ({ value }) => slips.push(value)));
    first.addEventListener('cgi-alarm', ({ detail }) => states.push(detail.state));
    link.receive('state', '{"speed":9,"flow":8}');
    link.receive('state', '{"speed":0,"flow":0}');
    expect(slips.filter((slip) => slip !== null)).to.deep.equal([1, 0]);
    expect(states).to.deep.equal(['suppressed']);
  });

  it('refuses commands, and is stale once it is removed', async () => {
    const { prefix, get, wrapper } = await plant(computed('c', '1 + 1'));
    expect((await tags.write(`${prefix}c`, 5)).status).to.equal('refused');
    wrapper.remove();
    expect(get('c')).to.include({ value: 2, quality: 'stale' });
  });

  it('reports a cycle once, and recovers when the cycle is broken', async () => {
    const { get, b } = await plant(computed('a', 'b + 1') + computed('b', 'a + 1', 'id="b"'));
    await expectError('cycle', 'depends on itself, through');
    expect([get('a').quality, get('b').quality]).to.deep.equal(['bad', 'bad']);
    b.setAttribute('formula', '4');
    expect(get('a')).to.include({ value: 5, quality: 'good' });
    b.removeAttribute('formula');
    b.value = 7;
    expect(get('a')).to.include({ value: 8, quality: 'good' });
  });

  it('stops a cycle that runs through a script', async () => {
    const { prefix, get, set } = await plant(tag('a', 'value="0"') + computed('next', 'a + 1'));
    afterTest(tags.subscribe(`${prefix}next`, ({ value }) => value && set('a', value)));
    await expectError('cycle', 'its own inputs');
    expect(get('next').quality).to.equal('bad');
  });

  it('computes a chain of 2000 tags that are declared in reverse', async () => {
    const chain = Array.from({ length: 2000 }, (_, i) => computed(`t${i}`, `t${i + 1} + 1`));
    const { get, set } = await plant(chain.join('') + tag('t2000'));
    set('t2000', 1);
    expect(get('t0').value).to.equal(2001);
  });

  for (const [markup, phrase] of [
    [computed('c', '1 +'), 'formula:'],
    [computed('c', '1', 'value="2"'), '"value"'],
    [computed('c', '1', 'topic="t"'), '"topic"'],
    [computed('c', 'p1/flow * 2') + tag('p1/flow'), "write tag('p1/flow')"],
    [computed('c', "mode == 'Auot'") + tag('mode', 'states="Hand, Auto"'), 'Did you mean "Auto"'],
  ]) {
    it(`is bad, and names ${phrase}`, async () => {
      const { get } = await plant(markup);
      await expectError('bad-value', phrase);
      expect(get('c').quality).to.equal('bad');
    });
  }
});

describe('a computed tag whose inputs have several samples in a message', () => {
  let link;
  defineSource('sampled', { connect: (given) => ((link = given), { close() {} }) });

  for (const [pairing, timePath] of [
    ['position', ''],
    ['time', 'time-path="samples[*].t"'],
  ])
    it(`sees a spike, and pairs the samples by ${pairing}`, async () => {
      const input = (name) => tag(name, `topic="${pairing}" path="samples[*].${name}" ${timePath}`);
      const inputs = `<cgi-tag-group name-prefix="$">${input('a') + input('b')}</cgi-tag-group>`;
      const { first, record, alarm } = await plant(
        `<cgi-source type="sampled" link-timeout="never">${inputs}</cgi-source>` +
          computed('sum', 'a + b', 'high-alarm="50"') +
          computed('rest', 'sum - a - b', 'low-alarm="-1" high-alarm="1"'),
      );
      await until(() => first.firstChild.status.state === 'online');
      const [sums, rests] = [record('sum'), record('rest')];
      const start = Date.now() - 100;
      const samples = [1, 90, 3].map((a, index) => ({ a, b: index, t: start + index }));
      link.receive(pairing, JSON.stringify({ samples }));
      expect(sums.filter((sum) => sum !== null)).to.deep.equal([1, 91, 5]);
      expect(rests.filter(Boolean)).to.deep.equal([]);
      expect(alarm('sum:high-alarm').state).to.equal('returned');
    });
});
