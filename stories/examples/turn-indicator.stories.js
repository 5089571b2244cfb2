import { behavior, button, chain, element, scene } from '../support.js';

const arrow = (side, scale) =>
  element(
    `cgi-path id="${side}" x="150" y="70" scale-x="${scale}" d="M30-14H70V-34L115 0 70 34V14H30Z"`,
  );

const show = (side) => [
  chain(`lookup cases="${side}: on" default="off"`, `set target="#${side}" property="blink"`),
  chain(
    `lookup cases="${side}: green" default="var(--cgi-track)"`,
    `set target="#${side}" property="fill"`,
  ),
];

const go = (state) => behavior(`change-state state="${state}"`);

export default {
  title: 'Examples/Turn indicator',
  render: ({ cancelAfter }) =>
    scene(
      arrow('left', -1),
      arrow('right', 1),
      behavior(
        'state-machine',
        behavior('state name="off"'),
        ...['left', 'right'].map((side) =>
          chain(`state name="${side}"`, `go-to state="off" delay="${cancelAfter}"`),
        ),
        ...show('left'),
        ...show('right'),
      ),
      button(0, 'Left', go('left')),
      button(1, 'Off', go('off')),
      button(2, 'Right', go('right')),
    ),
};

/** Made of nodes and behaviors alone. It cancels itself after a while. */
export const TurnIndicator = { args: { cancelAfter: '8s' } };
