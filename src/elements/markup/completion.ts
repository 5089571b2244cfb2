import { completeWhen, resumeStartUps } from '../../core/start-up.js';
import { hasChanges } from './reconcile.js';

/** Has first effects wait for the parser, and for templates that are yet to be expanded. */
export function startUpWhenComplete(): void {
  completeWhen(() => globalThis.document?.readyState !== 'loading' && !hasChanges());
  globalThis.document?.addEventListener('readystatechange', () => queueMicrotask(resumeStartUps));
}
