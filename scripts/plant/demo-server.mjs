import { serve, STRICT_POLICY } from '../serve.mjs';
import { attachBroker } from './broker.mjs';
import { dairy } from './dairy.mjs';
import { startDevice } from './device.mjs';
import { pumpStation } from './pump-station.mjs';
import { robotCell } from './robot-cell.mjs';

/** Other sites that are open in the browser must not reach the broker. Pages on this machine may. */
const isLocal = ({ origin }) =>
  !origin || /^https?:\/\/(localhost|127\.0\.0\.1)(:\d+)?$/.test(origin);

/** Serves the demo, a broker, a pump station, a robot and a dairy, all on one port of loopback. */
export async function startDemo(port = 0, { cutFor = 15_000, folders = ['demo', 'dist'] } = {}) {
  const site = await serve(folders, {
    port,
    headers: { 'Content-Security-Policy': STRICT_POLICY },
  });
  let cutUntil = 0;
  const verifyClient = (client) => isLocal(client) && !(client.origin && Date.now() < cutUntil);
  const broker = await attachBroker(site.server, { verifyClient });
  const brokerUrl = `${site.url.replace('http', 'ws')}mqtt`;
  const cut = () => {
    cutUntil = Date.now() + cutFor;
    broker.dropPages();
  };
  const station = await startDevice(brokerUrl, pumpStation(cut));
  const cell = await startDevice(brokerUrl, robotCell());
  const plant = await startDevice(brokerUrl, dairy());
  return {
    url: site.url,
    brokerUrl,
    station,
    async close() {
      await Promise.all([station.close(), cell.close(), plant.close()]);
      await broker.close();
      site.close();
    },
  };
}
