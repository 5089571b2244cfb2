import type { ProblemCode } from '../../core/problem.js';

/** Lines and columns count from 1. */
export interface Position {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** What a page does not report, and whether that is surely a mistake. */
const SILENT = {
  'self-closed': 'error',
  'never-matches': 'error',
  'misspelt-tag': 'warning',
  'undeclared-tag': 'warning',
  'read-only': 'warning',
  'ignored-attribute': 'warning',
  'odd-value': 'warning',
  'misspelt-event': 'warning',
  untouchable: 'warning',
  'not-followed': 'warning',
} as const;

export interface Mistake {
  readonly code: ProblemCode | keyof typeof SILENT;
  readonly message: string;
}

export interface Finding extends Position, Mistake {
  readonly severity: 'error' | 'warning';
  /** For a mistake in a block or a component, the first use that shows it. */
  readonly use?: Position;
}

export function findingAt(at: Position, { code, message }: Mistake): Finding {
  const severity = code in SILENT ? SILENT[code as keyof typeof SILENT] : 'error';
  return { ...at, severity, code, message };
}

/** In order of place, and each once, however many copies of a template or pages have it. */
export function tidy(findings: readonly Finding[]): Finding[] {
  const unique = new Map<string, Finding>();
  for (const finding of findings) {
    const key = `${placeOf(finding)} ${finding.message}`;
    if (!unique.has(key)) unique.set(key, finding);
  }
  return [...unique.values()].sort(
    (a, b) => a.file.localeCompare(b.file, 'en') || a.line - b.line || a.column - b.column,
  );
}

export function format(finding: Finding): string {
  const { severity, message, code, use } = finding;
  const line = `${placeOf(finding)}: ${severity}: ${message}${use ? ` Used at ${placeOf(use)}.` : ''}`;
  // A value may hold line breaks, or codes for the terminal.
  return `${line.replace(/\p{Cc}+/gu, ' ')} [${code}]`;
}

const placeOf = ({ file, line, column }: Position) => `${file}:${line}:${column}`;
