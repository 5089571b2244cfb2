import { expect } from 'chai';
import { settled } from 'cgi-elements';
import { expectNoViolations } from './axe.js';
import { click, failuresIn, inside, notice, status, within } from './control-support.js';
import { wired } from './link.js';
import { mouse } from './operator.js';
import { accessible, afterTest, chain, countCalls, frames, manualClock, scene } from './support.js';

const RUN = '<cgi-tag name="P/a" type="boolean" topic="a" write-topic="set"></cgi-tag>';
const BUTTONS = `<cgi-button id="start" label="Start" tag="P/a"></cgi-button>
  <cgi-button id="stop" label="Stop" tag="P/a" value="false"></cgi-button>`;

async function plant(markup, tag = RUN, attributes = '') {
  const clock = manualClock();
  const page = await wired(tag, attributes, markup);
  const audit = [];
  const note = ({ detail }) => detail.tag === page.own('P/a') && audit.push(detail.status);
  addEventListener('cgi-command', note);
  afterTest(() => removeEventListener('cgi-command', note));
  const wait = async (time) => {
    await settled();
    clock.advance(time);
    await settled();
  };
  page.say('a', 'false');
  await wait(1000);
  const noticed = () => failuresIn(notice()).map((line) => line.replace(page.own('P/'), ''));
  return { ...page, clock, audit, wait, noticed };
}

describe('Stop after a Start that is unresolved', () => {
  async function startThenStop() {
    const page = await plant(BUTTONS);
    await click(page.start);
    await click(page.stop);
    page.say('a', 'false');
    return page;
  }

  it('is not confirmed by a routine report, if the pump then starts and stays on', async () => {
    const { say, wait, audit, stop } = await startThenStop();
    await wait(1000);
    say('a', 'true');
    await wait(4000);
    expect([audit, status(stop)]).to.deep.equal([['confirmed', 'unconfirmed'], 'Not confirmed']);
  });

  it('is confirmed as soon as the pump has started and stopped', async () => {
    const { say, wait, audit, stop } = await startThenStop();
    for (const state of ['true', 'false']) say('a', state);
    await wait(0);
    expect([audit, status(stop)]).to.deep.equal([['confirmed', 'confirmed'], '']);
  });

  it('is confirmed in the end if the pump never starts, and Start is no failure', async () => {
    const { wait, audit, start, stop, noticed } = await startThenStop();
    await wait(5000);
    expect(audit).to.deep.equal(['unconfirmed', 'confirmed']);
    expect([status(start), status(stop), noticed()]).to.deep.equal(['', '', []]);
  });

  it('is no longer confirmed when a slow pump starts after all, until that stops', async () => {
    const { say, wait, stop } = await startThenStop();
    await wait(20_000);
    say('a', 'true');
    await wait(0);
    expect(status(stop)).to.equal('Not confirmed');
    say('a', 'false');
    await wait(0);
    expect(status(stop)).to.equal('');
  });

  it('stays confirmed when someone else starts the pump much later', async () => {
    const { say, wait, stop } = await startThenStop();
    for (let count = 0; count < 3; count++) await wait(25_000).then(() => say('a', 'false'));
    say('a', 'true');
    await wait(0);
    expect(status(stop)).to.equal('');
  });
});

it('a setpoint that overtakes others is confirmed at once when the device changes to it', async () => {
  const { write, say } = await plant('', RUN.replace('type="boolean"', ''));
  say('a', '10');
  const [, , last] = [52, 70, 20].map((value) => write('P/a', value));
  say('a', '20');
  expect(await last).to.deep.equal({ status: 'confirmed' });
});

it('a command with no feedback says that nothing confirms it', async () => {
  const { start, wait } = await plant(BUTTONS, RUN.replace('topic', 'no-feedback topic'));
  await click(start);
  await wait(0);
  expect(status(start)).to.equal('Sent. Nothing confirms it');
});

