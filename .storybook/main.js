import { startDemo } from '../scripts/plant/demo-server.mjs';
import { FILES } from './files.js';

let demo;

export default {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/*.mdx', '../stories/behaviors/*.mdx', '../stories/**/*.stories.js'],
  addons: [
    // Otherwise the Code panel shows a story's JavaScript until its markup has come.
    { name: '@storybook/addon-docs', options: { csfPluginOptions: { disableSource: true } } },
    '@storybook/addon-a11y',
  ],
  staticDirs: [
    ...Object.entries(FILES).map(([name, folder]) => ({
      from: `../${folder}/${name}`,
      to: `/${name}`,
    })),
    // Not at /demo, which would hide the files that stories import from there.
    { from: '../demo', to: '/site' },
    { from: '../dist', to: '/site' },
  ],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  env: async (env, { configType }) =>
    configType === 'DEVELOPMENT'
      ? { ...env, STORYBOOK_DEMO_URL: (await (demo ??= startDemo())).url }
      : env,
};
