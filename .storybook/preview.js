import { setCustomElementsManifest } from '@storybook/web-components-vite';
import 'cgi-elements';
import 'cgi-elements/dist/themes.css';
import manifest from '../custom-elements.json';
import { fixed } from '../stories/arg-types.js';
import { controlsForArgs } from './controls.js';
import { withInspector } from './inspector.js';
import { snippet } from './snippet.js';
import { withTagStore } from './tag-store.js';

setCustomElementsManifest(manifest);

export default {
  tags: ['autodocs'],
  globalTypes: {
    scheme: {
      description: 'Theme',
      toolbar: { icon: 'contrast', items: ['light', 'dark', 'night'], dynamicTitle: true },
    },
    inspector: {
      description: 'Inspector',
      toolbar: {
        icon: 'search',
        items: [
          { value: 'closed', title: 'Inspector closed' },
          { value: 'open', title: 'Inspector open' },
        ],
        dynamicTitle: true,
      },
    },
  },
  initialGlobals: { scheme: 'light', inspector: 'closed' },
  argTypesEnhancers: [controlsForArgs],
  decorators: [
    withTagStore,
    withInspector,
    (story, { globals, parameters, canvasElement }) => {
      for (const scheme of ['light', 'dark', 'night'])
        canvasElement.classList.toggle(`cgi-${scheme}`, scheme === globals.scheme);
      Object.assign(canvasElement.style, {
        background: `var(--cgi-${parameters.backdrop ?? 'surface'})`,
        padding: '1rem',
      });
      return story();
    },
  ],
  parameters: {
    controls: { ...fixed().controls, expanded: true },
    docs: { codePanel: true, source: { transform: snippet } },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Instruments',
          'Process symbols',
          'Controls',
          'Faceplates',
          'Alarms',
          'Tables and tiles',
          'Data',
          'Layout and themes',
          'Scene',
          'Behaviors',
          ['Value chains', 'Event strategies'],
          'Reuse',
          'Examples',
          '3D',
          'Dashboards',
        ],
      },
    },
  },
};
