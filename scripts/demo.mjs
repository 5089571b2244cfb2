import { startDemo } from './plant/demo-server.mjs';

const { url, brokerUrl } = await startDemo(Number(process.env.PORT ?? 8000)).catch((error) => {
  if (error.code !== 'EADDRINUSE') throw error;
  return startDemo();
});
console.log(`The demo is at ${url} and its MQTT broker at ${brokerUrl} (Ctrl+C stops them).`);
