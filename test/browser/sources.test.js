import { expect } from 'chai';
import { settled, tags } from 'cgi-elements';
import { expectError, manualClock, mount, unique } from './support.js';

async function simulate(tagAttributes = '', sourceAttributes = '', name = unique()) {
  const page = await mount(`<cgi-source type="simulator" ${sourceAttributes}>
    <cgi-tag id="tag" name="${name}" min="0" max="10" ${tagAttributes}></cgi-tag></cgi-source>`);
  return { ...page, name };
}

function record(clock, name, count, interval = 500) {
  return Array.from({ length: count }, () => {
    const reading = tags.get(name);
    clock.advance(interval);
    return reading;
  });
}

const valuesOf = (readings) => readings.map(({ value }) => value);

describe('the simulator', () => {
  it('makes a ramp and a step over the range', async () => {
    const clock = manualClock();
    const ramp = await simulate('signal="ramp" period="2s"');
    expect(valuesOf(record(clock, ramp.name, 5))).to.deep.equal([0, 2.5, 5, 7.5, 0]);
    const step = await simulate('signal="step" period="2s" from="1" to="12"');
    const steps = record(clock, step.name, 4);
    expect(valuesOf(steps)).to.deep.equal([1, 1, 12, 12]);
    expect(steps[3].range).to.equal('over');
  });

  for (const signal of ['sine', 'random-walk']) {
    it(`makes a ${signal} that roams the range, the same for the same seed`, async () => {
      const clock = manualClock();
      const name = unique();
      const run = async (seed) => {
        const { wrapper } = await simulate(`signal="${signal}"`, `seed="${seed}"`, name);
        const values = valuesOf(record(clock, name, 400));
        wrapper.remove();
        return values;
      };
      const values = await run(7);
      expect(Math.min(...values)).to.be.within(0, 2);
      expect(Math.max(...values)).to.be.within(8, 10);
      expect(await run(7)).to.deep.equal(values);
      expect(await run(8)).not.to.deep.equal(values);
    });
  }

  for (const [failure, quality] of [
    ['dropout', 'stale'],
    ['bad', 'bad'],
    ['uncertain', 'uncertain'],
  ]) {
    it(`makes a tag ${quality} now and then, for failure="${failure}"`, async () => {
      const clock = manualClock();
      const { name } = await simulate(`failure="${failure}" fail-every="3s" fail-for="1s"`);
      const qualities = record(clock, name, 4, 1000).map((reading) => reading.quality);
      expect(qualities).to.deep.equal(['good', 'good', quality, 'good']);
    });
  }

  it('leaves its tags stale when it is removed, and stops', async () => {
    const clock = manualClock();
    const { name, first } = await simulate();
    first.remove();
    expect(tags.get(name).quality).to.equal('stale');
    expect(clock.pending).to.equal(0);
  });

  it('leaves them their limits, and read-only, when it is removed', async () => {
    const { name, first } = await simulate('from="9.5" to="9.5" unit="bar" high-alarm="9"');
    const gauge = (await mount(`<cgi-gauge tag="${name}"></cgi-gauge>`)).first;
    first.remove();
    expect(await tags.write(name, 5)).to.include({ status: 'refused' });
    expect(gauge.ariaValueText).to.match(/^9.5 bar, Stale.*, High alarm$/);
  });

  it('has tags that refuse writes', async () => {
    const { name } = await simulate();
    expect(await tags.write(name, 5)).to.include({ status: 'refused' });
  });

  it('makes its tags bad while it is set up wrongly', async () => {
    const { name, first } = await simulate('', 'interval="soon"');
    await expectError('bad-value', 'interval');
    expect(tags.get(name).quality).to.equal('bad');
    first.removeAttribute('interval');
    expect(tags.get(name).quality).to.equal('good');
  });
});

