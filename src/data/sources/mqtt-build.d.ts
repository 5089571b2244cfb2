declare module 'mqtt/dist/mqtt.esm' {
  const mqtt: typeof import('mqtt');
  export default mqtt;
}
