import { unset } from '../arg-types.js';
import { behavior, behaviorStories, element, on } from '../support.js';
import { PHYSICS } from './physics.js';
import { LIGHTS, mesh, space } from './space.js';

const FLOOR = mesh(
  'y="-0.1" width="7" height="0.2" depth="3" color="var(--cgi-track)"',
  behavior('body motion="fixed"'),
);

const mover = (axis) =>
  behavior(
    `interactor property="${axis}" category="relative" take-event="drag-start" move-event="drag" field="d${axis}" release-event="drag-end"`,
  );

const putAt = (place) =>
  Object.entries(place).map(([name, value]) => behavior(`set property="${name}" value="${value}"`));

export default {
  ...behaviorStories('body', (body) =>
    space(
      element('cgi-camera x="2" y="3" z="8" look-at="0 1 0"'),
      ...LIGHTS,
      FLOOR,
      mesh(
        'y="3" rotation="25" color="var(--cgi-value)" touchable drag label="Box"',
        body(),
        behavior('interactive properties="x y" category="relative"'),
        mover('x'),
        mover('y'),
      ),
    ),
  ),
  title: '3D/Body',
};

export const DropAndDrag = {
  args: { mass: 2, bounce: 0.3, ...unset('friction gravity') },
  parameters: { snippet: PHYSICS },
};

const carton = mesh(
  'x="{index * 0.9 - 2.6}" y="1.5" rotation-y="{index * 17}" width="0.45" height="0.35" depth="0.4" color="#c39a63"',
  behavior('body'),
  on(
    'collision',
    behavior('check-value field="label" equals="Floor"'),
    behavior('check-value equals="true"'),
    ...putAt({ x: -2.6, y: 1.8, z: 0, rotation: 0, 'rotation-x': 0 }),
  ),
);

export const Conveyor = {
  args: { motion: 'fixed', 'belt-speed': 0.8, ...unset('friction') },
  render: behaviorStories('body', (body) =>
    space(
      element('cgi-camera x="2.5" y="3.2" z="7.5" look-at="0 0.6 0" orbit'),
      ...LIGHTS,
      FLOOR.replace('width', 'label="Floor" width'),
      mesh('x="-0.5" y="1" width="5" height="0.16" depth="1" color="#39434f"', body()),
      ...[-2.6, 1.6].map((x) => mesh(`x="${x}" y="0.46" width="0.12" height="0.92" depth="0.9"`)),
      element('cgi-repeat count="6"', element('template', carton)),
    ),
  ).render,
  parameters: { snippet: PHYSICS },
};
