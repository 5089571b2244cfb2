import { unset } from '../arg-types.js';
import { behavior, chain, element, elementStories, simulating } from '../support.js';
import { space } from './space.js';

const withContent = (...content) =>
  elementStories('cgi-model', (given) =>
    space(element('cgi-camera orbit'), element(`cgi-model ${given}`, ...content)),
  );

export default {
  ...withContent(),
  title: '3D/Model',
  args: { src: 'arm.glb', ...unset('color rotation rotation-y') },
};

export const AtRest = {};
export const Tinted = { args: { color: 'var(--cgi-value)' } };
export const PlayingAClip = {
  render: withContent(behavior('animation clip="Pick" playing loop')).render,
};

const following = (...content) => ({
  render: (args) =>
    simulating('axis', 'max="60" period="8s"', withContent(...content).render(args)),
});

export const AClipHeldByATag = following(
  chain(
    'value tag="axis"',
    'interpolate duration="500ms"',
    'jump-to-keyframe clip="Pick" max="60"',
  ),
);

export const AJointMovedByATag = following(
  element(
    'cgi-part name="Joint 3" color="var(--cgi-value)"',
    behavior('bind tag="axis" property="rotation" ease="500ms"'),
  ),
);
