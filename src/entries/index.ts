export * from './core.js';
export * from './gauge.js';
export * from './scene.js';
export * from './source.js';
export * from './tag.js';
