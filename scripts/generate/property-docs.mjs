import ts from 'typescript';
import { checker, commentOf, program } from './program.mjs';

const classes = new Map(
  program
    .getSourceFiles()
    .filter(({ isDeclarationFile }) => !isDeclarationFile)
    .flatMap(({ statements }) => statements.filter(ts.isClassDeclaration))
    .map((declaration) => [declaration.name.text, declaration]),
);

/** A class's schema, with each property's JSDoc as its description. */
export function describedSchema(kind) {
  if (!kind) return {};
  const props = checker.getTypeAtLocation(classes.get(kind.name)).getProperty('props');
  const type = checker.getTypeOfSymbol(props);
  return Object.fromEntries(
    Object.entries(kind.meta.properties).map(([name, meta]) => {
      const description = commentOf(type.getProperty(name)).split('\n').at(-1);
      if (!description) throw new Error(`${kind.name}.${name} needs a JSDoc comment.`);
      return [name, { ...meta, description }];
    }),
  );
}
