import * as library from 'cgi-elements';
import ts from 'typescript';
import { checker, commentOf, program } from './program.mjs';

const classes = new Map(
  program
    .getSourceFiles()
    .filter(({ isDeclarationFile }) => !isDeclarationFile)
    .flatMap(({ statements }) => statements.filter(ts.isClassDeclaration))
    .map((declaration) => [declaration.name.text, declaration]),
);

/** The properties of a panel are typed on its element, and all others on the core object's `props`. */
function typeWithPropertiesOf(kind) {
  const typeOf = ({ name }) => checker.getTypeAtLocation(classes.get(name));
  const element = Object.values(library).find((value) => value.kind === kind);
  if (element?.prototype instanceof library.PanelElement) return typeOf(element);
  return checker.getTypeOfSymbol(typeOf(kind).getProperty('props'));
}

/** A class's schema, with each property's JSDoc as its description. */
export function describedSchema(kind) {
  if (!kind) return {};
  const type = typeWithPropertiesOf(kind);
  return Object.fromEntries(
    Object.entries(kind.meta.properties).map(([name, meta]) => {
      const description = commentOf(type.getProperty(name)).split('\n').at(-1);
      if (!description) throw new Error(`${kind.name}.${name} needs a JSDoc comment.`);
      return [name, { ...meta, description }];
    }),
  );
}