describe('the notice', () => {
  const FACEPLATE = `<cgi-view id="plate" name="plate" popup active><template>${BUTTONS}</template></cgi-view>
    <p id="text">The page</p>`;

  it('shows a failure after its faceplate has closed, moves nothing, and goes when that is settled', async () => {
    const { plate, text, wait, noticed, say, clock } = await plant(FACEPLATE);
    await click(plate.querySelector('#start'));
    plate.active = false;
    await wait(1000);
    const layout = () => [text.getBoundingClientRect().toJSON(), document.body.scrollHeight];
    const before = layout();
    await wait(4000);
    expect([noticed(), layout()]).to.deep.equal([['Start (a): Not confirmed'], before]);
    expect(await accessible('alert')).to.have.length(1);
    await expectNoViolations(notice());
    await frames();
    await wait(0);
    const requested = countCalls(clock, 'nextFrame');
    await wait(30_000);
    expect([noticed().length, requested.calls]).to.deep.equal([1, 0]);
    say('a', 'true');
    await wait(0);
    expect(notice()).to.equal(undefined);
  });

  it('gives way to the control when that is back', async () => {
    const { plate, wait, noticed } = await plant(FACEPLATE);
    await click(plate.querySelector('#start'));
    plate.active = false;
    await wait(5000);
    plate.active = true;
    await wait(0);
    expect([noticed(), status(plate.querySelector('#start'))]).to.deep.equal([[], 'Not confirmed']);
  });

  for (const [time, lines] of [
    [150, 1],
    [2000, 0],
  ]) {
    it(`has ${lines} lines for a refusal that its control showed for ${time} ms`, async () => {
      const { plate, wait, noticed } = await plant(FACEPLATE, RUN, 'readonly');
      await click(plate.querySelector('#stop'));
      await wait(time);
      plate.active = false;
      await wait(0);
      expect(noticed()).to.have.length(lines);
    });
  }

  it('comes back when the dialog that it was in is removed', async () => {
    const page = await plant('<dialog id="dialog"><button>Close</button></dialog>');
    page.dialog.showModal();
    void page.write('P/a', true);
    await page.wait(5000);
    await frames();
    await page.wait(0);
    page.dialog.remove();
    await frames();
    await page.wait(0);
    expect(page.noticed()).to.have.length(1);
  });

  for (const [kind, markup] of Object.entries({
    button: '<cgi-button id="it" label="Jog" tag="P/a" momentary></cgi-button>',
    node: scene(
      `<cgi-rect width="200" height="200" touchable label="Jog">${chain('event-handler event="pressed"', 'write tag="P/a"')}</cgi-rect>`,
    ),
  })) {
    it(`keeps the warning about a jog by a ${kind}, though its tag turns to a pump that is off`, async () => {
      const page = await plant(markup);
      const aim = within(page.scene ?? inside(page.it, '.body'));
      await mouse.down(aim);
      page.say('a', 'true');
      page.first.firstElementChild.setAttribute('topic', 'other');
      page.first.firstElementChild.setAttribute('write-topic', 'other/set');
      await page.wait(0);
      await mouse.up(aim);
      page.say('other', 'false');
      await page.wait(5000);
      page.say('other', 'false');
      await page.wait(0);
      expect(page.wire.sent.map(({ topic }) => topic)).to.deep.equal(['set', 'set']);
      expect(`${page.it ? status(page.it) : page.noticed()}`).to.include('It may still be on');
    });
  }

  it('shows a refusal that came in the click that closed the faceplate', async () => {
    const { plate, wait, noticed } = await plant(FACEPLATE, RUN, 'readonly');
    plate.addEventListener('click', () => (plate.active = false));
    await click(plate.querySelector('#stop'));
    await wait(0);
    expect(noticed()).to.deep.equal(['Stop (a): Not sent: the source is read-only']);
  });

  it('shows the failures of write and of a script, until they are dismissed', async () => {
    const action = chain('event-handler event="click"', 'write tag="P/a" value="true"');
    const page = await plant(
      scene(`<cgi-rect width="200" height="200" touchable label="Pump">${action}</cgi-rect>`),
      `${RUN}<cgi-tag name="P/b" max="10" unit="bar" write-topic="b/set"></cgi-tag>`,
    );
    await mouse.click(within(page.scene));
    await page.wait(5000);
    await page.write('P/b', 12);
    await page.wait(60_000);
    const refusal = 'b, 12 bar: Not sent: 12 is outside the limits';
    expect(page.noticed()).to.deep.equal(['Pump (a): Not confirmed: On', refusal]);
    await click(notice(), 'button');
    await page.wait(0);
    expect(page.noticed()).to.deep.equal([refusal]);
  });

  it('warns of a hand-made jog whose release is not confirmed', async () => {
    const action = chain('event-handler event="pressed"', 'write tag="P/a"');
    const page = await plant(
      scene(`<cgi-rect width="200" height="200" touchable label="Jog">${action}</cgi-rect>`),
    );
    await mouse.down(within(page.scene));
    page.say('a', 'true');
    await mouse.up(within(page.scene));
    await page.wait(5000);
    expect(page.noticed()).to.deep.equal(['Jog (a): Release not confirmed. It may still be on']);
  });

  for (const [how, hide] of Object.entries({
    'scrolled away': ({ box }) => (box.scrollTop = 400),
    'hidden by CSS': ({ box }) => (box.style.display = 'none'),
    'behind a dialog': ({ dialog }) => dialog.showModal(),
  })) {
    it(`takes over from a control and a link status that are ${how}, and can be dismissed`, async () => {
      const page = await plant(`<div id="box" style="height: 200px; overflow: auto">
        ${BUTTONS}<cgi-link-status></cgi-link-status><div style="height: 900px"></div></div>
        <dialog id="dialog"><button>Close</button></dialog>`);
      await click(page.start);
      await page.wait(5000);
      expect([page.noticed(), status(page.start)]).to.deep.equal([[], 'Not confirmed']);
      hide(page);
      await frames();
      await page.wait(0);
      expect(page.noticed()).to.deep.equal(['Start (a): Not confirmed']);
      await click(notice(), 'button');
      await page.wait(0);
      expect([notice(), status(page.start)]).to.deep.equal([undefined, '']);
    });
  }

  it('stays when the modal faceplate that it was shown over closes', async () => {
    const page = await plant(FACEPLATE.replace('popup', 'popup modal'));
    void page.write('P/a', true);
    await page.wait(5000);
    expect((await accessible('button')).map(({ name }) => name)).to.include('Dismiss');
    page.plate.active = false;
    await page.wait(0);
    await click(notice(), 'button');
    await page.wait(0);
    expect(notice()).to.equal(undefined);
  });

  it('leaves a failure to a link status that is in sight, or to a control in a scene', async () => {
    const page = await plant(`<cgi-link-status id="links"></cgi-link-status>
      ${scene('<cgi-button id="it" label="Stop" tag="P/a" value="false" width="150" height="90"></cgi-button>')}`);
    void page.write('P/a', true);
    await page.wait(5000);
    expect(failuresIn(page.links)).to.deep.equal([page.own('P/a: Not confirmed: On')]);
    expect(page.noticed()).to.deep.equal([]);
    await click(page.it);
    await page.wait(5000);
    expect([failuresIn(page.links), page.noticed()]).to.deep.equal([[], []]);
    expect(status(page.it)).to.equal('Not confirmed');
  });

  it('has the whole width of a narrow link status, with its button below', async () => {
    const page = await plant('<cgi-link-status id="links" style="width: 148px"></cgi-link-status>');
    void page.write('P/a', true);
    await page.wait(5000);
    const [text, button] = ['.failure > span', '.failure button'].map((selector) =>
      inside(page.links, selector).getBoundingClientRect(),
    );
    expect(text.width).to.be.closeTo(148, 1);
    expect(button.top).to.be.at.least(text.bottom);
  });

  it('shows text from a server as text', async () => {
    const page = await plant('');
    page.wire.outcome = Promise.reject(new Error('<img src=x>'));
    await page.write('P/a', true);
    await page.wait(0);
    expect([page.noticed(), inside(notice(), 'img')]).to.deep.equal([
      ['a, On: Not sent: <img src=x>'],
      null,
    ]);
  });
});
