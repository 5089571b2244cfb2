import { expect } from 'chai';
import { defineResourceManager, memoryResources, settled, tags } from 'cgi-elements';
import { logEvents } from './operator.js';
import { BLUE, bounds, LIME, pixel, points, QUALITY, RED } from './pixels.js';
import {
  accessible,
  afterTest,
  behavior,
  chain,
  expectError,
  insert,
  manualClock,
  mount,
  scene,
  unique,
  until,
} from './support.js';

function swatch(color) {
  const context = new OffscreenCanvas(20, 20).getContext('2d');
  context.fillStyle = color;
  context.fillRect(0, 0, 20, 20);
  return context.canvas;
}

function remember(resource, id = unique('file')) {
  memoryResources.set(id, resource);
  afterTest(() => memoryResources.delete(id));
  return id;
}

const colorOf = (element) => pixel(element, 10, 10).slice(0, 3);
const image = (content, attributes = '') =>
  scene(`<cgi-image id="image" ${attributes}>${content}</cgi-image>`);
const MEMORY = '<cgi-location manager="memory"></cgi-location>';

describe('a picture', () => {
  it('comes from the first location that has it, and follows when those change', async () => {
    const id = unique('pump');
    remember(swatch('red'), `day/${id}`);
    remember(await swatch('blue').convertToBlob(), `night/${id}`);
    const location = (base) =>
      `<cgi-location id="${base}" manager="memory" base="${base}/"></cgi-location>`;
    const page = await mount(
      image('', `href="${id}"`) + location('none') + location('day') + location('night'),
    );
    expect(colorOf(page.first)).to.deep.equal(RED);
    page.day.before(page.night);
    await settled();
    expect(colorOf(page.first)).to.deep.equal(BLUE);
    memoryResources.set(`night/${id}`, swatch('lime'));
    await settled();
    expect(colorOf(page.first)).to.deep.equal(LIME);
    page.first.remove();
  });

  it('is searched for on the server too', async () => {
    const { scene: element } = await mount(
      `<cgi-location base="/test/browser/files"></cgi-location>${image('', 'href="red.svg"')}`,
    );
    expect(colorOf(element)).to.deep.equal(RED);
  });

  it('from external-bitmap is changed by an action', async () => {
    const [red, blue] = [remember(swatch('red')), remember(swatch('blue'))];
    const page = await mount(
      image(
        behavior(`external-bitmap id="bitmap" manager="memory" resource="${red}"`) +
          chain(
            'event-handler event="go"',
            `set target="#bitmap" property="resource" value="${blue}"`,
          ),
      ),
    );
    const log = logEvents(page.first, 'resource');
    expect(colorOf(page.first)).to.deep.equal(RED);
    page.image.dispatch('go');
    await settled();
    expect([colorOf(page.first), log]).to.deep.equal([BLUE, ['image resource loaded']]);
    page.first.remove();
  });

  it('from a chain is that of the latest value, whichever loads last, and none for a bad one', async () => {
    const [manager, tag, waiting] = [unique('slow'), unique(), {}];
    defineResourceManager(manager, {
      get: (id) => new Promise((resolve) => (waiting[id] = resolve)),
    });
    const { first } = await mount(
      image(
        chain(
          `value tag="${tag}"`,
          'lookup cases="0: red; 1: blue"',
          `external-bitmap manager="${manager}"`,
        ),
      ),
    );
    tags.set(tag, 0);
    await until(() => waiting.red);
    tags.set(tag, 1);
    await until(() => waiting.blue);
    waiting.blue(swatch('blue'));
    await settled();
    waiting.red(swatch('red'));
    await settled();
    expect(colorOf(first)).to.deep.equal(BLUE);
    tags.set(tag, NaN);
    await settled();
    expect([points(first, BLUE).length, points(first, QUALITY).length > 0]).to.deep.equal([
      0,
      true,
    ]);
  });

  for (const [what, id, phrase] of [
    ['missing', () => 'nothing', 'not found'],
    ['corrupt', () => remember(new Blob(['no picture'])), 'corrupt'],
  ]) {
    it(`that is ${what} shows a placeholder, and tells behaviors`, async () => {
      const handler = behavior(
        'event-handler event="resource"',
        behavior('check-resource phase="failed"'),
        behavior('set property="y" value="50"'),
      );
      const { first } = await mount(
        image(handler, `manager="memory" href="${id()}" width="60" height="40"`),
      );
      await expectError('load-failed', phrase);
      expect(bounds(first)[3]).to.be.closeTo(90, 1);
      expect((await accessible('image'))[0].name).to.equal('Not loaded');
      first.remove();
    });
  }

  it('that never comes is given up on', async () => {
    const [clock, manager] = [manualClock(), unique('silent')];
    let asked = false;
    defineResourceManager(manager, { get: () => new Promise(() => (asked = true)) });
    insert(image('', `manager="${manager}" href="a"`));
    await until(() => clock.advance(16) ?? asked);
    clock.advance(30_000);
    await expectError('load-failed', '30 s');
  });
});

