import { expect } from 'chai';
import { settled } from 'cgi-elements';
import * as slider from '../../stories/examples/slider.stories.js';
import * as strategies from '../../stories/examples/strategies.stories.js';
import * as toggle from '../../stories/examples/toggle.stories.js';
import * as indicator from '../../stories/examples/turn-indicator.stories.js';
import { at, keyboard, mouse } from './operator.js';
import { pixel, words } from './pixels.js';
import { accessible, manualClock, mount } from './support.js';

const show = (stories, name) => mount(stories.default.render(stories[name].args));

describe('made of nodes and behaviors alone,', () => {
  it('a slider follows a drag, stops at its ends, and takes keys', async () => {
    const { first, thumb } = await show(slider, 'Slider');
    await mouse.down(at(first, 100, 110));
    expect([words(first), thumb.x]).to.deep.equal([['25 %'], 50]);
    await mouse.move(at(first, 500, 300));
    await mouse.up(at(first, 500, 300));
    expect(words(first)).to.deep.equal(['100 %']);
    await keyboard.press('ArrowLeft');
    expect(words(first)).to.deep.equal(['95 %']);
  });

  it('a toggle switches, and says so', async () => {
    const { first, knob } = await show(toggle, 'Toggle');
    await mouse.click(at(first, 150, 100));
    await settled();
    expect([knob.x, (await accessible('button'))[0].pressed]).to.deep.equal([58, 'true']);
  });

  it('a turn indicator blinks on one side, and cancels itself', async () => {
    const clock = manualClock();
    const { first } = await show(indicator, 'TurnIndicator');
    const looks = async (x) => {
      const seen = new Set();
      for (let i = 0; i < 4; i++) {
        await settled();
        clock.advance(300);
        await settled();
        seen.add(pixel(first, x, 70).join());
      }
      return seen.size;
    };
    await mouse.click(at(first, 50, 170));
    expect([await looks(90), await looks(210)]).to.deep.equal([2, 1]);
    clock.advance(8000);
    expect(await looks(90)).to.equal(1);
  });

  for (const [name, route] of Object.entries({
    Direct: 'E',
    Bubble: 'EBA',
    Tunnel: 'ABE',
    Broadcast: 'BDEF',
  })) {
    it(`a tree shows ${name} step by step`, async () => {
      const page = await show(strategies, name);
      const lit = () => [...'ABCDEF'].filter((id) => !words(page[id]).includes(id));
      await mouse.click(at(page.first, 50, 250));
      for (let step = 1; step <= 5; step++) {
        expect(lit()).to.have.members([...route.slice(0, step)]);
        await mouse.click(at(page.first, 250, 250));
      }
    });
  }
});
