export const task = () => new Promise((resume) => setTimeout(resume, 2));

export const PING = new Uint8Array([0xc0, 0]);
const isMqtt = (data, type) =>
  typeof data !== 'string' && new Uint8Array(data).at(-2) === type && !new Uint8Array(data).at(-1);

/** Knows whether a ping is under way, so that the clock is not stepped past its answer. */
export let socket;
window.WebSocket = class extends WebSocket {
  unanswered = 0;
  heard = false;

  constructor(...args) {
    super(...args);
    socket = this;
    this.addEventListener('message', ({ data }) => {
      this.heard = true;
      if (data.includes?.('"pong"')) this.unanswered = 0;
      for (let rest = data; isMqtt(rest, 0xd0); rest = rest.slice(0, -2))
        this.unanswered = Math.max(0, this.unanswered - 1);
    });
  }

  send(data) {
    if (data === '{"type":"ping"}' || (data.length === 2 && isMqtt(data, 0xc0))) this.unanswered++;
    super.send(data);
  }
};

export async function answered() {
  while (socket?.readyState === WebSocket.OPEN && socket.unanswered) await task();
  await task();
}
