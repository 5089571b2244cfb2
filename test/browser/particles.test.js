import { expect } from 'chai';
import { settled, tags } from 'cgi-elements';
import { points, QUALITY, RED } from './pixels.js';
import { deep, space } from './space.js';
import {
  countCalls,
  emulateMedia,
  frames,
  manualClock,
  mount,
  scene,
  unique,
  until,
} from './support.js';

const KINDS = {
  '2D': {
    markup: (tag) =>
      scene(
        `<cgi-particles id="flow" tag="${tag}" x="100" y="20" length="150" size="8" color="red"></cgi-particles>`,
      ),
    pictureOf: (scene) => scene,
  },
  '3D': {
    markup: (tag) =>
      space(
        `<cgi-particles id="flow" tag="${tag}" y="4" length="7" size="0.4" color="red"></cgi-particles>`,
      ),
    pictureOf: deep,
  },
};

for (const [kind, { markup, pictureOf }] of Object.entries(KINDS)) {
  describe(`particles in ${kind}`, () => {
    async function start(rate) {
      const clock = manualClock();
      const tag = unique();
      tags.set(tag, rate);
      const mounted = await mount(markup(tag));
      const timers = countCalls(clock, 'after');
      const frameRequests = countCalls(clock, 'nextFrame');
      const red = () => points(pictureOf(mounted.scene), RED);
      const advance = async () => {
        clock.advance(110);
        await settled();
      };
      return {
        ...mounted,
        red,
        async set(...parameters) {
          tags.set(tag, ...parameters);
          await settled();
        },
        async moves() {
          const before = JSON.stringify(red());
          await advance();
          return JSON.stringify(red()) !== before;
        },
        async sleeps() {
          await advance();
          const before = timers.calls + frameRequests.calls;
          await advance();
          return timers.calls + frameRequests.calls === before;
        },
      };
    }

    it('show the rate by their number, and sleep at 0', async () => {
      const { red, set, moves, sleeps } = await start(100);
      const full = red().length;
      expect(await moves()).to.equal(true);
      await set(0.01);
      expect(red().length).to.be.within(1, full / 5);
      await set(0);
      expect([red().length, await sleeps()]).to.deep.equal([0, true]);
      await set(true);
      expect(red().length).to.be.above(full / 2);
      expect(await moves()).to.equal(true);
    });

    it('never show a stale or a bad rate as a flow', async () => {
      const { scene, red, set, moves, sleeps } = await start(50);
      for (const quality of ['stale', 'bad']) {
        await set(50, { quality });
        expect([red().length, await sleeps()], quality).to.deep.equal([0, true]);
        expect(points(scene, QUALITY).length, quality).to.be.above(0);
      }
      await set(50);
      expect([await moves(), points(scene, QUALITY).length]).to.deep.equal([true, 0]);
    });

    it('sleep while hidden or beside the picture, and wake again', async () => {
      const { flow, moves, sleeps } = await start(50);
      for (const [name, away] of [
        ['hidden', true],
        ['x', 5000],
      ]) {
        const before = flow[name];
        flow[name] = away;
        await settled();
        expect(await sleeps(), name).to.equal(true);
        flow[name] = before;
        await settled();
        expect(await moves(), name).to.equal(true);
      }
    });

    it('sleep while scrolled away', async () => {
      const { wrapper, flow, moves, sleeps } = await start(50);
      wrapper.style.marginTop = '5000px';
      await until(() => !flow.node.scene.motion);
      expect(await sleeps()).to.equal(true);
      wrapper.style.marginTop = '';
      await until(() => flow.node.scene.motion);
      await frames(1);
      await settled();
      expect(await moves()).to.equal(true);
    });

    it('stand still under reduced motion, where a flow still shows', async () => {
      await emulateMedia('prefers-reduced-motion', 'reduce');
      const { red, set, sleeps } = await start(50);
      expect([red().length > 0, await sleeps()]).to.deep.equal([true, true]);
      await set(0);
      expect(red()).to.have.length(0);
    });
  });
}
