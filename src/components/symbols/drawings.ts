import { circle } from '../../kit/state/signs.js';

/** A symbol that faces right, in a square of 100 units about the origin. */
export interface Drawing {
  /** Behind the body: nozzles, a shaft, an actuator. */
  readonly fittings: string;
  /** Filled while it runs, and hollow while it does not. */
  readonly body: string;
  /** Drawn on the body, in lines. */
  readonly lines?: string;
  /** In place of `lines`, what turns while an animated symbol runs. */
  readonly rotor?: string;
  /** In place of `lines`, while it is off. */
  readonly shut?: string;
}

const VANES = 'M0 0Q2-17 17-19M0 0Q17 2 19 17M0 0Q-2 17-17 19M0 0Q-17-2-19-17';
const BLADES =
  'M0 0C-17-12-12-33 2-32 14-31 12-12 0 0C19-9 35 6 27 18 20 28 4 16 0 0C-2 21-23 27-29 14-34 3-16-4 0 0Z';

export const DRAWINGS: Record<string, Drawing> = {
  pump: {
    fittings: 'M-48-9H-30V9H-48ZM30-9H48V9H30ZM-20 28-29 46H29L20 28Z',
    body: circle(36),
    lines: 'M-13-21 25 0-13 21Z',
    rotor: VANES,
  },
  motor: {
    fittings: 'M30-6H48V6H30ZM-22-42H6V-28H-22ZM-28 28-34 42H22L16 28Z',
    body: 'M-36-30H24a8 8 0 0 1 8 8V22a8 8 0 0 1-8 8H-36a10 10 0 0 1-10-10V-20a10 10 0 0 1 10-10Z',
    lines: 'M-31-14H17M-31 0H17M-31 14H17',
    rotor: 'M-16 0H16M0-16V16',
  },
  fan: {
    fittings: 'M-38-44H38a6 6 0 0 1 6 6V38a6 6 0 0 1-6 6H-38a6 6 0 0 1-6-6V-38a6 6 0 0 1 6-6Z',
    body: circle(39),
    lines: BLADES,
    rotor: BLADES,
  },
  valve: {
    fittings: 'M0 0V-30M-19-30a19 16 0 0 1 38 0Z',
    body: 'M-46-25 46 25V-25L-46 25Z',
    lines: '',
    shut: 'M0-17V26',
  },
};
