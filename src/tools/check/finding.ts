import type { ProblemCode } from '../../core/problem.js';

/** Lines and columns count from 1. */
export interface Position {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/**
 * The codes that only the checker reports. A code is an error if such markup can never be intended.
 */
const CHECKER_SEVERITIES = {
  'self-closed': 'error',
  'never-matches': 'error',
  'misspelt-tag': 'warning',
  'undeclared-tag': 'warning',
  'read-only': 'warning',
  'no-receiver': 'warning',
  'no-keys': 'warning',
  'ignored-attribute': 'warning',
  'odd-value': 'warning',
  'misspelt-event': 'warning',
  untouchable: 'warning',
  'not-followed': 'warning',
} as const;

export interface Mistake {
  readonly code: ProblemCode | keyof typeof CHECKER_SEVERITIES;
  readonly message: string;
}

export interface Finding extends Position, Mistake {
  readonly severity: 'error' | 'warning';
  /**
   * For a mistake in a block or a component, the position of the first use that has the mistake.
   */
  readonly use?: Position;
}

export function findingAt(at: Position, { code, message }: Mistake): Finding {
  const severity =
    code in CHECKER_SEVERITIES
      ? CHECKER_SEVERITIES[code as keyof typeof CHECKER_SEVERITIES]
      : 'error';
  return { ...at, severity, code, message };
}

/**
 * Sorts findings by position, and drops the duplicates that come from several instances of a
 * template or several pages.
 */
export function sortedAndUnique(findings: readonly Finding[]): Finding[] {
  const unique = new Map<string, Finding>();
  for (const finding of findings) {
    const key = `${formatPosition(finding)} ${finding.message}`;
    if (!unique.has(key)) unique.set(key, finding);
  }
  return [...unique.values()].sort(
    (a, b) => a.file.localeCompare(b.file, 'en') || a.line - b.line || a.column - b.column,
  );
}

export function format(finding: Finding): string {
  const { severity, message, code, use } = finding;
  const line = `${formatPosition(finding)}: ${severity}: ${message}${use ? ` Used at ${formatPosition(use)}.` : ''}`;
  // A value may hold line breaks, or escape codes for the terminal.
  return `${line.replace(/\p{Cc}+/gu, ' ')} [${code}]`;
}

const formatPosition = ({ file, line, column }: Position) => `${file}:${line}:${column}`;
