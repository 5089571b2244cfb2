import { Worker } from 'node:worker_threads';
import { once } from 'node:events';
import { Halt } from '../watchdog.js';

/** A thread with a small heap, for the parsers that need no page. */
export async function startWorker() {
  const worker = new Worker(new URL('./tasks.js', import.meta.url), {
    resourceLimits: { maxOldGenerationSizeMb: 256, stackSizeMb: 1 },
  });
  await once(worker, 'message');
  return {
    async run(task, input) {
      worker.postMessage({ task, input });
      const [failure] = await once(worker, 'message').catch((error) => {
        throw new Halt(`the thread died: ${error.message}`);
      });
      if (failure) throw new Error(failure);
    },
    stop: () => worker.terminate(),
  };
}
