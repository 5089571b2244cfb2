// Runs in a dashboard's page, ahead of its markup. It is the page's half of ../rig.js.
import { setClock, settled, tags } from './cgi.js';
import { LeapingClock } from './leaping-clock.js';
import { answered, socket, task } from './socket.js';

const clock = new LeapingClock();
const [errors, audit] = [[], []];
let wallAtZero = Number(new URLSearchParams(location.search).get('wall'));

// Both of the page's own clocks follow, or the library would take each leap for a machine's sleep.
const loadedAt = performance.now();
performance.now = () => loadedAt + clock.now();
window.Date = class extends Date {
  static now = () => wallAtZero + clock.now();

  constructor(...parts) {
    super(...(parts.length ? parts : [Date.now()]));
  }
};
setClock(clock);

addEventListener('cgi-error', ({ detail }) => errors.push(detail.message));
addEventListener('cgi-command', ({ detail }) => detail.remote && audit.push(detail));

function* everyElement(root = document) {
  for (const element of root.querySelectorAll('*')) {
    yield element;
    if (element.shadowRoot) yield* everyElement(element.shadowRoot);
  }
}

const MARKS = ':state(no-data), :state(bad), :state(uncertain), :state(stale)';
const source = () => document.querySelector('cgi-source');
const isShown = (element) => element.node?.live && element.node.shown;

function pixelsOf(canvas) {
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
  copy.drawImage(canvas, 0, 0);
  return copy.getImageData(0, 0, canvas.width, canvas.height).data;
}

async function draw() {
  // With a simulator running, the pointers would never come to rest.
  const interval = source().getAttribute('interval');
  if (interval) source().setAttribute('interval', '1h');
  const drawn = settled().then(() => true);
  while (!(await Promise.race([drawn, task()]))) await window.soak.leap(50);
  if (interval) source().setAttribute('interval', interval);
}

let [updates, linked] = [0, true];

window.soak = {
  draw,
  wall: () => Date.now(),
  setWall: (time) => void (wallAtZero = time - clock.now()),
  setLinked: (given) => void (linked = given),
  state: () => source().status.state,
  dialling: () => socket?.readyState <= WebSocket.OPEN,
  timers: () => clock.pending,
  updates: () => updates,
  takeErrors: () => errors.splice(0),
  takeAudit: () => audit.splice(0),
  values: () => Object.fromEntries(tags.names().map((name) => [name, tags.get(name).value])),

  /** Counts what the source's tags take, and adds one by which to tell that all before it has come. */
  prepare(serialTopic) {
    const names = tags.names().filter((name) => tags.spec(name)?.remote);
    for (const name of names) tags.subscribe(name, () => tags.entry(name).live && updates++);
    if (!serialTopic) return;
    const serial = document.createElement('cgi-tag');
    serial.setAttribute('name', serialTopic);
    source().append(serial);
  },

  heard: (topic, serial) =>
    new Promise((resolve) => {
      const cancel = tags.subscribe(topic, ({ value }) => {
        if (Number(value) >= serial) queueMicrotask(() => resolve(cancel()));
      });
    }),

  /** The clock never leaps past the answer to a ping, unless the cable is out. */
  async leap(milliseconds) {
    if (linked && socket?.unanswered) await answered();
    clock.leap(milliseconds);
    if (linked && socket?.unanswered) await answered();
    return Date.now();
  },

  /** What each instrument and each joint that follows a tag says. */
  shown() {
    const all = [...everyElement()].filter(isShown);
    const meters = all
      .filter((element) => element.role === 'meter' && element.tag)
      .map((meter) => ({
        tag: meter.tag,
        text: meter.ariaValueText,
        marked: meter.matches(MARKS),
      }));
    const joints = all
      .filter((element) => element.matches('cgi-part[name^=Joint]'))
      .map(({ node }) => ({
        tag: `j${node.props.name.at(-1)}/angle`,
        text: (node.props.rotation + node.props.rotationX + node.props.rotationY).toFixed(1),
        marked: !!node.mark,
      }));
    return [...meters, ...joints];
  },

  clockText: () =>
    document.querySelector('cgi-link-status')?.shadowRoot.querySelector('time').textContent,

  /** For each canvas of a scene or instrument: the share of its pixels that a repaint from scratch changes. */
  async outdatedPixels() {
    await draw();
    const canvases = [...everyElement()].filter(
      (element) =>
        element.matches('canvas') && element.checkVisibility({ visibilityProperty: true }),
    );
    const before = canvases.map(pixelsOf);
    document.fonts.dispatchEvent(new Event('loadingdone'));
    await settled();
    return canvases.map((canvas, i) => {
      const after = pixelsOf(canvas);
      return after.filter((byte, at) => Math.abs(byte - before[i][at]) > 64).length / after.length;
    });
  },

  loseWebGl() {
    const context = [...everyElement()]
      .filter((element) => element.matches('canvas'))
      .map((canvas) => canvas.getContext('webgl2'))
      .find(Boolean);
    const extension = context.getExtension('WEBGL_lose_context');
    const heard = (type) =>
      new Promise((resume) => context.canvas.addEventListener(type, resume, { once: true })).then(
        task,
      );
    this.restoreWebGl = async (byBrowser) => {
      delete this.restoreWebGl;
      if (!byBrowser) return;
      const restored = heard('webglcontextrestored');
      extension.restoreContext();
      await restored;
    };
    const lost = heard('webglcontextlost');
    extension.loseContext();
    return lost;
  },

  /** Whether a WebGL canvas is on the page with a picture on it. */
  shows3d: () =>
    [...everyElement()].some(
      (element) =>
        element.matches('canvas') &&
        element.getContext('webgl2') &&
        pixelsOf(element).some(Boolean),
    ),
};
