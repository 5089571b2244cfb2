import { circlePath } from '../../kit/state/signs.js';
import { symbolKind } from '../../kit/state/symbol.js';

export class Pump extends symbolKind('pump', {
  fittings: 'M-48-9H-30V9H-48ZM30-9H48V9H30ZM-20 28-29 46H29L20 28Z',
  body: circlePath(36),
  lines: 'M-13-21 25 0-13 21Z',
  rotor: 'M0 0Q2-17 17-19M0 0Q17 2 19 17M0 0Q-2 17-17 19M0 0Q-17-2-19-17',
  ports: { inlet: [-48, 0], outlet: [48, 0] },
}) {}

export class Motor extends symbolKind('motor', {
  fittings: 'M30-6H48V6H30ZM-22-42H6V-28H-22ZM-28 28-34 42H22L16 28Z',
  body: 'M-36-30H24a8 8 0 0 1 8 8V22a8 8 0 0 1-8 8H-36a10 10 0 0 1-10-10V-20a10 10 0 0 1 10-10Z',
  lines: 'M-31-14H17M-31 0H17M-31 14H17',
  rotor: 'M-16 0H16M0-16V16',
  ports: { shaft: [48, 0], supply: [-8, -42] },
}) {}

const BLADES =
  'M0 0C-17-12-12-33 2-32 14-31 12-12 0 0C19-9 35 6 27 18 20 28 4 16 0 0C-2 21-23 27-29 14-34 3-16-4 0 0Z';

export class Fan extends symbolKind('fan', {
  fittings: 'M-38-44H38a6 6 0 0 1 6 6V38a6 6 0 0 1-6 6H-38a6 6 0 0 1-6-6V-38a6 6 0 0 1 6-6Z',
  body: circlePath(39),
  lines: BLADES,
  rotor: BLADES,
  ports: { inlet: [-44, 0], outlet: [44, 0] },
}) {}

export class Valve extends symbolKind('valve', {
  fittings: 'M0 0V-30M-19-30a19 16 0 0 1 38 0Z',
  body: 'M-46-25 46 25V-25L-46 25Z',
  offLines: 'M0-17V26',
  ports: { inlet: [-46, 0], outlet: [46, 0] },
  words: ['Closed', 'Open'],
}) {}
