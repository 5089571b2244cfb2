// The CSS states that whole families of elements share. JSDoc has those of single elements.
import { LOOK_NAMES } from '../../dist/lib/kit/state/looks.js';

const listed = (states) =>
  Object.entries(states).map(([name, description]) => ({ name, description }));

const OF_A_READING = {
  'no-data': 'It has no value.',
  bad: 'Its value is not one that it can show, its source says so, or it is set up wrongly.',
  uncertain: 'Its source doubts the value.',
  stale: 'Nothing new has arrived in time.',
  'over-range': 'The value is above the range.',
  'under-range': 'The value is below the range.',
};

export const INSTRUMENT_STATES = listed({
  ...OF_A_READING,
  warning: 'The value has reached a warning limit, but no alarm limit.',
  alarm: 'The value has reached an alarm limit.',
});

export const STAGE_STATES = listed({ 'in-scene': 'It is painted on the canvas of what it is in.' });

export const LOOK_STATES = LOOK_NAMES.map((name) => ({
  name,
  description: `Its state has the look \`${name}\`.`,
}));

export const CONTROL_STATES = listed({
  ...OF_A_READING,
  draft: 'It shows what the operator has yet to commit.',
  held: 'A recipe holds a value that the device does not have.',
  pending: 'A command waits for feedback.',
  sent: 'A command has left, and its tag has no feedback.',
  unconfirmed: 'A command has left, and no feedback came in time.',
  refused: 'A command has not left.',
  disabled: 'It is disabled.',
  locked: 'It needs a higher access level.',
});
