// Each breaks something, calls `meanwhile`, and mends it.
import { setTimeout as pause } from 'node:timers/promises';
import { expect } from 'chai';

const LINK_TIMEOUT_SECONDS = 8;

async function untilDown(rig) {
  while ((await rig.call('state')) === 'online') await pause(2);
}

export const faults = {
  /** Nothing tells either end, and all that was held up arrives when it is back. */
  async cable(rig, meanwhile, command) {
    await rig.call('setLinked', false);
    rig.cable.pull();
    rig.step(3);
    await command();
    await rig.wait(LINK_TIMEOUT_SECONDS + 1);
    await meanwhile();
    rig.cable.plug();
    await rig.call('setLinked', true);
  },

  /** It is cut with a command on its way. */
  async connection(rig, meanwhile, command) {
    await command();
    rig.cable.drop();
    await untilDown(rig);
    rig.step(3);
    await meanwhile();
  },

  async broker(rig, meanwhile, command) {
    await rig.broker.stop();
    await rig.device.client.endAsync(true);
    await untilDown(rig);
    await command();
    await meanwhile();
    await rig.broker.start();
    await rig.startDevice();
  },

  async device(rig, meanwhile, command) {
    rig.device.client.stream.destroy();
    await untilDown(rig);
    await command();
    await meanwhile();
    await rig.startDevice();
  },

  /** Every other time the browser gives the context back, and otherwise the library must replace it. */
  async webgl(rig, _meanwhile, _command, count) {
    await rig.draw();
    await rig.call('loseWebGl');
    await rig.draw();
    expect(await rig.call('shows3d'), 'a picture from a lost context').to.equal(false);
    await rig.call('restoreWebGl', count % 2 === 0);
    await rig.leap(5000);
    await rig.draw();
    expect(await rig.call('shows3d'), 'a picture after a lost context').to.equal(true);
  },
};
