import { setCustomElementsManifest } from '@storybook/web-components-vite';
import 'cgi-elements';
import manifest from '../custom-elements.json';

setCustomElementsManifest(manifest);

export default {
  tags: ['autodocs'],
  globalTypes: {
    scheme: {
      description: 'Colour scheme',
      toolbar: { icon: 'contrast', items: ['light', 'dark'], dynamicTitle: true },
    },
  },
  initialGlobals: { scheme: 'light' },
  decorators: [
    (story, { globals, canvasElement }) => {
      Object.assign(canvasElement.style, {
        colorScheme: globals.scheme,
        background: 'light-dark(#f9fafb, #1a2027)',
        color: 'CanvasText',
        padding: '1rem',
      });
      return story();
    },
  ],
  parameters: {
    controls: { expanded: true },
    options: {
      storySort: {
        order: [
          'Instruments',
          'Controls',
          'Scene',
          'Behaviors',
          'Reuse',
          'Data',
          'Alarms',
          'Examples',
        ],
      },
    },
  },
};
