import ts from 'typescript';
import { checker, commentOf, program } from './program.mjs';

/** The compiler gives none for `export * as name`. */
const namespaceComment = ({ declarations: [{ parent }] }) => parent.jsDoc?.[0].comment ?? '';

/** A function's parameters, as `a, b?`. One that is destructured goes by the name of its type. */
function parametersOf(symbol) {
  const [signature] = checker.getTypeOfSymbol(symbol).getCallSignatures();
  const nameOf = ({ name, type, questionToken, initializer, dotDotDotToken }) => {
    const typeName = type
      ?.getText()
      .match(/^(?:Pick<)?([A-Z]\w*)/)?.[1]
      .replace(/^./, (first) => first.toLowerCase());
    const word = ts.isIdentifier(name) ? name.text : (typeName ?? 'options');
    return `${dotDotDotToken ? '...' : ''}${word}${questionToken || initializer ? '?' : ''}`;
  };
  return signature?.declaration?.parameters.map(nameOf).join(', ');
}

/** What an entry exports, by name, with the first sentence of its JSDoc. */
export function exportsOf(entry) {
  const file = program.getSourceFile(`src/entries/${entry}.ts`);
  return checker
    .getExportsOfModule(checker.getSymbolAtLocation(file))
    .map((exported) => {
      const isAlias = exported.flags & ts.SymbolFlags.Alias;
      const symbol = isAlias ? checker.getAliasedSymbol(exported) : exported;
      const isType =
        !(symbol.flags & ts.SymbolFlags.Value) ||
        exported.declarations.some(ts.isTypeOnlyImportOrExportDeclaration);
      const [summary] = (commentOf(symbol) || namespaceComment(exported))
        .replace(/\s+/g, ' ')
        .split(/(?<=\.) (?=[A-Z`])/);
      return { name: exported.name, isType, summary, parameters: parametersOf(symbol) };
    })
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
}
