import { expect } from 'chai';
import { memoryResources, settled } from 'cgi-elements';
import { at, logEvents, mouse } from './operator.js';
import { BLUE, LIME, pixel, points, QUALITY, RED, words } from './pixels.js';
import { afterTest, behavior, expectError, manualClock, mount, scene, until } from './support.js';

const CLIP = '/stories/files/belt.webm';

/** A camera that gives a picture whenever it is told to. */
function camera() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 32, height: 18 });
  const context = canvas.getContext('2d');
  const stream = canvas.captureStream();
  afterTest(() => stream.getTracks().forEach((track) => track.stop()));
  const show = (color) => {
    context.fillStyle = color;
    context.fillRect(0, 0, 32, 18);
  };
  return { stream, show };
}

const shows = (element, color) =>
  color.every((part, i) => Math.abs(pixel(element, 40, 40)[i] - part) < 10);

describe('a video', () => {
  it('is marked when its pictures stop, with their age, and plays on when they come again', async () => {
    const clock = manualClock();
    const { first: video } = await mount('<cgi-video id="gate" label="Gate"></cgi-video>');
    const [log, { stream, show }] = [logEvents(video, 'video'), camera()];
    expect(words(video)).to.deep.equal(['No video']);
    video.stream = stream;
    await until(
      () => (show('red'), clock.advance(16), video.state === 'playing' && shows(video, RED)),
    );
    await document.body.animate([], 200).finished;
    clock.advance(7500);
    await settled();
    expect([video.matches(':state(stalled)'), video.ariaLabel]).to.deep.equal([
      true,
      'Gate, Stalled 7 s',
    ]);
    expect(points(video, QUALITY)).not.to.be.empty;
    expect(pixel(video, 40, 40)[1]).to.be.above(100);
    video.pause();
    video.play();
    expect(video.ariaLabel).to.equal('Gate, Stalled 7 s');
    await until(() => (show('blue'), clock.advance(16), shows(video, BLUE)));
    expect(log).to.deep.equal(
      ['loading', 'playing', 'stalled', 'paused', 'stalled', 'playing'].map(
        (state) => `gate video ${state}`,
      ),
    );
  });

  it('says that the browser is too old, and shows no picture, where a stall cannot be seen', async () => {
    const { prototype } = HTMLVideoElement;
    const method = Object.getOwnPropertyDescriptor(prototype, 'requestVideoFrameCallback');
    delete prototype.requestVideoFrameCallback;
    afterTest(() => Object.defineProperty(prototype, 'requestVideoFrameCallback', method));
    const { first: video } = await mount('<cgi-video label="Gate"></cgi-video>');
    const { stream, show } = camera();
    video.stream = stream;
    show('red');
    await document.body.animate([], 200).finished;
    await settled();
    expect(words(video)).to.deep.equal(['Browser too old']);
    expect([video.state, video.ariaLabel]).to.deep.equal(['failed', 'Gate, Browser too old']);
    expect(pixel(video, 40, 40)[1]).to.be.closeTo(pixel(video, 40, 40)[0], 20);
  });

  it('is paused and played by actions, under the nodes that it holds', async () => {
    const { first, video, lamp } = await mount(
      scene(`<cgi-video id="video" src="${CLIP}" width="200" height="112" loop touchable label="Belt">
        <cgi-rect id="lamp" x="30" y="30" width="20" height="20" fill="red"></cgi-rect>
        ${behavior('event-handler event="click"', behavior('play-video command="toggle"'))}
        ${behavior('event-handler event="video"', behavior('check-video state="paused"'), behavior('set target="#lamp" property="fill" value="lime"'))}
      </cgi-video>`),
    );
    await until(() => video.state === 'playing');
    await mouse.click(at(first, 100, 50));
    await settled();
    expect([words(video), lamp.fill, shows(first, LIME)]).to.deep.equal([['Paused'], 'lime', true]);
    await mouse.click(at(first, 100, 50));
    await until(() => video.state === 'playing');
  });

  it('lets go of a clip from memory when it is removed', async () => {
    const { createObjectURL } = URL;
    let address;
    URL.createObjectURL = (blob) => (address = createObjectURL(blob));
    afterTest(() => (URL.createObjectURL = createObjectURL));
    memoryResources.set('clips/belt', await (await fetch(CLIP)).blob());
    afterTest(() => memoryResources.delete('clips/belt'));
    const { first: video } = await mount(
      '<cgi-video src="belt" loop></cgi-video><cgi-location manager="memory" base="clips/"></cgi-location>',
    );
    const isHeld = () => fetch(address).then(Boolean, () => false);
    await until(() => video.state === 'playing');
    expect(await isHeld()).to.equal(true);
    video.remove();
    await settled();
    expect(await isHeld()).to.equal(false);
  });

  it('says that it has ended, and starts over on play', async () => {
    const { first: video } = await mount(`<cgi-video src="${CLIP}"></cgi-video>`);
    await until(() => video.state === 'ended');
    expect(words(video)).to.deep.equal(['Ended']);
    video.play();
    await until(() => video.state === 'playing');
  });

  it("never shows the last source's picture for one that fails, and leaves no timer behind", async () => {
    const clock = manualClock();
    const { first: video } = await mount(`<cgi-video src="${CLIP}" paused></cgi-video>`);
    expect(pixel(video, 40, 40)[0]).to.be.below(100);
    video.src = '/package.json';
    await expectError('load-failed', 'cannot play');
    expect([video.state, words(video)]).to.deep.equal(['failed', ['Not loaded']]);
    expect(pixel(video, 40, 40)[0]).to.be.above(200);
    video.remove();
    await settled();
    expect(clock.pending).to.equal(0);
  });
});
