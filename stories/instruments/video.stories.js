import { element, elementStories } from '../support.js';

export default {
  ...elementStories('cgi-video', (given) => element(`cgi-video ${given}`)),
  title: 'Instruments/Video',
  args: { label: 'Belt', src: 'belt.webm' },
};

export const Playing = { args: { loop: true } };
export const Paused = { args: { paused: true } };
export const Ending = {};
export const NoSource = { args: { src: undefined } };

/** Its camera gives one picture, and then no more. */
export const Stalled = {
  render() {
    const camera = document.createElement('canvas');
    const video = Object.assign(document.createElement('cgi-video'), {
      label: 'Gate',
      stream: camera.captureStream(),
    });
    camera.getContext('2d').fillRect(100, 40, 100, 70);
    return video;
  },
  parameters: { docs: { source: { code: '<cgi-video label="Gate"></cgi-video>' } } },
};