describe('<cgi-include>', () => {
  const include = (src, attributes = '') =>
    `<cgi-include id="include" src="${src}" ${attributes}></cgi-include>`;
  const square = (color) => `<cgi-rect width="10" height="10" fill="${color}"></cgi-rect>`;

  it('puts a file from the server in a scene, as a node', async () => {
    const { first } = await mount(scene(include('/test/browser/files/part.html', 'x="50"')));
    expect(bounds(first, RED)).to.deep.equal([50, 30, 60, 40]);
  });

  it('puts a whole page on the page, and runs no script from it', async () => {
    const file =
      remember(`\ufeff<!DOCTYPE html><HTML><head><title>T</title><script>window.ran = 1</script></head>\r
      <body><img src="data:," onerror="window.ran = 2"><iframe srcdoc="<script>parent.ran = 3</script>"></iframe>
      <a href="javascript:window.ran = 4">a</a><cgi-gauge label="a: {b}" value="5" onclick="window.ran = 5"></cgi-gauge>
      <cgi-repeat count="1"><template><p onclick="window.ran = 6">{item}</p><script>window.ran = 7</script></template></cgi-repeat>`);
    const { include: element } = await mount(MEMORY + include(file));
    for (const clickable of element.querySelectorAll('a, cgi-gauge, p')) clickable.click();
    expect([window.ran, /ran|title/.test(element.innerHTML)]).to.deep.equal([undefined, false]);
    expect([
      element.querySelector('cgi-gauge').label,
      element.querySelector('p').textContent,
    ]).to.deep.equal(['a: {b}', '1']);
    element.remove();
  });

  it('shows the latest src', async () => {
    const [red, blue] = [remember(square('red')), remember(square('blue'))];
    const page = await mount(MEMORY + scene(include(red)));
    page.include.src = 'elsewhere';
    page.include.src = blue;
    await settled();
    expect([bounds(page.scene, RED), bounds(page.scene, BLUE)]).to.deep.equal([
      undefined,
      [0, 0, 10, 10],
    ]);
    page.scene.remove();
  });

  for (const [src, phrase] of [
    [() => '/nowhere.html', '404'],
    [() => remember(new Blob([new Uint8Array([60, 112, 62, 0xe4, 32])])), 'UTF-8'],
    [() => remember('Not found'), 'no element'],
  ]) {
    it(`shows a placeholder for a bad file: ${phrase}`, async () => {
      const { include: element } = await mount(MEMORY + include(src()));
      await expectError('load-failed', phrase);
      expect(element.shadowRoot.textContent).to.equal('Not loaded');
      element.remove();
    });
  }

  it('of itself, by way of another, ends as a cycle', async () => {
    const [a, b] = [unique('a'), unique('b')];
    remember(square('red') + include(b), a);
    remember(include(a), b);
    const page = await mount(MEMORY + scene(include(a)));
    await expectError('cycle', a);
    expect(page.scene.querySelectorAll('cgi-rect')).to.have.length(1);
    page.scene.remove();
  });
});
