import { fixed, unset } from '../arg-types.js';
import { attributes, element, elementStories } from '../support.js';

export default {
  ...elementStories('cgi-video', (given) => element(`cgi-video ${given}`)),
  title: 'Instruments/Video',
  args: { label: 'Belt', src: 'belt.webm' },
};

export const Playing = { args: { loop: true, ...unset('paused') } };
export const Paused = { args: { paused: true } };
export const Ending = { args: unset('loop') };
export const NoSource = { args: { src: undefined } };

/** Its camera gives one picture, and then no more. */
export const Stalled = {
  args: { label: 'Gate', src: undefined, 'stall-after': '2s' },
  parameters: fixed('src'),
  render: (args) => `<cgi-video id="gate" ${attributes(args)}></cgi-video>
<script type="module">
  const camera = document.createElement('canvas');
  document.querySelector('#gate').stream = camera.captureStream();
  camera.getContext('2d').fillRect(100, 40, 100, 70);
</script>`,
};
