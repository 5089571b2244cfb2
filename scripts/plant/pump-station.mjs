import mqtt from 'mqtt';
import { Pump } from './pump.mjs';

const STEP = 500;
const STATUS = 'station/status';

/** A wet well with two pumps, which reports and takes commands over MQTT. */
export async function startPumpStation(url) {
  const pumps = new Map([
    ['p1', Object.assign(new Pump(), { running: true, setpoint: 80 })],
    ['p2', new Pump()],
  ]);
  let level = 55;
  const client = await mqtt.connectAsync(url, {
    will: { topic: STATUS, payload: 'offline', retain: true },
  });
  const publish = (topic, value) => client.publish(topic, JSON.stringify(value), { retain: true });
  const report = () => {
    for (const [name, { state }] of pumps) publish(`station/${name}/state`, state);
    publish('station/level', Number(level.toFixed(1)));
  };
  const greet = () => {
    report();
    client.publish(STATUS, 'online', { retain: true });
  };

  client.on('connect', greet);
  client.on('message', (topic, payload, { retain }) => {
    const [, pump, , name] = topic.split('/');
    const { value, expires } = parse(payload);
    if (retain || Date.now() > expires) return;
    pumps.get(pump)?.command(name, value);
    report();
  });
  await client.subscribeAsync('station/+/set/+');
  greet();

  const timer = setInterval(() => {
    let outflow = 0;
    for (const pump of pumps.values()) {
      pump.step(STEP / 1000);
      outflow += pump.flow;
    }
    const inflow = 36 + 8 * Math.sin(Date.now() / 20_000);
    level = Math.min(100, Math.max(0, level + (inflow - outflow) / 100));
    report();
  }, STEP);

  return {
    async close() {
      clearInterval(timer);
      await client.endAsync(true);
    },
  };
}

function parse(payload) {
  try {
    return Object(JSON.parse(payload));
  } catch {
    return {};
  }
}
