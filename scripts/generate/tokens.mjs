import { PALETTE } from '../../dist/lib/nodes/tokens.js';
import { SIGNS } from '../../dist/lib/kit/state/signs.js';
import { PEN_COLORS } from '../../dist/lib/kit/chart/pen-colors.js';

const USES = {
  page: 'Behind panels.',
  surface: 'Behind instruments, and inside badges and symbols.',
  ink: 'Numbers, pointers, and shapes that have no fill of their own.',
  muted: 'Labels and units.',
  track: 'The empty part of a dial.',
  line: 'Ticks, and limits that are not reached.',
  value: 'The one accent: a healthy value.',
  warning: 'A value in warning.',
  alarm: 'A value in alarm or out of range.',
  quality: 'A value that is uncertain, stale or bad.',
};

/** As dim as 4.5:1 for text and 3:1 for marks allow, and with little blue, for eyes that are used to the dark. */
const NIGHT = {
  page: '#000000',
  surface: '#0b0a08',
  ink: '#a39a89',
  muted: '#827a6b',
  track: '#211e19',
  line: '#686153',
  value: '#5f8670',
  warning: '#b9801f',
  alarm: '#d9463c',
  quality: '#9a6aa8',
};
const NIGHT_PENS = ['#3f8585', '#a39a89', '#76823a', '#54749c', '#8a7355', '#77709e', '#686153'];

export const colorTokens = [
  ...Object.entries(PALETTE).map(([name, [light, dark]]) => ({
    name: `--cgi-${name}`,
    description: USES[name],
    ...{ light, dark, night: NIGHT[name] },
  })),
  ...PEN_COLORS.map(([light, dark], i) => ({
    name: `--cgi-pen-${i + 2}`,
    description: `Pen ${i + 2} of a trend, and that series of a chart.`,
    ...{ light, dark, night: NIGHT_PENS[i] },
  })),
  ...[
    ['function-check', '#b05c10'],
    ['out-of-spec', '#a38a1c'],
    ['maintenance', '#2563ad'],
  ].map(([look, night]) => {
    const color = /#\w+/.exec(SIGNS[look].color)[0];
    const description = `The NE 107 symbol for \`${look}\`.`;
    return { name: `--cgi-${look}`, description, light: color, dark: color, night };
  }),
];

const propertiesWhere = (test) =>
  colorTokens
    .filter(({ name }) => test(name.slice('--cgi-'.length)))
    .map(({ name, description, light, dark }) => ({
      name,
      description,
      default: `light-dark(${light}, ${dark})`,
    }));

export const cssProperties = [
  ...propertiesWhere((name) => name in PALETTE),
  { name: '--cgi-font', description: 'The font of all text.', default: 'system-ui, sans-serif' },
];
export const penProperties = propertiesWhere((name) => name.startsWith('pen-'));
export const signProperties = propertiesWhere((name) => name in SIGNS && !(name in PALETTE));
