import {
  defaultTreeAdapter,
  type DefaultTreeAdapterMap,
  ErrorCodes,
  parse,
  parseFragment,
  type ParserOptions,
  type Token,
  type DefaultTreeAdapterTypes as Tree,
} from 'parse5';
import { type Finding, findingAt, type Position } from './finding.js';

/** Browsers flatten what is deeper, and parsing it takes quadratic time. */
export const DEEPEST = 512;

export interface Text {
  readonly value: string;
  readonly at: Position;
}

/** An element as its file has it. A template's content is its children. */
export interface Written {
  readonly localName: string;
  readonly at: Position;
  readonly attributes: ReadonlyMap<string, Text>;
  readonly children: readonly Written[];
  readonly texts: readonly Text[];
  /** How many elements a copy of its content has. */
  readonly size: number;
}

/** Parses a page, or a file that a page loads. Tells of custom elements that are self-closed. */
export function parseMarkup(
  html: string,
  file: string,
  as: 'page' | 'fragment',
  tell: (finding: Finding) => void,
): Written {
  const selfClosed = new Set<number>();
  let depth = 0;
  const options: ParserOptions<DefaultTreeAdapterMap> = {
    sourceCodeLocationInfo: true,
    onParseError({ code, startOffset }) {
      if (code === ErrorCodes.nonVoidHtmlElementStartTagWithTrailingSolidus)
        selfClosed.add(startOffset);
    },
    treeAdapter: {
      ...defaultTreeAdapter,
      onItemPop: () => void depth--,
      onItemPush() {
        if (++depth > DEEPEST)
          throw new Error(`it nests more than ${DEEPEST} deep. Look for missing end tags`);
      },
    },
  };

  // Elements that the parser implies, such as <body>, have no place.
  const position = (location?: Token.Location | null): Position => ({
    file,
    line: location?.startLine ?? 1,
    column: location?.startCol ?? 1,
  });

  function convert(node: Tree.ParentNode): Written {
    const element = 'tagName' in node ? node : undefined;
    const [localName, location] = [node.nodeName, element?.sourceCodeLocation];
    const at = position(location);
    if (location && selfClosed.has(location.startOffset) && localName.includes('-')) {
      const message = `<${localName}>: "/>" does not close it, so it holds what follows. Write </${localName}>.`;
      tell(findingAt(at, { code: 'self-closed', message }));
    }
    const { childNodes } = 'content' in node ? node.content : node;
    const children = childNodes.filter((child) => 'tagName' in child).map(convert);
    return {
      localName,
      at,
      attributes: new Map(
        element?.attrs.map(({ name, value }) => [
          name,
          { value, at: position(location?.attrs?.[name] ?? location) },
        ]),
      ),
      children,
      texts: childNodes
        .filter((child) => 'value' in child)
        .map(({ value, sourceCodeLocation }) => ({ value, at: position(sourceCodeLocation) })),
      size: children.reduce((sum, child) => sum + 1 + (isTemplate(child) ? 0 : child.size), 0),
    };
  }

  return convert(as === 'page' ? parse(html, options) : parseFragment(html, options));
}

export const isTemplate = ({ localName }: Written): boolean => localName === 'template';

/** Equal for markup that says the same, wherever it stands. */
export const signatureOf = ({ children, texts }: Written): string =>
  JSON.stringify([children, texts], (key, value: unknown) =>
    key === 'at' ? undefined : value instanceof Map ? [...value] : value,
  );
