// The page's half of openStation in ../support.js.
import { alarms, ManualClock, setClock, settled, tags } from './cgi.js';
import { answered, PING, socket, task } from './socket.js';

/** For each MQTT connection, the frames that were sent on it. */
const sentBytes = new Map();
window.WebSocket = class extends WebSocket {
  send(data) {
    if (typeof data !== 'string') {
      if (!sentBytes.has(this)) sentBytes.set(this, []);
      sentBytes.get(this).push([...data]);
    }
    super.send(data);
  }
};

const clock = new ManualClock();
setClock(clock);
const markup = trustedTypes.createPolicy('test', { createHTML: (text) => text });
const [errors, audit, histories] = [[], [], new Map()];
const words = ({ value, quality }) => `${value} ${quality}`;
const source = () => document.querySelector('cgi-source');

addEventListener('cgi-error', ({ detail }) => errors.push(detail));
addEventListener('cgi-command', ({ detail }) => audit.push(detail));

window.station = {
  clock,
  alarms,
  tags,
  reading: (name) => words(tags.get(name)),
  history: (name) => histories.get(name),
  status: () => source().status,
  audit: () => audit,
  sentBytes: () => [...sentBytes.values()].map((frames) => frames.flat()),
  connected: () => (socket ? socket.heard : source().status.state === 'online'),
  idle: () => !socket || socket.readyState > WebSocket.OPEN,
  write: (name, value) => tags.write(name, value),
  /** Starts a command. Its end shows in `audit`. */
  begin(name, value) {
    void tags.write(name, value);
  },
  async takeErrors() {
    await this.draw();
    return errors.splice(0);
  },
  async draw() {
    const drawn = settled();
    for (let done = false; !done; done = await Promise.race([drawn.then(() => true), task()])) {
      if (document.querySelector('cgi-gauge')) clock.advance(5);
    }
  },
  /** `logins` are handed out in turn, the last one again and again. */
  async add(html, logins, parent = 'body') {
    document.querySelector(parent).insertAdjacentHTML('beforeend', markup.createHTML(html));
    window.asked = 0;
    if (logins)
      source().credentials = async () => logins[Math.min(window.asked++, logins.length - 1)];
    for (const tag of document.querySelectorAll('cgi-tag[name]')) {
      const name = tag.getAttribute('name');
      if (histories.has(name)) continue;
      const history = [];
      histories.set(name, history);
      tags.subscribe(
        name,
        (reading) => history.at(-1) === words(reading) || history.push(words(reading)),
      );
    }
    await this.draw();
  },
  async advance(time, linked) {
    for (let left = time; left > 0; left -= 1000) {
      clock.advance(Math.min(left, 1000));
      await (linked ? answered() : task());
    }
  },
  /** False while the source is still dialling, as after a broker has refused MQTT 5 on the first socket. */
  async syncedAfterDialling() {
    const first = socket;
    if (!this.connected()) return false;
    await this.sync();
    const { state, reason } = source().status;
    const isDialling = state === 'connecting' && !reason;
    return socket === first && (!isDialling || socket?.readyState === WebSocket.OPEN);
  },
  async sync() {
    // Twice, since an answer can overtake what a broker does on behalf of the message before it.
    for (let round = 0; round < 2; round++) {
      for (let turn = 0; turn < 3; turn++) await task();
      if (socket?.readyState !== WebSocket.OPEN) return;
      socket.send(socket.protocol === 'mqtt' ? PING : '{"type":"ping"}');
      await answered();
    }
  },
};
