import { token } from '../../nodes/tokens.js';

/** The colours from the second pen on, for a light and a dark page. None is close to the warning, alarm or quality colour. */
export const PEN_COLORS = [
  ['#0b8577', '#45cfbb'],
  ['#16202b', '#e8edf2'],
  ['#64801a', '#b2cf5a'],
  ['#1b8bd1', '#4585f0'],
  ['#7d6753', '#c4ab92'],
  ['#5b5fc7', '#a9abf5'],
  ['#77828e', '#8794a1'],
] as const;

/** The CSS colour of a pen or a series, by its position from 0. */
export function penColor(index: number): string {
  const position = index % (PEN_COLORS.length + 1);
  return position
    ? `var(--cgi-pen-${position + 1}, light-dark(${PEN_COLORS[position - 1]!.join()}))`
    : token('value');
}
