import { fixed } from '../arg-types.js';
import { behavior, behaviorStories, element, needle, on, scene, simulating } from '../support.js';

const STATES = {
  taken: 'Has control',
  lost: 'Lost control',
  denied: 'Denied',
  released: 'Released',
};

/** A slider with an interactor in it, two buttons, and a line that says how it stands. */
function station(name, level, interactor) {
  const send = (event) => on('click', behavior(`dispatch event="${event}" target="#${name}"`));
  const tell = Object.entries(STATES).map(([event, words]) =>
    on(
      `control-${event}`,
      behavior(`set target="#${name}-state" property="text" value="${words}"`),
    ),
  );
  return element(
    `cgi-operator level="${level}"`,
    element(
      'p',
      element(
        `cgi-slider id="${name}" label="${name}, level ${level}" min="-90" max="90" unit="°" value="0"`,
        interactor,
        ...tell,
      ),
      element('cgi-button label="Take"', send('take')),
      element('cgi-button label="Release"', send('release')),
      `<output id="${name}-state">Watching</output>`,
    ),
  );
}

const EVENTS = { target: '#arm', 'take-event': 'take', 'release-event': 'release' };

export default {
  ...behaviorStories('interactor', (subject) => {
    const arm = needle(
      behavior('bind tag="arm/angle" property="rotation"'),
      behavior('interactive properties="rotation" level="1"'),
    ).replace('cgi-path', '$& id="arm"');
    const engineer = behavior('interactor target="#arm" take-event="take" release-event="release"');
    return simulating(
      'arm/angle',
      'min="-90" max="90" period="20s"',
      [scene(arm), station('Operator', 1, subject()), station('Engineer', 2, engineer)].join('\n'),
    );
  }),
  title: 'Behaviors/Control/interactor',
};

/** The engineer can take the arm from the operator, even frozen, and the operator can't take it back. */
export const TwoLevels = {
  args: { ...EVENTS, freeze: true },
  parameters: fixed('take-event', 'release-event'),
};
