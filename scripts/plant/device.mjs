import mqtt from 'mqtt';

/**
 * Puts a device on a broker, under a topic of its own. It reports when it connects, and after each command.
 * `command` gets the unit, the name and the value of `NAME/unit/set/name`, and `report` a function that publishes.
 */
export async function connectDevice(url, { name, command, report }, options) {
  const status = `${name}/status`;
  const client = await mqtt.connectAsync(url, {
    will: { topic: status, payload: 'offline', retain: true },
    ...options,
  });
  const tell = () =>
    report((topic, value) =>
      client.publish(`${name}/${topic}`, JSON.stringify(value), { retain: true }),
    );
  const greet = () => {
    tell();
    client.publish(status, 'online', { retain: true });
  };

  client.on('connect', greet);
  client.on('message', (topic, payload, { retain }) => {
    const [, unit, , what] = topic.split('/');
    const { value, expires } = parse(payload);
    if (retain || Date.now() > expires) return;
    command(unit, what, value);
    tell();
  });
  await client.subscribeAsync(`${name}/+/set/+`);
  greet();
  return { client, tell };
}

/** The same, and it goes on to step and report at its interval. */
export async function startDevice(url, device) {
  const { client, tell } = await connectDevice(url, device);
  const timer = setInterval(() => {
    device.step(device.interval / 1000);
    tell();
  }, device.interval);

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
