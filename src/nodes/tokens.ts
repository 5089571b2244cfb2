import { replaceVariables } from '../core/css-text.js';

/** The default theme: each token's colour on a light and on a dark page. */
export const PALETTE = {
  page: ['#e7eaee', '#101419'],
  surface: ['#f9fafb', '#1a2027'],
  ink: ['#16202b', '#e8edf2'],
  muted: ['#55616e', '#9aa7b4'],
  track: ['#dde2e8', '#2c3641'],
  line: ['#77828e', '#7c8996'],
  value: ['#2a5d94', '#6fb1f2'],
  warning: ['#a85a00', '#ffb03a'],
  alarm: ['#c81e2b', '#ff6267'],
  quality: ['#8a2bb5', '#d08cf5'],
} as const;

/** The name of one of the theme's colours. */
export type Token = keyof typeof PALETTE;

export const isToken = (name: string): name is Token => Object.hasOwn(PALETTE, name);

/** The CSS for a colour token, such as `var(--cgi-ink)`. */
export const token = (name: Token): string => `var(--cgi-${name})`;

export const FONT = 'var(--cgi-font)';

/** The CSS for a colour token with its default as the fallback, for use outside a canvas. */
export const pageColor = (name: Token): string =>
  `var(--cgi-${name}, light-dark(${PALETTE[name].join()}))`;

/** Adds the default colour to each token in some CSS, for use outside a canvas. */
export const withDefaults = (css: string): string =>
  replaceVariables(css, (name, fallback) => {
    const tokenName = name.slice('--cgi-'.length);
    if (!fallback && isToken(tokenName)) return pageColor(tokenName);
    return `var(${name}${fallback && `, ${withDefaults(fallback)}`})`;
  });
