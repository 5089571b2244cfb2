import { startDemo } from '../scripts/plant/demo-server.mjs';

let demo;

export default {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/*.mdx', '../stories/**/*.stories.js'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  // Not at /demo, which would hide the files that stories import from there.
  staticDirs: [
    '../stories/files',
    { from: '../demo', to: '/site' },
    { from: '../dist', to: '/site' },
  ],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  env: async (env, { configType }) =>
    configType === 'DEVELOPMENT'
      ? { ...env, STORYBOOK_DEMO_URL: (await (demo ??= startDemo())).url }
      : env,
};
