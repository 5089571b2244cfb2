import { describe, it } from 'node:test';
import { deflateSync, gzipSync } from 'node:zlib';
import { expect } from 'chai';
import fc from 'fast-check';
import tahu from 'sparkplug-payload';
import { now, setClock, Timer } from '../../dist/lib/core/clock.js';
import { ManualClock } from '../../dist/lib/core/manual-clock.js';
import { decodePayload } from '../../dist/lib/data/sources/sparkplug/payload.js';
import { RebirthBackoff, RebirthRequester } from '../../dist/lib/data/sources/sparkplug/rebirth.js';
import { Sequencer } from '../../dist/lib/data/sources/sparkplug/sequencer.js';

const check = (...args) => fc.assert(fc.property(...args), { seed: 11, numRuns: 200 });
const { encodePayload } = tahu.get('spBv1.0');
const clock = new ManualClock();
setClock(clock);

function sequencerFrom(birthSeq) {
  const heard = [];
  const sequencer = new Sequencer({
    deliver: ({ index }) => heard.push(index),
    onGap: () => heard.push('gap'),
  });
  sequencer.restart({ seq: birthSeq, time: 0 });
  const add = (index) => sequencer.add({ seq: (birthSeq + 1 + index) % 256, time: 1, index });
  return { heard, add, sequencer };
}

describe('Sparkplug messages', () => {
  /** One is sent each 50 ms, and is under way for this long. */
  const delays = fc.array(fc.nat(1999), { minLength: 2, maxLength: 300, size: 'max' });
  const play = (times, add) => {
    times.forEach((delay, index) => new Timer(() => add(index)).start(now() + 50 * index + delay));
    clock.advance(50 * times.length + 5000);
  };

  it('come out in order when none is 2 s late', () => {
    check(fc.nat(255), delays, (birthSeq, times) => {
      const { heard, add } = sequencerFrom(birthSeq);
      play(times, add);
      expect(heard).to.deep.equal([...times.keys()]);
    });
  });

  it('stop at one that is lost, with one gap', () => {
    check(fc.nat(255), delays, fc.nat(), (birthSeq, times, pick) => {
      const lost = pick % (times.length - 1);
      const { heard, add } = sequencerFrom(birthSeq);
      play(times, (index) => index === lost || add(index));
      expect(heard).to.deep.equal([...Array(lost).keys(), 'gap']);
    });
  });

  it('never take one for another when the numbers wrap within 2 s', () => {
    for (const indexes of [[1], [0, 0], [1, 1, 0]]) {
      const { heard, add } = sequencerFrom(0);
      indexes.forEach(add);
      for (let index = 2; index < 600; index++) add(index);
      clock.advance(2000);
      expect(heard).to.deep.equal([...Array(heard.length - 1).keys(), 'gap']);
    }
  });

  it('from before a birth are not taken for later ones, though the clock has not moved', () => {
    const { heard, sequencer } = sequencerFrom(0);
    sequencer.stop();
    sequencer.add({ seq: 2, time: 10, index: 'old' });
    sequencer.restart({ seq: 0, time: 10 });
    for (const seq of [1, 2]) sequencer.add({ seq, time: 10, index: seq });
    clock.advance(5000);
    expect(heard).to.deep.equal([1, 2]);
  });

  it('that a birth has overtaken are dropped', () => {
    const { heard, sequencer } = sequencerFrom(50);
    sequencer.restart({ seq: 0, time: 10 });
    sequencer.add({ seq: 51, time: 9, index: 'old' });
    sequencer.add({ seq: 1, time: 10, index: 'new' });
    clock.advance(5000);
    expect(heard).to.deep.equal(['new']);
  });
});

describe('rebirth requests', () => {
  it('are at most 3 for one gap on 20 screens, with 50 ms between them', (test) => {
    const randoms = fc.sample(fc.noBias(fc.nat(2 ** 30)), { seed: 3, numRuns: 50_000 });
    test.mock.method(Math, 'random', () => randoms.pop() / 2 ** 30);
    for (let gap = 0; gap < 300; gap++) {
      let requests = 0;
      const publish = () => {
        requests++;
        new Timer(() => screens.forEach((screen) => screen.heardRequest())).start(now() + 50);
      };
      const screens = Array.from(
        { length: 20 },
        () => new RebirthRequester(new RebirthBackoff(), publish),
      );
      for (const screen of screens) screen.request();
      clock.advance(4000);
      for (const screen of screens) screen.stop();
      expect(requests).to.be.within(1, 3);
    }
  });
});

describe('a Sparkplug payload', () => {
  const compressed = (body) => encodePayload({ seq: 9, uuid: 'SPBV1.0_COMPRESSED', body });
  const nested = (depth) =>
    depth
      ? { name: 'a', type: 'Template', value: { metrics: [nested(depth - 1)] } }
      : { name: 'a', type: 'Int8', value: 1 };

  for (const [words, bytes] of [
    ['16 MB', encodePayload({ seq: 9, body: new Uint8Array(2 ** 24) })],
    ['16 MB', compressed(deflateSync(new Uint8Array(2 ** 24 + 1)))],
    ['500000 metrics', compressed(gzipSync(Buffer.from('1200'.repeat(500_001), 'hex')))],
    [
      'no Sparkplug B payload',
      compressed(Buffer.concat([deflateSync(encodePayload({ seq: 9 })), Buffer.alloc(2 ** 23)])),
    ],
    ['32 deep', encodePayload({ seq: 9, metrics: [nested(33)] })],
    [
      'no Sparkplug B payload',
      compressed(gzipSync(encodePayload({ metrics: [nested(3)] })).subarray(0, 20)),
    ],
    ['no Sparkplug B payload', compressed(gzipSync(compressed(gzipSync(Buffer.alloc(0)))))],
  ]) {
    it(`of ${bytes.length} bytes is refused with "${words}", and keeps its number`, () => {
      const { fault, seq, metrics } = decodePayload(bytes);
      expect(fault.reason).to.include(words);
      expect([seq, metrics]).to.deep.equal([9, []]);
    });
  }
});
