import { serve, STRICT_POLICY } from './serve.mjs';

const options = { headers: { 'Content-Security-Policy': STRICT_POLICY } };
const start = (port) => serve(['demo', 'dist'], { ...options, port });
const { url } = await start(Number(process.env.PORT ?? 8000)).catch((error) => {
  if (error.code !== 'EADDRINUSE') throw error;
  return start(0);
});
console.log(`The demo is at ${url} (Ctrl+C stops it).`);
