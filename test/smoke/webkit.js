import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { serve } from '../../scripts/serve.mjs';

async function startDriver() {
  // The driver can't choose a free port itself.
  const { url, server } = await serve([]);
  await once(server.close(), 'close');
  const driver = spawn('WebKitWebDriver', [`--port=${new URL(url).port}`, '--host=127.0.0.1'], {
    stdio: 'ignore',
    // As on a panel with no locale set, where the browser's language is none that Intl knows.
    env: { ...process.env, LC_ALL: 'C' },
  });
  await once(driver, 'spawn');
  while (!(await fetch(`${url}status`).catch(() => false))) {
    if (driver.exitCode !== null) throw new Error(`WebKitWebDriver ended with ${driver.exitCode}`);
    await pause(50);
  }
  return { url, driver };
}

/** WebKitGTK, by WebDriver. It needs a display. */
export async function launchWebKit(size) {
  const { url, driver } = await startDriver();
  process.once('exit', () => driver.kill());
  async function send(method, path, body) {
    const response = await fetch(url + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  const { sessionId } = await send('POST', 'session', { capabilities: {} });
  const session = `session/${sessionId}`;
  await send('POST', `${session}/window/rect`, size);
  return {
    visit: (url) => send('POST', `${session}/url`, { url }),
    evaluate: (task, ...args) =>
      send('POST', `${session}/execute/sync`, { script: `return (${task})(...arguments)`, args }),
    click(x, y) {
      const press = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      const actions = [{ type: 'pointerMove', x, y }, ...press];
      return send('POST', `${session}/actions`, {
        actions: [{ type: 'pointer', id: 'mouse', actions }],
      });
    },
    screenshot: () => send('GET', `${session}/screenshot`),
    close: () => send('DELETE', session).finally(() => driver.kill()),
  };
}
