import { conditions, faceplateStories, HAND_OFF_AUTO, TRIPPED } from './machine.js';

export default {
  ...faceplateStories('valve', 'v1/', TRIPPED, ({ tripped = false }) => [
    'name="state" type="boolean" formula="command"',
    HAND_OFF_AUTO,
    'name="command" type="boolean" value="false"',
    ...conditions('high-pressure', 'tank-full', 'hatch-closed', tripped),
  ]),
  title: 'Faceplates/Valve faceplate',
};

export const Ready = { args: { label: 'Inlet', 'tag-prefix': 'v1/' } };

export const Tripped = { args: { ...Ready.args, tripped: true } };
