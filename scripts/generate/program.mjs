import ts from 'typescript';

const { options, fileNames } = ts.getParsedCommandLineOfConfigFile('tsconfig.json', {}, ts.sys);

/** The source, as the compiler sees it. */
export const program = ts.createProgram(fileNames, options);
export const checker = program.getTypeChecker();

export const commentOf = (symbol) =>
  ts.displayPartsToString(symbol.getDocumentationComment(checker));
