import { completeWhen, runStartUps } from '../../core/start-up.js';
import { flush, hasChanges } from './reconcile.js';

let filesAwaited = 0;

function resume(): void {
  flush();
  runStartUps();
}

/** Has first effects wait for the parser, and for templates that are yet to be expanded. */
export function startUpWhenComplete(): void {
  completeWhen(
    () => globalThis.document?.readyState !== 'loading' && !filesAwaited && !hasChanges(),
  );
  globalThis.document?.addEventListener('readystatechange', () => queueMicrotask(resume));
}

/** Has them wait for a file too, since it may hold a condition or a state. */
export function holdStartUps(load: Promise<void>): void {
  filesAwaited++;
  void load.then(() => --filesAwaited || resume());
}
