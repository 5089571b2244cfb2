import { beforeFaultReports } from '../core/faults.js';
import { afterLoading } from '../markup/binding/errors.js';
import { reportUnknownElements } from '../markup/binding/unknown-elements.js';

export * from './3d.js';
export * from './alarms.js';
export * from './bar.js';
export * from './card.js';
export * from './chart.js';
export * from './compass.js';
export * from './controls.js';
export * from './core.js';
export * from './faceplates.js';
export * from './gauge.js';
export * from './grid.js';
export * from './inspector.js';
export * from './kit.js';
export * from './lamp.js';
export * from './panel.js';
export * from './pointer.js';
export * from './readout.js';
export * from './recipe.js';
export * from './scene.js';
export * from './source.js';
export * from './sparkline.js';
export * from './svg.js';
export * from './symbols.js';
export * from './table.js';
export * from './tag.js';
export * from './tank.js';
export * from './tiles.js';
export * from './trend.js';
export * from './video.js';
export * from './words.js';

// This entry defines every element, so a `cgi-` element that is still undefined is misspelt.
if (globalThis.document) {
  afterLoading(() =>
    beforeFaultReports(() => reportUnknownElements(document.querySelectorAll(':not(:defined)'))),
  );
}
