import { dependencies } from '../../package.json';
import { behavior, element } from '../support.js';
import code from './four-dimensions.js?raw';
import './four-dimensions.js';

const ANGLES = { xy: 0, xz: 0, xw: 25, yz: 0, yw: 0, zw: 15 };
const planes = Object.keys(ANGLES);

const markup = [
  element(
    'cgi-scene mode="3d" width="480" height="400" label="Tesseract"',
    element('cgi-camera x="2.4" y="1.8" z="6.5" look-at="0 0 0" orbit'),
    element(
      'frame-4d',
      ...planes.map((plane) => behavior(`bind tag="${plane}" property="${plane}"`)),
      element('four-cube'),
      element('frame-4d xw="45" scale="0.35"', element('four-cube color="var(--cgi-warning)"')),
    ),
  ),
  element(
    'div style="display: inline-grid; grid-template-columns: 14rem 14rem; gap: 0 1rem"',
    ...planes.flatMap((plane) => [
      element(`cgi-tag name="${plane}" value="${ANGLES[plane]}" min="-180" max="180" unit="°"`),
      element(`cgi-slider label="${plane}" tag="${plane}" live`),
    ]),
  ),
].join('\n');

const setup = `<!-- In the folder of your page, run: npm install three@${dependencies.three.replace('^', '')} -->
<!-- Put the import map before the script that loads cgi.js. With a bundler, leave it out. -->
<script type="importmap">
  { "imports": { "cgi-elements": "./cgi.js", "three": "./node_modules/three/build/three.module.js" } }
</script>`;

export default { title: 'Examples/Tesseract' };

export const Tesseract = {
  render: () => markup,
  parameters: {
    snippet: {
      setup,
      markup: `${markup}

<script type="module">
${code}</script>`,
    },
  },
};
