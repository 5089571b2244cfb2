import { startDemo } from '../scripts/plant/demo-server.mjs';

let demo;

export default {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/**/*.stories.js'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  staticDirs: [
    '../stories/files',
    { from: '../demo', to: '/demo' },
    { from: '../dist', to: '/demo' },
  ],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  env: async (env, { configType }) =>
    configType === 'DEVELOPMENT'
      ? { ...env, STORYBOOK_DEMO_URL: (await (demo ??= startDemo())).url }
      : env,
};
