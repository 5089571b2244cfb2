import { describe, it } from 'node:test';
import { expect } from 'chai';
import { launchChrome } from '../../scripts/browser.mjs';
import { serve } from '../../scripts/serve.mjs';
import { afterTest, folderWith, pageWith, POLICY } from './support.js';

const NOTICE = 'Sound is blocked';

/** A WAV file with a quarter of a second of silence. */
function wav() {
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  for (const [offset, value] of Object.entries({
    4: 2036,
    16: 16,
    20: 0x10001,
    24: 8000,
    28: 8000,
    32: 0x80001,
    40: 2000,
  }))
    header.writeUInt32LE(value, Number(offset));
  return Buffer.concat([header, Buffer.alloc(2000, 128)]);
}

const on = (event, attributes) =>
  `<cgi-behavior type="event-handler" event="${event}"><cgi-behavior type="play-sound" ${attributes}></cgi-behavior></cgi-behavior>`;

async function open(content) {
  const markup = `<script type="module" src="cgi.js"></script><cgi-scene id="scene" width="200" height="50">${content}</cgi-scene>`;
  const files = { 'index.html': pageWith(markup), 'horn.wav': wav(), 'junk.wav': 'junk' };
  const server = await serve([folderWith(files), 'dist'], {
    headers: { 'Content-Security-Policy': POLICY },
  });
  const browser = await launchChrome(['--autoplay-policy=document-user-activation-required']);
  afterTest(() => Promise.all([browser.close(), server.close()]));
  const page = await browser.newPage();
  await page.addInitScript(() => {
    Object.assign(window, { played: [], mistakes: [] });
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      window.played.push(Number(this.buffer.duration.toFixed(2)));
      window.output = this.context;
      start.call(this);
    };
    addEventListener('cgi-error', ({ detail }) => window.mistakes.push(detail.message));
  });
  await page.goto(server.url);
  // Playwright's own `evaluate` counts as a gesture, and would allow sound.
  const session = await page.context().newCDPSession(page);
  const run = async (expression) =>
    (
      await session.send('Runtime.evaluate', {
        expression,
        awaitPromise: true,
        returnByValue: true,
      })
    ).result.value;
  const until = (condition) =>
    run(`(async () => { while (!(${condition})) await new Promise(requestAnimationFrame); })()`);
  await run(`import('/cgi.js').then(({ settled }) => settled())`);
  return { page, run, until };
}

describe('play-sound', { timeout: 60_000 }, () => {
  const notice = `document.querySelector(':popover-open')?.shadowRoot.textContent.includes('${NOTICE}')`;

  it('says that sound is blocked, recovers at a gesture, and plays nothing late', async () => {
    const { page, run, until } = await open(on('trip', 'src="horn.wav"'));
    await until(notice);
    await run(`scene.dispatch('trip')`);
    await page.keyboard.press('a');
    await until(`!${notice}`);
    expect(await run('played')).to.deep.equal([]);
    await run(`scene.dispatch('trip')`);
    await until('played.length');
    expect(await run('[played, mistakes]')).to.deep.equal([[0.25], []]);
  });

  it('plays at the very first click with no notice, and reports a file that is no sound', async () => {
    const { page, run, until } = await open(
      on('click', 'tone="beep"') + on('key', 'src="junk.wav"'),
    );
    await page.mouse.click(50, 30);
    await until('played.length');
    expect(await run(`[played, !!${notice}]`)).to.deep.equal([[0.15], false]);
    expect((await run('mistakes')).join()).to.include(
      '"junk.wav" could not be loaded: the file is not a sound',
    );
  });
});
