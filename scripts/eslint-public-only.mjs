// An ESLint rule: a component uses only what the package exports, so a user's widget can do all that ours can.
import { dirname, relative, resolve, sep } from 'node:path';
import ts from 'typescript';

const ENTRIES = ['src/entries/index.ts', 'src/entries/three.ts'];
const exportsByProgram = new WeakMap();

const original = (checker, symbol) =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

function publicSymbols(program) {
  if (!exportsByProgram.has(program)) {
    const checker = program.getTypeChecker();
    const symbols = ENTRIES.flatMap((entry) =>
      checker.getExportsOfModule(
        checker.getSymbolAtLocation(program.getSourceFile(resolve(entry))),
      ),
    );
    // What a namespace such as `geometry` holds is public too.
    const withMembers = (symbol) =>
      symbol.flags & ts.SymbolFlags.ValueModule ? checker.getExportsOfModule(symbol) : [symbol];
    const all = symbols.flatMap((symbol) => withMembers(original(checker, symbol)));
    exportsByProgram.set(program, new Set(all.map((symbol) => original(checker, symbol))));
  }
  return exportsByProgram.get(program);
}

export default {
  meta: {
    messages: {
      notExported: '{{name}} is not public. Export it from an entry, or do without it.',
      internal: '{{name}} is @internal. Make it public, or do without it.',
    },
  },
  create(context) {
    const services = context.sourceCode.parserServices;
    const checker = services.program.getTypeChecker();
    const ownFolder = resolve('src', ...relative('src', context.filename).split(sep).slice(0, 2));
    const isOwn = (path) => resolve(path).startsWith(ownFolder + sep);
    return {
      ImportDeclaration(node) {
        const from = node.source.value;
        if (!from.startsWith('.') || isOwn(resolve(dirname(context.filename), from))) return;
        const exported = publicSymbols(services.program);
        if (!node.specifiers.length) {
          context.report({ node, messageId: 'notExported', data: { name: from } });
        }
        for (const { local } of node.specifiers) {
          if (exported.has(original(checker, services.getSymbolAtLocation(local)))) continue;
          context.report({ node: local, messageId: 'notExported', data: { name: local.name } });
        }
      },
      'MemberExpression[computed=false] > Identifier.property'(node) {
        const symbol = services.getSymbolAtLocation(node);
        const file = symbol?.valueDeclaration?.getSourceFile();
        if (!file || isOwn(file.fileName)) return;
        if (symbol.getJsDocTags(checker).some(({ name }) => name === 'internal')) {
          context.report({ node, messageId: 'internal', data: { name: node.name } });
        }
      },
    };
  },
};
