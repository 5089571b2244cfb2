import ts from 'typescript';

const { options, fileNames } = ts.getParsedCommandLineOfConfigFile('tsconfig.json', {}, ts.sys);

/** The source, as the compiler sees it. */
export const program = ts.createProgram(fileNames, options);
export const checker = program.getTypeChecker();

/** A symbol's JSDoc on one line. If the symbol is declared several times, the last comment counts. */
export function commentOf(symbol) {
  const parts = symbol.getDocumentationComment(checker);
  const start = parts.findLastIndex(({ kind }) => kind === 'lineBreak') + 1;
  return ts.displayPartsToString(parts.slice(start)).replace(/\s+/g, ' ');
}
