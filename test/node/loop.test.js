import { describe, it } from 'node:test';
import { expect } from 'chai';
import {
  Behavior,
  ManualClock,
  now,
  setClock,
  settled,
  systemClock,
  Timer,
} from 'cgi-elements/core';
import { request } from '../../dist/lib/core/loop.js';
import { takeProblems, world } from './support.js';

function start(hooks) {
  const behavior = Object.assign(new Behavior(), hooks);
  world.root.append(behavior);
  return behavior;
}

describe('the loop', () => {
  it('runs handle, update, compute and draw in order, each task once, and sleeps', () => {
    const log = [];
    const draw = () => log.push('draw');
    const behavior = start({
      update() {
        log.push('update');
        this.requestCompute();
        this.stopFrames();
      },
      compute: () => log.push('compute'),
    });
    request('draw', draw);
    request('draw', draw);
    behavior.requestCompute();
    behavior.startFrames();
    request('handle', () => log.push('handle'));
    expect(log).to.be.empty;
    world.clock.advance(16);
    expect(log).to.deep.equal(['handle', 'update', 'compute', 'draw']);
    expect(world.clock.pending).to.equal(0);
  });

  it('gives update the seconds since it asked, not since the loop fell asleep', () => {
    const steps = [];
    const behavior = start({ update: (dt) => steps.push(dt) });
    world.clock.advance(60_000);
    behavior.startFrames();
    world.clock.advance(32);
    expect(steps).to.deep.equal([0.016, 0.016]);
  });

  it('stops updating a behavior that is removed, or that throws', async () => {
    const removed = start({ update: () => expect.fail() });
    const thrower = start({ update: () => expect.fail('Oops') });
    removed.startFrames();
    thrower.startFrames();
    removed.remove();
    world.clock.advance(100);
    expect(await takeProblems()).to.deep.equal([
      { code: 'exception', message: 'update() failed with this error: Oops' },
    ]);
    expect(world.clock.pending).to.equal(0);
  });
});

describe('settled()', () => {
  it('waits for a finite animation, but not for an endless one', async () => {
    setClock(systemClock);
    let framesLeft = 3;
    start({ update() {} }).startFrames({ endless: true });
    start({
      update() {
        if (--framesLeft === 0) this.stopFrames();
      },
    }).startFrames();
    await settled();
    expect(framesLeft).to.equal(0);
  });
});

describe('a timer', () => {
  it('moves over to a new clock, where time carries on', () => {
    let firedAt;
    const due = now() + 1000;
    new Timer(() => (firedAt = now())).start(due);
    world.clock.advance(400);
    const next = new ManualClock();
    setClock(next);
    next.advance(5000);
    expect(firedAt).to.equal(due);
  });

  it('waits longer than setTimeout can', async () => {
    setClock(systemClock);
    const timer = new Timer(() => {});
    timer.start(now() + 2 ** 32);
    await new Promise((resume) => setTimeout(resume, 5));
    expect(timer.running).to.equal(true);
    timer.stop();
  });
});
