import { faceplateStories } from './machine.js';

const SCENARIO = {
  'operator-level': { description: "The operator's access level.", control: 'number' },
};

export default {
  ...faceplateStories('pid', 'tic1/', SCENARIO, () => [
    'name="pv" min="0" max="120" unit="°C" high-alarm="105" value="71.4"',
    'name="sp" min="0" max="120" unit="°C" write-max="95" value="72"',
    'name="out" min="0" max="100" unit="%" value="38"',
    'name="mode" states="0: Manual; 1: Auto; 2: Cascade" value="Auto"',
    'name="kp" min="0" max="20" value="2.5"',
    'name="ti" min="0" max="600" unit="s" value="90"',
  ]),
  title: 'Faceplates/PID faceplate',
};

export const Operator = {
  args: { label: 'Jacket temperature', 'tag-prefix': 'tic1/', 'operator-level': 1 },
};

export const Engineer = { args: { ...Operator.args, 'operator-level': 2 } };
