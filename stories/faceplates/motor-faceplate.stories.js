import { conditions, faceplateStories, HAND_OFF_AUTO, TRIPPED } from './machine.js';

export default {
  ...faceplateStories('motor', 'p1/', TRIPPED, ({ tripped = false }) => [
    `name="state" states="0: Stopped; 1: Running; 2: Tripped" formula="${tripped ? 2 : 'command ? 1 : 0'}"`,
    HAND_OFF_AUTO,
    'name="command" type="boolean" value="false"',
    'name="run-hours" unit="h" value="1482"',
    ...conditions('overload', 'dry-run', 'inlet-open', tripped),
  ]),
  title: 'Faceplates/Motor faceplate',
};

export const Ready = { args: { label: 'Feed pump', 'tag-prefix': 'p1/', confirm: true } };

export const Tripped = { args: { ...Ready.args, tripped: true } };
