import mqtt from 'mqtt';
import { Pump } from './pump.mjs';

const STEP = 500;
const STATUS = 'station/status';

/** A wet well with two pumps, which reports and takes commands over MQTT. `onCut` is asked to cut the screens off. */
export async function startPumpStation(url, onCut) {
  const pumps = new Map([
    [
      'p1',
      Object.assign(new Pump(), {
        running: true,
        setpoint: 80,
        speed: 80,
        opening: 1,
        bearing: 70,
      }),
    ],
    ['p2', new Pump()],
  ]);
  const well = { level: 55, inflow: 36, outflow: 36, reservoir: 3.8, fan: true, sensor: 0 };
  const client = await mqtt.connectAsync(url, {
    will: { topic: STATUS, payload: 'offline', retain: true },
  });
  const publish = (topic, value) => client.publish(topic, JSON.stringify(value), { retain: true });
  const report = () => {
    for (const [name, { state }] of pumps) publish(`station/${name}/state`, state);
    publish('station/state', well);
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
    if (name === 'cut' && value === true) onCut();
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
    const inflow = 36 + 14 * Math.sin(Date.now() / 9000) + 5 * Math.sin(Date.now() / 2300);
    const level = Math.min(100, Math.max(0, well.level + (inflow - outflow) / 25));
    const reservoir = well.reservoir + (outflow / 10 - well.reservoir) / 400;
    const fan = [...pumps.values()].some(({ bearing }) => bearing > 50);
    Object.assign(well, { level, inflow, outflow, reservoir: Math.min(6, reservoir), fan });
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
