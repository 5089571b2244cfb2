import { PALETTE } from '../../dist/lib/nodes/tokens.js';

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

export const colorTokens = Object.entries(PALETTE).map(([name, [light, dark]]) => ({
  name: `--cgi-${name}`,
  description: USES[name],
  light,
  dark,
}));

export const cssProperties = [
  ...colorTokens.map(({ name, description, light, dark }) => ({
    name,
    description,
    default: `light-dark(${light}, ${dark})`,
  })),
  { name: '--cgi-font', description: 'The font of all text.', default: 'system-ui, sans-serif' },
];
