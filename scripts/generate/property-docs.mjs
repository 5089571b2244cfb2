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

/** Panels and controls have their properties typed on the element, and all others on the core object's `props`. */
function typeWithPropertiesOf(kind) {
  const typeOf = ({ name }) => checker.getTypeAtLocation(classes.get(name));
  const element = Object.values(library).find((value) => value.kind === kind);
  if (element?.prototype instanceof library.PanelElement) return typeOf(element);
  const isControl = element?.prototype instanceof library.ControlElement;
  return checker.getTypeOfSymbol(typeOf(isControl ? element : kind).getProperty('props'));
}

/** A class's schema, with its JSDoc as the description of each property that has none. */
export function describedSchema(kind) {
  if (!kind) return {};
  const type = typeWithPropertiesOf(kind);
  return Object.fromEntries(
    Object.entries(kind.meta.properties).map(([name, meta]) => {
      const description = meta.description ?? commentOf(type.getProperty(name));
      if (!description) throw new Error(`${kind.name}.${name} needs a JSDoc comment.`);
      return [name, { ...meta, description }];
    }),
  );
}
