import { setCustomElementsManifest } from '@storybook/web-components-vite';
import 'cgi-elements';
import 'cgi-elements/dist/themes.css';
import manifest from '../custom-elements.json';

setCustomElementsManifest(manifest);

export default {
  tags: ['autodocs'],
  globalTypes: {
    scheme: {
      description: 'Theme',
      toolbar: { icon: 'contrast', items: ['light', 'dark', 'night'], dynamicTitle: true },
    },
  },
  initialGlobals: { scheme: 'light' },
  decorators: [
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
    controls: { expanded: true },
    docs: { codePanel: true },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Instruments',
          'Process symbols',
          'Controls',
          'Alarms',
          'Data',
          'Layout and themes',
          'Scene',
          'Behaviors',
          'Reuse',
          'Examples',
          '3D',
          'Dashboards',
        ],
      },
    },
  },
};
