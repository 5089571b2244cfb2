import { unset } from '../arg-types.js';
import { element, elementStories } from '../support.js';

const source = element(
  'cgi-source type="simulator" interval="250ms"',
  element(
    'cgi-tag name="pressure" min="0" max="10" unit="bar" from="3" to="8" period="20s" high-alarm="9"',
  ),
  element(
    'cgi-tag name="bearing" min="0" max="120" unit="°C" from="50" to="80" failure="uncertain"',
  ),
  element('cgi-tag name="duty" states="Stopped Running Tripped" period="24s"'),
);

export default {
  ...elementStories(
    'cgi-pen',
    (given) =>
      `${source}\n${element('cgi-trend label="Pump 1" span="1min"', element('cgi-pen label="Pressure" tag="pressure"'), element(`cgi-pen ${given}`))}`,
  ),
  title: 'Instruments/Pen',
  args: unset('color'),
};

export const OnASecondAxis = {
  args: { label: 'Bearing', tag: 'bearing', ...unset('stepped min max') },
};
export const OfStates = { args: { label: 'Mode', tag: 'duty' } };
