import { checkLater } from '../core/faults.js';
import { afterLoading } from '../elements/markup/errors.js';
import { reportStrays } from '../elements/markup/strays.js';

export * from './alarms.js';
export * from './controls.js';
export * from './core.js';
export * from './gauge.js';
export * from './scene.js';
export * from './source.js';
export * from './tag.js';

// With every element defined, one that is not must be misspelt.
if (globalThis.document) {
  afterLoading(() => checkLater(() => reportStrays(document.querySelectorAll(':not(:defined)'))));
}
