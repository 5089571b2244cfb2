import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import WebSocket from 'ws';
import { freePort } from '../plant/brokers.js';

async function startQt(binding, { width, height }) {
  const address = `127.0.0.1:${await freePort()}`;
  // Debian's PyQt is installed for this Python only.
  const child = spawn('/usr/bin/python3', ['test/smoke/qt.py', binding, width, height], {
    stdio: ['pipe', 'ignore', 'pipe'],
    env: {
      ...process.env,
      QT_QPA_PLATFORM: 'offscreen',
      QT_QUICK_BACKEND: 'software',
      QTWEBENGINE_REMOTE_DEBUGGING: address,
      // Chromium refuses to start as root with its sandbox on.
      QTWEBENGINE_CHROMIUM_FLAGS: `--disable-gpu${process.getuid() === 0 ? ' --no-sandbox' : ''}`,
    },
  });
  let log = '';
  child.stderr.on('data', (data) => (log += data));
  for (const end = Date.now() + 30_000; child.exitCode === null && Date.now() < end;) {
    const [page] = await fetch(`http://${address}/json`).then(
      (response) => response.json(),
      () => [],
    );
    if (page) return { child, url: page.webSocketDebuggerUrl };
    await pause(100);
  }
  child.kill();
  throw new Error(
    `Qt did not start. Is python3-${binding.toLowerCase()}.qtwebengine there?\n${log}`,
  );
}

/** Debian's Qt WebEngine, through `PyQt5` or `PyQt6`. `send` speaks the DevTools protocol to its page. */
export async function launchQt(binding, size) {
  const { child, url } = await startQt(binding, size);
  const socket = new WebSocket(url);
  await once(socket, 'open');
  socket.on('message', (data) => {
    const message = JSON.parse(data);
    if (message.id) socket.emit(`answer ${message.id}`, message);
  });
  let sent = 0;
  return {
    async send(method, params) {
      const id = ++sent;
      socket.send(JSON.stringify({ id, method, params }));
      const [{ result, error }] = await once(socket, `answer ${id}`);
      if (error) throw new Error(`${method}: ${error.message}`);
      return result;
    },
    close() {
      socket.terminate();
      child.stdin.end();
    },
  };
}