describe('a simulated device', () => {
  it('holds its value, and confirms a command after its delay', async () => {
    const clock = manualClock();
    const { name } = await simulate('value="3" answer-after="700ms"');
    const outcome = tags.write(name, 8);
    clock.advance(699);
    expect(tags.get(name).value).to.equal(3);
    clock.advance(1);
    expect(await outcome).to.deep.equal({ status: 'confirmed' });
    clock.advance(120_000);
    expect(tags.get(name)).to.include({ value: 8, quality: 'good' });
  });

  it('carries out commands in order', async () => {
    const clock = manualClock();
    const { name } = await simulate('value="3" answer-after="1s"');
    const first = tags.write(name, 4);
    clock.advance(500);
    const second = tags.write(name, 5);
    expect(valuesOf(record(clock, name, 3))).to.deep.equal([3, 4, 5]);
    for (const outcome of [first, second]) expect((await outcome).status).to.equal('confirmed');
  });

  for (const [delay, finalValue] of [
    ['never', 3],
    ['3s', 8],
  ]) {
    it(`leaves a command unconfirmed, for answer-after="${delay}"`, async () => {
      const clock = manualClock();
      const { name } = await simulate(`value="3" answer-after="${delay}" write-timeout="2s"`);
      const outcome = tags.write(name, 8);
      clock.advance(2000);
      expect(await outcome).to.include({ status: 'unconfirmed' });
      clock.advance(60_000);
      expect(tags.get(name).value).to.equal(finalValue);
    });
  }

  it('has no data until it gets a value, by a command or in markup', async () => {
    const clock = manualClock();
    const { name, first } = await simulate('answer-after="1s"');
    expect(tags.get(name).quality).to.equal('no-data');
    void tags.write(name, 8);
    clock.advance(1000);
    expect(tags.get(name).value).to.equal(8);
    first.firstElementChild.setAttribute('value', '2');
    expect(tags.get(name).value).to.equal(2);
  });

  it('refuses commands in a read-only source, and during a dropout', async () => {
    const clock = manualClock();
    const locked = await simulate('value="3" answer-after="1s"', 'readonly');
    expect((await tags.write(locked.name, 8)).reason).to.equal('The source is read-only.');
    const { name } = await simulate('value="3" answer-after="1s" failure="dropout"');
    clock.advance(15_000);
    expect((await tags.write(name, 8)).reason).to.equal('The device is offline.');
  });

  it('does not answer once it is removed', async () => {
    const clock = manualClock();
    const { name, first } = await simulate('value="3" answer-after="1s"');
    const outcome = tags.write(name, 8);
    first.remove();
    await settled();
    clock.advance(5000);
    expect(await outcome).to.include({ status: 'unconfirmed' });
    expect(tags.get(name)).to.include({ value: 3, quality: 'stale' });
  });

  it('reports attributes that would have no effect', async () => {
    await simulate('answer-after="1s" signal="ramp"');
    await expectError('bad-value', 'signal has no effect');
    await simulate('write-timeout="1s"');
    await expectError('bad-value', 'Add answer-after');
  });
});

describe('<cgi-tag> outside a source', () => {
  it('is local, with a value, a type and limits on writes', async () => {
    const name = unique();
    const { first } = await mount(`<cgi-tag name="${name}" value="3" min="0" max="10"></cgi-tag>`);
    expect(tags.get(name)).to.include({ value: 3, quality: 'good' });
    expect(await tags.write(name, 11)).to.include({ status: 'refused' });
    expect(await tags.write(name, '4')).to.deep.equal({ status: 'confirmed' });
    expect(tags.get(name).value).to.equal(4);
    first.value = 6;
    expect(tags.get(name).value).to.equal(6);
  });

  it('keeps its current value when it is moved or changed', async () => {
    const name = unique();
    const { first, wrapper } = await mount(`<cgi-tag name="${name}" value="3"></cgi-tag><p></p>`);
    tags.set(name, 8);
    wrapper.lastChild.append(first);
    first.setAttribute('unit', 'bar');
    await settled();
    expect(tags.get(name).value).to.equal(8);
  });

  it('is no fresher, and no older, for being put back on the page', async () => {
    const [clock, name] = [manualClock(), unique()];
    const { first, wrapper } = await mount(`<cgi-tag name="${name}" value="3" stale-after="5s">`);
    const putBack = async () => {
      first.remove();
      await settled();
      wrapper.append(first);
      return tags.get(name);
    };
    tags.set(name, 8);
    expect(await putBack()).to.include({ value: 8, quality: 'good' });
    clock.advance(5000);
    expect(await putBack()).to.include({ value: 8, quality: 'stale' });
  });

  it('goes stale only if it says when', async () => {
    const clock = manualClock();
    const [timed, steady] = [unique(), unique()];
    await mount(`<cgi-tag name="${timed}" value="1" stale-after="10min"></cgi-tag>
      <cgi-tag name="${steady}" value="1"></cgi-tag>`);
    clock.advance(600_000);
    expect([timed, steady].map((name) => tags.get(name).quality)).to.deep.equal(['stale', 'good']);
  });
});
