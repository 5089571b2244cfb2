import { unset } from '../arg-types.js';
import { attributes, behavior, element, elementStories, simulating } from '../support.js';
import { mesh, space } from './space.js';

export default {
  ...elementStories('cgi-mesh', (given) => space(element('cgi-camera orbit'), mesh(given))),
  title: '3D/Mesh',
  args: unset('rotation-y'),
};

const inScene = (render) => (args) => render(attributes(args));

export const Box = {
  args: { width: 2, color: 'var(--cgi-value)', ...unset('shape height depth material rotation') },
};
export const Metal = {
  args: { shape: 'torus', material: 'metal', color: 'goldenrod', ...unset('depth') },
};
export const Textured = {
  args: { shape: 'plane', width: 2, texture: 'station.svg', ...unset('height color') },
};

export const WithAScreen = {
  args: { shape: 'plane', width: 1.5, screen: '#panel' },
  render: inScene((given) =>
    simulating(
      'speed',
      'max="100" unit="%"',
      `${element('cgi-scene id="panel" width="300" height="200" hidden', element('cgi-gauge x="50" label="Speed" tag="speed"'))}
${space(element('cgi-camera orbit'), mesh('z="-0.11" width="1.7" height="1.2" depth="0.2"'), mesh(given))}`,
    ),
  ),
};

export const WithAnchoredNodes = {
  args: { shape: 'cylinder', height: 1.4, material: 'glossy' },
  render: inScene((given) =>
    simulating(
      'level',
      'max="100" unit="%"',
      space(
        element('cgi-camera x="1" y="2" z="5" look-at="0 0.3 0" orbit'),
        mesh(
          given,
          element(
            'cgi-node y="0.9"',
            element(
              'cgi-readout x="-60" y="-60" width="120" height="56" label="Level" tag="level"',
            ),
          ),
          element('cgi-node x="0.8"', element('cgi-button label="Drain"')),
        ),
      ),
    ),
  ),
};

export const Stale = {
  args: { width: 2, height: 0.2, color: 'var(--cgi-value)' },
  render: inScene((given) =>
    simulating(
      'angle',
      'min="-40" max="40" period="8s" failure="dropout" fail-every="8s" fail-for="4s"',
      space(mesh(given, behavior('bind tag="angle" property="rotation" ease="500ms"'))),
    ),
  ),
};
